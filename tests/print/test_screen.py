"""The GM screen, read back against the core."""

import re
from dataclasses import replace

import pytest

from generator.formats.typst_data import Imprint
from generator.notation import label, roll_ranges, signed
from generator.print.pieces import PIECES, with_panels, write_piece
from generator.readers.house_rules import read_house_rules
from generator.rules.blow import resolve
from generator.rules.bodies import ZONES, Location, Plan
from generator.rules.fighters import Creature, fighter
from generator.views.paper.screen import PANELS
from generator.views.words.names import plan_title
from tests.helpers import ODD_NAMES, SITE_URL
from tests.print.drawn import LONG_NOTICE, check_drawing, check_nothing_collides
from tests.print.quick_pdf import open_pdf
from tests.print.reading import check_page, holds_in_order, row, text_of
from tests.print.rule_checks import check_gaps
from tests.site.test_pages import page as site_page

SHAPES = ["screen", "screen-landscape"]
TIGHTEST_PAPER = {"screen": "letter", "screen-landscape": "a4"}


@pytest.fixture(
    scope="module",
    params=list(zip(SHAPES * 2, ["generic", "smoothed", "house", "feet"], strict=True)),
    ids=str,
)
def screen(request, catalog, campaign):
    """The rules and each panel's text, from the tightest setting."""
    shape, name = request.param
    rules = read_house_rules(campaign[-1], catalog) if name == "house" else catalog.rules(name)
    imprint = Imprint(LONG_NOTICE, SITE_URL, TIGHTEST_PAPER[shape])
    with open_pdf(write_piece(with_panels(PIECES[shape]), catalog, rules, imprint)) as pdf:
        assert len(pdf.pages) == len(PANELS)
        for page in pdf.pages:
            check_page(page)
            check_nothing_collides(page)
        return rules, [text_of(page) for page in pdf.pages]


def location_row(one, star=""):
    return f"{label(one.name)}{star} {roll_ranges(one.rolls) or '–'} {signed(one.penalty)}"


def test_the_rule(screen):
    rules, (text, *_) = screen
    check_gaps(text, rules)


def test_a_human_against_each_size(screen, catalog):
    rules, (_, text, *_) = screen
    human = catalog.humanoid(0)
    for half, way in zip(text.split("A human is attacked"), (1, -1), strict=True):

        def blow(sm, way=way):
            return resolve(rules, *(human, catalog.humanoid(int(sm)))[::way])

        half = half.replace("−", "-")
        drawn = re.findall(r"SM ([-+]\d)[a-z ]*(?:· )?(usual defense|\S+ to defend)", half)
        tags = half[half.index("Skull") : half.index(" SM ")].replace("-", "−").split()
        assert len(tags) == 10 * len(drawn) >= 30
        for at, (sm, defense) in enumerate(drawn):
            check_drawing(tags[10 * at : 10 * at + 10], blow(sm))
            assert defense in (
                f"{blow(sm).defense:+} to defend",
                "usual defense" * (not blow(sm).defense),
            )

        rest, covered, before = half.split(" Foot ")[1].removeprefix("16 "), [], None
        while found := re.match(
            r"([-+]?\d+) ?(?:to ([-+]?\d+) |[A-Z][a-z][A-Za-z ]+? (?=[-+0]))?", rest
        ):
            sms = range(int(found[1]), int(found[2] or found[1]) + 1)
            (figures,) = {row(blow(sm)).replace("−", "-") for sm in sms}
            assert rest[found.end() :].startswith(figures) and figures != before
            rest, before = rest[found.end() + len(figures) + 1 :], figures
            covered += sms
        assert covered == list(range(min(-6, covered[0]), max(6, covered[-1]) + 1))


def body_text(plan, title, usual=()):
    listed = sorted(
        (one for one in plan.locations if one not in usual), key=lambda one: ZONES.index(one.zone)
    )
    stands = f"{plan.drop} SM lower" if plan.drop else "full height"
    return " ".join([title, stands, *(location_row(one, "*" * one.floor) for one in listed)])


