"""Lengths and postures, as people type them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing
from generator.readers.typed.values import fold, quoted
from generator.rules.attacks import HIGHEST_LEVEL
from generator.rules.postures import Posture

_METER = 1 / Fraction("0.3048")
FEET_PER_UNIT = {
    name: Fraction(feet)
    for names, feet in (
        (("", "ft", "foot", "feet", "'", "’", "′"), 1),
        (("in", "inch", "inches", '"', "”", "′′"), Fraction(1, 12)),
        (("yd", "yds", "yard", "yards"), 3),
        (("m", "meter", "meters", "metre", "metres"), _METER),
        (("cm",), _METER / 100),
        (("stair", "stairs", "step", "steps"), 1),
    )
    for name in names
}
# A comma before three digits may mark thousands, so it is not taken for a decimal point.
_NUMBER = r"([0-9]{1,6}(?:\.[0-9]{0,6}|,[0-9]{1,2})?|\.[0-9]{1,6})"
_INCHES = r"""([0-9]{1,2}(?:\.[0-9]{1,6})?) ?(?:in|inch|inches|["“”]|′′|['’]{2})?"""
_UNIT = rf"(?:([^0-9 .]{{0,6}}?)|(?:ft|foot|feet|['‘’′]) ?{_INCHES})"
LENGTH = rf"^([-+]?) ?{_NUMBER} ?{_UNIT}\.? ?(up|down)?$"
"""A sign, a number, its unit or the inches after its feet, and a way. The scripts use it too."""
LENGTH_WANTED = f"a length within {HIGHEST_LEVEL:,} ft, such as 3, -2.5, 8in, 1.5m or 4 stairs"


def length_in_feet(text: str) -> Fraction | None:
    match = re.fullmatch(LENGTH, fold(text))
    if not match:
        return None
    sign, number, unit, inches, way = match.groups("")
    if unit not in FEET_PER_UNIT:
        return None
    feet = Fraction(number.replace(",", ".")) * FEET_PER_UNIT[unit] + Fraction(inches or 0) / 12
    if feet > HIGHEST_LEVEL:
        return None
    return -feet if sign == "-" or way == "down" else feet


def read_length(text: str, what: str) -> Fraction:
    if (feet := length_in_feet(text)) is None:
        raise SizeUpError(f"{what} is {quoted(text)}. Use {LENGTH_WANTED}. A bare number is feet.")
    return feet


def read_posture(text: str, postures: Mapping[str, Posture]) -> Posture:
    for posture in postures.values():
        if fold(text) in (posture.name, *posture.aliases):
            return posture
    raise SizeUpError(
        f"There is no posture {quoted(text)}.{did_you_mean(text, postures, most=1)} "
        f"Use {listing(postures, 'or')}."
    )
