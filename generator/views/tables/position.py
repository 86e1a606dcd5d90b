"""Levels, postures, mounts and odds, as tables."""

from fractions import Fraction

from generator.notation import MINUS, capital, length, listing, percent, signed
from generator.rules.blow import longer_reaches
from generator.rules.bodies import ZONES
from generator.rules.catalog import Catalog
from generator.rules.dice import success_chance
from generator.rules.fighters import Fighter
from generator.rules.odds import landing_chance
from generator.rules.position import TABLE_HEIGHT, extents, stance
from generator.rules.postures import Posture
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import feet
from generator.views.blocks import Cell, Group, Table, cells, table
from generator.views.pages.examples import HUMAN, Fight, Side
from generator.views.tables.hits import TARGET_DEFENDS, cells_at, height_cell
from generator.views.words.names import the

MOUNTS = ("wolf", "horse", "elephant", "dragon")
USUAL_MOUNTS = ("horse", "elephant")
_SAMPLED = ("face", "torso", "leg")
_SKILLS, _DEFENSES = range(6, 19), range(7, 15)


def between_humans(catalog: Catalog, rules: RuleSet) -> Group:
    """The rulebook's table of levels, worked out by our rules for two humans."""
    gaps = range(1, int(TABLE_HEIGHT) + 2)

    def row(higher: int) -> tuple[str | Cell, ...]:
        blow, gap = Fight(HUMAN, HUMAN, higher=higher).blow(catalog, rules), abs(higher)
        heights = (blow.zone_heights[zone] for zone in ZONES)
        return (
            f"over {gap - 1} ft" if gap == gaps[-1] else f"up to {gap} ft",
            *map(height_cell, heights),
            Cell(signed(blow.defense), "defense"),
        )

    head = cells("Gap", *map(capital, ZONES), TARGET_DEFENDS)
    sides = (
        table(f"The {who} human attacks (height alone)", head, (row(up * n) for n in gaps), "gaps")
        for who, up in (("higher", 1), ("lower", -1))
    )
    return Group("beside", tuple(sides))


def level_table(catalog: Catalog, rules: RuleSet) -> Table:
    rows = [
        cells(
            Cell(level.name, address=fight.address),
            MINUS + length(-level.feet) if level.feet < 0 else length(level.feet),
            *cells_at(catalog, fight.blow(catalog, rules), _SAMPLED),
        )
        for level in catalog.levels
        for fight in [Fight(HUMAN, HUMAN, higher=float(level.feet))]
    ]
    head = cells("From", "Height", *map(capital, _SAMPLED), TARGET_DEFENDS)
    note = "The heights are from B402–403, in whole feet."
    if ours := estimated_levels(catalog):
        note += f" Ours: {ours}."
    return table("A human there attacks one on the floor: to hit", head, rows, "gaps", [note])


def estimated_levels(catalog: Catalog) -> str:
    ours = (one for one in catalog.levels if one.is_estimate)
    return listing(f"a {one.name.lower()} of {length(abs(one.feet))}" for one in ours)


def postures_with_figures(catalog: Catalog) -> list[Posture]:
    return [one for one in catalog.postures.values() if one.lower or one.attack or one.defense]


def posture_table(catalog: Catalog) -> Table:
    human = catalog.humanoid(0)
    rows = [
        (
            capital(one.name),
            signed(one.attack),
            signed(one.defense),
            str(one.lower),
            length(feet(human.height_sm - one.lower)),
        )
        for one in catalog.postures.values()
    ]
    head = ("Posture", "To hit", "To defend", "SM lower", "A human’s height")
    note = "The penalties are from B551. How low each posture stands is our ruling."
    return table("What a posture does to the fighter in it", head, rows, "gaps", [note])


def saddle_height(catalog: Catalog, mount: Fighter) -> Fraction:
    human = catalog.humanoid(0)
    return Fraction(extents(stance(human._replace(mount=mount)), stance(human), 0)[0].feet)


def mount_table(catalog: Catalog, rules: RuleSet) -> Table:
    rows, notes = [], []
    for slug in MOUNTS:
        mount, fight = catalog.example(slug), Fight(Side(mount=slug), HUMAN)
        blow, lift = fight.blow(catalog, rules), length(saddle_height(catalog, mount))
        name = Cell(mount.name, address=fight.address)
        rows.append(cells(name, lift, *cells_at(catalog, blow, _SAMPLED)))
        longer = (one.attacker.reach for one in longer_reaches(blow) if one.in_reach)
        if not blow.in_reach and (reach := next(longer, None)):
            notes.append(f"From {the(mount)}, it takes reach {reach} to hit anything.")
    head = cells("Mount", "Rider is up", *map(capital, _SAMPLED), TARGET_DEFENDS)
    return table("A rider with reach 1 attacks a human on foot: to hit", head, rows, "gaps", notes)


def odds_table() -> Table:
    rows = [
        (
            str(skill),
            percent(success_chance(skill) or Fraction(0)),
            *(percent(landing_chance(skill, defense)) for defense in _DEFENSES),
        )
        for skill in _SKILLS
    ]
    note = "The attacker’s roll is down the side, and the target’s defense roll along the top."
    head = ("Roll", "None", *map(str, _DEFENSES))
    return table("How often a blow lands", head, rows, "strip", [note])
