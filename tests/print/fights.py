"""Encounters to print, and what the core says that their pages must hold."""

import re

from generator.notation import plain
from generator.rules.attacks import GRAPPLE, Attack, Situation
from generator.rules.blow import resolve
from generator.rules.bodies import ZONES, Location, Plan, with_floor
from generator.rules.repertoire import grapple_attack, kind_of, scores, usual_attack


def long_body():
    names = [f"{part}-{n}" for n in range(8) for part in ("tentacle", "eyestalk", "maw")]
    locations = (Location(name, ZONES[at % 4], -(at % 7)) for at, name in enumerate(names))
    return Plan("horror", 0, with_floor(tuple(locations)), "", custom=True)


def with_sign(number):
    return f"{number:+}".replace("-", "−")


def defense_of(rules, attacker, target, higher=0):
    change = resolve(rules, attacker.fighter, target.fighter, situation=Situation(higher=higher))
    known = scores(target.defenses).items()
    rolls = ", ".join(f"{kind.title()} {plain(score + change.defense)}" for kind, score in known)
    if rolls and change.defense:
        return f"{rolls} ({with_sign(change.defense)} counted)"
    return rolls or (with_sign(change.defense) if change.defense else "as usual")


def lines_of(rules, attacker, target, higher=0):
    """For each distinct strike and then the grapple: its attacks, and the rolls or modifiers."""

    def figure(attack, net):
        if net is None:
            return "out"
        if attack.skill is None:
            return with_sign(net - 2 if attack.kind == "kick" else net)
        return str(attack.skill + net) if attack.skill + net >= 3 else "no"

    attacks = [
        Attack(kind_of(one), one.reach, one.skill, name=one.name) for one in attacker.attacks
    ]
    if not usual_attack(attacker):
        attacks.insert(0, Attack(reach=attacker.fighter.reach, name="Strike"))
    _, skill = grapple_attack(attacker) or ("", None)
    lines = {}
    for attack in (*attacks, GRAPPLE._replace(skill=skill, name="Grapple")):
        blow = resolve(rules, attacker.fighter, target.fighter, attack, Situation(higher=higher))
        found = {hit.location: figure(attack, hit.net) for hit in blow.hits}
        figures = tuple(found.get(one, "–") for one in target.fighter.plan.locations)
        lines.setdefault((attack.kind, attack.skill, figures), []).append(attack)
    return [(alike, figures) for (*_, figures), alike in lines.items()]


def fight_in_order(rules, party, foes, levels=None):
    """Names, attacks and rows of figures. Fighters of one body are to be listed together."""
    level = (levels or {}).get
    for foe in foes:
        yield foe.name
        for attacker, target, named in (
            *((one, foe, one) for one in party),
            *((foe, one, one) for one in party),
        ):
            yield named.name
            higher = level(attacker.name, 0) - level(target.name, 0)
            yield f"Target’s defense: {defense_of(rules, attacker, target, higher)}"
            for attacks, figures in lines_of(rules, attacker, target, higher):
                first = attacks[0]
                yield f"{first.name} {first.skill or ''}"
                yield "" if first.kind == "grapple" else f"reach {first.reach}"
                yield " ".join(figures)


def squeezed(text):
    """With no spaces, since lines wrap anywhere, and with one word for a run out of reach."""
    text = re.sub(r"[\s\u200b\xad†]", "", text)
    text = re.sub(r"(?<=out)–(?=out)", "out", text)
    return re.sub(r"(out){3,}|outofreach", "OUT", text)


def check_order(text, parts):
    text, at = squeezed(text), 0
    for part in map(squeezed, parts):
        found = text.find(part, at)
        assert found >= 0, (part, text[at : at + 300])
        at = found + len(part)
