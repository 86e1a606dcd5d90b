"""The main jobs, in a stock Firefox and in WebKitGTK, which has Safari's engine but is not Safari."""

import base64
import io
import json

import pdfplumber
import pytest
from selenium.webdriver import Keys

from tests.browser.steps import NO_PAGE, READING
from tests.browser.visitor import in_firefox, in_webkit
from tests.helpers import EXAMPLES
from tools import programs


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with in_firefox(tmp_path_factory.mktemp("firefox")) as visitor:
        yield visitor


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    if not programs.webkit():
        if programs.is_debian():
            pytest.fail(programs.NO_WEBKIT)
        pytest.skip(programs.NO_WEBKIT)
    with in_webkit(tmp_path_factory.mktemp("webkit")) as visitor:
        yield visitor


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request, host):
    visitor = request.getfixturevalue(request.param)
    forget(visitor, host)
    return visitor


def forget(visitor, host):
    visitor.go_to(host.url + NO_PAGE)
    visitor.driver.execute_script("localStorage.clear()")


def test_picking_reloading_going_back_and_copying(visitor, host):
    visitor.go_to(host.url)
    visitor.choose("[name=a]", "halfling")
    visitor.is_at("a=halfling")
    visitor.choose("[name=d]", "hill-giant")
    visitor.is_at("d=hill-giant")
    visitor.driver.refresh()
    visitor.sees("#result", "Halfling vs Hill Giant")
    visitor.find("#drawing svg")
    visitor.find(".share [value=markdown]").click()
    visitor.sees(".share output", "copied")
    visitor.go_back()
    visitor.sees("#result", "Halfling vs Ogre")
    visitor.go_to(f"{host.url}my-table/")
    box = visitor.find("#paste")
    box.send_keys(Keys.CONTROL, "v")
    visitor.until(lambda: "?a=halfling&d=hill-giant" in box.get_property("value"), "the copy")


def test_a_fight_by_link_and_by_search(visitor, host):
    visitor.go_to(f"{host.url}?a=human&d=orc&higher=3&skill=12&defense=12")
    visitor.sees("#result", "rolls 12 to hit the torso; Orc defends on 11.")
    visitor.go_to(f"{host.url}matchups/0-vs-plus1/?rules=feet#Quadruped")
    visitor.find("#quadruped table")
    visitor.has_rules("feet")
    visitor.find(".md-header__button[for=__search], .md-search__input").click()
    visitor.find(".md-search__input").send_keys("hafling kicks orge", Keys.ENTER)
    visitor.sees("#result", "Halfling vs Ogre, kick")
    visitor.has_rules("feet")


def test_an_encounter_is_kept_exported_and_imported(visitor, host):
    visitor.go_to(f"{host.url}encounter/")
    visitor.choose("[data-side=party] [name=add]", "dwarf")
    visitor.choose("[data-side=foes] [name=add]", "troll")
    visitor.sees("#result", "Troll")
    visitor.go_to(f"{host.url}takedowns/?bonus=3&ac=14")
    visitor.sees("#result", "Takedown on 15 or more.")
    visitor.go_to(f"{host.url}my-table/")
    visitor.find("#export").click()
    export = visitor.downloads / "sizeup-table.json"
    # Firefox makes an empty file first.
    saved = json.loads(visitor.until(lambda: export.exists() and export.read_bytes(), "the export"))
    assert [one["name"] for one in saved["encounters"]["party"]] == ["Dwarf"]
    forget(visitor, host)
    visitor.go_to(f"{host.url}my-table/")
    visitor.find("#files").send_keys(str(export))
    visitor.sees("#outcome", "1 encounter")
    visitor.go_to(f"{host.url}encounter/")
    visitor.sees("#result", "Troll")
    visitor.find(".blow-button").click()
    visitor.find(".onward a").click()
    visitor.sees("#result", "Dwarf vs Troll")


def check_a_file_is_read_and_kept(visitor, my_table):
    visitor.go_to(my_table)
    visitor.find("#files").send_keys(str(EXAMPLES / "party.csv"))
    visitor.sees("#outcome", "Added 4 creatures.", seconds=2 * READING / 1000)
    visitor.driver.refresh()
    visitor.find("#creature-list a").click()
    visitor.sees("#result", "Human vs Pip the halfling")


def test_webkit_reads_a_file_and_keeps_its_creatures(webkit, host):
    forget(webkit, host)
    check_a_file_is_read_and_kept(webkit, f"{host.url}my-table/")


def test_firefox_does_so_in_a_folder_copy(firefox, campaign_site):
    check_a_file_is_read_and_kept(firefox, (campaign_site / "my-table/index.html").as_uri())


def test_firefox_holds_a_rule_set_between_the_pages_of_a_folder(firefox, campaign_site):
    firefox.go_to((campaign_site / "index.html").as_uri())
    firefox.find(".switch-source").click()
    firefox.find(".switch [value=smoothed]").click()
    firefox.find('article a[href*="matchups/index"]').click()
    firefox.is_at("matchups/")
    firefox.has_rules("smoothed")
    firefox.find('.matrix a[href*="matchups/0-vs-plus1/"]').click()
    firefox.is_at("0-vs-plus1")
    firefox.has_rules("smoothed")


def test_firefox_prints_the_fight(firefox, host):
    firefox.go_to(f"{host.url}?a=halfling&d=hill-giant")
    firefox.find("#drawing svg")
    printed = firefox.driver._send_message("WebDriver:Print", {}, key="value")
    with pdfplumber.open(io.BytesIO(base64.b64decode(printed))) as pdf:
        assert "HalflingvsHillGiant" in "".join(pdf.pages[0].extract_text().split())
