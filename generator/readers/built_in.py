"""The built-in catalog, from our own data files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from generator.notation import OUT, length, listing, slug, sm_label
from generator.paths import DATA
from generator.readers.project import fighting
from generator.readers.project.records import Field, Record, read_file
from generator.readers.typed.position import LENGTH_WANTED, length_in_feet
from generator.readers.typed.values import plan_key, quoted
from generator.rules.bodies import HUMANOID, ZONES, Location, Plan
from generator.rules.catalog import Catalog, Erratum
from generator.rules.dice import THREE_D6
from generator.rules.effects import reach_with_size
from generator.rules.fighters import Creature, fighter
from generator.rules.postures import LOWERINGS, STANDING, Level, Medium, Posture
from generator.rules.rulesets import (
    ALWAYS_IN_REACH,
    LEVEL,
    SIZE_RULES,
    Band,
    Gauge,
    RuleSet,
    patched,
)
from generator.rules.sizes import HEIGHT_SMS, REACHES, SMS, feet, sm_of

SILHOUETTES = (
    *("beast", "bird", "blob", "bug", "centaur", "crab", "fish", "octopus", "scorpion"),
    *("snake", "snake-man", "spider", "upright"),
)
"""What a plan's `figure` may name. A test holds it to the drawings, which readers cannot import."""

_MODIFIERS = range(-20, 21)
_DROPS = range(SMS[0] - HEIGHT_SMS[0] + 1)
_WEAPONS = range(REACHES[-1] + 1)
_ERRATUM_FIELDS: tuple[Literal["net", "height"], ...] = ("net", "height")
_SIZE = re.compile(r"(\d+(?:\.\d+)?) (ft|in) (?:tall|long|across)")


@cache
def built_in_catalog() -> Catalog:
    return read_catalog(DATA)


def read_catalog(folder: Path) -> Catalog:
    rule_sets: dict[str, RuleSet] = {}
    for item in read_file(folder / "rule-sets.yml").items():
        rules = _rule_set(item, rule_sets)
        rule_sets[rules.name] = rules
    plans = {plan.name: plan for plan in _plans(read_file(folder / "body-plans.yml"))}
    errata = (_erratum(item, rule_sets, plans) for item in read_file(folder / "errata.yml").items())
    postures = {one.name: one for one in _postures(read_file(folder / "postures.yml"))}
    levels = tuple(_levels(read_file(folder / "levels.yml")))
    creatures = _creatures(read_file(folder / "bestiary.yml"), plans, postures)
    return Catalog(
        _with_table_for_equals(rule_sets), plans, (), tuple(errata), postures, levels
    ).with_creatures(creatures)


def _with_table_for_equals(rule_sets: dict[str, RuleSet]) -> dict[str, RuleSet]:
    """Two fighters of one height read the rulebook's table, which is the first in feet."""
    in_feet = next((rules.bands for rules in rule_sets.values() if rules.gauge == "feet"), ())
    return {
        name: replace(rules, bands_between_equals=in_feet) if rules.gauge == "sm" else rules
        for name, rules in rule_sets.items()
    }


def _rule_set(item: Field, earlier: dict[str, RuleSet]) -> RuleSet:
    record = item.record(
        *("name", "label", "gist", "credit", "summary", "source"),
        *("base", "gauge", "table_for", "sm_in_melee", "rows"),
    )
    title = record["name"].untaken(earlier, slug)
    base = earlier.get(record.one_of("base", earlier, "rule set", ""))
    if base:
        record.refuse(["gauge"], "base")
    rows = record["rows"].entries()
    bands = base.bands if base else _blank_bands(record["rows"])
    gaps = {str(band.up_to or "more"): band.up_to for band in bands}
    changes = {
        gaps[row.as_key().one_of(gaps, "row")]: {
            key: _modifier(value) for key, value in row.record(*LEVEL.figures).fields.items()
        }
        for row in rows.values()
    }
    usual_size_rule = base.size_rule if base else SIZE_RULES[0]
    return RuleSet(
        name=slug(title),
        title=title,
        gauge=base.gauge if base else record["gauge"].one_of(get_args(Gauge), "gauge"),
        bands=patched(bands, changes),
        size_rule=record.one_of("sm_in_melee", SIZE_RULES, "setting", usual_size_rule),
        base=base.name if base else "",
        gist=record.text("gist"),
        levels_only=record.one_of("table_for", ("size", "levels"), "use", "size") == "levels",
        summary=record["summary"].text(),
        label=record.text("label") or title,
        credit=record.text("credit")
        or f"{record.text('label') or title}, from {record['source'].text()}",
        source=record["source"].text(),
    )


