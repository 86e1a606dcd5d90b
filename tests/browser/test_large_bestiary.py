"""A site with too many creatures for a list, which sends them only when they are wanted."""

import re

import pytest
from playwright.sync_api import expect

from generator.site.browser_data.bestiary import MOST_LISTED
from generator.views.pages.brief_creatures import MOST_WITH_FULL_PAGES
from tests.browser.steps import NO_PAGE, copied, names, search
from tests.browser.test_no_signal import wait_until_kept
from tests.helpers import EXAMPLES, build_site, small_builds, write_csv
from tools.hosting import hosted

FIND = f"Find among {MOST_LISTED + 1} more…"


def build(folder, *options):
    rows = [(f"Marsh beast {number}", number % 5, "quadruped") for number in range(MOST_LISTED)]
    listed = write_csv(folder / "many.csv", [("name", "sm", "plan"), *rows])
    files = ["--creatures", listed, "--creatures", EXAMPLES / "cave-lurker.gcs"]
    small = small_builds("/wolf/|cave-lurker|/0-vs-plus1/")
    return build_site(folder / "site", *files, *options, env=small)


@pytest.fixture(scope="module")
def large_site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("large"))


@pytest.fixture(scope="module")
def large(large_site):
    with hosted(large_site) as host:
        yield host.url


def has_bestiary(page):
    return page.evaluate("'sizeupBestiary' in window")


def find(page, chooser, text):
    chooser.focus()
    chooser.select_option(label=FIND)
    page.get_by_label("Creature’s name").fill(text)
    return page.get_by_role("dialog", name="Find a creature")


def test_pages_that_name_none_of_them_do_not_load_them(visit, large):
    page = visit(NO_PAGE)
    for address in ("?a=wolf&d=2-avian", "matchups/0-vs-plus1/", "creatures/wolf/", "my-table/"):
        page.goto(large + address)
        assert not has_bestiary(page), address


def test_a_link_brings_the_creatures_that_it_names(visit, large):
    page = visit(f"{large}?a=human&a-mount=marsh-beast-7&d=cave-lurker")
    expect(page.locator("#result > .table")).to_contain_text("Eyestalk")
    expect(page.locator("[name=d]")).to_have_value("cave-lurker")
    expect(page.locator("[name=a-mount]")).to_have_value("marsh-beast-7")
    expect(page.locator("#trouble")).to_be_empty()
    page.goto(f"{large}creatures/cave-lurker/")
    assert "Cave lurker" in copied(page, "Markdown")


def test_one_is_chosen_by_typing_part_of_its_name(visit, large, check_access):
    page = visit(large, "phone")
    defender = page.locator("[name=d]")
    finder = find(page, defender, "mar")
    expect(finder).to_contain_text(f"The first 30 of {MOST_LISTED}.")
    check_access(page)
    finder.get_by_role("button", name="Cancel").click()
    expect(defender).to_have_value("ogre")
    find(page, defender, "beast 17").get_by_role("button", name="Marsh beast 171").click()
    expect(page.locator("#result .words")).to_contain_text("Marsh beast 171")
    page.get_by_label("Swap sides").click()
    expect(page.locator("[name=a]")).to_have_value("marsh-beast-171")
    find(page, defender, "lurk")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"\?a=marsh-beast-171&d=cave-lurker"))


def test_search_and_encounters_know_them(visit, large):
    page = visit(large)
    search(page, "ogre vs cave lurker")
    expect(page.locator(".offers li").first).to_contain_text("Ogre vs Cave lurker")
    page.goto(f"{large}encounter/")
    foes = page.get_by_label("Add a creature to the foes")
    expect(foes).to_contain_text(FIND)
    find(page, foes, "lurk").get_by_role("button", name="Cave lurker").click()
    assert names(page, "foes") == ["Cave lurker"]


def test_they_are_kept_for_no_signal_once_they_were_wanted(browser, large_site):
    release = re.search(r'"release": "(\w+)"', (large_site / "sw.js").read_text())[1]
    is_kept = "(address) => caches.match(address).then(Boolean)"
    for first, wanted in (("", False), ("?d=cave-lurker", True)):
        with hosted(large_site) as host, browser.new_context(base_url=host.url) as context:
            page = context.new_page()
            page.goto(first)
            wait_until_kept(page, release)
            address = page.locator("[data-bestiary]").get_attribute("data-bestiary")
            for _ in range(100 if wanted else 0):
                if not page.evaluate(is_kept, address):
                    page.wait_for_timeout(100)
            host.reachable = False
            context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto("?d=marsh-beast-3")
            if wanted:
                expect(page.locator("#result .words")).to_contain_text("Marsh beast 3")
            else:
                expect(page.locator("#trouble")).to_contain_text("could not be loaded")


def test_they_load_from_a_folder(visit, tmp_path):
    page = visit(f"{build(tmp_path, '--offline').as_uri()}/index.html")
    assert not has_bestiary(page)
    find(page, page.locator("[name=d]"), "lurk").get_by_role("button", name="Cave lurker").click()
    expect(page.locator("#result > .table")).to_contain_text("Eyestalk")


def test_a_brief_page_answers_and_sends_another_rule_set_to_the_finder(visit, host_of, tmp_path):
    rows = [(f"Beast {number}", 2, "quadruped") for number in range(MOST_WITH_FULL_PAGES + 1)]
    listed = write_csv(tmp_path / "many.csv", [("name", "sm", "plan"), *rows])
    site = build_site(tmp_path / "site", "--creatures", listed, env=small_builds("/beast-[07]/"))
    host = host_of(site)
    page = visit(NO_PAGE)
    page.emulate_media(color_scheme="dark")
    page.goto(f"{host.url}creatures/beast-7/?rules=generic")
    expect(page.get_by_role("table", name="A human attacks Beast 7")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert (site / "creatures/beast-7/index.html").stat().st_size < 5500
    page.goto(f"{host.url}creatures/beast-7/?rules=feet", wait_until="commit")
    expect(page.locator("#result")).to_contain_text("Beast 7")
    expect(page.locator("html")).to_have_attribute("data-rules", "feet")
