"""CSV and its kin, with whichever separator gives a header."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from generator.readers.lists.cells import GridRow
from generator.readers.lists.grid import DITTO, HEADER_SEARCH, GridContents, no_header, read_grid
from generator.readers.lists.headings import (
    SCORES,
    column_of,
    columns_in,
    is_header,
    lacks_only_an_sm,
)
from generator.readers.lists.vague_headings import with_clear_headings
from generator.readers.typed.values import whole_number

SEPARATORS = "\t,;|:~^\x1f "
USUAL_SEPARATORS = SEPARATORS[:4]
LINES_SEARCHED = 2000
# Looking for the end of a stray quote is wasted work. After this much, a row's lines are limited.
MOST_WASTED_LINES = 100_000
MOST_LINES_IN_A_ROW = 50
_ROWS_TRIED = 5


def read_delimited(text: str, source: str) -> GridContents:
    found = GridContents(source)
    if not read_grid(_separated(text), found):
        raise no_header(found)
    return found


def has_list_header(text: str) -> bool:
    """A sentence can hold "name" and "size" too, so a header must show more than those words."""
    first = islice(_separated(text), HEADER_SEARCH + _ROWS_TRIED)
    rows = [row.cells for row in with_clear_headings(first)]
    start = next((number for number, cells in enumerate(rows) if is_header(cells)), None)
    if start is None:
        return False
    header, below = rows[start], rows[start + 1 : start + 1 + _ROWS_TRIED]
    if any(whole_number(cell) is not None for cell in header):  # "Name: Ogre  SM: +1"
        return False
    columns = {found[0]: index for index, cell in enumerate(header) if (found := column_of(cell))}
    # A table of scores with no SM is for the reader of stat blocks, which can infer one.
    columns = {column: index for column, index in columns.items() if column not in SCORES}
    sizes = [cells[columns["sm"]] for cells in below if columns.get("sm", len(cells)) < len(cells)]
    mostly_headings = 2 * len(columns) > sum(bool(cell.strip()) for cell in header)
    return mostly_headings or any(whole_number(size) is not None for size in sizes)


def _separated(text: str) -> Iterator[GridRow]:
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.replace("\0", ""))
    for wanted in (is_header, lacks_only_an_sm):
        for separator in SEPARATORS:
            filled = _rows(lines[:LINES_SEARCHED], separator)
            if any(wanted(row.cells) for row in islice(filled, HEADER_SEARCH)):
                return _rows(lines, separator)
    # A header with vague headings, or with a column missing, still shows its separator.
    return _rows(lines, max(USUAL_SEPARATORS, key=lambda one: _likelihood(lines, one)))


def _likelihood(lines: list[str], separator: str) -> tuple[int, int]:
    rows = islice(_rows(lines[:LINES_SEARCHED], separator), HEADER_SEARCH)
    return max(((len(columns_in(row.cells)), len(row.cells)) for row in rows), default=(0, 0))


def _rows(lines: list[str], separator: str) -> Iterator[GridRow]:
    at = number = wasted = 0
    while at < len(lines):
        number += 1
        cells, used = lines[at].rstrip("\r\n").split(separator), 1
        if '"' in lines[at] or separator == " ":
            most = len(lines) if wasted < MOST_WASTED_LINES else MOST_LINES_IN_A_ROW
            later = (lines[next_at] for next_at in range(at + 1, min(at + most, len(lines))))
            parsed, used = _quoted(lines[at], later, separator)
            if parsed is None or (used > 1 and _are_dittos(lines[at : at + used], separator)):
                marked = separator.join(DITTO if cell.strip() == '"' else cell for cell in cells)
                parsed, wasted, used = _quoted(marked, (), separator)[0], wasted + used, 1
            cells = parsed or cells
        at += used
        if any(cells):
            yield GridRow(number, cells, separator=separator)


def _quoted(line: str, later: Iterable[str], separator: str) -> tuple[list[str] | None, int]:
    """One row and how many lines it takes. A stray quote is text, and swallows no later row."""
    line = re.sub(rf'" +({re.escape(separator)}|\r?\n?$)', r'"\1', line)
    reader = csv.reader(
        chain([line], later), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader, []), reader.line_num
    except csv.Error:
        return None, reader.line_num


def _are_dittos(lines: list[str], separator: str) -> bool:
    """Whether what lies between two lone quotes is rows, so that the quotes are ditto marks."""
    first, last = ([cell.strip() for cell in lines[at].split(separator)] for at in (0, -1))
    lone = '"' in first and ('"' in last[1:] or first[0] == last[0] == '"')
    return lone and all(separator in line for line in lines if line.strip())
