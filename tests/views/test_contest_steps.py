"""The printed steps of the contests, followed to the letter and compared with the core.

Each pattern is a whole printed sentence, so a change of wording must be worked again here.
"""

import math
import random
import re
from fractions import Fraction
from itertools import product

import pytest

from generator.rules import grapples
from generator.rules.contests import MOVES, Contest, outcome, side
from generator.rules.scores import Scores
from generator.views.tables import contests
from generator.views.words.moves.records import rule

PAIRS = 400
LEGS = {"quadruped": 4, "centaur": 4, "hexapod": 6, "arachnoid": 8, "scorpion": 8, "cancroid": 8}


def read(pattern, words):
    """The figures of the printed words. In the pattern, # is a figure and % a roll of dice."""
    wanted = re.escape(pattern).replace(r"\#", r"([+-]?[\d/]+)").replace("%", r"(\d+d[+-]?\d*)")
    found = re.search(wanted, words.replace("−", "-"))
    assert found, f"“{words}” no longer says “{pattern}”"
    return [one if "d" in one else Fraction(one) for one in found.groups()]


def step(name):
    return contests.steps(name).items[0].text


def row(name):
    """What you roll, what the foe rolls, and what size adds."""
    return [cell.text for cell in contests.holds(name).rows[0].cells[1:4]]


@pytest.fixture(scope="module")
def pairs(catalog):
    chance, creatures = random.Random(24), list(catalog.bestiary.values())

    def one(postures):
        creature = chance.choice(creatures)
        fighter = creature.fighter._replace(posture=catalog.postures[chance.choice(postures)])
        st = chance.choice([None, chance.randint(1, 30)])
        scores = Scores(st=st, grappling=chance.choice([None, 12, 18]))
        return side(creature._replace(fighter=fighter), scores)

    return [
        Contest(catalog.rules(), one(["standing", "kneeling"]), one(["standing"]))._replace(
            yards=chance.randint(1, 12), damage=chance.randint(1, 60)
        )
        for _ in range(PAIRS)
    ]


def possible(move, pairs):
    found = [(one, outcome(move, one)) for one in pairs]
    found = [(one, result.figures) for one, result in found if result.possible]
    assert len(found) > PAIRS / 3
    return found


def scores(figures):
    return figures["score"], figures["foe_score"]


def test_takedown(pairs):
    you, foe, size = row("takedown")
    read("Best of ST, DX and grappling skill; add your posture", you)
    dx, skill, per_leg = read("Best of ST, DX# and skill#; # a leg past two", foe)
    assert size == "Nothing"
    for contest, figures in possible("takedown", pairs):
        a, d = contest.attacker, contest.defender
        legs = LEGS.get(d.fighter.plan.kind.removeprefix("winged-"), 2)
        mine = max(a.grip, a.score("dx"), a.score("grappling")) + a.fighter.posture.attack
        theirs = max(d.grip, d.score("dx") + dx, d.score("grappling") + skill)
        assert (mine, theirs + per_leg * (legs - 2)) == scores(figures)


def as_a_regular_contest(*both):
    high, low, even, huge, times = read(
        "If both scores are # or more, or both # or less, first shift both until the lower is #. "
        "If both are over #, instead multiply both by # ÷ the lower, rounding down.",
        step("regular"),
    )
    if min(both) > huge:
        return tuple(math.floor(one * times / min(both)) for one in both)
    if min(both) >= high or max(both) <= low:
        return tuple(one + even - min(both) for one in both)
    return both


def test_pin(pairs):
    you, foe, size = row("pin")
    arms = *read("ST; # if you have more arms", you), *read("ST; # if it has more arms", foe)
    (per_sm,) = read("# per SM to the larger", size)

    def score(one, other, for_arms):
        larger = max(one.fighter.sm - other.fighter.sm, 0)
        more_arms = one.score("arms") > other.score("arms")
        return one.grip + per_sm * larger + (for_arms if more_arms else 0)

    for contest, figures in possible("pin", pairs):
        a, d = contest.attacker, contest.defender
        assert as_a_regular_contest(score(a, d, arms[0]), score(d, a, arms[1])) == scores(figures)


@pytest.mark.parametrize("pinned", [False, True])
def test_break_free(pairs, pinned):
    you, foe, size = row("break_free")
    assert (you, size) == ("ST", "Nothing")
    two_hands, in_a_pin = read("ST; # with two hands, and # more in a pin", foe)
    (per_arm,) = read(
        "Coils, or jaws on a smaller foe, count as two hands. Each arm past two is # to choke, "
        "squeeze, hold on or break free.",
        contests.holds().notes[0],
    )
    for contest in pairs:
        holder, held = contest.attacker, contest.defender
        held = held._replace(fighter=held.fighter._replace(pinned=pinned))
        it = holder.fighter
        bites_smaller = grapples.holds_with_jaws(it) and it.sm > held.fighter.sm
        firm = holder.score("arms") >= 2 or it.constricts or bites_smaller
        theirs, mine = (
            one.grip + per_arm * max(one.score("arms") - 2, 0) for one in (holder, held)
        )
        theirs += (two_hands if firm else 0) + (in_a_pin if pinned else 0)
        result = outcome("break_free", contest._replace(defender=held))
        assert (theirs, mine) == scores(result.figures)


def slam_dice(hp, yards):
    per_die, small, small_dice, larger, larger_dice, part_dice = read(
        "Each side does its own HP × the yards you ran ÷ # dice, to the nearest die; "
        "up to # is %, up to # is %, and under 1 is %.",
        step("slam"),
    )
    dice = hp * yards / per_die
    if dice >= 1:
        return f"{math.floor(dice + Fraction(1, 2))}d"
    return small_dice if dice <= small else larger_dice if dice <= larger else part_dice


def test_slam(pairs):
    for contest, figures in possible("slam", pairs):
        both = (contest.attacker, contest.defender)
        by_hand = [slam_dice(one.score("hp"), contest.yards) for one in both]
        assert by_hand == [str(figures["dice"]), str(figures["foe_dice"])]


def test_the_table_of_slam_dice_agrees_with_the_step():
    table = contests.slam_dice()
    tops = [int(cell.text) for cell in table.head[1:]]
    for force in range(1, tops[-1] + 1):
        column = next(at for at, top in enumerate(tops, start=1) if force <= top)
        assert table.rows[0].cells[column].text.replace("−", "-") == slam_dice(force, 1)


def test_knockback(pairs):
    less, per_yard = read(
        "moves the foe a yard for each full (its ST#) of damage, before DR. It rolls DX, at # a "
        "yard past the first, or falls.",
        step("knockback"),
    )
    (weakest,) = read("At ST # or less, each point of damage is a yard.", rule("knockback")["more"])
    for contest, figures in possible("knockback", pairs):
        st, dx = (contest.defender.score(name) for name in ("st", "dx"))
        yards = contest.damage if st <= weakest else contest.damage // (st + less)
        assert (yards, dx + per_yard * (yards - 1)) == (figures["yards"], figures["roll"])


def test_the_odds_of_a_quick_contest_are_those_of_the_dice():
    rolls = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    table = contests.quick_odds()
    for lead, odds in zip(table.head[1:], table.rows[0].cells[1:], strict=True):
        (by,) = read("#", lead.text)
        wins = sum(int(by) - mine > -theirs for mine, theirs in product(rolls, repeat=2))
        assert odds.text == f"{wins / len(rolls) ** 2:.0%}"


def test_every_move_has_steps_that_cite_one_of_its_pages():
    for move in MOVES.values():
        assert rule(move.name)["page"][-3:] in rule(move.name)["all_pages"], move.name
