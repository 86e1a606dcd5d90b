"""The players' side of the screen: drawn fights that show what a choice of blow is worth."""

from typing import Any

from generator.notation import label, modifier, signed, sm_label
from generator.rules.attacks import GRAPPLE, KICK_PENALTY, Attack
from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.pages.examples import HUMAN, Fight, Side
from generator.views.paper.screen_sketch import sketch
from generator.views.tables import plans
from generator.views.words import rule_text

_GIANT, _OGRE = Side("hill-giant"), Side("ogre")
PANELS = {
    "Size up your foe": {
        "Someone small": Fight(HUMAN, Side("halfling")),
        "A beast": Fight(HUMAN, Side("wolf")),
        "Someone big": Fight(HUMAN, _OGRE),
        "A giant": Fight(HUMAN, _GIANT),
    },
    "Take the high ground": {
        "Two stairs up": Fight(HUMAN, HUMAN, higher=2),
        "From the saddle": Fight(Side(mount="horse"), HUMAN),
        "On a table, against an ogre": Fight(HUMAN, _OGRE, higher=3),
        "On a wall, against a giant": Fight(HUMAN, _GIANT, higher=6),
    },
    "Cut it down to size": {
        "Bring a weapon with reach 3": Fight(HUMAN, _GIANT, Attack(reach=3)),
        "Bring it to its knees": Fight(HUMAN, _GIANT._replace(posture="kneeling")),
        "Knock it flat": Fight(HUMAN, _OGRE._replace(posture="lying")),
        "Grapple it": Fight(HUMAN, _OGRE, GRAPPLE),
    },
}
_WIDTH, _EVEN_WIDTH = 290, 335


def _scene(catalog: Catalog, rules: RuleSet, title: str, fight: Fight) -> dict[str, Any]:
    blow = fight.blow(catalog, rules)
    best = max(blow.hits, key=lambda hit: (hit.net is not None, hit.net or 0))
    foe = blow.defender
    up = f", from {fight.higher:g} ft up" if fight.higher else ""
    return {
        "title": title,
        "picture": sketch(blow, _WIDTH),
        "foe": f"{foe.name}, {sm_label(foe.sm)}{up}",
        "easiest": f"{label(best.location.name)} {modifier(best.net)}" if blow.in_reach else "None",
        "defense": signed(blow.defense) if blow.defense else "As usual",
    }


def views(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    even = Fight(HUMAN, HUMAN).blow(catalog, rules)
    return {
        "even": sketch(even, _EVEN_WIDTH),
        "locations": plans.location_table(even.defender.plan),
        "advice": "Against someone your own size, add the location’s penalty to your skill. Or "
        "take no penalty, and roll for where the blow lands (B400). Against anyone else, height "
        "and size count too: the other panels show how much. A kick has its own "
        f"{signed(KICK_PENALTY)} besides, unless you roll a Kick level, which has it already.",
        "key": "You are the human on the left, with reach 1 unless it says otherwise. Add a "
        f"figure to your skill: it has location, height and size in it. {rule_text.OUT_OF_REACH}",
        "panels": [
            {"title": title, "scenes": [_scene(catalog, rules, *one) for one in fights.items()]}
            for title, fights in PANELS.items()
        ],
    }
