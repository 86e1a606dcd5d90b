"""The PDF for tonight's fight."""

from collections.abc import Iterator, Sequence

from generator.errors import SizeUpError
from generator.formats.typst_data import Imprint
from generator.print import typeset
from generator.print.binding import join_parts
from generator.print.pieces import common_views
from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.blocks import SPANNED, Table
from generator.views.tables import encounter
from generator.views.tables.encounter import Foe, Member

MOST_ROWS = 20_000
"""A pair of fighters counts as two rows, however many attacks they have."""
_ROWS_OF_HEADINGS = 4
CELLS_AT_ONCE = 10_000
"""Typst holds some 15 KB for each cell until a document is done, so a long one is set in parts."""


def write_encounter(
    catalog: Catalog,
    rules: RuleSet,
    party: Sequence[Member],
    foes: Sequence[Member],
    imprint: Imprint,
) -> bytes:
    members, enemies = len(encounter.kinds(party)), len(encounter.kinds(foes))
    if enemies * (2 * members + _ROWS_OF_HEADINGS) > MOST_ROWS:
        raise SizeUpError(
            f"{members:,} kinds of fighter against {enemies:,} would fill over {MOST_ROWS:,} rows. "
            "List only those in tonight's fight."
        )
    views = {
        **common_views("Tonight’s fight", rules, imprint),
        "key": encounter.key(),
        "contest-key": encounter.contest_key(members * enemies),
        "party": encounter.party_table(party),
    }
    parts = list(_parts(encounter.foes(catalog, rules, party, foes)))

    def typeset_part(part: Sequence[Foe], first_page: int) -> bytes:
        shown = [foe._asdict() for foe in part]
        return typeset.pdf("encounter", {**views, "foes": shown, "first-page": first_page})

    if len(parts) == 1:
        return typeset_part(parts[0], 1)
    return join_parts(parts, typeset_part)


def _parts(foes: Sequence[Foe]) -> Iterator[list[Foe]]:
    """A part ends between two foes if it can. A foe that goes on in the next is named again."""
    part: list[Foe] = []
    cells = 0
    for foe in foes:
        tables = [piece for whole in foe.tables for piece in _pieces(whole)]
        sizes = [len(one.head) + sum(len(row.cells) for row in one.rows) for one in tables]
        if part and cells + sum(sizes) > CELLS_AT_ONCE:
            yield part
            part, cells = [], 0
        start = 0
        for at, size in enumerate(sizes):
            if at > start and cells + size > CELLS_AT_ONCE:
                yield [foe._replace(tables=tuple(tables[start:at]))]
                start, cells = at, 0
            cells += size
        part.append(foe._replace(tables=tuple(tables[start:])))
    yield part


def _pieces(table: Table) -> Iterator[Table]:
    """The table of a very large party is cut between two fighters."""
    start = cells = 0
    for at, row in enumerate(table.rows):
        if row.kind == SPANNED and cells >= CELLS_AT_ONCE:
            yield table._replace(rows=table.rows[start:at])
            start, cells = at, 0
        cells += len(row.cells)
    yield table._replace(rows=table.rows[start:])
