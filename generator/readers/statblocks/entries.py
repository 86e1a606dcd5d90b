"""Where each entry starts and ends. An entry that can be read is built around a run of scores."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.readers.files.text import check_count
from generator.readers.statblocks import patterns
from generator.readers.statblocks.markup import BOLD
from generator.readers.statblocks.names import CLASS_LINE, PLAIN, Title, find_title, title_on
from generator.readers.statblocks.page import WINDOW, Page
from generator.readers.statblocks.patterns import ATTRIBUTES, any_case
from generator.readers.statblocks.sections import section_kind
from generator.readers.statblocks.traits import has_traits
from generator.readers.statblocks.values import Value, values_between

MOST_WORDS_BETWEEN = 3
LONGEST_REMARK = 400
"""Between attributes that each have a line of their own."""
ONCE_EACH = {*ATTRIBUTES, "sm"}
OWN_SCORES = {*ONCE_EACH, "hp", "dodge"}
SMALL_WORD = re.compile(r"\b[a-z]{2,20}\b")
IN_NOTES = any_case(r"\b(?:Notes?|Variants?|Example):[^\n]*$")
LIST_LABEL = any_case(r"\b(Traits|Advantages|Disadvantages|Skills|Notes|Equipment):")
NAMED_ATTACK = re.compile(r"(?m)^[A-Z][\w ]{2,30}(?: \(\d\d?\)|-\d\d?)[:,]? [^\n]{0,12}\dd")
SHORT_RUN_IN = re.compile(
    r"([A-Z][\w' ,-]{2,40}?)(?::| -|\.) (?:(?i:as|like|same as|use) .{0,60}\b(?:ST|SM) ?[-+]?\d"
    r"|ST \d{1,3}[,;] (?:DX|HP|SM))"
)
TYPICAL = any_case(r"\b(?:an?|the|average|typical|sample|adult|racial|template)\b|s\b")
REFERRAL = any_case(
    r"(?m)^(?:as|like|same as|identical to|see|treat as|use|uses)\b[^\n]{0,80}"
    r"(?:\bbut\b|\bexcept\b|\bstat|\babove\b|\bB\d|\bp\. ?B?\d)"
)


@dataclass
class Run:
    """Scores that follow one another with no prose between."""

    start: int
    end: int
    labels: set[str] = field(default_factory=set)
    template: bool = False


@dataclass
class Entry:
    title: Title | None
    start: int
    end: int
    stats: Run | None
    """None if it has too few scores to be read."""


def find_entries(page: Page, values: list[Value]) -> list[Entry]:
    runs = _block_runs(page, values)
    check_count(len(runs) // 2)  # A creature may have a template and a block.
    headings = _blocks_under(page, runs)
    entries: list[Entry] = []
    earliest = 0  # Where the next name may start, which is after the last run of scores.
    for run in runs:
        last = entries[-1] if entries else None
        title = find_title(page, earliest, run.start, headings)
        if last and last.stats and _continues(page, last, last.stats, run, title):
            if last.stats.template and not run.template:
                last.stats = run
            elif last.stats.template == run.template and "st" not in last.stats.labels & run.labels:
                last.stats.labels |= run.labels
                last.stats.end = run.end
        else:
            start = title.start if title else _paragraph_start(page, earliest, run.start)
            if last:
                last.end = start
            entries.append(Entry(title, start if title or last else 0, len(page.text), run))
        earliest = run.end
    check_count(len(entries))
    return list(_with_short_entries(page, entries, values))


def _paragraph_start(page: Page, earliest: int, at: int) -> int:
    blank = page.text.rfind("\n\n", earliest, at)
    return blank + 2 if blank >= 0 else at


def _blocks_under(page: Page, runs: list[Run]) -> dict[int, int]:
    """For each heading, how many blocks it spans. It has 0 if it is one section among others."""
    starts = [run.start for run in runs if "st" in run.labels and not run.template]
    headed = [index for index, line in enumerate(page.lines) if 0 < line.level < BOLD]
    repeats = Counter(page.lines[index].text for index in headed)
    counts: dict[int, int] = {}
    ends = [len(page.text)] * BOLD
    beside_section = [False] * BOLD
    for index in reversed(headed):
        line, start = page.lines[index], page.starts[index]
        counts[start] = bisect_left(starts, ends[line.level]) - bisect_left(starts, start)
        if beside_section[line.level] or repeats[line.text] > 1:
            counts[start] = 0
        kind = section_kind(line.text)
        for level in range(line.level, BOLD):
            ends[level] = start
            beside_section[level] = level == line.level and kind not in ("", "notes")
    if len(starts) > 1:
        # The first line of a file of plainly named blocks may be its title, unless all have two.
        above = page.text[starts[0] : starts[1]].rpartition("\n\n")[2]
        level = page.lines[0].level
        peers = level and sum(line.level == level for line in page.lines) > 1
        if above.count("\n") < 2 and not peers:
            counts.setdefault(0, len(starts))
    return counts


def _continues(page: Page, entry: Entry, stats: Run, run: Run, title: Title | None) -> bool:
    """Whether these scores are more of the same creature's."""
    renamed = bool(title and entry.title and not _same_name(title.name, entry.title.name))
    if any(_ends_block(page, entry, other) for other, _ in _titles(page, stats.end, run.start + 1)):
        return False
    if title and not entry.title and entry.start and "st" in run.labels:
        return False
    deeper = bool(title and title.level > _level(entry))
    if title and stats.template and not run.template:
        between = page.text[title.start : run.start].split("\n")[1:-1]
        # A lens or an option of the template has text of its own before the typical scores.
        headed = any(section_kind(line) == "stats" for line in between)
        priced = re.search(
            r"\[[-+]?\d{1,4}(?: points)?\]", "".join(between) + page.line(title.start).text
        )
        return not renamed or bool(headed and (deeper or (priced and title.level >= BOLD)))
    if stats.template != run.template:
        return not renamed
    if stats.labels & run.labels & ONCE_EACH:
        # With no name, under a heading such as "Summary", it only repeats the block above.
        above = page.lines[page.index(stats.end) + 1 : page.index(run.start) + 1]
        kinds = [section_kind(line.text, marked=True) for line in above if line.level]
        return not title and kinds[-1:] == ["notes"]
    marked = title and title.level < PLAIN and not deeper
    return not (renamed and (marked or "dodge" in stats.labels & run.labels))


