"""One move's answer, ready to show."""

from typing import NamedTuple

from generator.notation import capital, listing, plain, signed
from generator.rules.contests import MOVES, Contest, Outcome, outcome
from generator.rules.contests.contest import Terms
from generator.rules.contests.moves import Move
from generator.rules.contests.outcomes import acting
from generator.views.words.moves.phrases import PHRASES
from generator.views.words.moves.records import findings, rule
from generator.views.words.moves.wording import Blanks, blanks_for, fill, roll_words, say


class MoveSide(NamedTuple):
    name: str
    score: int
    sum: str


class MoveAnswer(NamedTuple):
    """Plain text, in the order to show it. What does not apply is empty."""

    move: str
    title: str
    possible: bool
    why_not: str
    lead: str
    chance: str
    result: str
    to_hit: str
    sides: tuple[MoveSide, ...]
    notes: tuple[str, ...]
    source: str


def source_words(name: str) -> str:
    record = rule(name)
    marks = (say(key, {"part": record[key]}) for key in ("ours", "one_source") if key in record)
    return " ".join([say("source", {"page": record["all_pages"]}), *marks])


def _side(name: str, terms: Terms) -> MoveSide:
    parts = (
        f"{PHRASES.get(f'term {term}', term)} {signed(value) if at else plain(value)}"
        for at, (term, value) in enumerate(terms)
    )
    return MoveSide(capital(name), sum(value for _, value in terms), ", ".join(parts))


def _lines(part: str, result: Outcome, blanks: Blanks) -> list[str]:
    """A finding that starts with "foe:" is said of the defender, with its figures."""
    foe = {name.removeprefix("foe_"): text for name, text in blanks.items() if "foe_" in name}
    swapped = blanks | foe | {"a": blanks["d"]}
    return [
        fill(findings()[name][part], blanks if name == finding else swapped)
        for finding in result.findings
        if part in findings()[name := finding.removeprefix("foe:")]
    ]


def _guesses(move: Move, contest: Contest, blanks: Blanks) -> list[str]:
    names: dict[str, list[str]] = {"typical": [], "estimated": []}
    sides = zip((contest.attacker, contest.defender), move.scores, "ad", strict=True)
    for one, reads, letter in sides:
        # Its arms follow from its body, so they are no guess to warn of.
        if any(name in one.typical for name in reads if name != "arms"):
            names["typical"].append(blanks[letter])
        elif reads and one.creature.estimated:
            names["estimated"].append(blanks[letter])
    return [say(phrase, {"names": listing(who)}) for phrase, who in names.items() if who]


def move_answer(move: str, contest: Contest) -> MoveAnswer:
    result, asked, contest = outcome(move, contest), contest, acting(move, contest)
    blanks = blanks_for(contest, result.figures)
    why_not, lead, chance, happens = (
        " ".join(_lines(part, result, blanks)) for part in ("why_not", "lead", "chance", "result")
    )
    caveats = _guesses(MOVES[move], contest, blanks) if result.figures else []
    if result.figures and contest is not asked:
        caveats.append(say("mount acts", blanks))
    return MoveAnswer(
        move,
        rule(move)["title"],
        result.possible,
        why_not,
        lead,
        chance,
        happens,
        roll_words(result.roll, blanks),
        tuple(map(_side, (blanks["a_bare"], blanks["d_bare"]), result.terms)),
        (*_lines("note", result, blanks), *caveats),
        source_words(move),
    )
