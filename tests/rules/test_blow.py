import json
from fractions import Fraction
from itertools import product

import pytest

from generator.errors import SizeUpError
from generator.rules.blow import resolve
from generator.rules.dice import success_chance
from generator.rules.effects import advantage, reach_with_size
from generator.rules.fighters import fighter
from generator.rules.rulesets import size_term
from generator.rules.sizes import feet, sm_of
from tests.helpers import SHARED, needs_shared


@pytest.fixture
def blow(catalog):
    def between(attacker, defender, **options):
        both = (catalog.bestiary[slug].fighter for slug in (attacker, defender))
        return resolve(catalog.rules(), *both, **options)

    return between


@pytest.mark.parametrize(
    ("sm", "inches"),
    [(0, 72), (-1, 54), (-10, "3/2"), (-15, "1/5"), (-16, "3/20"), (7, 1080), (13, 10800)],
)
def test_sizes(sm, inches):
    assert feet(sm) * 12 == Fraction(inches)
    assert (sm_of(feet(sm)), sm_of(feet(sm) * Fraction(101, 100))) == (sm, sm + 1)


@pytest.mark.parametrize(
    ("rule", "attacker", "defender", "term"),
    [
        ("relative", 3, 2, -1),
        ("relative", 2, 3, 1),
        ("relative", -5, -5, 0),
        ("relative", 0, 9, 4),
        ("relative", 10, -10, -20),
        ("uncapped", 0, 9, 9),
        ("target", 3, 2, 2),
        ("target", 2, 3, 3),
        ("none", 0, 9, 0),
    ],
)
def test_size_term(rule, attacker, defender, term):
    assert size_term(rule, attacker, defender) == term


def test_centaur_is_large_but_stands_like_a_human(blow):
    against = blow("human", "centaur")
    assert (against.size, against.defense, against.heights) == (1, 0, (0, 0, 0, 0))


def test_catoblepas_has_a_low_head_and_defends_by_its_body(blow):
    against = blow("human", "catoblepas")
    assert (against.size, against.defense, against.heights) == (2, 1, (0, 0, 0, 2))


def test_a_human_can_hit_a_45_foot_snake(catalog):
    blow = resolve(catalog.rules(), catalog.humanoid(0), fighter(5, catalog.plans["vermiform"]))
    assert {hit.location.name: hit.net for hit in blow.hits if hit.net is not None} == {"torso": 4}


def test_a_result_says_why_a_location_is_out(blow):
    up, down = blow("human", "hill-giant"), blow("human", "brownie")
    assert (up.why_out(up.hit("face")), up.why_out(up.hit("leg"))) == ("too high", None)
    assert down.why_out(down.hit("leg")) == "too low"


def test_no_legs_no_kick(blow):
    with pytest.raises(SizeUpError, match="Python has no legs"):
        blow("python", "human", kick=True)


def test_other_effects_of_size():
    assert [advantage(sm, 0) for sm in (-1, 1, 2)] == [(0, 0, False), (1, 3, False), (2, 6, True)]
    assert [reach_with_size(sm, 1) for sm in range(11)] == [1, 1, 2, 3, 4, 6, 8, 11, 16, 21, 31]


@pytest.mark.parametrize("skill", range(-1, 22))
def test_chance_against_a_count_of_all_rolls(skill):
    totals = map(sum, product(range(1, 7), repeat=3))
    hits = sum(total <= 4 or (total <= skill and total < 17) for total in totals)
    assert success_chance(skill) == (Fraction(hits, 216) if skill >= 3 else None)


@needs_shared
def test_plans_are_as_specified(catalog):
    ours = {
        name: {
            "drop": plan.drop,
            "floor": sorted(one.name for one in plan.locations if one.floor),
            "locations": [[*one[:3], list(one.rolls)] for one in plan.locations],
        }
        for name, plan in catalog.plans.items()
    }
    assert ours == {
        name: {
            "drop": plan["drop"],
            "floor": sorted(plan["floor"]),
            "locations": [list(one.values()) for one in plan["locations"]],
        }
        for name, plan in json.loads((SHARED / "body-plans.json").read_text()).items()
    }
