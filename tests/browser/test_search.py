import pytest
from playwright.sync_api import expect

from tests.browser.steps import search

DESTINATIONS = {
    "ogre vs halfling": "?a=ogre&d=halfling",
    "SM +2 vs SM -1": "matchups/plus2-vs-minus1/",
    "SM −1 vs SM +2": "matchups/minus1-vs-plus2/",
    "-2 v 1": "matchups/minus2-vs-plus1/",
    "wolf against hill giant": "?a=wolf&d=hill-giant",
    "wolves vs. the drag": "?a=wolf&d=dragon",
    "15 vs 0": "?a=15&d=0",
    "sm+3 quadruped": "matchups/0-vs-plus3/#quadruped",
    "kick": "rules/reach/",
    "reach": "rules/reach/",
    "snake": "body-plans/vermiform/",
    "errata": "errata/",
    "python": "creatures/python/",
    "takedown": "takedowns/",
    "tackle": "takedowns/",
    "prone": "takedowns/",
}


@pytest.mark.parametrize("query", DESTINATIONS)
def test_the_right_page_is_first_and_enter_goes_there(visit, host, screen, query):
    page = visit("sources/", screen)
    box = search(page, query)
    first = page.locator(".md-search-result a").first
    expect(first).to_be_visible()
    expect(first).to_have_attribute("href", host.url + DESTINATIONS[query])
    box.press("Enter")
    expect(page).to_have_url(host.url + DESTINATIONS[query])


def test_other_words_are_found_in_the_text(visit, screen, check_access):
    page = visit("", screen)
    search(page, "catoblepas")
    expect(page.locator(".md-search-result__list")).to_contain_text("Size and height")
    page.wait_for_function("document.getAnimations().length === 0")
    check_access(page)
