"""Tables, written out as the lines of a stat block so that one reader serves for both."""

import re
from collections.abc import Callable

from generator.readers.creatures.sheet_values import attack_name
from generator.readers.statblocks import patterns
from generator.readers.statblocks.markup import Line
from generator.readers.statblocks.patterns import any_case
from generator.readers.statblocks.sections import section_kind

NAME_COLUMN = any_case(r"^(?:name|creature|monster|character|npc|foe|enemy|animal|race)s?$")
ATTACK_COLUMN = any_case(
    r"^(?:(?:melee|hand|ranged) ?)?(?:attack|weapon|name|description|item|)s?$"
)
USAGE_COLUMN = any_case(r"^(?:usage|mode)$")
LEVEL_COLUMN = any_case(
    r"^(?:(?:skill|eff\w*\.?)[ /(]{0,3})?(?:skill|level|lvl|sl|(?:to.)?hit|roll)\)?$"
)
DAMAGE_COLUMN = any_case(r"^(?:damage|dmg|dam)\b")
REACH_COLUMN = any_case(r"^(?:reach|rch)\b|/ ?reach$")
RANGE_COLUMN = any_case(r"^(?:range|acc)\b")
NOTES_COLUMN = any_case(r"^(?:notes?|special|remarks?)$")
PARRY_COLUMN = any_case(r"^parry$")
LOAD_COLUMN = any_case(r"^(?:enc|level|load|$)")
LOAD = any_case(r"^\W{0,3}(?:\d\W{1,3})?(?:no|light|med|heavy|x-?heavy|extra.heavy)")
GEAR_COLUMN = any_case(r"^(?:weapon|item|vehicle|armou?r|shield|gear)s?$")
SIGNED_SIZE = any_case(r"^Size:(?:[-+]\d{1,2}|0)$")
NUMBER = re.compile(r"^[-+±]?\d")
PRICE_COLUMN = any_case(r"^(?:cost|price|hnd/sr)$")
NOT_CREATURE_COLUMN = any_case(
    r"^(?:value|score|level|cost|points|pts|base|current|mod\w*|max\w*)?$"
)
MOST_COLUMNS = 100
LONGEST_HEADING = 40
Row = tuple[Line, list[str]]


def without_tables(lines: list[Line]) -> list[Line]:
    written: list[Line] = []
    at = 0
    while at < len(lines):
        header = _header(lines[at].text)
        if len(header) > 1 and (rewrite := _rewriter(header)):
            rows, end = _rows(lines, at, header)
            written += rewrite(header, rows) if rows else [lines[at]]
        elif sum(bool(LOAD.match(cell)) for cell in header) > 2 and "|" in lines[at].text:
            rows, end = _rows(lines, at, header)
            labels = ["Level", *(cells[0] for _, cells in rows)]
            columns = zip(header, *(cells for _, cells in rows), strict=True)
            written += _loads(labels, [(lines[at], list(cells)) for cells in columns][1:])
        elif len(header) > 1 and _compares_creatures(header, lines, at):
            rows, end = _rows(lines, at, header)
            written += _columns(lines[at].number, header, rows)
        else:
            written.append(lines[at])
            end = at + 1
        at = end
    return written


def _cells(text: str) -> list[str]:
    cells = text.split("|" if "|" in text else " ")
    return cells if len(cells) <= MOST_COLUMNS else []


def _header(text: str) -> list[str]:
    """With only spaces between them, words are headings if none is a word of prose."""
    cells = _cells(text)
    prose = "|" not in text and any(
        cell[:1].islower() and not patterns.LABEL_ALONE.match(cell) for cell in cells
    )
    return [] if prose else cells


def _column(header: list[str], pattern: re.Pattern[str]) -> int:
    return next((at for at, cell in enumerate(header) if pattern.match(cell)), -1)


def _rewriter(header: list[str]) -> Callable[[list[str], list[Row]], list[Line]] | None:
    """What writes out the rows under these headings, if they are a table's."""
    if any(NUMBER.match(cell) for cell in header[:2]):
        return None
    armed = max(_column(header, column) for column in (REACH_COLUMN, DAMAGE_COLUMN, RANGE_COLUMN))
    scored = "DX" in header or _column(header, patterns.SIZE_LABEL) >= 0
    if armed > 0 and _column(header, ATTACK_COLUMN) >= 0 and not scored:
        return _attacks
    if LOAD_COLUMN.match(header[0]) and "dodge" in map(str.lower, header) and not scored:
        return _loads
    if (
        not scored
        and re.match("(?i)skill|name", header[0])
        and _column(header[1:], LEVEL_COLUMN) >= 0
    ):
        return _skills
    return _creatures if _lists_stats(header) else None


def _lists_stats(header: list[str]) -> bool:
    stats = sum(bool(patterns.LABEL_ALONE.match(cell)) for cell in header)
    values = sum(bool(NUMBER.match(cell)) for cell in header)
    if 3 * values >= stats or any(cell.endswith(":") for cell in header):
        return False
    named = _column(header, NAME_COLUMN) >= 0
    return stats >= 2 or (named and _column(header, patterns.SIZE_LABEL) >= 0)


def _compares_creatures(header: list[str], lines: list[Line], at: int) -> bool:
    """Whether this row names a creature for each column, over rows of one statistic each."""
    below = [line.text for line in lines[at + 1 : at + 4] if line.text][:2]
    if "|" not in lines[at].text or len(below) < 2 or _column(header, patterns.LABEL_ALONE) >= 0:
        return False
    return all(
        len(cells) > 2
        and len(cells) == len(header)
        and patterns.LABEL_ALONE.match(cells[0])
        and all(NUMBER.match(cell) and "[" not in cell for cell in cells[1:])
        for cells in map(_cells, below)
    ) and not any(NOT_CREATURE_COLUMN.match(cell) for cell in header[1:])


