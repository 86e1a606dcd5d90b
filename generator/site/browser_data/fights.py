"""The rules and the creatures, for every page. A test holds it to browser/core/types.d.ts."""

import json
from collections.abc import Sequence
from fractions import Fraction

from generator.notation import length
from generator.readers import house_rules
from generator.readers.built_in import built_in_catalog
from generator.readers.creatures import exports
from generator.readers.files.text import LARGEST_FILE, MOST_CREATURES
from generator.readers.typed import position as lengths
from generator.readers.typed.values import BLANKS, LONGEST_NAME, plan_keys
from generator.rules import (
    attacks,
    dice,
    effects,
    grapples,
    held,
    odds,
    position,
    repertoire,
    shots,
)
from generator.rules.blow import FLOOR_MODIFIER
from generator.rules.bodies import ARMS, HEAD_ZONES, HUMANOID, ZONES, Plan
from generator.rules.catalog import Catalog, Erratum
from generator.rules.contests import MOVES
from generator.rules.fighters import Creature
from generator.rules.heights import FEET_PER_YARD
from generator.rules.postures import Posture
from generator.rules.rulesets import ALWAYS_IN_REACH, SIZE_BONUS_CAP, Band, RuleSet
from generator.rules.scores import SCORE_RANGE, WEIGHTS, Scores
from generator.rules.sizes import HEIGHT_SMS, MEASURED_SMS, PAGE_SMS, REACHES, SMS, feet
from generator.site.browser_data import Data, span
from generator.views.drawing.staging import scenery
from generator.views.tables import hits
from generator.views.words import rule_text
from generator.views.words.names import BUILDS, SIZE_RULE_NAMES
from generator.views.words.phrases import PHRASES

UNITS_PER_FOOT = 4_320_000 * 127
"""In these units every size, and every millimeter, is a whole number, so scripts are exact."""
_DEFENSE_PAGE = "B402"
_POSTURE_PAGE = "B551"


def in_units(length_in_feet: Fraction) -> int:
    units = length_in_feet * UNITS_PER_FOOT
    assert units.denominator == 1, length_in_feet
    return int(units)


def _band(band: Band) -> Data:
    return {
        "upTo": band.up_to,
        "tallerHits": band.taller_hits._asdict(),
        "shorterHits": band.shorter_hits._asdict(),
        "tallerDefends": band.taller_defends,
        "shorterDefends": band.shorter_defends,
    }


def rules_data(rules: RuleSet) -> Data:
    return {
        "name": rules.name,
        "title": rules.title,
        "label": rules.label,
        "credit": rules.credit,
        "gist": rules.gist,
        "base": rules.base,
        "gauge": rules.gauge,
        "levelsOnly": rules.levels_only,
        "sizeRule": rules.size_rule,
        "bands": [_band(band) for band in rules.bands],
        "bandsBetweenEquals": [_band(band) for band in rules.bands_between_equals],
    }


def plan_data(plan: Plan) -> Data:
    return {
        "name": plan.name,
        "drop": plan.drop,
        "dice": plan.dice._asdict(),
        "silhouette": plan.figure,
        "locations": [location._asdict() for location in plan.locations],
        "custom": plan.custom,
    }


def _erratum(catalog: Catalog, erratum: Erratum) -> Data:
    return {
        "rules": erratum.rules,
        "attackerSm": erratum.attacker_sm,
        "defenderSm": erratum.defender_sm,
        "reach": erratum.reach,
        "locations": erratum.locations,
        "note": hits.erratum_note(erratum, catalog.blow_of(erratum)),
    }


