"""The fight finder alters its answer in place, and keeps :has() away from it."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.without_theme_script

# Attributes may come in any order.
SHOWN = """() => {
    const plain = (node) => node.attributes
        ? [node.nodeName, [...node.attributes].map((one) => `${one.name}=${one.value}`).sort(),
           [...node.childNodes].map(plain)]
        : node.nodeValue;
    return ["#drawing svg", "#comparison", "#result > .table"]
        .map((part) => plain(document.querySelector(part)));
}"""


def test_a_changed_answer_is_the_one_that_its_link_gives(visit):
    page = visit("?skill=12")
    fresh = page.context.new_page()
    for slug in ("kraken", "pixie", "leviathan"):
        page.select_option("[name=d]", slug)
        page.wait_for_url(re.compile(f"d={slug}"))
        fresh.goto(page.url)
        for one in (page, fresh):
            one.locator("#drawing svg").wait_for()
        assert page.evaluate(SHOWN) == fresh.evaluate(SHOWN)


def test_the_comparison_is_made_as_its_fold_opens_and_follows_the_fight(visit):
    page = visit("?a=halfling&d=ogre")
    expect(page.locator("#comparison")).to_contain_text("By the book:")
    expect(page.locator("#comparison table")).to_have_count(0)
    # The theme opens folds in this way for printing, which waits for no later task.
    opened = """async (fold) => {
        fold.open = true;
        await null;
        return fold.querySelector("caption").textContent;
    }"""
    assert "Halfling vs Ogre" in page.locator("#comparison details").evaluate(opened)
    page.select_option("[name=d]", "dragon")
    expect(page.locator("#comparison caption")).to_contain_text("Halfling vs Dragon")


def test_the_sums_show_while_their_box_is_ticked(visit):
    page = visit("")
    cell = page.locator("#result > .table td[data-sum]").first
    after = "(cell) => getComputedStyle(cell, '::after').content"
    assert cell.evaluate(after) == "none"
    page.get_by_label("Show the sums").check()
    assert cell.get_attribute("data-sum") in cell.evaluate(after)
    page.get_by_label("Show the sums").uncheck()
    assert cell.evaluate(after) == "none"
