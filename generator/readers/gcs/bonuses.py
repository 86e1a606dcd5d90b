"""What a trait or an item adds to SM and to attributes, by GCS's own rules."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.readers.gcs.document import Record, Row, modifiers_in_force


class Bonus(NamedTuple):
    owner: Record
    """The row's own record, or one of its modifiers."""
    attribute: str
    amount: float


def attribute_bonuses(row: Row) -> Iterator[Bonus]:
    item = row.record
    owners = [] if item.is_container and not row.is_gear else [item]
    for owner in owners + modifiers_in_force(item):
        for feature in owner.records("features"):
            if feature.text("type") == "attribute_bonus" and _counts(feature, item):
                level = _level(row, owner) if feature.flag("per_level") else 1
                attribute = feature.text("attribute").lower()
                yield Bonus(owner, attribute, feature.number("amount") * level)


def _counts(feature: Record, item: Record) -> bool:
    """A limited bonus to ST is for lifting or striking alone."""
    is_limited = feature.optional_text("limitation") not in ("", "none")
    if is_limited and feature.text("attribute").lower() == "st":
        return False
    return item.flag("switched_on") or not feature.flag("switchable")


def _level(row: Row, owner: Record) -> float:
    if owner is row.record or row.is_gear or owner.flag("use_level_from_trait"):
        return row.level
    return max(own, 1) if (own := owner.number("levels")) > 0 else 0
