"""The booklet, chapter by chapter. It teaches the rule, where the other pieces only recall it."""

from collections.abc import Iterable
from typing import Any

from generator.notation import modifier, signed
from generator.rules.catalog import Catalog
from generator.rules.questions import Question
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Prose
from generator.views.drawing.drawing import drawing
from generator.views.pages.examples import HUMAN, Fight, Side
from generator.views.paper import booklet_bestiary, booklet_fights, booklet_questions, booklet_rule
from generator.views.tables import reference
from generator.views.words import names, rulings

_COVER = Fight(HUMAN, Side("hill-giant"))
_SOURCES = {
    "“Combat Writ Larger”": "A blog post of 21 July 2018, author unknown: the house rule and its "
    "smoothed form, kicks from above, height for horizontal bodies, and ten creatures.",
    "“Combat Writ Large”": "By Sean Punch, in Pyramid #3/77, p. 4: using the rulebook’s table of "
    "levels for size. We know it through the blog post.",
    "GURPS Basic Set": "The rulebook, cited as B: sizes, hit locations, levels, reach, postures, "
    "grapples, contests, loads, falls, shots and the rolls themselves.",
    "GURPS Martial Arts": "Cited as MA: the hold of jaws (p. 115), and defending while held.",
    "The official GURPS FAQ": "The option of adding the difference in SM to hit, with a cap on "
    "the bonus (3.4.2.23). The rulebook adds the target’s own SM.",
    "The GURPS Character Sheet library": "By its contributors: the SM and scores of some "
    "creatures, and a check on the hit locations.",
}


def _cover(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    return {
        "credit": rules.credit,
        "summary": rules.summary,
        "picture": drawing(_COVER.blow(catalog, rules)),
    }


def views(catalog: Catalog, rules: RuleSet, questions: Iterable[Question]) -> dict[str, Any]:
    return {
        "cover": _cover(catalog, rules),
        "rule": booklet_rule.one_floor(catalog, rules),
        "position": booklet_rule.off_the_floor(catalog, rules),
        "attacks": booklet_rule.grapples_and_shots(catalog, rules),
        "after": booklet_rule.after_the_blow(catalog, rules),
        "bodies": booklet_rule.bodies(catalog),
        "fights": booklet_fights.worked(catalog, rules),
        "questions": booklet_questions.answered(catalog, rules, questions),
        "bestiary": booklet_bestiary.listed(catalog, rules),
        "rulings": _rulings(catalog),
        "errata": _errata(catalog),
        "credits": {
            "sources": [Prose(what, source) for source, what in _SOURCES.items()],
            "checked": "The rulebook’s figures were checked against transcriptions and other "
            "tools, not the printed books. You need the rulebook to play.",
        },
    }


def _rulings(catalog: Catalog) -> dict[str, Any]:
    disputes = [
        Prose(plan.disputed, f"{names.plan_title(plan)}.")
        for plan in catalog.plans.values()
        if plan.disputed
    ]
    subjects: list[tuple[str, object]] = [*rulings.by_subject(catalog).items()]
    if disputes:
        subjects.append(("Where other tools disagree", disputes))
    return {
        "intro": "Where the rulebook and the blog post are silent, we had to choose. These rulings "
        "are SizeUp’s own: none of them is official.",
        "subjects": subjects,
    }


def _errata(catalog: Catalog) -> dict[str, Any]:
    wrong = sum(len(one.locations) for one in catalog.errata)
    return {
        "intro": f"We checked every figure of the blog post against its own rules, and {wrong} "
        "differ. SizeUp gives the right ones.",
        "table": reference.errata_table(catalog),
        "departures": _departures(catalog),
    }


def _departures(catalog: Catalog) -> dict[str, Any]:
    post, book = catalog.rules("generic"), catalog.rules("feet")
    first, second, third, *_ = post.bands
    return {
        "intro": f"We keep the blog post’s “{post.label}” as it was published. It differs from "
        "the rulebook’s table in three ways.",
        "ways": [
            Prose(
                f"The taller fighter hits the head at {modifier(first.taller_hits.head)}, where "
                f"that table gives {modifier(book.bands[1].taller_hits.head)}."
            ),
            Prose(
                f"At a gap of {third.up_to} SM the taller fighter can still hit the legs, though "
                "the blog post’s own kobold, worked in feet, has its legs out of reach."
            ),
            Prose(
                f"The two fighters’ defenses do not mirror each other: at a gap of {second.up_to} "
                f"SM the taller has {signed(second.taller_defends)} to defend, and the shorter "
                f"{signed(second.shorter_defends)}."
            ),
        ],
    }
