"""An evening's play on a phone, by touch, with the taps counted."""

import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.steps import NO_PAGE, add, open_saved, paste

PARTY = [
    {
        **{"name": "Sir Aldric", "sm": 0, "reach": 4, "defenses": {"dodge": 9, "parry": 11}},
        "attacks": [
            {"name": "Lance", "reach": 4, "skill": 14},
            {"name": "Knife", "reach": 1, "skill": 13},
        ],
    },
    {"name": "Pip", "sm": -2, "reach": 1},
    {"name": "Wisp", "sm": -6, "plan": "winged-humanoid", "reach": 1},
]


class Table:
    """A game master who cannot scroll: whatever is tapped must be on the screen."""

    def __init__(self, page):
        self.page = page
        self.taps = 0

    def tap(self, control):
        if isinstance(control, str):
            control = self.page.get_by_role("button", name=control, exact=True).first
        expect(control).to_be_in_viewport()
        control.tap()
        self.taps += 1

    def pick(self, field, **option):
        """One tap opens a list, and one chooses."""
        control = self.page.get_by_label(field)
        expect(control).to_be_in_viewport()
        control.select_option(**option)
        self.taps += 2

    def blow(self, attacker, defender, words):
        before = self.taps
        self.tap(attacker)
        self.tap(self.page.get_by_title(f"{attacker} attacks {defender}", exact=True))
        self.reads(words)
        assert self.taps - before == 2

    def reads(self, words):
        expect(self.page.locator(".words p", has_text=words).first).to_be_in_viewport()

    def face(self, foe):
        self.tap("New encounter")
        self.pick("Add a creature to the foes", value=foe)
        self.tap("↑ To the fight")


@pytest.fixture
def table(visit):
    page = visit(NO_PAGE, "phone", has_touch=True)
    page.set_viewport_size({"width": 390, "height": 844})
    return Table(open_saved(page, PARTY, []))


def test_three_fights_take_two_taps_a_blow(table):
    page = table.page
    table.face("dragon")
    table.tap("Mounted: Sir Aldric")
    table.blow("Sir Aldric", "Dragon", "to hit the foreleg")
    table.blow("Wisp", "Dragon", "to hit the foreleg")
    table.tap("Flying: Wisp")
    table.reads("to hit the torso")
    table.blow("Dragon", "Sir Aldric’s Horse", "−4 for size")
    table.blow("Pip", "Dragon", "out of reach")
    table.pick("Foe exposes", value="head")
    table.reads("The head is exposed")
    page.reload()
    expect(page.get_by_title("Pip attacks Dragon")).to_contain_text("head exposed")
    assert table.taps == 16

    table.face("hill-giant")
    table.tap("Ledge: Sir Aldric")
    table.pick("Sir Aldric: level", label="2 ft up (two stairs, chair)")
    table.blow("Pip", "Hill Giant", "to hit the leg")
    table.tap("Down: Hill Giant")
    table.reads("to hit the torso")
    table.blow("Hill Giant", "Sir Aldric", "−4 for lying")
    assert table.taps == 16 + 12

    table.face("python")
    table.blow("Python", "Sir Aldric", "Python rolls")
    table.tap("Grapple")
    table.reads("to grapple the")
    expect(page.get_by_role("button", name="Squeeze")).to_be_visible()
    expect(page.get_by_label("Attacks with")).to_have_count(0)
    table.blow("Sir Aldric", "Python", "rolls 14")
    page.get_by_label("Modifier").fill("-4")
    table.pick("Attacks with", value="Knife")
    table.reads("rolls 9")
    expect(page.get_by_title("Sir Aldric attacks Python")).to_contain_text("your −4 is in the roll")
    assert table.taps == 16 + 12 + 11


def test_only_wings_fly_and_only_hands_ride(visit):
    page = visit("encounter/")
    add(page, "party", "human", "bat")
    add(page, "foes", "dragon", "python")
    expect(page.get_by_role("button", name="Mounted:")).to_have_count(1)
    flying = page.get_by_role("button", name="Flying:")
    expect(flying).to_have_count(2)
    bat = page.get_by_role("button", name="Flying: Bat")
    for pressed in ("true", "false", "true"):
        expect(bat).to_have_attribute("aria-pressed", pressed)
        expect(page.get_by_role("button", name="Down:", pressed=True)).to_have_count(0)
        bat.click()


def test_a_bare_name_is_the_bestiarys_creature(table):
    paste(table.page, "foes", "great white shark")
    table.page.get_by_title("Sir Aldric attacks Great White Shark").tap()
    link = table.page.get_by_role("link", name="Open in the fight finder")
    assert "d=great-white-shark&" in link.get_attribute("href")


def test_the_copy_buttons_share_a_row_and_one_foe_prints_on_one_sheet(table):
    table.face("dragon")
    buttons = table.page.locator(".share button").all()
    assert len({button.bounding_box()["y"] for button in buttons}) == 1
    with pdfplumber.open(io.BytesIO(table.page.pdf())) as pdf:
        [sheet] = pdf.pages
        text = " ".join(sheet.extract_text().split())
    assert all(words in text for words in ("Lance 14, reach 4", "Knife 13,", "Steve Jackson Games"))
    assert "Copy as" not in text and "Remove" not in text
