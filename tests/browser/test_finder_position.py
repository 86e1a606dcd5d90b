"""Levels, postures, mounts, grapples and odds in the fight finder."""

import json
import random
import re
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from generator.readers.typed.position import length_in_feet
from generator.rules.attacks import Attack, Situation
from generator.rules.blow import resolve
from generator.rules.odds import odds_of
from generator.views.words.names import caption
from tests.browser.steps import NO_PAGE, arrive, search, shown_figures

SHEET = "Level, posture, mount, defense"


def random_situations(catalog, count):
    rng = random.Random(402)

    def side(key, query):
        creature = rng.choice(catalog.creatures)
        it, query[key] = creature.fighter, creature.slug
        if rng.random() < 0.2:
            mount = rng.choice(catalog.creatures)
            it, query[f"{key}-mount"] = it._replace(mount=mount.fighter), mount.slug
        elif rng.random() < 0.6:
            posture = rng.choice(list(catalog.postures.values()))
            it, query[f"{key}-posture"] = it._replace(posture=posture), posture.name
        return it, creature.fighter

    for _ in range(count):
        query = {"rules": rng.choice(list(catalog.rule_sets))}
        (attacker, usual_attacker), (defender, usual_defender) = side("a", query), side("d", query)
        number = round(rng.uniform(-6, 6), rng.choice([0, 1, 3]))
        higher = rng.choice(["0", f"{number:f}{rng.choice(['', 'in', 'yd', 'm', 'cm'])}"])
        attack = Attack(
            rng.choice(["strike", "grapple"]),
            reach=rng.choice([None, rng.randint(1, 4)]),
            skill=rng.randint(1, 25),
            modifier=rng.randint(-4, 4),
        )
        exposed, defense = rng.choice([None, None, "head", "arms"]), rng.randint(0, 16)
        query |= {"higher": higher, "exposed": exposed, "defense": defense, **attack._asdict()}
        query["attack"] = query.pop("name") or None
        query["grapple"] = int(query.pop("kind") == "grapple")
        situation = Situation(None, length_in_feet(higher), exposed, defense)
        yield (
            urlencode({key: value for key, value in query.items() if value is not None}),
            resolve(catalog.rule_sets[query["rules"]], attacker, defender, attack, situation),
            (usual_attacker, usual_defender),
        )


@pytest.mark.without_theme_script
def test_addresses_give_the_figures_of_the_core_and_come_back_the_same(visit, catalog):
    states = list(random_situations(catalog, 500))
    script = """(queries) => JSON.stringify(queries.split(" ").map((query) => {
        const [first, again] = [sizeup.fight(query), sizeup.fight(sizeup.fight(query).address)];
        const hits = first.hits.map((hit, at) => `${hit.net}:${first.lands[at]?.[0] ?? null}`);
        const same = JSON.stringify(first) === JSON.stringify(again);
        return [first.caption, first.defense, hits, first.troubles, same, first.address] }))"""
    answers = json.loads(visit("").evaluate(script, " ".join(state[0] for state in states)))
    for (query, blow, usual), (*answer, address) in zip(states, answers, strict=True):
        hits = [
            "null:null" if hit.net is None else f"{hit.net}:{odds_of(blow, hit).lands}"
            for hit in blow.hits
        ]
        assert answer == [caption(blow, usual), blow.defense, hits, [], True], query
        written = dict(parse_qsl(address[1:])).get("higher", "0")
        assert length_in_feet(written) == blow.situation.higher, query


def test_a_fight_on_a_table_is_set_up_swapped_and_reset(visit, check_access):
    page = visit("?a=human&d=human&rules=feet", "phone")
    page.get_by_role("spinbutton", name="Skill").fill("12")
    page.get_by_role("button", name=SHEET).click()
    page.locator("[name=level]").select_option(label="Attacker: table, 3 ft")
    page.get_by_label("Defender’s posture").select_option("kneeling")
    page.get_by_role("spinbutton", name="Defense").fill("9")
    named = "Human vs Human (kneeling), reach 1, attacker 3 ft higher, skill 12, defense 9"
    expect(page.locator("#result > .table caption")).to_have_text(named)
    expect(page.locator("#setting")).to_contain_text("Human (kneeling); attacker 3 ft higher")
    check_access(page)
    page.get_by_role("button", name="Done").click()
    page.emulate_media(media="print")
    expect(page.locator("#result > .table caption")).to_be_visible()
    page.emulate_media(media="screen")

    page.get_by_role("button", name="Swap sides").click()
    expect(page).to_have_url(
        re.compile(
            "a=human&a-posture=kneeling&d=human&higher=-3&on=table&a-defense=9&d-skill=12&rules"
        )
    )
    assert (
        page.locator("#result > .table td[data-sum]")
        .first.get_attribute("data-sum")
        .endswith(" +0 −2")
    )
    page.reload()
    page.get_by_role("button", name="Swap sides").click()
    expect(page.locator("#result > .table caption")).to_have_text(named)
    page.get_by_role("button", name="Reset").click()
    expect(page).to_have_url(re.compile(r"\?a=human&d=human&skill=12&rules=feet$"))
    expect(page.locator("#setting")).to_be_hidden()


