"""The longest melee reach in a GCS file. Size is already in it, so none is added."""

import re

from generator.readers.drafts import Draft
from generator.readers.gcs.document import Document, Record
from generator.rules.sizes import REACHES


def read_reach(document: Document, draft: Draft) -> None:
    reaches = [
        (_yards(weapon), row.record.name)
        for row in (*document.traits, *document.others)
        for weapon in row.record.records("weapons")
        if _is_melee(weapon) and not weapon.flag("hide")
    ]
    yards, owner = max(reaches, key=lambda reach: reach[0], default=(0, ""))
    draft.reach = min(max(yards, REACHES[0]), REACHES[-1])
    if yards > REACHES[-1]:
        draft.notes.append(f"Reach: {yards} from {owner}, taken as {draft.reach}, our longest.")
    elif yards > REACHES[0]:
        draft.notes.append(f"Reach: {yards} from {owner}, its longest melee attack.")
    elif not reaches:
        draft.notes.append(f"Reach: the file has no melee attack, so {draft.reach}.")


def _is_melee(weapon: Record) -> bool:
    kind = weapon.text("type")
    return kind == "melee_weapon" if kind else not weapon.text("id").startswith("W")


def _yards(weapon: Record) -> int:
    """As GCS reads it: the largest number that starts a part of "C,1-2*"."""
    text = (weapon.record("calc").text("reach") or weapon.text("reach")).replace(" ", "").lower()
    numbers = [] if "spec" in text else re.findall(r"(?:^|[,-])(\d{1,6})", text)
    return max(map(int, numbers), default=0)
