"""Sizes, scores, traits and tables as sheets and stat blocks write them."""

import re
from collections.abc import Iterable

from generator.notation import signed, span
from generator.readers.creatures.sheets import BodyTable, Sheet, TableRow
from generator.readers.typed.values import (
    LONGEST_NAME,
    fold,
    quoted,
    read_name,
    whole_number,
    words,
)
from generator.rules.dice import LOWEST_SKILL, THREE_D6
from generator.rules.scores import SCORE_RANGE, WEIGHTS, Scores
from generator.rules.sizes import SMS

SCORE = re.compile(r"([1-9][0-9]?)(?![0-9])")
ROLL = re.compile(r"([0-9]{1,2})(?: ?- ?([0-9]{1,2}))?")
OTHER_FORM = re.compile(r"\balternat(?:e|ive) forms?\b", re.ASCII)
POUNDS_IN = {
    **dict.fromkeys(("#", "lb", "pound"), 1.0),
    **dict.fromkeys(("oz", "ounce"), 1 / 16),
    **dict.fromkeys(("tn", "ton"), 2000.0),
}
KILOGRAMS_IN = {
    **dict.fromkeys(("kg", "kilo", "kilogram"), 1.0),
    **dict.fromkeys(("g", "gram"), 0.001),
    **dict.fromkeys(("t", "tonne"), 1000.0),
}
KILOGRAM = 2.20462
GAME_KILOGRAM = 2
"""In pounds. GCS converts by the game's rounder figure (B9)."""
_AMOUNT = r"\d{1,3}(?:[, ]\d{3}(?!\d)){1,4}(?:\.\d{1,9})?|\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,9}"
WEIGHT = re.compile(
    r"(?:about|approx\.?|c\.|~)? ?"
    rf"({_AMOUNT})(?: ?(?:-|to) ?({_AMOUNT}))?\+?(?![.,/]?\d) ?([a-z#]*)",
    re.ASCII,
)
GRAPPLING_SKILL = re.compile(r"(judo|sumo wrestling|wrestling)(?: ?\(.*\))?")
LEVELED_TRAIT = re.compile(r"(lifting st|extra arms?)\b[ :(+x×]*(\d{1,4}\b(?!%)|\w*)")
_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_COUNTING.split(), 1)}
USUAL_ARMS = 2
LONGEST_ITEM = 30
NAMED_FOR_THE_FILE = "The file gives no name, so it is named for the file."


def named_sheet(name: str, source: str, fallback_name: str) -> Sheet:
    if name := read_name(name):
        return Sheet(name, source)
    return Sheet(fallback_name, source, notes=[NAMED_FOR_THE_FILE])


def take_sm(sheet: Sheet, text: str, place: str) -> None:
    """Both programs store the total, and may leave it out where it is 0."""
    sm = whole_number(text or "0")
    if sm is None or sm not in SMS:
        sheet.unresolved = (
            f"The SM of {quoted(sheet.name)} is {quoted(text)}. Give it a whole number from "
            f"{span(SMS)}, in {place} or in a list."
        )
    else:
        sheet.sm = sm
        sheet.notes.append(f"SM: {signed(sm)} from {place}.")


def score(text: str) -> int | None:
    """The number in "13", "9.0" or "10U". "No" and "0" are no score."""
    match = SCORE.match(text)
    return int(match[1]) if match else None


def usable_score(text: str) -> int | None:
    """Some files hold a weapon's modifier ("0U", "+1", "2F") where its score belongs."""
    found = score(text)
    return found if found and found >= LOWEST_SKILL else None


def whole_score(text: str) -> int | None:
    """An attribute such as "14", "14.0" or "0". Anything else is no score."""
    number = whole_number(text)
    return number if number is not None and number in SCORE_RANGE else None


def pounds(text: str, unit: str = "lb", *, game_metric: bool = False) -> float | None:
    """The weight that starts a text: "1,200 lbs", "3 tons", "80 kg". A range gives its middle."""
    match = WEIGHT.match(fold(text[:100]))
    unit = match[3].removesuffix("s") or unit if match else ""
    if not match or unit not in (*POUNDS_IN, *KILOGRAMS_IN):
        return None
    amounts = [
        float(re.sub(r"(?<!^0)[, ](?=\d{3}(?!\d))", "", amount).replace(",", "."))
        for amount in match.groups()[:2]
        if amount
    ]
    amount = sum(amounts) / len(amounts)
    if unit in POUNDS_IN:
        weight = round(amount * POUNDS_IN[unit], 6)
    elif game_metric:
        weight = round(amount * KILOGRAMS_IN[unit] * GAME_KILOGRAM, 6)
    else:
        weight = float(f"{amount * KILOGRAMS_IN[unit] * KILOGRAM:.4g}")
    if weight >= WEIGHTS.stop:
        return None
    return int(weight) if weight.is_integer() else weight


