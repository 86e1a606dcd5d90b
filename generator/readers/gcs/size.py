"""The SM of a GCS file, which is not stored: it is the profile's plus every SM feature's."""

import math
from collections.abc import Iterator

from generator.notation import listing, signed, span
from generator.readers.drafts import Draft
from generator.readers.gcs.document import Document, Record, Row, modifiers_in_force
from generator.readers.gcs.shape import is_choice, is_other_form
from generator.readers.values import quoted
from generator.rules.sizes import SMS

_MOST_NAMED = 12


def read_size(document: Document, draft: Draft) -> None:
    parts = [("the profile", document.profile.number("SM"))]
    parts += [part for row in (*document.traits, *document.others) for part in _features(row)]
    parts = [(where, amount) for where, amount in parts if amount]
    named = [f"{_amount(amount)} from {where}" for where, amount in parts[:_MOST_NAMED]]
    sources = listing(named + ["others"] * (len(parts) > _MOST_NAMED))
    remedy = f"give its SM in a list, in a row named {quoted(draft.name)}"
    total = math.trunc(round(sum(amount for _, amount in parts), 4))
    if document.kind == "template" and len(parts) > 1:
        draft.unresolved = (
            f"This template leaves its size open: {sources}. Choose one in GCS, or {remedy}."
        )
    elif total not in SMS:
        draft.unresolved = f"Its SM is outside {span(SMS)}: {sources}. Correct it, or {remedy}."
    elif parts:
        draft.sm = total
        draft.notes.append(f"SM: {sources}.")
    elif document.kind == "body":
        draft.notes.append(f"SM: a body file has none, so 0. To change that, {remedy}.")
    else:
        draft.notes.append("SM: nothing in the file changes it from 0.")


def _amount(amount: float) -> str:
    return signed(int(amount)) if amount == int(amount) else f"{amount:+g}"


def _features(row: Row) -> Iterator[tuple[str, float]]:
    item = row.record
    owners = [] if item.is_container and not row.is_gear else [item]
    for owner in owners + modifiers_in_force(item):
        for feature in owner.records("features"):
            if _changes_sm(feature) and (
                item.flag("switched_on") or not feature.flag("switchable")
            ):
                level = _level(row, owner) if feature.flag("per_level") else 1
                yield _describe(row, owner), feature.number("amount") * level


def _level(row: Row, owner: Record) -> float:
    if owner is row.record or row.is_gear or owner.flag("use_level_from_trait"):
        return row.level
    return max(own, 1) if (own := owner.number("levels")) > 0 else 0


def _changes_sm(feature: Record) -> bool:
    return feature.text("type") == "attribute_bonus" and feature.text("attribute").lower() == "sm"


def _describe(row: Row, owner: Record) -> str:
    where = row.record.name or "an unnamed trait"
    if owner is not row.record:
        where += f": {owner.name}"
    if is_choice(row) or is_other_form(row):
        where += f" (an option, in {row.parents[-1].name})"
    return where
