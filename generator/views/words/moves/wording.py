"""Names and figures as they stand in the sentences of a move."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction

from generator.notation import capital, label, plain, signed
from generator.rules.contests import Contest, Damage, Side
from generator.rules.contests.contest import Roll
from generator.views.words.moves.phrases import PHRASES

_SENTENCE_START = re.compile(r"(^|\. )\{(\w+)\}")
_HAIR = 1e-9
"""The page computes in floating point. With this, both round an exact half the same way."""
Blanks = dict[str, str]


def fill(template: str, blanks: Blanks) -> str:
    """A blank that starts a sentence gets a capital."""
    capitals = {f"{name}_first": capital(text) for name, text in blanks.items()}
    return _SENTENCE_START.sub(r"\1{\2_first}", template).format(**blanks, **capitals)


def say(phrase: str, blanks: Blanks) -> str:
    return fill(PHRASES[phrase], blanks)


def chance_words(chance: Fraction) -> str:
    """Only a chance within a billionth of 0% or 100% is called that."""
    whole = math.floor(chance * 100 + 0.5 + _HAIR)
    if whole == 0 and chance > _HAIR:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 - _HAIR else f"{whole}%"


def _number(amount: float) -> str:
    whole = math.floor(amount)
    rounded = whole + math.floor((amount - whole) * 100 + 0.5 + _HAIR) / 100
    if amount and not rounded:
        return "under 0.01"
    return f"{rounded:,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def _figure(name: str, value: float | Fraction | Damage) -> str:
    """The end of a figure's name gives its unit."""
    if isinstance(value, Damage):
        return str(value).replace("-", "−")
    if isinstance(value, Fraction):
        return chance_words(value)
    if name.endswith("yards"):
        return f"{_number(value)} {'yard' if value == 1 else 'yards'}"
    if name.endswith("_ft"):
        return f"{_number(value)} ft" if value >= 1 else f"{_number(value * 12)} in"
    return _number(value) + (" lb" if name.endswith("_lb") else "")


def _name(one: Side) -> str:
    """A kind of creature has an article, and someone's name has none."""
    name = one.fighter.name
    if not name:
        return PHRASES["bare size"].format(sm=signed(one.fighter.sm))
    return f"the {name.lower()}" if one.creature.built_in else name


def _before_a_figure(name: str) -> str:
    """A colon keeps the number of "Wolf 3" apart from its score."""
    bare = name.removeprefix("the ")
    return f"{bare}:" if bare[-1:] in tuple("0123456789") else bare


def blanks_for(contest: Contest, figures: Mapping[str, float | Fraction | Damage]) -> Blanks:
    a, d = _name(contest.attacker), _name(contest.defender)
    if a == d:
        a, d = PHRASES["attacker"], PHRASES["defender"]
    return {
        "a": a,
        "d": d,
        "a_bare": a.removeprefix("the "),
        "d_bare": d.removeprefix("the "),
        "a_label": _before_a_figure(a),
        "d_label": _before_a_figure(d),
        "load": d if contest.weight is None else PHRASES["a thing"],
        **{name: _figure(name, value) for name, value in figures.items()},
    }


def roll_words(roll: Roll | None, blanks: Blanks) -> str:
    if not roll:
        return ""
    blanks = blanks | {"location": label(roll.location).lower()}
    if not roll.in_reach:
        return say("out of reach", blanks)
    if not (odds := roll.odds):
        return ""
    blanks |= {
        "roll": fill(PHRASES.get(f"{roll.kind} roll", PHRASES["roll"]), blanks),
        "skill": plain(odds.skill),
        "hits": chance_words(odds.chance),
        "defense": plain(odds.defense or 0),
        "lands": chance_words(roll.lands or Fraction(0)),
    }
    if not odds.chance:
        return say("too hard", blanks)
    return say("hits" if odds.defense is None else "lands", blanks)
