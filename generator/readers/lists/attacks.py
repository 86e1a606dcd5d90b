"""A list's "Attacks" or "Weapon" cell, which is read as the lines of a stat block are."""

import re

from generator.readers.creatures.sheets import Sheet
from generator.readers.statblocks.attacks import MISSILE, read_attacks
from generator.readers.statblocks.markup import plain_lines
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.sections import Section
from generator.readers.typed.values import clean

_BETWEEN_ATTACKS = re.compile(r"[;\n]|(?<=[\d)]), (?!(?i:reach|parry|skill))(?=[A-Z][a-z])")
_BARE_LEVEL = re.compile(r"^(\D{2,60}?)(?<![Rr]each)[- ]([12]?\d)$")  # But not "AK-47".
_BARE_REACH = re.compile(r"(?<=\d\)) (?=[C\d][-,\d* ]{0,9}$)")
_NAME_ALONE = re.compile(r"[^\W\d][^\d,;/()]{1,39}")


def attacks_in(cell: str) -> tuple[Sheet, list[str]]:
    """A sheet with those of "Club (13) reach 1-2; Bite 15", and the parts that gave none."""
    found, unread = Sheet("", "", listed=True), []
    for part in filter(None, map(clean, _BETWEEN_ATTACKS.split(cell[:1000]))):
        # Under this heading, a number needs no label to be a level or a reach.
        line = _BARE_REACH.sub(" reach ", _BARE_LEVEL.sub(r"\1 (\2)", part))
        page, one = Page(plain_lines([line])), Sheet("", "")
        read_attacks(page, [Section("attacks", 0, len(page.text))], one)
        found.attacks += one.attacks
        found.ranged += one.ranged
        if not one.attacks and not one.ranged:
            unread.append(part)
    return found, unread


def is_melee_weapon(cell: str) -> bool:
    """One name alone, such as "Maul", but not "Longbow"."""
    return bool(_NAME_ALONE.fullmatch(cell) and not MISSILE.search(cell))
