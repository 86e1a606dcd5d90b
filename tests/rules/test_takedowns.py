import random
from fractions import Fraction
from itertools import product

import pytest

from generator.rules import takedowns
from generator.rules.takedowns import KINDS, Attack, attack_bonus, odds

UNARMED, TACKLE = KINDS["unarmed"], KINDS["strength-tackle"]


@pytest.mark.parametrize(
    ("attack", "roll", "chance", "deals", "why_not"),
    [
        (Attack(3, 14, 2), 15, "3/10", (0, 2), ()),
        (Attack(3, 14, 4), None, 0, None, ("outclassed",)),
        (Attack(3, 14, 4, allies=1), 15, "3/10", (0, 2), ()),
        (Attack(3, 10, kind=UNARMED), None, 0, None, ("maximum",)),
        (Attack(3, 10, kind=UNARMED, specialist=True), 15, "3/10", (0, 0), ()),
        (Attack(1, 10, 1, kind=TACKLE, strength=2), 17, "1/5", (0, 0), ()),
        (Attack(3, 14, foe_sm=1), None, 0, None, ("size",)),
        (Attack(3, 14, sm=1, foe_sm=1), 15, "3/10", (0, 2), ()),
        (Attack(3, 14, sm=-2), 15, "3/10", (0, 2), ()),
    ],
)
def test_worked_figures(attack, roll, chance, deals, why_not):
    assert odds(attack)[1:] == (roll, Fraction(chance), deals, why_not)


def test_mean_damage_standing_and_prone():
    assert odds(Attack(1, 16)).mean_damage == Fraction(3, 4)
    assert odds(Attack(1, 16, prone=True)).mean_damage == Fraction(39, 20)


def test_every_reason_is_given():
    attack = Attack(0, 40, 5, kind=UNARMED, prone=True, foe_sm=3, foe_plan="quadruped")
    assert odds(attack).why_not == ("maximum", "margin", "outclassed", "anatomy", "size", "down")


@pytest.mark.parametrize("kind", KINDS)
def test_odds_against_a_count_of_twenty_faces(kind):
    both = (False, True)
    for bonus, ac, strength, specialist, prone in product(
        range(-5, 31, 5), range(41), range(-3, 6), both, both
    ):
        to_hit, most = {
            "weapon": (0, 6 + strength),
            "unarmed": (-4, 2 + strength // 2),
            "strength-tackle": (-4, 2 + strength),
            "reckless-tackle": (-2, 4 + strength // 2),
        }[kind]
        most = max(1, most + 2 * specialist)
        dealt = [max(0, min(most, face + bonus + to_hit + 4 * prone - ac)) for face in range(1, 21)]
        faces = [face for face, damage in enumerate(dealt, 1) if damage >= 4 and not prone]
        result = odds(Attack(bonus, ac, -5, KINDS[kind], strength, specialist, prone=prone))
        assert result[:3] == (
            Fraction(sum(dealt), 20),
            min(faces, default=None),
            Fraction(len(faces), 20),
        )


def test_allies_help_the_comparison_alone():
    for bonus, foe, allies in product(range(-5, 31), range(-5, 31), (0, 1, 2, 35, 100)):
        alone = odds(Attack(bonus, 10, -5))
        assert odds(Attack(bonus, 10, foe, allies=allies)).chance == alone.chance * (
            bonus + allies >= foe
        )


def test_attack_bonus_by_class():
    assert [attack_bonus("fighter", level) for level in (1, 2, 5)] == [1, 2, 5]
    assert [attack_bonus("other", level) for level in (1, 2, 5)] == [0, 1, 2]


def test_a_takedown_pays_from_four_allies():
    attack = Attack(3, 14)
    assert takedowns.break_even(attack) == 4
    profits = [takedowns.takedown_profit(attack, allies) for allies in (0, 3, 4)]
    assert profits == [Fraction(-6, 5), Fraction(-3, 25), Fraction(6, 25)]


def test_allies_follow_up_with_weapons_unless_told_otherwise():
    tackle = Attack(3, 14, kind=TACKLE, specialist=True, allies=4)
    assert takedowns.break_even(tackle) == takedowns.break_even(Attack(3, 14)) == 4
    assert takedowns.pays(tackle) and not takedowns.pays(tackle._replace(ally_kind=UNARMED))


@pytest.mark.parametrize(
    ("face", "foe_bonus", "happens"),
    [
        (10, 0, ("miss", 0, None)),
        (11, 0, ("damage", 0, None)),
        (14, 0, ("damage", 3, None)),
        (15, 0, ("choice", 4, 0)),
        (20, 0, ("choice", 6, 2)),
        (20, 4, ("damage", 6, None)),
    ],
)
def test_a_rolled_die(face, foe_bonus, happens):
    rolled = takedowns.rolled(Attack(3, 14, foe_bonus), face)
    assert (rolled.result, rolled.damage, rolled.after_takedown) == happens


def test_a_gang_s_chance():
    assert takedowns.gang_chance(Attack(3, 14, 4, allies=2)) == Fraction(657, 1000)
    assert takedowns.gang_chance(Attack(3, 14, 6, allies=2)) == 0


def test_following_any_advice_makes_a_takedown_possible():
    rng, advised = random.Random(24), set()
    for _ in range(600):
        numbers = {field: rng.choice(allowed) for field, (_, allowed) in takedowns.LIMITS.items()}
        numbers.update(allies=rng.randint(0, 3), foe_sm=rng.choice((0, 0, 0, 2)))
        attack = Attack(kind=rng.choice(list(KINDS.values())), **numbers)
        remedy = takedowns.remedy(attack)
        assert bool(remedy) == (odds(attack).chance == 0), attack
        for option in remedy.options if remedy else ():
            assert odds(attack._replace(**dict((*remedy.needed, option)))).chance, attack
            advised.add(option[0])
    assert advised == {"kind", "specialist", "strength", "allies", "bonus", "sm", "ac"}
    assert takedowns.remedy(Attack(3, 14, foe_plan="quadruped")) is None


def test_chainmail():
    needed = [*takedowns.CHAINMAIL_STANDING.values(), takedowns.CHAINMAIL_PRONE]
    assert [takedowns.chainmail_chance(roll) * 36 for roll in needed] == [1, 3, 6, 10, 21]
