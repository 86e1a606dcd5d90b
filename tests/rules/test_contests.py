import csv
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from generator.errors import SizeUpError
from generator.rules.contests import MOVES, Contest, Damage, book, outcome, side, thrust
from generator.rules.contests.damage import at_least, quick_contest
from generator.rules.fighters import fighter
from generator.rules.scores import Scores
from generator.views.words import rulings
from generator.views.words.moves import move_answer, suggested_moves, ways_down

CASES = list(
    csv.DictReader(Path(__file__).with_name("contest_figures.csv").read_text().splitlines())
)


@pytest.fixture
def contest(catalog):
    def one(who, scores="", posture=None):
        if ":" in who:
            sm, plan = who.split(":")
            found = fighter(
                int(sm), catalog.plans[plan], posture=catalog.postures[posture or "standing"]
            )
        else:
            found = catalog.bestiary[who]
        pairs = (pair.split("=") for pair in scores.split())
        return side(found, Scores(**{name: int(value) for name, value in pairs}))

    def make(
        attacker="0:humanoid", defender="0:humanoid", scores="", foe_scores="", posture=None, **more
    ):
        sides = one(attacker, scores), one(defender, foe_scores, posture)
        return Contest(catalog.rules("generic"), *sides, **more)

    return make


def test_the_worked_cases(contest):
    assert len(CASES) > 80
    for row in CASES:
        numbers = {name: int(row[name]) for name in ("yards", "helpers", "damage") if row[name]}
        given = (
            row[name] for name in ("attacker", "defender", "scores", "foe_scores", "foe_posture")
        )
        result = outcome(row["contest"], contest(*given, **numbers))
        figures = {"possible": result.possible, **result.figures}
        assert str(figures[row["field"]]).lower() == row["value"], row


def rolls(damage):
    return [max(sum(faces) + damage.adds, 0) for faces in product(range(1, 7), repeat=damage.dice)]


@pytest.mark.parametrize("gap", [-30, -16, -15, -4, 0, 1, 15, 16, 30])
def test_a_quick_contest_against_every_roll(gap):
    wins = sum(gap - mine > -theirs for mine, theirs in product(rolls(Damage(3)), repeat=2))
    assert quick_contest(10 + gap, 10) == Fraction(wins, 216**2)


def test_slams_against_every_roll():
    kinds = [Damage(1, -3), Damage(1, -1), Damage(1), Damage(2, 1), Damage(3)]
    for one, other, times in product(kinds, kinds, (1, 2)):
        pairs = list(product(rolls(one), rolls(other)))
        wins = sum(mine > 0 and mine >= times * theirs for mine, theirs in pairs)
        assert at_least(one, other, times) == Fraction(wins, len(pairs))


def test_thrust():
    table = {1: "1d-6", 10: "1d-2", 18: "1d+2", 19: "2d-1", 27: "3d-1", 44: "4d+1", 45: "5d"}
    table |= {60: "7d-1", 69: "7d+1", 70: "8d", 75: "8d+2", 100: "11d", 105: "11d"}
    assert {st: str(thrust(st)) for st in table} == table


@pytest.mark.parametrize(
    ("move", "given", "figure", "value"),
    [
        ("fall", {"fall": 17}, "dice", "4d"),
        ("fall", {"fall": 1000}, "soft_dice", "6d"),
        ("fall", {"higher": -30}, "yards", "10"),
        ("drop", {"fall": 17, "weight": 27}, "hp", "24"),
        ("throw", {"scores": "st=12", "weight": 120}, "yards", "1.44"),
        ("throw", {"scores": "st=28", "weight": 500}, "dice", "3d-3"),
        ("carry", {}, "move", "1"),
        ("carry", {"weight": 40}, "dodge", "-1"),
        ("slam", {"head_on": True}, "dice", "1d"),
        ("break_free", {"foe_helpers": 2}, "foe_score", "14"),
        ("evade", {"approach": "behind"}, "score", "10"),
        ("parry", {"weight": 12}, "sword_breaks", "3"),
        ("lance", {"attacker": "1:centaur", "scores": "st=24", "yards": 9}, "dice", "2d+3"),
        ("trample", {"attacker": "horse", "defender": "halfling"}, "dice", "2d+2"),
        ("room", {"attacker": "horse"}, "hexes", "3"),
    ],
)
def test_figures(contest, move, given, figure, value):
    assert str(outcome(move, contest(**given)).figures[figure]) == value


