"""A creature's scores, what it and a human can do to each other, and the room that it takes."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from generator.notation import label, length, percent
from generator.rules.catalog import Catalog
from generator.rules.contests import MOVES, Contest, outcome, side, suggested_moves
from generator.rules.contests.sides import SCORE_LABELS
from generator.rules.fighters import Creature
from generator.rules.sizes import feet
from generator.views.blocks import Cell, Table, table
from generator.views.words.moves.records import rule

Figures = Mapping[str, Any]


def _chance(name: str) -> Callable[[Figures], str]:
    """A slam or shove of very many dice has no odds."""
    return lambda found: percent(found[name]) if name in found else str(found["dice"])


_ROWS: dict[str, tuple[str, Callable[[Figures], str]]] = {
    "takedown": ("the other falls", _chance("wins")),
    "pin": ("each second, once the other is down", _chance("wins")),
    "break_free": ("of the other’s hold", _chance("wins")),
    "squeeze": ("wins the contest", _chance("wins")),
    "slam": ("the other falls", _chance("foe_falls")),
    "shove": ("the other falls", _chance("foe_falls")),
    "knockback": ("damage for each yard", lambda found: f"{found['per_yard']:,}"),
    "cripple": ("injury needed", lambda found: f"{found['limb']:,}"),
    "trample": ("damage", lambda found: str(found["dice"])),
    "carry": ("with the other as its load", lambda found: f"Move {found['move']}"),
    "throw": ("the other", lambda found: f"{round(found['yards'], 1):,g} yd"),
}


def scores(creature: Creature) -> Table:
    own = side(creature)
    shown = ["st", "dx", "ht", "hp", "move", "weight"]
    figures = [
        Cell(f"{getattr(own.scores, name):,}", aside="guess" if name in own.typical else "")
        for name in shown
    ]
    if creature.estimated:
        notes = ["These scores, its Dodge and its skills are our estimates."]
    elif creature.built_in and creature.scores.st is not None:
        notes = [
            "These scores, its Dodge and its skills are from the rulebook’s animals (B455–461)."
        ]
    else:
        notes = ["A guess is typical for its size."] if set(own.typical) & set(shown) else []
    if creature.scores.grappling is not None:
        notes.append(f"Its grappling skill is {creature.scores.grappling}.")
    head = [SCORE_LABELS[name] for name in shown]
    return table("Its scores", head, [figures], "gaps scores", [" ".join(notes)] if notes else [])


def against_a_human(catalog: Catalog, creature: Creature) -> Table:
    it, human = (creature.slug, side(creature)), ("human", side(catalog.bestiary["human"]))

    def column(pair: tuple[Any, Any]) -> dict[str, Cell]:
        (a, attacker), (d, defender) = pair
        contest = Contest(catalog.rules(), attacker, defender)
        suggested = suggested_moves(contest)

        def cell(move: str) -> Cell:
            address = f"?a={a}&d={d}&move={MOVES[move].slug}"
            result = outcome(move, contest)
            if "trample once down" in result.findings:
                return Cell("if lying", address=f"{address}&d-posture=lying")
            if move not in suggested:
                return Cell("no", "out", address=address)
            text = "no fall" if move != "knockback" and "no fall" in result.findings else ""
            return Cell(text or _ROWS[move][1](result.figures), address=address)

        return {move: cell(move) for move in _ROWS}

    its, humans = column((it, human)), column((human, it))
    # Whoever breaks free is the defender of its contest.
    its["break_free"], humans["break_free"] = humans["break_free"], its["break_free"]
    rows = (
        (Cell(rule(move)["title"], aside=aside), its[move], humans[move])
        for move, (aside, _) in _ROWS.items()
    )
    note = (
        f"The human has ST {human[1].scores.st}. "
        "Each chance is for when the grapple or charge has hit."
    )
    return table(
        "What each can do to the other", ("Move", "By it", "By a human"), rows, "moves", [note]
    )


def room(catalog: Catalog, creature: Creature) -> Table:
    own = side(creature)
    found = outcome("room", Contest(catalog.rules(), own, own))
    rows = [
        (label(posture.name), length(feet(creature.fighter.height_sm - posture.lower)))
        for posture in catalog.postures.values()
        if posture.medium == "ground"
    ]
    rows.append(
        ("Wades in water up to", length(Fraction(found.figures["wading_ft"]).limit_denominator()))
    )
    hexes = "1 or more" if "wide body" in found.findings else f"{found.figures['hexes']:,}"
    rows.append(("Hexes", hexes))
    note = (
        "Deeper water allows one hex a turn (B387). The heights and hexes are our rules of thumb, "
        "and the rulebook gives some animals other hexes (B455–460)."
    )
    return table("The room it takes", ("", "Up to"), rows, "gaps", [note])
