"""post_figures.csv holds the figures of "Combat Writ Larger", as printed and as they should be."""

import csv
from pathlib import Path

import pytest

from generator.rules.blow import resolve

ROWS = list(csv.DictReader(Path(__file__).with_name("post_figures.csv").read_text().splitlines()))


def blow_of(catalog, row):
    attacker = catalog.humanoid(int(row["attacker_sm"]))._replace(reach=int(row["reach"]))
    defender = catalog.humanoid(int(row["defender_sm"]))
    return resolve(catalog.rules(row["rules"]), attacker, defender, kick=row["attack"] == "kick")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: "/".join(row.values()))
def test_figure(catalog, row):
    blow = blow_of(catalog, row)
    if row["field"] == "defense":
        figure = blow.defense
    else:
        hit = blow.hit(row["location"])
        without_sm = None if hit.net is None else hit.net - hit.size
        figure = {"net": hit.net, "height": hit.height, "net_without_sm": without_sm}[row["field"]]
    assert ("out" if figure is None else str(figure)) == row["right"]


def test_errata_are_the_rows_that_differ(catalog):
    marked = [
        row
        for row in ROWS
        for erratum in catalog.errata_for(blow_of(catalog, row))
        if row["location"] in erratum.locations
        and (erratum.field, str(erratum.printed)) == (row["field"], row["printed"])
    ]
    assert marked == [row for row in ROWS if row["printed"] != row["right"]]
    assert (len(ROWS), len(marked)) == (204, 7)
    assert sum(len(erratum.locations) for erratum in catalog.errata) == 7
