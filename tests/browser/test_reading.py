import io
import json
import re
from pathlib import Path

import pdfplumber
import pytest
from playwright.sync_api import expect

from generator.rules.blow import resolve
from tests.browser.conftest import SCREENS
from tests.browser.steps import ANSWER_TABLES, NO_PAGE, arrive, choose_rules, shown_figures
from tests.helpers import DOCS_PAGES, SMALLEST_PAPER, figures_of

GENERATED = [
    "matchups/plus10-vs-minus10/",
    "matchups/0-vs-plus1/?rules=feet#centaur",
    "creatures/centaur/",
    "body-plans/squid/",
    "rule-sets/smoothed/",
]


# Each kind of markup is on one of these, or on a page that another test checks for access.
FOR_ACCESS = {
    "phone": [
        *GENERATED[1:],
        *("404.html", "print/", "errata/", "matchups/", "creatures/", "manual/lists/"),
        *("rules/", "rules/position/", "rules/size/", "takedowns/odds/"),
    ],
    "desktop": [GENERATED[0], "print/", "rules/reach/", "manual/"],
}
IN_THE_DARK = {
    "phone": ["takedowns/", "takedowns/worth-it/", "manual/lists/"],
    "desktop": ["matchups/minus2-vs-plus1/"],
}
MANUAL = ["manual/commands/", "manual/addresses/"]
"""All of its pages have one layout, and these have the widest tables and code."""
A4_LESS_MARGINS = {"width": 718, "height": 1000}


def assert_none_is_clipped(frames):
    hidden = frames.evaluate_all("(all) => all.map((one) => one.scrollWidth - one.clientWidth)")
    assert hidden and max(hidden) <= 1, frames.page.url


def test_every_kind_of_page_is_accessible(visit, screen, check_access):
    first, *rest = FOR_ACCESS[screen]
    page = visit(first, screen)
    check_access(page)
    for address in rest:
        page.goto(address)
        check_access(page)


def test_every_kind_of_page_fits_each_screen_and_prints_with_no_clipped_column(visit):
    page = visit(NO_PAGE)
    pages = [address for address in DOCS_PAGES if not address.startswith("manual/")]
    for address in [*pages, *MANUAL, *GENERATED]:
        page.goto(address or "./")
        for size in SCREENS.values():
            page.set_viewport_size(size)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
        page.emulate_media(media="print")
        page.set_viewport_size(A4_LESS_MARGINS)
        assert_none_is_clipped(page.locator("article, article :is(.scroll, .md-typeset__table)"))
        assert page.evaluate("!document.querySelector('.md-header').checkVisibility()")
        page.emulate_media(media="screen")


