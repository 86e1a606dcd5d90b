"""YAML, users' and ours, as a tree of text with line numbers.

Values stay text, so a creature named "No" is not false and an SM of 010 is not eight.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from generator.errors import SizeUpError
from generator.readers.files.text import DEEPEST_NESTING, TOO_DEEP
from generator.readers.typed.values import quoted

FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MOST_VALUES = 500_000
_FENCE = re.compile(r"^```\w*[ \t\r]*$", re.MULTILINE)
_ODD_INDENT = re.compile(r"^[ \t\u00a0]+", re.MULTILINE)
_TIGHT_COMMENT = re.compile(r" (#(?:[^\s#]| \d).*)")


class Node(NamedTuple):
    line: int
    text: str | None = None
    items: "list[Node] | None" = None
    fields: "dict[str, Node] | None" = None
    size: int = 1
    """How many values it holds once its aliases are expanded."""
    depth: int = 0
    comment: str = ""
    """A comment after it that may have been meant as part of it, as in `Guard #2`."""


class _InvalidError(SizeUpError):
    def __init__(self, line: int, problem: str | None) -> None:
        super().__init__(
            f"Line {line}: This is not valid YAML ({problem}). "
            "Check the indentation, and put quotes around text that holds punctuation."
        )
        self.line = line


def parse(text: str) -> list[Node]:
    """The documents of a YAML file."""
    text = re.sub("(?<=[-:,])\u00a0", " ", _FENCE.sub("", text))
    tab = re.search(r"^ *\t[ \t]*[^#\s]", text, re.MULTILINE)
    if not (tab and re.search(r"(?m)^ +[^#\s]", text)):
        return _documents(_ODD_INDENT.sub(lambda match: " " * len(match[0].expandtabs(4)), text))
    try:
        return _documents(text)  # A tab is in order inside a block of text, or of braces.
    except _InvalidError as error:
        lines = text.splitlines()
        if error.line > len(lines) or "\t" not in lines[error.line - 1]:
            raise
        raise SizeUpError(
            f"Line {error.line}: It is indented with a tab, and others with spaces. Use spaces."
        ) from None


def comment_remark(node: Node, what: str) -> str:
    return (
        f"Line {node.line}: {quoted(node.comment)} is a comment in YAML, so the {what} is "
        f"{quoted(node.text or '')}. Put quotes around the {what} to keep it."
    )


def _documents(text: str) -> list[Node]:
    try:
        return _Builder(text).documents()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):  # The parser has a limit of its own.
            raise SizeUpError(TOO_DEEP) from None
        mark = error.problem_mark or error.context_mark
        raise _InvalidError(mark.line + 1 if mark else 1, error.problem) from None
    except (yaml.YAMLError, UnicodeError):
        raise SizeUpError("It holds characters that YAML does not allow. Remove them.") from None


class _Builder:
    def __init__(self, text: str) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, FAST_LOADER)
        self.lines = text.splitlines() if "#" in text else []
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def documents(self) -> list[Node]:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        return [node for start in starts if (node := self.node(start, 1)).text != ""]

    def node(self, event: yaml.NodeEvent, level: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise SizeUpError(f"Line {line}: The alias has no anchor before it. Quote it.")
            node = self.anchors[event.anchor]._replace(line=line)
            self.count(node.size, level + node.depth - 1)
            return node
        if isinstance(event, yaml.ScalarEvent):
            self.count(1, 0)
            node = Node(line, text=event.value, comment=self.comment(event))
        else:
            self.count(1, level)
            node = self.collection(event, line, level)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def comment(self, event: yaml.ScalarEvent) -> str:
        end = event.end_mark
        if event.style or not end or end.line >= len(self.lines):
            return ""
        match = _TIGHT_COMMENT.match(self.lines[end.line], end.column)
        return match[1] if match else ""

    def collection(self, event: yaml.NodeEvent, line: int, level: int) -> Node:
        children = []
        while isinstance(child := next(self.events), yaml.NodeEvent):
            children.append(self.node(child, level + 1))
        size = 1 + sum(child.size for child in children)
        depth = 1 + max((child.depth for child in children), default=0)
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(line, items=children, size=size, depth=depth)
        return Node(line, fields=_fields(children), size=size, depth=depth)

    def count(self, values: int, depth: int) -> None:
        self.values += values
        if depth > DEEPEST_NESTING:
            raise SizeUpError(TOO_DEEP)
        if self.values > MOST_VALUES:
            raise SizeUpError(
                f"It holds more than {MOST_VALUES:,} values once its aliases are expanded. "
                "Use fewer aliases, or split it."
            )


def _fields(children: list[Node]) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key.text is None:
            raise SizeUpError(
                f"Line {key.line}: A key must be plain text. "
                "Put quotes around text that starts with a bracket or a brace."
            )
        if key.text == "<<":
            for source in value.items or [value]:
                merged = (source.fields or {}) | merged
        elif key.text in own:
            raise SizeUpError(f"Line {key.line}: {quoted(key.text)} is given twice. Keep one.")
        else:
            own[key.text] = value if value.line == key.line else value._replace(line=key.line)
    return merged | own
