from itertools import pairwise, product

import pytest

from generator.rules.blow import longer_reaches, resolve
from generator.rules.bodies import ZONES
from generator.rules.fighters import fighter
from generator.rules.heights import height_modifiers
from generator.rules.sizes import HEIGHT_SMS, PAGE_SMS, REACHES, feet

RULE_SETS = ["generic", "smoothed", "feet"]


def every_blow(catalog, name, attackers=None):
    """From these body types, or from all."""
    fighters = [fighter(sm, plan) for sm in PAGE_SMS for plan in catalog.plans.values()]
    assert len(fighters) ** 2 == 127_449
    rules = catalog.rules(name)
    attacking = [one for one in fighters if not attackers or one.plan.name in attackers]
    return (resolve(rules, *pair) for pair in product(attacking, fighters))


def no_worse(before, after):
    return before is None or (after is not None and after >= before)


@pytest.mark.parametrize("name", RULE_SETS)
def test_something_is_always_in_reach_and_more_reach_never_hurts(catalog, name):
    one_of_each_height = {plan.drop: plan.name for plan in catalog.plans.values()}.values()
    for blow in every_blow(catalog, name, one_of_each_height):
        assert any(hit.net is not None and hit.location.rolls for hit in blow.hits)
        for near, far in pairwise((blow, *longer_reaches(blow))):
            assert far.defense == near.defense
            assert all(no_worse(a.net, b.net) for a, b in zip(near.hits, far.hits, strict=True))


@pytest.mark.parametrize("name", ["generic", "smoothed"])
def test_height_depends_on_the_gap_alone(catalog, name):
    by_gap = {}
    for blow in every_blow(catalog, name):
        gap = blow.attacker.height_sm - blow.defender.height_sm
        assert by_gap.setdefault(gap, (blow.heights, blow.defense)) == (blow.heights, blow.defense)


def test_every_roll_has_a_location(catalog):
    assert len(catalog.plans) >= 17
    for plan in catalog.plans.values():
        rolls = sorted(roll for location in plan.locations for roll in location.rolls)
        assert rolls == sorted([*range(3, 19), *[17, 18] * (plan.name == "centaur")])


def plain_row(name, short, tall, closed):
    """A second statement of the rules, as formulas: (taller hits, shorter hits, defenses)."""
    out = None
    if name == "feet":
        gap = feet(tall) - feet(short) - closed
        if gap <= 1:
            return (0, 0, 0, 0), (0, 0, 0, 0), (0, 0)
        edge = sum(gap > limit for limit in (2, 3, 4))
        top = 1 if gap <= 5 else 0
        up = (-2 if gap <= 4 else out, 0, 0, 2) if gap <= 5 else (out, out, out, 0)
        return (top, top, 0, -2 if gap <= 3 else out), up, (edge, -edge)
    gap = tall - max(sm for sm in range(short, tall + 1) if feet(sm) <= feet(short) + closed)
    if gap == 0:
        return (0, 0, 0, 0), (0, 0, 0, 0), (0, 0)
    top = 0 if gap > 5 else 1 if (name, gap) == ("smoothed", 5) else 2
    taller = 1 if gap == 1 else 2 if (name, gap) == ("smoothed", 2) else 3
    up = (-2, 0, 0, 2) if gap == 1 else (out, out, out, 0)
    return (top, top, 0, -2 if gap <= 3 else out), up, (taller, -min(gap - 1, 3))


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_height_and_reach_against_a_second_statement_of_the_rules(catalog, name):
    rules = catalog.rules(name)
    for attacker, target in product(HEIGHT_SMS, HEIGHT_SMS):
        short, tall, side = min(attacker, target), max(attacker, target), int(attacker <= target)
        first = plain_row(name, short, tall, 0)
        blow = resolve(rules, catalog.humanoid(attacker), catalog.humanoid(target))
        assert blow.defense == first[2][1 - side]
        for reach in (*range(1, 12), 16, 21, 30, 31, 50, 71, REACHES[-1]):
            closed = plain_row(name, short, tall, 3 * (reach - 1))[side]
            lifted = [None if value is None else min(value, 0) for value in closed]
            right = tuple(
                max((v for v in both if v is not None), default=None)
                for both in zip(first[side], lifted, strict=True)
            )
            assert height_modifiers(rules, attacker, target, reach, False) == right
            kicked = right if side else (0,) * len(ZONES)
            assert height_modifiers(rules, attacker, target, reach, True) == kicked
