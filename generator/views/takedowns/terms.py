"""A referee's own terms: which way armor class counts, and with it attack bonus or THAC0."""

from typing import NamedTuple

from generator.notation import plain, signed
from generator.rules.takedowns import converted


class Way(NamedTuple):
    ac_from: int
    """The AC of an unarmored foe where AC descends, or 0 where it ascends."""
    name: str
    choice: str
    """It completes "AC counts…"."""
    skill: str
    """What says how well someone attacks."""

    @property
    def suffix(self) -> str:
        """It ends the name of the printed page."""
        return f"-from-{self.ac_from}" if self.ac_from else ""

    def ac(self, ascending: int) -> str:
        return plain(converted(ascending, self.ac_from) if self.ac_from else ascending)

    def figure(self, bonus: int) -> str:
        """An attack bonus, or its THAC0."""
        return plain(converted(bonus, self.ac_from)) if self.ac_from else signed(bonus)


ASCENDING = Way(0, "ascending AC", "up from 10", "attack bonus")
WAYS = {
    way.ac_from: way
    for way in (
        ASCENDING,
        Way(9, "descending AC from 9 (B/X)", "down from 9 (B/X)", "THAC0"),
        Way(10, "descending AC from 10 (AD&D)", "down from 10 (AD&D)", "THAC0"),
    )
}


class Terms(NamedTuple):
    """How a fight was given. Hit Dice are as they were typed."""

    way: Way = ASCENDING
    hit_dice: str = ""
    foe_hit_dice: str = ""


USUAL_TERMS = Terms()
