"""What came with a link goes on to the next page, and what is wrong with it is seen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NO_PAGE, choose_rules, search
from tests.released import recorded

ENCOUNTER = next(iter(recorded("encounters", "1.1"))).partition("#")[2]


def expect_rules(page, name):
    expect(page.locator("html")).to_have_attribute("data-rules", name)


def test_a_rule_set_goes_on_through_links(visit):
    page = visit("body-plans/?rules=feet")
    for link, end in [
        ('article a[href*="avian/"]:visible', "body-plans/avian/"),
        ('article a[href*="#avian"]:visible', "#avian"),
        ('.md-tabs a[href*="creatures/"]', "creatures/?"),
        ('article a[href*="matchups/"]', "matchups/?"),
        ('.matrix a[href*="/0-vs-plus1/"]:visible', "matchups/0-vs-plus1/"),
    ]:
        page.wait_for_load_state()
        page.locator(link).first.dispatch_event("click")  # The tabs slide away under a pointer.
        expect(page).to_have_url(re.compile(re.escape(end)))
        assert "rules=feet" in page.url
        expect_rules(page, "feet")


def test_links_follow_the_switch_and_a_linked_rule_set_is_not_stored(visit):
    page = visit("matchups/0-vs-plus1/?rules=feet")
    page.goto("matchups/0-vs-plus1/")
    expect_rules(page, "generic")
    choose_rules(page, "smoothed")
    swap = page.get_by_role("link", name="Swap sides")
    expect(swap).to_have_attribute("href", re.compile(r"\?rules=smoothed$"))


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("matchups/0-vs-plus1/?rules=fet#vermiform", "no rule set “fet”"),
        ("matchups/0-vs-plus1/#quadrupde", "no body type “quadrupde”"),
        ("creatures/dragon/?rules=fet#grapples", "no rule set “fet”"),
        ("?a=human&d=orge-x&rules=fet", "“fet”"),
        ("takedowns/?ac=x", "“x”"),
        ("encounter/#damaged", "link"),
    ],
)
def test_the_warning_about_a_damaged_link_is_on_screen(visit, address, words):
    page = visit(address, "phone")
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_in_viewport(ratio=0.9)


def test_a_warning_can_be_dismissed(visit, check_access):
    page = visit("matchups/0-vs-plus1/?rules=fet", "phone")
    check_access(page)
    expect(page.locator(".link-warning")).to_have_count(1)
    page.get_by_role("button", name="Dismiss the warning").click()
    expect(page.locator(".link-warning")).to_have_count(0)


def test_the_guess_of_a_missing_page_keeps_the_rule_set_and_body_type(
    visit, host_of, campaign_site
):
    host = host_of(campaign_site)
    page = visit(f"{host.url}matchups/0-v-1/?rules=Smoothed#Quadruped.", expect_404=True)
    page.get_by_role("link", name="Did you mean SM 0 against SM 1 quadruped?").click()
    expect(page.locator("#result")).to_contain_text("SM +1 quadruped")
    expect_rules(page, "smoothed")


def test_the_guess_of_a_missing_page_keeps_shared_house_rules(visit):
    shared = "rules=own-abc12&house=generic.r..Our%20table"
    page = visit(f"no/0-v-1/?{shared}", expect_404=True)
    guess = page.get_by_role("link", name="Did you mean").get_attribute("href")
    page.goto("./?" + guess.partition("?")[2])
    expect(page.locator(".switch [aria-pressed=true]")).to_contain_text("Our table")
    expect(page.locator("#trouble")).to_be_empty()


def test_with_no_site_url_a_missing_page_leads_to_real_ones(visit, host_of, campaign_site):
    host = host_of(campaign_site)
    page = visit(NO_PAGE, expect_404=True)
    links = page.locator("li a:visible")
    for missing in ("nowhere", "no/such/page/", "old/creatures/ogre/x.html"):
        page.goto(host.url + missing)
        expect(links.first).to_have_attribute("href", f"{host.url}index.html")
        for address in links.evaluate_all("(links) => links.map((link) => link.href)"):
            assert page.request.get(address).ok, address
    links.first.click()
    expect(page.locator("#picker")).to_be_visible()


def test_an_address_gives_one_answer_whatever_was_chosen_before(visit):
    page = visit(NO_PAGE)
    for start in ("./", "?a=ogre&d=halfling"):
        page.goto(start)
        choose_rules(page, "feet")
        page.wait_for_url("**rules=feet")
        page.go_back()
        expect_rules(page, "generic")
        page.reload()
        expect_rules(page, "generic")
    for address in ("matchups/0-vs-plus1/", "creatures/ogre/", f"encounter/#{ENCOUNTER}"):
        page.goto(address)
        expect_rules(page, "generic")
    # The last choice still starts a visit, and from then on the address names it.
    page.goto("./")
    expect_rules(page, "feet")
    search(page, "halfling vs ogre").press("Enter")
    page.wait_for_url("**a=halfling**rules=feet")


def test_a_link_opens_as_sent_after_a_forum_has_had_it(visit):
    page = visit("?a=goblin&amp;d=troll&amp;rules=feet).", expect_404=True)
    expect(page.locator("#result")).to_contain_text("Goblin vs Troll")
    expect_rules(page, "feet")
    page.goto("encounter/")
    page.goto(f"encounter/#{ENCOUNTER}).")
    expect(page.locator("#shared")).to_be_visible()
    page.goto("matchups/0-vs-plus1/),")
    expect(page.get_by_role("link", name="Swap sides")).to_be_visible()
    page.goto("questions/#held.")
    expect(page.locator("h3.question:target")).to_be_in_viewport()
