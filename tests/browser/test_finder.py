import random
import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from generator.rules.blow import resolve
from generator.rules.dice import success_chance
from generator.rules.fighters import fighter
from generator.rules.rulesets import SIZE_RULES
from generator.rules.sizes import HEIGHT_SMS
from generator.views.words.blow_text import height_sentences
from tests.browser.steps import arrive, choose_rules, shown_figures
from tests.helpers import figures_of


def random_states(catalog, count):
    rng = random.Random(2018)
    variants = {
        (rules.name, size): replace(rules, size_rule=size)
        for rules in catalog.rule_sets.values()
        for size in SIZE_RULES
    }

    def side(key, query):
        if rng.random() < 0.25:
            creature = rng.choice(catalog.creatures)
            it, query[key] = creature.fighter, creature.slug
        else:
            widest = rng.choice([3, 20])
            it = fighter(rng.randint(-widest, widest), rng.choice(list(catalog.plans.values())))
            query[key] = f"{it.sm}-{it.plan.name}"
        for part in ("height", "head"):
            if rng.random() < 0.25:
                query[f"{key}-{part}"] = rng.choice(rng.choice([HEIGHT_SMS, range(-3, 4)]))
                it = it._replace(**{f"{part}_sm": query[f"{key}-{part}"]})
        return it

    for _ in range(count):
        query = dict(zip(("rules", "size"), rng.choice(list(variants)), strict=True))
        attacker, defender = side("a", query), side("d", query)
        if rng.random() < 0.7:
            query["reach"] = rng.randint(1, rng.choice([5, 100]))
            attacker = attacker._replace(reach=query["reach"])
        query.update(kick=int(attacker.can_kick and rng.random() < 0.3), skill=rng.randint(1, 30))
        yield (
            query,
            resolve(
                variants[query["rules"], query["size"]],
                attacker,
                defender,
                kick=bool(query["kick"]),
            ),
        )


@pytest.mark.without_theme_script
def test_addresses_give_the_figures_of_the_core(visit, catalog):
    states = list(random_states(catalog, 600))
    script = """(queries) => queries.split(" ").map(sizeup.fight).map(({ size, defense, hits, chances, troubles }) =>
        [size, defense, ...hits.map((hit, at) => `${hit.height}:${hit.net}:${chances[at]?.[0] ?? null}`), ...troubles].join()).join(" ")"""
    answers = visit("").evaluate(script, " ".join(urlencode(query) for query, _ in states))
    for (query, blow), answer in zip(states, answers.split(" "), strict=True):
        chances = [
            None if hit.net is None else success_chance(query["skill"] + hit.net - 2 * blow.kick)
            for hit in blow.hits
        ]
        hits = [
            f"{hit.height}:{hit.net}:{chance}"
            for hit, chance in zip(blow.hits, chances, strict=True)
        ]
        assert answer == ",".join([str(blow.size), str(blow.defense), *hits]).replace(
            "None", "null"
        ), query


@pytest.mark.without_theme_script
def test_what_is_shown_agrees_with_the_core(visit, catalog):
    page = visit("")
    for query, blow in random_states(catalog, 30):
        arrive(page, f"?{urlencode(query)}")
        assert shown_figures(page) == figures_of(blow)
        assert (
            page.locator("#result .working")
            .first.text_content()
            .endswith(" ".join(height_sentences(blow)))
        )


def test_picking_swapping_and_going_back(visit, screen, check_access):
    page = visit("", screen)
    page.locator("[name=a]").select_option("halfling")
    page.locator("[name=d]").select_option("hill-giant")
    assert shown_figures(page)["Torso"] == "out"
    expect(page.get_by_role("img", name=re.compile("Halfling.*Hill Giant"))).to_be_visible()
    page.get_by_role("spinbutton", name="Reach").fill("3")
    page.get_by_role("spinbutton", name="Skill").fill("6")
    page.get_by_role("spinbutton", name="Skill").blur()
    expect(page).to_have_url(
        re.compile(r"\?a=halfling&reach=3&d=hill-giant&skill=6&rules=generic$")
    )
    chances = shown_figures(page, 4)
    assert (shown_figures(page, 3)["Torso"], chances["Torso"], chances["Eye"]) == (
        "10",
        "50.0%",
        "no roll",
    )
    check_access(page)

    page.get_by_role("button", name="Swap sides").click()
    expect(page).to_have_url(re.compile(r"\?a=hill-giant&d=halfling&d-reach=3&d-skill=6&rules"))
    expect(page.get_by_role("spinbutton", name="Skill")).to_have_value("")
    page.get_by_label("Kick").check()
    expect(page).to_have_url(re.compile("kick=1"))
    page.reload()
    assert shown_figures(page)["Leg"] == "−6"
    expect(page.locator("#result")).to_contain_text("−2 for the kick")
    page.go_back()
    page.go_back()
    expect(page.locator("[name=a]")).to_have_value("halfling")
    expect(page.get_by_role("spinbutton", name="Reach")).to_have_value("3")


@pytest.mark.without_theme_script
def test_sizes_plans_overrides_and_size_rules(visit, screen):
    page = visit("", screen)
    page.get_by_label("Attacker’s SM").select_option("3")
    page.get_by_label("Defender’s SM").select_option("2")
    page.get_by_text("Heights, and SM in melee").click()
    for rule, torso in {"relative": "−1", "target": "+2", "none": "0"}.items():
        page.get_by_role("combobox", name="SM in melee").select_option(rule)
        assert shown_figures(page)["Torso"] == torso
    page.get_by_label("Defender’s head is as high as").select_option("6")
    assert shown_figures(page)["Face"] == "out"
    page.get_by_label("Attacker stands as tall as").select_option("6")
    assert shown_figures(page)["Face"] == "−5"
    page.get_by_label("Attacker’s body type").select_option("vermiform")
    expect(page.get_by_label("Kick")).to_be_disabled()
    choose_rules(page, "feet")
    expect(page).to_have_url(
        re.compile("a=3-vermiform&reach=3&d=2&.*d-head=6&.*size=none&rules=feet")
    )


def test_by_keyboard_alone(visit):
    page = visit("")
    page.locator("[name=a]").focus()
    for key in ["w", "o", *["Tab"] * 3, "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#result [aria-live]")).to_contain_text(
        re.compile(r"Ogre rolls \d+ to hit the torso.*; Wolf dodges on")
    )


@pytest.mark.without_theme_script
def test_a_random_location_is_in_reach(visit, screen):
    page = visit("?a=human&d=hill-giant", screen)
    rolls = page.evaluate("""() => Array.from({ length: 500 }, () => {
        document.getElementById("roll").click(); return document.getElementById("rolled").textContent })""")
    assert set(rolls) == {*(f"Rolled {roll}: Leg" for roll in (6, 7, 13, 14)), "Rolled 16: Foot"}


@pytest.mark.without_theme_script
def test_a_damaged_address_says_what_it_could_not_read(visit, screen):
    page = visit("?a=<img/src=x>&d=wolf&reach=0&rules=constructor&skil=3&d-body=xx", screen)
    for part in (
        "a=“<img/src=x>”",
        "reach=“0”",
        "1 to 100",
        "rules=“constructor”",
        "“skil”",
        "d-body",
    ):
        expect(page.locator("#trouble")).to_contain_text(part)
    expect(page.locator("#result")).to_contain_text("Human vs Wolf")
