"""GURPS Character Sheet (GCS) files: sheets, templates and body tables."""

from pathlib import PurePath

from generator.readers.creatures.sheet_values import NAMED_FOR_THE_FILE
from generator.readers.creatures.sheets import Sheet
from generator.readers.gcs.attacks import read_attacks
from generator.readers.gcs.body_table import read_table
from generator.readers.gcs.document import Document, open_document, parse
from generator.readers.gcs.scores import read_dodge, read_scores
from generator.readers.gcs.size import read_size
from generator.readers.gcs.traits import read_traits
from generator.readers.typed.values import fold, read_name

SUFFIXES = (".gcs", ".gct", ".body", ".ghl")
LIBRARY_SUFFIXES = (".eqp", ".eqm", ".adq", ".adm", ".skl", ".spl", ".not", ".attr", ".ancestry")
"""Other GCS files. They get a message, since they are easily taken for sheets."""


def sheet_from_text(text: str, file_name: str, source: str) -> Sheet:
    """From a file's decoded text, which is JSON or XML."""
    root, file = parse(text), PurePath(file_name)
    document = open_document(root, file.suffix.lower())
    name = read_name(document.name)
    sheet = Sheet(name or read_name(file.stem) or "Unnamed", source)
    if not name and not _is_template_of(document, sheet.name):
        sheet.notes.append(NAMED_FOR_THE_FILE)
    read_size(document, sheet)
    read_traits(document, sheet)
    if document.table:
        sheet.table = read_table(document.table, sheet.notes)
    else:
        sheet.body_type = document.profile.text("body_type")
    read_attacks(document, sheet)
    read_dodge(root, sheet)
    read_scores(root, document, sheet)
    return sheet


def _is_template_of(document: Document, name: str) -> bool:
    """A template has no name, but most keep every trait in one container, as "Race: Giant"."""
    outermost = {fold((*row.parents, row.record)[0].name) for row in document.traits}
    titles = {title.rpartition(": ")[2] for title in outermost}
    return document.kind == "template" and titles == {fold(name)}
