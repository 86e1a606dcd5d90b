"""The lines of a file as one text, which patterns search across line breaks."""

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate

from generator.readers.statblocks.markup import Line
from generator.readers.typed.values import quoted

WINDOW = 120
"""How far a pattern looks to either side of a place."""


class Page:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.text = "".join(f"{line.text}\n" for line in lines)
        self.starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
        self.taken: defaultdict[int, list[str]] = defaultdict(list)
        """What was read from each line, by its number."""
        self.unused: set[int] = set()
        """The numbers of the lines with a score or an attack that was not read."""

    def index(self, at: int) -> int:
        """Which of the lines holds this place."""
        return min(bisect_right(self.starts, at), len(self.lines)) - 1

    def indexes(self, start: int, end: int) -> range:
        """Those of all the lines that this stretch touches."""
        return range(self.index(start), self.index(end - 1) + 1)

    def line(self, at: int) -> Line:
        return self.lines[self.index(at)]

    def before(self, at: int) -> str:
        return self.text[max(at - WINDOW, 0) : at]

    def after(self, at: int) -> str:
        return self.text[at : at + WINDOW]

    def line_before(self, at: int) -> str:
        return self.before(at).rpartition("\n")[2]

    def line_after(self, at: int) -> str:
        return self.after(at).partition("\n")[0]

    def cite(self, start: int, end: int) -> str:
        return f"line {self.line(start).number}, {quoted(self.text[start : min(end, start + 400)])}"

    def mark_used(self, at: int, what: str) -> None:
        self.taken[self.line(at).number].append(what)

    def mark_unused(self, at: int) -> None:
        self.unused.add(self.line(at).number)
