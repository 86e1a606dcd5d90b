"""What each release produced, and tests that today's code honours it.

Each numbered folder was written by `record.py`, running that release on `inputs/`. None of these
is edited to make a test pass: a result that is now meant to differ goes in `CHANGED_ON_PURPOSE`.
What needs a browser is in tests/browser/test_released.py.
"""

import functools
import json
import operator
from pathlib import Path

RELEASES = ("1.0", "1.1", "1.2")
RECORDED = Path(__file__).parent
INPUTS = Path(__file__).parent / "inputs"
_RAISED_HEAD = "?a=halfling&d=-6&d-posture=flying&higher=-8in"
CHANGED_ON_PURPOSE = {
    ("picker", "1.1"): [
        # A raised head rounds to the nearest SM, where it rounded down.
        ((_RAISED_HEAD, "fight", "defense"), -1),
        ((f"{_RAISED_HEAD}&rules=generic", "fight", "defense"), -1),
    ],
}
"""For each record, the keys that lead to a value, and what it should be today."""


def recorded(name, release="1.0"):
    record = json.loads((RECORDED / release / f"{name}.json").read_text("utf-8"))
    for (*keys, last), value in CHANGED_ON_PURPOSE.get((name, release), ()):
        functools.reduce(operator.getitem, keys, record)[last] = value
    return record


def in_any_release(name):
    """The entries of every release's record of that name, as (key, value)."""
    return [entry for release in RELEASES for entry in recorded(name, release).items()]


def _with_gained_rolls(old, new):
    """A bestiary fighter has gained a skill and a Dodge, so a blow may show those rolls too.

    A blow's figures are its modifier to hit, any roll, its modifier to defend, and any defense.
    """
    figures = new.split()
    without_roll = figures[:1] + figures[2:] if len(figures) > 2 else figures
    shorter = [without_roll, figures[:-1], without_roll[:-1]]
    return any(old.split() == one for one in shorter if len(one) >= 2)


def differences(old, new, place="$"):
    """Where `new` fails to hold `old`. It may have more fields, but not more items."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{place}.{key} is gone" for key in old if key not in new]
        pairs = [(old[key], new[key], f"{place}.{key}") for key in old if key in new]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        gone, pairs = [], [(one, new[at], f"{place}[{at}]") for at, one in enumerate(old)]
    elif isinstance(old, str) and ".shown[" in place and _with_gained_rolls(old, new):
        return []
    else:
        same = type(old) is type(new) and old == new
        return [] if same else [f"{place} was {old!r}, and is {new!r}"]
    return gone + [found for pair in pairs for found in differences(*pair)]
