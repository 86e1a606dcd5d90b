"""Rows of cells to entries: find each header, then read what is under it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.errors import SizeUpError
from generator.notation import short_listing
from generator.readers.creatures.drafts import Contents
from generator.readers.lists.cells import GridRow
from generator.readers.lists.headings import (
    ESSENTIALS,
    columns_found,
    columns_in,
    has_unit,
    is_header,
    lacks_only_an_sm,
)
from generator.readers.lists.tables import (
    Columns,
    Header,
    header_remarks,
    measure_remarks,
    read_header,
    stacked,
)
from generator.readers.lists.vague_headings import with_clear_headings
from generator.readers.typed.values import fold, is_blank, quoted, whole_number

NO_HEADER = (
    'It has no header with the columns "name" and "sm". Put one above the creatures; '
    '"plan", "height_sm", "head_sm" and "reach" may follow.'
)
HEADER_SEARCH = 200
DITTO = "〃"
DITTOS = (DITTO, '"', "''", "”", "“", "″")
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?")
_RULING = re.compile(r"[-=:+| ]*|```\w*", re.ASCII)
FILLER = ("", "false", "true", "0")
_PROSE_HEADING = re.compile(
    r"(?:gm )?(?:note|comment|remark|description|weapon|source|tag|type)s?|likely_attacks|"
)
_TWO_REACHES = re.compile(r"(?:[Cc]|([0-9]{1,2})),([0-9]{1,2})\*?")
QUOTE_IT = 'Put quotes around a value that holds the separator, such as "C,1".'
MOST_NAMED = 10


@dataclass
class GridContents(Contents):
    """What a spreadsheet or a CSV file holds."""

    read_hidden: bool = False
    """Hidden rows and sheets are often a game master's secrets, so they must be asked for."""
    hidden_rows: int = 0
    hidden_sheets: int = 0
    """How many of each were left out."""
    nearest_header: list[str] = field(default_factory=list)
    """Where no header is found, the row that is most like one."""


def read_grid(rows: Iterable[GridRow], found: GridContents, sheet: str | None = None) -> bool:
    """Add the entries of one sheet or text file, and say whether it had a header."""
    grid = _Grid(found, sheet)
    filled = (row for row in rows if not _is_ruling(row.cells))
    for seen, row in enumerate(with_clear_headings(filled)):
        if not grid.had_header and seen > HEADER_SEARCH:
            break
        grid.take(row)
    if grid.nameless:
        rows_named = short_listing(grid.nameless, MOST_NAMED)
        found.remarks.append(f"{grid.remark_prefix}Passed over rows with no name: {rows_named}.")
    return grid.had_header


def no_header(found: GridContents) -> SizeUpError:
    """The fault of a file with no header, which may be only that its size has a unit."""
    cells = found.nearest_header
    message = NO_HEADER
    if len(missing := {"name", "sm"} - columns_in(cells)) == 1:
        message = f'It has no "{missing.pop()}" column. Add one, or give one that heading.'
    message = next((one for one in found.remarks if "not an SM." in one), message)
    return SizeUpError(f"{message} {columns_found(cells)}".strip())


def _likeness_to_header(cells: list[str]) -> tuple[int, bool]:
    return len(columns_in(cells)), sum(bool(cell.strip()) for cell in cells[:MOST_NAMED]) > 1


def _is_ruling(cells: list[str]) -> bool:
    return all(_RULING.fullmatch(cell.strip()) for cell in cells)


