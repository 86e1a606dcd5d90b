"""The moves in the fight finder. tests/conformance/ holds their figures and words to Python's."""

from playwright.sync_api import expect


def test_a_grapple_leads_to_a_move_that_survives_a_reload(visit, campaign_site, check_access):
    page = visit((campaign_site / "index.html").as_uri() + "?a=ogre&d=-2", "phone")
    lead = page.locator(".move-lead")
    page.get_by_label("Grapple").check()
    page.locator("#next").get_by_role("button", name="Takedown").click()
    expect(lead).to_have_text("Ogre 20, SM −2 fighter 6")
    expect(page.locator("[name=d-st]")).to_have_class("guess")
    page.locator("[name=d-st]").fill("12")
    expect(lead).to_have_text("Ogre 20, SM −2 fighter 12")
    page.wait_for_url("**d-st=12**")
    page.reload()
    expect(lead).to_have_text("Ogre 20, SM −2 fighter 12")
    check_access(page)
    page.go_back()
    page.go_back()
    expect(page.locator("#result .words")).to_be_visible()
    expect(lead).to_have_count(0)


def test_only_what_a_body_can_do_is_offered(visit):
    page = visit("?a=wolf&d=human&move=squeeze", "phone")
    expect(page.locator(".move-chance")).to_contain_text("wolf")
    expect(page.locator(".move-lead")).to_have_count(0)
    page.get_by_label("Other moves").select_option("bring-down")
    expect(page.locator("option[value=squeeze]")).to_have_count(0)
    page.locator(".way[value=takedown]").click()
    expect(page.locator(".move-title")).to_have_text("Takedown")
