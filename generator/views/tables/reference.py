"""The rules themselves as tables: gaps, sizes, reach, and where the rule sets differ."""

from itertools import groupby

from generator.notation import capital, length, listing, modifier, signed
from generator.rules.blow import Blow, longer_reaches, resolve
from generator.rules.bodies import ZONES
from generator.rules.catalog import Catalog
from generator.rules.effects import EXTRA_REACH, advantage
from generator.rules.fighters import Fighter
from generator.rules.grapples import grapple_size_term
from generator.rules.rulesets import Band, RuleSet
from generator.rules.sizes import PAGE_SMS, REACHES, feet
from generator.views.blocks import Block, Cell, Group, Points, Prose, Table, cells, table, text_cell
from generator.views.drawing.drawing import drawing
from generator.views.tables.hits import (
    ERRATUM_FIELDS,
    TARGET_DEFENDS,
    corrected,
    height_cell,
    hit_table,
    sum_table,
)
from generator.views.words import names, rule_text
from generator.views.words.steps import steps


def _gap_label(rules: RuleSet, bands: list[Band]) -> str:
    before = rules.bands.index(bands[0]) - 1
    low, high = (rules.bands[before].up_to or 0) if before >= 0 else 0, bands[-1].up_to
    if rules.gauge == "feet":
        return f"over {low} ft" if high is None else f"up to {high} ft"
    if high is None:
        return f"{low + 1}+"
    return f"{low + 1}–{high}" if high > low + 1 else str(high)


def gap_sides(rules: RuleSet) -> tuple[Table, Table]:
    """A table for each attacker. A row also has the target’s defense, so it is all a blow needs."""
    runs = [list(run) for _, run in groupby(rules.bands, key=lambda band: band[1:])]
    head = (
        "SM gap" if rules.gauge == "sm" else "Gap",
        *map(capital, ZONES),
        TARGET_DEFENDS,
    )

    def side(who: str, target: str) -> Table:
        rows = [
            cells(
                _gap_label(rules, run),
                *(height_cell(run[0].figures[f"{who}_hits_{zone}"]) for zone in ZONES),
                Cell(modifier(run[0].figures[f"{target}_defends"]), "defense"),
            )
            for run in runs
        ]
        return table(f"The {who} fighter attacks", head, rows, "gaps")

    return side("taller", "shorter"), side("shorter", "taller")


def gap_tables(rules: RuleSet) -> Group:
    return Group("beside", gap_sides(rules))


def named(rules: RuleSet, block: Block) -> Block:
    """For a page that shows one rule set, whatever the switch says: each table names it."""
    if isinstance(block, Group):
        return block._replace(blocks=tuple(named(rules, one) for one in block.blocks))
    if isinstance(block, Table):
        return block._replace(caption=f"{block.caption} · {rules.label}")
    return block


def steps_and_tables(rules: RuleSet) -> Group:
    return Group("rule", (steps(rules, "blow"), gap_tables(rules)))


def example_in_full(catalog: Catalog, rules: RuleSet) -> Group:
    blow = rule_text.example_blow(catalog, rules)
    sums = sum_table(catalog, "The sum for every location", blow)
    return Group("example", (rule_text.worked_example(catalog, rules), drawing(blow), sums))


def _figure_name(key: str) -> str:
    who, verb, *zone = key.split("_")
    return f"the {who} fighter {verb}" + "".join(f" the {one}" for one in zone)


def changes(catalog: Catalog, rules: RuleSet) -> Points:
    """What a rule set changes in its base."""
    base = catalog.rules(rules.base)
    points = [
        Prose(
            f"{_figure_name(key)} at {modifier(figure)}, not {modifier(old.figures[key])}.",
            f"Gap {_gap_label(rules, [band])}:",
        )
        for band, old in zip(rules.bands, base.bands, strict=True)
        for key, figure in band.figures.items()
        if figure != old.figures[key]
    ]
    return Points(tuple(points) or (Prose("No figure of the table changes."),))


