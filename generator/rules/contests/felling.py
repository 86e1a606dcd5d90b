"""The ways to bring a foe down, with the roll to hit and the foe's Dodge counted."""

from fractions import Fraction
from typing import NamedTuple

from generator.rules.contests import book
from generator.rules.contests.contest import Contest, Outcome, weapon_roll
from generator.rules.contests.outcomes import holds_on, outcome
from generator.rules.contests.sides import FOOT, LEG, WING, has_part, why_it_cannot_fall


class Way(NamedTuple):
    name: str
    move: str
    outcome: Outcome
    chance: Fraction | None = None
    """That the foe falls, when the attacker and each helper try once."""
    needs: int = 0
    """The damage that one blow must do, where there is no chance to give."""


def _takedown_chance(contest: Contest, shared: Outcome) -> Fraction:
    """A helper adds to the contest only if its own grapple lands."""
    if not shared.roll:
        return Fraction(shared.figures["wins"])
    lands, tries = shared.roll.lands or Fraction(0), contest.helpers + 1
    none, one = (1 - lands) ** tries, tries * lands * (1 - lands) ** (tries - 1)
    alone = outcome("takedown", contest._replace(helpers=0))
    return Fraction(one * alone.figures["wins"] + (1 - none - one) * shared.figures["wins"])


def _toppling(contest: Contest) -> list[Way]:
    ways = []
    for move in ("takedown", "slam", "tackle", "shove", "knockback"):
        result = outcome(move, contest)
        lands = result.roll.lands if result.roll else None
        if not result.possible or "too light" in result.findings:
            continue
        if move == "takedown":
            if holds_on(contest):
                ways.append(Way(move, move, result, _takedown_chance(contest, result)))
        elif "foe_falls" in result.figures and lands is not None:
            fails = 1 - lands * result.figures["foe_falls"]
            ways.append(Way(move, move, result, 1 - fails ** (contest.helpers + 1)))
        elif move == "knockback":
            ways.append(Way(move, move, result, needs=result.figures["per_yard"]))
    return ways


def _crippling(contest: Contest, name: str, parts: tuple[str, ...]) -> list[Way]:
    result = outcome("cripple", contest)
    if not result.possible or not has_part(contest.defender, parts):
        return []
    needs = result.figures["extremity" if name == "foot" else "limb"]
    return [Way(name, "cripple", result._replace(roll=weapon_roll(contest, parts)), needs=needs)]


def _rank(way: Way) -> tuple[int, float]:
    """Fair chances come first, then blows by the damage needed, then poor chances."""
    if way.chance is None:
        return (2 if way.move == "knockback" else 1), way.needs
    return (0 if way.chance >= book.WORTH_TRYING else 3), -round(way.chance * 1_000_000)


def ways_to_fell(contest: Contest) -> list[Way]:
    """The best first. Those that are out of reach are left out."""
    defender = contest.defender
    ways = []
    if defender.posture.medium == "air":
        ways = _crippling(contest, "wing", WING)
    elif not why_it_cannot_fall(defender):
        ways = _toppling(contest)
        if defender.legs == 2:
            ways += _crippling(contest, "leg", LEG) + _crippling(contest, "foot", FOOT)
    in_reach = (way for way in ways if not way.outcome.roll or way.outcome.roll.in_reach)
    return sorted(in_reach, key=_rank)
