"""An actor exported from Foundry VTT's GURPS Game Aid."""

import re
from collections.abc import Iterator

from generator.readers.creatures.sheet_values import (
    is_injury_tolerance,
    is_list,
    is_other_form,
    named_sheet,
    pounds,
    score,
    take_sm,
    take_table,
    usable_score,
    whole_score,
    with_abilities,
    with_details,
)
from generator.readers.creatures.sheets import Sheet, SheetAttack
from generator.readers.files.json_tree import Object, at, objects_at, text_at
from generator.readers.typed.values import clean, fold, whole_number
from generator.rules.fighters import RangedAttack
from generator.rules.scores import Scores

NOTE_BREAK = re.compile(r"[;\n]|<br ?/?>")
LONGEST_MODIFIER = 30
MOST_MODIFIERS = 12


def is_actor(data: object) -> bool:
    """Items, and the actors of other games, have a name and a system too."""
    system = _system(data)
    marks = (("traits", "sizemod"), ("profile", "sizemod"), ("hitlocations",), ("hitlocationsV2",))
    return any(at(system, *mark) is not None for mark in marks)


def read_actor(actor: Object, source: str, fallback_name: str) -> Sheet:
    system = _system(actor)
    sheet = named_sheet(text_at(actor, "name"), source, fallback_name)
    take_sm(sheet, _sm(system), "the actor's Size Modifier")
    sheet.body_type = text_at(system, "bodyplan") or text_at(
        system, "additionalresources", "bodyplan"
    )
    lines = (
        (
            text_at(row, "where"),
            text_at(row, "penalty"),
            text_at(row, "rollText") or text_at(row, "roll"),
        )
        for row in objects_at(system, "hitlocationsV2") or objects_at(system, "hitlocations")
    )
    take_table(sheet, sheet.body_type, lines)
    # Before version 1.0, the actor's own lists repeat what its items hold.
    items = [item for item in objects_at(actor, "items") if _in_force(item)]
    _take_traits(sheet, objects_at(system, "ads") or _item_traits(items), optional=False)
    holder = text_at(system, "holderItemId")
    sheet.attacks = list(_listed_attacks(system)) or [
        _attack(name, row, spell=spell)
        for name, row, spell in _actions(items, "meleeAttack", holder)
    ]
    shots = [(text_at(row, "name"), row) for row in objects_at(system, "ranged")] or [
        (name, row) for name, row, _ in _actions(items, "rangedAttack", holder)
    ]
    sheet.ranged = [RangedAttack(_attack_name(name, row), _level(row)) for name, row in shots]
    sheet.dodge = _dodge(system)
    sheet.scores = with_abilities(_scores(system), _skills(system, items), sheet.traits)
    return sheet


def _system(actor: object) -> object:
    return at(actor, "system") or at(actor, "data")


def _sm(system: object) -> str:
    holder = "traits" if at(system, "profile", "sizemod") is None else "profile"
    if isinstance(at(system, holder, "sizemod"), dict | list | bool):
        return "not a number"
    return text_at(system, holder, "sizemod")


def _dodge(system: object) -> int | None:
    """The editor saves to the row of the current load, and leaves "currentdodge" as it was."""
    loads = [row for row in objects_at(system, "encumbrance") if row.get("current") is True]
    scores = [*(text_at(row, "dodge") for row in loads), text_at(system, "currentdodge")]
    if found := next(filter(None, map(score, scores)), None):
        return found
    unladen = score(text_at(system, "dodge", "value"))
    load = whole_number(text_at(system, "additionalresources", "currentEncumbrance")) or 0
    return unladen and max(unladen - abs(load), 1)


def _scores(system: object) -> Scores:
    def first(holder: object, *keys: str) -> int | None:
        found = (whole_score(text_at(holder, key)) for key in keys)
        return next((number for number in found if number is not None), None)

    st, dx, ht = (
        first(at(system, "attributes", name), "import", "importedValue", "value")
        for name in ("ST", "DX", "HT")
    )
    weight = text_at(system, "profile", "weight") or text_at(system, "traits", "weight")
    hp, move = first(at(system, "HP"), "max"), first(at(system, "basicmove"), "value")
    return Scores(st, dx, ht, hp, move, pounds(weight) or None)


