"""What follows a blow: holds, slams, falls, throws and loads, with exact odds."""

from generator.rules.contests.contest import Contest, Outcome
from generator.rules.contests.damage import Damage, thrust
from generator.rules.contests.felling import ways_to_fell
from generator.rules.contests.outcomes import MOVES, outcome, suggested_moves
from generator.rules.contests.sides import Side, side

__all__ = [
    "MOVES",
    "Contest",
    "Damage",
    "Outcome",
    "Side",
    "outcome",
    "side",
    "suggested_moves",
    "thrust",
    "ways_to_fell",
]
