"""A block's traits: all those under a label, and any elsewhere that tell of its body."""

import re
from functools import lru_cache

from generator.readers.creatures.sheets import Sheet
from generator.readers.inference.facts import facts_in
from generator.readers.statblocks import patterns
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.sections import Section, section_kind

LONGEST_TRAIT = 300
BROKEN_WORD = re.compile(r"([a-z])-\n([a-z])")
STOP = re.compile(r"[();,|\n]|\. ")
COST = re.compile(
    r" ?(?:\[ ?[-+]?\d{1,4}\*? ?(?:pts?|points?)?\]|\(-?\d{1,4} (?:pts?|points?)\)):?"
)
LABEL = re.compile(r"^[\w &/-]{2,30}: ")
SCORED = patterns.any_case(r"(?:lifting st|extra arms?|one arm|gigantism|dwarfism)\b")
NOT_TRAITS = re.compile(
    r"[a-z)]-\d|\d ?lbs|:|(?:^|; )(?:ST|DX|HP|Will|Dodge|Move|SM) ?[-+]?\d|\dd\b"
)
SKILL = re.compile(r"[a-z)][- ]\d\d$")
BODY_TYPE = patterns.any_case(r"^[a-z][a-z,-]{2,20}(?: [a-z-]{3,20})?$")


def read_traits(page: Page, sections: list[Section], title: int, sheet: Sheet) -> None:
    traits: dict[str, None] = {}
    lines: dict[int, None] = {}
    for kind, start, end in sections:
        text = page.text[start:end]
        if kind == "body":
            _read_body_type(page, start, text, sheet)
        if kind in ("traits", "body"):
            found = _items(_unwrapped(text))
        elif kind == "gear":
            found = []
        else:
            found = _unlabelled(text, kind, titled=start == title)
        at = 0
        for trait in found:
            # Look only a little way on, as a trait that was rejoined is not in the text.
            at = max(text.find(trait[:8], at, at + 2 * LONGEST_TRAIT), at)
            traits[trait] = None
            lines[page.line(start + at).number] = None
    sheet.traits = list(traits)
    for number in lines:
        page.taken[number].append("traits")
    if lines:
        first, last = min(lines), max(lines)
        place = f"line {first}" if first == last else f"lines {first} to {last}"
        sheet.notes.append(f"Traits: from {place}.")


def _read_body_type(page: Page, start: int, text: str, sheet: Sheet) -> None:
    words = text.strip().split("\n")[0].split(";")[0].strip(' ."')
    if not sheet.body_type and BODY_TYPE.match(words) and not text.startswith("\n"):
        sheet.body_type = words
        sheet.notes.append(f"Body type: {words} on line {page.line(start).number}.")
        page.mark_used(start, f"body type {words}")


def _unwrapped(text: str) -> str:
    """Line breaks part the items of a list, unless it is a paragraph with its own stops."""
    text = BROKEN_WORD.sub(r"\1\2", text).replace("-\n", "-")
    lines = [line for line in text.split("\n") if line and not patterns.FOOTER.match(line)]
    stopped = sum(bool(re.search("[;,]", patterns.ASIDE.sub("", line))) for line in lines)
    paragraph = stopped and stopped >= len(lines) - 1
    joined = lines[:1]
    for line in lines[1:]:
        above = joined[-1]
        unclosed = above.rfind("(") > above.rfind(")")
        # A name that a line break splits is told by its two halves making a known trait.
        halves = f"{STOP.split(above[-40:])[-1]} {STOP.split(line[:40])[0]}"
        wraps = unclosed or line[0] in "(0123456789" or _is_known(halves)
        whole = _is_known(line[:LONGEST_TRAIT].partition(";")[0]) and not wraps
        joined.append(f" {line}" if wraps or (paragraph and not whole) else f"\n{line}")
    return "".join(joined)


def _unlabelled(text: str, kind: str, *, titled: bool) -> list[str]:
    """In notes and among skills, only a line that is plainly a list of traits counts."""
    found = []
    lines = text.split("\n")[titled:]
    for place, line in enumerate(lines):
        listed = line.count(";") >= 2 and not NOT_TRAITS.search(line)
        priced = kind == "skills" and re.search(r"\[-\d\d\]", line)
        if kind in ("notes", "skills") and not ((listed or priced) and place):
            continue
        if patterns.ATTACK_LINE.search(line[:LONGEST_TRAIT]) or section_kind(line):
            continue
        below = lines[place + 1] if place + 1 < len(lines) else ""
        if below.startswith("(") or line.count("(") > line.count(")"):
            line = f"{line} {below}"
        items = _items(LABEL.sub("", line)) + _items(line)[:1]
        found += [one for one in items if listed or (_is_known(one) and not SKILL.search(one))]
    return found


def has_traits(text: str) -> bool:
    return bool(_unlabelled(text, "stats", titled=True))


@lru_cache(maxsize=4096)
def _is_known(item: str) -> bool:
    return bool(SCORED.match(item) or facts_in(item))


def _items(text: str) -> list[str]:
    """Split at the stops that are outside brackets."""
    text = COST.sub(";", text).replace("; (", " (")
    items, start, opened, depth = [], 0, 0, 0
    for stop in STOP.finditer(text):
        if stop.start() - opened > LONGEST_TRAIT:
            depth = 0  # A bracket that was never closed.
        if stop[0] == "(":
            opened, depth = stop.start(), depth + 1
        elif stop[0] == ")":
            depth = max(depth - 1, 0)
        elif not depth:
            items.append(text[start : stop.start()])
            start = stop.end()
    items.append(text[start:])
    trimmed = (" ".join(item[:LONGEST_TRAIT].split()).strip(' ."*[]') for item in items)
    return [item.removeprefix("and ") for item in trimmed if item]
