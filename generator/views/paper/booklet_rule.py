"""The booklet's chapters on the rules. Their steps and tables are those of the site's pages."""

from typing import Any

from generator.notation import listing
from generator.rules.bodies import Plan
from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Prose
from generator.views.drawing.drawing import drawing, silhouette
from generator.views.pages import contests
from generator.views.pages.examples import FIGHTS, HUMAN, Fight, Side
from generator.views.tables import any_fight, grappling, plans, position, reference, size_effects
from generator.views.tables.common_cases import common_cases
from generator.views.words import names, rule_text
from generator.views.words.steps import FORMULAS, KEY, steps


def _points(rules: RuleSet, *topics: str) -> list[Prose]:
    """Each is a topic of data/steps.yml, or a topic and some of its steps, as in "notes sm"."""
    return [point for topic in topics for point in steps(rules, *topic.split()).items]


def one_floor(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    human, kobold, giant = catalog.humanoid(0), catalog.humanoid(-3), catalog.example("hill-giant")
    return {
        "formula": rule_text.FORMULA,
        "steps": steps(rules, "blow"),
        "key": KEY,
        "gaps": reference.gap_tables(rules),
        "locations": any_fight.locations(catalog),
        "lands": steps(rules, "odds"),
        "odds": position.odds_table(),
        "size": [*_points(rules, "notes sm"), *plans.by_build(catalog).items],
        "sizes": any_fight.sizes(catalog),
        "picture": drawing(Fight(HUMAN, Side("horse")).blow(catalog, rules)),
        "reach": _points(rules, "notes reach", "reach", "belly"),
        "reach-needed": reference.reach_table(catalog, rules, range(-4, 5)),
        "rule-sets": [
            Prose(f"{one.summary} Source: {one.source}.".strip(), f"{one.label}.")
            for one in catalog.rule_sets.values()
        ],
        "book": steps(catalog.book, "blow"),
        "compared": reference.side_by_side(catalog, (human, giant), (human, kobold)),
    }


def off_the_floor(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    return {
        "cases": common_cases(catalog, rules),
        "formulas": FORMULAS,
        "steps": steps(rules, "levels"),
        "gaps": any_fight.gap_rows(rules),
        "stairs": _points(rules, "notes stairs"),
        "places": position.level_table(catalog, rules),
        "down": _points(rules, "posture", "notes down"),
        "kneeling": drawing(Fight(HUMAN, Side("ogre", "kneeling")).blow(catalog, rules)),
        "postures": position.posture_table(catalog),
        "riding": _points(rules, "mount", "notes mount"),
        "rider": drawing(FIGHTS["rider"].blow(catalog, rules)),
        "mounts": position.mount_table(catalog, rules),
        "elements": steps(rules, "flight"),
    }


def grapples_and_shots(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    return {
        "grapple": _points(rules, "grapple", "notes ungraspable"),
        "edge": grappling.edge_table(catalog, rules),
        "shot": _points(rules, "shot", "spotting"),
        "example": contests.shot_example(catalog),
        "ranges": contests.spotting_table(catalog),
    }


def after_the_blow(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    return {
        "intro": contests.KEY,
        "topics": [
            (topic, [one._asdict() for one in explained])
            for topic, explained in contests.by_topic(catalog, rules).items()
        ],
        "tables": contests.score_tables(catalog),
        "effects": size_effects.everything(),
    }


def bodies(catalog: Catalog) -> dict[str, Any]:
    sources = listing(dict.fromkeys(plan.source for plan in catalog.plans.values()))
    return {
        "intro": f"Each row is a location, its 3d6 rolls and its penalty ({sources}). A line ends "
        f"each zone. {plans.PLAN_KEY}",
        "types": [_body(catalog, plan) for plan in catalog.plans.values()],
    }


def _body(catalog: Catalog, plan: Plan) -> dict[str, Any]:
    examples = [cell.text.lower() for cell in plans.plan_examples(catalog, plan).items[:2]]
    _, *facts = plans.plan_facts(plan)
    return {
        "name": names.plan_title(plan),
        "stands": f"Stands {plans.stands(plan)}" if plan.drop else "Stands at full height",
        "like": ", ".join(examples),
        "picture": silhouette(plan),
        "table": plans.short_location_table(plan),
        "note": " ".join(filter(None, (*facts, plan.note, plan.disputed))),
    }
