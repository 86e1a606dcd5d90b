"""Any move by name, and which moves are worth offering."""

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing
from generator.rules import grapples
from generator.rules.contests import book, holds, impacts, loads
from generator.rules.contests.contest import Contest, Outcome, grapple_roll, refused
from generator.rules.contests.moves import INPUTS, Move
from generator.rules.contests.sides import check

MOVES = {
    one.name: one
    for module in (holds, impacts, loads)
    for one in vars(module).values()
    if isinstance(one, Move)
}
"""They are offered in the order in which they are written."""


def acting(move: str, contest: Contest) -> Contest:
    """A rider slams and tramples with its mount."""
    mount = contest.attacker.mount
    return contest._replace(attacker=mount) if mount and MOVES[move].by_mount else contest


def outcome(move: str, contest: Contest) -> Outcome:
    if move not in MOVES:
        raise SizeUpError(f"There is no move called “{move}”.{did_you_mean(move, MOVES)}")
    for name, (label, allowed, whole) in INPUTS.items():
        if allowed:
            check(label, getattr(contest, name), allowed, whole=whole)
    if contest.approach not in book.APPROACHES:
        wanted = listing(book.APPROACHES, "or")
        raise SizeUpError(f"The approach is “{contest.approach}”. Use {wanted}.")
    needs, attacker = MOVES[move].needs, contest.attacker
    if needs and attacker.fighter.pinned:
        return refused("is pinned")
    if needs in ("loose", "up") and attacker.fighter.is_held:
        return refused("is held")
    if needs == "up" and attacker.footing != "standing":
        return refused("is down")
    contest = acting(move, contest)
    result = MOVES[move].rule(contest)
    if result.possible and MOVES[move].by_weight and _is_too_light(contest):
        return result._replace(findings=("too light", *result.findings))
    return result


def _is_too_light(contest: Contest) -> bool:
    mine, theirs = (one.scores.weight or 0 for one in (contest.attacker, contest.defender))
    return mine < book.TINY_LB and mine * book.TINY_SHARE < theirs


def holds_on(contest: Contest) -> bool:
    """A hoofed animal could hold with its teeth, but we never suggest it."""
    attacker = contest.attacker
    hoofed = attacker.attacks_named(book.HOOVES_NAME) and not grapples.has_hands(attacker.fighter)
    return contest.defender.fighter.is_held or not hoofed


def suggested_moves(contest: Contest) -> list[str]:
    """What this body can do from where it is."""

    def suits(move: Move) -> bool:
        if move.is_hold and not holds_on(contest):
            return False
        if move.runs and contest.defender.fighter.pinned:
            return False
        result = outcome(move.name, contest)
        # Any hold will do as a start: a foe that is down has its neck in reach.
        roll = grapple_roll(contest) if move.is_hold or move.is_close else result.roll
        sensible = result.possible and "too light" not in result.findings
        return sensible and (not roll or roll.in_reach)

    return [name for name, move in MOVES.items() if suits(move)]
