"""The one page that runs any fight. The insert and the screen are made of the same blocks."""

from typing import Any

from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Table
from generator.views.tables import any_fight, contests, reference
from generator.views.words.moves.records import rule
from generator.views.words.steps import FORMULAS, KEY, steps

_TOPICS = ("blow", "levels", "reach", "posture", "mount", "flight", "grapple")


def gaps(rules: RuleSet) -> dict[str, Any]:
    """Both attackers in one table."""
    both = any_fight.both_ways(*reference.gap_sides(rules))
    equals = any_fight.between_equals(rules)
    return {
        "head": both.head,
        "rows": both.rows,
        "equal-rows": any_fight.both_ways(*equals).rows if equals else (),
        "key": KEY,
    }


def holds(*names: str) -> Table:
    """A pin's row alone would let a wolf pin a man, so a note says what it takes."""
    table, pin = contests.holds(*names), rule("pin")
    return table._replace(notes=(f"{pin['lead']}: {pin['more']}", *table.notes))


def views(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    return {
        "credit": rules.credit,
        "formulas": FORMULAS,
        "steps": {topic: steps(rules, topic) for topic in _TOPICS},
        "gaps": gaps(rules),
        "sizes": any_fight.sizes(catalog),
        "locations": any_fight.locations(catalog),
        "other-bodies": any_fight.other_bodies(catalog),
        "levels": any_fight.levels(catalog),
        "postures": any_fight.postures(catalog),
        "holds": holds("takedown", "pin", "break_free"),
        "contests": contests.steps("held", "quick", "regular"),
        "impacts": contests.steps("slam", "knockback", "trample"),
        "typical": contests.typical(catalog),
    }