def test_the_grid_keeps_its_row_of_sizes_below_the_top_bar(visit):
    page = visit("matchups/", "phone")
    for width, height in ((360, 640), (320, 568), (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".scroll:visible").evaluate("(frame) => frame.scrollTo(0, 9999)")
        page.evaluate("scrollTo(0, 9999)")
        bar = page.locator(".md-header").bounding_box()
        sizes = page.locator(".matrix:visible thead th").first.bounding_box()
        assert sizes["y"] >= bar["y"] + bar["height"], width


BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
    const [range, broken] = [new Range(), []];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!text.parentElement.checkVisibility()) continue;
        for (const word of text.data.matchAll(/[a-z]+/gi)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


def test_no_word_breaks_when_text_is_twice_as_large(visit):
    released = Path(__file__).parents[1] / "released/1.1/encounters.json"
    encounter = next(iter(json.loads(released.read_text())))
    page = visit(NO_PAGE, "phone")
    pages = {"?a=hippogriff&d=catoblepas": "Foreleg", encounter: "Sir Aldric", "my-table/": "Add"}
    for address, words in pages.items():
        page.goto(address)
        expect(page.locator("article")).to_contain_text(words)
        page.evaluate("document.documentElement.style.fontSize = '250%'")  # The theme's is 125%.
        assert page.evaluate(BROKEN_WORDS) == [], address


def test_dark_mode_is_accessible(visit, screen, check_access):
    page = visit("?skill=9", screen, color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    check_access(page)
    for address in IN_THE_DARK[screen]:
        page.goto(address)
        check_access(page)


def test_the_drawing_and_its_words_are_on_a_phone_s_first_screen(visit):
    pairings = ("0-vs-plus1", "minus2-vs-plus1", "plus2-vs-plus3", "minus10-vs-minus9")
    page = visit(NO_PAGE, "phone")
    for address in [*(f"matchups/{one}/" for one in pairings), "creatures/catoblepas/"]:
        page.goto(address)
        drawing, words = (
            page.locator(f"{part}:visible").bounding_box() for part in ("svg.drawing", ".words")
        )
        assert drawing["width"] >= 320, address
        assert drawing["y"] < words["y"] <= 640 - words["height"], address


def test_what_matters_comes_first_and_nothing_is_sideways_or_runs_together(visit, catalog):
    page = visit(NO_PAGE)
    for address in ("?a=halfling&d=ogre", "matchups/minus2-vs-plus1/", "creatures/hill-giant/"):
        page.goto(address)
        rows = page.locator(ANSWER_TABLES).first.locator("tbody tr")
        expect(rows).to_contain_text(["Leg", "Foot", "arm, hand: out of reach", "To defend"])
        expect(rows).to_have_count(4)
        expect(page.locator(".switch-source > :visible")).to_contain_text(catalog.rules().gist)
    sideways = "(all) => all.map((one) => getComputedStyle(one).writingMode)"
    assert set(page.locator(".wide thead span").evaluate_all(sideways)) == {"horizontal-tb"}
    page.get_by_label("Show the sums").check()
    room = """(cells) => cells.map((cell) =>
        cell.offsetWidth - parseFloat(getComputedStyle(cell, "::after").width))"""
    assert min(page.locator(".wide td[data-sum]:visible").evaluate_all(room)) >= 10


@pytest.mark.both_screens
def test_the_picker_s_switch_source_and_comparison_are_by_its_answer(visit, screen, catalog):
    page = visit("?a=hill-giant&d=human", screen)
    expect(page.locator("#result .switch")).to_be_in_viewport()
    expect(page.locator("#comparison")).to_contain_text("By the book:")
    choose_rules(page, "book")
    expect(page.locator(".switch-source > :visible")).to_contain_text(catalog.book.gist)
    expect(page.locator("#comparison")).to_contain_text("House rule:")


@pytest.mark.parametrize(
    ("address", "skulls"),
    [
        ("?a=ogre&d=human", (-6, -7)),
        ("matchups/plus1-vs-minus2/", (-8, -9)),
        ("creatures/ogre/", (-8, -6)),
    ],
)
def test_the_book_s_answer_opens_beside_the_house_rule_s(visit, screen, address, skulls):
    page = visit(address, screen)
    assert page.locator(".switch").bounding_box()["height"] < 40
    comparison = page.locator(".comparison:visible").first
    expect(comparison).to_contain_text("By the book: head")
    comparison.get_by_text("Compare side by side").click()
    expect(comparison.locator("thead")).to_contain_text(re.compile("House rule.*By the book"))
    figures = comparison.locator("tr", has_text="Skull").locator("td:not(.rolls)")
    house, book = (int(text.replace("−", "-")) for text in figures.all_inner_texts())
    assert (house, book) == skulls
    expect(comparison.locator("tbody tr").last).to_contain_text("To defend")


@pytest.mark.without_theme_script
def test_a_named_fight_has_one_answer_wherever_it_is_opened(visit):
    page = visit("creatures/hill-giant/")
    on_its_page = shown_figures(page)
    page.goto("matchups/0-vs-plus2/")
    expect(page.locator("h1")).to_contain_text("the size of a hill giant")
    page.get_by_role("link", name="Human vs Hill Giant").click()
    assert shown_figures(page) == on_its_page


@pytest.mark.without_theme_script
def test_each_worked_example_opens_as_the_same_fight(visit):
    page = visit(NO_PAGE)
    for address in ("rules/position/", "rules/grappling/"):
        page.goto(address)
        examples = page.locator(".worked:has(svg)").evaluate_all(
            "(all) => all.map((one) => [one.querySelector('a').href, one.querySelector('svg').ariaLabel])"
        )
        assert examples
        page.goto("./")
        for link, drawn in examples:
            arrive(page, link)
            expect(page.locator("svg.drawing:visible")).to_have_attribute("aria-label", drawn)


@pytest.mark.without_theme_script
def test_the_switch_changes_the_figures_and_a_link_overrides_it(visit, screen, catalog):
    def wanted(rules):
        return figures_of(resolve(catalog.rules(rules), catalog.humanoid(-2), catalog.humanoid(0)))

    page = visit("matchups/minus2-vs-0/", screen)
    choose_rules(page, "feet")
    assert shown_figures(page) == wanted("feet") != wanted("smoothed")
    expect(page.locator(".switch [value=feet]")).to_have_attribute("aria-pressed", "true")
    page.goto("matchups/0-vs-minus2/?rules=smoothed")
    page.get_by_role("link", name="Swap sides").click()
    assert shown_figures(page) == wanted("smoothed")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_link_opens_a_plan_and_the_sums_can_be_shown(visit, scripts):
    page = visit("matchups/0-vs-plus1/#winged-hexapod", "phone", java_script_enabled=scripts)
    table = page.locator("#winged-hexapod table").first
    expect(table).to_be_in_viewport()
    assert table.bounding_box()["width"] <= 330
    assert page.locator(ANSWER_TABLES).count() == (1 if scripts else 4)
    before = table.bounding_box()["height"]
    page.get_by_label("Show the sums").check()
    assert table.bounding_box()["height"] > before


def test_a_missing_page_offers_the_fight_that_was_meant(visit, host_of, campaign_site):
    host = host_of(campaign_site)
    page = visit(f"{host.url}matchups/+12-vs--1/", expect_404=True)
    page.get_by_role("link", name="Did you mean SM 12 against SM −1?").click()
    expect(page.locator("#result")).to_contain_text("SM +12 vs SM −1")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("matchups/0-vs-plus1/?rules=feet", ["Official options", "Foot 16 −1† −7"]),
        ("creatures/centaur/?rules=feet", ["Official options", "A human attacks the centaur"]),
        ("?a=wolf&d=dragon&skill=14", ["Wolf vs Dragon", "Foot 15–16 0 14 90.7%"]),
    ],
)
def test_the_answer_prints_on_one_sheet(visit, address, words):
    page = visit(address, color_scheme="dark")
    with pdfplumber.open(io.BytesIO(page.pdf(**SMALLEST_PAPER))) as pdf:
        [sheet] = pdf.pages
        text = " ".join(sheet.extract_text().split())
        assert not [part for part in [*words, "Steve Jackson Games"] if part not in text]
        assert not [
            part
            for part in (
                "Bestiary",
                "Copy as",
                "Smoothed",
                "Other bodies",
                "Grapple",
                "The bestiary",
            )
            if part in text
        ]
        assert text.endswith("online_policy.html)."), "what is left of the footer's links"
        assert max(letter["x1"] for letter in sheet.chars) <= sheet.width - 27
        assert all(sum(letter["non_stroking_color"]) < 1.5 for letter in sheet.chars), "pale text"
    page.emulate_media(media="print")
    page.set_viewport_size(A4_LESS_MARGINS)
    assert_none_is_clipped(page.locator(".scroll:visible"))