def fight_data(catalog: Catalog) -> Data:
    return {
        "ranges": {
            "sm": span(SMS),
            "page": span(PAGE_SMS),
            "height": span(HEIGHT_SMS),
            "reach": span(REACHES),
            "skill": span(attacks.SKILLS),
            "modifier": span(attacks.OTHER_MODIFIERS),
            "defense": span(attacks.DEFENSE_SCORES),
            "yards": span(shots.YARDS),
            "speed": span(shots.SPEEDS),
            "between": span(shots.FIGURES_BETWEEN),
        },
        "scoreRanges": {
            name: span(WEIGHTS if name == "weight" else SCORE_RANGE) for name in Scores._fields
        },
        "unitsPerFoot": UNITS_PER_FOOT,
        "feetPerYard": FEET_PER_YARD,
        "sizes": [
            {"sm": sm, "units": in_units(feet(sm)), "words": length(feet(sm))}
            for sm in MEASURED_SMS
        ],
        "zones": ZONES,
        "headZones": HEAD_ZONES,
        "floorModifier": FLOOR_MODIFIER,
        "sizeBonusCap": SIZE_BONUS_CAP,
        "rolls": {
            "lowestSkill": dice.LOWEST_SKILL,
            "alwaysHits": dice.ALWAYS_HITS,
            "alwaysMisses": dice.ALWAYS_MISSES,
            "criticalMargin": odds.CRITICAL_MARGIN,
            "highestCritical": odds.HIGHEST_CRITICAL,
            "kickPenalty": attacks.KICK_PENALTY,
        },
        "ruleSets": {name: rules_data(rules) for name, rules in catalog.rule_sets.items()},
        "houseRules": _house_rule_limits(),
        "customBody": _custom_body_limits(),
        "pages": {
            "locations": catalog.plans[HUMANOID].source,
            "defense": _DEFENSE_PAGE,
            "posture": _POSTURE_PAGE,
        },
        "defenseKinds": attacks.DEFENSE_KINDS,
        "kickName": repertoire.KICK_NAME,
        "biteName": repertoire.BITE_NAME,
        "sizeRules": rule_text.SIZE_RULES,
        "sizeRuleNames": SIZE_RULE_NAMES,
        **_position_data(catalog),
        **_size_effects(),
        **_holds_and_shots(),
        "drawnMoves": list(scenery()["moves"]),
        "errata": [_erratum(catalog, erratum) for erratum in catalog.errata],
        "erratumMark": hits.ERRATUM_MARK,
        "phrases": PHRASES,
        "moveSlugs": [move.slug for move in MOVES.values()],
        **_creature_data(catalog),
        "largeBestiary": 0,
        "builds": BUILDS,
        "namedSizes": {
            sm: one.slug for sm, one in catalog.humanoids.items() if catalog.humanoid(sm).name
        },
        "blanks": BLANKS,
        "longestName": LONGEST_NAME,
        "largestFile": LARGEST_FILE,
        "mostCreatures": MOST_CREATURES,
    }


def _house_rule_limits() -> Data:
    """A file cannot start from a site's own house rules, so only built-in ones are bases."""
    bases = built_in_catalog().size_tables
    return {
        "version": house_rules.VERSION,
        "figures": span(house_rules.MODIFIERS),
        "longestName": house_rules.LONGEST_TITLE,
        "alwaysInReach": ALWAYS_IN_REACH,
        "takenNames": [*bases, house_rules.INDEX],
        "bases": {name: rules.source for name, rules in bases.items()},
    }


def _custom_body_limits() -> Data:
    return {
        "drop": span(exports.DROPS),
        "dice": span(exports.DICE_NUMBERS),
        "sides": span(exports.DICE_SIDES),
        "bonus": span(exports.DICE_BONUSES),
        "locations": span(range(1, exports.MOST_LOCATIONS + 1)),
        "penalty": span(exports.PENALTIES),
    }


def _ratio(share: Fraction) -> Data:
    return {"ways": share.numerator, "of": share.denominator}


def _posture(posture: Posture) -> Data:
    fields = posture._asdict()
    del fields["source"]
    return {"kickRemark": fields.pop("kick_remark"), **fields}


