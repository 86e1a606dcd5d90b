"""The moves' figures and sentences. generator/browser/core/moves.d.ts declares them."""

import re

from generator.rules.contests import MOVES, Contest, book
from generator.rules.contests.moves import INPUTS
from generator.rules.contests.sides import FOOT, LEG, SCORE_LABELS, WING
from generator.site.browser_data import Data, span
from generator.views.tables.encounter_contests import COLUMNS
from generator.views.words.moves import source_words
from generator.views.words.moves.phrases import PHRASES
from generator.views.words.moves.records import findings, records, rule


def _camel(name: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def move_data() -> Data:
    return {
        "moves": {
            name: {
                "title": rule(name)["title"],
                "slug": move.slug,
                "source": source_words(name),
                "reads": move.scores,
                "inputs": [_camel(one) for one in move.inputs.split()],
                "needs": move.needs,
                "isHold": move.is_hold,
                "isClose": move.is_close,
                "runs": move.runs,
                "byWeight": move.by_weight,
                "byMount": move.by_mount,
            }
            for name, move in MOVES.items()
        },
        "inputs": {
            _camel(name): {"label": label, "whole": whole, **(span(allowed) if allowed else {})}
            for name, (label, allowed, whole) in INPUTS.items()
        },
        "usual": {_camel(name): value for name, value in Contest._field_defaults.items()},
        "approaches": book.APPROACHES,
        "scoreLabels": SCORE_LABELS,
        "parts": {"leg": LEG, "foot": FOOT, "wing": WING},
        "book": {name: value for name, value in vars(book).items() if name.isupper()},
        "finder": {one["slug"]: one["finder"] for one in records().values() if "finder" in one},
        "marks": {one["slug"]: one["marks"] for one in records().values() if "marks" in one},
        "columns": COLUMNS,
        "findings": findings(),
        "phrases": PHRASES,
    }
