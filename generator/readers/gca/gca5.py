"""GCA5's XML, which may hold several characters."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from generator.errors import SizeUpError
from generator.readers.creatures.sheet_values import with_details
from generator.readers.creatures.sheets import Sheet
from generator.readers.files.text import check_count
from generator.readers.files.xml_tree import parse_xml
from generator.readers.gca.character import ATTRIBUTES, Character, Tags, Trait, sheet_of
from generator.readers.typed.values import clean


def read_gca5(text: str, source: str, fallback_name: str) -> list[Sheet]:
    root = parse_xml(text)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    characters = root.findall("character")
    if not characters:
        raise SizeUpError("It is a GCA5 file with no character. Save a character from GCA.")
    check_count(len(characters))
    return [sheet_of(_character(one), source, fallback_name) for one in characters]


def _text(element: Element, path: str) -> str:
    return clean(element.findtext(path) or "")


def _tags(children: Iterable[Element]) -> Tags:
    return {child.tag: clean(child.text or "") for child in children}


def _character(element: Element) -> Character:
    traits = [
        _trait(section.tag, trait)
        for section in element.findall("traits/*")
        for trait in section.findall("trait")
    ]
    loads = (
        trait.tag("score")
        for trait in traits
        if (trait.section, trait.tag("name")) == (ATTRIBUTES, "Encumbrance Penalty")
    )
    return Character(
        _text(element, "name"),
        _text(element, "bodytype"),
        traits,
        encumbrance=next(loads, ""),
        weight=_text(element, "vitals/weight"),
        defenses=_tags(element.findall("basicdefense/*")),
        table_name=_text(element, "hitlocationtable/name"),
        table=[
            (_text(line, "location"), _text(line, "penalty"), _text(line, "roll"))
            for line in element.findall("hitlocationtable/hitlocationline")
        ],
    )


def _trait(section: str, element: Element) -> Trait:
    return Trait(
        section,
        {**_tags(element), "idkey": element.get("idkey", "")},
        [_tags(mode) for mode in element.findall("attackmodes/attackmode")],
        [
            with_details(_text(one, "name"), [_text(one, "nameext")])
            for one in element.findall("modifiers/modifier")
        ],
    )
