"""The shapes in data/silhouettes.yml, which explains their notation."""

from functools import cache
from typing import Any

from generator.views.data_files import data_file

Shape = dict[str, Any]
PARTS = ("wing", "tail", "legs", "neck", "body", "head", "arms")
"""In the order of painting."""
_NOT_INHERITED = ("words", "flying", "nape")


@cache
def shapes() -> dict[str, Any]:
    """The file as Python and the scripts use it, with every `like` filled in."""
    art = data_file("silhouettes.yml")
    figures: dict[str, Shape] = {}
    for name, record in art["figures"].items():
        figures[name] = _figure(name, record, figures[record["like"]] if "like" in record else {})
    return {**art, "figures": figures}


def _figure(name: str, record: Shape, like: Shape) -> Shape:
    parts = dict(like.get("parts", {}))
    for part in record.keys() & PARTS:
        strokes = " ".join(record[part].split()).replace(" | ", "|")
        parts[part] = f"{parts[part]}|{strokes[2:]}" if strokes.startswith("+ ") else strokes
    return {
        "suits": name,
        **{key: value for key, value in like.items() if key not in _NOT_INHERITED},
        **{key: value for key, value in record.items() if key not in (*PARTS, "like")},
        "parts": {part: parts[part] for part in PARTS if parts.get(part)},
    }