def _rows(lines: list[Line], at: int, header: list[str]) -> tuple[list[Row], int]:
    """The rows under a header, and the place of the line after them."""
    barred = "|" in lines[at].text
    rows: list[Row] = []
    end = at + 1
    for below in range(at + 1, len(lines)):
        text = lines[below].text
        if not text and below - end < 2:
            continue
        cells = _cells(text)
        spare = len(cells) - len(header)
        if not barred and spare > 0 and not patterns.LABEL_ALONE.match(header[0]):
            cells = [" ".join(cells[: spare + 1]), *cells[spare + 1 :]]
        if barred:
            fits = "|" in text and (below == end or not rows or len(cells) == len(header))
        else:
            fits = len(cells) == len(header) and _column(cells, NUMBER) >= 0
        if not fits or (len(cells) > 1 and _rewriter(cells)):
            break
        rows.append((lines[below], (cells + [""] * len(header))[: len(header)]))
        end = below + 1
    return rows, end


def _attacks(header: list[str], rows: list[Row]) -> list[Line]:
    wanted = (ATTACK_COLUMN, USAGE_COLUMN, DAMAGE_COLUMN, REACH_COLUMN, RANGE_COLUMN, PARRY_COLUMN)
    columns = [_column(header, pattern) for pattern in wanted]
    lines = [Line(rows[0][0].number, "Attacks:")]
    owner = ""
    for line, cells in rows:
        name, usage, damage, reach, shot, parry = (cells[at] if at >= 0 else "" for at in columns)
        owner = name or owner  # A weapon's second use may leave its name out.
        levels = " ".join(cell for at, cell in enumerate(cells) if LEVEL_COLUMN.match(header[at]))
        level = re.search(r"(?<![\d+])(?<!DX-)\d{1,2}\b", levels)
        details = [damage]
        if re.match(r"\d{1,4}/\d\d|[x×]|(?i:range)", reach):
            details.append("Ranged")
        elif re.match(r"(?i)C|\d", reach):
            details.append(f"Reach {reach}")
        elif re.search(r"\d", shot):
            details.append("Ranged")
        details += [cell for at, cell in enumerate(cells) if NOTES_COLUMN.match(header[at])]
        if parry:
            details.append(f"Parry {parry}")
        if levels and not level:
            details.append(f"Skill: {levels}")
        head = attack_name(owner, usage) + (f" ({level[0]})" if level else "")
        if owner and (any(details[1:]) or re.search(r"\d", damage)):
            lines.append(Line(line.number, f"{head}: {'. '.join(details)}."))
    return lines


def _loads(header: list[str], rows: list[Row]) -> list[Line]:
    """Levels of encumbrance, as "Light (1): Move 4; Dodge 8"."""
    lines = []
    for line, cells in rows:
        pairs = "; ".join(map(" ".join, zip(header[1:], cells[1:], strict=True)))
        level = re.sub(r"^\W{0,3}(?:\d\W{1,3})?", "", cells[0])
        mark = " (current)" if re.match(r"[^\w(]", cells[0]) else ""
        lines.append(line._replace(text=f"{level}: {pairs}{mark}"))
    return lines


def _skills(header: list[str], rows: list[Row]) -> list[Line]:
    at = 1 + _column(header[1:], LEVEL_COLUMN)
    return [
        line._replace(text=f"{cells[0]}-{cells[at]}" if len(cells[at]) > 1 else line.text)
        for line, cells in rows
    ]


def _creatures(header: list[str], rows: list[Row]) -> list[Line]:
    named = _column(header, NAME_COLUMN)
    if named < 0 and not patterns.LABEL_ALONE.match(header[0]):
        named = 0
    if _column(header, GEAR_COLUMN) == 0 or _column(header, PRICE_COLUMN) > 0:
        return []
    if not any(NUMBER.match(cell) for _, cells in rows for cell in cells):
        return []
    sized = any(patterns.SIZE_LABEL.match(cell) and cell.lower() != "size" for cell in header)
    lines = []
    for line, cells in rows:
        number = line.number
        pairs = [pair for at, pair in enumerate(zip(header, cells, strict=True)) if at != named]
        if named < 0:
            lines += _written(number, "", pairs, row=False)
        elif cells[named] and any(value for _, value in pairs):
            # A column headed only "Size" may hold hexes, inches or words.
            row = sized or any(SIGNED_SIZE.match(":".join(pair)) for pair in pairs)
            lines += _written(number, cells[named], pairs, row=row)
    return lines


def _columns(number: int, header: list[str], rows: list[Row]) -> list[Line]:
    lines = []
    for at, name in enumerate(header[1:], 1):
        pairs = [(cells[0].rstrip(":"), cells[at]) for _, cells in rows]
        lines += _written(number, name, pairs, row=False)
    return lines


def _written(number: int, name: str, pairs: list[tuple[str, str]], *, row: bool) -> list[Line]:
    stats, others = [], []
    for label, value in pairs:
        if value and len(label) <= LONGEST_HEADING:
            if patterns.LABEL_ALONE.match(label):
                stats.append(f"{label}: {value}")
            elif REACH_COLUMN.match(label):
                others.append(f"Melee attack, reach {value}")
            elif section_kind(label):
                others.append(f"{label}: {value}")
    title = [Line(number, f"Name: {name}")] if name else []
    body = [Line(number, text) for text in sorted(others, key=lambda text: ":" in text)]
    return [*title, Line(number, "; ".join(stats), row=row), *body]
