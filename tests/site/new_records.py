"""Run by test_new_records.py, in a copy of the project whose data has one more of each record."""

import pytest

from generator.cli import main
from generator.readers.creatures.report import read_creatures
from generator.views.drawing.silhouettes import silhouette_of
from tests.conformance.fights import fighter_case
from tests.conformance.node import in_node
from tests.print.drawn import check_nothing_collides
from tests.print.reading import check_page, printed, text_of
from tests.search.test_phrasings import first_addresses


def test_the_command(capsys):
    assert main(["lookup", "human", "elk", "--posture", "squat"]) == 0
    assert "−3 for squatting" in " ".join(capsys.readouterr().out.split())


def test_the_reader(catalog, tmp_path):
    block = tmp_path / "worm.txt"
    block.write_text("Lugworm\nST 9 DX 9 IQ 1 HT 9\nSM: -1\nTraits: Wriggler.\n")
    (worm,) = read_creatures([block], catalog).creatures
    assert worm.fighter.plan.name == "vermiform"


def test_both_drawings(catalog):
    squatting, crouching = (
        catalog.humanoid(0)._replace(posture=catalog.postures[name])
        for name in ("squatting", "crouching")
    )
    (drawn,) = in_node(catalog, "silhouette", [fighter_case(squatting)])
    assert drawn["parts"] == silhouette_of(squatting).parts == silhouette_of(crouching).parts


def test_search():
    fight, question = first_addresses(["human vs squatting elk", "haunches"]).values()
    assert "d=elk" in fight and "d-posture=squatting" in fight
    assert question == "questions/#squat"


@pytest.mark.parametrize(
    ("piece", "pages"), [("sheet", 1), ("insert", 1), ("screen", 4), ("screen-landscape", 4)]
)
def test_a_piece_of_fixed_size(catalog, piece, pages):
    with printed(piece, catalog, catalog.rules()) as pdf:
        assert len(pdf.pages) == pages
        check_page(page := pdf.pages[2 if pages > 1 else 0])
        check_nothing_collides(page)
        assert "squatting" in text_of(page).lower()


def test_the_booklet(catalog):
    with printed("booklet", catalog, catalog.rules()) as pdf:
        text = " ".join(page.extract_text_simple() for page in pdf.pages)
    for words in ("Squatting", "May I fight from a squat?", "A squatting human strikes", "Elk"):
        assert words in " ".join(text.split())
