"""A block's attributes and defenses, with Dodge under the load that it carries."""

import re
from typing import NamedTuple

from generator.readers.creatures.sheet_values import pounds, with_abilities
from generator.readers.creatures.sheets import Sheet
from generator.readers.statblocks.attacks import listed_skills
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import DEFENSES, any_case
from generator.readers.statblocks.sections import Section, section_at
from generator.readers.statblocks.values import Value
from generator.rules.scores import SCORE_RANGE

SHOWN = {"st": "ST", "dx": "DX", "ht": "HT", "hp": "HP", "basic move": "Move", "move": "Move"}
DEFENSE_RANGE = range(1, 41)
DODGE_OVER_SPEED = 3
"""Dodge is Basic Speed + 3, less the level of encumbrance (B17)."""
LOADS = ("no", "light", "medium", "heavy", "x")
_LOAD = r"(no(?:ne)?|light|med(?:ium)?|(?:x|extra)[- ]?heavy|heavy)"
_ENCUMBRANCE = r"enc(?:umb(?:e?rance|ered))?\b\.?"
LOAD_ROW = any_case(
    rf"(?m)^(?:\d[ |])?{_LOAD}(?: (?:{_ENCUMBRANCE}|load))?(?: \(-?\d\))?[:|,( -][^\n]{{0,80}}?"
    r"\bDodge[: ]{1,2}(\d{1,2})[^\n]{0,60}"
)
CARRIES = any_case(
    rf"\b(?:{_ENCUMBRANCE}(?: level)?|current load|load)[:=| (]{{1,3}}(?:is )?"
    rf"(?:{_LOAD}\b|([0-4])(?![\d.,]\d|\d| ?lb))"
    rf"|\b{_LOAD}(?:ly)? {_ENCUMBRANCE}"
)
CURRENT = any_case(r"current|[*←✓✔<]")
CARRIED = any_case(
    r"\b(?:total (?:weight|load)|(?:weight )?carried(?: weight)?|carrying)[:=| ]{1,3}"
)
LADEN_DODGE = any_case(
    r"(?: ?\[\d{1,3}\])? ?[(,/] ?(?:(\d{1,2}) (?:w/ ?|with |in |at |when |under |while )?"
    rf"(?:{_LOAD}(?:ly)? )?(?:{_ENCUMBRANCE}|load|laden|gear|armou?r)"
    rf"|(?:{_ENCUMBRANCE}|laden|current):? (\d{{1,2}}))"
)
WEIGHT_LIMIT = re.compile(r"\d[\d,.]{0,8} ?(?:lb|kg)")
SECOND_FIGURE = re.compile(r"/(\d{1,4})")


class LoadRow(NamedTuple):
    level: int
    dodge: int
    span: range


def read_scores(
    page: Page, sections: list[Section], stats: range, values: list[Value], sheet: Sheet
) -> None:
    """`values` are those of the block that no attack holds."""
    start, end = sections[0].start, sections[-1].end
    rows = [
        LoadRow(_load_level(found[1]), int(found[2]), range(*found.span()))
        for found in LOAD_ROW.finditer(page.text, start, end)
    ][: 2 * len(LOADS)]
    outside_rows = [value for value in values if not any(value.start in row.span for row in rows)]
    own = _own_values(page, sections, stats, outside_rows)
    move = own.pop("move", None) if "basic move" in own else None
    if move and move.number != own["basic move"].number:
        own["laden move"] = move
    numbers = {}
    for label, value in own.items():
        if label in SHOWN and value.number is not None and value.number in SCORE_RANGE:
            numbers[label.removeprefix("basic ")] = value.number
            page.mark_used(value.start, f"{SHOWN[label]} {value.number}")
        elif label in DEFENSES and value.number in DEFENSE_RANGE:
            setattr(sheet, label, value.number)
            page.mark_used(value.start, f"{label.title()} {value.number}")
        elif value.number and (label in SHOWN or label in DEFENSES):
            page.mark_unused(value.start)
    # The third edition writes an animal's hit points after its HT.
    if "ht" in own and "hp" not in own and (hp := SECOND_FIGURE.match(page.text, own["ht"].end)):
        numbers["hp"] = int(hp[1])
        page.mark_used(hp.start(), f"HP {hp[1]}")
    unladen = next((row for row in rows if row.level == 0), None)
    if unladen and "move" not in numbers:
        for value in values:
            if value.start in unladen.span and value.label == "move" and value.number:
                numbers["move"] = value.number
    skills = listed_skills(page, sections).items()
    sheet.scores = with_abilities(sheet.scores._replace(**numbers), skills, sheet.traits)
    cited = [page.cite(own[one].start, own[one].end) for one in DEFENSES if getattr(sheet, one)]
    if cited:
        sheet.notes.append(f"Defenses: {'; '.join(cited)}.")
    _count_load(page, range(start, end), rows, own, sheet)


