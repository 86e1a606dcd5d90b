"""The answer to "How do we bring it down?"."""

from typing import NamedTuple

from generator.rules.contests import Contest, book, outcome, thrust, ways_to_fell
from generator.rules.contests.felling import Way
from generator.rules.contests.outcomes import acting
from generator.rules.contests.sides import WING, has_part, why_it_cannot_fall
from generator.views.words.moves.phrases import PHRASES
from generator.views.words.moves.records import findings
from generator.views.words.moves.wording import blanks_for, chance_words, fill, roll_words, say


class WayDown(NamedTuple):
    move: str
    title: str
    chance: str
    text: str


class WaysDown(NamedTuple):
    verdict: str
    ways: tuple[WayDown, ...]
    notes: tuple[str, ...]


def _way(contest: Contest, way: Way) -> WayDown:
    blanks = blanks_for(acting(way.move, contest), {**way.outcome.figures, "needs": way.needs})
    chance = say("needs", blanks) if way.chance is None else chance_words(way.chance)
    text = f"{roll_words(way.outcome.roll, blanks)} {say(f'{way.name} how', blanks)}"
    return WayDown(way.move, PHRASES[f"{way.name} way"], chance, text.strip())


def _verdict(contest: Contest, ways: list[Way]) -> str:
    defender = contest.defender
    blanks = blanks_for(contest, outcome("cripple", contest).figures)
    if contest.attacker.fighter.pinned:
        return fill(findings()["is pinned"]["why_not"], blanks)
    if why := why_it_cannot_fall(defender):
        advice = "no footing"
        if defender.posture.medium == "air":
            advice = "flyer" if has_part(defender, WING) else "wingless flyer"
        reason = fill(findings()[why]["why_not"], blanks)
        return reason if why == "foe is down" else f"{reason} {say(advice, blanks)}"
    if not ways:
        return say("none in reach", blanks)
    best = ways[0]
    title = PHRASES[f"{best.name} way"]
    if best.chance is not None and best.chance >= book.WORTH_TRYING:
        blanks = {"way": title.lower(), "chance": chance_words(best.chance)}
        key = "best way together" if contest.helpers else "best way"
        return say(key, blanks | {"count": str(contest.helpers + 1)})
    if best.move != "cripple":
        return say("no way", blanks)
    blanks = blanks_for(contest, {"needs": best.needs}) | {"way": title}
    return f"{PHRASES['only blows']} {say('best blow', blanks)}"


def ways_down(contest: Contest) -> WaysDown:
    ways, defender = ways_to_fell(contest), contest.defender
    figures = {"count": contest.helpers + 1, "thrust": thrust(contest.attacker.score("st"))}
    blanks = blanks_for(contest, figures)  # type: ignore[arg-type]
    rolled = any(way.chance is not None for way in ways)
    notes = {
        "everyone tries": rolled and contest.helpers,
        "no dodge": ways and contest.dodge is None and defender.creature.defenses.dodge is None,
        "many legs": rolled and defender.legs > 2,
        "rider": defender.mount,
        "for scale": any(way.chance is None for way in ways),
    }
    return WaysDown(
        _verdict(contest, ways),
        tuple(_way(contest, way) for way in ways),
        tuple(say(phrase, blanks) for phrase, applies in notes.items() if applies),
    )
