"""Links that each release wrote, and what it kept in the browser."""

import json
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NO_PAGE, arrive
from tests.released import RECORDED, differences, in_any_release, pages, recorded

pytestmark = pytest.mark.without_theme_script

EXPORT = RECORDED / "1.1/sizeup-table.json"


def holding(storage, host):
    kept = [{"name": name, "value": value} for name, value in storage.items()]
    origin = {"origin": f"http://127.0.0.1:{host.server_port}", "localStorage": kept}
    return {"cookies": [], "origins": [origin]}


def exported_creatures(page):
    page.goto("my-table/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export", exact=True).first.click()
    return creatures_in(Path(download.value.path()))


def creatures_in(export):
    return {one["name"]: one for one in json.loads(export.read_bytes())["creatures"]}


def test_picker_links_show_the_figures_that_they_showed(visit):
    page = visit("./")
    for link, old in in_any_release("picker"):
        # Only house rules are read apart from the rest, as the page loads.
        if "house=" in link:
            page.goto(link)
        else:
            arrive(page, f"./{link}")
        assert differences(old, pages.picker(page), link) == []


def test_a_script_gets_every_field_that_it_got(visit):
    page = visit("takedowns/")
    for query, old in recorded("script", "1.1").items():
        new = page.evaluate("(query) => window.sizeup.fight(query)", query)
        assert differences(old, new | {"caption": old["caption"]}) == []
        assert new["caption"]  # Its wording may change.


def test_calculator_links_show_the_figures_that_they_showed(visit, host):
    page = visit("takedowns/")
    for link, old in in_any_release("calculator"):
        arrive(page, host.url + link)
        new = pages.calculator(page)
        assert (new["trouble"], bool(new["takedown"])) == ("", bool(old["takedown"])), link
        for part in ("takedown", "plain_attack"):  # In any order, as sentences may change.
            assert Counter(old[part]) <= Counter(new[part]), link


def test_an_encounter_link_opens_whole(visit):
    old = recorded("encounter")
    assert differences(old["page"], pages.encounter(visit(old["link"]))) == []


def test_a_saved_encounter_opens_whole_and_stays_saved(visit, host):
    old = recorded("encounter")
    page = visit("encounter/", storage_state=holding(old["storage"], host))
    assert differences(old["page"], pages.encounter(page)) == []
    page.reload()
    assert differences(old["page"], pages.encounter(page)) == []


def test_links_to_encounters_and_pairings_show_a_visitor_what_they_showed_a_stranger(visit, host):
    page = visit(NO_PAGE, storage_state=holding(recorded("storage", "1.1"), host))
    for name, observe in (("encounters", pages.encounter), ("pairings", pages.pairing)):
        for link, old in recorded(name, "1.1").items():
            page.goto(NO_PAGE)  # A link that differs only in its fragment would not load.
            page.goto(link)
            assert differences(old, observe(page), link) == []


def test_all_that_1_1_stored_opens_whole(visit, host):
    page = visit(NO_PAGE, storage_state=holding(recorded("storage", "1.1"), host))
    assert differences(recorded("table", "1.1"), pages.table(page)) == []
    assert differences(creatures_in(EXPORT), exported_creatures(page)) == []


def test_the_export_of_1_1_opens_whole(visit):
    page = visit("my-table/")
    page.locator("input[type=file]").set_input_files(EXPORT)
    old = recorded("table", "1.1")
    expect(page.locator("#creature-list h3")).to_have_count(len(old["creatures"]))
    for setting in ("draft", "open encounter", "chosen rules"):  # No export holds these.
        del old[setting]
    assert differences(old, pages.table(page)) == []
    assert differences(creatures_in(EXPORT), exported_creatures(page)) == []
