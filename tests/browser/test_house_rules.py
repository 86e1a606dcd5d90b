"""A visitor's own house rules: edited on my-table/, followed, shared, printed and kept."""

import io
import json
import re
from urllib.parse import urlsplit

import pdfplumber
import pytest
from playwright.sync_api import expect

from generator.readers.house_rules import read_house_rules
from tests.browser.steps import NO_PAGE, choose_rules, copied
from tests.helpers import ROOT

pytestmark = pytest.mark.without_theme_script

HOSTILE = "<img src=x onerror=a()> [b]@all\"'&#.$&"
FIGHT = "?a=human&d=ogre"
LEGS = "The shorter fighter attacks, gap 1, legs"
SHARED = "rules=own-zz&house=generic.r.7s.Theirs"
STORAGE = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    "refused": """for (const way of ['getItem', 'setItem']) {
        const usual = Storage.prototype[way];
        Storage.prototype[way] = function (key, ...rest) {
            if (/work|rules/.test(key)) throw new DOMException('', 'SecurityError');
            return usual.call(this, key, ...rest);
        };
    }""",
}


def editor(page):
    return page.locator("#house-rules-editor")


def press(page, name):
    editor(page).get_by_role("button", name=name, exact=True).click()


def cell(page, place=LEGS):
    return page.get_by_label(place, exact=True)


def enter(field, text):
    field.select_text()
    field.press_sequentially(text) if text else field.press("Delete")
    field.press("Tab")


def start(page, name="Ours", base="House rule"):
    editor(page).get_by_label("Start from").select_option(label=base)
    press(page, "New house rules")
    editor(page).get_by_label("Name").fill(name)
    enter(cell(page), "7")
    return page


def leg_height(page):
    hits = page.evaluate(f"sizeup.fight('{FIGHT}').hits")
    return next(hit["height"] for hit in hits if hit["name"] == "leg")


def chosen(page):
    return page.locator(".switch [aria-pressed=true]")


def tab(page, address):
    other = page.context.new_page()
    other.goto(address)
    return other


def test_they_are_downloaded_and_the_fight_finder_follows_and_names_them(
    visit, catalog, check_access
):
    page = start(visit("my-table/", "phone"), HOSTILE)
    editor(page).get_by_label("How SM counts").select_option("none")
    expect(editor(page).locator("td.changed")).to_have_count(1)
    check_access(page)
    with page.expect_download() as download:
        press(page, "Download YAML")
    assert download.value.suggested_filename == "img-src-x-onerror-a-b-all.yml"
    rules = read_house_rules(download.value.path(), catalog)
    assert (rules.label, rules.bands[0].shorter_hits.legs) == (HOSTILE, 7)
    page.get_by_role("link", name="Use in the fight finder").click()
    expect(chosen(page)).to_have_text(HOSTILE)
    expect(page.locator("#result")).to_contain_text(f"{HOSTILE}. Size adds nothing")
    expect(page.locator(".comparison")).to_contain_text("By the book:")
    expect(page.locator("#trouble")).to_be_empty()
    assert leg_height(page) == 7
    for format in ("Markdown", "BBCode", "Discord", "Foundry"):
        text = copied(page, format)
        assert "one table’s own rules" in text
        assert "onerror" in text
        assert "@all" not in text
    check_access(page)
    choose_rules(page, "By the book")
    choose_rules(page, HOSTILE)
    page.goto("./")
    assert leg_height(page) == 7


def test_a_figure_or_name_past_the_limits_is_refused_and_changes_nothing(visit, screen):
    page = start(visit("my-table/", screen))
    body = cell(page, "The taller fighter attacks, gap 2, body")
    name = editor(page).get_by_label("Name")
    for field, text, message, stays in [
        (cell(page), "25", "from −20 to +20", "+7"),
        (cell(page), "-", "cannot be “-”", "+7"),
        (body, "out", "some fighters could hit nothing", "0"),
        (name, "Feet", "is taken", "Ours"),
        (name, "x" * 41, "1 to 40 characters", "Ours"),
    ]:
        enter(field, text)
        expect(editor(page)).to_contain_text(message)
        expect(field).to_have_value(stays)
    head = cell(page, "The taller fighter attacks, gap 1, head")
    assert head.get_attribute("inputmode") is None
    for text, shown in [("-3", "−3"), ("out", "out"), ("", "+2")]:
        enter(head, text)
        expect(head).to_have_value(shown)
    name.fill("Half typ")
    page.reload()
    expect(name).to_have_value("Half typ")
    expect(editor(page).locator("td.changed input")).to_have_value("+7")


