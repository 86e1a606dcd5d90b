"""A fighter is all that the rules need to know; a creature adds where it came from."""

from typing import NamedTuple

from generator.rules.bodies import HEAD_ZONES, Plan, Zone
from generator.rules.postures import STANDING, Posture
from generator.rules.scores import Scores


class Fighter(NamedTuple):
    name: str
    """Empty for a bare size."""
    sm: int
    plan: Plan
    height_sm: int
    head_sm: int | None = None
    reach: int = 1
    legless: bool = False
    """It has no legs, whatever its table of locations says."""
    posture: Posture = STANDING
    mount: "Fighter | None" = None
    """A rider takes no posture."""
    constricts: bool = False
    """It is known to have Constriction Attack (B43)."""
    size_guessed: bool = False
    """Its file gives no SM, and nobody has confirmed the one that it has."""
    held: bool = False
    """Someone has it by the torso."""
    pinned: bool = False

    @property
    def is_held(self) -> bool:
        return self.held or self.pinned

    @property
    def can_kick(self) -> bool:
        return self.plan.has_legs and not self.legless

    @property
    def has_own_height(self) -> bool:
        """Its body or head is not where its body type and SM would put it."""
        return self.height_sm != self.sm - self.plan.drop or self.head_sm is not None

    def height_of(self, zone: Zone) -> int:
        """The height SM at which this zone stands as a target."""
        return self.head_sm if self.head_sm is not None and zone in HEAD_ZONES else self.height_sm


def fighter(
    sm: int,
    plan: Plan,
    *,
    name: str = "",
    height_sm: int | None = None,
    head_sm: int | None = None,
    reach: int = 1,
    legless: bool = False,
    posture: Posture = STANDING,
    constricts: bool = False,
) -> Fighter:
    """A fighter that stands as tall as its plan says, unless told otherwise."""
    height = sm - plan.drop if height_sm is None else height_sm
    return Fighter(name, sm, plan, height, head_sm, reach, legless, posture, None, constricts)


class MeleeAttack(NamedTuple):
    name: str
    reach: int
    """Its longest, in yards."""
    skill: int | None = None
    special: bool = False
    """A jet, breath, spell or leap, which never sets the creature's usual reach."""


class RangedAttack(NamedTuple):
    name: str
    skill: int | None = None


class TextLine(NamedTuple):
    """One line of a stat block, and what became of it."""

    number: int
    text: str
    taken: str = ""
    """What was read from it, such as "ST 20, DX 11"."""
    unused: bool = False
    """It looks like a score, an attack or another creature, and was not used."""


class Defenses(NamedTuple):
    """Active defense scores, where they are known."""

    dodge: int | None = None
    parry: int | None = None
    block: int | None = None


class Creature(NamedTuple):
    fighter: Fighter
    source: str
    notes: tuple[str, ...] = ()
    """Where its SM came from, and whatever else was inferred."""
    slug: str = ""
    """Its address, unique within a catalog."""
    aliases: tuple[str, ...] = ()
    built_in: bool = False
    attacks: tuple[MeleeAttack, ...] = ()
    defenses: Defenses = Defenses()
    files: tuple[str, ...] = ()
    """The real paths of the file that holds it, and of the list that corrects it."""
    scores: Scores = Scores()
    ranged: tuple[RangedAttack, ...] = ()
    size_question: str = ""
    """Why its guessed SM may be wrong, in words for its owner."""
    lines: tuple[TextLine, ...] = ()
    """The stat block that it was read from."""
    estimated: bool = False
    """Its scores, Dodge and skills are our estimates."""
    since: str = ""
    """The release that added it to the bestiary, if that came after 1.1."""

    @property
    def name(self) -> str:
        return self.fighter.name
