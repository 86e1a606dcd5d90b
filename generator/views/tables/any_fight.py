"""The small tables of a page that has to run any fight by itself."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from generator.notation import capital, label, length, listing, roll_ranges, signed
from generator.rules.bodies import HUMANOID
from generator.rules.catalog import Catalog
from generator.rules.effects import EXTRA_REACH
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import feet
from generator.views.blocks import Cell, Group, Points, Prose, Row, Table, cells, table, text_cell
from generator.views.tables import grappling, position, reference
from generator.views.tables.hits import rolls_cell

SMS = range(-7, 7)
_SIDES = ("Attacker’s head is higher", "Attacker’s head is lower")
_USUAL_BEAST = "quadruped"
_BEASTS = ("rat", "house-cat", "giant-rat", "boar", "wolf", "horse", "elephant", "dragon")


def between_equals(rules: RuleSet) -> tuple[Table, ...]:
    """The rows in feet for two fighters of one height, where the gauge is SM."""
    if rules.gauge == "feet":
        return ()
    return reference.gap_sides(replace(rules, gauge="feet", bands=rules.bands_between_equals))


def gap_rows(rules: RuleSet) -> Group:
    """Every row that the steps for levels may ask for, each table with its own caption."""
    in_feet = [
        side._replace(caption=f"Same standing height: the {who} fighter attacks")
        for side, who in zip(between_equals(rules), ("higher", "lower"), strict=False)
    ]
    by_head = [
        side._replace(caption=caption)
        for side, caption in zip(reference.gap_sides(rules), _SIDES, strict=True)
    ]
    return Group("beside", (*by_head, *in_feet))


def both_ways(taller: Table, shorter: Table) -> Table:
    pairs = zip(taller.rows, shorter.rows, strict=True)
    rows = tuple(Row((*left.cells, *right.cells[1:])) for left, right in pairs)
    return Table("", (*taller.head, *shorter.head[1:]), rows, taller.kind)


def sizes(catalog: Catalog) -> Table:
    """Each beast is listed by its standing height, with its true SM in brackets."""
    beasts = [catalog.bestiary[slug].fighter for slug in _BEASTS if slug in catalog.bestiary]

    def row(sm: int) -> tuple[str | Cell, ...]:
        upright = [catalog.humanoids[sm].name] if sm in catalog.humanoids else []
        low = [f"{one.name} ({signed(one.sm)})" for one in beasts if one.height_sm == sm]
        who = capital(", ".join([*upright, *low[:1]]).lower())
        return signed(sm), length(feet(sm)), text_cell(who), reference.extra_reach(sm)

    beyond = listing(signed(yards) for sm, yards in EXTRA_REACH.items() if sm > SMS[-1])
    note = (
        f"Six SM up is about ten times as tall. Extra yards of reach, by true SM, go on {beyond}."
    )
    head = ("SM", "Height", text_cell("This tall (true SM)"), "Reach")
    return table("How tall it stands (B19, B402)", head, map(row, SMS), notes=[note])


def locations(catalog: Catalog) -> Table:
    held = {hit.location: hit.base for hit in grappling.between_equals(catalog)}
    rows = [
        Row(
            cells(
                "" if at else capital(zone),
                text_cell(label(one.name)),
                rolls_cell(one),
                signed(one.penalty),
                signed(held[one]) if one in held else "–",
            ),
            "" if at else "zone",
        )
        for zone, here in groupby(catalog.plans[HUMANOID].locations, key=lambda one: one.zone)
        for at, one in enumerate(here)
    ]
    head = cells("Zone", text_cell("Part"), Cell("3d6", "rolls"), "Strike", "Grapple")
    return Table("Where to aim (B552–553)", head, tuple(rows))


def postures(catalog: Catalog) -> Table:
    rows = [
        (capital(one.name), signed(one.attack), signed(one.defense), str(one.lower))
        for one in position.postures_with_figures(catalog)
    ]
    return table("From a posture (B551)", ("Posture", "To hit", "Defend", "SM lower*"), rows)


def levels(catalog: Catalog) -> Table:
    places: dict[Fraction, list[str]] = {}
    for level in catalog.levels:
        name = f"{level.name} (down)" if level.feet < 0 else level.name
        if level.is_estimate:
            name += "*"
        places.setdefault(abs(level.feet), []).append(name)
    for mount in map(catalog.example, position.USUAL_MOUNTS):
        places.setdefault(position.saddle_height(catalog, mount), []).append(f"{mount.name}*")
    rows = [
        (length(height), text_cell(capital(", ".join(names).lower())))
        for height, names in sorted(places.items())
    ]
    return table("Levels and mounts (B402–403)", (), rows)


def other_bodies(catalog: Catalog) -> Points:
    """The parts that a humanoid lacks, by zone, and those whose penalty is not a humanoid's."""
    human = {one.name: one.penalty for one in catalog.humanoid(0).plan.locations}
    zones: dict[str, dict[str, None]] = {}
    unlike: dict[str, list[str]] = {}
    for plan in catalog.plans.values():
        for one in () if plan.custom else plan.locations:
            name = "any leg" if one.name.endswith("leg") else label(one.name).lower()
            part = f"{name} {signed(one.penalty)}"
            if one.name not in human:
                zones.setdefault(one.zone, {})[part] = None
            elif one.penalty != human[one.name]:
                unlike.setdefault(part, []).append(plan.name)
    odd = "".join(f" {capital(part)} on {listing(plans)}." for part, plans in unlike.items())
    parts = "; ".join(f"{', '.join(names)} ({zone})" for zone, names in zones.items())
    rolled = sorted((one.rolls, one.name) for one in catalog.plans[_USUAL_BEAST].locations)
    rolls = ", ".join(f"{roll_ranges(on)} {label(name).lower()}" for on, name in rolled if on)
    return Points(
        (
            Prose(f"{capital(parts)}.{odd}", "Parts."),
            Prose(f"{rolls}.", f"{capital(_USUAL_BEAST)}, 3d6."),
        )
    )
