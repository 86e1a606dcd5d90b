"""A GCS hit-location table, whose rolls follow from the order and slots of its rows."""

import re

from generator.errors import SizeUpError
from generator.readers.creatures.exports import MOST_LOCATIONS
from generator.readers.creatures.sheets import BodyTable, TableRow
from generator.readers.gcs.document import RESAVE, Record
from generator.readers.typed.values import fold, quoted
from generator.rules.dice import THREE_D6, Dice

DICE = re.compile(r"([1-9]?)d([1-9][0-9]?|100)?([-+][0-9][0-9]?)?")


def read_table(table: Record, notes: list[str]) -> BodyTable:
    records = table.records("locations")
    if not 0 < len(records) <= MOST_LOCATIONS:
        raise SizeUpError(
            f"Its body table has {len(records)} locations. Give it 1 to {MOST_LOCATIONS} in GCS."
        )
    dice = _dice(table.text("roll"), notes)
    return BodyTable(table.name, _rows(records, dice.totals), dice)


def _dice(text: str, notes: list[str]) -> Dice:
    if match := DICE.fullmatch(fold(text).replace(" ", "")):
        return Dice(int(match[1] or 1), int(match[2] or 6), int(match[3] or 0))
    if text:
        notes.append(f"Its table is rolled on {quoted(text)}, which we read as {THREE_D6}.")
    return THREE_D6


def _rows(records: list[Record], totals: range) -> tuple[TableRow, ...]:
    rows, used = [], 0
    for record in records:
        title = record.text("table_name", "choice_name", "id")
        slots, penalty = record.whole("slots"), record.whole("hit_penalty")
        if slots < 0 or abs(penalty) > MOST_LOCATIONS:
            raise SizeUpError(f"{quoted(title)} has impossible slots or penalty. {RESAVE}")
        rolls = tuple(totals[used : used + slots])
        used += slots
        parts = record.record("sub_table").records("locations")[:MOST_LOCATIONS]
        rows.append(TableRow(title, penalty, rolls, record.text("id"), _rows(parts, range(0))))
    return tuple(rows)
