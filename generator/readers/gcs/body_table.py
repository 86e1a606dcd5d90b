"""A GCS hit-location table: one of our plans if it has the same rows, else a custom body."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator.errors import SizeUpError
from generator.notation import listing, signed, slug
from generator.readers.gcs.document import RESAVE, Record
from generator.readers.values import fold, plan_key, plan_keys, quoted, read_name, words
from generator.rules.bodies import Location, Plan, Zone, with_floor
from generator.rules.dice import THREE_D6, Dice

MOST_LOCATIONS = 100
_ZONE_WORDS: dict[Zone, str] = {
    "head": "head|skull|brain|face|eye|eyestalk|jaw|nose|ear|cheek|mouth|beak|snout|horn",
    "neck": "neck|throat",
    "legs": "leg|foot|feet|shin|knee|thigh|ankle|hoof|hooves|paw",
}
_POSITIONS = "left|right|fore|mid|middle|hind|front|rear|back|upper|lower"
_ZONES = {
    zone: re.compile(rf"(?:{_POSITIONS})*(?:{parts})s?\d*") for zone, parts in _ZONE_WORDS.items()
}
_DICE = re.compile(r"([1-9]?)d([1-9]\d?|100)?([-+]\d\d?)?")


class _Row(NamedTuple):
    location: Location
    identifier: str
    stem: str
    """Its name with no side, number or plural: "leg" for "Left Leg" and "Legs 3-4"."""


def read_table(table: Record, plans: Mapping[str, Plan], notes: list[str]) -> Plan:
    records = table.records("locations")
    if not 0 < len(records) <= MOST_LOCATIONS:
        raise SizeUpError(
            f"Its body table has {len(records)} locations. Give it 1 to {MOST_LOCATIONS} in GCS."
        )
    dice = _dice(table.text("roll"), notes)
    rows = _rows(records, dice)
    _note_sub_tables(records, notes)
    namesake = plan_keys(plans).get(plan_key(table.name))
    for plan in sorted(plans.values(), key=lambda plan: plan is not namesake):
        if dice == plan.dice and _is_stock(rows, plan):
            return plan
    locations = with_floor(_merged(rows))
    name = slug(table.name or "body")
    notes.append(f"Plan: its own table of locations, {quoted(table.name)}.")
    if namesake and namesake.drop:
        notes.append(f"Height: {namesake.drop} SM lower, as its table is a {namesake.name}'s.")
    has_legs = any(location.zone == "legs" for location in locations)
    return Plan(
        f"custom-{name}" if name in plans or not table.name else name,
        namesake.drop if namesake else 0,
        locations,
        namesake.figure if namesake and has_legs == namesake.has_legs else "",
        dice=dice,
        custom=True,
    )


def _dice(text: str, notes: list[str]) -> Dice:
    if match := _DICE.fullmatch(fold(text).replace(" ", "")):
        return Dice(int(match[1] or 1), int(match[2] or 6), int(match[3] or 0))
    if text:
        notes.append(f"Its table is rolled on {quoted(text)}, which we read as {THREE_D6}.")
    return THREE_D6


def _rows(records: list[Record], dice: Dice) -> list[_Row]:
    rows, used = [], 0
    for record in records:
        identifier = fold(record.text("id"))
        title = read_name(record.text("table_name", "choice_name", "id")) or "Unnamed"
        slots, penalty = record.whole("slots"), record.whole("hit_penalty")
        if slots < 0 or abs(penalty) > MOST_LOCATIONS:
            raise SizeUpError(f"{quoted(title)} has impossible slots or penalty. {RESAVE}")
        rolls = tuple(dice.totals[used : used + slots])
        used += slots
        stem = "".join(w for w in words(title) if w not in ("left", "right") and not w.isdigit())
        zone = _zone([*words(identifier), *words(title)])
        location = Location("-".join(title.lower().split()), zone, penalty, rolls)
        rows.append(
            _Row(location, identifier, stem.removesuffix("s") if stem != "vitals" else stem)
        )
    return rows


def _zone(names: list[str]) -> Zone:
    zones = (zone for name in names for zone, known in _ZONES.items() if known.fullmatch(name))
    return next(zones, "body")


def _is_stock(rows: list[_Row], plan: Plan) -> bool:
    """Names alone prove nothing: an edited table keeps the name of the one it came from."""

    def same(row: _Row, ours: Location) -> bool:
        name = ours.name.replace("-", "")
        named = row.stem == "extremity" or name.endswith(row.stem) or row.stem.endswith(name)
        return bool(row.stem) and named and row.location.penalty == ours.penalty

    pairs = [(row, ours) for row in rows for ours in plan.locations if same(row, ours)]
    shared = [(row, ours, set(row.location.rolls) & set(ours.rolls)) for row, ours in pairs]
    matched = [(row, ours) for row, ours, rolls in shared if rolls or not ours.rolls]
    return (
        {row for row, _ in matched} == set(rows)
        and {ours for _, ours in matched} == set(plan.locations)
        and {roll for _, _, rolls in shared for roll in rolls} == set(plan.dice.totals)
    )


def _merged(rows: list[_Row]) -> tuple[Location, ...]:
    """Locations in the file's order. Left and right become one where they are alike."""
    merged: dict[tuple[str, int], Location] = {}
    for location, identifier, stem in rows:
        alike = {row.location.penalty for row in rows if row.stem == stem} == {location.penalty}
        name = stem if stem == identifier and stem and alike else location.name
        earlier = merged.get((name, location.penalty))
        rolls = (*(earlier.rolls if earlier else ()), *location.rolls)
        merged[name, location.penalty] = location._replace(name=name, rolls=rolls)
    return tuple(merged.values())


def _note_sub_tables(records: list[Record], notes: list[str]) -> None:
    for record in records:
        parts = [
            f"{part.text('table_name', 'id')} {signed(part.whole('hit_penalty'))}"
            for part in record.record("sub_table").records("locations")[:MOST_LOCATIONS]
        ]
        if parts:
            parent = record.text("table_name", "id")
            notes.append(f"{parent} is one row here; the file divides it into {listing(parts)}.")