def _blank_bands(rows: Field) -> tuple[Band, ...]:
    entries = rows.entries()
    if list(entries)[-1:] != ["more"]:
        raise rows.fault('The last row must be "more", so that every gap has a row.')
    gaps = [0]
    for row in list(entries.values())[:-1]:
        gaps.append(row.as_key().number(range(gaps[-1] + 1, 1001)))
    return (*map(Band, gaps[1:]), Band(None))


def _modifier(value: Field) -> int | None:
    may_be_out = value.key not in ALWAYS_IN_REACH and not value.key.endswith("defends")
    return None if may_be_out and value.text() == OUT else value.number(_MODIFIERS)


def _postures(file: Field) -> Iterator[Posture]:
    taken: set[str] = set()
    for item in file.items():
        record = item.record(*Posture._fields)
        name, *aliases = record.names(taken)
        posture = Posture(
            name,
            attack=record.number("attack", _MODIFIERS) or 0,
            defense=record.number("defense", _MODIFIERS) or 0,
            lower=record.number("lower", LOWERINGS) or 0,
            medium=record.one_of("medium", get_args(Medium), "medium", STANDING.medium),
            lowest=record.one_of("lowest", ["true"], "setting", "") == "true",
            remark=record.text("remark"),
            kick_remark=record.text("kick_remark"),
            aliases=tuple(aliases),
            source=record["source"].text(),
            pose=record.get("pose", _pose, ""),
        )
        if posture.name == STANDING.name and posture != STANDING:
            raise record.fault("Other postures are measured from this one. Leave it as it was.")
        yield posture


def _pose(name: Field) -> str:
    poses = read_file(name.path.with_name("silhouettes.yml")).entries()["poses"]
    return name.one_of(poses.entries(), "pose")


def _levels(file: Field) -> Iterator[Level]:
    for item in file.items():
        record = item.record("name", "height", "source")
        if (feet := length_in_feet(height := record["height"].text())) is None:
            raise record["height"].fault(f"height is {quoted(height)}. Use {LENGTH_WANTED}.")
        yield Level(record["name"].text(), feet, record["source"].text())


def _plans(file: Field) -> Iterator[Plan]:
    taken: set[str] = set()
    for item in file.items():
        record = item.record(
            "name", "source", "drop", "figure", "aliases", "floor", "note", "disputed", "locations"
        )
        name, *aliases = record.names(taken, plan_key)
        yield Plan(
            name,
            record["drop"].number(_DROPS),
            _locations(record),
            record.one_of("figure", SILHOUETTES, "figure", ""),
            aliases=tuple(aliases),
            note=record.text("note"),
            disputed=record.text("disputed"),
            source=record["source"].text(),
        )


def _locations(plan: Record) -> tuple[Location, ...]:
    found: dict[str, Location] = {}
    for item in plan["locations"].items():
        name, zone, penalty, rolls = item.row("name", "zone", "penalty", "rolls")
        found[name.text()] = Location(
            name.untaken(found),
            zone.one_of(ZONES, "zone"),
            penalty.number(_MODIFIERS),
            tuple(roll.number(THREE_D6.totals) for roll in rolls.items()),
        )
    rolled = {roll for location in found.values() for roll in location.rolls}
    if missed := [str(roll) for roll in THREE_D6.totals if roll not in rolled]:
        raise plan["locations"].fault(f"No location has a roll of {listing(missed, 'or')}. Add it.")
    floor = [name.one_of(found, "location") for name in plan.items("floor")]
    if not floor and not {"legs", "body"} <= {location.zone for location in found.values()}:
        raise plan.fault(
            'It lacks legs or a body, so some fighters could hit nothing. Add "floor".'
        )
    return tuple(location._replace(floor=name in floor) for name, location in found.items())


