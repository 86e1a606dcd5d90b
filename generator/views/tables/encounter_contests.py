"""The contests between a foe and each of the party. The page repeats it in JavaScript."""

from collections.abc import Sequence
from fractions import Fraction

from generator.notation import plain
from generator.rules.catalog import Catalog
from generator.rules.contests import Contest, Side, outcome, side, suggested_moves
from generator.rules.contests.outcomes import acting
from generator.rules.fighters import Creature
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Cell, Table, table
from generator.views.tables.hits import NO_SUCH_TARGET
from generator.views.words.moves.records import rule
from generator.views.words.phrases import say

_Scores = tuple[str, ...]
COLUMNS: dict[str, tuple[_Scores, _Scores]] = {
    "takedown": (("st", "dx"), ("st", "dx")),
    "pin": (("st",), ("st",)),
    "break_free": (("st",), ("st",)),
    "slam": (("hp", "move"), ("hp",)),
    "knockback": ((), ("st",)),
    "trample": (("st",), ()),
}
"""The scores that each move's figures come from: the attacker's, and the defender's."""


def contest_table(
    catalog: Catalog,
    rules: RuleSet,
    party: Sequence[tuple[str, Creature, Fraction | int]],
    foe: Creature,
) -> Table:
    """Each of the party comes with its name, and how far it is above the foe."""
    rows: list[tuple[str | Cell, ...]] = []
    for name, one, higher in party:
        ours = Contest(rules, side(one), side(foe), higher)
        theirs = Contest(rules, side(foe), side(one), -higher)
        rows.append((say("against it", name=name), *_row(catalog, ours, theirs)))
        rows.append((say("it against", name=name), *_row(catalog, theirs, ours)))
    head = (Cell(rule(move)["title"], aside=say(f"{move} column")) for move in COLUMNS)
    return table("Contests", ("Who tries", *head), rows, "contests")


def _row(catalog: Catalog, contest: Contest, turned: Contest) -> list[Cell]:
    cells = {move: _cell(move, contest) for move in suggested_moves(contest) if move in COLUMNS}
    # Whoever breaks free is the defender of its contest.
    can_be_held = "break_free" in suggested_moves(turned)
    cells["break_free"] = _cell("break_free", turned) if can_be_held else NO_SUCH_TARGET
    if "trample once down" in outcome("trample", contest).findings:
        lying = contest.defender.fighter._replace(posture=catalog.postures["lying"], mount=None)
        fallen = contest._replace(defender=side(lying))
        if "trample" in suggested_moves(fallen):
            cells["trample"] = Cell(say("if lying", dice=_cell("trample", fallen).text))
    return [cells.get(move, NO_SUCH_TARGET) for move in COLUMNS]


def _cell(move: str, contest: Contest) -> Cell:
    found, (mine, theirs) = outcome(move, contest).figures, COLUMNS[move]
    attacker, defender = acting(move, contest).attacker, contest.defender
    blanks = {
        "own": _marked(found.get("score", found.get("dice")), attacker, mine),
        "other": _marked(
            found.get("foe_score", found.get("foe_dice", found.get("per_yard"))), defender, theirs
        ),
    }
    return Cell(say(f"{move} cell", **blanks, yards=found.get("yards", "")))


def _marked(figure: object, one: Side, scores: _Scores) -> str:
    is_typical = any(name in one.typical for name in scores)
    return plain(figure) + ("*" if is_typical else "")