def _own_values(
    page: Page, sections: list[Section], stats: range, values: list[Value]
) -> dict[str, Value]:
    """The best value for each label. Another that disagrees with it is reported as unused."""
    ranked: list[tuple[int, Value]] = []
    last = None
    for value in values:
        section = section_at(sections, value.start)
        opens_line = not page.line_before(value.start)
        follows = last is not None and value.start - last.end < 30
        follows = follows and "\n" not in page.text[last.end if last else 0 : value.start]
        if value.modifier or value.prose:
            continue
        if value.bracket >= 0:
            if follows or (section.kind == "stats" and value.label == "dodge"):
                ranked.append((3, value))
        elif value.start in stats:
            ranked.append((0, value))
            last = value
        elif section.kind in ("stats", "attacks") or opens_line or follows:
            ranked.append((1 if value.start > stats.start else 2, value))
            last = value
    own: dict[str, Value] = {}
    for rank, value in sorted(ranked, key=lambda pair: pair[0]):
        first = own.setdefault(value.label, value)
        counts = value.label in SHOWN or value.label == "dodge"
        if counts and rank < 2 and value.number != first.number:
            page.mark_unused(value.start)
    return own


def _load_level(words: str) -> int:
    return next(
        (level for level, load in enumerate(LOADS) if words.lower().startswith(load[:2])),
        len(LOADS) - 1,
    )


def _count_load(
    page: Page, block: range, rows: list[LoadRow], own: dict[str, Value], sheet: Sheet
) -> None:
    laden = LADEN_DODGE.match(page.text, own["dodge"].end) if sheet.dodge else None
    if laden and not (laden[2] or "").lower().startswith("no"):
        _take_dodge(page, laden.start(), int(laden[1] or laden[3]), sheet)
        return
    level, at = _carried(page, block, rows)
    row = next((row for row in rows if row.level == level), None)
    if row and (level or not sheet.dodge):
        _take_dodge(page, row.span.start, row.dodge, sheet)
    elif len(rows) == 1 and not level:
        _take_dodge(page, rows[0].span.start, rows[0].dodge, sheet)
    elif level and sheet.dodge:
        near = re.match(r"[^\n]{0,60}?\bDodge:? (\d{1,2})", page.text[at : at + 80], re.I)
        if near and at + near.end() != own["dodge"].end:
            page.unused.discard(page.line(at).number)
            _take_dodge(page, at, int(near[1]), sheet)
        elif not near and _is_unladen(own, sheet):
            _take_dodge(page, at, sheet.dodge - level, sheet)


def _carried(page: Page, block: range, rows: list[LoadRow]) -> tuple[int, int]:
    """The level of encumbrance, and the place that gives it."""
    tabled = rows if len(rows) > 1 else []
    for found in CARRIES.finditer(page.text, block.start, block.stop):
        if not any(found.start() in row.span for row in tabled):
            words = found[1] or found[3]
            return (_load_level(words) if words else int(found[2])), found.start()
    marked = [row for row in tabled if CURRENT.search(page.text, row.span.start, row.span.stop)]
    marked = marked or [row for row in tabled if page.line(row.span.start).stressed]
    if len(marked) == 1:
        return marked[0].level, marked[0].span.start
    total = CARRIED.search(page.text, block.start, block.stop)
    if total and (load := pounds(page.after(total.end()))):
        for row in tabled:
            limit = WEIGHT_LIMIT.search(page.text, row.span.start, row.span.stop)
            if limit and load <= (pounds(limit[0]) or 0):
                return row.level, total.start()
    return 0, block.start


def _is_unladen(own: dict[str, Value], sheet: Sheet) -> bool:
    """Most authors have counted the load already. Basic Speed shows whether this one has."""
    if "laden move" in own:
        return False
    if "speed" in own:
        speed = own["speed"].number
    elif sheet.scores.dx and sheet.scores.ht:
        speed = (sheet.scores.dx + sheet.scores.ht) // 4
    else:
        return False
    traits = " ".join(sheet.traits).lower()
    if speed is None or "enhanced dodge" in traits or re.search("shield|buckler", traits):
        return False
    return sheet.dodge == speed + DODGE_OVER_SPEED + ("combat reflexes" in traits)


def _take_dodge(page: Page, at: int, dodge: int, sheet: Sheet) -> None:
    if dodge in DEFENSE_RANGE and dodge != sheet.dodge:
        sheet.dodge = dodge
        sheet.notes.append(f"Dodge: {dodge} under its load, from line {page.line(at).number}.")
        page.mark_used(at, f"Dodge {dodge} under its load")
