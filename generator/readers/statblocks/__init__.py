"""Stat blocks, as pasted from a book, blog, forum or note. Each says what came from where.

The text loses its markup and tables, its labelled values are found, and runs of them show where
each entry begins. Each entry is then read by itself, and what it leaves unused is reported.
"""

import re
import unicodedata
from bisect import bisect_right
from typing import NamedTuple

from generator.readers.creatures.sheets import Sheet
from generator.readers.statblocks.attacks import read_attacks
from generator.readers.statblocks.entries import Entry, Run, find_entries
from generator.readers.statblocks.limits import refuse_too_many
from generator.readers.statblocks.markup import LINE_BREAK, plain_lines, without_examples
from generator.readers.statblocks.measures import read_measures
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import any_case
from generator.readers.statblocks.scores import read_scores
from generator.readers.statblocks.sections import find_sections
from generator.readers.statblocks.size import read_size, size_mentions
from generator.readers.statblocks.tables import without_tables
from generator.readers.statblocks.traits import read_traits
from generator.readers.statblocks.values import (
    Value,
    find_values,
    values_between,
    with_labels_first,
)
from generator.readers.typed.values import LONGEST_NAME, clean, quoted
from generator.rules.fighters import TextLine

MOST_REMARKS = 20
MOST_LINES = 300
LONGEST_LINE = 2000
"""Of those kept to be shown beside a creature."""
ANY_SCORE = any_case(r"dx|dex|\biq|health|\bht|\bs\.? ?m(?![a-z])|size|attribute|secondary")
UNREAD_SCORE = re.compile(r"(?m)(?:^|[;,|] ?)(ST|DX|HT|HP|Dodge)\b(?:[:=|] ?[^\s|;]| \S{0,3}[\d?])")


class Reading(NamedTuple):
    sheets: list[Sheet]
    unread: list[tuple[str, int]]
    """The name and line of each entry with too few scores to be read."""
    remarks: list[str]
    """The lines that look like scores or attacks, and were not used."""


def read_statblocks(text: str, source: str, fallback_name: str) -> Reading:
    """A sheet for each block; none for prose. One with no name of its own takes the fallback."""
    refuse_too_many(text)
    if not ANY_SCORE.search(text if text.isascii() else unicodedata.normalize("NFKC", text)):
        return Reading([], [], [])
    originals = LINE_BREAK.split(text)
    if fallback_name.lower().startswith("readme"):
        originals = without_examples(originals)
    page = Page(with_labels_first(without_tables(plain_lines(originals))))
    values = sorted(find_values(page) + size_mentions(page), key=lambda value: value.start)
    entries = find_entries(page, values)
    fallback = clean(fallback_name)[:LONGEST_NAME]
    several = sum(bool(entry.stats) for entry in entries) > 1
    sheets: list[Sheet] = []
    unread = []
    for entry in entries:
        if entry.stats:
            own = values_between(values, entry.start, entry.end)
            name = f"{fallback} {len(sheets) + 1}" if several else fallback
            sheets.append(Sheet(entry.title.name if entry.title else name, source))
            _read(page, entry, entry.stats, own, sheets[-1])
            _keep_lines(page, entry, originals, sheets[-1])
        elif entry.title:
            unread.append((entry.title.name, page.line(entry.start).number))
    known = [entry for entry in entries if entry.stats or entry.title]
    for above, below in zip([None, *known], [*known, None], strict=True):
        start, end = above.end if above else 0, below.start if below else len(page.text)
        for value in values_between(values, start, end):
            if value.stated:
                page.mark_unused(value.start)
    return Reading(sheets, unread, _remarks(page, originals))


def _read(page: Page, entry: Entry, run: Run, values: list[Value], sheet: Sheet) -> None:
    stats = range(run.start, run.end)
    sheet.listed = page.line(run.start).row
    named = f"on line {page.line(entry.start).number}" if entry.title else "after its file"
    kind = "racial template" if run.template else "stat block"
    sheet.notes.append(
        f"Read from the {kind} at line {page.line(run.start).number}, named {named}."
    )
    if entry.title:
        page.mark_used(entry.start, "name")
    sections = find_sections(page, entry.start, entry.end, run.start)
    read_traits(
        page, sections, entry.start if entry.title and entry.start < run.start else -1, sheet
    )
    read_size(page, sections, stats, [value for value in values if value.label == "sm"], sheet)
    read_measures(page, sections, sheet)
    attacks = read_attacks(page, sections, sheet)
    firsts = [attack.start for attack in attacks]

    def belongs_to_a_weapon(value: Value) -> bool:
        place = bisect_right(firsts, value.start)
        held = place > 0 and value.start in attacks[place - 1] and value.start not in stats
        return held and value.label in ("st", "ht", "dx", "parry")

    own = [value for value in values if not belongs_to_a_weapon(value)]
    read_scores(page, sections, stats, own, sheet)
    _mark_stray_scores(page, entry, values, sheet)


def _mark_stray_scores(page: Page, entry: Entry, values: list[Value], sheet: Sheet) -> None:
    """A score whose value is no number, and another creature's attributes within a sentence."""
    for first, second, third in zip(values, values[1:], values[2:], strict=False):
        told = first.prose and (first.label, second.label, third.label) == ("st", "dx", "iq")
        if told and (first.number, second.number) != sheet.scores[:2]:
            page.mark_unused(first.start)
    labels = {value.label for value in values}
    for found in UNREAD_SCORE.finditer(page.text, entry.start, entry.end):
        if found[1].lower() not in labels:
            page.mark_unused(found.start(1))


def _keep_lines(page: Page, entry: Entry, originals: list[str], sheet: Sheet) -> None:
    lines = [page.lines[index] for index in page.indexes(entry.start, entry.end)]
    numbers = [line.number for line in lines if line.text]
    for number in range(min(numbers), max(numbers) + 1)[:MOST_LINES]:
        if text := clean(originals[number - 1][:LONGEST_LINE]):
            taken = ", ".join(dict.fromkeys(page.taken.get(number, [])[:MOST_LINES]))
            sheet.lines.append(TextLine(number, text, taken, number in page.unused))


def _remarks(page: Page, originals: list[str]) -> list[str]:
    numbers = sorted(page.unused)
    remarks = [
        f"Line {number}, {quoted(originals[number - 1])}, looks like a score or an attack, "
        f"but {'part of it ' if page.taken.get(number) else ''}was not used."
        for number in numbers[:MOST_REMARKS]
    ]
    if numbers[MOST_REMARKS:]:
        remarks.append(f"So do {len(numbers) - MOST_REMARKS:,} more lines.")
    return remarks