def test_the_heights_of_postures_are_those_of_the_blow(catalog):
    assert {
        name: catalog.postures[name].lower for name in book.LOWER_POSTURES
    } == book.LOWER_POSTURES


def test_past_a_hundred_dice_there_are_no_odds(contest):
    assert "falls" in outcome("slam", contest(scores="hp=2000", foe_scores="hp=2000")).figures
    huge = contest("20:humanoid", scores="st=10000", yards=1000)
    assert "falls" not in outcome("slam", huge).figures
    assert all(move_answer(move, huge).title for move in MOVES)


@pytest.mark.parametrize(
    "given", [{"scores": "st=10001"}, {"yards": 0}, {"fall": float("nan")}, {"helpers": 1.5}]
)
def test_numbers_out_of_range_are_refused(contest, given):
    with pytest.raises(SizeUpError, match=r"Use a .*number from"):
        outcome("slam", contest(**given))


def test_only_what_a_body_can_do_is_suggested(contest):
    wolf = suggested_moves(contest("wolf", "human"))
    assert {"takedown", "tackle"} <= set(wolf)
    assert not {"squeeze", "pin", "shove", "throw", "trample", "lance"} & set(wolf)
    assert suggested_moves(contest("human", "dragon", higher=-60)) == ["fall", "drop", "room"]
    assert "slam" in suggested_moves(contest("dragon", "human", higher=60))
    assert "choke" not in suggested_moves(contest("horse", "human"))


def test_a_hornet_is_not_told_to_throw_a_man(contest):
    sting = contest("hornet", "human")
    assert not {"takedown", "slam"} & {
        *suggested_moves(sting),
        *(way.move for way in ways_down(sting).ways),
    }
    assert move_answer("takedown", sting).chance.startswith("The hornet is so light")


def test_an_answer_leads_with_the_scores(contest):
    answer = move_answer("takedown", contest("ogre", "halfling"))
    assert answer.lead == "Ogre 20, halfling 8"
    assert answer.chance == "The halfling falls over 99% of the time, and the ogre under 1%."


def test_bringing_it_down(contest):
    giant = ways_down(contest("human", "hill-giant"))
    assert giant.verdict.startswith(
        "No takedown, slam or shove is worth trying (our limit is 10%). Cripple a foot"
    )
    assert ways_down(contest("ogre", "human")).verdict.startswith("Best chance")
    assert "wing" in ways_down(contest("human", "gryphon")).verdict
    assert not ways_down(contest("human", "python")).ways


def test_an_answer_marks_what_is_our_ruling(catalog, contest):
    on_foot, mark = (
        contest("human", "orc"),
        "Our ruling: a rider does this with its mount’s scores.",
    )
    rider = side(catalog.bestiary["human"], mount=catalog.bestiary["horse"])
    assert mark in move_answer("slam", on_foot._replace(attacker=rider)).notes
    assert mark not in move_answer("lance", on_foot._replace(attacker=rider)).notes
    assert mark not in move_answer("slam", on_foot).notes
    assert "their usual ST of 10" in move_answer("break_free", on_foot).source
    room = " ".join(move_answer("room", contest("elephant")).notes)
    assert "By our count, the elephant is about 7 hexes long." in room


def test_the_page_of_rulings_has_those_that_the_answers_use(catalog):
    listed = rulings.by_subject(catalog).values()
    text = str(listed)
    for words in ("belly", "A rider slams", "10% or more", "That ST is 10", "10 there, and 7 here"):
        assert words in text
