"""What follows a blow: the steps of data/contests.yml, and small tables for working them."""

from generator.notation import plain, signed
from generator.rules.catalog import Catalog
from generator.rules.contests import Contest, book, outcome, side
from generator.rules.contests.damage import collision, quick_contest
from generator.views.blocks import Cell, Points, Prose, Table, cells, table, text_cell
from generator.views.words.moves.records import records, rule
from generator.views.words.moves.wording import chance_words

COLUMNS = {"you": "You roll", "foe": "The foe rolls", "size": "Size adds", "then": "Result"}
_TYPICAL_SMS = (-4, -2, -1, 0, 1, 2, 3, 5)
_LEADS = (-6, -3, -1, 0, 1, 3, 6)


def steps(*names: str) -> Points:
    """The short core of each of these rules. A contest has a row of `holds` instead."""
    rules = map(rule, names)
    return Points(tuple(Prose(one["text"], f"{one['lead']} ({one['page']}).") for one in rules))


def holds(*names: str) -> Table:
    """A row for each of these contests, or for all of them."""
    every = (one for one in records().values() if "contest" in one)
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
            plain(collision(one.score("hp"), run)),
            str(knocked.figures["per_yard"]),
        )

    labels = ("ST and HP*", f"Slam from {run} yd", "Knocked 1 yd by")
    rows = zip(labels, *map(column, _TYPICAL_SMS), strict=True)
    return table("If you know only its size", ("SM", *map(signed, _TYPICAL_SMS)), rows, "gaps")


def slam_dice() -> Table:
    die = book.HP_YARDS_PER_DIE
    parts = (most for most, _ in book.PARTS_OF_A_DIE)
    tops = (*parts, die - 1, *(dice * die + die // 2 - 1 for dice in range(1, 6)))
    rows = [("Dice", *(plain(collision(top, 1)) for top in tops))]
    return table("A slam’s dice", ("HP × yards, up to", *map(str, tops)), rows, "gaps")


def quick_odds() -> Table:
    rows = [("You win", *(chance_words(quick_contest(lead, 0)) for lead in _LEADS))]
    return table("The odds of a Quick Contest", ("Your lead", *map(signed, _LEADS)), rows, "gaps")
