from playwright.sync_api import expect

from tests.helpers import ODD_NAMES


def numbers(page):
    return [page.locator(f"[name={name}]").input_value() for name in ("reach", "skill", "defense")]


def test_a_creature_s_own_attacks_fill_in_the_roll(visit, campaign_site, check_access):
    page = visit((campaign_site / "index.html").as_uri(), "phone")
    expect(page.locator(".repertoire")).to_be_hidden()
    page.select_option("[name=a]", "wyrm")
    page.select_option("[name=d]", "knight")
    assert numbers(page) == ["6", "13", "9"]
    page.get_by_label("Attacks with").select_option("Bite")
    page.get_by_label("Defends with").select_option("parry")
    expect(page.locator("#result .words")).to_contain_text("Knight parries on")
    page.wait_for_url("**defend=parry**")
    page.reload()
    assert numbers(page) == ["1", "16", "12"]
    check_access(page)

    page.get_by_role("button", name="Swap sides").click()
    assert numbers(page) == ["2", "15", "8"]
    page.get_by_label("Kick", exact=True).check()
    assert numbers(page) == ["1", "11", "8"]
    page.get_by_label("Grapple").check()
    assert numbers(page)[1] == ""
    page.select_option("[name=a]", "human")
    page.select_option("[name=d]", "ogre")
    assert numbers(page) == ["1", "", ""]
    expect(page.locator(".repertoire")).to_be_hidden()


def test_a_creature_s_page_opens_each_attack_and_its_name_stays_text(visit, campaign_site):
    page = visit((campaign_site / "creatures/wyrm/index.html").as_uri())
    page.get_by_role("link", name=ODD_NAMES[1]).click()
    expect(page.locator("#result caption").last).to_contain_text(f"{ODD_NAMES[1]}, reach 2")
    assert page.locator("article img").count() == 0
