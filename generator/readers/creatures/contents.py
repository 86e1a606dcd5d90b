"""One file's creatures, by whichever reader suits what it holds."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.errors import SizeUpError
from generator.readers import foundry, gcs
from generator.readers.creatures import exports
from generator.readers.creatures.drafts import Contents
from generator.readers.creatures.sheets import Sheet
from generator.readers.files import unread
from generator.readers.files.json_tree import at, parse_json, text_at
from generator.readers.files.text import EmptyError, check_count, decode, read_bytes
from generator.readers.inference import infer
from generator.readers.lists.delimited import has_list_header, read_delimited
from generator.readers.lists.workbook import OLD_OFFICE, ZIP, read_workbook
from generator.readers.lists.yaml_list import read_yaml_list
from generator.readers.typed.values import LONGEST_NAME, clean, quoted
from generator.rules.catalog import Catalog

SHARED_SUFFIXES = (".json", ".txt", ".md", ".markdown")
"""Files of these kinds are as often about something else."""
GCS_SUFFIXES = (*gcs.SUFFIXES, *gcs.LIBRARY_SUFFIXES)
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
YAML_SUFFIXES = (".yml", ".yaml")
LIST_SUFFIXES = (".csv", ".tsv", ".xls", *WORKBOOK_SUFFIXES, *YAML_SUFFIXES)
SUFFIXES = (*GCS_SUFFIXES, ".gca4", ".gca5", *LIST_SUFFIXES, *SHARED_SUFFIXES)
USE = (
    "SizeUp reads GCS and GCA files, Foundry actors (.json), stat blocks (.txt, .md) "
    "and lists (.csv, .tsv, .xlsx, .ods, .yml)."
)
GCS_KEYS = ("profile", "traits", "advantages", "locations")
OUR_KEYS = re.compile(r'"(?:sizemod|hitlocations|hitlocationsV2|creatures)"')
GCA4 = re.compile(r"(?:encoding ?=.{0,40}\s+)?\[system\]\s+version\(", re.IGNORECASE | re.ASCII)
XML_TAG = re.compile(r"<(?:\w{1,20}:)?(\w{1,40})[\s/>]", re.ASCII)


class UnrelatedError(SizeUpError):
    """The file is about something else, which is no fault in a folder."""


class UnreadError(SizeUpError):
    """The file may hold creatures, in a form that we do not read."""


def read_contents(path: Path, source: str, catalog: Catalog, *, hidden: bool = False) -> Contents:
    """It goes by what the file holds before its name, since a renamed file keeps its format."""
    return _Reader(path, source, catalog, hidden).read()


@dataclass
class _Reader:
    path: Path
    source: str
    catalog: Catalog
    hidden: bool

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def fallback_name(self) -> str:
        return clean(self.path.stem)[:LONGEST_NAME] or "Unnamed"

    def read(self) -> Contents:
        try:
            data = read_bytes(self.path)
        except SizeUpError as error:
            raise self._unusable(error) from None
        if message := unread.by_start(data):
            raise UnreadError(message)
        if data.startswith((ZIP, OLD_OFFICE)) or self.suffix in WORKBOOK_SUFFIXES:
            return self._workbook(data)
        try:
            text, remarks = decode(data)
        except SizeUpError as error:
            raise self._unusable(error) from None
        found = self._text(text)
        found.remarks[:0] = remarks
        return found

    def _unusable(self, error: SizeUpError) -> SizeUpError:
        if not self.path.is_file():
            return error
        if message := unread.BY_SUFFIX.get(self.suffix):
            return UnreadError(message)
        if self.suffix not in SUFFIXES:
            return UnrelatedError(f"{error} {USE}")
        if isinstance(error, EmptyError):
            return UnrelatedError(str(error))
        return UnreadError(str(error))

    def _workbook(self, data: bytes) -> Contents:
        is_workbook = b"xl/workbook" in data or b"opendocument.spreadsheet" in data
        if not is_workbook and self.suffix not in LIST_SUFFIXES:
            if message := unread.BY_SUFFIX.get(self.suffix):
                raise UnreadError(message)
            if data.startswith(ZIP):
                raise UnreadError(unread.of_zip(data))
        return _finished_list(read_workbook(data, self.source, hidden=self.hidden))

    def _text(self, whole: str) -> Contents:
        text = whole.lstrip("\ufeff \t\r\n")
        tag = XML_TAG.search(text[:4000]) if text.startswith("<") else None
        root = tag[1].lower() if tag else ""
        if GCA4.match(text):
            from generator.readers.gca.gca4 import read_gca4

            return self._inferred([read_gca4(text, self.source, self.fallback_name)])
        if root == "gca5":
            from generator.readers.gca.gca5 import read_gca5

            return self._inferred(read_gca5(text, self.source, self.fallback_name))
        if self.suffix in LIST_SUFFIXES:
            read_list = read_yaml_list if self.suffix in YAML_SUFFIXES else read_delimited
            return _finished_list(read_list(whole, self.source))
        if message := unread.of_xml(root, text):
            raise UnreadError(message)
        if root in ("character", "template"):
            return self._gcs(text)
        if text.startswith("{") and (self.suffix == ".db" or unread.is_foundry_log(text)):
            has_actors = OUR_KEYS.search(text) or self.path.stem == "actors"
            raise (UnreadError if has_actors else UnrelatedError)(unread.FOUNDRY_WORLD)
        if self.suffix in GCS_SUFFIXES:
            return self._named_as_gcs(text)
        if self.suffix == ".json" or re.match(r'(?:\[\s*)?\{\s*"', text):
            return self._json(whole.lstrip("\ufeff"))
        return self._other_text(whole)

    def _named_as_gcs(self, text: str) -> Contents:
        if not text.startswith(("{", "[", "<")) and unread.GCA_LAYOUT_SCRIPT.search(text):
            raise UnreadError(unread.GCA_LAYOUT)
        # Looking for a key spares nearly every sheet a second parse.
        return self._json(text) if text[:1] == "{" and OUR_KEYS.search(text) else self._gcs(text)

    def _json(self, text: str) -> Contents:
        try:
            data = parse_json(text)
        except SizeUpError as error:
            ours = OUR_KEYS.search(text) or '"profile"' in text or "fvtt-Actor" in self.source
            raise (SizeUpError if ours else UnrelatedError)(str(error)) from None
        if exports.is_export(data):
            return self._export(data["creatures"])
        if at(data, "creatures") == []:
            raise UnrelatedError("Its list of creatures is empty. Add some, and export it again.")
        if actors := list(filter(foundry.is_actor, data if isinstance(data, list) else [data])):
            return self._inferred(
                [foundry.read_actor(actor, self.source, self.fallback_name) for actor in actors]
            )
        versioned = type(at(data, "version")) is int
        if self.suffix in GCS_SUFFIXES or (versioned and data.keys() & GCS_KEYS):
            return self._gcs(text)
        if at(data, "type") and (at(data, "system") or at(data, "data")):
            raise UnrelatedError(
                "It looks like a Foundry export, but not of an actor of the GURPS Game Aid. "
                'Right-click such an actor, and choose "Export Data".'
            )
        raise UnrelatedError(
            "It is JSON, but not a GCS sheet, a Foundry actor or a list of creatures that "
            "SizeUp wrote. Export one of those, or enter the creatures in a list."
        )

    def _export(self, records: list[object]) -> Contents:
        check_count(len(records))
        found = Contents(self.source)
        for number, record in enumerate(records, start=1):
            try:
                creature = exports.read_record(record, self.source, self.catalog)
                found.drafts.append(exports.draft_of(creature))
            except SizeUpError as error:
                name = text_at(record, "name")
                found.add_fault(f"Creature {number}{name and f', {quoted(name)}'}: {error}", name)
        return found

    def _other_text(self, text: str) -> Contents:
        from generator.readers.statblocks import read_statblocks

        if message := unread.BY_SUFFIX.get(self.suffix):
            raise UnreadError(message)
        if self.suffix in (".gca4", ".gca5"):
            raise SizeUpError("It does not start as a GCA file does. Save it again in GCA.")
        if self.suffix == ".xml":
            raise UnrelatedError(f"It is XML, but not from GCS or GCA. {USE}")
        if self.suffix not in (".md", ".markdown") and has_list_header(text):
            return _finished_list(read_delimited(text, self.source))
        reading = read_statblocks(text, self.source, self.fallback_name)
        if not reading.sheets:
            raise UnrelatedError(
                "No stat block or list was found in it. A stat block needs three of ST, DX, IQ "
                "and HT, or an SM with two other scores; "
                'a list needs a header with "name" and "sm".'
            )
        found = self._inferred(reading.sheets)
        found.remarks += reading.remarks
        for name, line in reading.unread:
            found.add_fault(
                f"Line {line}: {quoted(name)} looks like another creature, but has too few scores "
                "to be read. Give it its own ST, DX and HT, or enter it in a list.",
                name,
            )
        return found

    def _gcs(self, text: str) -> Contents:
        sheet = gcs.sheet_from_text(text, self.path.name, self.source)
        return Contents(self.source, [infer(sheet, self.catalog)])

    def _inferred(self, sheets: list[Sheet]) -> Contents:
        check_count(len(sheets))
        found = Contents(self.source)
        for sheet in sheets:
            try:
                found.drafts.append(infer(sheet, self.catalog))
            except SizeUpError as error:
                found.add_fault(f"{quoted(sheet.name)}: {error}", sheet.name)
        return found


def _finished_list(found: Contents) -> Contents:
    if not found.entries and not found.faults:
        raise SizeUpError("It lists no creatures. Add a row for each, with a name and an SM.")
    if len({entry.table for entry in found.entries}) > 1:
        found.entries = [one._replace(may_be_gear="sm" not in one.cells) for one in found.entries]
    return found
