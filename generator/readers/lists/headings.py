"""The columns of a list, and the other headings that people give them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from generator.notation import short_listing
from generator.readers.lists.cells import MOST_COLUMNS
from generator.readers.typed.values import quoted, words

_WEIGHTS = ("weight", "wt", "bodyweight", "mass")
_WEIGHT_UNITS = {
    "weight": ("", "lb", "lbs", "pounds"),
    "weight_kg": ("kg", "kgs", "kilos", "kilograms"),
    "weight_ton": ("ton", "tons"),
}
SCORES = {
    "st": ("st", "strength", "str"),
    "dx": ("dx", "dexterity", "dex"),
    "ht": ("ht", "health"),
    "hp": ("maxhp", "hpmax", "hp", "hitpoints", "hps"),
    "move": ("basicmove", "move", "mv", "groundmove", "moveyards", "moveyds", "movement"),
    **{
        column: tuple(
            f"{word}{link}{unit}" for word in _WEIGHTS for link in ("", "in") for unit in units
        )
        for column, units in _WEIGHT_UNITS.items()
    },
    "grappling": ("grappling", "grapplingskill", "grapple"),
    "wrestling_bonus": ("wrestlingbonus",),
    "lifting_st": ("liftingst", "liftingstrength"),
    "arms": ("arms", "numberofarms"),
    "ranged": ("ranged", "rangedattack", "rangedattacks", "rangedskill", "rangedweapon"),
}
# Where two headings of one column stand in a list, the earlier here wins.
HEADINGS = {
    "name": (
        *("name", "creaturename", "monstername", "charactername", "npcname"),
        *("creature", "monster", "character", "npc", "pc", "foe", "enemy", "fighter", "who"),
    ),
    "sm": ("sm", "sizemodifier", "sizemod", "sizemodifiersm", "sizesm", "size"),
    "plan": (
        *("plan", "bodyplan", "bodytype", "body", "bodyshape", "bodytable"),
        *("hitlocationtable", "morphology", "anatomy", "shape"),
    ),
    "height_sm": ("heightsm", "smheight", "heightsizemodifier", "standingsm"),
    "head_sm": ("headsm", "smhead", "headsizemodifier", "headheightsm"),
    "reach": (
        "reach",
        "reachyards",
        "reachyds",
        "reachyd",
        "meleereach",
        "weaponreach",
        "maxreach",
    ),
    "file": ("file", "gcsfile"),
    "skill": ("skill", "meleeskill", "weaponskill", "attackskill", "skilllevel"),
    "dodge": ("dodge",),
    "parry": ("parry",),
    "block": ("block",),
    "posture": ("posture",),
    "legless": ("legless", "nolegs"),
    # These two are the headings that vague ones are replaced with.
    "likely_plan": ("likelyplan",),
    "likely_attacks": ("likelyattacks",),
    **SCORES,
}
GUESSED = ("likely_plan", "likely_attacks")
# People keep such columns for their own use too, so a fault in one costs no creature.
EXTRAS = ("skill", "dodge", "parry", "block", "posture", "legless", *GUESSED, *SCORES)
ESSENTIALS = tuple(column for column in HEADINGS if column not in EXTRAS)
_RANKS = {
    heading: (column, rank)
    for column, headings in HEADINGS.items()
    for rank, heading in enumerate(headings)
}
_MOST_NAMED = 12
_ASIDE = re.compile(r"[(\[][^)\]]*[)\]]")
# A script's \b knows only English letters, and would find metres in "máx".
_WORD = r"(?:^|\W)(?:{})(?!\w)"
_NOT_YARDS = re.compile(
    _WORD.format("ft|feet|foot|[cm]?m|(?:centi)?met(?:er|re)s?|inch(?:es)?") + r"|\(in\.?\)"
)
_UNIT = re.compile(
    _WORD.format("hex(?:es)?|yds?|yards?|squares?|lbs?|pounds|kg|tons?") + f"|{_NOT_YARDS.pattern}"
)
_SAYS_SM = re.compile(_WORD.format("sm|mod|modifier|gurps|optional|required|b19|b550") + r"|\d")


def column_of(heading: str) -> tuple[str, int] | None:
    """The column that a heading names, and how far down its list of headings that is."""
    return _column_of(heading[:80].lower())


@lru_cache(maxsize=1 << 12)
def _column_of(heading: str) -> tuple[str, int] | None:
    if found := _RANKS.get(_key(heading)):
        return found
    found = _RANKS.get(bare := _key(_ASIDE.sub("", heading)))
    if not found or (bare == "size" and not _SAYS_SM.search(heading)):
        return None
    if found[0] in _WEIGHT_UNITS and bare not in _WEIGHTS:  # "Weight (kg)" over a row of units.
        return found
    wrong_unit = _NOT_YARDS if found[0] == "reach" else _UNIT
    return None if wrong_unit.search(heading) else found


def _key(heading: str) -> str:
    return "".join(words(heading))


def heading_key(heading: str) -> str:
    """Its letters and digits, with no remark in brackets."""
    return _key(_ASIDE.sub("", heading[:80]))


def columns_in(cells: list[str]) -> set[str]:
    return {found[0] for cell in set(cells[:MOST_COLUMNS]) if cell and (found := column_of(cell))}


def columns_found(headings: Sequence[str]) -> str:
    """The sentence that goes with a message about a missing column."""
    named = [quoted(cell) for cell in headings[:MOST_COLUMNS] if cell.strip()]
    return f"The columns found are {short_listing(named, _MOST_NAMED, 'others')}." if named else ""


def is_header(cells: list[str]) -> bool:
    """A list that only corrects other columns of imported creatures needs no SM."""
    columns = columns_in(cells)
    return "name" in columns and len(columns) > 1


def is_plain_size(heading: str) -> bool:
    """The word is used for SM, and for much else."""
    return heading_key(heading) == "size" and not _SAYS_SM.search(heading[:80].lower())


def has_unit(heading: str) -> bool:
    return bool(_UNIT.search(heading[:80].lower()))


def is_measure(heading: str) -> bool:
    """A size in hexes, feet or any other unit, which is not an SM."""
    return (
        words(heading[:80])[:1] in (["size"], ["sm"])
        and not column_of(heading)
        and (has_unit(heading) or is_plain_size(heading))
    )


def lacks_only_an_sm(cells: list[str]) -> bool:
    return "name" in columns_in(cells) and any(map(is_measure, cells[:MOST_COLUMNS]))
