"""Checks of what the sheet and the insert panel both print."""

from generator.rules.position import SADDLE
from generator.rules.sizes import feet
from tests.print.by_hand import gap_rows


def check_gaps(text, rules):
    by_sm, by_feet = gap_rows(text)
    tables = (
        [(by_feet, rules.bands)]
        if rules.gauge == "feet"
        else [(by_sm, rules.bands), (by_feet, rules.bands_between_equals)]
    )
    for rows, bands in tables:
        assert bands
        for band in bands:
            figures = next(figures for up_to, figures in rows if (band.up_to or 99) <= up_to)
            higher, lower = figures[:5], figures[5:]
            assert higher == [*band.taller_hits, band.shorter_defends]
            assert lower == [*band.shorter_hits, band.taller_defends]


def check_levels(levels, catalog):
    saddles = {
        name: feet(catalog.example(name).height_sm) * SADDLE for name in ("horse", "elephant")
    }
    places = {
        one.name.lower() + " (down)" * (one.feet < 0): abs(one.feet) for one in catalog.levels
    }
    assert levels == places | saddles
