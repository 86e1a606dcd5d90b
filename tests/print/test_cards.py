"""The player cards, read back against the core."""

import re

import pytest

from generator.cli import main
from generator.formats.typst_data import Imprint
from generator.notation import percent, signed, sm_label
from generator.print import pieces
from generator.readers.edition import LONGEST_NOTICE, load_catalog
from generator.rules.blow import resolve
from generator.rules.dice import success_chance
from generator.rules.fighters import Creature, fighter
from generator.rules.sizes import PAGE_SMS
from generator.views.paper.cards import ANIMALS, CARD_SMS
from tests.helpers import ARMED, ODD_NAMES, SITE_URL, write_csv, write_json
from tests.print.quick_pdf import open_pdf
from tests.print.reading import check_page, printed, text_of

COLUMNS = (("skull", "brain"), ("neck",), ("torso",), ("vitals",), ("leg", "foreleg"))
LONG_NOTICE = ("A host’s own notice. " * 40)[:LONGEST_NOTICE]
NUMBER = r"[−+]?\d+"


def cards_of(pdf):
    """The text of each card. Nothing lies on the line that it is cut along, or on other text."""
    cards = []
    for page in pdf.pages:
        check_page(page)
        (cut,) = (line["top"] for line in page.curves if line["dashed"])
        assert not [one["text"] for one in page.chars if one["top"] - 1 < cut < one["bottom"] + 1]
        words = sorted(page.extract_words(x_tolerance=1.2, use_text_flow=True), key=_top)
        for at, one in enumerate(words):
            for other in words[at + 1 :]:
                if other["top"] - one["top"] >= 6:
                    break
                assert min(one["x1"], other["x1"]) - max(one["x0"], other["x0"]) < 1, (one, other)
        for top, bottom in ((0, cut), (cut, page.height)):
            cards.append(text_of(page.crop((0, top, page.width, bottom))))
    return cards


def _top(word):
    return word["top"]


def answer(rules, you, foe):
    blow = resolve(rules, you, foe)
    nets = {hit.location.name: hit.net for hit in blow.hits}
    found = [next((nets[name] for name in names if name in nets), "–") for names in COLUMNS]
    shown = ["out" if net is None else net if net == "–" else signed(net) for net in found]
    return [*shown, signed(blow.defense), signed(resolve(rules, foe, you).defense)]


def as_printed(figures):
    return re.sub(r"out( out){2,}", "OUT", " ".join(figures))


def check_figures(card, catalog, rules, you):
    upright, animals = re.search(r"Foe You (.*) Animals .* Foe You (.*) Other loc", card).groups()
    wanted, rows = [], []
    for sm in PAGE_SMS:
        foe = catalog.humanoid(sm)
        figures = as_printed([signed(resolve(rules, you, foe).size), *answer(rules, you, foe)])
        if rows and rows[-1][1] == figures:
            rows[-1][0].append(sm)
        else:
            rows.append(([sm], figures))
    for (first, *rest), figures in rows:
        name = re.escape(f"to {signed(rest[-1])}") if rest else r"(?:[A-Z][a-zA-Z ]+|[\d./]+ \w\w)"
        wanted.append(f"{re.escape(signed(first))} {name} {re.escape(figures)}")
    assert re.fullmatch(" ".join(wanted), upright)
    foes = sorted((catalog.example(slug) for slug in ANIMALS), key=lambda foe: foe.sm)
    assert animals == " ".join(
        f"{signed(foe.sm)} {foe.name} {as_printed(answer(rules, you, foe))}" for foe in foes
    )
    chances = " ".join(f"{skill} {percent(success_chance(skill))}" for skill in range(15, 4, -1))
    assert f"3d6 Skill Hits 16+ 98% {chances} 3–4 2%" in card
    assert f"SizeUp · {rules.label}" in card
    assert re.search(r"Kicks\. [^.]*−2", card)


