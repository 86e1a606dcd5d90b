"""Tables of what a blow needs at each location."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.notation import OUT, capital, label, listing, modifier, roll_ranges, signed
from generator.rules.blow import Blow, Hit, Hits
from generator.rules.bodies import Location, Plan
from generator.rules.catalog import Catalog, Erratum
from generator.views.blocks import SPANNED, Cell, Row, Table, cells, table
from generator.views.words.names import title
from generator.views.words.phrases import say

DEFENSE = "To defend"
DEFENSE_COLUMN = "Target’s defense"
ERRATUM_MARK = "†"
ERRATUM_FIELDS = {"net": "net", "height": "height modifier"}
TARGET_DEFENDS = Cell("Target defends", "defense")
NO_ROLL = "–"
NO_SUCH_TARGET = Cell("–", "lesser")
"""For a location that one blow of a table lacks: a grapple has no eye, for example."""


class BlowCells(NamedTuple):
    """One blow, ready for a column or a row."""

    defense: Cell
    locations: tuple[Location, ...]
    hits: tuple[Cell, ...]
    notes: tuple[str, ...] = ()


def blow_cells(catalog: Catalog, blow: Blow) -> BlowCells:
    """Figures that the blog post prints wrongly get a mark and a note."""
    unmarked = _cells_of(blow.hits, blow.defense)
    if not (errata := catalog.errata_for(blow)):
        return unmarked
    marked = {name for erratum in errata for name in erratum.locations}
    hits = tuple(
        cell._replace(text=cell.text + ERRATUM_MARK) if location.name in marked else cell
        for location, cell in zip(unmarked.locations, unmarked.hits, strict=True)
    )
    notes = tuple(f"{ERRATUM_MARK} {erratum_note(erratum, blow)}" for erratum in errata)
    return unmarked._replace(hits=hits, notes=notes)


@lru_cache(maxsize=1 << 13)
def _cells_of(hits: Hits, defense: int) -> BlowCells:
    locations = tuple(hit.location for hit in hits)
    return BlowCells(Cell(signed(defense), "defense"), locations, tuple(map(_cell, hits)))


def cells_at(catalog: Catalog, blow: Blow, names: Iterable[str]) -> tuple[Cell, ...]:
    """The cells of the locations with these names, and then that of the defense."""
    shown = blow_cells(catalog, blow)
    by_name = {one.name: cell for one, cell in zip(shown.locations, shown.hits, strict=True)}
    return (*(by_name[name] for name in names), shown.defense)


def _locations_of(plan: Plan, blows: Sequence[BlowCells]) -> tuple[Location, ...]:
    """The locations that any of these blows has."""
    had = {one for blow in blows for one in blow.locations}
    return tuple(one for one in plan.locations if one in had)


def lined_up(blow: BlowCells, locations: tuple[Location, ...]) -> tuple[Cell, ...]:
    """A cell for each of these locations, with a dash for those that the blow lacks."""
    found = dict(zip(blow.locations, blow.hits, strict=True))
    return tuple(found.get(location, NO_SUCH_TARGET) for location in locations)


@lru_cache(maxsize=1 << 14)
def _cell(hit: Hit) -> Cell:
    if hit.net is None:
        return Cell(OUT, "out", hit.why_out or "")
    first, *others = hit.terms.values()
    terms = [signed(first), *(signed(term) if term else "+0" for term in others)]
    return Cell(signed(hit.net), height_kind(hit.height), " ".join(terms))


def height_kind(height: int | None) -> str:
    if height is None:
        return "out"
    if height == 0:
        return ""
    return "bonus" if height > 0 else "penalty"


def height_cell(height: int | None) -> Cell:
    return Cell(modifier(height), height_kind(height))


def corrected(erratum: Erratum, blow: Blow) -> str:
    return modifier(getattr(blow.hit(erratum.locations[0]), erratum.field))


def erratum_note(erratum: Erratum, blow: Blow) -> str:
    what = ERRATUM_FIELDS[erratum.field]
    return (
        f"For the {listing(erratum.locations)} at reach {erratum.reach}, the blog post prints "
        f"a {what} of {signed(erratum.printed)}. Its own rules give {corrected(erratum, blow)}."
    )


def rolls_cell(location: Location) -> Cell:
    return Cell(roll_ranges(location.rolls) or NO_ROLL, "rolls")


def hit_table(
    catalog: Catalog, caption: str, columns: Sequence[tuple[Cell, Blow]], kind: str = "hits"
) -> Table:
    """A column for each blow, whose targets share a plan.

    What is in reach comes first, then one row for what no blow reaches, and then the defense.
    """
    heads, blows = zip(*columns, strict=True)
    shown, plan = tuple(blow_cells(catalog, blow) for blow in blows), blows[0].defender.plan
    defenses = [one.defense for one in shown]
    targets = [title(blow.defender) for blow in blows]
    if len(set(targets)) > 1:
        defenses = [one._replace(aside=who) for one, who in zip(defenses, targets, strict=True)]
    defense = Row(cells(Cell(DEFENSE, aside=say("defenses")), "", *defenses), "defense")
    head = cells("To hit", Cell(str(plan.dice), "rolls"), *heads)
    notes = notes_of(shown) + _all_out(columns)
    return Table(caption, head, (*_location_rows(plan, shown), defense), kind, notes)


def _all_out(blows: Iterable[tuple[Cell, Blow]]) -> tuple[str, ...]:
    return tuple(f"{head.text}: {say('nothing')}" for head, blow in blows if not blow.in_reach)


@lru_cache(maxsize=1 << 13)
def _location_rows(plan: Plan, columns: tuple[BlowCells, ...]) -> tuple[Row, ...]:
    locations = _locations_of(plan, columns)
    across = zip(*(lined_up(column, locations) for column in columns), strict=True)
    figures = dict(zip(locations, across, strict=True))
    misses = {one: sum(cell.kind == "out" for cell in row) for one, row in figures.items()}
    beyond = [one for one in locations if misses[one] == len(columns)]
    reached = tuple(sorted((one for one in locations if one not in beyond), key=misses.__getitem__))
    rows = [
        Row((*start, *figures[one]), row_kind)
        for one, (start, row_kind) in zip(reached, row_starts(reached), strict=True)
    ]
    if beyond:
        rows.append(Row((_beyond_cell(beyond, figures), *cells("", *[""] * len(columns))), SPANNED))
    return tuple(rows)


def _beyond_cell(beyond: Sequence[Location], figures: dict[Location, tuple[Cell, ...]]) -> Cell:
    named = capital(", ".join(label(one.name).lower() for one in beyond))
    why = dict.fromkeys(cell.detail for one in beyond for cell in figures[one])
    return Cell(say("beyond", locations=named), "out", ", ".join(why))


def out_of_reach(blow: Blow) -> list[str]:
    return [hit.location.name for hit in blow.hits if hit.net is None]


@lru_cache(maxsize=1 << 10)
def row_starts(locations: tuple[Location, ...]) -> list[tuple[tuple[Cell, Cell], str]]:
    """Each location's name and rolls, and its row's kind, which marks the start of a zone."""
    return [
        ((Cell(label(location.name)), rolls_cell(location)), "zone" if at == 0 else "")
        for _, in_zone in groupby(locations, key=lambda one: one.zone)
        for at, location in enumerate(in_zone)
    ]


def notes_of(blows: Iterable[BlowCells]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(note for blow in blows for note in blow.notes))


def wide_head(first: str, locations: Iterable[Location]) -> tuple[Cell, ...]:
    named = (Cell(label(one.name), aside=roll_ranges(one.rolls)) for one in locations)
    return cells(first, Cell(DEFENSE_COLUMN, "defense"), *named)


def blow_rows(
    catalog: Catalog, caption: str, head: str, rows: Sequence[tuple[Cell, Blow]]
) -> Table:
    """A row for each blow and a column for each location. The targets share a plan."""
    shown = [blow_cells(catalog, blow) for _, blow in rows]
    locations = _locations_of(rows[0][1].defender.plan, shown)
    return Table(
        caption,
        wide_head(head, locations),
        tuple(
            Row(
                (start, one.defense, *lined_up(one, locations)),
                "level" if blow.attacker.sm == blow.defender.sm else "",
            )
            for (start, blow), one in zip(rows, shown, strict=True)
        ),
        "wide",
        notes_of(shown) + _all_out(rows),
    )


def sum_table(catalog: Catalog, caption: str, blow: Blow) -> Table:
    """One blow with a column for each term of its sum."""
    shown = blow_cells(catalog, blow)
    others = list(dict.fromkeys(name for hit in blow.hits for name, _ in hit.others))

    def height(hit: Hit, net: Cell) -> list[Cell | str]:
        if blow.is_shot:
            return []
        return [Cell(net.detail, "out") if hit.height is None else signed(hit.height)]

    rows = [
        (
            label(hit.location.name),
            rolls_cell(hit.location),
            signed(hit.base),
            *height(hit, net),
            signed(hit.size),
            *([signed(hit.posture)] if blow.posture else []),
            *(signed(dict(hit.others).get(name, 0)) for name in others),
            net._replace(detail=""),
        )
        for hit, net in zip(blow.hits, shown.hits, strict=True)
    ]
    dice = Cell(str(blow.defender.plan.dice), "rolls")
    posture = ["Posture"] if blow.posture else []
    terms = ["Size"] if blow.is_shot else ["Height", "Size", *posture]
    head = cells("Location", dice, "Base", *terms, *map(capital, others), "To hit")
    return table(caption, head, rows, "sums", shown.notes)
