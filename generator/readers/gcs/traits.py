"""The traits of a GCS file as plain text, and which of them are only options."""

import re

from generator.readers.creatures.sheet_values import is_injury_tolerance, is_list, is_other_form
from generator.readers.creatures.sheets import Sheet
from generator.readers.gcs.document import Document, Record, Row, modifiers_in_force
from generator.readers.typed.values import fold

CHOICE = re.compile(r"(?:choose|pick|select|lens|lenses|optional|options)\b", re.ASCII)
BLANK = re.compile(r"@([^@]{1,200})@")
LONGEST_NOTE = 40
"""A longer note explains the rule, and does not describe this creature."""


def read_traits(document: Document, sheet: Sheet) -> None:
    for row in document.traits:
        if text := spelled(row):
            (sheet.optional_traits if is_untaken(document, row) else sheet.traits).append(text)


def spelled(row: Row) -> str:
    """A trait as a stat block would have it: "Extra Legs (Four Legs; Long 2)"."""
    trait = row.record
    details = [
        _with_note(f"{one.name} {_level(one)}".strip(), one)
        for one in modifiers_in_force(trait)
        if not one.is_container
    ]
    inside = "; ".join(filter(None, [*details, _note(trait)]))
    name = f"{trait.name} {_level(trait)}".strip()
    return filled_in(f"{name} ({inside})" if name and inside else name, trait)


def filled_in(text: str, owner: Record) -> str:
    """Text with its blanks, such as "@Body Part@", filled in as GCS shows them."""
    return BLANK.sub(lambda blank: owner.optional_text("replacements", blank[1]) or blank[1], text)


def is_choice(container: Record) -> bool:
    picks = container.record("template_picker").text("type") not in ("", "not_applicable")
    return picks or bool(CHOICE.match(fold(container.name)))


def is_in_other_form(row: Row) -> bool:
    return any(is_other_form(parent.name) for parent in row.parents)


def is_untaken(document: Document, row: Row) -> bool:
    # On a sheet, the choices have been made.
    return is_in_other_form(row) or (
        document.kind == "template" and any(map(is_choice, row.parents))
    )


def _level(record: Record) -> str:
    level = record.optional_text("levels")
    return "" if level == "0" else level


def _note(record: Record) -> str:
    if is_injury_tolerance(record.name) and is_list(record.notes):
        return record.notes
    return "" if record.notes[LONGEST_NOTE:] else record.notes


def _with_note(name: str, modifier: Record) -> str:
    """A modifier's note is kept only where it may be a count, as in "Legs: 6"."""
    note = _note(modifier)
    return f"{name}: {note}" if fold(note).endswith("legs") or note.isdigit() else name
