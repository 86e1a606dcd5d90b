"""The labelled parts of a block. A label is known by its words, in any order or company."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.readers.statblocks import patterns
from generator.readers.statblocks.markup import BOLD
from generator.readers.statblocks.page import Page

# A label with words of several kinds is of the first.
_KINDS = {
    "body": "body morphology locations location",
    "traits": "traits trait advantages advantage disadvantages disadvantage disdvantages ads adv"
    " advs disads disad disadv disadvs perks perk features feature abilities powers qualities"
    " weaknesses strengths flaws merits drawbacks metatraits package"
    " specials talents gifts",
    "attacks": "attacks attack melee offense offence actions strikes armament",
    "ranged": "ranged missile missiles firearms",
    "weapons": "weapons weapon weaponry combat",
    "gear": "equipment gear possessions loadout treasure loot inventory items armor armour",
    "skills": "skills techniques spells quirks quirk languages class grimoire",
    "stats": "stats stat statistics statblock statline attributes characteristics defenses defense"
    " defences defence scores sheet profile numbers mechanics crunch encumbrance vitals gurps"
    " secondaries basics movement senses template conversion writeup rules",
    "notes": "notes note description tactics lore background ecology habitat behavior behaviour"
    " variants variant variations lens lenses options option appearance history personality"
    " biography bio overview summary example hooks story introduction contents comments",
}
KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_RANKS = list(_KINDS)
_FILLERS = (
    "and or the of in for its his her a an s at typical basic base game primary secondary main core"
    " derived active other racial special natural innate physical mental social general key notable"
    " meta hand hit table type plan block character creature monster modifiers modifier list full"
    " average sample quick reference info information details data e th rd edition fourth third df"
    " dfrpg dungeon fantasy point points pts gm design carried common unarmed close magic glance up"
)
FILLERS = frozenset(_FILLERS.split())
WORD = re.compile(r"[^\W\d_]+")
LABEL_END = re.compile(r":|\|| - |\n")
LAST_LABEL = re.compile(r"(?:^|(?<=[.;] )|(?<=[\d)\]] ))[A-Z][A-Za-z&/ -]{1,40}$|\b[A-Z][a-z]+s$")
LONGEST_LABEL = 60
MOST_WORDS = 6
LISTS = ("traits", "body", "skills", "gear", "ranged")


class Section(NamedTuple):
    kind: str
    """A key of `_KINDS`. Text under no label counts as "stats"."""
    start: int
    end: int


@lru_cache(maxsize=1024)
def section_kind(label: str, *, marked: bool = False) -> str:
    """What a label heads, if anything. A marked heading may hold other words too."""
    bare = patterns.ASIDE.sub("", label[:LONGEST_LABEL]).lower().strip()
    words = WORD.findall(bare)
    if not words or len(words) > MOST_WORDS or re.search(r"[:;|].|[- ]\d{1,3}$", bare):
        return ""
    if words[-2:] in (["creature", "type"], ["monster", "type"]):
        return "skills"
    known = all(word in KIND_OF or word in FILLERS for word in words)
    joint = re.search(r"[&/,]| and ", bare) and words[0] in KIND_OF
    if not known and not (marked and (words[-1] in KIND_OF or joint)):
        return ""
    kind = min((KIND_OF[word] for word in words if word in KIND_OF), key=_RANKS.index, default="")
    if kind == "weapons":
        return "stats" if words[-1] in ("stats", "statistics") else "attacks"
    return kind


def find_sections(page: Page, start: int, end: int, stats: int) -> list[Section]:
    # Whatever label came before, the statistics start afresh.
    marks = [(start, start, "stats"), (stats, stats, "stats")]
    for index in page.indexes(start, end):
        marks += _labels(page, index, start, end)
    marks.sort(key=lambda mark: mark[:2])
    ends = [mark[0] for mark in marks[1:]] + [end]
    sections = []
    for (_, first, kind), last in zip(marks, ends, strict=True):
        stop = _list_end(page, first, last) if kind in LISTS else last
        sections += [Section(kind, first, stop), Section("stats", stop, last)]
    return [section for section in sections if section.start < section.end]


def section_at(sections: list[Section], at: int) -> Section:
    return sections[bisect_right(sections, at, key=lambda section: section.end)]


def _labels(page: Page, index: int, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    line, first = page.lines[index], page.starts[index]
    if not line.text:
        return
    # Any heading ends a section, but bold words in a list are more often an item of it.
    if 0 < line.level < BOLD and first > start and not section_kind(line.text, marked=True):
        yield first, first, "stats"
    done = max(first, start)
    for stop in LABEL_END.finditer(page.text, done, min(page.starts[index + 1], end)):
        words = page.text[max(done, stop.start() - LONGEST_LABEL) : stop.start()]
        kind = ""
        if done == first and not (line.bullet and stop[0] == "\n" and not line.stressed):
            alone = stop.end() >= first + len(line.text)
            kind = section_kind(words, marked=alone and (line.level > 0 or stop[0] == ":"))
        if not kind and stop[0] in (":", " - ") and (last := LAST_LABEL.search(words)):
            for words in (last[0], last[0].split()[-1]):
                if kind := _run_in_kind(words, last[0]):
                    break
        if kind:
            yield stop.start() - len(words), stop.end() - (stop[0] == "\n"), kind
        done = stop.end()


def _run_in_kind(words: str, phrase: str) -> str:
    """In mid-line, "Weapon:" is a field of an attack, and "Sharp Senses:" names a trait."""
    if words != phrase and words not in ("Traits", "Skills", "Advantages", "Disadvantages"):
        return ""
    return section_kind(words) if words.endswith(("s", "ment", "Gear", "Note", "ype")) else ""


def _list_end(page: Page, start: int, end: int) -> int:
    """A list beside its label stops with its paragraph, or at a line that ends in a full stop."""
    if page.text[start : start + 1] == "\n":
        return end
    for index in page.indexes(start, end)[1:]:
        line, above = page.lines[index].text, page.lines[index - 1].text
        wrapped = above.endswith((";", ",", "-")) or (not above and line[:1].islower())
        if above.endswith(".") or (not line and not wrapped) or re.match(r"[^;]{2,40}\): ", line):
            return page.starts[index]
    return end