def _skills(system: object, items: list[Object]) -> list[tuple[str, int | None]]:
    return [(text_at(row, "name"), _level(row)) for row in _flat(objects_at(system, "skills"))] or [
        (text_at(item, "name"), _level(at(_system(item), "ski") or _system(item)))
        for item in items
        if _is(item, "skill")
    ]


def _level(row: object) -> int | None:
    levels = (score(text_at(row, key)) for key in ("import", "importedLevel", "level"))
    return next(filter(None, levels), None)


def _take_traits(sheet: Sheet, rows: list[Object], *, optional: bool) -> None:
    for row in rows:
        name = text_at(row, "name")
        if name:
            level = score(text_at(row, "level"))
            name = f"{name} {level}" if level and str(level) not in name else name
            (sheet.optional_traits if optional else sheet.traits).append(
                with_details(name, _modifiers(row))
            )
        _take_traits(sheet, _children(row), optional=optional or is_other_form(name))


def _children(row: Object) -> list[Object]:
    """The sheet moves a folded row's children to "collapsed"."""
    return objects_at(row, "contains") + objects_at(row, "collapsed")


def _modifiers(trait: Object) -> list[str]:
    """The importer puts a trait's modifiers in its notes, among sentences of description."""
    notes = trait.get("notes")
    parts = NOTE_BREAK.split(notes)[:MOST_MODIFIERS] if isinstance(notes, str) else []
    lists_parts = is_injury_tolerance(text_at(trait, "name"))
    return [
        part
        for part in map(clean, parts)
        if len(part) <= LONGEST_MODIFIER or (lists_parts and is_list(part))
    ]


def _in_force(item: Object) -> bool:
    system = _system(item)
    stowed = any(
        at(holder, key) is False
        for holder in (system, at(system, "eqt"))
        for key in ("carried", "_carried", "equipped")
    )
    return at(system, "disabled") is not True and not (stowed and _is(item, "equipment"))


def _is(item: Object, *kinds: str) -> bool:
    """Types may carry a version: "featureV2"."""
    return text_at(item, "type").startswith(kinds)


def _item_traits(items: list[Object]) -> list[Object]:
    return [
        {
            "name": item.get("name"),
            "level": at(_system(item), "fea", "level") or at(_system(item), "level"),
            "notes": at(_system(item), "fea", "notes") or at(_system(item), "notes"),
        }
        for item in items
        if _is(item, "feature", "trait")
    ]


def _listed_attacks(system: object) -> Iterator[SheetAttack]:
    spells = {fold(text_at(row, "name")) for row in _flat(objects_at(system, "spells"))}
    for row in objects_at(system, "melee"):
        name = text_at(row, "name")
        yield _attack(name, row, spell=fold(name) in spells)


def _flat(rows: list[Object]) -> Iterator[Object]:
    for row in rows:
        yield row
        yield from _flat(_children(row))


def _actions(items: list[Object], kind: str, holder: str) -> Iterator[tuple[str, Object, bool]]:
    """Each attack of this kind, with its name and whether it is a spell."""
    for item in items:
        for action in objects_at(_system(item), "actions"):
            if action.get("type") == kind:
                inner = action.get("mel") or action.get("rng")
                row = inner if isinstance(inner, dict) else action
                # One item holds every attack that has no item of its own, and lends them no name.
                is_holder = text_at(item, "_id") == holder
                name = (is_holder and text_at(action, "name")) or text_at(item, "name")
                yield name, row, _is(item, "spell")


def _attack_name(name: str, row: Object) -> str:
    return with_details(name, [text_at(row, "mode")]) or "Attack"


def _attack(name: str, row: Object, *, spell: bool) -> SheetAttack:
    return SheetAttack(
        _attack_name(name, row),
        text_at(row, "reach") or text_at(row, "reach", "max"),
        skill=_level(row),
        parry=_defense(row, "parry"),
        block=_defense(row, "block"),
        detail=text_at(row, "damage"),
        spell=spell,
    )


def _defense(row: Object, kind: str) -> int | None:
    """Version 1.0 keeps only a modifier to the usual score of half the skill, plus 3 (B376)."""
    if at(row, kind, f"can{kind.title()}") is True and (level := _level(row)):
        return level // 2 + 3 + (whole_number(text_at(row, kind, "modifier")) or 0)
    return usable_score(text_at(row, kind))
