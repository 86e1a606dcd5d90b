"""The JSON of `sizeup takedown`."""

from generator.formats.records import Record
from generator.rules import takedowns
from generator.rules.takedowns import Attack
from generator.views.takedowns.answer import reasons, remedy_line
from generator.views.takedowns.terms import Terms


def takedown_record(attack: Attack, terms: Terms, face: int | None) -> Record:
    result = takedowns.odds(attack)
    record: Record = {
        "max_damage": attack.maximum,
        "takedown_roll": result.roll,
        "takedown_chance": str(result.chance),
        "mean_damage": str(result.mean_damage),
        "why_not": reasons(attack, terms.way),
    }
    if attack.allies:
        record["gang_chance"] = str(takedowns.gang_chance(attack))
        record["pays"] = takedowns.pays(attack)
    if remedy := remedy_line(attack, terms):
        record["would_do_it"] = remedy.text.removesuffix(".")
    if face is not None:
        rolled = takedowns.rolled(attack, face)
        record["roll"] = {"die": face, "result": rolled.result, **rolled._asdict()}
    return record
