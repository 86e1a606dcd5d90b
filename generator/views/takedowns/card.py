"""What the printed page of takedowns holds."""

from typing import Any

from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.takedowns import tables, worth
from generator.views.takedowns.terms import Way


def views(way: Way, _catalog: Catalog, _rules: RuleSet) -> dict[str, Any]:
    return {
        "rules": f"Old-school d20 rules, with {way.name}",
        "warning": tables.WARNING,
        "references": tables.REFERENCES,
        "steps": tables.steps(way),
        "kinds": tables.kind_table(),
        "rolls": tables.roll_table(way),
        "levels": tables.level_table(way),
        "peasants": tables.peasant_table(way),
        "rulings": tables.rulings(),
        "advice": worth.advice(),
        "assumptions": worth.assumptions(way),
        "chart": worth.profit_chart(way),
    }
