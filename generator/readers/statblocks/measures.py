"""A creature's height, length, hexes and weight, told from those of its parts and its gear."""

import re
from collections.abc import Iterator
from fractions import Fraction

from generator.readers.creatures.sheet_values import NUMBER_WORDS, pounds
from generator.readers.creatures.sheets import Sheet
from generator.readers.statblocks import patterns
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import any_case
from generator.readers.statblocks.sections import Section
from generator.readers.typed.position import FEET_PER_UNIT

NUMBERS = NUMBER_WORDS | {"fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_DISTANCE = (
    rf"(?<![\w.,])(?P<amount>\d{{1,4}}(?:\.\d{{1,2}})?|{'|'.join(NUMBERS)})[ -]?"
    r"(?P<unit>(?:feet|foot|ft|yards?|yds?|met(?:er|re)s?|m|cm|inch(?:es)?|in)\b\.?|['’\"])"
    r"(?: ?(?P<inches>\d{1,2})(?![\d,]| ?lb)(?:\"|''| ?in(?:ches)?\b\.?)?)?"
)
DISTANCE = any_case(
    r"(?:\b(?P<label>height|ht|length|size|stands|standing)(?: of| is)?[:=| \n\"]{1,4}"
    r"(?:about |nearly |over |up to |~)?(?:\d{1,3} ?(?:-|to) ?)?)?"
    rf"{_DISTANCE}(?:[ -](?P<word>tall|high|long|in (?:height|length)|at the shoulder))?"
)
HEXES = any_case(
    r"(?<![\w.])(\d{1,3})[ -]hex(?:es)?\b"
    r"|\b(?:hexes|size)[:=| ]{1,3}([1-9]\d?)(?=[,;.|]?\s)(?! [a-z'])"
)
WEIGHT = any_case(
    r"\b(?P<label>weight|wt\.?|mass|weighs|weighing)[:=| \n\"]{1,4}(?:about |up to |over |~)?(?=\d)"
    r"|(?<![\w.,$-])(?=\d[\d,.-]{0,12} ?(?:lbs?|pounds|tons?|kg)\b)"
)
BY_ITS_SIZE = any_case(r"\b(?:SM|tall|long|height|hex(?:es)?|size)\b|\d['’]")
OF_A_PART = any_case(
    r"\b(?:arms?|legs?|tails?|necks?|horns?|claws?|tusks?|fangs?|teeth|wings?|wingspan|tongue"
    r"|tentacles?|spear|sword|club|pole|rope|staff|chain|blade|jumps?|leaps?|cone|jet|wall|tunnels?"
    r"|webs?|lair|pit|radius|within|range|reach|prey|victims?|young)\b"
)
OF_A_LOAD = any_case(
    r"(?:\b(?:BL|lift|load|carr\w+|total|max\w*|enc\w*|gear|equipment|item|armou?r)\b|\$)[^;\n]{0,16}$"
)


def read_measures(page: Page, sections: list[Section], sheet: Sheet) -> None:
    # What stands among the statistics outranks the description.
    own = [one for kind in ("stats", "notes", "traits") for one in sections if one.kind == kind]
    for found in _matches(page, DISTANCE, own):
        word = (found["word"] or found["label"] or "").lower()
        beside_weight = re.match(r"[,;] \d[\d,]{0,8} ?lb", page.after(found.end()))
        kind = "length" if "long" in word or "length" in word else "height"
        amount = Fraction(NUMBERS.get(found["amount"].lower()) or found["amount"])
        unit = FEET_PER_UNIT.get(found["unit"].lower().rstrip("."), 1)
        size = amount * unit + Fraction(int(found["inches"] or 0), 12)
        if (word or beside_weight) and size and not getattr(sheet, kind) and _is_own(page, found):
            setattr(sheet, kind, size)
            page.mark_used(found.start(), f"{kind} {float(size):.3g} ft")
    for found in _matches(page, HEXES, own):
        if not sheet.hexes and _is_own(page, found):
            sheet.hexes = int(found[1] or found[2])
            page.mark_used(found.start(), f"size in hexes {sheet.hexes}")
    for found in _matches(page, WEIGHT, own):
        before = page.line_before(found.start())
        sized = BY_ITS_SIZE.search(before[-40:] + page.line_after(found.end())[:30])
        alone = not before and len(page.line_after(found.end())) < 14
        if not (found["label"] or sized or alone) or OF_A_LOAD.search(before):
            continue
        if _is_own(page, found) and (weight := pounds(page.line_after(found.end()))):
            sheet.scores = sheet.scores._replace(weight=weight)
            page.mark_used(found.start(), f"weight {weight:,} lb")
            break


def _matches(
    page: Page, pattern: re.Pattern[str], sections: list[Section]
) -> Iterator[re.Match[str]]:
    for _, start, end in sections:
        yield from pattern.finditer(page.text, start, end)


def _is_own(page: Page, found: re.Match[str]) -> bool:
    before = page.line_before(found.start())
    clause = re.split(r"[;|]|\. ", before[-40:])[-1]
    following = " ".join(re.split(r"[,;|.]", page.line_after(found.end()))[0].split()[:1])
    return not OF_A_PART.search(f"{clause} {following}") and not patterns.ATTACK_LINE.search(before)
