"""What a move is asked of, and what it answers."""

from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from generator.rules.attacks import Attack, Situation
from generator.rules.blow import resolve
from generator.rules.contests import book
from generator.rules.contests.damage import quick_contest
from generator.rules.contests.sides import Side
from generator.rules.effects import reach_with_size
from generator.rules.odds import Odds, odds_of
from generator.rules.rulesets import RuleSet, SizeRule


class Contest(NamedTuple):
    """The attacker holds, charges, lifts or strikes. The defender breaks free, parries or falls."""

    rules: RuleSet
    attacker: Side
    defender: Side
    higher: Fraction | int = 0
    """How many feet the attacker's ground is above the defender's."""
    size_rule: SizeRule | None = None
    attack: Attack | None = None
    """For knockback and crippling. With none, it is the attacker's usual attack."""
    dodge: int | None = None
    """With none, it is the defender's own."""
    modifier: int = 0
    foe_modifier: int = 0
    helpers: int = 0
    """Others like the attacker."""
    foe_helpers: int = 0
    """Friends who pull at the holder."""
    helper_st: int = book.HELPER_ST
    yards: int | None = None
    head_on: bool = False
    damage: int | None = None
    fall: float | None = None
    """In yards."""
    weight: float | None = None
    """In pounds: a thing in place of a fighter."""
    ceiling: float = book.USUAL_CEILING
    """In feet."""
    approach: str = "front"


class Roll(NamedTuple):
    """The roll to hit that a move starts with."""

    kind: str
    location: str
    in_reach: bool
    odds: Odds | None
    """None out of reach, or with no known skill."""

    @property
    def lands(self) -> Fraction | None:
        if not self.odds:
            return None
        return self.odds.chance if self.odds.lands is None else self.odds.lands


Sum = dict[str, int]
"""Terms by name. The first is the score that the others modify."""
Terms = tuple[tuple[str, int], ...]


class Outcome(NamedTuple):
    findings: tuple[str, ...]
    """The names of the cases that apply, or of the reason why the move is not possible."""
    figures: Mapping[str, Any]
    """Chances are fractions, and assume that the roll to hit has succeeded."""
    possible: bool = True
    terms: tuple[Terms, ...] = ()
    """What adds up to each side's score."""
    roll: Roll | None = None


def found(
    findings: Mapping[str, object],
    figures: Mapping[str, Any],
    roll: Roll | None = None,
    terms: tuple[Terms, ...] = (),
) -> Outcome:
    """It keeps the findings whose value is true."""
    true = tuple(name for name, holds in findings.items() if holds)
    return Outcome(true, MappingProxyType(dict(figures)), True, terms, roll)


def refused(why: str, **figures: object) -> Outcome:
    return Outcome((why,), MappingProxyType(figures), False)


def totals(contest: Contest, mine: Sum, theirs: Sum) -> tuple[int, int, tuple[Terms, ...]]:
    sums = (mine | {"other": contest.modifier}, theirs | {"other": contest.foe_modifier})
    terms = tuple(
        tuple(term for at, term in enumerate(one.items()) if term[1] or not at) for one in sums
    )
    return sum(sums[0].values()), sum(sums[1].values()), terms


def quick(contest: Contest, mine: Sum, theirs: Sum, findings: Mapping[str, object]) -> Outcome:
    """A Quick Contest. Its figures are `score`, `foe_score`, `wins` and `loses`."""
    score, foe_score, terms = totals(contest, mine, theirs)
    figures = {
        "score": score,
        "foe_score": foe_score,
        "wins": quick_contest(score, foe_score),
        "loses": quick_contest(foe_score, score),
    }
    return found({"scores": True, **findings}, figures, terms=terms)


def roll_to_hit(contest: Contest, kind: str, attack: Attack, parts: tuple[str, ...] = ()) -> Roll:
    """At the largest location in reach, or the largest of these parts."""
    attacker, defender = contest.attacker, contest.defender
    dodge = defender.creature.defenses.dodge if contest.dodge is None else contest.dodge
    # A flyer comes down to its foe to make a move with its body.
    dives = kind != "blow" and attacker.flies and contest.higher > 0
    situation = Situation(contest.size_rule, 0 if dives else contest.higher, None, dodge, "dodge")
    blow = resolve(contest.rules, attacker.fighter, defender.fighter, attack, situation)
    hits = [hit for hit in blow.hits if hit.location.is_any(parts)] or blow.hits
    hit = max(hits, key=lambda one: (one.net is not None, one.location.penalty))
    return Roll(kind, hit.location.name, hit.net is not None, odds_of(blow, hit))


def grapple_roll(contest: Contest, parts: tuple[str, ...] = ()) -> Roll | None:
    """None where the defender is held already."""
    if contest.defender.fighter.is_held:
        return None
    skill = max(contest.attacker.score("dx"), contest.attacker.score("grappling"))
    return roll_to_hit(contest, "grapple", Attack("grapple", skill=skill), parts)


def body_roll(contest: Contest, kind: str) -> Roll:
    """A slam, a tackle, a shove or a trample."""
    attacker, tackles = contest.attacker, kind == "tackle"
    brawling = [] if kind == "shove" else attacker.attacks_named(book.BRAWLING_NAME)
    attack = Attack(
        "kick" if kind == "trample" else "strike",
        reach_with_size(attacker.fighter.sm, 1 if tackles else 0),
        max([attacker.score("dx"), *(one.skill or 0 for one in brawling)]),
        contest.modifier + (book.TACKLE_BONUS if tackles else 0),
    )
    return roll_to_hit(contest, kind, attack)


def weapon_roll(contest: Contest, parts: tuple[str, ...] = ()) -> Roll:
    weapon = contest.attacker.weapon
    attack = contest.attack or Attack(skill=weapon.skill if weapon else None)
    attack = attack._replace(kind="strike", modifier=attack.modifier + contest.modifier)
    return roll_to_hit(contest, "blow", attack, parts)
