"""Running a fight on the encounter page."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    NO_PAGE,
    add,
    blow,
    copied,
    member,
    names,
    open_saved,
    paste,
    shown_figures,
)

pytestmark = pytest.mark.without_theme_script

PIP = {
    "name": "Pip",
    "sm": -2,
    "reach": 1,
    "attacks": [
        {"name": "Shortsword", "reach": 1, "skill": 14},
        {"name": "Kick", "reach": 1, "skill": 10},
    ],
    "defenses": {"dodge": 10, "parry": 11},
}
GRUB = {
    "name": "Grub",
    "sm": 1,
    "reach": 1,
    "attacks": [{"name": "Club", "reach": 1, "skill": 13}],
    "defenses": {"dodge": 8, "parry": 9},
}


def toggle(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_blow_opens_in_place_and_agrees_with_the_fight_finder(visit, screen, check_access):
    page = open_saved(visit(NO_PAGE, screen), [PIP], [GRUB])
    expect(blow(page, "Pip", "Grub")).to_contain_text("+1 leg, roll 15 +3 to defend: Dodge 11")
    blow(page, "Pip", "Grub").click()
    panel = page.locator(".open-blow")
    words = panel.locator(".words")
    expect(words).to_contain_text("15")
    expect(words.locator("p").first).to_be_in_viewport()
    check_access(page)

    panel.get_by_role("button", name="Parry roll 12").click()
    panel.get_by_role("spinbutton", name="Skill").fill("16")
    expect(panel.get_by_role("spinbutton", name="Skill")).to_be_focused()
    expect(blow(page, "Pip", "Grub")).to_contain_text("roll 17 +3 to defend: Parry 12")
    panel.get_by_role("button", name="Kick", exact=True).click()
    expect(panel.get_by_role("spinbutton", name="Skill")).to_have_value("10")
    panel.get_by_role("button", name="Grapple", exact=True).click()
    expect(blow(page, "Pip", "Grub")).to_contain_text("grapple")
    panel.get_by_role("button", name="Strike", exact=True).click()
    panel.get_by_role("button", name="Foot", exact=True).click()
    roll = words.locator("p").first.text_content()
    assert "to hit the foot" in roll

    panel.get_by_role("link", name="Open in the fight finder").click()
    expect(page.locator("#picker")).to_be_visible()
    expect(page.locator("#result .words")).to_contain_text(roll)
    expect(page.locator("#trouble")).to_be_empty()
    page.go_back()
    expect(words).to_contain_text(roll)


def test_twins_share_a_place_until_one_is_knocked_down(visit, screen):
    page = visit("encounter/", screen)
    add(page, "party", "halfling")
    add(page, "foes", "ogre", "ogre")
    expect(blow(page, "Halfling", "Ogre ×2")).to_contain_text("+1 leg")
    toggle(page, "Down: Ogre 2")
    page.reload()
    expect(blow(page, "Halfling", "Ogre")).to_contain_text("+1 leg")
    expect(blow(page, "Halfling", "Ogre 2")).not_to_contain_text("leg")
    toggle(page, "Down: Ogre 2")
    expect(blow(page, "Halfling", "Ogre ×2")).to_be_visible()


def test_an_ogre_takes_a_halfling_down_and_dies(visit, screen, check_access):
    page = visit("encounter/", screen)
    add(page, "party", "halfling")
    add(page, "foes", "ogre", "ogre")
    blow(page, "Ogre ×2", "Halfling").click()
    toggle(page, "Takedown")
    page.locator("#open-move [name=a-st]").fill("23")
    lead = page.locator(".move-lead")
    expect(lead).to_contain_text("23")
    answer = page.locator("#move-words").text_content()
    check_access(page)
    page.get_by_role("link", name="Open in the fight finder").click()
    expect(page.locator("#move-words")).to_have_text(answer)
    page.go_back()

    page.get_by_role("button", name="Halfling is taken down").dblclick()
    expect(page.locator("#holds li")).to_have_text(["Ogre 2 holds Halfling.Let go"])
    blow(page, "Halfling", "Ogre 2").click()
    toggle(page, "Break free")
    expect(page.get_by_role("button", name="Halfling is free")).to_be_visible()
    toggle(page, "Dead: Ogre 2")
    expect(page.locator("#holds li")).to_have_text(["Ogre 2 is dead.Bring back"])
    toggle(page, "Undo")
    page.reload()
    expect(page.locator("#holds li")).to_have_text(["Ogre 2 holds Halfling.Let go"])


def test_a_flyer_is_offered_an_altitude_and_is_then_shot_at(visit):
    page = visit("encounter/")
    add(page, "party", "human")
    add(page, "foes", "dragon")
    toggle(page, "Flying: Dragon")
    expect(page.locator("#latest")).to_contain_text("Flying changes nothing against Human")
    page.get_by_label("Altitude of Dragon").fill("20yd")
    page.keyboard.press("Enter")
    expect(blow(page, "Human", "Dragon")).to_contain_text("nothing in reach")
    blow(page, "Human", "Dragon").click()
    toggle(page, "Shoot instead")
    expect(blow(page, "Human", "Dragon")).to_contain_text("shot at 20 yd −1")


def test_every_blow_follows_a_mount_and_a_ledge(visit, check_access):
    page = visit("encounter/", "phone")
    add(page, "party", "human")
    add(page, "foes", "ogre")
    toggle(page, "Ledge: Human")
    toggle(page, "Mounted: Human")
    blow(page, "Ogre", "Human’s Horse").click()
    page.get_by_label("Human: level").select_option(label="1 ft up (one stair)")
    check_access(page)
    page.get_by_role("link", name="Open in the fight finder").click()
    figures = shown_figures(page)
    page.goto("./?a=ogre&d=human&d-mount=horse&target=mount&higher=-1")
    assert figures == shown_figures(page)

    page.goto("encounter/")
    toggle(page, "Down: Human")
    expect(page.locator("#result")).not_to_contain_text("Horse")


def test_a_phone_shows_every_foe_and_either_side_attacks(visit):
    page = visit("encounter/", "phone")
    add(page, "party", "human", "halfling")
    add(page, "foes", "ogre", "wolf", "great-white-shark", "dragon", "titan")
    rows = page.locator(".targets .blow-button")
    expect(rows).to_have_count(5)
    assert (
        max(rows.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().right)"))
        <= 360
    )
    toggle(page, "Dragon")
    expect(rows).to_contain_text(["Human", "Halfling"])


def test_a_new_size_or_body_keeps_height_head_legs_and_skills(visit, check_access):
    page = visit("encounter/", "phone")
    add(page, "party", "human")
    add(page, "foes", "ogre")
    row = member(page, "foes")
    row.locator("[name=more]").click()
    row.get_by_label("Stands as tall as").select_option("0")
    row.get_by_label("Head is as high as").select_option("2")
    row.get_by_label("No legs").check()
    row.get_by_label("Dodge").fill("9")
    row.get_by_role("button", name="Add an attack").click()
    row.locator("[name=attack-1-name]").fill("Maul")
    row.locator("[name=attack-1-skill]").fill("15")
    check_access(page)
    row.get_by_label("SM", exact=True).select_option("2")
    row.get_by_label("Body type").select_option("centaur")
    page.reload()
    expect(row.locator("[name=more]")).to_have_text("Head SM +3, no legs · Maul 15, Dodge 9")
    row.locator("[name=more]").click()
    expect(row.get_by_label("Stands as tall as")).to_have_value("1")
    expect(blow(page, "Ogre", "Human")).to_contain_text("roll")


def test_encounters_share_the_party_and_not_how_it_stands(visit, screen):
    page = visit("encounter/", screen)
    add(page, "party", "human")
    add(page, "foes", "ogre")
    toggle(page, "Down: Human")
    toggle(page, "New encounter")
    name = page.get_by_label("This encounter is called")
    expect(name if screen == "desktop" else page.get_by_label("to the foes")).to_be_focused()
    name.fill("The crypt")
    add(page, "foes", "wolf")
    add(page, "party", "dwarf")
    expect(page.locator("#result")).not_to_contain_text("(lying)")
    page.get_by_label("Open an encounter").select_option(label="Encounter 1")
    assert (names(page, "party"), names(page, "foes")) == (["Human", "Dwarf"], ["Ogre"])
    expect(page.get_by_role("button", name="Down: Human")).to_have_attribute("aria-pressed", "true")

    page.get_by_label("Open an encounter").select_option(label="The crypt")
    page.once("dialog", lambda dialog: dialog.accept())
    toggle(page, "Delete")
    assert names(page, "foes") == ["Ogre"]
    toggle(page, "Undo")
    assert names(page, "foes") == ["Wolf"]


def test_four_heroes_against_five_monsters_fit_one_discord_message(visit):
    def armed(name, sm, plan, *attacks):
        return {
            "name": name,
            "sm": sm,
            "plan": plan,
            "reach": 1,
            "attacks": [
                {"name": attack, "reach": 1 + at % 2, "skill": 11 + len(attack) % 7}
                for at, attack in enumerate(attacks)
            ],
            "defenses": {"dodge": 8 + sm % 3, "parry": 9 + len(name) % 4},
        }

    unarmed = ("Punch", "Kick", "Bite")
    heroes = [
        armed("Sir Yvor Gryffyn", 0, "humanoid", "Broadsword (Swung)", "Lance", *unarmed),
        armed("Pip Underbough", -2, "humanoid", "Long Knife (Thrust)", "Sap", *unarmed),
        armed("Argua the Unwashed", 1, "humanoid", "Great Axe", "Oversized Flail", *unarmed),
        armed("Francesco Vitale", 0, "humanoid", "Edged Rapier", "Main-Gauche", *unarmed),
    ]
    monsters = [
        armed("Ancient Marsh Wyrm", 5, "vermiform", "Venomous Fangs", "Constriction", "Slam"),
        armed("Peshkali Temple Guard", 1, "humanoid", "Six Scimitars", "Grapple", "Tail Lash"),
        armed("Frost-Rimed Dire Wolf", 1, "quadruped", "Freezing Bite", "Front Claws"),
        armed("Siege Beast", 3, "humanoid", "Bolted-on Hammer", "Hobnailed Stomp", "Punch"),
        armed("Young Copper Dragon", 4, "winged-quadruped", "Bite", "Horns", "Wing Buffet"),
    ]
    page = open_saved(visit(NO_PAGE), heroes, monsters)
    toggle(page, "Mounted: Sir Yvor Gryffyn")
    message = copied(page, "Discord")
    assert len(message) < 2000 and "The rest is at the link" not in message
    assert message.count("Siege Beast") == 2
    other = visit(message.splitlines()[-1])
    assert other.locator(".versus").text_content() == page.locator(".versus").text_content()
    assert (
        other.locator(".roster").all_text_contents() == page.locator(".roster").all_text_contents()
    )


def test_a_pasted_monster_joins_the_foes_flies_is_held_and_dies(visit):
    page = visit("encounter/", "phone")
    paste(page, "party", "Grukk, 1\nHarpy, 0\nImp, -2")
    for _ in range(2):
        page.get_by_role("button", name="Move to foes").last.dblclick()
    assert (names(page, "party"), names(page, "foes")) == (["Grukk"], ["Imp", "Harpy"])
    blow(page, "Grukk", "Harpy").click()
    toggle(page, "Flying: Harpy")
    toggle(page, "Held: Harpy")
    blow(page, "Harpy", "Grukk").click()
    expect(page.locator("#result > .stance")).to_contain_text("Harpy (held by Grukk)")
    blow(page, "Grukk", "Harpy").click()
    toggle(page, "Dead: Harpy")
    expect(blow(page, "Grukk", "Imp")).to_be_in_viewport()
