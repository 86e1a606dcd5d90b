"""Our own data files, read strictly. Every fault names its file and line.

    for item in read_file(DATA / "postures.yml").items():
        record = item.record("name", "attack", "note")
        Posture(record["name"].text(), record["attack"].number(MODIFIERS), record.text("note"))

A key is required where it is subscripted, and optional where it is read with a default.
"""

import re
from collections.abc import Callable, Collection, Container, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing
from generator.readers.files import yaml_tree
from generator.readers.files.text import read_bytes
from generator.readers.files.yaml_tree import Node
from generator.readers.typed.values import quoted, read_number

_PLAIN_NUMBER = re.compile(r"[-+]?[0-9]{1,6}")
Value = TypeVar("Value")
Default = TypeVar("Default")
Word = TypeVar("Word", bound=str)


class Field(NamedTuple):
    """A value that knows where it was written."""

    path: Path
    key: str
    node: Node

    def fault(self, message: str) -> SizeUpError:
        return SizeUpError(f"{self.path}: Line {self.node.line}: {message}")

    def as_key(self) -> "Field":
        """The key of an entry, to be read as a value."""
        return Field(self.path, "The key", Node(self.node.line, self.key))

    def text(self) -> str:
        if self.node.text is None:
            raise self.fault(f"{self.key} takes one value. Put quotes around text with brackets.")
        if not self.node.text:
            raise self.fault(f"{self.key} is empty. Give it a value.")
        return self.node.text

    def number(self, allowed: range) -> int:
        text = self.text()
        # Every command reads a thousand of these as it starts, so plain ones go the short way.
        if _PLAIN_NUMBER.fullmatch(text) and int(text) in allowed:
            return int(text)
        try:
            return read_number(text, self.key, allowed)
        except SizeUpError as error:
            raise self.fault(str(error)) from None

    def one_of(self, known: Collection[Word], what: str) -> Word:
        """One of a set of words, or the name of another record."""
        written = self.text()
        for word in known:
            if word == written:
                return word
        raise self.fault(_unknown(written, known, what))

    def untaken(self, taken: Container[str], key: Callable[[str], str] = str) -> str:
        """A name that no earlier record has."""
        if key(name := self.text()) in taken:
            raise self.fault(f"{quoted(name)} is given twice. Keep one, or rename it.")
        return name

    def items(self) -> list["Field"]:
        if self.node.items is None:
            raise self.fault(f"{self.key} takes a list, such as [a, b].")
        return [Field(self.path, self.key, node) for node in self.node.items]

    def row(self, *columns: str) -> list["Field"]:
        """A list with one item for each column."""
        if self.node.items is None or len(self.node.items) != len(columns):
            raise self.fault(f"Expected [{', '.join(columns)}].")
        pairs = zip(columns, self.node.items, strict=True)
        return [Field(self.path, column, node) for column, node in pairs]

    def entries(self) -> dict[str, "Field"]:
        """A mapping whose keys are data too."""
        if self.node.fields is None:
            raise self.fault('Expected "key: value" pairs here.')
        return {key: Field(self.path, key, node) for key, node in self.node.fields.items()}

    def record(self, *keys: str) -> "Record":
        """A mapping with no keys but these."""
        fields = self.entries()
        for key, field in fields.items():
            if key not in keys:
                raise field.fault(_unknown(key, keys, "key"))
        return Record(self, fields)


class Record:
    def __init__(self, whole: Field, fields: dict[str, Field]) -> None:
        self.fault = whole.fault
        self.fields = fields

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def __getitem__(self, key: str) -> Field:
        if key not in self.fields:
            raise self.fault(f'This record has no "{key}". Add it.')
        return self.fields[key]

    def get(self, key: str, read: Callable[[Field], Value], default: Default) -> Value | Default:
        return read(self[key]) if key in self else default

    def text(self, key: str) -> str:
        return self.get(key, Field.text, "")

    def number(self, key: str, allowed: range) -> int | None:
        return self[key].number(allowed) if key in self else None

    def one_of(
        self, key: str, known: Collection[Word], what: str, default: Default
    ) -> Word | Default:
        return self[key].one_of(known, what) if key in self else default

    def says_yes(self, key: str) -> bool:
        return self.one_of(key, ("yes", "no"), "answer", "no") == "yes"

    def names(self, taken: set[str], key: Callable[[str], str] = str) -> list[str]:
        """Its name and then its aliases, which are added to those `taken` by earlier records."""
        names = []
        for name in (self["name"], *self.items("aliases")):
            names.append(name.untaken(taken, key))
            taken.add(key(names[-1]))
        return names

    def items(self, key: str) -> list[Field]:
        return self[key].items() if key in self else []

    def refuse(self, keys: Iterable[str], because_of: str) -> None:
        """Keys that another key would override are faults, not ignored."""
        for key in keys:
            if key in self:
                raise self[key].fault(f'"{key}" does not go with "{because_of}". Remove one.')


def read_file(path: Path) -> Field:
    try:
        documents = yaml_tree.parse(read_bytes(path).decode("utf-8-sig", "replace"))
    except SizeUpError as error:
        raise SizeUpError(f"{path}: {error}") from None
    if len(documents) != 1:
        raise SizeUpError(f"{path}: It holds {len(documents)} YAML documents. Give it one.")
    return Field(path, "The file", documents[0])


def _unknown(written: str, known: Collection[str], what: str) -> str:
    hint = did_you_mean(written, known, most=1)
    choices = f" Use {listing(known, 'or')}." if known else ""
    return f"{quoted(written)} is an unknown {what}.{hint}{choices}"
