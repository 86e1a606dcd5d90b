"""Results as the JSON that scripts rely on. Add fields freely; change or remove none."""

from collections.abc import Sequence
from typing import Any

from generator.rules.blow import Blow, Hit, has_low_belly
from generator.rules.bodies import Plan
from generator.rules.fighters import Creature, Fighter, MeleeAttack
from generator.rules.odds import Odds, odds_of
from generator.rules.postures import STANDING
from generator.rules.shots import spotting
from generator.views.words.blow_text import remarks, ways_into_reach
from generator.views.words.names import title

Record = dict[str, Any]


def _fighter(fighter: Fighter) -> Record:
    return {
        "name": title(fighter),
        "sm": fighter.sm,
        "plan": fighter.plan.kind,
        "height_sm": fighter.height_sm,
        **({"size_guessed": True} if fighter.size_guessed else {}),
    }


def blow_record(blow: Blow, estimated: Sequence[str] = ()) -> Record:
    return {
        "rules": blow.rules.name,
        "attack": blow.attack.kind,
        "reach": blow.attacker.reach,
        "attacker": fighter_record(blow.attacker),
        "defender": fighter_record(blow.defender),
        "relative_sm": blow.size,
        "defense": blow.defense,
        "posture": blow.posture,
        **_circumstances(blow),
        **({"estimated": list(estimated)} if estimated else {}),
        "locations": [_location(blow, hit) for hit in blow.hits],
    }


def fighter_record(fighter: Fighter) -> Record:
    posture = {} if fighter.posture == STANDING else {"posture": fighter.posture.name}
    mount = {"mount": _fighter(fighter.mount)} if fighter.mount else {}
    hold = {"held": True, "pinned": fighter.pinned} if fighter.is_held else {}
    return {**_fighter(fighter), **posture, **mount, **hold}


def _circumstances(blow: Blow) -> Record:
    """Only what differs from the plain fight."""
    situation = blow.situation
    out_of_reach = not blow.in_reach and not blow.is_prevented
    found = {
        "attack_name": blow.attack.name,
        "defense_kind": situation.defense_kind,
        "higher": situation.higher and str(situation.higher),
        "exposed": situation.exposed,
        "low_belly": has_low_belly(blow),
        "modifier": blow.attack.modifier,
        "shot": blow.is_shot and _shot(blow),
        "remarks": remarks(blow),
        "ways_into_reach": out_of_reach and ways_into_reach(blow, title(blow.defender)),
    }
    return {key: value for key, value in found.items() if value}


def _shot(blow: Blow) -> Record:
    attack = blow.attack
    return {
        "yards": attack.yards,
        "speed": attack.speed,
        "between": attack.between,
        "vision": spotting(blow.defender, attack.yards),
    }


def _location(blow: Blow, hit: Hit) -> Record:
    record: Record = {
        "name": hit.location.name,
        "zone": hit.location.zone,
        "rolls": list(hit.location.rolls),
        "base": hit.base,
        "height": hit.height,
        **dict(hit.others),
        "net": hit.net,
    }
    if hit.why_out:
        record["why_out"] = hit.why_out
    if odds := odds_of(blow, hit):
        record |= odds_record(odds)
    return record


def odds_record(odds: Odds) -> Record:
    lands = {} if odds.lands is None else {"lands": str(odds.lands)}
    return {"skill": odds.skill, "chance": str(odds.chance), **lands}


def body_record(plan: Plan) -> Record:
    return {
        "name": plan.name,
        "drop": plan.drop,
        "dice": list(plan.dice),
        "figure": plan.figure,
        "locations": [
            [one.name, one.zone, one.penalty, list(one.rolls), one.floor] for one in plan.locations
        ],
    }


def _attack_record(attack: MeleeAttack) -> Record:
    record = {"name": attack.name, "reach": attack.reach, "skill": attack.skill}
    return {**record, "special": True} if attack.special else record


def creature_record(creature: Creature) -> Record:
    """A custom body, Constriction Attack and legs that it has lost come as extra fields."""
    fighter = creature.fighter
    return {
        **_fighter(fighter),
        "head_sm": fighter.head_sm,
        "reach": fighter.reach,
        "posture": fighter.posture.name,
        "attacks": [_attack_record(attack) for attack in creature.attacks],
        "defenses": creature.defenses._asdict(),
        "scores": creature.scores._asdict(),
        "ranged": [attack._asdict() for attack in creature.ranged],
        "source": creature.source,
        "notes": list(creature.notes),
        **({"legless": True} if fighter.plan.has_legs and not fighter.can_kick else {}),
        **({"constricts": True} if fighter.constricts else {}),
        **({"size_question": creature.size_question} if creature.size_question else {}),
        **({"body": body_record(fighter.plan)} if fighter.plan.custom else {}),
    }
