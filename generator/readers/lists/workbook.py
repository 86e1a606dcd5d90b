"""XLSX and ODS workbooks: every sheet that has a header."""

import io
import zipfile
from collections.abc import Iterator
from itertools import chain
from typing import TypeVar

from generator.errors import SizeUpError
from generator.notation import listing
from generator.readers.files.text import LARGEST_FILE, TOO_LARGE
from generator.readers.lists.cells import Tab
from generator.readers.lists.grid import GridContents, no_header, read_grid
from generator.readers.lists.ods import read_ods
from generator.readers.typed.values import quoted

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""How such files start."""
Part = TypeVar("Part")
_DAMAGED = (
    "It is not a spreadsheet that can be opened; it may be damaged or cut short. "
    "Save it again as .xlsx, .ods or .csv."
)


class AllHiddenError(SizeUpError):
    """All that a workbook may hold is hidden, which is no fault in a folder."""


def read_workbook(data: bytes, source: str, *, hidden: bool) -> GridContents:
    if data.startswith(OLD_OFFICE):
        raise SizeUpError("It is an old or locked Excel file. Save it as .xlsx, with no password.")
    found = GridContents(source, read_hidden=hidden)
    has_header = _read_sheets(data, found)
    if remark := _left_hidden(found):
        if not found.entries and not found.faults:
            raise AllHiddenError(f"It shows no creatures. {remark}")
        found.remarks.append(remark)
    if not has_header:
        raise no_header(found)
    return found


def _left_hidden(found: GridContents) -> str:
    """It counts them and names none, since a build's log may be public."""
    counts = {"row": found.hidden_rows, "sheet": found.hidden_sheets}
    left = listing(
        f"{count:,} hidden {thing}{'s' if count > 1 else ''}"
        for thing, count in counts.items()
        if count
    )
    return left and f"Left out {left}. Unhide what you want read, or add --hidden."


def _read_sheets(data: bytes, found: GridContents) -> bool:
    """Add the entries of every sheet, and say whether any had a header."""
    counts, any_header = [], False
    for name, rows, hidden in _explaining_damage(_tabs(data)):
        if not (first := next(rows := _explaining_damage(rows), None)):
            continue
        if hidden and not found.read_hidden:
            found.hidden_sheets += 1
            continue
        before = len(found.entries)
        if not read_grid(chain([first], rows), found, sheet=name):
            found.remarks.append(f"Passed over sheet {quoted(name)}: it has no header.")
            continue
        any_header = True
        if not (added := found.entries[before:]):
            continue
        count = sum("sm" in entry.cells for entry in added)
        counts.append(f"{count or 'only corrections'} from {quoted(name)}")
    if counts[1:]:
        found.remarks.append(f"Creatures by sheet: {listing(counts)}.")
    return any_header


def _tabs(data: bytes) -> Iterator[Tab]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
            raise SizeUpError(TOO_LARGE)
        if "content.xml" in archive.namelist():
            yield from read_ods(archive.read("content.xml"))
        else:
            from generator.readers.lists.xlsx import read_xlsx  # openpyxl is slow to import.

            yield from read_xlsx(archive)


def _explaining_damage(parts: Iterator[Part]) -> Iterator[Part]:
    try:
        yield from parts
    except SizeUpError:
        raise
    except Exception:  # A damaged archive fails in zipfile, zlib or a cell's value, in many ways.
        raise SizeUpError(_DAMAGED) from None