def _position_data(catalog: Catalog) -> Data:
    return {
        "postures": {name: _posture(posture) for name, posture in catalog.postures.items()},
        "levels": [{"name": one.name, "units": in_units(one.feet)} for one in catalog.levels],
        "position": {
            "saddle": _ratio(position.SADDLE),
            "stoop": _ratio(position.STOOP),
            "zoneTops": {zone: _ratio(top) for zone, top in position.ZONE_TOPS.items()},
            "tableHeight": int(position.TABLE_HEIGHT),
            "overTheEdge": position.OVER_THE_EDGE,
        },
        "lengths": {
            "pattern": lengths.LENGTH,
            "units": {name: in_units(unit) for name, unit in lengths.FEET_PER_UNIT.items()},
            "longest": in_units(Fraction(attacks.HIGHEST_LEVEL)),
            "wanted": lengths.LENGTH_WANTED,
        },
    }


def _holds_and_shots() -> Data:
    return {
        "held": {
            "attack": held.HELD_ATTACK,
            "defenses": held.HELD_DEFENSES,
            "tallWhenDown": held.TALL_WHEN_DOWN,
        },
        "shots": {
            "lowParts": shots.LOW_PARTS,
            "lowTarget": shots.LOW_TARGET,
            "hugsTheGround": shots.HUGS_THE_GROUND,
            "perFigure": shots.PER_FIGURE_BETWEEN,
            "blockingGap": shots.BLOCKING_GAP,
            "plainSight": shots.IN_PLAIN_SIGHT,
        },
    }


def _size_effects() -> Data:
    return {
        "arms": ARMS,
        "reach": {
            "extra": [{"sm": sm, "yards": yards} for sm, yards in effects.EXTRA_REACH.items()],
            "longestWeapon": effects.LONGEST_WEAPON,
            "longestLimb": effects.LONGEST_LIMB,
        },
        "grapples": {
            "ungraspable": grapples.UNGRASPABLE,
            "perSm": effects.GRAPPLE_PER_SM,
            "pinPerSm": effects.PIN_PER_SM,
            "trampleGap": effects.TRAMPLE_GAP,
            "trampleGapLying": effects.TRAMPLE_GAP_LYING,
            "wholeBodyGap": effects.WHOLE_BODY_GAP,
            "swallowGap": grapples.SWALLOW_GAP,
            "twoHands": grapples.HOLD_WITH_TWO_HANDS,
            "inAPin": grapples.HOLD_IN_A_PIN,
        },
    }


def _trimmed(row: Sequence[object]) -> list[object]:
    """Without the unknown or empty values at its end."""
    kept = list(row)
    while kept and (kept[-1] is None or kept[-1] is False or kept[-1] == []):
        kept.pop()
    return kept


def _sheet(creature: Creature) -> list[object]:
    """Rows without names, since every page loads them. shared/state/creatures.js names them."""
    return _trimmed(
        [
            _trimmed(creature.scores),
            _trimmed(creature.defenses),
            [_trimmed(attack) for attack in creature.attacks],
            [_trimmed(attack) for attack in creature.ranged],
        ]
    )


def _creature_data(catalog: Catalog) -> Data:
    bodies: dict[str, int] = {}

    def body(plan: Plan) -> int:
        """Many sheets repeat one custom table, which is sent once."""
        return bodies.setdefault(json.dumps(plan_data(plan)), len(bodies))

    def record(creature: Creature) -> Data:
        fighter = creature.fighter
        return {
            "slug": creature.slug,
            "name": fighter.name,
            "sm": fighter.sm,
            "body": body(fighter.plan),
            "height": fighter.height_sm,
            "head": fighter.head_sm,
            "reach": fighter.reach,
            "legless": fighter.legless,
            "constricts": fighter.constricts,
            "posture": fighter.posture.name,
            **({"sizeGuessed": True} if fighter.size_guessed else {}),
            "aliases": creature.aliases,
            "imported": not creature.built_in,
            **({"estimated": True} if creature.estimated else {}),
            "sheet": _sheet(creature),
        }

    keys = {key: body(plan) for key, plan in plan_keys(catalog.plans).items()}
    built_in = [record(one) for one in catalog.bestiary.values()]  # Their bodies come first.
    creatures = [*map(record, catalog.imported), *built_in]
    return {"bodies": list(map(json.loads, bodies)), "planKeys": keys, "creatures": creatures}
