"""One blow in sentences: what it hits, what is out of reach, and what would help."""

from fractions import Fraction
from functools import lru_cache

from generator.notation import capital, label, length, listing, modifier, percent, plain, signed
from generator.rules import shots
from generator.rules.attacks import KICK, KICK_PENALTY
from generator.rules.blow import Blow, Hit, longer_reaches, reach_that_lifts, resolve
from generator.rules.bodies import Zone
from generator.rules.effects import WHOLE_BODY_GAP, likely_reach
from generator.rules.grapples import strikes_whole_body
from generator.rules.held import HELD_DEFENSES
from generator.rules.odds import odds_of, roll_modifier
from generator.rules.position import OVER_THE_EDGE, as_counted, extents, out_by, stance, why_beyond
from generator.rules.postures import STANDING
from generator.rules.sizes import feet
from generator.views.blocks import Prose
from generator.views.words.names import the
from generator.views.words.phrases import say


@lru_cache(maxsize=1 << 11)  # A pairing and its reverse show the same blows.
def describe(blow: Blow, attacker: str = "", defender: str = "") -> Prose:
    """Without names, the fighters are called as in the bestiary: "The ogre"."""
    who, whom = attacker or capital(the(blow.attacker)), defender or capital(the(blow.defender))
    if blow.is_prevented:
        return Prose("", say(f"is {blow.main_target.why_out}", attacker=who))
    if not blow.in_reach:
        return Prose(" ".join(ways_into_reach(blow, whom)), say("nothing"))
    target = blow.main_target
    lead = say(
        "lead",
        attacker=who,
        attacks=say(blow.attack.kind),
        net=modifier(target.net) if target.net else say("no modifier"),
        location=label(target.location.name).lower(),
    )
    rest = (
        [say("shot note"), *_already_counted(blow, [])] if blow.is_shot else height_sentences(blow)
    )
    return Prose(" ".join([defends(blow, whom), *rest]), lead)


def held_defenses(other_modifiers: int) -> dict[str, str]:
    return {kind: signed(term + other_modifiers) for kind, term in HELD_DEFENSES.items()}


def defends(blow: Blow, who: str) -> str:
    if blow.defender.pinned:
        return say("defends pinned", defender=who)
    if blow.defender.held:
        return say("defends held", defender=who, **held_defenses(blow.defense))
    terms, defense = blow.defense_terms, signed(blow.defense)
    if not terms["posture"]:
        return say("defends" if blow.defense else "defends as usual", defender=who, defense=defense)
    posture = blow.defender.posture.name
    if not terms["height"]:
        return say("defends for posture", defender=who, defense=defense, posture=posture)
    causes = (("height", terms["height"]), (posture, terms["posture"]))
    parts = (say("for", modifier=signed(term), cause=cause) for cause, term in causes)
    phrase = "defends in posture" if blow.defense else "defends evenly"
    return say(phrase, defender=who, defense=defense, parts=", ".join(parts))


def _longest_advised(blow: Blow) -> int:
    """The longest reach worth suggesting: none for a grapple, and no spear for a mouse."""
    return 0 if blow.attack.kind == "grapple" else likely_reach(blow.attacker)


def _zones_in_reach(blow: Blow) -> str:
    return listing(zone for zone, height in blow.zone_heights.items() if height is not None)


def ways_into_reach(blow: Blow, defender: str) -> list[str]:
    """When nothing is in reach: by how much, and what would change it."""
    attacker, higher = blow.attacker, blow.situation.higher
    own = as_counted(blow.rules, stance(attacker))
    mine = extents(own, as_counted(blow.rules, stance(blow.defender)), higher)[0]
    distance = min(
        out_by(
            *extents(own, as_counted(blow.rules, stance(blow.defender, zone)), higher),
            attacker.reach,
            zone,
        )
        for zone in blow.zone_heights
    )
    ways = []
    if distance > 0:
        words = length(Fraction(distance))
        ways.append(say("out by", defender=defender, distance=words, why=why_beyond(mine)))
    longer = next((one for one in longer_reaches(blow) if one.in_reach), None)
    if longer and longer.attacker.reach <= _longest_advised(blow):
        ways.append(say("reach would", reach=longer.attacker.reach, zones=_zones_in_reach(longer)))
    upright = attacker._replace(posture=STANDING)
    risen = resolve(blow.rules, upright, blow.defender, blow.attack, blow.situation)
    if risen.in_reach:
        ways.append(say("standing would", zones=_zones_in_reach(risen)))
    on_ledge = higher > 0 and not attacker.mount and attacker.posture.medium == "ground"
    if on_ledge and mine.feet and feet(attacker.sm) > OVER_THE_EDGE:
        ways.append(say("edge would", distance=length(Fraction(OVER_THE_EDGE))))
    ways.append(say("wait for it"))
    return ways if attacker.is_held else [*ways, say("shot would")]