def test_a_stranger_sees_the_same_figures_and_saves_them_only_on_request(visit, screen):
    author = start(visit("my-table/", screen))
    press(author, "Copy link")
    expect(editor(author).locator("output")).to_have_text("Link copied.")
    link = author.evaluate("navigator.clipboard.readText()")
    assert len(urlsplit(link).query) < 50
    page = start(visit("my-table/", screen))
    enter(cell(page), "-5")
    before = page.evaluate("JSON.stringify(localStorage)")
    page.goto(link)
    expect(chosen(page)).to_have_text("Ours (shared)")
    assert leg_height(page) == 7
    page.locator("[name=swap]").click()
    assert page.evaluate("JSON.stringify(localStorage)") == before
    for _ in range(2):
        page.goto(link)
        page.get_by_role("button", name="Save a copy").click()
        expect(chosen(page)).to_have_text("Ours 2")
    page.goto("./")
    expect(page.locator(".switch .own")).to_have_text(["Ours", "Ours 2"])
    assert leg_height(page) == 7
    choose_rules(page, "Ours")
    assert leg_height(page) == -5

    enter(cell(author), "-5")
    author.goto(link)
    expect(chosen(author)).to_have_text("Ours (shared)")
    assert leg_height(author) == 7, "the author's earlier link keeps its figures"
    choose_rules(author, "Ours")
    assert leg_height(author) == -5


def test_two_tabs_and_back_lose_nothing(visit, screen):
    page = start(visit("my-table/", screen))
    second, finder = tab(page, "my-table/"), tab(page, "./")
    answer = finder.locator("#result").inner_text()
    enter(cell(second), "-6")
    expect(cell(page)).to_have_value("−6")
    expect(finder.locator("#result")).not_to_have_text(answer, use_inner_text=True)
    assert leg_height(finder) == -6
    page.get_by_role("link", name="Use in the fight finder").click()
    page.goto("my-table/")
    enter(cell(page, "The taller fighter attacks, gap 6+, head"), "1")
    enter(cell(page), "9")
    expect(editor(second).locator("td.changed")).to_have_count(2)
    page.go_back()
    expect(chosen(page)).to_have_text("Ours")
    assert leg_height(page) == 9
    assert leg_height(visit(page.url)) == 9


def test_delete_takes_one_and_can_be_undone(visit, screen):
    page = start(start(visit("my-table/", screen), "First"), "Second")
    finder = tab(page, "./")
    editor(page).get_by_role("button", name="Delete").dblclick()
    expect(editor(page)).to_contain_text("Deleted “Second”.")
    expect(chosen(finder)).to_have_text("Second (shared)")
    expect(tab(page, "./").locator(".switch .own")).to_have_text(["First"])
    press(page, "Undo")
    expect(cell(page)).to_have_value("+7")
    expect(finder.locator(".switch .own")).to_have_text(["First", "Second"])


@pytest.mark.parametrize("storage", STORAGE)
def test_without_storage_it_says_so_and_the_link_still_works(visit, screen, storage):
    page = visit(NO_PAGE, screen)
    page.add_init_script(STORAGE[storage])
    page.goto("my-table/")
    start(page)
    expect(page.locator("#storage-trouble")).to_contain_text("would not save")
    page.get_by_role("link", name="Use in the fight finder").click()
    expect(chosen(page)).to_have_text("Ours (shared)")
    assert leg_height(page) == 7
    page.get_by_role("button", name="Save a copy").click()
    expect(page.locator("#storage-trouble")).to_contain_text("would not save")


