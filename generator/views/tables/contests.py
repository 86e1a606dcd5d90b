"""What follows a blow: the steps of data/contests.yml, and small tables for working them."""

from fractions import Fraction
from functools import cache

import yaml

from generator.notation import signed
from generator.paths import DATA
from generator.rules import effects, grapples, held
from generator.rules.catalog import Catalog
from generator.rules.contests import Contest, Damage, book, outcome, side
from generator.rules.contests.damage import collision, quick_contest
from generator.views.blocks import Cell, Points, Prose, Table, cells, table, text_cell
from generator.views.words.moves.wording import chance_words

COLUMNS = {"you": "You roll", "foe": "The foe rolls", "size": "Size adds", "then": "Result"}
_TYPICAL_SMS = (-4, -2, -1, 0, 1, 2, 3, 5)
_LEADS = (-6, -3, -1, 0, 1, 3, 6)
Rule = dict[str, str]


def _dice(damage: Damage) -> str:
    return str(damage).replace("-", "−")


_SMALL, _LARGER = (most for most, _ in book.PARTS_OF_A_DIE)
_MODIFIERS = {
    "arm": book.PER_EXTRA_ARM,
    "held_attack": held.HELD_ATTACK,
    "held_parry": held.HELD_DEFENSES["parry"],
    "held_dodge": held.HELD_DEFENSES["dodge"],
    "held_dx": book.HELD_DX,
    "more_arms": book.MORE_ARMS,
    "pin": effects.PIN_PER_SM,
    "two_hands": grapples.HOLD_WITH_TWO_HANDS,
    "in_a_pin": grapples.HOLD_IN_A_PIN - grapples.HOLD_WITH_TWO_HANDS,
    "awkward": book.AWKWARD_GRIP,
    "tackle": book.TACKLE_BONUS,
    "lance": book.LANCE_BONUS,
    "knockback": book.KNOCKBACK_ST,
    "throw": book.THROW_TO_HIT,
    **book.EVADING,
    **book.APPROACHES,
}
_BLANKS = {
    **{name: signed(value) for name, value in _MODIFIERS.items()},
    **{f"share_{move}": helpers + 1 for move, helpers in book.MOST_HELPERS.items()},
    **book.LIFTS,
    "high": book.HIGH_SCORE,
    "low": book.LOW_SCORE,
    "huge": book.HUGE_SCORE,
    "even": book.EVEN_SCORE,
    "tall_when_down": held.TALL_WHEN_DOWN,
    "jaws": grapples.SWALLOW_GAP,
    "helper": book.HELPER_SHARE,
    "per_die": book.HP_YARDS_PER_DIE,
    "small_part": Fraction(_SMALL, book.HP_YARDS_PER_DIE),
    "small_dice": _dice(collision(_SMALL, 1)),
    "larger_part": Fraction(_LARGER, book.HP_YARDS_PER_DIE),
    "larger_dice": _dice(collision(_LARGER, 1)),
    "part_dice": _dice(collision(_LARGER + 1, 1)),
    "weakest": 1 - book.KNOCKBACK_ST,
    "trample": effects.TRAMPLE_GAP,
    "trample_lying": effects.TRAMPLE_GAP_LYING,
    "whole_body": book.WHOLE_BODY_TRAMPLE,
    "st_per_pound": book.ST_PER_POUND,
    "breaking": book.BREAKING_MULTIPLE,
    "tiring": book.ENCUMBRANCE[-1],
    "gravity": book.GRAVITY,
    "top_speed": book.TOP_SPEED,
    "acrobatics": book.ACROBATICS_YARDS,
    "stone": book.STONE_HP,
    "wading": book.WADING_SHARE,
}


@cache
def by_topic() -> dict[str, dict[str, Rule]]:
    """Every rule, with its figures filled in."""
    written = yaml.safe_load((DATA / "contests.yml").read_text(encoding="utf-8"))
    return {
        topic: {
            name: {key: words.format(**_BLANKS) for key, words in rule.items()}
            for name, rule in rules.items()
        }
        for topic, rules in written.items()
    }


def rule(name: str) -> Rule:
    return next(rules[name] for rules in by_topic().values() if name in rules)


def steps(*names: str) -> Points:
    """The short core of each of these rules. A contest has a row of `holds` instead."""
    rules = map(rule, names)
    return Points(tuple(Prose(one["text"], f"{one['lead']} ({one['page']}).") for one in rules))


def holds(*names: str) -> Table:
    """A row for each of these contests, or for all of them."""
    every = (one for rules in by_topic().values() for one in rules.values() if "contest" in one)
    rows = (
        (
            Cell(one["lead"], aside=f"{one['contest']}, {one['page']}"),
            *(text_cell(one[key]) for key in COLUMNS),
        )
        for one in (map(rule, names) if names else every)
    )
    head = cells("Contest", *map(text_cell, COLUMNS.values()))
    return table("Who rolls what", head, rows, "list", [rule("grip")["text"]])


def typical(catalog: Catalog) -> Table:
    run = book.TYPICAL["move"]

    def column(sm: int) -> tuple[str, ...]:
        one = side(catalog.humanoid(sm))
        knocked = outcome("knockback", Contest(catalog.rules(), one, one))
        return (
            str(one.score("st")),
            _dice(collision(one.score("hp"), run)),
            str(knocked.figures["per_yard"]),
        )

    labels = ("ST and HP*", f"Slam from {run} yd", "Knocked 1 yd by")
    rows = zip(labels, *map(column, _TYPICAL_SMS), strict=True)
    return table("If you know only its size", ("SM", *map(signed, _TYPICAL_SMS)), rows, "gaps")


def slam_dice() -> Table:
    die = book.HP_YARDS_PER_DIE
    tops = (_SMALL, _LARGER, die - 1, *(dice * die + die // 2 - 1 for dice in range(1, 6)))
    rows = [("Dice", *(_dice(collision(top, 1)) for top in tops))]
    return table("A slam’s dice", ("HP × yards, up to", *map(str, tops)), rows, "gaps")


def quick_odds() -> Table:
    rows = [("You win", *(chance_words(quick_contest(lead, 0)) for lead in _LEADS))]
    return table("The odds of a Quick Contest", ("Your lead", *map(signed, _LEADS)), rows, "gaps")
