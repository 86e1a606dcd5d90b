"""One side of a contest: a fighter with every score filled in."""

import re
from typing import NamedTuple

from generator.errors import SizeUpError
from generator.rules import grapples
from generator.rules.contests import book
from generator.rules.fighters import Creature, Fighter, MeleeAttack
from generator.rules.heights import FEET_PER_YARD
from generator.rules.postures import STANDING, Posture
from generator.rules.repertoire import usual_attack
from generator.rules.scores import SCORE_RANGE, WEIGHTS, Scores
from generator.rules.sizes import feet

NO_SCORES = Scores()
LEG, FOOT, WING = ("leg", "legs", "foreleg"), ("foot", "feet"), ("wing", "wings")
SCORE_LABELS = {
    "st": "ST",
    "dx": "DX",
    "ht": "HT",
    "hp": "HP",
    "move": "Move",
    "weight": "Weight (lb)",
    "grappling": "Grappling skill",
    "wrestling_bonus": "Wrestling bonus",
    "lifting_st": "Lifting ST",
    "arms": "Arms",
}


class Side(NamedTuple):
    fighter: Fighter
    scores: Scores
    """Only a skill, its bonus and Lifting ST can still be None."""
    typical: tuple[str, ...]
    """The scores that are guesses from its size."""
    creature: Creature
    mount: "Side | None" = None

    def score(self, name: str) -> int:
        return int(getattr(self.scores, name) or 0)

    @property
    def grip(self) -> int:
        return self.score("st") + self.score("lifting_st") + self.score("wrestling_bonus")

    @property
    def legs(self) -> int:
        if not self.fighter.can_kick:
            return 0
        return book.MANY_LEGS.get(self.fighter.plan.kind.removeprefix("winged-"), 2)

    @property
    def posture(self) -> Posture:
        return STANDING if self.fighter.mount else self.fighter.posture

    @property
    def footing(self) -> str:
        """Crouching counts as standing, sitting as kneeling, and crawling as lying."""
        if self.posture.lower >= book.LOWER_POSTURES["crawling"]:
            return "lying"
        return "kneeling" if self.posture.defense else "standing"

    @property
    def flies(self) -> bool:
        """It is in the air, or has wings."""
        return self.posture.medium == "air" or has_part(self, WING)

    @property
    def weapon(self) -> MeleeAttack | None:
        return usual_attack(self.creature._replace(fighter=self.fighter))

    def attacks_named(self, pattern: str) -> list[MeleeAttack]:
        attacks = self.creature.attacks
        return [one for one in attacks if re.search(pattern, one.name.lower(), re.ASCII)]


def has_part(one: Side, parts: tuple[str, ...]) -> bool:
    return any(location.is_any(parts) for location in one.fighter.plan.locations)


def why_it_cannot_fall(one: Side) -> str:
    if one.posture.medium != "ground":
        return f"foe in {one.posture.medium}"
    if not one.legs:
        return "foe has no legs"
    return "foe is down" if one.footing == "lying" else ""


def check(what: str, number: float | None, allowed: range, *, whole: bool = True) -> None:
    if number is None or (allowed[0] <= number <= allowed[-1] and not (whole and number % 1)):
        return
    wanted = "a whole number" if whole else "a number"
    raise SizeUpError(f"{what} is {number}. Use {wanted} from {allowed[0]:,} to {allowed[-1]:,}.")


def side(who: Creature | Fighter, typed: Scores = NO_SCORES, mount: Creature | None = None) -> Side:
    """`typed` overrides its own scores. Without `mount`, a mount's scores are typical."""
    creature = who if isinstance(who, Creature) else Creature(who, "")
    fighter = creature.fighter._replace(mount=mount.fighter) if mount else creature.fighter
    known = {
        name: value
        for scores in (creature.scores, typed)
        for name, value in scores._asdict().items()
        if value is not None
    }
    for name, value in known.items():
        weighs = name == "weight"
        check(SCORE_LABELS[name], value, WEIGHTS if weighs else SCORE_RANGE, whole=not weighs)
    by_size = feet(fighter.sm) * book.ST_PER_YARD // FEET_PER_YARD
    st = known.get("st", min(max(by_size, 1), SCORE_RANGE[-1]))
    arms = book.MANY_ARMS.get(fighter.plan.kind, 2) if grapples.has_hands(fighter) else 0
    weight = st**3 / 8 if st % 2 else st**3 // 8
    guesses = {"st": st, "hp": st, "weight": weight, "arms": arms, **book.TYPICAL}
    typical = tuple(name for name in Scores._fields if name in guesses and name not in known)
    ridden = side(mount or fighter.mount) if fighter.mount else None
    return Side(fighter, Scores(**(guesses | known)), typical, creature, ridden)
