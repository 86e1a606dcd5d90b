"""The d20 takedowns, for their calculator. generator/browser/core/types.d.ts declares it."""

from generator.readers.typed import hit_dice
from generator.rules import takedowns
from generator.site.browser_data import Data, span
from generator.views.takedowns import answer, tables, terms


def takedown_data() -> Data:
    return {
        "limits": {
            field: {"what": what, **span(allowed)}
            for field, (what, allowed) in takedowns.LIMITS.items()
        },
        "kinds": {
            name: {
                "toHit": kind.to_hit,
                "baseMaximum": kind.base_maximum,
                "strengthDivisor": kind.strength_divisor,
                "falls": kind.falls,
                "phrase": answer.KIND_PHRASES[name],
            }
            for name, kind in takedowns.KINDS.items()
        },
        "faces": span(takedowns.FACES),
        "cost": takedowns.COST,
        "proneBonus": takedowns.PRONE_BONUS,
        "specialistDamage": takedowns.SPECIALIST_DAMAGE,
        "bonusPerAlly": takedowns.BONUS_PER_ALLY,
        "leastMaximum": takedowns.LEAST_MAXIMUM,
        "unarmored": takedowns.UNARMORED,
        "skills": {str(start): way.skill for start, way in terms.WAYS.items()},
        "hitDice": {
            "trimmings": hit_dice.TRIMMINGS,
            "pattern": hit_dice.HIT_DICE,
            "wanted": hit_dice.HIT_DICE_WANTED,
            "most": takedowns.LEVELS[-1],
        },
        "reasons": answer.REASONS,
        "changes": answer.CHANGES,
        "outcomes": {name: prose._asdict() for name, prose in answer.OUTCOMES.items()},
        "credit": tables.CREDIT,
    }
