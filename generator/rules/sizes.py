"""Size Modifiers and the lengths they stand for (B19, B550), as exact fractions."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import cache, lru_cache

PAGE_SMS = range(-10, 11)
SMS = range(-20, 21)
HEIGHT_SMS = range(-22, 21)  # The smallest SM, less the largest drop.
MEASURED_SMS = range(-28, 23)  # From the lowest posture to a rider on a cliff.
REACHES = range(1, 101)

_INCHES = ("1/5", "1/3", "1/2", "2/3", "1", "3/2", "2", "3", "5", "8")
_FEET = ("1", "3/2", "2", "3", "9/2", "6", "9", "15", "21", "30", "45", "60")
_TABLE = dict(
    enumerate([Fraction(size) / 12 for size in _INCHES] + [Fraction(s) for s in _FEET], start=-15)
)
_STEPS_PER_TENFOLD = 6


@cache
def feet(sm: int) -> Fraction:
    if sm > max(_TABLE):
        return feet(sm - _STEPS_PER_TENFOLD) * 10
    if sm < min(_TABLE):
        return feet(sm + _STEPS_PER_TENFOLD) / 10
    return _TABLE[sm]


@lru_cache(maxsize=1 << 10)
def sm_within(length: Fraction) -> int:
    """A length, rounded down to an SM."""
    return MEASURED_SMS[max(bisect_right(MEASURED_SMS, length, key=feet) - 1, 0)]


def nearest_sm(length: Fraction) -> int:
    """A length, rounded to the nearest SM's. A tie goes up."""
    below = sm_within(length)
    above = min(below + 1, MEASURED_SMS[-1])
    return above if 2 * length >= feet(below) + feet(above) else below


def sm_of(length: Fraction) -> int:
    """The SM of something this many feet long. Between two rows, it is the larger."""
    if not 0 < length <= feet(SMS[-1]):
        raise ValueError(f"no SM is {length} ft long")
    return SMS[bisect_left(SMS, length, key=feet)]
