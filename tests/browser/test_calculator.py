import random
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from generator.rules.takedowns import KINDS, LIMITS, Attack, odds
from generator.views.takedowns.answer import outcome
from tests.browser.steps import copied


def random_attacks(count):
    rng = random.Random(2014)
    for _ in range(count):
        numbers = {field: rng.choice(allowed) for field, (_, allowed) in LIMITS.items()}
        if rng.random() < 0.6:  # Mostly fights in which a takedown is possible.
            numbers.update(allies=rng.randint(0, 20), foe_sm=rng.randint(-2, 1))
        kind = rng.choice(list(KINDS))
        specialist, prone, other = (rng.random() < share for share in (0.5, 0.15, 0.1))
        flags = {"specialist": int(specialist), "prone": int(prone), "other": int(other)}
        query = {
            **{key.replace("_", "-"): value for key, value in numbers.items()},
            **flags,
            "kind": kind,
        }
        plan = "quadruped" if other else "humanoid"
        yield (
            f"?{urlencode(query)}",
            Attack(kind=KINDS[kind], specialist=specialist, prone=prone, foe_plan=plan, **numbers),
        )


def test_it_says_what_the_core_says(visit):
    states = list(random_attacks(150))  # Chromium allows only so many changes of history.
    script = """(queries) => queries.map((query) => {
        history.replaceState(null, "", query); dispatchEvent(new Event("popstate"));
        return [...document.querySelectorAll("#result p")].map((line) => line.textContent).join(" ") })"""
    page = visit("takedowns/")
    shown = page.evaluate(script, [query for query, _ in states])
    assert shown == [
        " ".join(f"{line.lead} {line.text}".strip() for line in outcome(attack))
        for _, attack in states
    ]
    assert sum(bool(odds(attack).chance) for _, attack in states) > 25


def test_its_state_is_in_the_address_and_can_be_copied(visit, check_access):
    page = visit("takedowns/", "phone")
    page.get_by_label("Its attack bonus").fill("4")
    expect(page.locator("#result")).to_contain_text("No takedown.")
    page.get_by_label("Allies").fill("101")
    expect(page.get_by_role("alert")).to_contain_text("0 to 100")
    expect(page.locator("#result")).to_be_hidden()
    check_access(page)
    page.get_by_label("Allies").fill("1")
    page.get_by_label("Allies").blur()
    expect(page).to_have_url(re.compile("foe-bonus=4&allies=1"))
    page.reload()
    for name in ("Markdown", "BBCode", "Discord"):
        snippet = copied(page, name)
        assert (
            "Takedown on 15 or more. The chance is 3/10" in snippet
            and page.url in snippet.splitlines()[-1]
        )


def test_the_way_of_counting_keeps_the_fight_and_follows_the_reader(visit, check_access):
    page = visit("takedowns/?bonus=3&ac=14&foe-hit-dice=2+1", "phone")
    page.get_by_label("AC counts").select_option("9")
    expect(page.get_by_label("Armor class")).to_have_value("5")
    expect(page.get_by_label("THAC0", exact=True)).to_have_value("16")
    page.get_by_label("The d20 shows").fill("16")
    expect(page).to_have_url(re.compile(r"\?ac-from=9&thac0=16&ac=5&foe-hit-dice=2%2B1.*roll=16"))
    page.reload()
    expect(page.locator("#result")).to_contain_text("Deal 5 damage, or take the foe down")
    expect(page.get_by_role("link", name="A4 PDF")).to_have_attribute("href", re.compile("from-9"))
    check_access(page)
    page.locator("article").get_by_role("link", name="the odds").click()
    heads = page.locator("table:visible thead").first
    expect(heads).to_contain_text("THAC0AC 9")
    page.get_by_label("AC counts").select_option("0")
    expect(heads).to_contain_text("BonusAC 10")
    expect(page).to_have_url(re.compile("odds/$"))
    page.go_back()
    expect(heads).to_contain_text("THAC0AC 9")
