"""The PDF for tonight's fight."""

from collections.abc import Sequence

from generator.errors import SizeUpError
from generator.print import typeset
from generator.print.pieces import common_views
from generator.print.typeset import Imprint
from generator.rules.catalog import Catalog
from generator.rules.fighters import Fighter
from generator.rules.rulesets import RuleSet
from generator.views import encounter

MOST_PAIRS = 15_000


def write_encounter(
    catalog: Catalog,
    rules: RuleSet,
    party: Sequence[Fighter],
    foes: Sequence[Fighter],
    imprint: Imprint,
) -> bytes:
    if (pairs := len(set(party)) * len(set(foes))) > MOST_PAIRS:
        raise SizeUpError(
            f"That is {pairs:,} pairs of fighters, and one PDF holds {MOST_PAIRS:,}. "
            "List only those in tonight's fight."
        )
    views = {
        **common_views("Tonight’s fight", rules, imprint),
        "party": encounter.party_table(party),
        "foes": [foe._asdict() for foe in encounter.foes(catalog, rules, party, foes)],
    }
    return typeset.pdf("encounter", views)
