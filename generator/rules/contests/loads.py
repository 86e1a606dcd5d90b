"""Weight and room: parrying heavy blows, lifting, carrying, throwing, falling and fitting in."""

import math
from fractions import Fraction
from typing import Any

from generator.rules import grapples
from generator.rules.contests import book
from generator.rules.contests.contest import Contest, Outcome, found, refused
from generator.rules.contests.damage import FACES, Damage, collision, falling_speed, thrust
from generator.rules.contests.moves import Move
from generator.rules.contests.sides import Side
from generator.rules.heights import FEET_PER_YARD
from generator.rules.position import extents, stance
from generator.rules.sizes import feet


def basic_lift(one: Side) -> Fraction:
    pounds = Fraction((one.score("st") + one.score("lifting_st")) ** 2, 5)
    return pounds if pounds < 10 else Fraction(round(pounds))


def _exact(number: float) -> Fraction:
    return Fraction(str(number))


def _load(contest: Contest) -> tuple[Fraction, Fraction, dict[str, Any]]:
    """The load, the attacker's Basic Lift, and the figures that every such move gives."""
    load = contest.defender.scores.weight or 0 if contest.weight is None else contest.weight
    lift = basic_lift(contest.attacker)
    limits = {name: float(lift * times) for name, times in book.LIFTS.items()}
    return _exact(load), lift, {"load_lb": load, "basic_lift_lb": float(lift), **limits}


@Move("st / st lifting_st", "weight")
def parry(contest: Contest) -> Outcome:
    """The defender parries the attacker's body, or a weapon of the given weight."""
    if not grapples.has_hands(contest.defender.fighter):
        return refused("foe has no hands")
    st, limit = contest.attacker.score("st"), basic_lift(contest.defender)
    load = Fraction(st, book.ST_PER_POUND) if contest.weight is None else _exact(contest.weight)

    def hands(pounds: Fraction | int) -> str:
        return "one hand" if pounds <= limit else "two hands" if pounds <= 2 * limit else "no"

    multiple = load // book.SWORD_LB
    breaks = min(multiple - 1, FACES) if multiple >= book.BREAKING_MULTIPLE else 0
    figures = {
        "load_lb": float(load),
        "slam_lb": st,
        "one_hand_lb": float(limit),
        "two_hands_lb": float(2 * limit),
        "fragile_lb": float(load / book.BREAKING_MULTIPLE),
        "sword_breaks": breaks,
    }
    findings = {
        f"parries {hands(load)}": True,
        "bare blow": contest.weight is None,
        "parry": True,
        f"parries slam {hands(st)}": True,
        "breakage": hands(load) != "no" and load >= book.BREAKING_MULTIPLE,
        "sword breaks": hands(load) != "no" and breaks,
    }
    return found(findings, figures)


@Move("st lifting_st / weight", "weight", "free", is_close=True)
def lift(contest: Contest) -> Outcome:
    load, basic, figures = _load(contest)
    handed = grapples.has_hands(contest.attacker.fighter)
    limits = [name for name in book.LIFTS if handed or name == "most_lb"]
    way = next((name for name in limits if load <= basic * book.LIFTS[name]), "nothing")
    findings = {
        f"lifts {way}": True,
        "lift with hands": handed,
        "lift without hands": not handed,
        "hold first": contest.weight is None and way != "nothing",
    }
    return found(findings, figures)


