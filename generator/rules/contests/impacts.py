"""The moves with no hold: running at or past a foe, and blows that fell it."""

from fractions import Fraction
from typing import Any

from generator.rules import grapples
from generator.rules.contests import book
from generator.rules.contests.contest import (
    Contest,
    Outcome,
    body_roll,
    found,
    quick,
    refused,
    weapon_roll,
)
from generator.rules.contests.damage import (
    FACES,
    Damage,
    at_least,
    collision,
    succeeds,
    thrust,
    ways,
)
from generator.rules.contests.moves import INPUTS, MODIFIERS, Move
from generator.rules.contests.sides import LEG, WING, Side, has_part, why_it_cannot_fall


def _run(contest: Contest) -> tuple[Side, int, int]:
    """Who does the running, how far, and the speed at which the two meet."""
    runner = contest.attacker.mount or contest.attacker
    foe = contest.defender.mount or contest.defender
    yards = contest.yards or min(max(runner.score("move"), 1), INPUTS["yards"].allowed[-1])
    return runner, yards, yards + (foe.score("move") if contest.head_on else 0)


def _balance(contest: Contest) -> int:
    return contest.defender.score("dx") + contest.foe_modifier


def _charge(contest: Contest, move: str) -> Outcome:
    attacker, defender = contest.attacker, contest.defender
    _, yards, speed = _run(contest)
    dice, foe_dice = collision(attacker.score("hp"), speed), collision(defender.score("hp"), speed)
    figures: dict[str, Any] = {"dice": dice, "foe_dice": foe_dice, "yards": yards}
    figures |= {"speed": speed, "spear": yards // 2, "balance": _balance(contest)}
    figures |= {"dx": attacker.score("dx")}
    has_odds = max(dice.dice, foe_dice.dice) <= book.MOST_DICE
    if has_odds:
        flattens, staggers = at_least(dice, foe_dice, 2), at_least(dice, foe_dice, 1)
        figures["foe_falls"] = flattens + (staggers - flattens) * (1 - succeeds(_balance(contest)))
        figures["falls"] = at_least(foe_dice, dice, 2)
    fells = not why_it_cannot_fall(defender)
    findings = {
        "slam": True,
        "slam odds": has_odds and fells,
        "no odds": not has_odds,
        "slam fells": fells,
        "no fall": not fells,
        "tackle": move == "tackle" and attacker.legs <= 2,
        "pounce": move == "tackle" and attacker.legs > 2,
        "rider alone": defender.mount,
        "head-on": contest.head_on,
        "dive": attacker.flies,
        "meeting a charge": True,
        "set spear": yards > 1 and grapples.has_hands(defender.fighter),
        "slam skill": True,
    }
    return found(findings, figures, body_roll(contest, move))


@Move(
    "hp move dx / hp move dx",
    f"yards head_on {MODIFIERS}",
    "up",
    runs=True,
    by_weight=True,
    by_mount=True,
)
def slam(contest: Contest) -> Outcome:
    return _charge(contest, "slam")


@Move("hp move dx / hp move dx", f"yards head_on {MODIFIERS}", "up", runs=True, by_weight=True)
def tackle(contest: Contest) -> Outcome:
    attacker = contest.attacker
    if attacker.mount or not attacker.legs or attacker.posture.medium != "ground":
        return refused("cannot leap")
    return _charge(contest, "tackle")


@Move("/", "yards head_on", "up", runs=True)
def lance(contest: Contest) -> Outcome:
    attacker = contest.attacker
    if not grapples.has_hands(attacker.fighter):
        return refused("no hands")
    if not attacker.mount and attacker.fighter.plan.kind != "centaur":
        return refused("no mount")
    runner, yards, speed = _run(contest)
    dice = Damage(runner.score("st") * speed // book.HP_YARDS_PER_DIE, book.LANCE_BONUS)
    figures = {"dice": dice, "yards": yards, "speed": speed}
    figures |= {"st": runner.score("st"), "spear": yards // 2}
    findings = {
        "lance": dice.dice,
        "slow lance": not dice.dice,
        "head-on": contest.head_on,
        "set spear": yards > 1 and grapples.has_hands(contest.defender.fighter),
    }
    return found(findings, figures)


def _per_yard(contest: Contest) -> int:
    return max(contest.defender.score("st") + book.KNOCKBACK_ST, 1)


def _topples(contest: Contest, yards: int) -> Fraction:
    return 1 - succeeds(_balance(contest) - (yards - 1)) if yards else Fraction(0)


@Move("st dx / st dx", MODIFIERS, "free", by_weight=True)
def shove(contest: Contest) -> Outcome:
    if not grapples.has_hands(contest.attacker.fighter):
        return refused("no hands")
    dice, per_yard = thrust(contest.attacker.score("st")), _per_yard(contest)
    figures: dict[str, Any] = {"dice": dice, "per_yard": per_yard, "balance": _balance(contest)}
    figures["most_yards"] = 2 * max(dice.dice * FACES + dice.adds, 0) // per_yard
    has_odds, fells = dice.dice <= book.MOST_DICE, not why_it_cannot_fall(contest.defender)
    if has_odds:
        pushes = [(2 * total // per_yard, count) for total, count in enumerate(ways(dice))]
        one_roll = Fraction(1, FACES**dice.dice)
        figures["moves"] = one_roll * sum(count for yards, count in pushes if yards)
        figures["foe_falls"] = one_roll * sum(n * _topples(contest, yards) for yards, n in pushes)
    budges = figures["most_yards"] > 0
    findings = {
        "shove": True,
        "shove moves": has_odds and budges,
        "shove fells": has_odds and budges and fells,
        "immovable": not budges,
        "no odds": not has_odds,
        "keeping balance": budges and fells,
        "no fall": budges and not fells,
    }
    return found(findings, figures, body_roll(contest, "shove"))


@Move("/ st dx", f"damage {MODIFIERS}", "free")
def knockback(contest: Contest) -> Outcome:
    per_yard, fells = _per_yard(contest), not why_it_cannot_fall(contest.defender)
    figures: dict[str, Any] = {"per_yard": per_yard, "balance": _balance(contest)}
    figures["falls_after_one"] = _topples(contest, 1)
    yards = (contest.damage or 0) // per_yard
    if contest.damage is not None:
        figures |= {"damage": contest.damage, "yards": yards, "foe_falls": _topples(contest, yards)}
        figures["roll"] = _balance(contest) - (yards - 1)
    findings = {
        "knockback by yard": contest.damage is None,
        "knocked back": yards,
        "stands firm": contest.damage is not None and not yards,
        "may topple": yards and fells,
        "knockback": True,
        "keeping balance": fells,
        "no fall": not fells,
    }
    return found(findings, figures, weapon_roll(contest))


@Move("/ hp", "modifier", "free")
def cripple(contest: Contest) -> Outcome:
    defender = contest.defender
    winged, handed = has_part(defender, WING), grapples.has_hands(defender.fighter)
    if not (defender.legs or winged or handed):
        return refused("foe has no limbs")
    flies = winged and defender.posture.medium == "air"
    hp = defender.score("hp")
    findings = {
        "cripple": True,
        "biped falls": defender.legs == 2 and not flies,
        "stays up": defender.legs > 2 and not flies,
        "wing": winged,
    }
    roll = weapon_roll(contest, WING if flies else LEG if defender.legs else ("arm", *WING))
    return found(findings, {"limb": hp // 2 + 1, "extremity": hp // 3 + 1}, roll)


@Move("st dx /", "modifier", "loose", by_mount=True)
def trample(contest: Contest) -> Outcome:
    attacker, defender = contest.attacker, contest.defender
    gap = attacker.fighter.sm - defender.fighter.sm
    if not attacker.legs:
        return refused("no legs")
    if not grapples.can_trample(attacker.fighter, defender.fighter):
        return refused("trample once down" if gap == 1 else "too small to trample")
    if defender.posture.medium != "ground":
        return refused(f"foe in {defender.posture.medium}")
    hooves = bool(attacker.attacks_named(book.HOOVES_NAME))
    dice, overrun = (
        damage.plus(damage.dice if hooves else 0)
        for damage in (thrust(attacker.score("st")), thrust(attacker.score("st") // 2))
    )
    findings = {
        "trample": True,
        "whole body": gap >= book.WHOLE_BODY_TRAMPLE,
        "hooves": hooves,
        "lands first": attacker.posture.medium == "air",
        "stands first": attacker.footing != "standing",
    }
    return found(findings, {"dice": dice, "overrun_dice": overrun}, body_roll(contest, "trample"))


@Move("dx / dx", f"approach {MODIFIERS}", "loose", is_close=True, runs=True)
def evade(contest: Contest) -> Outcome:
    attacker, defender = contest.attacker, contest.defender
    mine = {
        "dx": attacker.score("dx"),
        f"foe {defender.footing}": book.EVADING[defender.footing],
        contest.approach: book.APPROACHES[contest.approach],
    }
    upright = not why_it_cannot_fall(defender)
    findings = {
        "evade": True,
        "between legs": upright and defender.fighter.height_sm - attacker.fighter.height_sm >= 2,
    }
    return quick(contest, mine, {"dx": defender.score("dx")}, findings)
