"""The rules of data/traits.yml."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.paths import DATA
from generator.readers.built_in import built_in_catalog
from generator.readers.project.records import Field, read_file
from generator.readers.typed.values import words
from generator.rules.bodies import ZONES, Zone

Pattern = re.Pattern[str]
LONGEST_TEXT = 400
"""Patterns see no more of a text than this, so a long line costs them nothing."""


class Sign(NamedTuple):
    """What a trait, or else the creature's name, says about a body."""

    trait: Pattern | None
    name: Pattern | None
    detail: Pattern | None
    unless: Pattern | None
    gives: tuple[str, ...]


class BodyRule(NamedTuple):
    all: tuple[str, ...]
    any: tuple[str, ...]
    none: tuple[str, ...]
    plan: str
    winged: str


class AttackWords(NamedTuple):
    special: Pattern
    special_detail: Pattern
    bite: Pattern
    limbless: Pattern
    natural: Pattern
    kick: Pattern


class TraitRules(NamedTuple):
    signs: tuple[Sign, ...]
    bodies: tuple[BodyRule, ...]
    attacks: AttackWords
    zones: dict[Zone, Pattern]
    locations: dict[str, tuple[str, ...]]


def plain_words(text: str) -> str:
    """Text as the patterns see it."""
    return " ".join(words(text[:LONGEST_TEXT]))


@cache
def trait_rules() -> TraitRules:
    return read_trait_rules(DATA / "traits.yml")


def read_trait_rules(path: Path) -> TraitRules:
    file = read_file(path).record("signs", "bodies", "attacks", "zones", "sides", "locations")
    signs = tuple(_sign(item) for item in file["signs"].items())
    facts = sorted(
        {"only-bites", "natural-weapons", *(fact for sign in signs for fact in sign.gives)}
    )
    attacks = file["attacks"].record(*AttackWords._fields)
    sides = _pattern(file["sides"]).pattern
    return TraitRules(
        signs,
        tuple(_body_rule(item, facts) for item in file["bodies"].items()),
        AttackWords(*(_pattern(attacks[key]) for key in AttackWords._fields)),
        {
            parts.as_key().one_of(ZONES, "zone"): re.compile(
                rf"(?:{sides})*(?:{_pattern(parts).pattern})s?\d*", re.ASCII
            )
            for parts in file["zones"].entries().values()
        },
        {
            theirs: tuple(name.text() for name in ours.items())
            for theirs, ours in file["locations"].entries().items()
        },
    )


def _pattern(field: Field) -> Pattern:
    try:
        return re.compile(field.text(), re.ASCII)
    except re.error as error:
        raise field.fault(f"{field.key} is not a regular expression: {error.msg}.") from None


def _sign(item: Field) -> Sign:
    record = item.record(*Sign._fields)
    if "name" in record:
        record.refuse(["trait", "detail"], "name")
    return Sign(
        None if "name" in record else _pattern(record["trait"]),
        record.get("name", _pattern, None),
        record.get("detail", _pattern, None),
        record.get("unless", _pattern, None),
        tuple(fact.text() for fact in record["gives"].items()),
    )


def _body_rule(item: Field, known: list[str]) -> BodyRule:
    record = item.record(*BodyRule._fields)

    def facts(key: str) -> tuple[str, ...]:
        return tuple(fact.one_of(known, "fact") for fact in record.items(key))

    plans = built_in_catalog().plans
    usual = record["plan"].one_of(plans, "body type")
    winged = record.one_of("winged", plans, "body type", usual)
    return BodyRule(facts("all"), facts("any"), facts("none"), usual, winged)