@Move("move st lifting_st / weight", "weight", "free", is_close=True)
def carry(contest: Contest) -> Outcome:
    load, basic, figures = _load(contest)
    if load > basic * book.LIFTS["most_lb"]:
        return refused("too heavy to carry", **figures)
    levels, full_move = len(book.ENCUMBRANCE), contest.attacker.score("move")
    passed = sum(load > basic * times for times in book.ENCUMBRANCE)
    level = min(passed, levels - 1)
    figures |= {"move": max(full_move * (levels - level) // levels, 1), "full_move": full_move}
    findings = {
        "carry": True,
        "burdened": level,
        "unburdened": not level,
        "tiring": passed == levels,
        "flies off": contest.attacker.flies,
        "hold first": contest.weight is None,
    }
    return found(findings, {**figures, "dodge": -level})


@Move("dx st lifting_st / weight", "weight modifier", "free", is_close=True)
def throw(contest: Contest) -> Outcome:
    attacker = contest.attacker
    load, basic, figures = _load(contest)
    if not grapples.has_hands(attacker.fighter):
        return refused("no hands")
    if load > basic * book.LIFTS["two_hands_lb"]:
        return refused("too heavy to throw", **figures)
    factor, per_die = (
        _exact(next(value for ratio, value in table if load <= basic * _exact(ratio)))
        for table in (book.THROW_DISTANCES, book.THROW_DAMAGE)
    )
    dice = thrust(attacker.score("st"))
    figures |= {
        "yards": float(attacker.score("st") * factor),
        "dice": dice.plus(math.floor(dice.dice * per_die)),
        "skill": attacker.score("dx") + book.THROW_TO_HIT + contest.modifier,
    }
    fighter = contest.weight is None
    return found({"throw": True, "thrown fighter": fighter, "hold first": fighter}, figures)


def _drop_yards(contest: Contest, faller: int) -> float:
    """Unless it is given, it is from where that fighter is: a ledge, a saddle or the air."""
    if contest.fall is not None:
        return contest.fall
    stances = stance(contest.attacker.fighter), stance(contest.defender.fighter)
    above = extents(*stances, contest.higher)[faller].feet
    return max(math.floor(above / FEET_PER_YARD + 0.5), 1) if above else book.USUAL_FALL


@Move("/ hp", "fall")
def fall(contest: Contest) -> Outcome:
    yards, hp = _drop_yards(contest, 1), contest.defender.score("hp")

    def on_stone(height: float) -> Damage:
        return collision(2 * hp, falling_speed(height))

    figures = {"dice": on_stone(yards), "soft_dice": collision(hp, falling_speed(yards))}
    figures |= {f"{name}_dice": on_stone(height) for name, height in book.OTHER_FALLS.items()}
    figures["acrobat_dice"] = on_stone(max(yards - book.ACROBATICS_YARDS, 0))
    findings = {
        "fall": True,
        "acrobat": yards > book.ACROBATICS_YARDS,
        "acrobat unhurt": yards <= book.ACROBATICS_YARDS,
    }
    return found(findings, {**figures, "yards": yards, "feet": yards * FEET_PER_YARD})


@Move("hp /", "fall weight")
def drop(contest: Contest) -> Outcome:
    """The attacker, or a stone, falls on the defender."""
    attacker, weight, yards = contest.attacker, contest.weight, _drop_yards(contest, 0)
    if weight is None:
        hp = attacker.score("hp")
    else:
        hp = math.ceil(book.STONE_HP * math.cbrt(weight) - 1e-9)  # A cube root may be a hair over.
    findings = {
        "body drops": weight is None,
        "stone drops": weight is not None,
        "drop": True,
        "bulky": weight is None and attacker.fighter.sm >= contest.defender.fighter.sm,
    }
    figures = {"dice": collision(hp, falling_speed(yards)), "yards": yards, "hp": hp}
    return found(findings, {**figures, "load_lb": weight or 0})


def _room_for(one: Side, ceiling: float) -> tuple[list[str], dict[str, Any]]:
    fighter, move = one.fighter, one.score("move")
    heights = {name: feet(fighter.height_sm - by) for name, by in book.LOWER_POSTURES.items()}
    # Nobody moves while sitting, so a fighter that must go so low crawls.
    fitting = (name for name in heights if name != "sitting" and heights[name] <= _exact(ceiling))
    long = fighter.plan.drop > 0
    figures = {
        **{f"{name}_ft": float(height) for name, height in heights.items()},
        "wading_ft": float(heights["standing"] / book.WADING_SHARE),
        "crouching_move": max(move * 2 // 3, 1),
        "crawling_move": max(move // 3, 1),
        "hexes": math.ceil(feet(fighter.sm) / FEET_PER_YARD) if long else 1,
    }
    if long and figures["hexes"] > 1:
        hexes = "long body"
    else:
        hexes = "one hex" if fighter.sm <= book.LARGEST_IN_ONE_HEX else "wide body"
    return [f"fits {next(fitting, 'nowhere')}", "room", hexes], figures


@Move("move / move", "ceiling")
def room(contest: Contest) -> Outcome:
    """For both fighters. The defender's findings and figures start with "foe"."""
    mine, figures = _room_for(contest.attacker, contest.ceiling)
    theirs, foe_figures = _room_for(contest.defender, contest.ceiling)
    figures |= {f"foe_{name}": value for name, value in foe_figures.items()}
    findings = ["ceiling", *mine, *(f"foe:{name}" for name in theirs), "wading"]
    return found(dict.fromkeys(findings, True), {**figures, "ceiling_ft": contest.ceiling})
