"""Exact odds for six-sided dice, and the 3d6 success roll."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple


class Dice(NamedTuple):
    number: int
    sides: int = 6
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def totals(self) -> range:
        return range(self.number + self.bonus, self.number * self.sides + self.bonus + 1)


THREE_D6 = Dice(3)
LOWEST_SKILL = 3
ALWAYS_HITS = 4
ALWAYS_MISSES = 17


@cache
def chance_at_most(dice: Dice, total: int) -> Fraction:
    ways = Counter({dice.bonus: 1})
    for _ in range(dice.number):
        before, ways = ways, Counter()
        for face in range(1, dice.sides + 1):
            ways.update({so_far + face: count for so_far, count in before.items()})
    return Fraction(sum(count for roll, count in ways.items() if roll <= total), ways.total())


def success_chance(effective_skill: int) -> Fraction | None:
    """The chance to hit on 3d6, or None where the skill is too low to roll (B344-345)."""
    if effective_skill < LOWEST_SKILL:
        return None
    return chance_at_most(THREE_D6, min(max(effective_skill, ALWAYS_HITS), ALWAYS_MISSES - 1))
