"""XLSX and ODS workbooks as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from generator.errors import SizeUpError
from generator.readers.files import LARGEST_FILE, MOST_CREATURES, TOO_LARGE, TOO_MANY
from generator.readers.lists.grid import HEADER_SEARCH, MOST_COLUMNS, GridRow
from generator.readers.values import clean
from generator.readers.xml_tree import parse_xml

Sheet = tuple[str, list[GridRow]]
_MOST_ROWS = MOST_CREATURES + HEADER_SEARCH
_LAST_XLSX_ROW = 1_048_576
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                raise SizeUpError(TOO_LARGE)
            is_ods = "content.xml" in archive.namelist()
            sheets = _ods(archive.read("content.xml")) if is_ods else _xlsx(data)
            return _within_limit(sheets)
    except SizeUpError:
        raise
    except Exception:  # A damaged archive fails in zipfile, zlib or openpyxl, in many ways.
        raise SizeUpError(
            "It is not a spreadsheet that can be opened; it may be damaged or cut short. "
            "Save it again as .xlsx, .ods or .csv."
        ) from None


def _within_limit(sheets: Iterator[tuple[str, Iterator[GridRow]]]) -> list[Sheet]:
    kept: list[Sheet] = []
    total = 0
    for name, rows in sheets:
        kept.append((clean(name), []))
        for row in rows:
            kept[-1][1].append(row)
            if (total := total + 1) > _MOST_ROWS:
                raise SizeUpError(TOO_MANY)
    return [(name, rows) for name, rows in kept if rows]


def _xlsx(data: bytes) -> Iterator[tuple[str, Iterator[GridRow]]]:
    from openpyxl import load_workbook

    def rows(values: Any, formulas: Any) -> Iterator[GridRow]:
        both = (
            sheet.iter_rows(1, _LAST_XLSX_ROW, 1, MOST_COLUMNS, values_only=True)
            for sheet in (values, formulas)
        )
        for number, (shown, typed) in enumerate(zip(*both, strict=True), start=1):
            if typed.count(None) < len(typed):
                # A formula that was never calculated shows as itself, not as an empty cell.
                cells = [
                    formula if value is None else value
                    for value, formula in zip(shown, typed, strict=True)
                ]
                yield GridRow(number, ["" if cell is None else str(cell) for cell in cells])

    with warnings.catch_warnings(action="ignore"):  # They are about styles, which we do not read.
        values, formulas = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=calculated)
            for calculated in (True, False)
        )
        for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True):
            yield shown.title, rows(shown, typed)


def _ods(content: bytes) -> Iterator[tuple[str, Iterator[GridRow]]]:
    for table in parse_xml(content).iter(f"{_TABLE}table"):
        yield table.get(f"{_TABLE}name", ""), _ods_rows(table)


def _ods_rows(table: Element) -> Iterator[GridRow]:
    """Repeats are counted, not expanded: an empty row may stand for a million."""
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        for cell in row:
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            cells += [_ods_text(cell)] * min(repeats, MOST_COLUMNS - len(cells))
        repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if any(cells):
            yield from (GridRow(number + copy, cells) for copy in range(repeats))
        number += repeats


def _ods_text(cell: Element) -> str:
    for space in cell.iter():
        if space.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            space.text = " "
    shown = " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
    if cell.get(f"{_OFFICE}value-type") == "float" and not shown.startswith(("#", "Err:")):
        return cell.get(f"{_OFFICE}value", shown)
    return cell.get(f"{_OFFICE}date-value") or shown
