"""The GM screen: the sheet's blocks in larger type, and what only a panel has room for."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from generator.notation import signed, sm_label
from generator.rules.blow import Blow, resolve
from generator.rules.catalog import Catalog
from generator.rules.fighters import Fighter
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Cell, Row, Table
from generator.views.drawing.drawing import silhouette
from generator.views.paper import screen_bodies, sheet
from generator.views.paper.screen_sketch import sketch
from generator.views.tables import contests, every_size, plans
from generator.views.tables.common_cases import common_cases
from generator.views.tables.hits import ERRATUM_MARK
from generator.views.words import names, rule_text

FOES = range(-6, 7)
"""The foes' sizes that get a row. A merged row may cover sizes beyond them."""
DRAWN_UPRIGHT, DRAWN_LANDSCAPE = (-2, -1, 1, 2), (-2, 1, 2)


def _rule(catalog: Catalog, _rules: RuleSet, _wide: bool) -> dict[str, Any]:
    builds = [
        {"name": names.BUILDS[drop], "stands": plans.stands(one), "picture": silhouette(one)}
        for drop, (one, *_) in catalog.plans_by_drop.items()
    ]
    return {"builds": builds}


def _compact(whole: Table) -> Table:
    """Without the sums, colors and errata of the site's table, and with equal rows merged."""

    def plain(cell: Cell) -> Cell:
        kind = cell.kind if cell.kind in ("out", "defense") else ""
        return Cell(cell.text.rstrip(ERRATUM_MARK), kind, aside=cell.aside)

    rows = tuple(Row(tuple(map(plain, row.cells)), row.kind) for row in whole.rows)
    return every_size.merged(whole._replace(rows=rows, notes=()), FOES)


def _drawn(blow: Blow, foe: Fighter) -> dict[str, Any]:
    return {
        "picture": sketch(blow),
        "name": f"{sm_label(foe.sm)} {foe.name.lower()}".strip(),
        "defense": f"{signed(blow.defense)} to defend" if blow.defense else "usual defense",
    }


def _sizes(catalog: Catalog, rules: RuleSet, wide: bool) -> dict[str, Any]:
    human = catalog.humanoid(0)
    foes = [catalog.humanoid(sm) for sm in (DRAWN_LANDSCAPE if wide else DRAWN_UPRIGHT)]
    halves = [
        {
            "table": _compact(every_size.attacking(catalog, rules, human, "A human attacks")),
            "drawn": [_drawn(resolve(rules, human, foe), foe) for foe in foes],
        },
        {
            "table": _compact(every_size.attacked(catalog, rules, human, "A human is attacked")),
            "drawn": [_drawn(resolve(rules, foe, human), foe) for foe in foes],
        },
    ]
    key = (
        "Humanoids with reach 1; for others, use panel 1. Location, height and size are all "
        f"counted in. {rule_text.OUT_OF_REACH}"
    )
    return {"halves": halves, "key": key}


def _levels(catalog: Catalog, rules: RuleSet, _wide: bool) -> dict[str, Any]:
    return {"cases": common_cases(catalog, rules)}


def _holds(_catalog: Catalog, _rules: RuleSet, _wide: bool) -> dict[str, Any]:
    return {
        "holds": sheet.holds(),
        "contests": contests.steps("held", "quick", "regular", "ganging_up"),
        "impacts": contests.steps("slam", "tackle", "knockback", "shove", "trample", "cripple"),
        "slam-dice": contests.slam_dice(),
    }


def _bodies(catalog: Catalog, _rules: RuleSet, wide: bool) -> dict[str, Any]:
    return screen_bodies.panel(catalog, screen_bodies.LANDSCAPE if wide else screen_bodies.UPRIGHT)


class Panel(NamedTuple):
    title: str
    views: Callable[[Catalog, RuleSet, bool], dict[str, Any]]


PANELS = {
    "rule": Panel("The rule", _rule),
    "sizes": Panel("A human against each size", _sizes),
    "levels": Panel("Stairs, mounts and postures", _levels),
    "holds": Panel("Holds, slams and knockback", _holds),
    "bodies": Panel("Other bodies", _bodies),
}
USUAL = ("rule", "sizes", "levels", "holds")


def views(
    catalog: Catalog, rules: RuleSet, panels: Sequence[str] = USUAL, *, wide: bool = False
) -> dict[str, Any]:
    """A panel keeps its number, whichever others are printed with it."""
    chosen = [
        {
            "name": name,
            "index": list(PANELS).index(name),
            "title": PANELS[name].title,
            **PANELS[name].views(catalog, rules, wide),
        }
        for name in panels
    ]
    return {**sheet.views(catalog, rules), "panels": chosen}
