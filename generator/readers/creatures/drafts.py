"""What the readers of creature files hand on: creatures that a list may still correct."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.readers.files.text import check_count
from generator.rules.bodies import Plan
from generator.rules.fighters import (
    Creature,
    Defenses,
    MeleeAttack,
    RangedAttack,
    TextLine,
    fighter,
)
from generator.rules.postures import STANDING, Posture
from generator.rules.scores import Scores


class Problem(NamedTuple):
    source: str
    message: str

    def __str__(self) -> str:
        return f"{self.source}: {self.message}"


@dataclass(eq=False)
class Draft:
    """Two that are alike are still two creatures, so drafts compare by identity."""

    name: str
    source: str
    plan: Plan
    sm: int = 0
    extra_drop: int = 0
    """The drop that its traits call for, where that is more than its plan's."""
    height_sm: int | None = None
    head_sm: int | None = None
    reach: int = 1
    legless: bool = False
    legged_plan: Plan | None = None
    """Its plan before its legs were taken off, which a list can give back."""
    posture: Posture = STANDING
    constricts: bool = False
    attacks: list[MeleeAttack] = field(default_factory=list)
    dodge: int | None = None
    parry: int | None = None
    block: int | None = None
    scores: Scores = Scores()  # noqa: RUF009
    ranged: list[RangedAttack] = field(default_factory=list)
    size_guessed: bool = False
    size_question: str = ""
    lines: list[TextLine] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unresolved: str = ""
    """Why its SM is not known. A list can supply one."""
    files: tuple[str, ...] = ()
    """The real paths of the files that made or corrected it."""

    def creature(self) -> Creature:
        standing = self.sm - max(self.plan.drop, self.extra_drop)
        body = fighter(
            self.sm,
            self.plan,
            name=self.name,
            height_sm=standing if self.height_sm is None else self.height_sm,
            head_sm=self.head_sm,
            reach=self.reach,
            legless=self.legless,
            posture=self.posture,
            constricts=self.constricts,
        )
        return Creature(
            body._replace(size_guessed=self.size_guessed),
            self.source,
            tuple(self.notes),
            attacks=tuple(self.attacks),
            defenses=Defenses(self.dodge, self.parry, self.block),
            scores=self.scores,
            ranged=tuple(self.ranged),
            size_question=self.size_question,
            lines=tuple(self.lines),
            files=self.files,
        )


class Entry(NamedTuple):
    """One row of a list, which makes a creature or corrects an imported one."""

    source: str
    place: str
    cells: dict[str, str]
    table: str = ""
    """Where its header is."""
    may_be_gear: bool = False
    """Its table is one of several and has no SM column, so it may list gear or spells."""
    headings: Sequence[str] = ()


@dataclass
class Contents:
    """What one file holds."""

    source: str
    drafts: list[Draft] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    faulty_names: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def add_entry(
        self, place: str, cells: dict[str, str], table: str = "", headings: Sequence[str] = ()
    ) -> None:
        self.entries.append(Entry(self.source, place, cells, table, headings=headings))
        check_count(len(self.entries) + len(self.faults))

    def add_fault(self, message: str, name: str) -> None:
        self.faults.append(message)
        self.faulty_names.append(name)
        check_count(len(self.entries) + len(self.faults))
