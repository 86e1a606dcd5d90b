"""Labelled values such as "ST 12", whatever their order, case or punctuation."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from generator.readers.statblocks import patterns
from generator.readers.statblocks.markup import Line
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import ATTRIBUTES, DEFENSES, STAT, any_case

LONGEST_GAP = 40
"""Between values that are written as one series."""
LOWEST_HYPHENATED = 7
"""No modifier takes this much from DX or a defense, so "DX-11" is a score."""

_NOTHING = r"N/?A\b|None\b|No\b|-(?![ \d])"
VALUE = any_case(
    rf"(?<![\w'’])(?P<label>{STAT})(?![a-z])(?: ?[(\[][a-z][a-z /-]{{1,20}}[)\]])?"
    r"(?P<between>(?:\.{2,60}+|\.(?= \d)|[:=| \n]){0,8}+(?:-{1,2}>? )?(?:\[-?\d{1,4}\][ |]?)?)"
    r"(?:[\"(](?=\d{1,3}[\")]))?"
    rf"(?P<value>[-+]?\d{{1,6}}(?![\d%'’]|d\b|d6| ?(?:ft|feet|cm)\b)|{_NOTHING})"
)
PAIRED = any_case(
    rf"(?<![\w/])({patterns.LABEL}(?: ?/ ?{patterns.LABEL}){{1,5}})[:=| ]{{1,4}}(?=[-+\d]|N)"
    r"((?:N/A|[^/|;\n ]{1,12}(?: \([^()]{1,20}\))?)(?: ?/ ?(?:N/A|[^/|; ]{1,12})){0,5})"
)
VALUE_FIRST = any_case(
    r"(^|[,;(|] ?|\. )([-+]?\d{1,4}) ?"
    r"(ST|DX|IQ|HT|HP|SM|Size Modifier|Dodge|Parry|Block|Move)(?=[,;.)|]|$)"
    r"(?![|.] ?[-+]?\d{1,4}(?:\||$))"
)
NAMED_AFTER = re.compile(r"^(?:\[-?\d{1,4}\] )?(\d{1,4}) [A-Za-z ]{4,16} \((ST|DX|IQ|HT)\)$")
OF_SOMETHING_ELSE = any_case(
    r"\b(?:lifting|striking|arm|min\.?|minimum|effective|rated|extra|enhanced|improved|air|water"
    r"|aerial|flight|fly(?:ing)?|swim(?:ming)?|tunnel+ing|climb(?:ing)?|space|top|sprint|acrobatic"
    r"|retreat(?:ing)?|reduced|increased|costs?|weapon|shield's|missile|precognitive)[ -]$"
)
AFTER_WORD = re.compile(r"(?<![\w/])[a-z]{2,20} $")
UNIT = any_case(
    r"\b(?:lbs?|kg|hex(?:es)?|ground|air|water|flying|swimming|none|no|yds?|yards|pts|points) $"
)
TALK = re.compile(r" (?!and |with |for |or )[a-z]{2,12} [a-z]{2,12}\b(?![: ]{0,2}[-+\d])")
JOINED = any_case(r"(?:\.\d{1,2})?[,;]? (?:and |or )?")


@dataclass
class Value:
    label: str
    start: int
    end: int
    number: int | None
    """None for a word such as "N/A"."""
    modifier: bool = False
    """It has a sign, as in a template's "ST+4"."""
    prose: bool = False
    bracket: int = -1
    """Where the bracket that holds it opens, if one does."""

    @property
    def stated(self) -> bool:
        """It is set out as a statistic."""
        return not self.modifier and not self.prose and self.bracket < 0


def values_between(values: list[Value], start: int, end: int) -> list[Value]:
    first, last = (bisect_left(values, at, key=lambda value: value.start) for at in (start, end))
    return values[first:last]


