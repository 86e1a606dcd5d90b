"""What the fight finder shows before its scripts have come, and the theme's, which comes last."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NO_PAGE, choose_rules


def without_our_script(page, address):
    page.route("**/assets/sizeup.*.js", lambda route: route.fulfill(body=""))
    page.goto(address)
    return page.locator("#result .words p:visible").all_inner_texts()


@pytest.mark.without_theme_script
def test_the_first_answer_is_the_one_that_the_script_gives(visit, catalog):
    page = visit("")
    for rules in catalog.rule_sets:
        choose_rules(page, rules)
        page.goto("")
        answer = page.locator("#result .words p").all_inner_texts()
        assert answer and without_our_script(page, "") == answer
        page.unroute_all()
        page.reload()


def test_a_link_to_another_fight_does_not_show_it(visit):
    assert without_our_script(visit(NO_PAGE), "?d=dragon") == []


def test_a_link_s_answer_and_suggestions_need_only_the_page_and_its_first_scripts(visit):
    page = visit(NO_PAGE)
    for later in ("*.css", "stylesheets/*", "moves.*.js", "drawing.*.js"):
        page.route(f"**/assets/{later}", lambda route: None)  # It is never answered.
    page.goto("?a=human&d=human&higher=-30", wait_until="commit")
    expect(page.locator("#next").get_by_role("button", name="Shoot")).to_be_visible()
    expect(page.locator(".sides")).to_have_css("display", "grid")


@pytest.mark.parametrize("address", ["", "matchups/0-vs-plus1/"])
def test_the_theme_still_starts(visit, address):
    page = visit(address)
    page.locator("[data-md-component=palette] label:visible").click()
    page.get_by_role("textbox", name="Search").press_sequentially("errata")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