def check_body_types(text, catalog):
    humanoid, *others = catalog.plans.values()
    usual = [one for one in humanoid.locations if one.name in ("eye", "vitals")]
    holds_in_order(text, [body_text(plan, plan_title(plan), usual) for plan in others])
    assert all(f"{one.name} {signed(one.penalty)} ({one.zone})" in text for one in usual)


def test_other_bodies(screen, catalog):
    check_body_types(screen[1][4], catalog)
    assert "No room" not in screen[1][4]


def bodies_panel(shape, catalog):
    piece = with_panels(PIECES[shape], ["bodies"])
    imprint = Imprint(LONG_NOTICE, SITE_URL, TIGHTEST_PAPER[shape])
    with open_pdf(write_piece(piece, catalog, catalog.rules(), imprint)) as pdf:
        [page] = pdf.pages
        check_page(page)
        check_nothing_collides(page)
        return text_of(page).replace("\u200b", "")


def with_more_types(catalog, total):
    """Each new one is as long as the longest."""
    names = (f"chimera-{number}" for number in range(len(catalog.plans), total))
    more = {name: replace(catalog.plans["centaur"], name=name) for name in names}
    return replace(catalog, plans={**catalog.plans, **more})


@pytest.mark.parametrize("shape", SHAPES)
def test_new_body_types_fit(catalog, shape):
    larger = with_more_types(catalog, 20)
    check_body_types(bodies_panel(shape, larger), larger)


@pytest.mark.parametrize("shape", SHAPES)
def test_body_types_that_do_not_fit_are_counted(catalog, shape):
    text = bodies_panel(shape, with_more_types(catalog, 40))
    assert f"No room for {40 - len(catalog.plans) - text.count('Chimera')} more" in text


def custom(name, parts):
    locations = tuple(Location(part, "body", -2, (3 + at % 16,)) for at, part in enumerate(parts))
    return Creature(fighter(1, Plan("own", 1, locations, "", custom=True), name=name), "a file")


@pytest.mark.parametrize("shape", SHAPES)
def test_custom_bodies_follow_while_there_is_room(catalog, shape):
    creatures = [
        custom("Hundred-handed", [f"arm-{number}" for number in range(100)]),
        custom("#set page()", ["upper-left-feeding-tentacle", "shell"]),
        custom("Its twin", ["upper-left-feeding-tentacle", "shell"]),
        custom(ODD_NAMES[0] * 9, ["maw"]),
    ]
    text = bodies_panel(shape, catalog.with_creatures(creatures))
    check_body_types(text, catalog)
    assert body_text(creatures[1].fighter.plan, "#set page()") in text
    assert "<script>" in text and "Its twin" not in text and "No room for 1 more" in text


def test_the_command_prints_the_chosen_panels(sizeup, campaign, tmp_path):
    out = tmp_path / "a.pdf"
    assert sizeup("screen", *campaign, "--panels", "Bodies, holds", "--out", out).status == 0
    with open_pdf(out) as pdf:
        bodies, holds = map(text_of, pdf.pages)
        assert bodies.startswith("5 Other bodies") and "Eyestalk" in bodies
        assert holds.startswith("4 Holds")
        check_page(pdf.pages[0])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--panels", "rule,grapples"), "no panel “grapples”. Give --panels any of rule, sizes,"),
        (("--panels", ","), "Give --panels any of"),
        (("--panels", "rule", "--piece", "players"), "Leave out --panels or --piece"),
    ],
)
def test_a_wrong_choice_of_panels_is_explained(sizeup, tmp_path, flags, cause):
    status, _, err = sizeup("screen", *flags, "--out", tmp_path / "a.pdf")
    assert status == 1 and cause in err and not list(tmp_path.iterdir())


def test_the_help_names_every_panel(sizeup):
    assert ",".join(PANELS) in sizeup("screen", "--help").out


def test_the_print_page_s_boxes_give_each_panel_s_page(site):
    for fold in (folds := site_page(site, "print").xpath("//details[form]")):
        with open_pdf(site / "print" / fold.find("a").get("href").split("/")[-1]) as pdf:
            for box in fold.iter("input"):
                printed = text_of(pdf.pages[int(box.get("value")) - 1])
                assert printed.startswith(box.tail.strip().replace(".", ""))
    assert len(folds) == len(SHAPES)