class _Grid:
    def __init__(self, found: GridContents, sheet: str | None) -> None:
        self.found = found
        self.prefix = "" if sheet is None else f"Sheet {quoted(sheet)}"
        self.remark_prefix = self.prefix and f"{self.prefix}: "
        self.header: Header | None = None
        self.headings: Sequence[str] = ()
        self.had_header = False
        self.just_after_header = False
        self.above: dict[int, str] = {}
        self.nameless: list[str] = []

    def take(self, row: GridRow) -> None:
        place = f"{self.prefix}, row {row.number}" if self.prefix else f"Row {row.number}"
        cells, header = row.cells, self.header
        if header and self.just_after_header and _continues(header, cells):
            self.header = read_header(stacked(header.cells, cells), header.place)
        elif is_header(cells) and not (header and _holds_creature(header, cells)):
            self.header = read_header(cells, place)
            self.had_header = self.just_after_header = True
            self.above, self.headings = {}, row.as_written or cells
        elif not header:
            if not row.hidden:
                rivals = (self.found.nearest_header, list(row.as_written or cells))
                self.found.nearest_header = max(rivals, key=_likeness_to_header)
            if lacks_only_an_sm(cells):
                self.found.remarks.extend(measure_remarks(cells, place))
        elif _heads_something_else(header, cells):
            self.header = None
            self.found.remarks.append(f"{place}: Passed over this table: it has no SM column.")
        elif row.banner:
            self.found.remarks.append(f"{place} is taken for a title, as its cells are merged.")
        elif not (cells[0].lstrip().startswith("# ") and not any(map(str.strip, cells[1:]))):
            self._body(header, row, place)

    def _body(self, header: Header, row: GridRow, place: str) -> None:
        if self.just_after_header:
            said = self.found.remarks[-MOST_NAMED:]
            remarks = header_remarks(header, self.remark_prefix)
            self.found.remarks.extend(one for one in remarks if one not in said)
            self.just_after_header = False
        if row.hidden and not self.found.read_hidden:
            self._leave_out(header, row)
            return
        if row.separator and any(map(str.strip, row.cells[len(header.cells) :])):
            name = _cell(row.cells, header.tables[0].get("name"))
            self.found.add_fault(f"{place}: It has more cells than the header. {QUOTE_IT}", name)
            return
        taken = [self._entry(header, table, row, place) for table in header.tables]
        if not any(taken) and any(cell.strip().lower() not in FILLER for cell in set(row.cells)):
            self.nameless.append(str(row.number))

    def _leave_out(self, header: Header, row: GridRow) -> None:
        self.found.hidden_rows += row.copies
        # A ditto mark below still means this row's figure, but must not give away its name.
        for table in header.tables:
            for column, at in table.items():
                if (text := _cell(row.cells, at)) not in DITTOS:
                    self.above[at] = "" if column == "name" else text

    def _entry(self, header: Header, table: Columns, row: GridRow, place: str) -> bool:
        values = {column: _cell(row.cells, at) for column, at in table.items()}
        if all(is_blank(values.get(column, "")) for column in ESSENTIALS):
            return False
        for column, at in table.items():
            if values[column] in DITTOS:
                values[column] = self.above.get(at, values[column])
            self.above[at] = values[column]
        name = values.get("name", "")
        if split := _split_reach(header, table, row):
            message = f"{place}: A comma may have split the reach {split}. {QUOTE_IT}"
            self.found.add_fault(message, name)
        elif _TOTAL.fullmatch(fold(name)) and not values.get("plan"):
            self.found.remarks.append(
                f"{place} is taken for a total. Give it a body type if it is not."
            )
        else:
            for copy in range(row.copies):
                here = place.removesuffix(str(row.number)) + str(row.number + copy)
                self.found.add_entry(here, values, header.place, self.headings)
        return True


def _cell(cells: list[str], at: int | None) -> str:
    return cells[at].strip() if at is not None and at < len(cells) else ""


def _has_number(cells: list[str]) -> bool:
    return any(whole_number(cell[:80]) is not None for cell in set(cells))


def _continues(header: Header, cells: list[str]) -> bool:
    """Whether this is the lower row of a header, whose name cell is empty or merged."""
    at = header.tables[0].get("name")
    return (
        _cell(cells, at) in ("", _cell(header.cells, at))
        and (bool(columns_in(cells)) or any(map(has_unit, set(cells))))
        and not _has_number(cells)
    )


def _holds_creature(header: Header, cells: list[str]) -> bool:
    """A "Fighter" whose notes say "Block" is no header."""
    return "sm" not in columns_in(cells) and _has_number(cells)


def _heads_something_else(header: Header, cells: list[str]) -> bool:
    at = header.tables[0].get("name")
    return (
        _cell(cells, at).lower() in ("name", _cell(header.cells, at).lower())
        and bool(_cell(cells, header.tables[0].get("sm")))
        and not _has_number(cells)
    )


def _split_reach(header: Header, table: Columns, row: GridRow) -> str:
    """An unquoted "C,1" whose second half landed in the next column."""
    if row.separator != "," or (at := table.get("reach")) is None:
        return ""
    both = f"{_cell(row.cells, at)},{_cell(row.cells, at + 1)}"
    if not (match := _TWO_REACHES.fullmatch(both)):
        return ""
    rising = int(match[2]) - int(match[1] or 0) in (1, 2)
    misplaced = len(row.cells) > len(header.cells) or _PROSE_HEADING.fullmatch(
        fold(_cell(header.cells, at + 1))
    )
    return quoted(both) if rising and misplaced else ""
