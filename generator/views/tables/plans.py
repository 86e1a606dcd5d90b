"""Body plans: their locations, heights and examples."""

from collections.abc import Callable

from generator.notation import label, listing, signed
from generator.rules.bodies import Location, Plan
from generator.rules.catalog import Catalog
from generator.rules.fighters import Fighter
from generator.rules.postures import STANDING
from generator.views.blocks import (
    Cell,
    Links,
    Points,
    Prose,
    Row,
    Table,
    table,
    text_cell,
)
from generator.views.tables.hits import rolls_cell, row_starts
from generator.views.words import names

PLAN_KEY = (
    "Head and neck come first, then the body, then the legs. A * marks what is never out of reach."
)


def location_table(plan: Plan) -> Table:
    rows = [
        (label(one.name), rolls_cell(one), signed(one.penalty), text_cell(one.zone))
        for one in plan.locations
    ]
    head = ("Location", Cell(str(plan.dice), "rolls"), "Penalty", text_cell("Zone"))
    return table(f"{names.plan_title(plan)} locations", head, rows)


def plan_facts(plan: Plan) -> list[str]:
    lower = f"{plan.drop} SM lower than an upright body of its size"
    facts = [f"It stands {lower if plan.drop else 'upright, at the full height of its SM'}."]
    if floor := [label(one.name).lower() for one in plan.locations if one.floor]:
        facts.append(f"It rests on the ground, so every attacker can hit its {listing(floor)}.")
    if not plan.has_legs:
        facts.append("It has no legs, so it cannot kick.")
    return facts


def stands(plan: Plan) -> str:
    return f"{plan.drop} SM lower" if plan.drop else "full height"


def plan_table(catalog: Catalog) -> Table:
    def examples(plan: Plan) -> str:
        usual = [cell.text for cell in plan_examples(catalog, plan).items]
        others = [f"{cell.text}*" for cell in exceptions(catalog, plan).items]
        return ", ".join((usual or others)[:3])

    rows = [
        (
            Cell(names.plan_title(plan), address=names.plan_address(plan)),
            text_cell(stands(plan)),
            text_cell(examples(plan)),
        )
        for plan in catalog.plans.values()
    ]
    head = (Cell("Body type"), text_cell("Stands"), text_cell("Examples"))
    return table("Body types", head, rows, "list", ["* It has a height of its own: see its page."])


def _creatures(catalog: Catalog, plan: Plan, wanted: Callable[[Fighter], bool]) -> Links:
    return Links(
        tuple(
            Cell(one.name, aside=names.sm_words(one.fighter), address=names.creature_address(one))
            for one in catalog.bestiary.values()
            if one.fighter.plan is plan and wanted(one.fighter)
        )
    )


def plan_examples(catalog: Catalog, plan: Plan) -> Links:
    """The creatures that stand as tall as this body type says."""
    return _creatures(catalog, plan, lambda one: not one.has_own_height)


def _fits_its_row(one: Fighter) -> bool:
    return not one.has_own_height and one.posture == STANDING


def covered(catalog: Catalog, plan: Plan) -> Links:
    """The creatures for which the body type's row at their SM holds."""
    return _creatures(catalog, plan, _fits_its_row)


def exceptions(catalog: Catalog, plan: Plan) -> Links:
    return _creatures(catalog, plan, lambda one: not _fits_its_row(one))


def starred(location: Location) -> str:
    """Its name, with a * if it is never out of reach."""
    return f"{label(location.name)}*" if location.floor else label(location.name)


def short_location_table(plan: Plan) -> Table:
    """For print, where a line between zones stands for the zone column."""
    rows = [
        Row((Cell(starred(one)), rolls, Cell(signed(one.penalty))), kind)
        for one, ((_, rolls), kind) in zip(plan.locations, row_starts(plan.locations), strict=True)
    ]
    return Table(names.plan_title(plan), (), tuple(rows))


def by_build(catalog: Catalog) -> Points:
    return Points(
        tuple(
            Prose(
                f"{listing(names.plan_title(plan).lower() for plan in plans)}.",
                f"{names.BUILDS[drop]} (stands {drop} SM lower):"
                if drop
                else f"{names.BUILDS[drop]}:",
            )
            for drop, plans in catalog.plans_by_drop.items()
        )
    )
