"""Everything that SM changes, in one table, from data/size-effects.yml."""

from generator.rules.effects import EXTRA_REACH
from generator.views.blocks import SPANNED, Cell, Row, Table, text_cell
from generator.views.data_files import data_file
from generator.views.words.figures import with_figures

_LEAST_SM = min(sm for sm, yards in EXTRA_REACH.items() if yards)
_BLANKS = {
    "one_source": "From one transcription only.",
    "least_sm": _LEAST_SM,
    "least_yards": EXTRA_REACH[_LEAST_SM],
    "most_sm": max(EXTRA_REACH),
    "most_yards": max(EXTRA_REACH.values()),
}


def everything() -> Table:
    rows = []
    for heading, effects in data_file("size-effects.yml").items():
        rows.append(Row((Cell(heading), Cell("")), SPANNED))
        for effect, (source, page, how) in effects.items():
            name = Cell(effect, address=f"rules/{page}" if page else "")
            rows.append(Row((name, Cell(with_figures(how, **_BLANKS), "text", aside=source))))
    head = (Cell("What"), text_cell("How, and the page"))
    return Table("Everything that SM changes", head, tuple(rows), "effects")
