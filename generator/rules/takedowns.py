"""Attacks and takedowns for old-school d20 games, after "Getting Folks Down". Not GURPS."""

from fractions import Fraction
from functools import cache
from typing import Any, Literal, NamedTuple

from generator.errors import SizeUpError
from generator.notation import plain, span
from generator.rules.bodies import HUMANOID
from generator.rules.dice import Dice, chance_at_most
from generator.rules.sizes import SMS

FACES = range(1, 21)
COST = 4
PRONE_BONUS = 4
SPECIALIST_DAMAGE = 2
BONUS_PER_ALLY = 1
HEAVY_ARMOR = 6
ARMOR_KEPT_PRONE = HEAVY_ARMOR - PRONE_BONUS
LEVELS_PER_BONUS = {"fighter": 1, "other": 2}
LEVELS = range(31)
LEAST_MAXIMUM = 1
UNARMORED = 10
AC_FROM = (9, 10)
"""The armor class of an unarmored foe, in the games that count downward."""

LIMITS = {
    "bonus": ("The attack bonus", range(-5, 31)),
    "ac": ("The armor class", range(41)),
    "foe_bonus": ("The foe's attack bonus", range(-5, 31)),
    "strength": ("The Strength bonus", range(-3, 6)),
    "allies": ("The number of allies", range(101)),
    "sm": ("The attacker's SM", SMS),
    "foe_sm": ("The foe's SM", SMS),
}

CHAINMAIL_STANDING = {"dagger": 12, "spear": 11, "sword": 10, "pole arm": 9}
CHAINMAIL_PRONE = 7


class Kind(NamedTuple):
    name: str
    to_hit: int
    base_maximum: int
    strength_divisor: int
    falls: bool = False
    """The attacker ends up prone too."""


KINDS = {
    kind.name: kind
    for kind in (
        Kind("weapon", 0, 6, 1),
        Kind("unarmed", -4, 2, 2),
        Kind("strength-tackle", -4, 2, 1, falls=True),
        Kind("reckless-tackle", -2, 4, 2, falls=True),
    )
}

Reason = Literal["maximum", "margin", "outclassed", "anatomy", "size", "down"]


class Attack(NamedTuple):
    bonus: int
    ac: int
    foe_bonus: int = 0
    kind: Kind = KINDS["weapon"]
    strength: int = 0
    specialist: bool = False
    allies: int = 0
    prone: bool = False
    sm: int = 0
    foe_sm: int = 0
    foe_plan: str = HUMANOID
    ally_kind: Kind = KINDS["weapon"]
    """How the allies strike once the foe is down."""

    @property
    def edge(self) -> int:
        """What is added to the die to give the margin."""
        return self.bonus + self.kind.to_hit + (PRONE_BONUS if self.prone else 0) - self.ac

    @property
    def maximum(self) -> int:
        from_strength = self.strength // self.kind.strength_divisor
        from_training = SPECIALIST_DAMAGE if self.specialist else 0
        return max(self.kind.base_maximum + from_strength + from_training, LEAST_MAXIMUM)

    @property
    def follow_up(self) -> "Attack":
        """An ally's attack. Allies are like the attacker, but a specialty covers only one kind."""
        same = self.ally_kind == self.kind
        return self._replace(kind=self.ally_kind, specialist=self.specialist and same)


class Odds(NamedTuple):
    """What the die allows, whoever the foe is."""

    mean_damage: Fraction
    roll: int | None
    chance: Fraction
    deals: tuple[int, int] | None
    """The least and the most damage that is left over after a takedown."""
    why_not: tuple[Reason, ...]


class Rolled(NamedTuple):
    margin: int
    damage: int
    after_takedown: int | None
    """The damage that is left if the attacker takes the foe down, where the roll allows that."""

    @property
    def result(self) -> Literal["miss", "damage", "choice"]:
        if self.margin < 0:
            return "miss"
        return "damage" if self.after_takedown is None else "choice"


Change = tuple[str, Any]
"""A field of an attack, and its new value."""


class Remedy(NamedTuple):
    """A takedown becomes possible with all of `needed`, and any one of `options`."""

    needed: tuple[Change, ...]
    options: tuple[Change, ...]


def converted(figure: int, ac_from: int) -> int:
    """An ascending AC as a descending one, or an attack bonus as THAC0. It also converts back."""
    return UNARMORED + ac_from - figure


def attack_bonus(character_class: str, level: int) -> int:
    _check("The level", level, LEVELS)
    return level // LEVELS_PER_BONUS[character_class]


def damage(margin: int, maximum: int) -> int:
    return min(max(margin, 0), maximum)


@cache
def die_odds(edge: int, maximum: int) -> Odds:
    mean = Fraction(sum(damage(face + edge, maximum) for face in FACES), len(FACES))
    roll = max(COST - edge, FACES[0])
    tests: dict[Reason, bool] = {"maximum": maximum >= COST, "margin": roll in FACES}
    if why_not := _failed(tests):
        return Odds(mean, None, Fraction(0), None, why_not)
    least, most = (damage(face + edge, maximum) - COST for face in (roll, FACES[-1]))
    return Odds(mean, roll, Fraction(FACES[-1] - roll + 1, len(FACES)), (least, most), ())


