"""The records of data/contests.yml, with the figures of the core filled in."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from generator.errors import SizeUpError, did_you_mean
from generator.rules import grapples
from generator.rules.contests import book
from generator.rules.contests.damage import collision
from generator.views.data_files import data_file
from generator.views.words.figures import with_figures

Record = dict[str, Any]
ANSWER_PARTS = ("why_not", "lead", "chance", "result", "note")
PRINTED = ("lead", "text", "contest", "you", "foe", "size", "then", "more", "ours", "one_source")
_KEYS = (
    *PRINTED,
    *("page", "title", "all_pages", "example", "fight", "verbs", "search_title", "search_words"),
    *("drawn", "finder", "marks", "findings"),
)
_SMALL, _LARGER = (most for most, _ in book.PARTS_OF_A_DIE)
_BLANKS = {
    **vars(book),
    **{f"share_{move}": helpers + 1 for move, helpers in book.MOST_HELPERS.items()},
    "in_a_pin": grapples.HOLD_IN_A_PIN - grapples.HOLD_WITH_TWO_HANDS,
    "small_part": Fraction(_SMALL, book.HP_YARDS_PER_DIE),
    "small_dice": collision(_SMALL, 1),
    "larger_part": Fraction(_LARGER, book.HP_YARDS_PER_DIE),
    "larger_dice": collision(_LARGER, 1),
    "part_dice": collision(_LARGER + 1, 1),
    "weakest": 1 - book.KNOCKBACK_ST,
    "tiring": book.ENCUMBRANCE[-1],
}


def _check_keys(name: str, keys: Iterable[str], known: Sequence[str]) -> None:
    for key in keys:
        if key not in known:
            raise SizeUpError(
                f'contests.yml: "{name}" has an unknown key, "{key}".{did_you_mean(key, known)}'
            )


def _completed(name: str, record: Record) -> Record:
    _check_keys(name, record, _KEYS)
    filled = {key: with_figures(record[key], **_BLANKS) for key in PRINTED if key in record}
    return {"title": record["lead"], "all_pages": record["page"], **record, **filled}


@cache
def records() -> dict[str, Record]:
    """By name. Each is given the `topic` that it stands under, and its `slug` in an address."""
    return {
        name: _completed(name, record) | {"topic": topic, "slug": name.replace("_", "-")}
        for topic, named in data_file("contests.yml").items()
        for name, record in named.items()
    }


def rule(name: str) -> Record:
    if name not in records():
        raise SizeUpError(f'contests.yml: The move "{name}" has no record. Add one.')
    return records()[name]


@cache
def findings() -> dict[str, dict[str, str]]:
    """Each finding's sentences, by the part of the answer that they go in."""
    found: dict[str, dict[str, str]] = {}
    for record in records().values():
        for name, sentences in record.get("findings", {}).items():
            _check_keys(name, sentences, ANSWER_PARTS)
            if name in found:
                raise SizeUpError(f'contests.yml: The finding "{name}" is given twice. Rename one.')
            found[name] = sentences
    return found