def _level(entry: Entry) -> int:
    return entry.title.level if entry.title and entry.title.level else PLAIN


def _ends_block(page: Page, entry: Entry, title: Title) -> bool:
    """A heading as large as a block's name ends the block, unless its sections have such too."""
    if not entry.title or not 0 < page.line(title.start).level <= _level(entry) < BOLD:
        return False
    first = page.index(entry.start) + 1
    above = page.lines[first : min(page.index(title.start), first + LONGEST_REMARK)]
    flat = any(line.level == title.level and section_kind(line.text) for line in above)
    return not flat and not _same_name(title.name, entry.title.name)


def _same_name(one: str, other: str) -> bool:
    return TYPICAL.sub("", one).casefold().split() == TYPICAL.sub("", other).casefold().split()


def _block_runs(page: Page, values: list[Value]) -> list[Run]:
    runs = [run for run in _runs(page, values) if _is_block(page, run)]
    runs += [
        Run(page.starts[index], page.starts[index + 1] - 1, {"sm"})
        for index, line in enumerate(page.lines)
        if line.row
    ]
    scored = {run.start for run in runs}
    runs += [
        Run(found.start(), found.end(), {"st" if found[0][0] in "Aa" else "sm"}, template=True)
        for found in patterns.TEMPLATE.finditer(page.text)
        if found.end() + 1 not in scored
    ]
    return sorted(runs, key=lambda run: run.start)


def _runs(page: Page, values: list[Value]) -> list[Run]:
    runs: list[Run] = []
    for value in values:
        if not value.stated:
            continue
        run = runs[-1] if runs else None
        if not run or value.label in run.labels & ONCE_EACH or _is_apart(page, run, value):
            if value.label == "dr":  # Armor has a name before its DR, but is no creature.
                continue
            runs.append(Run(value.start, value.end))
        runs[-1].end = value.end
        runs[-1].labels.add(value.label)
    return runs


def _is_apart(page: Page, run: Run, value: Value) -> bool:
    first, last = page.index(run.end), page.index(value.start)
    scored = bool(run.labels.intersection(ATTRIBUTES))
    listed = scored and value.label in ATTRIBUTES and page.starts[last] == value.start
    if value.start - run.end > (LONGEST_REMARK if listed else WINDOW):
        return True
    for index in range(first + 1, last):
        title = title_on(page, index)
        if title and (not listed or title.level < PLAIN or not page.lines[index - 1].text):
            return True
    if listed:
        return False
    gap = patterns.ASIDE.sub("", page.text[run.end : value.start])
    if value.label == "st" and not scored and re.search(r"\n.*[^\W\d]|\n\n", gap):
        return True
    if LIST_LABEL.search(gap) or patterns.ATTACK_LINE.search(page.text[run.end : value.start]):
        return True
    return len(SMALL_WORD.findall(gap)) > MOST_WORDS_BETWEEN and value.label not in ATTRIBUTES[1:]


