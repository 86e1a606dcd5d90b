"""What a format's reader takes from a sheet or stat block, before anything is inferred."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from generator.rules.dice import THREE_D6, Dice
from generator.rules.fighters import RangedAttack, TextLine
from generator.rules.scores import Scores


class SheetAttack(NamedTuple):
    """A melee attack, as its sheet has it."""

    name: str
    reach: str
    """As written: "C,1", "1-3*", "Special"."""
    skill: int | None = None
    parry: int | None = None
    block: int | None = None
    detail: str = ""
    """Its damage and notes, which may show it to be a jet or a breath."""
    spell: bool = False
    label: str = ""
    """What tells it from another attack of the same name."""


class TableRow(NamedTuple):
    name: str
    penalty: int
    rolls: tuple[int, ...] = ()
    identifier: str = ""
    """The program's own name for the location, which a translation keeps."""
    parts: "tuple[TableRow, ...]" = ()
    """The rows of its sub-table."""


class BodyTable(NamedTuple):
    name: str
    rows: tuple[TableRow, ...]
    dice: Dice = THREE_D6


@dataclass
class Sheet:
    name: str
    source: str
    sm: int = 0
    sm_stated: bool = True
    """If not, its size is inferred from the three fields below, its name and its ST."""
    height: Fraction | None = None
    length: Fraction | None = None
    """Both in feet, where the text states one."""
    hexes: int | None = None
    unresolved: str = ""
    """Why its SM is not known. A list can supply one."""
    traits: list[str] = field(default_factory=list)
    """Those in force, each with its details in brackets: "Extra Legs (Four Legs)"."""
    optional_traits: list[str] = field(default_factory=list)
    """Those under a choice not taken, or of another form."""
    body_type: str = ""
    """The file's word for its body, where it has no table."""
    table: BodyTable | None = None
    attacks: list[SheetAttack] = field(default_factory=list)
    listed: bool = False
    """It is a row of a table. As in a list, its reach is 1 unless one is given."""
    dodge: int | None = None
    parry: int | None = None
    """With none, it is the best of its attacks'. So is the block."""
    block: int | None = None
    scores: Scores = Scores()  # noqa: RUF009
    ranged: list[RangedAttack] = field(default_factory=list)
    lines: list[TextLine] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was taken from where."""