@pytest.mark.without_theme_script
def test_a_tapped_row_is_the_one_rolled_for(visit):
    page = visit("?a=human&d=human&defense=9")
    words = page.locator("#result .words")
    page.get_by_role("spinbutton", name="Skill").press_sequentially("12")
    expect(words).to_contain_text("Human rolls 12 to hit the torso; Human defends on 9.")
    assert shown_figures(page, 4)["Torso"] == "47.0%"  # 203/432
    page.get_by_role("row", name="Skull").locator("td").last.click()
    expect(words).to_contain_text("rolls 5 to hit the skull")
    expect(page).to_have_url(re.compile("at=skull"))
    page.reload()
    expect(words).to_contain_text("rolls 5 to hit the skull")
    page.get_by_role("button", name="Face").press("Enter")
    expect(page.get_by_role("button", name="Face", pressed=True)).to_be_focused()
    page.get_by_role("button", name="Roll a location").click()
    expect(words).to_contain_text(page.locator("#rolled").text_content().split(": ")[1].lower())


@pytest.mark.without_theme_script
def test_a_grapple_keeps_the_weapon_and_a_mount_is_a_target(visit):
    page = visit("?a=human&reach=3&d=human&d-mount=horse&skill=12&defense=9")
    reach, named = (
        page.get_by_role("spinbutton", name="Reach"),
        page.locator("#result > .table caption"),
    )
    page.get_by_label("Grapple").check()
    expect(reach).to_have_value("1")
    expect(page.locator("#next")).to_contain_text("Defender breaks free")
    assert "Vitals" not in shown_figures(page)
    page.reload()
    page.get_by_label("Strike").check()
    expect(reach).to_have_value("3")
    expect(page.get_by_label("Defender’s posture")).to_be_disabled()
    page.get_by_role("button", name="Attack the mount").click()
    expect(named).to_have_text("Human vs Human’s Horse, reach 3, skill 12")
    expect(page).to_have_url(re.compile("target=mount"))
    page.reload()
    page.get_by_role("button", name="Attack the rider").click()
    expect(named).to_have_text("Human vs Human (mounted on Horse), reach 3, skill 12, defense 9")


def test_what_is_being_typed_survives_a_reload_as_one_step_back(visit):
    page = visit("?a=human&d=ogre&rules=generic")
    page.get_by_role("button", name=SHEET).click()
    page.get_by_label("Attacker higher by").press_sequentially("-1.234568m", delay=30)
    expect(page).to_have_url(re.compile(r"higher=-1\.234568m&"))
    page.reload()
    expect(page.locator("[name=higher]")).to_have_value("-1.234568m")
    page.go_back()
    expect(page).to_have_url(re.compile(r"\?a=human&d=ogre&rules=generic$"))


def test_a_tap_replaces_a_number_and_back_closes_what_covers_the_fight(visit):
    page = visit("?a=human&d=ogre&rules=generic", "phone", has_touch=True)
    reach, sheet = page.get_by_role("spinbutton", name="Reach"), page.locator("#sheet")
    for key, shown in (("C", "1"), ("2", "2")):
        reach.tap()
        page.keyboard.type(key)
        reach.blur()
        expect(reach).to_have_value(shown)
    expect(page).to_have_url(re.compile("reach=2&"))
    page.get_by_role("button", name=SHEET).click()
    page.locator("[name=level]").select_option(label="Attacker: pit, 6 ft down")
    in_the_pit = re.compile("higher=-6&on=pit")
    expect(page).to_have_url(in_the_pit)
    page.go_back()
    expect(sheet).to_be_hidden()
    expect(page).to_have_url(in_the_pit)
    search(page, "wolf")
    page.go_back()
    expect(page.locator("#__search")).not_to_be_checked()
    expect(page).to_have_url(in_the_pit)
    page.get_by_role("button", name=SHEET).click()
    page.get_by_role("button", name="Done").click()
    page.go_back()
    expect(page).to_have_url(re.compile("reach=2&d=ogre&rules"))


