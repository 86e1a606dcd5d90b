"""What the encounter page prints, read back from Chromium's PDFs."""

import io
import re

import pdfplumber
import pytest

from generator.notation import label, roll_ranges
from generator.readers.creatures.report import read_creatures
from generator.rules.fighters import Defenses, MeleeAttack
from generator.site.browser_data.fights import in_units
from tests.browser.steps import NO_PAGE, open_saved
from tests.helpers import ARMED, ODD_NAMES, write_json
from tests.print.fights import check_order, defense_of, fight_in_order, lines_of, squeezed

MARGIN = 10 / 25.4 * 72 - 1
PLANS = ["humanoid", "winged quadruped", "arachnoid", "vermiform"]
LONG_NAMES = [
    f"{title} {place}"
    for title in ("Archnecromancer of", "Blackthornwood’s", "Unquestionably dreadful")
    for place in ("Wintermarch", "the Northumberland", "Quagmire-under-Hill", "Mmmwoommwamm")
]
OGRE = {"name": "Ogre", "sm": 1}


def foes_named(names):
    return [
        {"name": name, "sm": at % 6 - 1, "plan": PLANS[at * len(PLANS) // len(names)]}
        for at, name in enumerate(names)
    ]


@pytest.fixture
def creatures(catalog, tmp_path):
    def read(records):
        listed = [{"plan": "humanoid", **record} for record in records]
        path = write_json(tmp_path / "side.json", {"creatures": listed})
        return list(read_creatures([path], catalog).creatures)

    return read


@pytest.fixture
def fight(visit):
    def opened(party, foes, stances=None, rules="generic", **options):
        page = visit(NO_PAGE, **options)
        open_saved(page, party, foes, stances, "<i>The ford", f"?rules={rules}")
        page.evaluate("() => { window.asked = 0; window.print = () => { window.asked++ } }")
        return page

    return opened


def printed(page, paper="Letter"):
    """The text of each page, none of which may be small, clipped or overprinted."""
    texts = []
    with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
        for sheet in pdf.pages:
            words = sheet.extract_words(x_tolerance=1.2, use_text_flow=True)
            assert min(letter["size"] for letter in sheet.chars) >= 7.4, "it was shrunk to fit"
            for word in words:
                assert word["x0"] >= MARGIN and word["x1"] <= sheet.width - MARGIN, word
                assert word["top"] >= MARGIN and word["bottom"] <= sheet.height - MARGIN, word
            downward = sorted(words, key=lambda word: word["top"])
            for at, one in enumerate(downward):
                for other in downward[at + 1 :]:
                    if other["top"] - one["top"] >= 6:
                        break
                    assert min(one["x1"], other["x1"]) - max(one["x0"], other["x0"]) < 1, one
            texts.append(" ".join(word["text"] for word in words))
    assert all("Steve Jackson Games" in text for text in texts)
    return texts


def with_kick(player):
    if "Kick" in [one.name for one in player.attacks]:
        return player
    return player._replace(attacks=(*player.attacks, MeleeAttack("Kick", 1)))


def cards_in_order(rules, party, foes, levels=None):
    """Where the foes of a body fit one block."""
    level = (levels or {}).get
    for player in map(with_kick, party):
        yield player.name
        for plan in dict.fromkeys(foe.fighter.plan for foe in foes):
            alike = [
                (foe, level(player.name, 0) - level(foe.name, 0))
                for foe in foes
                if foe.fighter.plan is plan
            ]
            ours = [[nets for _, nets in lines_of(rules, player, foe, up)] for foe, up in alike]
            yield from ("3d6", *(foe.name for foe, _ in alike))
            for at, place in enumerate(plan.locations):
                nets = " ".join(line[at] for lines in ours for line in lines)
                yield f"{label(place.name)} {roll_ranges(place.rolls) or '–'} {nets}"
            unknown = [(foe._replace(defenses=Defenses()), up) for foe, up in alike]
            yield "Target’s defense" + " ".join(defense_of(rules, player, *one) for one in unknown)
            yield "Your defense" + " ".join(
                defense_of(rules, foe, player, -up) for foe, up in alike
            )


def test_the_fight_and_the_cards_count_levels_mounts_and_postures(
    fight, creatures, catalog, screen
):
    wyrm, knight = ARMED["creatures"]
    horse = {"name": "Horse", "sm": 1, "plan": "quadruped"}
    party, foes = [knight, {"name": "Pip", "sm": -2}], [wyrm, OGRE]
    stances = {
        "Knight": {"mount": horse},
        "Pip": {"level": in_units(5)},
        "Ogre": {"posture": "lying"},
    }
    page = fight(party, foes, stances, "feet", screen=screen, color_scheme="dark")
    party, foes, rules = creatures(party), creatures(foes), catalog.rules("feet")
    party[0] = party[0]._replace(
        fighter=party[0].fighter._replace(mount=creatures([horse])[0].fighter)
    )
    foes[1] = foes[1]._replace(fighter=foes[1].fighter._replace(posture=catalog.postures["lying"]))
    whole = ["<i>The ford", "mounted on Horse", "Dodge 9, Parry 12, Block 11", "5 ft up"]
    whole += fight_in_order(rules, party, foes, {"Pip": 5})

    by_the_browser = printed(page)
    check_order("".join(by_the_browser), whole)
    assert all(rules.label in text for text in by_the_browser)

    page.get_by_role("button", name="Print player cards").click()
    cards = " ".join(printed(page))
    check_order(cards, cards_in_order(rules, party, foes, {"Pip": 5}))
    assert cards.count(f"SizeUp · {rules.label}") == cards.count("own −2 is counted") == len(party)
    assert "Spear (two hands) 15, reach 2" in cards
    assert not re.search(r"Target’s defense[^Y]*Dodge", cards)
    page.get_by_label("Foes’ defenses on cards").check()
    page.get_by_role("button", name="Print player cards").click()
    assert re.search(r"Target’s defense[^Y]*Dodge", printed(page)[0])

    page.keyboard.press("Control")
    assert printed(page) == by_the_browser
    page.get_by_role("button", name="Print this fight").click()
    assert printed(page) == by_the_browser and page.evaluate("asked") == 3
    assert not page.locator(".paper").is_visible()


def test_twelve_long_names_stay_whole(fight, creatures, catalog):
    party, foes = [ARMED["creatures"][1]], foes_named(LONG_NAMES)
    page = fight(party, foes)
    party, foes, rules = creatures(party), creatures(foes), catalog.rules()
    # A4 is the narrower paper, and Letter the shorter, which cuts the cards sooner.
    whole = " ".join(printed(page, "A4"))
    check_order(whole, fight_in_order(rules, party, foes))
    page.get_by_role("button", name="Print player cards").click()
    pages = printed(page, "Letter")
    cards = " ".join(pages)
    assert len(pages) < cards.count("SizeUp · ") and "card 2 of" in cards
    for text in (whole, cards):
        words = re.split(r"[ -]+", text)
        assert not [one for one in re.split("[ -]", " ".join(LONG_NAMES)) if one not in words]
    # Wherever the blocks are cut, each location's figures follow the order of the foes.
    for place in ("Skull", "Neck"):
        rows = re.findall(rf"{place} [\d–]+((?: (?:[−+]?\d+†?|out|no))+)", cards)
        assert "".join(rows).replace("†", "").split() == [
            nets[at]
            for foe in foes
            for at, one in enumerate(foe.fighter.plan.locations)
            if label(one.name) == place
            for _, nets in lines_of(rules, party[0], foe)
        ]


def test_names_stay_text(fight):
    names = [*ODD_NAMES, "W" * 200]
    page = fight(
        foes_named(names[-2:] + names[:1]), [*foes_named(names[1:-2]), {"name": "M" * 200, "sm": 2}]
    )
    for button in ("Print this fight", "Print player cards"):
        page.get_by_role("button", name=button).click()
        text = squeezed("".join(printed(page, "A4")))
        assert not [name for name in [*names, "M" * 200] if squeezed(name) not in text]
        assert page.locator(".paper :is(img, script, i)").count() == 0


def test_with_no_foes_the_page_prints_as_it_is(fight):
    page = fight([OGRE], [])
    with pdfplumber.open(io.BytesIO(page.pdf())) as pdf:
        assert "Encounter" in pdf.pages[0].extract_text()
