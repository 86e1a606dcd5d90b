"""How a function is declared to be a move, and the inputs that it may read."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.rules.attacks import OTHER_MODIFIERS
from generator.rules.contests.contest import Contest, Outcome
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


GRIP = "lifting_st wrestling_bonus"
MODIFIERS = "modifier foe_modifier"
Rule = Callable[[Contest], Outcome]


@dataclass(frozen=True)
class Move:
    """Written as a decorator, above the function that works the move out.

    The function's name is the move's name, and that of its record in data/contests.yml.
    """

    reads: str
    """The scores that a visitor can set: the attacker's, then a slash and the defender's."""
    inputs: str
    """Names from INPUTS."""
    needs: str = ""
    """What the attacker must be: "free" (not pinned), "loose" (not held) or "up" (on its feet)."""
    is_hold: bool = False
    """It follows a grapple."""
    is_close: bool = False
    """It is no hold, but is offered only where a grapple would reach."""
    runs: bool = False
    """It runs at or past the foe, so it is not offered against one that is pinned."""
    by_weight: bool = False
    """We advise against it if the attacker is tiny."""
    by_mount: bool = False
    """A rider does it with its mount's scores."""
    rule: Rule = field(default=NotImplemented, repr=False)

    def __call__(self, rule: Rule) -> "Move":
        return replace(self, rule=rule)

    @property
    def name(self) -> str:
        return self.rule.__name__

    @property
    def slug(self) -> str:
        return self.name.replace("_", "-")

    @property
    def scores(self) -> list[list[str]]:
        return [names.split() for names in self.reads.split("/")]
