"""A file's table of hit locations: one of our plans if it has the same rows, else a custom body."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.errors import SizeUpError
from generator.notation import slug
from generator.readers.creatures.exports import MOST_LOCATIONS
from generator.readers.creatures.sheets import BodyTable, TableRow
from generator.readers.inference.trait_rules import trait_rules
from generator.readers.typed.values import fold, plan_key, plan_keys, quoted, read_name, words
from generator.rules.bodies import Location, Plan, Zone, with_floor

_VITALS = "vitals"


class _Row(NamedTuple):
    location: Location
    identifier: str
    stem: str
    """Its name with no side, number or plural: "leg" for "Left Leg" and "Legs 3-4"."""


def plan_of_table(table: BodyTable, plans: Mapping[str, Plan], notes: list[str]) -> Plan:
    if len(table.rows) > MOST_LOCATIONS:
        raise SizeUpError(
            f"Its body table has {len(table.rows)} locations. Give it 1 to {MOST_LOCATIONS}."
        )
    rows = _rows(table)
    namesake = plan_keys(plans).get(plan_key(table.name))
    if stock := _stock_plan(table, rows, plans, namesake):
        return stock
    locations = with_floor(_merged(rows))
    name = slug(table.name or "body")
    title = f", {quoted(table.name)}" if table.name else ""
    notes.append(f"Body type: its own table of locations{title}.")
    if any(row.parts for row in table.rows):
        notes.append("The parts of a sub-table have rows of their own, with no random roll.")
    if namesake and namesake.drop:
        notes.append(f"Height: it stands {namesake.drop} SM lower, like any {namesake.name}.")
    has_legs = any(location.zone == "legs" for location in locations)
    return Plan(
        f"custom-{name}" if name in plans or not table.name else name,
        namesake.drop if namesake else 0,
        locations,
        namesake.figure if namesake and has_legs == namesake.has_legs else "",
        dice=table.dice,
        custom=True,
    )


def _rows(table: BodyTable) -> list[_Row]:
    """The table's rows, and after them each part of a sub-table that has no row yet."""
    rows = [_row(row, "body") for row in table.rows]
    taken = {(row.stem, row.location.penalty) for row in rows}
    for whole, row in zip(table.rows, list(rows), strict=True):
        for part in _parts(whole, row.location.zone):
            if (key := (part.stem, part.location.penalty)) not in taken:
                taken.add(key)
                rows.append(part)
    return rows[:MOST_LOCATIONS]


def _parts(whole: TableRow, zone: Zone) -> Iterator[_Row]:
    for part in whole.parts:
        row = _row(part._replace(rolls=()), zone)
        yield row
        yield from _parts(part, row.location.zone)


def _row(row: TableRow, usual: Zone) -> _Row:
    title = read_name(row.name.rstrip("* ")) or "Unnamed"
    if abs(row.penalty) > MOST_LOCATIONS:
        raise SizeUpError(f"{quoted(title)} has an impossible penalty. Correct it in the file.")
    identifier = fold(row.identifier)
    zones = (
        zone
        for word in (*words(identifier), *words(title))
        for zone, known in trait_rules().zones.items()
        if known.fullmatch(word)
    )
    name = "-".join(title.lower().split())
    return _Row(
        Location(name, next(zones, usual), row.penalty, row.rolls), identifier, _stem(title)
    )


def _stem(name: str) -> str:
    stem = "".join(w for w in words(name) if w not in ("left", "right") and not w.isdigit())
    return stem if stem == _VITALS else stem.removesuffix("s")


def _stock_plan(
    table: BodyTable, rows: list[_Row], plans: Mapping[str, Plan], namesake: Plan | None
) -> Plan | None:
    """A table's name proves nothing: an edited one keeps the name of the one it came from."""
    ordered = sorted(plans.values(), key=lambda plan: plan is not namesake)
    candidates = [plan for plan in ordered if plan.dice == table.dice]
    for plan in candidates:
        if _rows_left_over(rows, plan) == []:
            return plan
    if any(row.identifier for row in rows):
        return None
    # Foundry's and GCA's tables, which have no ids, may keep rows of another stock table.
    known = [location for plan in candidates for location in plan.locations]
    for plan in candidates:
        left = _rows_left_over(rows, plan, any_penalty=plan is namesake and bool(plan.disputed))
        if left is not None and all(_is_stray(row, plan, known) for row in left):
            return plan
    return None


def _is_stray(row: _Row, plan: Plan, known: list[Location]) -> bool:
    """A row that adds nothing: another stock table's, or a second name for one of this plan's."""
    rolls = set(row.location.rolls)
    return any(
        _is_named(row, ours) and row.location.penalty == ours.penalty and rolls <= set(ours.rolls)
        for ours in (known if rolls else plan.locations)
    )


def _rows_left_over(
    rows: list[_Row], plan: Plan, *, any_penalty: bool = False
) -> list[_Row] | None:
    """The rows that are not this plan's, or None if some location or roll of it is missing."""
    used, found, rolled = set(), set(), set()
    for row in rows:
        for ours in plan.locations:
            rolls = set(row.location.rolls) & set(ours.rolls)
            if (
                (any_penalty or row.location.penalty == ours.penalty)
                and (rolls or not ours.rolls)
                and _is_named(row, ours)
            ):
                used.add(row)
                found.add(ours)
                rolled |= rolls
    if found != set(plan.locations) or rolled != set(plan.dice.totals):
        return None
    return [row for row in rows if row not in used]


def _is_named(row: _Row, ours: Location) -> bool:
    name, others = ours.name.replace("-", ""), trait_rules().locations
    return any(
        name.endswith(stem) or stem.endswith(name) or name in others.get(stem, ())
        for stem in (row.stem, row.identifier)
        if stem
    )


def _merged(rows: list[_Row]) -> tuple[Location, ...]:
    """Locations in the file's order. Left and right become one where they are alike."""
    merged: dict[tuple[str, int], Location] = {}
    for location, identifier, stem in rows:
        alike = {row.location.penalty for row in rows if row.stem == stem} == {location.penalty}
        name = stem if stem == identifier and stem and alike else location.name
        earlier = merged.get((name, location.penalty))
        rolls = tuple(dict.fromkeys((*(earlier.rolls if earlier else ()), *location.rolls)))
        merged[name, location.penalty] = location._replace(name=name, rolls=rolls)
    return tuple(merged.values())
