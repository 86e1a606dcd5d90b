"""How to read a player card: its columns, the chances, the hints and the key."""

from typing import Any

from generator.notation import percent, signed, sm_label
from generator.rules.attacks import KICK_PENALTY
from generator.rules.blow import resolve
from generator.rules.bodies import HUMANOID, ZONES, Location
from generator.rules.catalog import Catalog
from generator.rules.dice import ALWAYS_HITS, ALWAYS_MISSES, LOWEST_SKILL, success_chance
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Points, Prose, Table, table
from generator.views.drawing.drawing import drawing
from generator.views.tables import grappling
from generator.views.words import names, rule_text

COLUMNS = ("skull", "neck", "torso", "vitals", "leg")
"""One location of each zone, and the vitals, which can be out when a snake’s torso is not."""


def columns_of(catalog: Catalog) -> list[Location]:
    return [one for one in catalog.plans[HUMANOID].locations if one.name in COLUMNS]


def chances() -> Table:
    highest = ALWAYS_MISSES - 1
    rows = []
    for skill in range(ALWAYS_HITS, highest + 1):
        words = {ALWAYS_HITS: f"{LOWEST_SKILL}–{skill}", highest: f"{skill}+"}.get(skill, skill)
        chance = success_chance(skill)
        assert chance is not None
        rows.append((str(words), percent(chance)))
    note = f"Skill is with every modifier counted. Under {LOWEST_SKILL}, you may not roll."
    return table("3d6", ("Skill", "Hits"), reversed(rows), notes=[note])


def hints(catalog: Catalog) -> Points:
    lower = [
        f"{drop}\N{NO-BREAK SPACE}SM lower {how}"
        for drop, how in ((1, "on four legs"), (2, "with none"))
        if drop in catalog.plans_by_drop
    ]
    return Points(
        (
            Prose(_other_locations(catalog), "Other locations."),
            Prose(
                f"Use the upright row for its standing height (usually {', '.join(lower)}), and "
                "swap that row’s Size for its true SM’s. If a snake’s torso is out, use Size.",
                "Other animals.",
            ),
            Prose(
                f"Add {signed(KICK_PENALTY)}, unless you roll a Kick level, which has it. At a "
                "shorter foe, the figure is Size plus the penalty atop the column.",
                "Kicks.",
            ),
        )
    )


def _other_locations(catalog: Catalog) -> str:
    """How to get each location that has no column from the first column of its zone."""
    columns, parts = columns_of(catalog), []
    for zone in ZONES:
        base = next(one for one in columns if one.zone == zone)
        others = [
            f"{one.name}\N{NO-BREAK SPACE}{signed(one.penalty - base.penalty)}"
            for one in catalog.plans[HUMANOID].locations
            if one.zone == zone and one not in columns
        ]
        if others:
            parts.append(f"From the {base.name}: {', '.join(others)}.")
    return " ".join(parts)


def key(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    skill = 14
    you, foe = catalog.example("halfling"), catalog.example("giant-rat")
    blow, back = resolve(rules, you, foe), resolve(rules, foe, you)
    hit = blow.main_target
    net = hit.net or 0
    chance = success_chance(skill + net)
    example = (
        f"{names.a(you).capitalize()} with skill {skill} attacks {names.a(foe)}. On the "
        f"{sm_label(you.sm)} card, its {hit.location.name} is at {signed(net)}, so the roll is "
        f"{skill + net} or less{f': {percent(chance)}' if chance else ''}. It has "
        f"{signed(blow.defense)} to defend. When it bites back, {names.the(you)} has "
        f"{signed(back.defense)} to defend."
    )
    steps = (
        Prose("An upright foe goes by its SM, and an animal by its name.", "Find your foe’s row."),
        Prose(
            "Location, height and size are all counted. "
            f"{rule_text.SIZE_RULES[rules.size_rule]} {rule_text.OUT_OF_REACH}",
            "Add the figure to your skill.",
        ),
        Prose("The last column has the chance for that total.", "Roll 3d6."),
        Prose(
            "“Foe” goes on its Dodge, Parry and Block against your blow, and “You” on yours "
            "against its blow.",
            "Defend.",
        ),
        Prose(
            "A longer weapon, stairs, a mount, flight or a fall can change the figures.",
            "Ask the GM.",
        ),
    )
    return {
        "steps": Points(steps, numbered=True),
        "example": Prose(example, "Example."),
        "picture": drawing(blow),
        "grappling": grappling.size_edge(rules),
    }