def with_labels_first(lines: list[Line]) -> list[Line]:
    """Rewrites "Move/Dodge: 9/7" and "+1 SM" so that each value follows its own label."""
    written: list[Line] = []
    for line in lines:
        above = written[-1].text if written else ""
        is_values = not line.level and re.match(r"[-+\d]|N/A|$", line.text)
        if is_values and "/" in above and patterns.LABEL_ALONE.match(above):
            line = written.pop()._replace(text=f"{above} {line.text}".strip())
        if line.text:
            text = PAIRED.sub(_unpaired, line.text) if "/" in line.text else line.text
            first = VALUE_FIRST.search(text)
            if first and not patterns.LABEL_ALONE.match(text[: first.start()][-20:]):
                text = VALUE_FIRST.sub(r"\1\3 \2", text)
            line = line._replace(text=NAMED_AFTER.sub(r"\2 \1", text))
        written.append(line)
    return written


def _unpaired(found: re.Match[str]) -> str:
    if patterns.SIZE_LABEL.match(found[1]):
        return found[0]
    labels = [label.strip().lower() for label in found[1].split("/")]
    values = re.sub("(?i)N/A", "None", found[2]).split("/")
    if labels == ["parry", "block"] and len(values) == 1:
        values *= 2
    if labels == ["speed", "dodge"]:  # The third edition's word for an animal's Move.
        labels[0] = "move"
    if labels[0] == "ht" and labels[1] in ("wt", "weight"):
        labels[0] = "height"
    pairs = zip(labels, values, strict=False)
    return "; ".join(f"{label.title()}: {value.strip()}" for label, value in pairs)


def find_values(page: Page) -> list[Value]:
    values: list[Value] = []
    for found in VALUE.finditer(page.text):
        before = page.line_before(found.start())
        if OF_SOMETHING_ELSE.search(before[-16:]):
            continue
        text = found["value"]
        label = patterns.LABELS.get(re.sub("[ _-]", "", found["label"].casefold()), "other game")
        number = int(text) if text[-1].isdecimal() else None
        if label in DEFENSES and number and number <= -LOWEST_HYPHENATED:
            text, number = text[1:], -number
        value = Value(label, found.start(), found.end(), number)
        value.modifier = number is not None and text[0] in "+-"
        value.prose = _in_prose(page, value, found["between"], values[-1] if values else None)
        if (opened := before.rfind("(")) > before.rfind(")"):
            value.bracket = found.start() - len(before) + opened
        values.append(value)
    _settle_series(values)
    return values


def _in_prose(page: Page, value: Value, between: str, last: Value | None) -> bool:
    if value.label in ATTRIBUTES and ":" not in between and TALK.match(page.text, value.end):
        return True
    if last and value.start - last.end < 9 and JOINED.fullmatch(page.text, last.end, value.start):
        return last.prose
    before = page.before(value.start)[-24:]
    if ":" in between and before[-1:] in "\n":
        return False
    if patterns.MID_SENTENCE.search(before) or before.endswith(" + "):
        return True
    lower_case = page.text[value.start].islower() and ":" not in between
    follows = last and value.start - last.end < LONGEST_GAP and not lower_case
    return bool(AFTER_WORD.search(before) and not UNIT.search(before) and not follows)


def _settle_series(values: list[Value]) -> None:
    """Some values can be told only by their neighbours: "ST-12 DX-11" and "Ox (ST 20, DX 9…)"."""
    series: list[list[Value]] = []
    for value in values:
        if not series or value.start - series[-1][-1].end > LONGEST_GAP:
            series.append([])
        series[-1].append(value)
    for members in series:
        if any(one.label == "dx" and (one.number or 0) <= -LOWEST_HYPHENATED for one in members):
            for one in members:
                if one.number and one.number < 0:
                    one.number, one.modifier = -one.number, False
    held: dict[int, set[str]] = {}
    for value in values:
        if value.label in ATTRIBUTES:
            held.setdefault(value.bracket, set()).add(value.label)
    for value in values:
        if len(held.get(value.bracket, ())) >= 3:
            value.bracket = -1
