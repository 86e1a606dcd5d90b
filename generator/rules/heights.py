"""What a difference in height does to a blow, and how reach and kicks get around it."""

import math
from fractions import Fraction
from functools import lru_cache

from generator.rules.bodies import ZONES
from generator.rules.rulesets import LEVEL, Band, Heights, RuleSet
from generator.rules.sizes import REACHES, feet

FEET_PER_YARD = 3
_cached = lru_cache(maxsize=1 << 16)


def gap(rules: RuleSet, one: int, other: int) -> Fraction:
    """The gap between two height SMs, in the unit of the rule set."""
    return Fraction(abs(one - other)) if rules.gauge == "sm" else abs(feet(one) - feet(other))


@_cached
def _reach_to_narrow(rules: RuleSet, short: int, tall: int, limit: int) -> int:
    """The least reach that leaves a gap no wider than the limit."""
    top = feet(tall - limit) if rules.gauge == "sm" else feet(tall) - limit
    return 1 + max(0, math.ceil((top - feet(short)) / FEET_PER_YARD))


@_cached
def _reach_for_bands(rules: RuleSet, short: int, tall: int) -> tuple[tuple[int, Band], ...]:
    """Each band, narrowest first, with the least reach that brings these heights within it."""
    return tuple(
        (1 if band.up_to is None else _reach_to_narrow(rules, short, tall, band.up_to), band)
        for band in (LEVEL, *rules.bands)
    )


def band_between(rules: RuleSet, one: int, other: int, reach: int = 1) -> Band:
    """The row for the gap that is left once reach has closed what it can."""
    bands = _reach_for_bands(rules, min(one, other), max(one, other))
    return next(band for needed, band in bands if reach >= needed)


@_cached
def height_modifiers(rules: RuleSet, attacker: int, target: int, reach: int, kick: bool) -> Heights:
    """The modifiers for an attacker at one height SM and a target at another."""
    taller = attacker > target
    if kick and taller:
        return Heights()
    plain, closed = (
        band.taller_hits if taller else band.shorter_hits
        for band in (band_between(rules, attacker, target, yards) for yards in (1, reach))
    )
    return Heights(*(_with_reach(plain.of(zone), closed.of(zone)) for zone in ZONES))


def _with_reach(plain: int | None, closed: int | None) -> int | None:
    """Reach lifts penalties and limits. It neither adds nor removes a bonus."""
    if closed is None:
        return plain
    lifted = min(0, closed)
    return lifted if plain is None else max(plain, lifted)


@_cached
def reach_steps(
    rules: RuleSet, attacker: int, target: int, kick: bool
) -> tuple[tuple[int, Heights], ...]:
    """The modifiers at reach 1, and at each longer reach that changes them."""
    bands = _reach_for_bands(rules, min(attacker, target), max(attacker, target))
    steps: list[tuple[int, Heights]] = []
    for reach in sorted({needed for needed, _ in bands if needed in REACHES}):
        heights = height_modifiers(rules, attacker, target, reach, kick)
        if not steps or heights != steps[-1][1]:
            steps.append((reach, heights))
    return tuple(steps)


@_cached
def defense_modifier(rules: RuleSet, attacker: int, defender: int) -> int:
    """The defender's modifier. Neither reach nor a kick changes it."""
    band = band_between(rules, attacker, defender)
    return band.taller_defends if defender > attacker else band.shorter_defends
