"""The moves that follow a grapple (B370-371, B392)."""

from generator.rules import grapples
from generator.rules.contests import book
from generator.rules.contests.contest import (
    Contest,
    Outcome,
    Sum,
    found,
    grapple_roll,
    quick,
    refused,
    totals,
)
from generator.rules.contests.damage import quick_contest, regular_scores, succeeds
from generator.rules.contests.moves import GRIP, MODIFIERS, Move
from generator.rules.contests.sides import Side, why_it_cannot_fall
from generator.rules.effects import advantage
from generator.rules.held import TALL_WHEN_DOWN


def _best(options: Sum) -> Sum:
    name = max(options, key=options.__getitem__)
    return {name: options[name]}


def _grip(one: Side) -> Sum:
    return {"st" if one.grip == one.score("st") else "grip": one.grip}


def _wrestling(one: Side, *, held: bool) -> Sum:
    prefix, penalty = ("held ", book.HELD_DX) if held else ("", 0)
    skills = {prefix + name: one.score(name) + penalty for name in ("dx", "grappling")}
    return _best(_grip(one) | skills)


def _extra_arms(one: Side) -> Sum:
    return {"arms": max(one.score("arms") - 2, 0) * book.PER_EXTRA_ARM}


def _helpers(contest: Contest, move: str, own: Sum) -> Sum:
    count = min(contest.helpers, book.MOST_HELPERS[move])
    return {"helpers": count * (sum(own.values()) // book.HELPER_SHARE)}


def _must_stoop(contest: Contest) -> bool:
    attacker, defender = contest.attacker, contest.defender
    low = defender.footing != "standing" and attacker.footing == "standing"
    upright = not attacker.fighter.plan.drop
    return low and upright and defender.fighter.sm - attacker.fighter.sm < TALL_WHEN_DOWN


@Move(
    f"st dx grappling {GRIP} / st dx grappling {GRIP}",
    f"helpers {MODIFIERS}",
    "free",
    is_hold=True,
    by_weight=True,
)
def takedown(contest: Contest) -> Outcome:
    attacker, defender = contest.attacker, contest.defender
    if why := why_it_cannot_fall(defender):
        return refused(why)
    if defender.footing != "standing":
        return refused("foe is down")
    mine = _wrestling(attacker, held=attacker.fighter.is_held)
    mine |= _helpers(contest, "takedown", _wrestling(attacker, held=False))
    mine |= {"posture": attacker.posture.attack}
    theirs = _wrestling(defender, held=True) | {"legs": defender.legs - 2}
    findings = {
        "takedown": True,
        "two share": contest.helpers > book.MOST_HELPERS["takedown"],
        "helpers hold": contest.helpers,
        "unhorsed": defender.mount,
    }
    return quick(contest, mine, theirs, findings)._replace(roll=grapple_roll(contest))


@Move(
    f"st {GRIP} arms / st {GRIP} arms", f"helpers {MODIFIERS}", "free", is_hold=True, by_weight=True
)
def pin(contest: Contest) -> Outcome:
    attacker, defender = contest.attacker, contest.defender
    if not grapples.can_pin(attacker.fighter, defender.fighter):
        return refused("cannot pin")

    def edge(one: Side, other: Side) -> Sum:
        arms = book.MORE_ARMS if one.score("arms") > other.score("arms") else 0
        return _grip(one) | {"size": advantage(one.fighter.sm, other.fighter.sm).pin, "arms": arms}

    mine = edge(attacker, defender) | _helpers(contest, "pin", _grip(attacker))
    first, foe_first, terms = totals(contest, mine, edge(defender, attacker))
    score, foe_score = regular_scores(first, foe_first)
    figures = {
        "score": score,
        "foe_score": foe_score,
        "wins": succeeds(score) * (1 - succeeds(foe_score)),
        "loses": succeeds(foe_score) * (1 - succeeds(score)),
        "unscaled_score": first,
        "unscaled_foe_score": foe_first,
    }
    findings = {
        "scores": True,
        "pin": True,
        "scaled": score != first,
        "down first": defender.footing != "lying",
        "three share": contest.helpers > book.MOST_HELPERS["pin"],
        "helpers hold": contest.helpers,
        "stoop": _must_stoop(contest),
    }
    return found(findings, figures, terms=terms)


@Move(f"st {GRIP} arms / st {GRIP} arms", f"foe_helpers helper_st {MODIFIERS}", is_hold=True)
def break_free(contest: Contest) -> Outcome:
    """Its `wins` is the held defender's chance."""
    holder, held = contest.attacker, contest.defender
    pinned = held.fighter.pinned
    in_a_pin = grapples.HOLD_IN_A_PIN - grapples.HOLD_WITH_TWO_HANDS
    firm = grapples.holds_two_handed(holder.fighter, held.fighter)
    mine = _grip(holder) | {"hold": grapples.HOLD_WITH_TWO_HANDS if firm else 0}
    mine |= {"pin": in_a_pin if pinned else 0} | _extra_arms(holder)
    friends = contest.foe_helpers * (contest.helper_st // book.HELPER_SHARE)
    theirs = _grip(held) | _extra_arms(held) | {"helpers": friends}
    score, foe_score, terms = totals(contest, mine, theirs)
    wins = quick_contest(foe_score, score)
    hopeful = wins >= book.WORTH_TRYING
    figures = {
        "score": score,
        "foe_score": foe_score,
        "wins": wins,
        "wins_in_a_pin": wins if pinned else quick_contest(foe_score, score + in_a_pin),
    }
    findings = {
        "scores": True,
        "break_free": True,
        "hopeless": not hopeful and not pinned,
        "in a pin": pinned,
        "if pinned": not pinned and hopeful and grapples.can_pin(holder.fighter, held.fighter),
        "while held": not pinned,
        "walks off": not pinned and held.score("st") >= 2 * holder.score("st"),
        "dragged": holder.score("st") >= 2 * held.score("st"),
        "friends pull": contest.foe_helpers,
    }
    return found(findings, figures, terms=terms)


def _crush(contest: Contest, move: str, part: str, awkward: str) -> Outcome:
    attacker, defender = contest.attacker, contest.defender
    mine = _grip(attacker) | ({awkward: book.AWKWARD_GRIP} if awkward else {})
    theirs = _best(_grip(defender) | {"ht": defender.score("ht")})
    findings = {move: True, "stoop": _must_stoop(contest)}
    result = quick(contest, mine | _extra_arms(attacker), theirs, findings)
    margin = result.figures["score"] - result.figures["foe_score"]
    return found(
        dict.fromkeys(result.findings, True) | {"usual margin": margin > 0},
        {**result.figures, "margin": margin},
        grapple_roll(contest, (part,)),
        result.terms,
    )


@Move(
    f"st dx grappling {GRIP} arms / st ht {GRIP}", MODIFIERS, "free", is_hold=True, by_weight=True
)
def choke(contest: Contest) -> Outcome:
    holder, held = contest.attacker.fighter, contest.defender.fighter
    if "neck" not in held.plan.zones:
        return refused("foe has no neck")
    firm = grapples.holds_two_handed(holder, held)
    return _crush(contest, "choke", "neck", "" if firm else "jaws")


@Move(f"st dx grappling {GRIP} arms / st ht {GRIP}", MODIFIERS, "free", is_hold=True)
def squeeze(contest: Contest) -> Outcome:
    holder, held = contest.attacker.fighter, contest.defender.fighter
    if grapples.can_squeeze(holder, held):
        return _crush(contest, "squeeze", "torso", "" if holder.constricts else "hug")
    if holder.constricts:
        return refused("too small to constrict")
    return refused("too small to hug" if grapples.has_hands(holder) else "cannot squeeze")
