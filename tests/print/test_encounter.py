"""Tonight's fight as `sizeup encounter` prints it, read back."""

import io

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1

from generator.formats.typst_data import Imprint
from generator.print import encounter
from generator.print.seal import is_untouched
from generator.readers.creatures.report import read_creatures
from generator.rules.fighters import Creature
from generator.views.tables.encounter import Member
from tests.helpers import ARMED, write_csv, write_json
from tests.print.fights import check_order, fight_in_order, lines_of, long_body
from tests.print.reading import check_page, type_size


def read_back(file):
    with pdfplumber.open(file) as pdf:
        assert "StructTreeRoot" in pdf.doc.catalog
        for page in pdf.pages:
            check_page(page)
            assert not [shape for shape in page.rects if shape["fill"]]
            assert min(type_size(one) for one in page.chars if one["tag"] != "Artifact") >= 8.5
        return [page.extract_text(x_tolerance=1.2, use_text_flow=True) for page in pdf.pages]


@pytest.mark.parametrize(("rules", "paper"), [("generic", "letter"), ("feet", "a4")])
def test_attacks_defenses_grapples_and_postures(sizeup, catalog, tmp_path, rules, paper):
    armed = write_json(tmp_path / "armed.json", ARMED)
    fallen = write_csv(tmp_path / "fallen.csv", [("name", "sm", "posture"), ("Oro", 1, "lying")])
    command = ("encounter", "--party", armed, fallen, "--foes", armed, fallen, "--rules", rules)
    for name in ("a.pdf", "b.pdf"):
        assert sizeup(*command, "--paper", paper, "--out", tmp_path / name).status == 0
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    wyrm, knight, oro = read_creatures([armed, fallen], catalog).creatures
    assert oro.fighter.posture.name == "lying"
    pages = read_back(tmp_path / "a.pdf")
    assert all(f"{catalog.rules(rules).label}. Source" in page for page in pages)
    party = ["Wyrm", "Dodge 8", "Knight", "Dodge 9, Parry 12, Block 11", "Oro", "reach 1, lying"]
    fight = fight_in_order(catalog.rules(rules), [wyrm, knight, oro], [wyrm, knight, oro])
    check_order("".join(pages), [*party, *fight])
    check_order("".join(pages), ["Contests (Oro)", "It against Knight", "18* v 10*"])


def written(catalog, party, foes):
    sides = ([Member(one) for one in side] for side in (party, foes))
    return encounter.write_encounter(catalog, catalog.rules(), *sides, Imprint("A notice."))


def test_a_body_too_wide_for_the_page_goes_on_in_blocks(catalog):
    human = catalog.bestiary["human"]
    horror = Creature(catalog.humanoid(1)._replace(name="Horror", plan=long_body()), "")
    words = " ".join(read_back(io.BytesIO(written(catalog, [human], [horror])))).split()
    ends = [*[at for at, word in enumerate(words) if word == "Attacker"][1:], words.index("Target")]
    starts = [at for at, word in enumerate(words) if word == "Grapple"]
    blocks = [words[start + 2 : end] for start, end in zip(starts, ends, strict=False)]
    nets = [
        word for block in blocks for word in block if word[-1].isdigit() or word in ("out", "no")
    ]
    assert len(blocks) > 1 and nets == list(lines_of(catalog.rules(), human, horror)[-1][1])


def test_a_long_fight_is_set_in_parts_and_bound_whole(catalog, monkeypatch):
    party = [catalog.bestiary[slug] for slug in ("human", "halfling")]
    foes = [catalog.bestiary[slug] for slug in ("ogre", "wolf", "hill-giant")]
    odd = "a (b) 1 0 R /Next 2 ) \\ (U1x0y0"
    foes[-1] = foes[-1]._replace(fighter=foes[-1].fighter._replace(name=odd))
    monkeypatch.setattr(encounter, "CELLS_AT_ONCE", 100)
    book = written(catalog, party, foes)
    assert is_untouched(book) and book == written(catalog, party, foes)
    pages = read_back(io.BytesIO(book))
    assert [page.split()[-1] for page in pages] == ["1", "2", "3", "4", "5", "6"]
    check_order("".join(pages), fight_in_order(catalog.rules(), party, foes))
    with pdfplumber.open(io.BytesIO(book)) as pdf:
        assert all("'TD'" in repr(page.structure_tree) for page in pdf.pages)
        assert [title for _, title, *_ in pdf.doc.get_outlines()][-1].startswith(foes[-1].name)
        tags = resolve1(pdf.doc.catalog["StructTreeRoot"])
        keys, names = tags["ParentTree"]["Nums"], tags["IDTree"]["Names"]
        assert names[::2] == sorted(set(names[::2]))
        parents, headings = (dict(zip(one[::2], one[1::2], strict=True)) for one in (keys, names))
        for page in (one.page_obj for one in pdf.pages):
            marked = map(resolve1, resolve1(parents[page.attrs["StructParents"]]))
            cells = [one for one in marked if one["S"].name == "TD"]
            assert cells and {cell["Pg"].objid for cell in cells} == {page.pageid}
            for cell in cells:
                named = [resolve1(headings[name]) for name in cell["A"][0]["Headers"]]
                assert {table_of(one) for one in named} == {table_of(cell)}


def test_a_large_party_is_cut_between_fighters(catalog, monkeypatch):
    party = [catalog.bestiary[slug] for slug in ("human", "halfling", "hill-giant")]
    foes = [catalog.bestiary["ogre"]]
    monkeypatch.setattr(encounter, "CELLS_AT_ONCE", 40)
    pages = read_back(io.BytesIO(written(catalog, party, foes)))
    assert [page.count("Grapple") for page in pages] == [2, 1, 2, 1, 0]
    check_order("".join(pages), fight_in_order(catalog.rules(), party, foes))


def table_of(cell):
    return resolve1(resolve1(cell["P"])["P"])["P"].objid
