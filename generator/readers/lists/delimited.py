"""CSV and its kin, with whichever separator gives a header."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from generator.readers.lists.grid import HEADER_SEARCH, GridRow, is_header

_SEPARATORS = "\t,;|:~^\x1f "
_MOST_LINES_IN_A_ROW = 50
_LINES_SEARCHED = 2000


def read_delimited(text: str) -> Iterator[GridRow]:
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text.replace("\0", ""))
    for separator in _SEPARATORS:
        filled = _rows(lines[:_LINES_SEARCHED], separator)
        if any(is_header(row.cells) for row in islice(filled, HEADER_SEARCH)):
            return _rows(lines, separator)
    return iter(())


def _rows(lines: list[str], separator: str) -> Iterator[GridRow]:
    at = number = 0
    while at < len(lines):
        number += 1
        cells, used = lines[at].rstrip("\r\n").split(separator), 1
        if '"' in lines[at] or separator == " ":
            cells, used = _quoted(lines[at : at + _MOST_LINES_IN_A_ROW], separator) or (cells, 1)
        at += used
        if any(cells):
            yield GridRow(number, cells)


def _quoted(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """One row and how many lines it takes. A stray quote is text, and swallows no later row."""
    lines[0] = re.sub(rf'" ++(?={re.escape(separator)}|\s*$)', '"', lines[0])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader, []), reader.line_num
    except csv.Error:
        return None
