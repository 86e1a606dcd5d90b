"""A header row to the tables that it heads, and which column of each holds what."""

from typing import NamedTuple

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing
from generator.readers.lists.cells import MOST_COLUMNS
from generator.readers.lists.headings import (
    EXTRAS,
    GUESSED,
    HEADINGS,
    SCORES,
    column_of,
    columns_in,
    has_unit,
    is_measure,
    is_plain_size,
)
from generator.readers.typed.values import clean, quoted

Columns = dict[str, int]
_NEEDED = {"name", "sm"}
UNSUGGESTED = (*GUESSED, *SCORES)
"""Their names are near to much else: "Height" is no slip for "weight"."""


class Header(NamedTuple):
    place: str
    cells: list[str]
    tables: list[Columns]
    """More than one, where they stand side by side."""


def read_header(cells: list[str], place: str) -> Header:
    starts = _starts(cells[:MOST_COLUMNS])
    ends = [*starts[1:], min(len(cells), MOST_COLUMNS)]
    spans = map(range, starts, ends)
    return Header(place, cells, [_columns(cells, span, place) for span in spans])


def stacked(upper: list[str], lower: list[str]) -> list[str]:
    """One header from two rows, such as "Size" over "Hexes" and "SM"."""
    width = min(max(len(upper), len(lower)), MOST_COLUMNS)
    cells, below = [], columns_in(lower)
    for top, bottom in zip(*((row + [""] * width)[:width] for row in (upper, lower)), strict=True):
        both = f"{top} {bottom}".strip()
        if column_of(both) or (has_unit(bottom) and not column_of(bottom)):
            cells.append(both)
        elif (found := column_of(top)) and found[0] not in below and not column_of(bottom):
            cells.append(top)
        else:
            cells.append(bottom or top)
    return cells


def header_remarks(header: Header, sheet_prefix: str) -> list[str]:
    remarks = []
    used = {at for table in header.tables for at in table.values()}
    cells = header.cells[:MOST_COLUMNS]
    if unused := [cell for at, cell in enumerate(cells) if at not in used and clean(cell)][:20]:
        missing = [column for column in HEADINGS if column not in (*header.tables[0], *UNSUGGESTED)]
        hints = "".join(did_you_mean(cell, missing, cutoff=0.75, most=1) for cell in unused)
        remarks.append(f"{sheet_prefix}Did not use {listing(map(quoted, unused))}.{hints}")
    for table in header.tables:
        if "sm" not in table:
            remarks += measure_remarks(cells, header.place)
        elif is_plain_size(heading := cells[table["sm"]]):
            remarks.append(
                f"{header.place}: {quoted(heading)} is taken for SM. Rename it if it is not."
            )
    return remarks


def measure_remarks(cells: list[str], place: str) -> list[str]:
    return [
        f'{place}: {quoted(cell)} is a size with a unit, which is not an SM. Add an "sm" column.'
        for cell in cells[:MOST_COLUMNS]
        if is_measure(cell)
    ][:1]


def _starts(cells: list[str]) -> list[int]:
    """A table ends once it has a name and an SM, if both come again."""
    starts, seen, gap = [0], set[str](), 0
    for at, cell in enumerate(cells):
        column = found[0] if (found := column_of(cell)) else ""
        if seen >= _NEEDED and not cell.strip():
            gap = at
        elif seen >= _NEEDED and column in _NEEDED:
            # With no gap, "Monster" and "Size" may be the kind and the bulk of the first.
            rest = [later for later in cells[at:] if gap or not is_plain_size(later)]
            if columns_in(rest) >= _NEEDED or (
                cell in cells[:at] and columns_in(cells[at:]) >= _NEEDED
            ):
                starts.append(gap or at)
                seen, gap = set(), 0
        seen.add(column)
    return starts


def _columns(cells: list[str], span: range, place: str) -> Columns:
    columns: Columns = {}
    ranks: dict[str, int] = {}
    for column, rank, at in sorted((*kind, at) for at in span if (kind := column_of(cells[at]))):
        if column not in columns:
            columns[column], ranks[column] = at, rank
        elif rank == ranks[column] and column not in EXTRAS:
            raise SizeUpError(f"{place}: Two columns are headed {quoted(cells[at])}. Keep one.")
    return columns
