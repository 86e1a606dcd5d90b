"""The insert panel: the rule, without what the official screen has."""

from functools import cache

from generator.readers.built_in import built_in_catalog
from tests.print.by_hand import between
from tests.print.quick_pdf import open_pdf
from tests.print.reading import printed, text_of


@cache
def insert():
    catalog = built_in_catalog()
    with printed("insert", catalog, catalog.rules()) as pdf:
        [page] = pdf.pages
        return text_of(page)


def test_how_low_each_posture_stands(catalog):
    text = insert().lower()
    postures = between(text, "how low a posture stands", "a lying target")
    for one in catalog.postures.values():
        if one.lower:
            assert one.name in between(postures, f"{one.lower} sm lower", "sm lower")


def test_every_location_has_its_zone(catalog):
    zones = insert().lower()
    for plan in catalog.plans.values():
        for one in plan.locations:
            name = "leg" if one.name.endswith("leg") else one.name
            assert name in between(zones, f"{one.zone}: ", ".").split(", ")


def test_it_leaves_out_what_the_official_screen_has(catalog):
    text = insert()
    assert not [head for head in ("(true SM)", "Strike Grapple", "To hit Defend") if head in text]


def test_the_command_writes_it(sizeup, tmp_path):
    assert sizeup("screen", "--piece", "insert", "--out", tmp_path / "a.pdf").status == 0
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert pdf.metadata["Title"] == "SizeUp: Insert panel"