def height_sentences(blow: Blow) -> list[str]:
    """What is out of reach, what the figures already count, and what gets around height."""
    groups: dict[tuple[int | None, str], list[Zone]] = {}
    for zone, height in blow.zone_heights.items():
        if height != 0:
            hindered = height is None or height < 0
            ways = ways_around(blow, zone) if hindered else ""
            groups.setdefault((height, ways), []).append(zone)
    sentences, changes = [], []
    for (height, ways), zones in groups.items():
        unless = ways and say("unless" if height is None else "unless aside", ways=ways)
        if height is None:
            phrase = "zones" if zones[1:] or zones == ["legs"] else "zone"
            sentences.append(say(phrase, zones=listing(zones), unless=unless))
        else:
            changes.append(
                say("changed", height=signed(height), zones=listing(zones), unless=unless)
            )
    sentences += _already_counted(blow, changes)
    if part := blow.situation.exposed:
        has_it = any(hit.exposed for hit in blow.hits)
        sentences.append(say(f"exposed {part}" if has_it else f"lacks {part}"))
    return sentences if groups or part else [*sentences, say("level")]


def _already_counted(blow: Blow, changes: list[str]) -> list[str]:
    others = {name: term for hit in blow.hits for name, term in hit.others}
    causes = [("size", blow.size), (blow.attacker.posture.name, blow.posture)]
    causes += [(say("being held" if name == "held" else name), others[name]) for name in others]
    terms = [say("for", modifier=signed(term), cause=cause) for cause, term in causes if term]
    if changes:
        terms.append(say("for height", changes=", ".join(changes)))
    return [say("counted", terms="; ".join(terms))] if terms else []


def ways_around(blow: Blow, zone: Zone) -> str:
    ways = []
    may_kick = blow.attacker.can_kick and not blow.attacker.posture.kick_remark
    striking = blow.attack.kind == "strike"
    if striking and may_kick and blow.with_attack(KICK).zone_heights[zone] == 0:
        ways.append(say("by kick"))
    if (reach := reach_that_lifts(blow, zone)) and reach <= _longest_advised(blow):
        ways.append(say("by reach", reach=reach))
    return listing(ways, "or") if ways else ""


def the_roll(blow: Blow, hit: Hit, defender: str) -> Prose | None:
    """What a game master says once the skill is known."""
    if not (odds := odds_of(blow, hit)):
        return None
    lead, skill = say("at location", location=label(hit.location.name)), plain(odds.skill)
    if not odds.chance:
        return Prose(say("no roll", skill=skill), lead)
    if odds.defense is None or odds.lands is None:
        phrase = "roll undefended" if odds.lands or blow.defender.pinned else "roll"
        return Prose(say(phrase, skill=skill, chance=percent(odds.chance)), lead)
    words = say(
        "roll and defense",
        skill=skill,
        defender=defender,
        defends=say(f"by {blow.situation.defense_kind or 'defense'}"),
        defense=plain(odds.defense),
        chance=percent(odds.lands),
    )
    return Prose(words, lead)


def remarks(blow: Blow) -> list[str]:
    """What the figures leave out, or allow that the rulebook does not."""
    attack, posture = blow.attack, blow.attacker.posture
    if blow.attacker.pinned:
        return []
    said = _shot_remarks(blow) if blow.is_shot else [posture.remark]
    if blow.attacker.held:
        said.append(say("held remark"))
    if blow.defender.is_held:
        said.append(say("pinned note" if blow.defender.pinned else "held note", **held_defenses(0)))
    if blow.kick:
        said.append(posture.kick_remark)
        if roll_modifier(blow) != attack.modifier:
            said.append(say("kick remark", penalty=signed(KICK_PENALTY)))
    if attack.kind == "grapple":
        said.append(say("grapple remark"))
    if blow.rules.levels_only and not blow.is_shot and blow.attacker.sm != blow.defender.sm:
        said.append(say("book reach"))
    if blow.must_get_down:
        said.append(say("get down"))
    if blow.in_reach and not blow.is_shot and strikes_whole_body(blow.attacker, blow.defender):
        said.append(say("whole body", gap=WHOLE_BODY_GAP))
    if attack.modifier and attack.skill is None:
        said.append(say("modifier remark", modifier=signed(attack.modifier)))
    return list(filter(None, said))


def _shot_remarks(blow: Blow) -> list[str]:
    said = [say("shot remark")]
    if blow.defender.posture.lower >= shots.HUGS_THE_GROUND:
        said.append(say("low remark"))
    if blow.attack.between:
        said.append(say("between remark", gap=shots.BLOCKING_GAP))
    vision = shots.spotting(blow.defender, blow.attack.yards)
    seen = signed(vision + shots.IN_PLAIN_SIGHT)
    return [*said, say("spotting", hidden=signed(vision), seen=seen)]


def summary(blow: Blow, attacker: str, defender: str) -> str:
    """One line for a search result or a link preview."""
    if not blow.in_reach:
        return f"{capital(attacker)} cannot reach {defender}."
    target = blow.main_target
    out = [zone for zone, height in blow.zone_heights.items() if height is None]
    limit = f" ({listing(out)} out of reach)" if out else ""
    net = f"at {modifier(target.net)}" if target.net else "with no modifier"
    location = label(target.location.name).lower()
    return (
        f"{capital(attacker)} hits {defender}’s {location} {net}{limit}. "
        f"{defends(blow, capital(defender))}"
    )