@pytest.mark.without_theme_script
def test_a_new_size_takes_its_heights_along_and_its_reach_too(visit):
    page = visit("?a=titan&d=catoblepas")
    page.get_by_text("Heights, and SM in melee").click()
    head = page.get_by_label("Defender’s head is as high as")
    head.select_option("4")
    head.select_option(label="Usual")
    page.get_by_label("Attacker’s SM").select_option("0")
    expect(page).to_have_url(re.compile(r"\?a=0&d=catoblepas&rules"))
    page.get_by_role("spinbutton", name="Reach").fill("2")
    page.get_by_label("Attacker’s SM").select_option("1")
    page.get_by_label("Defender’s SM").select_option("4")
    expect(page).to_have_url(
        re.compile(r"\?a=1&reach=2&d=4-quadruped&(d-reach=\d+&)?d-head=2&(d-reach=\d+&)?rules")
    )
    arrive(page, "?a=titan")
    page.get_by_label("Attacker’s body type").select_option("centaur")
    page.get_by_label("Attacker’s SM").select_option("0")
    expect(page).to_have_url(re.compile(r"\?a=0-centaur&d=ogre&rules"))


@pytest.mark.without_theme_script
def test_what_cannot_be_used_or_reached_is_named(visit):
    page = visit("?a=titan&reach=C")
    expect(page.locator("#result > .table caption")).to_have_text("Titan vs Ogre, reach 1")
    expect(page.locator("#trouble")).to_be_empty()
    for query, message in {
        "higher=tall": "higher=“tall” in the address. It takes a length within 1,000 ft",
        "higher=1001": "It takes a length within 1,000 ft",
        "d-posture=floating": "It takes standing, crouching,",
        "a-mount=bicycle": "a-mount=“bicycle” in the address. It takes a creature",
        "a-mount=horse&a-posture=lying": "A rider takes no posture",
        "exposed=tail": "It takes head, arms or belly",
        "target=mount": "Ogre has no mount",
        "kick=1&grapple=1": "This is the grapple",
        "at=wing": "at=“wing”",
    }.items():
        arrive(page, f"?{query}")
        expect(page.locator("#trouble")).to_contain_text(message)
    page.get_by_role("button", name=SHEET).click()
    page.get_by_label("Attacker higher by").fill("3 cubits")
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("The level is “3 cubits”. Use a length")

    arrive(page, "?a=human&d=human&higher=-8&skill=12")
    expect(page.locator("#result .words")).to_contain_text("Nothing is in reach. Human is too high")
    expect(page.get_by_role("button", name="Roll a location")).to_be_disabled()
    page.get_by_role("spinbutton", name="Reach").fill("2")
    expect(page.get_by_role("button", name="Roll a location")).to_be_enabled()


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664), (1366, 768)])
def test_the_answer_holds_still_on_load_and_stays_in_view(visit, width, height):
    page = visit(NO_PAGE)
    page.set_viewport_size({"width": width, "height": height})
    page.goto("?a=halfling&d=hill-giant&d-posture=kneeling&skill=12")
    shifts = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        done(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0)) })))"""
    assert page.evaluate(shifts) < 0.01
    page.get_by_role("button", name=SHEET).click()
    sheet, words, drawing, table = (
        page.locator(part).bounding_box()
        for part in ("#sheet", "#result .words", "#drawing svg", "#result > .table table")
    )
    expect(page.locator("#sheet")).to_be_in_viewport(ratio=1)
    expect(page.locator("#result .words")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    if width < 768:
        assert words["y"] + words["height"] <= drawing["y"] < sheet["y"]
        assert drawing["y"] + drawing["height"] <= table["y"]
    else:
        assert drawing["x"] > table["x"] + table["width"] and drawing["width"] > table["width"]


@pytest.mark.without_theme_script
def test_dragging_a_fighter_is_one_step_back_and_the_drawing_follows_the_table(visit):
    page = visit("?a=human&d=human&rules=feet")
    box = page.locator("#drawing .attacker").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 70, steps=5)
    page.mouse.up()
    expect(page.locator("#result > .table caption")).to_contain_text("attacker 3 ft higher")
    expect(page).to_have_url(re.compile("higher=3&"))
    skull = page.locator("#drawing .callout", has_text="Skull")
    assert shown_figures(page)["Skull"] == "−6"
    expect(skull).to_contain_text("−6")
    page.go_back()
    expect(skull).to_contain_text("−7")
    page.get_by_label("Grapple").check()
    expect(skull).to_contain_text("−4")
