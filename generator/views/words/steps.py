"""The steps of each rule, from data/steps.yml, with their figures filled in from the core."""

from fractions import Fraction

from generator.notation import length
from generator.rules import position
from generator.rules.bodies import drop_for
from generator.rules.catalog import Catalog
from generator.rules.heights import FEET_PER_YARD
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import feet
from generator.views.blocks import Block, Points, Prose, by_rules
from generator.views.data_files import data_file
from generator.views.words.figures import with_figures
from generator.views.words.rule_text import SIZE_RULES

FORMULAS = (
    "To hit = location + height + size + posture",
    "To defend = “target defends” + its posture",
)
KEY = "No gap, no modifier. “Out” is out of reach: reroll it on a random hit. A * marks our ruling."
_NUMBERED = ("blow", "levels")


def _share(part: Fraction) -> str:
    return "half" if part == Fraction(1, 2) else str(part)


_BLANKS = {
    "horizontal": drop_for(horizontal=True, legless=False),
    "legless": drop_for(horizontal=True, legless=True),
    "table_height": length(position.TABLE_HEIGHT),
    "scaling": f"×{position.TABLE_HEIGHT / feet(-2)} if they are {length(feet(-2))}",
    "legs": _share(position.ZONE_TOPS["legs"]),
    "body": _share(position.ZONE_TOPS["body"]),
    "stoop": _share(position.STOOP),
    "saddle": _share(position.SADDLE),
    "yard": length(Fraction(FEET_PER_YARD)),
}


def steps(rules: RuleSet, topic: str, *names: str) -> Points:
    """A topic's steps as this rule set has them: all of them, or only those named."""
    fitting = [rules.gauge, rules.size_rule, "text"]
    if rules.levels_only:
        fitting.insert(0, "book")
    blanks = {**_BLANKS, "size_rule": SIZE_RULES[rules.size_rule]}
    written, points = data_file("steps.yml")[topic], []
    for step in (written[name] for name in names or written):
        if wording := next((step[key] for key in fitting if key in step), None):
            points.append(Prose(with_figures(wording, **blanks), step["lead"]))
    return Points(tuple(points), numbered=topic in _NUMBERED and not names)


def for_each_rule_set(catalog: Catalog, topic: str, *names: str) -> Block:
    """For a page with the switch. A lone step is a paragraph, and not a list."""

    def view(rules: RuleSet) -> Block:
        points = steps(rules, topic, *names)
        return points.items[0] if len(points.items) == 1 else points

    each = by_rules(catalog, view)
    return each.variants[0][1] if len(each.variants) == 1 else each
