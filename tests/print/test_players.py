"""The players' side of the screen, read back against the core."""

import re
from fractions import Fraction

import pytest

from generator.notation import label, roll_ranges, signed, sm_label
from generator.readers.house_rules import read_house_rules
from generator.rules.attacks import GRAPPLE, STRIKE, Attack, Situation
from generator.rules.blow import resolve
from tests.print.drawn import LONG_NOTICE, check_drawing, check_nothing_collides, drawing_before
from tests.print.quick_pdf import open_pdf
from tests.print.reading import check_page, holds_in_order, printed, text_of


def blows(catalog, rules):
    """What each heading promises."""
    human, ogre, giant = map(catalog.example, ("human", "ogre", "hill-giant"))

    def blow(foe, attack=STRIKE, higher=0, you=human):
        return resolve(rules, you, foe, attack, Situation(None, Fraction(higher)))

    return {
        "Someone small": blow(catalog.example("halfling")),
        "A beast": blow(catalog.example("wolf")),
        "Someone big": blow(ogre),
        "A giant": blow(giant),
        "Two stairs up": blow(human, higher=2),
        "From the saddle": blow(human, you=human._replace(mount=catalog.example("horse"))),
        "On a table, against an ogre": blow(ogre, higher=3),
        "On a wall, against a giant": blow(giant, higher=6),
        "Bring a weapon with reach 3": blow(giant, Attack(reach=3)),
        "Bring it to its knees": blow(giant._replace(posture=catalog.postures["kneeling"])),
        "Knock it flat": blow(ogre._replace(posture=catalog.postures["lying"])),
        "Grapple it": blow(ogre, GRAPPLE),
    }


@pytest.mark.parametrize(
    ("shape", "name"),
    list(
        zip(
            ["players", "players-landscape"] * 2,
            ["generic", "smoothed", "house", "feet"],
            strict=True,
        )
    ),
)
def test_every_figure(catalog, campaign, shape, name):
    rules = read_house_rules(campaign[-1], catalog) if name == "house" else catalog.rules(name)
    with printed(shape, catalog, rules, "a4", LONG_NOTICE) as pdf:
        assert len(pdf.pages) == 4
        for page in pdf.pages:
            check_page(page)
            check_nothing_collides(page)
        first, *others = map(text_of, pdf.pages)
    assert "A kick has its own −2" in first
    human = catalog.humanoid(0)
    holds_in_order(
        first,
        [
            f"{label(one.name)} {roll_ranges(one.rolls) or '–'} {signed(one.penalty)}"
            for one in human.plan.locations
        ],
    )
    check_drawing(first[first.index("Skull") :].split()[:10], resolve(rules, human, human))
    text = " ".join(others)
    for title, blow in blows(catalog, rules).items():
        scene = text[text.index(f"{title} {blow.defender.name}, {sm_label(blow.defender.sm)}") :]
        check_drawing(drawing_before(scene, " Easiest"), blow)
        easiest, net, defense = re.search(r"to hit (\w+) (\S+) Its defense (\S+)", scene).groups()
        best = max(hit.net for hit in blow.hits if hit.net is not None)
        assert net == signed(best) == signed(blow.hit(easiest.lower()).net)
        assert defense == (signed(blow.defense) if blow.defense else "As")


@pytest.mark.parametrize(("flags", "width"), [((), 612), (("--landscape",), 792)])
def test_the_command_writes_it_in_either_shape(sizeup, tmp_path, flags, width):
    assert sizeup("screen", "--piece", "players", *flags, "--out", tmp_path / "a.pdf").status == 0
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert pdf.pages[0].width == width and "Pick your target" in text_of(pdf.pages[0])