def allies_needed(bonus: int, foe_bonus: int) -> int:
    """How many allies make up for the foe's better attack bonus."""
    return max(0, -((bonus - foe_bonus) // BONUS_PER_ALLY))


def largest_foe(sm: int) -> int:
    return max(0, sm)


def body_objections(foe_plan: str, foe_sm: int, sm: int = 0) -> tuple[Reason, ...]:
    """Why a body of this shape and size cannot be thrown, however good the roll."""
    return _failed({"anatomy": foe_plan == HUMANOID, "size": foe_sm <= largest_foe(sm)})


def posture_objections(prone: bool) -> tuple[Reason, ...]:
    return _failed({"down": not prone})


def odds(attack: Attack) -> Odds:
    """The odds of an attack, with every reason that rules a takedown out."""
    for field, (what, allowed) in LIMITS.items():
        _check(what, getattr(attack, field), allowed)
    die = die_odds(attack.edge, attack.maximum)
    skilled = attack.allies >= allies_needed(attack.bonus, attack.foe_bonus)
    why_not = (
        *die.why_not,
        *_failed({"outclassed": skilled}),
        *body_objections(attack.foe_plan, attack.foe_sm, attack.sm),
        *posture_objections(attack.prone),
    )
    return Odds(die.mean_damage, None, Fraction(0), None, why_not) if why_not else die


def rolled(attack: Attack, face: int) -> Rolled:
    _check("The roll", face, FACES)
    margin = face + attack.edge
    dealt = damage(margin, attack.maximum)
    can_down = dealt >= COST and not odds(attack).why_not
    return Rolled(margin, dealt, dealt - COST if can_down else None)


def gang_chance(attack: Attack) -> Fraction:
    """The chance that someone downs the foe in a round, if every ally tries the same attack."""
    return 1 - (1 - odds(attack).chance) ** (attack.allies + 1)


def remedy(attack: Attack) -> Remedy | None:
    """What would allow a takedown. None if one is possible already, or if nothing would."""
    if not odds(attack).why_not:
        return None
    # Where no single change is enough, these come first, for as long as their reason holds.
    first_steps: tuple[tuple[Reason, Change], ...] = (
        ("size", ("sm", attack.foe_sm)),
        ("maximum", ("kind", KINDS["weapon"])),
        ("maximum", ("specialist", True)),
    )
    needed = []
    options = _single_changes(attack)
    for reason, change in first_steps:
        changed = _changed(attack, change)
        if not options and changed != attack and reason in odds(attack).why_not:
            needed.append(change)
            attack = changed
            options = _single_changes(attack)
    return Remedy(tuple(needed), options) if options else None


def _single_changes(attack: Attack) -> tuple[Change, ...]:
    """For each thing that could change, the smallest change that is enough by itself."""

    def higher(field: str) -> list[Change]:
        return [(field, one) for one in range(getattr(attack, field) + 1, LIMITS[field][1].stop)]

    series: list[list[Change]] = [
        [("kind", KINDS["weapon"])],
        [("kind", KINDS["reckless-tackle"])],
        [("specialist", True)],
        *map(higher, ("strength", "allies", "bonus", "sm")),
        [("ac", ac) for ac in reversed(range(UNARMORED, attack.ac))],
    ]
    found = (
        next((one for one in changes if not odds(_changed(attack, one)).why_not), None)
        for changes in series
    )
    return tuple(change for change in found if change)


def _changed(attack: Attack, change: Change) -> Attack:
    field, value = change
    return attack._replace(**{field: value})


def prone_gain(attack: Attack) -> Fraction:
    """The mean damage that this attack gains when its foe is down."""
    return odds(attack._replace(prone=True)).mean_damage - odds(attack).mean_damage


def takedown_profit(attack: Attack, follow_ups: int) -> Fraction:
    """Mean damage gained per attack by taking every takedown, when allies strike next."""
    return odds(attack).chance * (follow_ups * prone_gain(attack.follow_up) - COST)


def break_even(attack: Attack) -> int | None:
    """The fewest follow-up attacks with which a takedown out-damages a plain hit."""
    gain = prone_gain(attack.follow_up)
    return COST // gain + 1 if gain and odds(attack).chance else None


def pays(attack: Attack) -> bool:
    """Whether a takedown out-damages a plain hit, if each ally then strikes once."""
    return takedown_profit(attack, attack.allies) > 0


def chainmail_chance(needed: int) -> Fraction:
    return 1 - chance_at_most(Dice(2), needed - 1)


def _failed(tests: dict[Reason, bool]) -> tuple[Reason, ...]:
    return tuple(reason for reason, passed in tests.items() if not passed)


def _check(what: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise SizeUpError(f"{what} is {plain(value)}. Use a whole number from {span(allowed)}.")
