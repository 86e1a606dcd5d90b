"""One GCS file of any version, with the differences between versions taken out."""

import math
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from generator.errors import SizeUpError
from generator.readers.files.json_tree import at, objects_at, parse_json
from generator.readers.typed.values import clean, quoted

VERSIONS = range(1, 6)
RESAVE = "Open it in GCS and save it again."
USE = "Use a character sheet (.gcs), a template (.gct) or a body (.body, .ghl)."
DECIMAL = re.compile(r" *[-+]?[0-9]+(\.[0-9]*)? *")
LARGEST_NUMBER = 10**9
LONGEST_TEXT = 400
"""Text is cut here, since a container's name is read again for every row beneath it."""


class Record(NamedTuple):
    """A JSON object. GCS leaves out what is zero or empty; a value of the wrong type is a fault."""

    data: dict[str, Any]

    def _get(self, keys: tuple[str, ...], kind: type, what: str) -> Any:
        for key in keys:
            if (value := self.data.get(key)) is not None:
                if not isinstance(value, kind):
                    raise self._damaged(key, what)
                return value
        return kind()

    def _damaged(self, key: str, what: str) -> SizeUpError:
        owner = self.data.get("name") or self.data.get("table_name")
        place = f" of {quoted(owner)}" if isinstance(owner, str) else ""
        return SizeUpError(f'"{key}"{place} should be {what}. {RESAVE}')

    def text(self, *keys: str) -> str:
        key = next((key for key in keys if self.data.get(key) not in (None, "")), keys[0])
        if type(value := self.data.get(key)) in (int, float):
            return str(value)
        return clean(self._get((key,), str, "text")[:LONGEST_TEXT])

    def flag(self, key: str) -> bool:
        return bool(self._get((key,), bool, "true or false"))

    def number(self, key: str) -> float:
        value = self.data.get(key)
        if value is None:
            return 0
        if isinstance(value, str) and DECIMAL.fullmatch(value):  # Older files quote some.
            value = float(value)
        if type(value) not in (int, float) or not abs(value) < LARGEST_NUMBER:
            raise self._damaged(key, "a number")
        return float(value)

    def whole(self, key: str) -> int:
        if (value := self.number(key)) != math.trunc(value):
            raise self._damaged(key, "a whole number")
        return int(value)

    def record(self, *keys: str) -> "Record":
        return Record(self._get(keys, dict, "an object"))

    def records(self, *keys: str) -> list["Record"]:
        rows = self._get(keys, list, "a list")
        if not all(isinstance(row, dict) for row in rows):
            raise self._damaged(keys[0], "a list of objects")
        return [Record(row) for row in rows]

    def optional_text(self, *path: str) -> str:
        """Text that a creature can do without, so a value of the wrong type is no fault."""
        value = at(self.data, *path)
        return clean(str(value)[:LONGEST_TEXT]) if type(value) in (str, int, float) else ""

    def optional_records(self, key: str) -> list["Record"]:
        return [Record(row) for row in objects_at(self.data, key)]

    @property
    def notes(self) -> str:
        return self.optional_text("local_notes") or self.optional_text("notes")

    @property
    def name(self) -> str:
        return self.text("name", "description")

    @property
    def is_container(self) -> bool:
        if kind := self.text("type"):
            return kind.endswith("_container")
        return "children" in self.data or self.text("id")[:1] in ("T", "M", "E", "F")


class Row(NamedTuple):
    """A trait, skill, spell or item that is in force, with the containers above it."""

    record: Record
    parents: tuple[Record, ...]
    is_gear: bool = False
    is_spell: bool = False

    @property
    def level(self) -> float:
        if at(self.record.data, "calc", "current_level") is not None:
            return self.record.record("calc").number("current_level")
        return self.record.number("level" if self.is_gear else "levels")


class Document(NamedTuple):
    kind: Literal["sheet", "template", "body"]
    name: str
    profile: Record
    table: Record | None
    traits: list[Row]
    others: list[Row]


def parse(text: str) -> Record:
    text = text.lstrip()
    if text.startswith("<"):
        from generator.readers.gcs.legacy_xml import from_xml

        return Record(from_xml(text))
    return _checked(parse_json(text, RESAVE))


def _checked(data: object) -> Record:
    """Parsed JSON, if it is a GCS file of a version that we read."""
    if not isinstance(data, dict) or "version" not in data:
        raise SizeUpError(f"It is not a GCS file: it has no version. {USE}")
    root = Record(data)
    if (version := root.whole("version")) not in VERSIONS:
        raise SizeUpError(
            f"It is GCS file version {version}, and this release reads {VERSIONS[0]} to "
            f"{VERSIONS[-1]}. Upgrade SizeUp, or enter the creature in a list."
        )
    return root


def open_document(root: Record, suffix: str) -> Document:
    if "rows" in root.data:
        raise SizeUpError(f"It is a GCS library list (equipment, traits or the like). {USE}")
    profile, settings = root.record("profile"), root.record("settings")
    tables = (
        root,
        settings.record("body_type", "hit_locations"),
        root.record("body_type", "hit_locations"),
    )
    table = next((table for table in tables if "locations" in table.data), None)
    has_rows = root.data.keys() & {"traits", "advantages", "skills", "spells", "equipment"}
    if "profile" in root.data or root.text("type") == "character":
        kind: Literal["sheet", "template", "body"] = "sheet"
    elif table and not has_rows and suffix != ".gct":
        kind = "body"
    elif has_rows or (suffix == ".gct" and "id" in root.data):
        kind = "template"
    else:
        raise SizeUpError(f"It holds no profile, traits or body table. {USE}")
    others = [
        *_in_force(root.records("skills")),
        *(row._replace(is_spell=True) for row in _in_force(root.records("spells"))),
        *_in_force(root.records("equipment"), gear=True),
    ]
    name = table.name if table and kind == "body" else profile.text("name")
    traits = list(_in_force(root.records("traits", "advantages")))
    return Document(kind, name, profile, table, traits, others)


def _in_force(
    records: list[Record], parents: tuple[Record, ...] = (), *, gear: bool = False
) -> Iterator[Row]:
    for record in records:
        if record.flag("disabled") or (gear and not _is_carried(record)):
            continue
        yield Row(record, parents, gear)
        yield from _in_force(record.records("children"), (*parents, record), gear=gear)


def _is_carried(item: Record) -> bool:
    # Before version 5, a container had no quantity of its own.
    uncounted = "quantity" not in item.data and item.text("type").endswith("_container")
    return item.flag("equipped") and (uncounted or item.number("quantity") > 0)


def modifiers_in_force(record: Record) -> list[Record]:
    return [row.record for row in _in_force(record.records("modifiers"))]
