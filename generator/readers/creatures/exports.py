"""Our own JSON, as `sizeup creatures --json` and the site write it."""

from typing import Any

from generator.errors import SizeUpError
from generator.notation import listing, slug, span
from generator.readers.creatures.drafts import Draft
from generator.readers.files.json_tree import Object, at, objects_at
from generator.readers.typed.position import read_posture
from generator.readers.typed.values import (
    clean,
    plan_keys,
    quoted,
    read_name,
    read_number,
    read_plan,
)
from generator.rules.attacks import DEFENSE_SCORES, SKILLS
from generator.rules.bodies import HUMANOID, ZONES, Location, Plan, with_floor
from generator.rules.catalog import Catalog
from generator.rules.dice import Dice
from generator.rules.fighters import Creature, Defenses, MeleeAttack, RangedAttack, fighter
from generator.rules.postures import STANDING
from generator.rules.scores import SCORE_RANGE, WEIGHTS, Scores
from generator.rules.sizes import HEIGHT_SMS, REACHES, SMS

MOST_LOCATIONS = 100
"""In any body, however it was read, so that its export can be read back."""
PENALTIES = range(-100, 101)
DROPS = range(3)
DICE_NUMBERS, DICE_SIDES, DICE_BONUSES = _DICE = range(1, 10), range(1, 101), range(-99, 100)
_KINDS = {str: "text", bool: "true or false", list: "a list", dict: "an object"}


def is_export(data: object) -> bool:
    """Other games' bestiaries have a list of creatures too, with no SM."""
    return isinstance(at(data, "creatures"), list) and any(
        "sm" in record for record in objects_at(data, "creatures")
    )


def read_record(record: object, source: str, catalog: Catalog) -> Creature:
    record = _typed(record, "It", dict)
    if not (name := read_name(_field(record, "name", str))):
        raise SizeUpError("The name is missing. Fill it in, or remove the creature.")
    body = fighter(
        _number(record.get("sm"), '"sm"', SMS),
        _plan(record, catalog),
        name=name,
        height_sm=_optional(record, "height_sm", HEIGHT_SMS),
        head_sm=_optional(record, "head_sm", HEIGHT_SMS),
        reach=_optional(record, "reach", REACHES) or REACHES[0],
        legless=_field(record, "legless", bool),
        posture=read_posture(_field(record, "posture", str) or STANDING.name, catalog.postures),
        constricts=_field(record, "constricts", bool),
    )
    defenses = _field(record, "defenses", dict)
    return Creature(
        body._replace(size_guessed=_field(record, "size_guessed", bool)),
        clean(_field(record, "source", str)) or source,
        tuple(clean(_typed(note, "A note", str)) for note in _field(record, "notes", list)),
        attacks=tuple(_attack(one) for one in _field(record, "attacks", list)),
        defenses=Defenses(
            *(_optional(defenses, kind, DEFENSE_SCORES) for kind in Defenses._fields)
        ),
        scores=_scores(_field(record, "scores", dict)),
        ranged=tuple(_ranged(one) for one in _field(record, "ranged", list)),
        size_question=clean(_field(record, "size_question", str)),
    )


def draft_of(creature: Creature) -> Draft:
    """A finished creature, opened again for a list to correct."""
    body = creature.fighter
    drop = body.sm - body.height_sm
    # A height that a drop explains moves with a corrected SM.
    by_drop = body.plan.drop <= drop <= max(body.plan.drop, DROPS[-1])
    return Draft(
        body.name,
        creature.source,
        body.plan,
        sm=body.sm,
        extra_drop=drop if by_drop else 0,
        height_sm=None if by_drop else body.height_sm,
        head_sm=body.head_sm,
        reach=body.reach,
        legless=body.legless,
        posture=body.posture,
        constricts=body.constricts,
        attacks=list(creature.attacks),
        scores=creature.scores,
        ranged=list(creature.ranged),
        size_guessed=body.size_guessed,
        size_question=creature.size_question,
        notes=list(creature.notes),
        files=creature.files,
        **creature.defenses._asdict(),
    )


def _typed(value: object, what: str, kind: type) -> Any:
    if not isinstance(value, kind):
        raise SizeUpError(f"{what} should be {_KINDS[kind]}. Mend it, or export it again.")
    return value


def _field(record: Object, key: str, kind: type) -> Any:
    return kind() if record.get(key) is None else _typed(record[key], f'"{key}"', kind)


def _number(value: object, what: str, allowed: range) -> int:
    if type(value) in (str, int, float):
        return read_number(str(value), what, allowed)
    shown = "missing" if value is None else "not a number"
    raise SizeUpError(f"{what} is {shown}. Use a whole number from {span(allowed)}.")


def _optional(record: Object, key: str, allowed: range) -> int | None:
    return None if record.get(key) is None else _number(record[key], f'"{key}"', allowed)


def _attack(value: object) -> MeleeAttack:
    record = _typed(value, "An attack", dict)
    return MeleeAttack(
        read_name(_field(record, "name", str)) or "Attack",
        _number(record.get("reach"), 'An attack\'s "reach"', REACHES),
        _optional(record, "skill", SKILLS),
        _field(record, "special", bool),
    )


def _ranged(value: object) -> RangedAttack:
    record = _typed(value, "A ranged attack", dict)
    name = read_name(_field(record, "name", str)) or "Attack"
    return RangedAttack(name, _optional(record, "skill", SKILLS))


def _scores(record: Object) -> Scores:
    weight = record.get("weight")
    if weight is not None and not (type(weight) in (int, float) and 0 <= weight < WEIGHTS.stop):
        raise SizeUpError('"weight" is not a weight. Use a number of pounds, or null.')
    names = (name for name in Scores._fields if name != "weight")
    return Scores(weight=weight, **{name: _optional(record, name, SCORE_RANGE) for name in names})


def _plan(record: Object, catalog: Catalog) -> Plan:
    if not (body := _field(record, "body", dict)):
        return read_plan(_field(record, "plan", str) or HUMANOID, plan_keys(catalog.plans))
    parts, rows = _field(body, "dice", list), _field(body, "locations", list)
    if len(parts) != len(_DICE) or not 0 < len(rows) <= MOST_LOCATIONS:
        raise SizeUpError(
            f'Its body needs three numbers in "dice" and 1 to {MOST_LOCATIONS} "locations". '
            "Export it again."
        )
    dice = Dice(*(_number(part, '"dice"', fits) for part, fits in zip(parts, _DICE, strict=True)))
    locations = tuple(_location(row, dice) for row in rows)
    name, figure = slug(read_name(_field(body, "name", str)) or "body"), _field(body, "figure", str)
    return Plan(
        f"custom-{name}" if name in catalog.plans else name,
        _optional(body, "drop", range(max(plan.drop for plan in catalog.plans.values()) + 1)) or 0,
        locations if any(one.floor for one in locations) else with_floor(locations),
        figure if any(plan.figure == figure for plan in catalog.plans.values()) else "",
        dice=dice,
        custom=True,
    )


def _location(row: object, dice: Dice) -> Location:
    match row:
        case [str(name), zone, penalty, list(rolls), bool(floor)] if zone in ZONES:
            return Location(
                read_name(name) or "unnamed",
                zone,
                _number(penalty, f"The penalty of {quoted(name)}", PENALTIES),
                tuple(_number(roll, f"A roll of {quoted(name)}", dice.totals) for roll in rolls),
                floor,
            )
    raise SizeUpError(
        f"A location should be a name, a zone ({listing(ZONES, 'or')}), a penalty, "
        "a list of rolls, and true or false. Export it again."
    )
