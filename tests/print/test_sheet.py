"""The one-page sheet, and the blocks that it shares with the insert and the screen.

test_steps.py works fights from them.
"""

import re
from dataclasses import replace
from functools import cache

import pytest

from generator.notation import label, length, roll_ranges, signed
from generator.readers.built_in import built_in_catalog
from generator.rules.attacks import GRAPPLE
from generator.rules.blow import resolve
from generator.rules.effects import EXTRA_REACH
from generator.rules.rulesets import patched
from generator.rules.sizes import feet
from generator.views.tables import contests
from generator.views.words.moves.records import rule
from tests.print.by_hand import between, levels
from tests.print.drawn import LONG_NOTICE, check_nothing_collides
from tests.print.reading import check_page, printed, text_of, type_size
from tests.print.rule_checks import check_gaps, check_levels


@cache
def text(piece):
    catalog = built_in_catalog()
    with printed(piece, catalog, catalog.rules()) as pdf:
        return " ".join(map(text_of, pdf.pages))


def house_rules(catalog, base):
    """No two rows are alike, so none is merged, and the name is long."""
    rules = catalog.rules(base)
    rows = {band.up_to: {"taller_hits_body": -at} for at, band in enumerate(rules.bands, start=1)}
    name = "The Thursday table’s own rules for giants and small folk"
    credit = f"{name}: one table’s own rules, after “{rules.label}”"
    bands = patched(rules.bands, rows)
    return replace(rules, bands=bands, label=name, credit=credit)


@pytest.mark.parametrize("piece", ["sheet", "screen"])
def test_each_creature_is_beside_its_own_height(catalog, piece):
    table = between(text(piece), "(true SM) Reach", "Six SM")
    rows = re.findall(r"(\S+) ([\d.]+ (?:in|ft)) ((?:[A-Za-z ,]|\(\S+?\))+)", table)
    assert len(rows) == 14
    for sm, height, names in rows:
        for name, true_sm in re.findall(r"(\w[a-z ]*[a-z])(?: \((.+?)\))?", names.rstrip("C")):
            one = catalog.example(name.lower().replace(" ", "-"))
            assert (signed(one.height_sm), signed(one.sm)) == (sm, true_sm or sm)
            assert height == length(feet(one.height_sm))
    assert "go on +{}, +{}, +{} and +{}.".format(*map(EXTRA_REACH.get, range(7, 11))) in text(piece)


@pytest.mark.parametrize("piece", ["sheet", "screen"])
def test_the_locations_of_every_body(catalog, piece):
    human = catalog.humanoid(0)
    held = {hit.location: hit.base for hit in resolve(catalog.rules(), human, human, GRAPPLE).hits}
    for one in human.plan.locations:
        grapple = signed(held[one]) if one in held else "–"
        rolls = roll_ranges(one.rolls) or "–"
        assert f"{label(one.name)} {rolls} {signed(one.penalty)} {grapple}" in text(piece)
    usual = {(one.name, one.penalty) for one in human.plan.locations}
    parts = text(piece).split("Parts.")[1].lower()
    for plan in catalog.plans.values():
        for one in plan.locations:
            if one.name == "eye" and (one.name, one.penalty) not in usual:
                assert plan.name in between(parts, f"eye {signed(one.penalty)} on", ".")
            elif (one.name, one.penalty) not in usual:
                name = "any leg" if one.name.endswith("leg") else one.name
                assert between(parts, f"{name} {signed(one.penalty)}", ")").endswith(f"({one.zone}")


@pytest.mark.parametrize("piece", ["insert", "screen"])
def test_the_levels(catalog, piece):
    check_levels(levels(text(piece)), catalog)


@pytest.mark.parametrize("piece", ["sheet", "insert", "screen"])
def test_what_follows_the_blow_is_printed_whole(piece):
    rows = contests.holds("takedown", "pin", "break_free").rows
    points = contests.steps("regular", "held", "slam", "knockback", "trample").items
    wanted = [
        *("".join(cell.text + cell.aside for cell in row.cells) for row in rows),
        *(one.lead + one.text for one in points),
        rule("pin")["more"],
    ]
    unspaced = text(piece).replace(" ", "")
    assert [one for one in wanted if one.replace(" ", "") not in unspaced] == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("base", ["generic", "feet"])
@pytest.mark.parametrize("piece", ["sheet", "insert"])
def test_house_rules_fit_with_the_longest_notice(catalog, piece, base, paper):
    rules = house_rules(catalog, base)
    with printed(piece, catalog, rules, paper, LONG_NOTICE) as pdf:
        [page] = pdf.pages
        check_page(page)
        check_nothing_collides(page)
        assert min(type_size(one) for one in page.chars if one["tag"] != "Artifact") >= 8.5
        check_gaps(text_of(page), rules)
        assert rules.credit in text_of(page)