@pytest.mark.parametrize(
    ("name", "paper"), [("generic", "letter"), ("smoothed", "a4"), ("feet", "letter")]
)
def test_every_figure_of_every_size(catalog, name, paper):
    rules = catalog.rules(name)
    with printed("cards", catalog, rules, paper, LONG_NOTICE) as pdf:
        *cards, key = cards_of(pdf)
    for sm, card in zip(CARD_SMS, cards, strict=True):
        assert card.startswith(f"Name {sm_label(sm)} ")
        check_figures(card, catalog, rules, catalog.humanoid(sm))
    assert key.startswith("Reading your card")


def test_a_halfling_gets_the_site_s_answer_against_a_giant_rat(site, catalog):
    rules = catalog.rules()
    with open_pdf(site / "print/sizeup-cards-generic-letter.pdf") as pdf:
        card, key = text_of(pdf.pages[2]), text_of(pdf.pages[-1])
    halfling, rat = catalog.example("halfling"), catalog.example("giant-rat")
    assert card.startswith("Name SM −2 Halfling")
    assert answer(rules, halfling, rat) != answer(rules, halfling, catalog.humanoid(rat.sm))
    assert f"−1 Giant Rat {' '.join(answer(rules, halfling, rat))} " in card.split("Name")[1]
    assert "its torso is at +1, so the roll is 15 or less: 95%" in key


@pytest.mark.parametrize("name", ["generic", "smoothed", "feet"])
def test_the_hints_give_the_core_s_answer_for_other_animals_and_locations(site, catalog, name):
    rules = catalog.rules(name)
    with open_pdf(site / f"print/sizeup-cards-{name}-letter.pdf") as pdf:
        text = text_of(pdf.pages[0])
    hints = re.findall(r"From the (\w+): ([^.]+)\.", text)[:3]
    steps = {
        place: (column, int(step.replace("−", "-")))
        for column, others in hints
        for place, step in re.findall(rf"(\w+) ({NUMBER})", others)
    }
    assert len(steps) + len(COLUMNS) == len(catalog.humanoid(0).plan.locations)
    assert "usually 1 SM lower on four legs, 2 SM lower with none" in text
    for you in map(catalog.humanoid, CARD_SMS):
        for sm in range(-8, 11):
            upright = resolve(rules, you, catalog.humanoid(sm))
            for place, (column, step) in steps.items():
                base = upright.hit(column).net
                assert upright.hit(place).net == (None if base is None else base + step)
            for plan, lower in (("quadruped", 1), ("vermiform", 2)):
                blow = resolve(rules, you, fighter(sm, catalog.plans[plan]))
                row = resolve(rules, you, catalog.humanoid(sm - lower))
                assert blow.defense == row.defense
                for place in ("skull", "neck", "vitals"):
                    net = row.hit(place).net
                    swapped = None if net is None else net - row.size + upright.size
                    assert blow.hit(place).net == swapped


def test_named_cards_have_each_fighter_s_body_reach_and_attacks(sizeup, tmp_path):
    party, out = write_json(tmp_path / "party.json", ARMED), tmp_path / "cards.pdf"
    assert sizeup("screen", "--piece", "cards", "--creatures", party, "--out", out).status == 0
    catalog = load_catalog([party], None).catalog
    wyrm, knight = (one.fighter for one in catalog.imported)
    wanted = [
        (wyrm, 6, "Tail 13 Dodge 8"),
        (wyrm, 1, "Bite 16 Dodge 8"),
        (wyrm, 2, "Dodge 8"),
        (knight, 2, "Spear (two hands) 15 Dodge 9, Parry 12, Block 11"),
        (knight, 1, "Spear (thrust) 15 · Kick 11 Dodge 9"),
    ]
    with open_pdf(out) as pdf:
        *cards, _key = cards_of(pdf)
    for card, (you, reach, attacks) in zip(cards, wanted, strict=True):
        assert card.startswith(f"{you.name} {sm_label(you.sm)}, reach {reach} {you.plan.name}")
        assert attacks in card
        check_figures(card, catalog, catalog.rules(), you._replace(reach=reach))


