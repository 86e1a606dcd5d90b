"""What each move is called, where its rule is from, and what it reads."""

from typing import NamedTuple

from generator.rules.attacks import OTHER_MODIFIERS
from generator.rules.contests.book import HELPER_ST
from generator.rules.scores import SCORE_RANGE, WEIGHTS


class Input(NamedTuple):
    label: str
    allowed: range = range(0)
    """Empty for one that is not a number."""
    whole: bool = True


INPUTS = {
    "modifier": Input("Attacker’s modifier", OTHER_MODIFIERS),
    "foe_modifier": Input("Defender’s modifier", OTHER_MODIFIERS),
    "helpers": Input("Others like the attacker", range(100)),
    "foe_helpers": Input("Friends pulling", range(100)),
    "helper_st": Input("Each friend’s ST", SCORE_RANGE),
    "yards": Input("Yards run", range(1, 1001)),
    "head_on": Input("Head-on"),
    "damage": Input("Damage rolled", range(100_001)),
    "fall": Input("Yards fallen", range(1, 1001), whole=False),
    "weight": Input("A thing’s weight (lb)", WEIGHTS, whole=False),
    "ceiling": Input("Ceiling (ft)", range(1, 1001), whole=False),
    "approach": Input("Coming from"),
}


class Move(NamedTuple):
    name: str
    title: str
    page: str
    reads: str = ""
    """The attacker's scores, then a slash and the defender's."""
    inputs: str = ""
    needs: str = ""
    """What the attacker must be: "free" (not pinned), "loose" (not held) or "up" (on its feet)."""
    ours: str = ""
    """The part that is our ruling. The rest is the rulebook's."""
    one_source: str = ""
    """The part that we found in only one transcription of the book."""

    @property
    def slug(self) -> str:
        return self.name.replace("_", "-")

    @property
    def scores(self) -> list[list[str]]:
        return [names.split() for names in self.reads.split("/")]


_GRIP = "lifting_st wrestling_bonus"
_BOTH = "modifier foe_modifier"
_HOLD = f"st dx grappling {_GRIP} arms / st ht {_GRIP}"
_SLAM = ("hp move dx / hp dx move", f"yards head_on {_BOTH}", "up")
_SLAM_OURS = "that a roll of 0 fells nobody, and that each side rolls its full dice"
_LOAD = "st lifting_st / weight"
_MOVES = (
    Move(
        "takedown",
        "Takedown",
        "B370, B392",
        f"st dx grappling {_GRIP} / st dx grappling {_GRIP}",
        f"helpers {_BOTH}",
        "free",
        ours="that the foe must have legs",
        one_source="posture, extra legs and helpers",
    ),
    Move(
        "pin",
        "Pin",
        "B349, B370, B392",
        f"st {_GRIP} arms / st {_GRIP} arms",
        f"helpers {_BOTH}",
        "free",
        one_source="pinning with jaws, helpers and scores over 20",
    ),
    Move(
        "break_free",
        "Break free",
        "B371",
        f"st {_GRIP} arms / st {_GRIP} arms",
        f"foe_helpers helper_st {_BOTH}",
        ours=f"what friends add, and their usual ST of {HELPER_ST}",
        one_source="the hold of jaws, dragging, and defenses while held",
    ),
    Move("choke", "Choke", "B370, B436", _HOLD, _BOTH, "free", one_source="the hold of jaws"),
    Move("squeeze", "Squeeze", "B43, B371", _HOLD, _BOTH, "free"),
    Move("slam", "Slam", "B366, B371", *_SLAM, _SLAM_OURS, "the waiting spear"),
    Move("tackle", "Tackle or pounce", "B371–372", *_SLAM, _SLAM_OURS, "the whole move"),
    Move("lance", "Lance", "B397", "/", "yards head_on", "up", one_source="the whole move"),
    Move("shove", "Shove", "B372, B378", "st dx / st dx", _BOTH, "free"),
    Move("knockback", "Knockback", "B378", "/ st dx", f"damage {_BOTH}", "free"),
    Move("cripple", "Cripple a limb", "B420–421", "/ hp", "modifier", "free"),
    Move(
        "trample",
        "Trample",
        "B400, B404",
        "st dx /",
        "modifier",
        "loose",
        one_source="hooves, and running on over a fallen foe",
    ),
    Move(
        "evade",
        "Slip past",
        "B368",
        "dx / dx",
        f"approach {_BOTH}",
        "loose",
        ours="how crouching, sitting and crawling count",
    ),
    Move("parry", "Parry a heavy blow", "B376", "st / st lifting_st", "weight"),
    Move("lift", "Lift", "B353", _LOAD, "weight", "free"),
    Move(
        "carry",
        "Carry or drag",
        "B17, B353",
        f"move {_LOAD}",
        "weight",
        "free",
        ours="flying with a load",
        one_source="dragging, a mount’s load and the heaviest loads",
    ),
    Move(
        "throw",
        "Throw",
        "B355",
        f"dx {_LOAD}",
        "weight modifier",
        "free",
        ours="rounding the damage down",
        one_source="the damage to a thrown fighter",
    ),
    Move("fall", "Fall", "B431", "/ hp", "fall"),
    Move(
        "drop",
        "Fall on a foe",
        "B431, B558",
        "hp /",
        "fall weight",
        one_source="the damage, and what a bulky body does",
    ),
    Move(
        "room",
        "Ceilings and water",
        "B387, B551",
        "move / move",
        "ceiling",
        "",
        "heights and hexes",
    ),
)
MOVES = {move.name: move for move in _MOVES}
