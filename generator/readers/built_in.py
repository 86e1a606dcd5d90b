"""Our own data files."""

from fractions import Fraction
from functools import cache
from typing import Any

import yaml

from generator.notation import length, slug, sm_label
from generator.paths import DATA
from generator.rules.bodies import HUMANOID, Location, Plan
from generator.rules.catalog import Catalog, Erratum
from generator.rules.effects import reach_with_size
from generator.rules.fighters import Creature, fighter
from generator.rules.rulesets import Band, RuleSet, patched
from generator.rules.sizes import feet, sm_of

FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Record = dict[str, Any]


def data_file(name: str) -> Any:
    return yaml.load((DATA / f"{name}.yml").read_bytes(), FAST_LOADER)


@cache
def built_in_catalog() -> Catalog:
    rule_sets: dict[str, RuleSet] = {}
    for record in data_file("rule-sets"):
        rules = _rule_set(record, rule_sets)
        rule_sets[rules.name] = rules
    plans = {record["name"]: _plan(record) for record in data_file("body-plans")}
    errata = tuple(
        Erratum(**{**record, "locations": tuple(record["locations"])})
        for record in data_file("errata")
    )
    creatures = (_creature(record, plans) for record in data_file("bestiary"))
    return Catalog(rule_sets, plans, errata=errata).with_creatures(creatures)


def _rule_set(record: Record, earlier: dict[str, RuleSet]) -> RuleSet:
    rows = {
        None if gap == "more" else gap: {
            key: None if value == "out" else value for key, value in row.items()
        }
        for gap, row in record["rows"].items()
    }
    base = earlier[record["base"]] if "base" in record else None
    return RuleSet(
        name=slug(record["name"]),
        title=record["name"],
        gauge=base.gauge if base else record["gauge"],
        bands=patched(base.bands if base else tuple(Band(gap) for gap in rows), rows),
        size_rule=record.get("sm_in_melee", base.size_rule if base else "relative"),
        base=base.name if base else "",
        summary=record["summary"],
        source=record["source"],
    )


def _plan(record: Record) -> Plan:
    locations = tuple(
        Location(name, zone, penalty, tuple(rolls), name in record.get("floor", ()))
        for name, zone, penalty, rolls in record["locations"]
    )
    return Plan(
        record["name"],
        record["drop"],
        locations,
        record.get("figure", ""),
        aliases=tuple(record.get("aliases", ())),
        note=record.get("note", ""),
        disputed=record.get("disputed", ""),
        source=record["source"],
    )


def _creature(record: Record, plans: dict[str, Plan]) -> Creature:
    if size := record.get("size"):
        amount, unit, _ = size.split()
        sm = sm_of(Fraction(amount) / {"ft": 1, "in": 12}[unit])
        source = f"our estimate, {size}"
        basis = f"We take it as {size}, and {sm_label(sm)} covers up to {length(feet(sm))}."
    else:
        sm, source = record["sm"], record["source"]
        basis = f"Its SM is from {source}."
    body = fighter(
        sm,
        plans[record.get("plan", HUMANOID)],
        name=record["name"],
        height_sm=record.get("height_sm"),
        head_sm=record.get("head_sm"),
        reach=reach_with_size(sm, record.get("weapon", 0)),
    )
    aliases = tuple(record.get("aliases", ()))
    return Creature(body, source, (basis,), aliases=aliases, built_in=True)
