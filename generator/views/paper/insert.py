"""One panel to go with the official screen, which has the sizes, locations and postures."""

from typing import Any

from generator.notation import capital, listing
from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Points, Prose, Table, table, text_cell
from generator.views.paper import sheet


def lowerings(catalog: Catalog) -> Table:
    postures: dict[int, list[str]] = {}
    for one in catalog.postures.values():
        if one.lower:
            postures.setdefault(one.lower, []).append(one.name)
    rows = [
        (f"{lower} SM lower", text_cell(capital(listing(alike, "or"))))
        for lower, alike in sorted(postures.items())
    ]
    return table("How low a posture stands*", (), rows)


def zones(catalog: Catalog) -> Points:
    parts: dict[str, dict[str, None]] = {}
    for plan in catalog.plans.values():
        for one in plan.locations:
            if not plan.custom:
                name = "leg" if one.name.endswith("leg") else one.name
                parts.setdefault(one.zone, {})[name] = None
    return Points(
        tuple(Prose(f"{', '.join(names)}.", f"{capital(zone)}:") for zone, names in parts.items())
    )


def views(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    return {
        **sheet.views(catalog, rules),
        "lowerings": lowerings(catalog),
        "zones": zones(catalog),
    }