def _is_block(page: Page, run: Run) -> bool:
    before = page.line_before(run.start)
    attributes = len(run.labels.intersection(ATTRIBUTES))
    if page.line(run.start).row or ("other game" in run.labels and "ht" not in run.labels):
        return False
    if before.endswith("(") and len(SMALL_WORD.findall(before)) > 1 and len(run.labels) < 6:
        return False
    if attributes >= 3:
        return not IN_NOTES.search(before) or len(run.labels) > 6
    if IN_NOTES.search(before) or patterns.TEMPLATE.search(before):
        return False
    # With few attributes, it takes more to tell a block from talk about one.
    talk = SMALL_WORD.search(patterns.ASIDE.sub("", page.text[run.start : run.end]))
    enough = 5 if talk else 3
    if "sm" in run.labels:
        return len(run.labels) >= enough
    return {"st", "dx"} <= run.labels and len(run.labels) > enough


def _with_short_entries(page: Page, entries: list[Entry], values: list[Value]) -> Iterator[Entry]:
    """Cuts off the entries that cannot be read, so that they leave their neighbours alone."""
    if entries and entries[0].start:
        first = entries[0]
        for title, stop in _titles(page, 0, first.start):
            within = values_between(values, title.start, stop)
            peer = first.title and title.level == first.title.level
            if peer and _has_scores(page, title, stop, within, OWN_SCORES):
                yield Entry(title, title.start, stop, None)
    for entry in entries:
        yield entry
        current, end = entry, entry.end
        stats_end = entry.stats.end if entry.stats else entry.start
        seen = set(entry.stats.labels if entry.stats else ())
        for title, stop in _titles(page, stats_end, end):
            within = values_between(values, title.start, stop)
            another = _is_another(page, entry, title, stop, within, seen)
            if another or _ends_block(page, entry, title):
                current.end = title.start
                named = another or _holds_rules(page, title.start, stop)
                current = Entry(title if named else None, title.start, end, None)
                yield current


def _holds_rules(page: Page, start: int, end: int) -> bool:
    text = page.text[start:end]
    return bool(patterns.ATTACK_LINE.search(text) or LIST_LABEL.search(text) or has_traits(text))


def _titles(page: Page, start: int, end: int) -> list[tuple[Title, int]]:
    """Each line that could be a name, and where the text under it ends."""
    titles: list[Title] = []
    for index in range(page.index(start) + bool(start), page.index(end - 1) + 1):
        title = title_on(page, index) or _short_run_in(page, index)
        if title and not (
            titles and CLASS_LINE.match(title.name) and title.start - titles[-1].start < 40
        ):
            titles.append(title)
    stops = [title.start for title in titles[1:]] + [end]
    return list(zip(titles, stops, strict=False))


def _short_run_in(page: Page, index: int) -> Title | None:
    """An entry on one line: "Dire Boar: As Boar, but ST 25"."""
    found = SHORT_RUN_IN.match(page.lines[index].text)
    if not found or section_kind(found[1], marked=True) or patterns.LABEL_ALONE.match(found[1]):
        return None
    return Title(found[1], page.starts[index], 0)


def _has_scores(page: Page, title: Title, stop: int, values: list[Value], own: set[str]) -> bool:
    """Whether the text under a name gives scores of a creature's own, or refers to another's."""
    body = page.starts[page.index(title.start) + 1]
    restated = any(
        value.label in own
        and value.stated
        and value.start < body + LONGEST_REMARK
        and not patterns.ATTACK_LINE.search(page.line_before(value.start))
        for value in values
    )
    return restated or bool(REFERRAL.search(page.text, body, min(stop, body + WINDOW)))


def _is_another(
    page: Page, entry: Entry, title: Title, stop: int, values: list[Value], seen: set[str]
) -> bool:
    own_level = _level(entry)
    if entry.title and _same_name(title.name, entry.title.name):
        return False
    if entry.stats and entry.stats.template and title.level >= min(own_level + 1, BOLD):
        return False
    index = page.index(title.start)
    above = page.lines[index - 1].text
    if title.level == PLAIN and above and not above.endswith("."):
        return _has_scores(page, title, stop, values[:1], {"st"})
    peer = title.level <= own_level
    repeated = OWN_SCORES if peer and title.level < BOLD else OWN_SCORES & seen
    if _has_scores(page, title, stop, values, repeated | {"st"} | ({"sm"} if peer else set())):
        return True
    if not peer:
        return False
    body = page.text[page.starts[index + 1] : stop].lstrip("\n")
    own = page.text[max(entry.start, title.start - 10 * LONGEST_REMARK) : title.start]
    label = LIST_LABEL.search(body)
    if title.level == 0 or (label and label[0] in own and label[1] != "Notes"):
        return True
    # Under the name of an attack, its details would come with no other name before them.
    armed = NAMED_ATTACK.search(body[:LONGEST_REMARK])
    return bool(armed and (title.level < BOLD or label or patterns.ATTACK_LINE.search(own)))
