"""What a drawing shows beyond its blow, and data/scenery.yml, which says how."""

from functools import cache
from typing import Any, NamedTuple

from generator.rules.blow import Blow
from generator.rules.fighters import Fighter
from generator.views.data_files import data_file
from generator.views.words.moves.records import records


class Staging(NamedTuple):
    move: str = ""
    """A move that is `drawn` in contests.yml. It is shown in place of the blow, with no labels."""
    on: str = ""
    """One of the file's `levels`: what puts one fighter above the other."""
    at: str = ""
    """The location aimed at. It always has a label."""
    rider: Fighter | None = None
    """Who sits on the defender, when that is a mount."""


BLOW_ALONE = Staging()


@cache
def scenery() -> dict[str, Any]:
    drawn = {one["slug"]: one["drawn"] for one in records().values() if "drawn" in one}
    return {**data_file("scenery.yml"), "moves": drawn}


def action_of(blow: Blow, staging: Staging) -> str:
    return str(scenery()["moves"][staging.move]["action"]) if staging.move else blow.attack.kind