def size_row(catalog: Catalog, sm: int, examples: int) -> tuple[str, str, Cell]:
    found = [one.name for one in catalog.bestiary.values() if one.fighter.sm == sm]
    return signed(sm), length(feet(sm)), text_cell(", ".join(found[:examples]))


def size_table(catalog: Catalog, examples: int = 3) -> Table:
    rows = [size_row(catalog, sm, examples) for sm in PAGE_SMS]
    return table("Sizes (B19)", ("SM", "Up to", text_cell("For example")), rows, "list")


def extra_reach(sm: int) -> str:
    yards = EXTRA_REACH.get(sm)
    return "" if yards is None else signed(yards) if yards else "C→1"


def extra_reach_table() -> Table:
    row = ("Yards", *map(extra_reach, EXTRA_REACH))
    return table("Extra reach for size (B402)", ("SM", *map(signed, EXTRA_REACH)), [row], "strip")


def advantage_table(rules: RuleSet) -> Table:
    leads = range(1, 11)
    edges = [advantage(lead, 0) for lead in leads]
    rows = [
        ("Grapple", *(signed(grapple_size_term(rules.size_rule, lead, 0)) for lead in leads)),
        ("Pin", *(signed(edge.pin) for edge in edges)),
        ("Trample", *("yes" if edge.tramples else "if lying" for edge in edges)),
    ]
    head = ("SM larger", *map(str, leads))
    return table("The larger fighter’s edge (B370, B402, B404)", head, rows, "strip")


def reach_table(catalog: Catalog, rules: RuleSet, sms: range = range(-6, 7)) -> Table:
    def in_reach(blow: Blow) -> bool:
        return all(hit.net is not None for hit in blow.hits)

    def cell(attacker: int, defender: int) -> Cell:
        blow = resolve(rules, catalog.humanoid(attacker), catalog.humanoid(defender))
        needed = (one.attacker.reach for one in (blow, *longer_reaches(blow)) if in_reach(one))
        reach = next(needed, None)
        if reach == REACHES[0]:
            return Cell("·", "lesser")
        return Cell(str(reach)) if reach else height_cell(None)

    rows = [cells(signed(attacker), *(cell(attacker, sm) for sm in sms)) for attacker in sms]
    note = (
        "Standing heights, in SM: the attacker’s down the side, the target’s along the top. "
        "A dot: any reach will do."
    )
    caption = "Reach that brings every location within a strike"
    return table(caption, ("SM", *map(signed, sms)), rows, "strip", [note])


def side_by_side(catalog: Catalog, *fights: tuple[Fighter, Fighter]) -> Group:
    """A table for each fight, with a column for each rule set."""
    tables = (
        hit_table(
            catalog,
            f"{one.name} attacks {other.name.lower()}",
            [
                (Cell(rules.label), resolve(rules, one, other))
                for rules in catalog.rule_sets.values()
            ],
        )
        for one, other in fights
    )
    return Group("beside", tuple(tables))


def errata_table(catalog: Catalog) -> Table:
    rows = []
    for erratum in catalog.errata:
        blow = catalog.blow_of(erratum)
        page = names.pairing_address(erratum.attacker_sm, erratum.defender_sm)
        rows.append(
            (
                Cell(
                    f"{blow.defender.name}’s {listing(erratum.locations)}",
                    aside=f"{ERRATUM_FIELDS[erratum.field]}, reach {erratum.reach}",
                    address=f"{page}?rules={erratum.rules}",
                ),
                signed(erratum.printed),
                corrected(erratum, blow),
                text_cell(erratum.why),
            )
        )
    head = ("A human attacks", "Printed", "Right", text_cell("Why"))
    labels = listing(dict.fromkeys(catalog.rules(one.rules).label for one in catalog.errata))
    return table(
        f"Figures that the blog post’s own rules do not give · {labels}", head, rows, "list stacked"
    )
