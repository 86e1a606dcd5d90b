"""The scores of a GCS sheet, and its Dodge under the load that it carries."""

import math
from collections import defaultdict

from generator.readers.creatures.sheet_values import pounds, score, whole_score, with_abilities
from generator.readers.creatures.sheets import Sheet
from generator.readers.files.json_tree import at
from generator.readers.gcs.bonuses import attribute_bonuses
from generator.readers.gcs.document import Document, Record
from generator.readers.gcs.traits import is_in_other_form
from generator.rules.scores import SCORE_RANGE, Scores

IDS = {"st": "st", "dx": "dx", "ht": "ht", "hp": "hp", "move": "basic_move"}
LOADS = {"no": 1, "light": 2, "medium": 3, "heavy": 6, "extra-heavy": math.inf}
"""The most that each level of encumbrance carries, in Basic Lifts (B17)."""
AVERAGE = 10


def read_scores(root: Record, document: Document, sheet: Sheet) -> None:
    """A template has no attributes of its own, only changes to someone else's."""
    scores = Scores()
    if document.kind == "sheet":
        saved = {
            one.optional_text("attr_id"): _saved_value(one)
            for one in root.optional_records("attributes")
            if "calc" in one.data
        }
        found = saved or _worked_out(root, document)
        scores = Scores(
            weight=_pounds(document.profile.optional_text("weight")) or None,
            **{name: found.get(key) for name, key in IDS.items()},
        )
    skills = (
        (row.record.name, score(row.record.optional_text("calc", "level")))
        for row in document.others
        if not (row.is_gear or row.is_spell)
    )
    sheet.scores = with_abilities(scores, skills, sheet.traits)


def read_dodge(root: Record, sheet: Sheet) -> None:
    """GCS saves a Dodge for each level of encumbrance, but not which level applies."""
    if not isinstance(dodges := at(root.data, "calc", "dodge"), list) or not dodges:
        return
    level, lift = 0, _pounds(root.optional_text("calc", "basic_lift"))
    carried = round(sum(map(_weight, root.optional_records("equipment"))), 4)
    if lift is not None and len(dodges) == len(LOADS):
        level = sum(carried > round(lift * most, 4) for most in list(LOADS.values())[:-1])
    sheet.dodge = score(str(dodges[level]))
    if level and sheet.dodge:
        load = f"{list(LOADS)[level]} encumbrance, as it carries {carried:,g} lb"
        sheet.notes.append(f"Dodge: {sheet.dodge}, at {load}.")


def _saved_value(attribute: Record) -> int | None:
    return whole_score(attribute.optional_text("calc", "value").partition(".")[0])


def _pounds(text: str) -> float | None:
    return pounds(text, game_metric=True)


def _weight(item: Record) -> float:
    if (saved := _pounds(item.optional_text("calc", "extended_weight"))) is not None:
        return saved
    each = _pounds(item.optional_text("base_weight") or item.optional_text("weight")) or 0
    count = item.number("quantity") if "quantity" in item.data else item.is_container
    return count * (each + sum(map(_weight, item.optional_records("children"))))


def _worked_out(root: Record, document: Document) -> dict[str, int | None]:
    """Older and script-made sheets hold only what was bought, so the totals follow B14-17."""
    bought = {
        one.optional_text("attr_id"): one.number("adj")
        for one in root.optional_records("attributes")
    }
    if not bought:
        bought = {
            **{
                key.lower(): root.number(key) - AVERAGE
                for key in root.data.keys() & {"ST", "DX", "HT"}
            },
            "hp": root.number("HP_adj"),
            "basic_speed": root.number("speed_adj"),
            "basic_move": root.number("move_adj"),
        }
    change = defaultdict[str, float](float)
    for row in (*document.traits, *document.others):
        if not is_in_other_form(row):
            for bonus in attribute_bonuses(row):
                change[bonus.attribute] += bonus.amount
    for key, amount in bought.items():
        change[key] += amount
    totals = {key: AVERAGE + change[key] for key in bought.keys() & {"st", "dx", "ht"}}
    if "st" in totals:
        totals["hp"] = totals["st"] + change["hp"]
    if "dx" in totals and "ht" in totals:
        speed = (totals["dx"] + totals["ht"]) / 4 + change["basic_speed"] + change["speed"]
        totals["basic_move"] = max(math.floor(speed) + change["basic_move"] + change["move"], 0)
    return {key: int(total) for key, total in totals.items() if int(total) in SCORE_RANGE}