def test_a_fixed_page_says_that_it_does_not_show_them(visit, screen):
    page = visit("creatures/ogre/", screen)
    notice = page.locator(".own-notice")
    expect(notice).to_be_hidden()
    page.goto("my-table/")
    query = urlsplit(start(page, base="Smoothed house rule").url).query
    for address, fight in {
        "rules/": "?rules=",
        "body-plans/quadruped/": "?rules=",
        "creatures/ogre/": "?a=human&d=ogre&",
        "matchups/0-vs-plus1/#quadruped": "?a=human&d=1-quadruped&",
    }.items():
        page.goto(urlsplit(address)._replace(query=query).geturl())
        expect(notice).to_be_visible()
        expect(chosen(page)).to_have_text("Smoothed house rule")
        expect(page.locator(".link-warning")).to_have_count(0)
        link = notice.get_by_role("link")
        expect(link).to_have_attribute("href", re.compile(re.escape(fight) + ".*own-"))
    link.click()
    expect(chosen(page)).to_have_text("Ours")


def test_shared_rules_pass_through_a_fixed_page_and_nothing_moves(visit, check_access):
    page = visit(f"{FIGHT}&{SHARED}", "phone")
    page.locator("#related a").last.click()
    notice = page.locator(".own-notice")
    expect(notice).to_be_visible()
    expect(page.locator(".link-warning")).to_have_count(0)
    check_access(page)
    unscripted = page.context.new_page()
    unscripted.route("**/assets/answers.*.js", lambda route: route.fulfill(body=""))
    unscripted.goto(page.url)
    assert unscripted.locator(".own-notice").bounding_box() == notice.bounding_box()
    notice.get_by_role("link").click()
    expect(chosen(page)).to_have_text("Theirs (shared)")
    assert leg_height(page) == 7


def test_an_encounter_follows_them(visit, screen):
    lists = json.loads((ROOT / "tests/released/1.0/encounter.json").read_bytes())["link"]
    page = visit(f"encounter/?{SHARED}#{urlsplit(lists).fragment}", screen)
    expect(chosen(page)).to_have_text("Theirs (shared)")
    expect(page.locator("article")).not_to_contain_text("Could not read")
    assert "Theirs: one table’s own rules" in copied(page, "Markdown")


def test_the_takedowns_take_no_notice_of_them_but_pass_them_on(visit):
    page = visit(f"takedowns/?{SHARED}")
    expect(page.locator("#result")).not_to_be_empty()
    expect(page.locator("article")).not_to_contain_text("Could not read")
    page.locator("#attack [name=ac]").fill("15")
    expect(page).to_have_url(re.compile("ac=15.*&rules=own-zz&house=generic.*Theirs"))


@pytest.mark.parametrize("address", ["./", "creatures/ogre/"])
def test_a_link_cut_short_is_named(visit, address):
    page = visit(f"{address}?rules=own-zz&house=generic.r.7")
    expect(page.locator("article")).to_contain_text("Could not read the house rules")
    expect(chosen(page)).to_have_text("House rule")
    expect(page.locator(".own-notice")).to_be_hidden()


@pytest.mark.parametrize(
    ("base", "gap", "row"),
    [
        ("House rule", "1", "1 −2 0 0 +7 +1"),
        ("Official options", "up to 1 ft", "up to 1 ft 0 0 0 +7 0"),
    ],
)
def test_the_rule_prints_on_one_page(visit, screen, base, gap, row):
    page = visit("my-table/", screen, color_scheme="dark")
    page.evaluate("window.print = () => { window.printed = true }; 0")
    editor(page).get_by_label("Start from").select_option(label=base)
    press(page, "New house rules")
    editor(page).get_by_label("Name").fill(HOSTILE)
    editor(page).get_by_label("How SM counts").select_option("target")
    cell(page, f"The shorter fighter attacks, gap {gap}, legs").fill("7")
    # Print is pressed while this field still has the focus.
    cell(page, f"The taller fighter attacks, gap {gap}, body").fill("3")
    press(page, "Print the rule")
    assert page.evaluate("window.printed")
    for paper in ("Letter", "A4"):
        with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
            [sheet] = pdf.pages
            text = "".join(sheet.extract_text().split())
        wanted = [HOSTILE, row, "own SM (B547)", "Kneeling", "How tall", "Reach.", "Steve Jackson"]
        assert [one for one in wanted if "".join(one.split()) not in text] == []
        assert "Download" not in text
        assert text.count("Standingheight.") == text.count("Grapple.") == 1
        assert ("Samestandingheight?" in text) == (base == "House rule")
    editor(page).get_by_label("Name").click()
    expect(page.locator(".rule-sheet")).to_have_count(0)
