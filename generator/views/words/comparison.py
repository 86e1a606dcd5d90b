"""How the book's answer and a house rule's differ."""

from functools import lru_cache

from generator.notation import label, listing, plain, signed
from generator.rules.blow import Blow, Hit, resolve
from generator.rules.bodies import ZONES
from generator.rules.catalog import Catalog
from generator.rules.odds import odds_of, roll_modifier
from generator.views.blocks import Block, Cell, Fold, Group, Prose
from generator.views.tables.hits import hit_table
from generator.views.words.names import caption
from generator.views.words.phrases import say

COMPARISON = "comparison"
"""The kind of group whose table has a column for each rule set, so its caption names none."""


def counterpart(catalog: Catalog, blow: Blow) -> Blow:
    """The same blow by the book or, if it is by the book, under the default house rule."""
    if blow.rules.levels_only:
        return resolve(catalog.rules(), blow.attacker, blow.defender, blow.attack, blow.situation)
    situation = blow.situation._replace(size_rule=None)  # The book has its own way to count SM.
    return resolve(catalog.book, blow.attacker, blow.defender, blow.attack, situation)


def books_figure(catalog: Catalog, blow: Blow, location: str) -> str:
    """The book's answer for one location, to go beside ours. It is empty where the two agree."""
    if blow.rules.levels_only:
        return ""
    book = counterpart(catalog, blow)
    hit = book.hit(location)
    same_defense = hit.net is None or book.defense == blow.defense
    if hit.net == blow.hit(location).net and same_defense:
        return ""
    if hit.net is None:
        return f"{book.rules.label}: {say('out')}."
    if odds := odds_of(book, hit):
        words = say("book roll", skill=plain(odds.skill))
    else:
        words = say("book modifier", modifier=signed(hit.net + roll_modifier(book)))
    if blow.hit(location).net is None:
        words += say("if allowed")
    if not same_defense:
        phrase = "book defense" if book.defense else "book usual defense"
        words += say(phrase, defense=signed(book.defense))
    return f"{book.rules.label}: {words}."


def _change(shown: Hit, other: Hit, by_the_book: bool) -> str:
    if shown.net == other.net:
        return ""
    if other.net is None:
        return say("out")
    if shown.net is None:
        return say("comes in reach") + (say("if allowed") if by_the_book else "")
    return say("easier" if other.net > shown.net else "harder", by=abs(other.net - shown.net))


def _to_hit(shown: Blow, other: Blow) -> list[str]:
    """Name a whole zone if all its locations change alike. Otherwise name the locations."""
    changes = {
        a.location: _change(a, b, other.rules.levels_only)
        for a, b in zip(shown.hits, other.hits, strict=True)
    }
    parts: dict[str, list[str]] = {}
    for zone in ZONES:
        here = {label(one.name).lower(): how for one, how in changes.items() if one.zone == zone}
        alike = len(set(here.values())) == 1
        for name, how in [(zone, next(iter(here.values())))] if alike else here.items():
            parts.setdefault(how, []).append(name)
    return [f"{listing(names)} {how}" for how, names in parts.items() if how]


def _defense(shown: Blow, other: Blow) -> list[str]:
    if shown.defense == other.defense or not other.in_reach:
        return []
    phrase = "other defense" if shown.defense else "only other defense"
    blanks = {"other": signed(other.defense), "shown": signed(shown.defense)}
    return [say(phrase if other.defense else "no other defense", **blanks)]


def _line(shown: Blow, other: Blow) -> Prose | None:
    parts = _to_hit(shown, other) + _defense(shown, other)
    return Prose("; ".join(parts) + ".", f"{other.rules.label}:") if parts else None


def difference(catalog: Catalog, blow: Blow) -> str:
    """One line, led by the rule set that is not shown. It is empty where the two agree."""
    line = _line(blow, counterpart(catalog, blow))
    return f"{line.lead} {line.text}" if line else ""


@lru_cache(maxsize=1 << 11)  # A pairing and its reverse show the same blows.
def against_the_book(catalog: Catalog, blow: Blow) -> Block | None:
    other = counterpart(catalog, blow)
    if not (line := _line(blow, other)):
        return None
    columns = [(Cell(one.rules.label), one) for one in (blow, other)]
    both = hit_table(catalog, caption(blow), columns)
    return Group(COMPARISON, (line, Fold("", say("side by side"), both)))
