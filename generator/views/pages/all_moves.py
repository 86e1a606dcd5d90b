"""What can follow a blow, for `sizeup contests`."""

from collections.abc import Sequence

from generator.rules.contests import Contest, Side
from generator.rules.contests.sides import SCORE_LABELS
from generator.rules.fighters import Fighter
from generator.views.blocks import Points, Prose
from generator.views.words.moves import move_answer, suggested_moves, ways_down
from generator.views.words.moves.records import rule
from generator.views.words.names import fighter_caption

_KEY = (
    "A chance assumes that the grapple or charge has hit. "
    "Give --move NAME for one move’s roll to hit, sums and notes."
)


def _scores(one: Side, usual: Fighter) -> Prose:
    shown = one.scores._replace(arms=None) if "arms" in one.typical else one.scores
    scores = ", ".join(
        f"{SCORE_LABELS[name]} {value:,}{'*' if name in one.typical else ''}"
        for name, value in shown._asdict().items()
        if value is not None
    )
    whose = " Its listed scores are our estimates." if one.creature.estimated else ""
    return Prose(f"{scores}.{whose}", f"{fighter_caption(one.fighter, usual)}:")


def _both_scores(contest: Contest, usual: tuple[Fighter, Fighter]) -> Points:
    sides = contest.attacker, contest.defender
    lines = list(map(_scores, sides, usual))
    if any(set(one.typical) - {"arms"} for one in sides):
        lines.append(Prose("* A guess, typical of its size. Set it with --scores or --foe-scores."))
    return Points(tuple(lines))


def _lines(*texts: str) -> Points:
    return Points(tuple(Prose(text) for text in texts if text))


def one_move(contest: Contest, move: str, usual: tuple[Fighter, Fighter]) -> list[Points]:
    answer = move_answer(move, contest)
    sums = (f"{one.name}: {one.sum}." for one in answer.sides)
    return [
        _lines(f"{answer.title}: {answer.why_not or answer.lead}", answer.chance, answer.result),
        _lines(answer.to_hit, *sums),
        _lines(*answer.notes, answer.source),
        _both_scores(contest, usual),
    ]


def all_moves(
    contest: Contest, moves: Sequence[str], usual: tuple[Fighter, Fighter]
) -> list[Points]:
    suggested = suggested_moves(contest)
    blocks, refusals, unsuited = [], [], []
    for move in moves:
        answer = move_answer(move, contest)
        if not answer.possible:
            refusals.append(f"{answer.title} ({rule(move)['all_pages']}): {answer.why_not}")
        elif move in suggested:
            lead = f"{answer.title}: {answer.lead}"
            blocks.append(_lines(lead, answer.chance, answer.result, answer.source))
        else:
            unsuited.append(answer.title.lower())
    if unsuited:
        refusals.append(f"Out of reach, or unsuited to this fighter: {', '.join(unsuited)}.")
    down = ways_down(contest)
    ways = (f"{at}. {way.title}, {way.chance}. {way.text}" for at, way in enumerate(down.ways, 1))
    return [
        _both_scores(contest, usual),
        *blocks,
        _lines("How do we bring it down?", down.verdict, *ways, *down.notes),
        _lines("Left out:" if refusals else "", *refusals),
        _lines(_KEY),
    ]
