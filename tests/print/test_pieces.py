"""The PDFs, read back."""

import re
from itertools import chain, product

import pytest

from generator.formats.typst_data import Imprint
from generator.print.fonts import font_remarks
from generator.print.pieces import PIECES, file_name, write_piece
from generator.readers.edition import LONGEST_NOTICE
from generator.rules import takedowns
from generator.rules.blow import resolve
from tests.helpers import EXAMPLES, ODD_NAMES, SITE_URL
from tests.print.quick_pdf import open_pdf
from tests.print.reading import check_page, holds_in_order, text_of, type_size

PAPERS = {"letter": (612, 792), "a4": (595, 842)}
PAGES = {
    "sheet": [1],
    "insert": [1],
    "screen": [4],
    "screen-landscape": [4],
    "players": [4],
    "players-landscape": [4],
    "cards": [6],
    "takedowns": [1],
    "takedowns-from-9": [1],
    "takedowns-from-10": [1],
    "booklet": range(24, 33),
}


@pytest.fixture
def opened(site, catalog):
    return lambda piece, rules, paper="letter": open_pdf(
        site / "print" / file_name(PIECES[piece], catalog.rules(rules), paper)
    )


def copies(piece):
    """The longest notice is tried under the feet rules, and test_booklet.py has the booklet's."""
    if piece == "booklet":
        return [(piece, "feet", "a4")]
    usual = [(piece, "generic", paper) for paper in PAPERS]
    return [*usual, (piece, "smoothed", "letter")] if PIECES[piece].by_rules else usual


@pytest.mark.parametrize(("piece", "rules", "paper"), list(chain(*map(copies, PIECES))))
def test_size_margins_type_and_imprint(opened, catalog, piece, rules, paper):
    with opened(piece, rules, paper) as pdf:
        assert len(pdf.pages) in PAGES[piece]
        assert "StructTreeRoot" in pdf.doc.catalog
        for page in pdf.pages:
            size = (round(page.width), round(page.height))
            assert size == PAPERS[paper][:: -1 if PIECES[piece].landscape else 1]
            check_page(page)
            fonts = {letter["fontname"] for letter in page.chars}
            assert all(re.match(r"[A-Z]{6}\+SourceSansPro", font) for font in fonts)
            text = text_of(page)
            named = (
                "Old-school d20 rules"
                if piece.startswith("takedowns")
                else f"{catalog.rules(rules).label}. Source: {catalog.rules(rules).source}."
            )
            assert named in text and "Steve Jackson Games" in text
            assert SITE_URL in text


@pytest.mark.parametrize("piece", PIECES)
def test_tables_are_at_least_nine_point(opened, piece):
    def in_cells(elements, inside=False):
        for element in elements:
            here = inside or element["type"] in ("TD", "TH")
            yield from element.get("mcids", []) * here
            yield from in_cells(element.get("children", []), here)

    with opened(piece, "feet") as pdf:
        sizes = set()
        for page in pdf.pages[: 2 if piece == "cards" else 5]:  # All cards have one layout.
            marks = set(in_cells(page.structure_tree))
            sizes |= {type_size(one) for one in page.chars if one["mcid"] in marks}
        assert min(sizes) >= 9


@pytest.mark.parametrize(
    ("piece", "paper"), list(product(sorted(PIECES.keys() - {"booklet"}), PAPERS)), ids=str
)
def test_the_longest_notice_still_fits(catalog, piece, paper):
    imprint = Imprint(("A host’s own notice. " * 40)[:LONGEST_NOTICE], SITE_URL, paper)
    with open_pdf(write_piece(PIECES[piece], catalog, catalog.rules("feet"), imprint)) as pdf:
        assert len(pdf.pages) in PAGES[piece]
        for page in pdf.pages:
            check_page(page)


def test_takedown_figures(opened):
    odds = [takedowns.odds(takedowns.Attack(0, gap)) for gap in range(4, 17)]
    with opened("takedowns", "generic") as pdf:
        wanted = " ".join(f"{one.roll} {one.chance * 100}%" for one in odds)
        assert f"Weapon {wanted}" in text_of(pdf.pages[0])


def test_the_command_writes_the_same_bytes_as_the_site(sizeup, site, tmp_path):
    options = ("--rules", "feet", "--paper", "A4", "--site-url", SITE_URL, "--landscape")
    assert sizeup("screen", *options, "--out", tmp_path / "a.pdf").status == 0
    assert (tmp_path / "a.pdf").read_bytes() == (
        site / "print/sizeup-screen-landscape-feet-a4.pdf"
    ).read_bytes()


def test_an_input_is_never_overwritten(sizeup, tmp_path):
    (party := tmp_path / "party.csv").write_text("name,sm\nPip,-2")
    status, _, err = sizeup("encounter", "--party", party, "--foes", "ogre", "--out", party)
    assert (status, party.read_text()) == (1, "name,sm\nPip,-2") and "is not a PDF" in err


def test_encounter_goes_both_ways_with_each_fighter_s_reach(sizeup, catalog, tmp_path):
    out = tmp_path / "fight.pdf"
    result = sizeup(
        "encounter",
        "--party",
        EXAMPLES / "party.csv",
        "--foes",
        "hill giant",
        "wolf",
        "nosuch",
        "--out",
        out,
    )
    assert result.status == 1 and "nosuch" in result.err
    knight, pip = catalog.humanoid(0)._replace(reach=2), catalog.humanoid(-2)
    party = {"Pip the halfling": pip, "Brenna the knight": knight}

    def figures(attacker, defender, skill=None):
        """The party's skills are unknown, so only a foe has rolls."""
        nets = [hit.net for hit in resolve(catalog.rules(), attacker, defender).hits]
        if skill is None:
            said = ["out" if net is None else f"{net:+}".replace("-", "−") for net in nets]
        else:
            said = ["out" if net is None else str(skill + net) for net in nets]
            said = [one if one == "out" or int(one) >= 3 else "no" for one in said]
        return f"reach {attacker.reach} " + re.sub(r"out( out){2,}", "OUT", " ".join(said))

    rows = []
    for slug, skill in (("hill-giant", 12), ("wolf", 14)):
        foe = catalog.bestiary[slug].fighter
        for name, hero in party.items():
            rows += [name, figures(hero, foe)]
        for name, hero in party.items():
            rows += [name, figures(foe, hero, skill)]
    with open_pdf(out) as pdf:
        holds_in_order(" ".join(map(text_of, pdf.pages)), rows)


def test_names_stay_text_and_inside_the_margins(sizeup, campaign, tmp_path):
    (long := tmp_path / "long.csv").write_text(f"name,sm\n{'W' * 200},3")
    out = tmp_path / "fight.pdf"
    assert (
        sizeup(
            "encounter",
            "--party",
            campaign[1],
            long,
            "--foes",
            campaign[3],
            long,
            *campaign,
            "--out",
            out,
        ).status
        == 0
    )
    with open_pdf(out) as pdf:
        text = re.sub(r"[\s\u200b]", "", "".join(map(text_of, pdf.pages)))
        assert not [
            name
            for name in [*ODD_NAMES, "<b>Our & #rules", "Eyestalk"]
            if name.replace(" ", "") not in text
        ]
        for page in pdf.pages:
            check_page(page)


def test_letters_that_no_font_has_get_a_warning():
    assert font_remarks(["Éowyn"]) == []
    assert "Install Noto" in font_remarks(["\U000e01f0\U0002ffff"])[0]
