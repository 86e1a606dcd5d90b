"""GURPS Character Sheet (GCS) files: sheets, templates and body tables."""

from collections.abc import Mapping
from pathlib import Path

from generator.readers.drafts import Draft
from generator.readers.gcs.document import load
from generator.readers.gcs.reach import read_reach
from generator.readers.gcs.shape import read_shape
from generator.readers.gcs.size import read_size
from generator.readers.values import read_name
from generator.rules.bodies import HUMANOID, Plan

SUFFIXES = (".gcs", ".gct", ".body", ".ghl")
LIBRARY_SUFFIXES = (".eqp", ".eqm", ".adq", ".adm", ".skl", ".spl", ".not", ".attr", ".ancestry")
"""Other GCS files. They get a message, since they are easily taken for sheets."""


def read_gcs(path: Path, source: str, plans: Mapping[str, Plan]) -> Draft:
    document = load(path)
    name = read_name(document.name)
    draft = Draft(name or read_name(path.stem) or "Unnamed", source, plans[HUMANOID])
    if not name:
        draft.notes.append("The file gives no name, so it is named for the file.")
    read_size(document, draft)
    read_shape(document, draft, plans)
    read_reach(document, draft)
    return draft
