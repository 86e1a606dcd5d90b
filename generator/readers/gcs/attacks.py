"""The attacks of a GCS file. Scores are there only if GCS wrote its `calc`."""

from generator.readers.creatures.sheet_values import attack_name, usable_score
from generator.readers.creatures.sheets import Sheet, SheetAttack
from generator.readers.gcs.document import Document, Record, Row, modifiers_in_force
from generator.readers.gcs.traits import filled_in, is_in_other_form
from generator.rules.fighters import RangedAttack


def read_attacks(document: Document, sheet: Sheet) -> None:
    for row in (*document.traits, *document.others):
        for weapon in row.record.records("weapons"):
            if weapon.flag("hide") or is_in_other_form(row):
                continue
            usage = weapon.optional_text("usage")
            name = filled_in(attack_name(row.record.name, usage), row.record)
            skill = usable_score(weapon.optional_text("calc", "level"))
            if _is_melee(weapon):
                sheet.attacks.append(_melee(name, skill, weapon, row))
            else:
                sheet.ranged.append(RangedAttack(name, skill))


def _melee(name: str, skill: int | None, weapon: Record, row: Row) -> SheetAttack:
    calc = weapon.record("calc")
    detail = f"{calc.optional_text('damage')} {weapon.optional_text('usage_notes')}".strip()
    is_jet = any(one.name.lower() == "jet" for one in modifiers_in_force(row.record))
    return SheetAttack(
        name,
        calc.text("reach") or weapon.text("reach"),
        skill,
        parry=usable_score(calc.optional_text("parry")),
        block=usable_score(calc.optional_text("block")),
        detail=f"Jet {detail}" if is_jet else detail,
        spell=row.is_spell,
        label=filled_in(row.record.notes, row.record),
    )


def _is_melee(weapon: Record) -> bool:
    kind = weapon.text("type")
    return kind == "melee_weapon" if kind else not weapon.text("id").startswith("W")