def test_names_stay_text_and_inside_their_card(campaign, tmp_path):
    attacks = [{"name": f"{at}{'W' * 70}", "reach": 1, "skill": 12} for at in range(9)]
    wide = {"name": "W" * 200, "sm": 10, "plan": "winged quadruped", "attacks": attacks}
    wide |= {"head_sm": 8, "posture": "flying"}
    files = [write_json(tmp_path / "wide.json", {"creatures": [wide]}), campaign[1], campaign[3]]
    catalog = load_catalog(files, campaign[-1]).catalog
    piece, left = pieces.named_cards(catalog.imported, 60)
    made = pieces.write_piece(piece, catalog, catalog.rules(), Imprint(LONG_NOTICE, SITE_URL))
    with open_pdf(made) as pdf:
        cards = cards_of(pdf)
    squeezed = re.sub(r"[\s\u200b]", "", "".join(cards))
    assert not left and squeezed.startswith(f"{'W' * 59}…SM+10") and "and6more" in squeezed
    assert not [name for name in ODD_NAMES if name[:59].replace(" ", "") not in squeezed]
    assert catalog.rules().label in cards[0]


def test_a_site_offers_named_cards_for_its_first_fighters_only(catalog):
    assert pieces.offered(catalog) == list(pieces.PIECES.values())
    horde = (Creature(catalog.humanoid(0)._replace(name=f"Orc {at}"), "") for at in range(1000))
    crowded = catalog.with_creatures(horde)
    (piece,) = (one for one in pieces.offered(crowded) if one.name not in pieces.PIECES)
    assert "the first 16 of the 1,000" in piece.about
    names = [card["name"] for card in piece.views(crowded, crowded.rules())["cards"]]
    assert names == [f"Orc {at}" for at in range(16)]


def test_the_command_says_who_got_no_card(sizeup, tmp_path, monkeypatch):
    monkeypatch.setattr("generator.commands.screen.MOST_NAMED_CARDS", 2)
    monkeypatch.chdir(tmp_path)
    party = write_csv(tmp_path / "party.csv", [("name", "sm"), *((name, 0) for name in "ABCDE")])
    status, _, err = sizeup("screen", "--piece", "cards", "--creatures", party)
    assert status == 0 and "the last 3 of these creatures got none" in err
    with open_pdf(tmp_path / "sizeup-cards-generic-letter.pdf") as pdf:
        assert [card[0] for card in cards_of(pdf)] == ["A", "B"]


def test_the_command_and_its_help_offer_every_piece(sizeup, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("generator.commands.screen.write_piece", lambda one, *_: one.name.encode())
    with pytest.raises(SystemExit):
        main(["screen", "--help"])
    shown = capsys.readouterr().out
    listed = re.findall(r"^  (\w+)  +\w", shown.partition("pieces:")[2], re.MULTILINE)
    assert set(listed) == {name.partition("-")[0] for name in pieces.PIECES}
    flags = {"": "", "landscape": "--landscape", "from-9": "--ac-from 9", "from-10": "--ac-from 10"}
    for name in pieces.PIECES:
        (stem, _, variant), out = name.partition("-"), tmp_path / f"{name}.pdf"
        assert sizeup("screen", "--piece", stem, *flags[variant].split(), "--out", out).status == 0
        assert out.read_text() == name
    assert "in landscape" in sizeup("screen", "--piece", "cards", "--landscape").err


def test_the_print_page_offers_every_piece_and_the_named_cards(campaign, campaign_site):
    catalog = load_catalog(campaign[1:-2:2], campaign[-1]).catalog
    page = (campaign_site / "print/index.html").read_text("utf-8")
    offered = pieces.offered(catalog)
    assert {piece.name for piece in offered} == {*pieces.PIECES, "named-cards"}
    for piece in offered:
        names = [name for _, _, name in pieces.downloads(catalog, piece)]
        for name in (*names, pieces.thumbnail_name(piece)):
            assert name in page and (campaign_site / "print" / name).is_file()
    with open_pdf(campaign_site / "print/sizeup-named-cards-feet-a4.pdf") as pdf:
        assert any(card.startswith("Knight SM 0, reach 2") for card in cards_of(pdf))
