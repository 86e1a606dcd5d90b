"""A YAML list: creatures as items, alone or under `creatures:`, or keyed by name."""

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing
from generator.readers.creatures.drafts import Contents
from generator.readers.files import yaml_tree
from generator.readers.files.yaml_tree import Node
from generator.readers.lists.headings import ESSENTIALS, EXTRAS, column_of, columns_in
from generator.readers.lists.vague_headings import clear_headings
from generator.readers.typed.values import fold, quoted, whole_number

HOUSE_RULES_AS_A_LIST = "It holds house rules, not creatures. Pass it with --house-rules."
VERSION = 1
_SHAPE = 'Write each creature as "- {name: Wolf, sm: 0}".'
_GROUPS = {"creatures", "monsters", "party", "foes"}


def read_yaml_list(text: str, source: str) -> Contents:
    found = Contents(source)
    unused: dict[str, None] = {}
    for document in yaml_tree.parse(text):
        for node in _creatures(document, unused):
            try:
                values = _values(node, unused, found.remarks)
            except SizeUpError as error:
                found.add_fault(str(error), _name_of(node))
            else:
                found.add_entry(f"Line {node.line}", values)
    if unused:
        found.remarks.append(f"Did not use {listing(map(quoted, list(unused)[:20]))}.")
    return found


def _creatures(document: Node, unused: dict[str, None]) -> list[Node]:
    if document.fields is None:
        return [document] if document.items is None else document.items
    fields = {fold(key): value for key, value in document.fields.items()}
    settings = {key for key, node in fields.items() if not _is_creature(node)}
    if "sm_in_melee" in fields or settings & {"base", "rows"}:
        raise SizeUpError(HOUSE_RULES_AS_A_LIST)
    version = fields.get("version")
    if version and not _has_sm(version) and whole_number(version.text or "") != VERSION:
        raise SizeUpError(
            f"Line {version.line}: This release reads version {VERSION} of the list format. "
            "Correct the version, or upgrade SizeUp."
        )
    groups = {
        key: node
        for key, node in fields.items()
        if node.items or (key in _GROUPS and not _has_sm(node))
    }
    if groups and "sm" not in fields:
        unused.update(dict.fromkeys(key for key in fields if key not in (*groups, "version")))
        return [one for group in groups.values() for one in group.items or _by_name(group)]
    return [document] if "name" in fields and not _has_sm(fields["name"]) else _by_name(document)


def _name_of(node: Node) -> str:
    for key, value in (node.fields or {}).items():
        if "name" in columns_in([key]):
            return value.text or ""
    return node.text or ""


def _has_sm(node: Node) -> bool:
    return any(fold(key) == "sm" for key in node.fields or {})


def _is_creature(node: Node) -> bool:
    """Whether a key such as "base" is the name of a creature, to judge by its value."""
    return bool(columns_in(list(node.fields or {}))) or whole_number(node.text or "") is not None


def _by_name(node: Node) -> list[Node]:
    return [
        Node(value.line, fields={"name": Node(value.line, name), **(value.fields or {"sm": value})})
        for name, value in (node.fields or {}).items()
        if fold(name) != "version" or _has_sm(value)
    ]


def _values(node: Node, unused: dict[str, None], remarks: list[str]) -> dict[str, str]:
    if node.fields is None:
        raise SizeUpError(f"Line {node.line}: This is not a creature. {_SHAPE}")
    values: dict[str, str] = {}
    known = []
    fields = dict(node.fields)
    if "scores" in fields and fields["scores"].fields:  # As the JSON has them.
        fields |= fields.pop("scores").fields or {}
    headings = clear_headings(list(fields), [[value.text or "" for value in fields.values()]])
    for heading, (key, value) in zip(headings, fields.items(), strict=True):
        if column := column_of(heading):
            known.append((column, key, value))
        elif value.text == "" and (whole_number(key) is not None or fold(key) == "winged"):
            raise SizeUpError(
                f'Line {value.line}: A comma split a value. Put quotes around it: "C,1".'
            )
        elif key not in unused and (hint := did_you_mean(key, ESSENTIALS, cutoff=0.75, most=1)):
            raise SizeUpError(f"Line {value.line}: {quoted(key)} is an unknown key.{hint}")
        else:
            unused[key] = None
    ranks: dict[str, int] = {}
    for (name, rank), key, value in sorted(known, key=lambda found: found[0]):
        parts = value.items if name in ("reach", "ranged") and value.items else [value]
        several = any(part.text is None for part in parts)
        if ranks.setdefault(name, rank) != rank or (name in EXTRAS and (several or name in values)):
            unused[key] = None
        elif name in values:
            raise SizeUpError(f"Line {value.line}: {quoted(key)} is given twice. Keep one.")
        elif several:
            raise SizeUpError(
                f"Line {value.line}: The {name} must be one value. Put quotes around it."
            )
        else:
            values[name] = ",".join(part.text or "" for part in parts)
            if name in ("name", "file") and value.comment:
                remarks.append(yaml_tree.comment_remark(value, name))
    return values