def _erratum(item: Field, rule_sets: dict[str, RuleSet], plans: dict[str, Plan]) -> Erratum:
    record = item.record(*Erratum._fields)
    locations = [location.name for location in plans[HUMANOID].locations]
    return Erratum(
        rules=record["rules"].one_of(rule_sets, "rule set"),
        attacker_sm=record["attacker_sm"].number(SMS),
        defender_sm=record["defender_sm"].number(SMS),
        reach=record["reach"].number(REACHES),
        field=record["field"].one_of(_ERRATUM_FIELDS, "field"),
        locations=tuple(name.one_of(locations, "location") for name in record["locations"].items()),
        printed=record["printed"].number(_MODIFIERS),
        why=record["why"].text(),
    )


def _creatures(
    file: Field, plans: dict[str, Plan], postures: dict[str, Posture]
) -> Iterator[Creature]:
    taken: set[str] = set()
    for item in file.items():
        record = item.record(
            "name",
            "aliases",
            "sm",
            "source",
            "size",
            "plan",
            "height_sm",
            "head_sm",
            "weapon",
            "posture",
            "stands",
            "because",
            "constricts",
            "since",
            *fighting.KEYS,
        )
        _, *aliases = record.names(taken, str.casefold)
        yield _creature(record, plans, postures)._replace(aliases=tuple(aliases))


def _creature(record: Record, plans: dict[str, Plan], postures: dict[str, Posture]) -> Creature:
    if size := record.text("size"):
        record.refuse(["sm", "source"], "size")
        sm = _sm_of_size(record["size"])
        source = f"our estimate, {size}"
        basis = f"We take it as {size}, and {sm_label(sm)} covers up to {length(feet(sm))}."
    else:
        sm, source = record["sm"].number(SMS), record["source"].text()
        basis = f"Its SM is from {source}."
    notes, height_sm = [basis], record.number("height_sm", HEIGHT_SMS)
    if "stands" in record or "because" in record:
        record.refuse(["height_sm"], "stands")
        height_sm = _sm_of_length(record["stands"])
        notes.append(
            f"Our ruling is that it fights at a height of {record['stands'].text()}: "
            f"{record['because'].text()}."
        )
    body = fighter(
        sm,
        plans[record.one_of("plan", plans, "body type", HUMANOID)],
        name=record["name"].text(),
        height_sm=height_sm,
        head_sm=record.number("head_sm", HEIGHT_SMS),
        reach=reach_with_size(sm, record.number("weapon", _WEAPONS) or 0),
        posture=postures[record.one_of("posture", postures, "posture", STANDING.name)],
        constricts=record.says_yes("constricts"),
    )
    creature = Creature(body, source, tuple(notes), built_in=True, since=record.text("since"))
    return fighting.with_scores(creature, record)


def _sm_of_length(height: Field) -> int:
    if (in_feet := length_in_feet(height.text())) and in_feet > 0:
        return sm_of(in_feet)
    raise height.fault(f'{height.key} is {quoted(height.text())}. Use a length such as "2 ft".')


def _sm_of_size(size: Field) -> int:
    if match := _SIZE.fullmatch(size.text()):
        in_feet = Fraction(match[1]) / {"ft": 1, "in": 12}[match[2]]
        if 0 < in_feet <= feet(SMS[-1]):
            return sm_of(in_feet)
    raise size.fault(
        f'size is {quoted(size.text())}. Use one like "6 ft tall", "8 in long" or "7 ft across".'
    )