def with_abilities(
    scores: Scores, skills: Iterable[tuple[str, int | None]], traits: Iterable[str]
) -> Scores:
    """Adds what skills (name, level) and traits ("Lifting ST 3", "Extra Arms 2") give."""
    levels: dict[str, int] = {}
    for name, level in skills:
        if level and level in SCORE_RANGE and (match := GRAPPLING_SKILL.fullmatch(fold(name))):
            levels[match[1]] = max(level, levels.get(match[1], 0))
    if levels:
        scores = scores._replace(grappling=max(levels.values()))
    if "wrestling" in levels and scores.dx is not None:
        scores = scores._replace(wrestling_bonus=min(max(levels["wrestling"] - scores.dx, 0), 2))
    return _with_traits(scores, [fold(trait) for trait in traits])


def _with_traits(scores: Scores, traits: list[str]) -> Scores:
    lifting, extra_arms = 0, 0
    for match in filter(None, map(LEVELED_TRAIT.match, traits)):
        level = int(match[2]) if match[2].isdecimal() else NUMBER_WORDS.get(match[2])
        if match[1] == "lifting st":
            lifting += level or 0
        elif level is not None:
            extra_arms += level
        elif match[1] == "extra arm":
            extra_arms += 1
    names = {trait.partition("(")[0].partition("[")[0].strip() for trait in traits}
    arms = None
    if "no manipulators" in names:
        arms = 0
    elif "one arm" in names:
        arms = 1 + extra_arms
    elif extra_arms:
        arms = USUAL_ARMS + extra_arms
    found = {"lifting_st": lifting or None, "arms": arms}
    given = {name: n for name, n in found.items() if n is not None and n in SCORE_RANGE}
    return scores._replace(**given)


def with_mark(name: str, mark: str, joint: str = ",") -> str:
    """The mark goes in the name's brackets, or in new ones."""
    return f"{name[:-1]}{joint} {mark})" if name.endswith(")") else f"{name} ({mark})"


def attack_name(owner: str, usage: str) -> str:
    """One name for a weapon and a way to use it: "Spear (Thrust)", but plain "Bite"."""
    if usage and owner.lower() in ("", "natural attacks", "natural attack"):
        return usage
    return owner if usage.lower() in owner.lower() else with_mark(owner, usage)


def with_details(name: str, details: Iterable[str]) -> str:
    """As in "Flight (Winged)" and "Spear (Thrust)". What the name says is not said again."""
    name = name[:LONGEST_NAME]
    said = fold(name)
    extra = "; ".join(detail for detail in details if detail and fold(detail) not in said)
    return with_mark(name, extra, ";") if name and extra else name or extra


def is_other_form(trait: str) -> bool:
    return bool(OTHER_FORM.search(fold(trait)))


def is_injury_tolerance(trait: str) -> bool:
    return fold(trait).startswith("injury tolerance")


def is_list(note: str) -> bool:
    """Short items, as in "Diffuse; No Eyes, No Neck", and not sentences that explain a rule."""
    return all(len(item) <= LONGEST_ITEM for item in re.split("[;,]", note))


def take_table(sheet: Sheet, name: str, lines: Iterable[tuple[str, str, str]]) -> None:
    """Lines of location, penalty and roll. A table that cannot be rolled on is left out."""
    rows: dict[TableRow, None] = {}
    owners: dict[int, list[str]] = {}
    for where, penalty_text, roll in lines:
        title = read_name(where.replace("*", ""))
        part = [word for word in words(title) if word not in ("left", "right")]
        penalty, rolls = whole_number(penalty_text), _rolls(roll)
        if not title or (penalty is None and not rolls):  # A slot for armor.
            continue
        if penalty is None and part != ["torso"]:
            return _leave_table(sheet, f"{quoted(title)} has no penalty")
        for total in rolls:
            if total not in THREE_D6.totals:
                return _leave_table(sheet, f"{quoted(title)} is not rolled on {THREE_D6}")
            if owners.setdefault(total, part) != part:
                return _leave_table(sheet, f"two locations share the roll {total}")
        rows[TableRow(title, penalty or 0, rolls)] = None
    # Foundry adds a row for the vitals even where it imported no other.
    if owners or any(fold(row.name) != "vitals" for row in rows):
        sheet.table = BodyTable(read_name(name), tuple(rows))
    return None


def _leave_table(sheet: Sheet, why: str) -> None:
    sheet.notes.append(f"Its table of locations is not used, as {why}.")


def _rolls(text: str) -> tuple[int, ...]:
    spans = (ROLL.fullmatch(part.strip()) for part in fold(text).split(",")[:20])
    return tuple(
        total for one in spans if one for total in range(int(one[1]), int(one[2] or one[1]) + 1)
    )
