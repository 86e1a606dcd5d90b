"""The columns of a list, and the other headings that people give them."""

import re

from generator.readers.values import words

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
}
_RANKS = {
    heading: (column, rank)
    for column, headings in HEADINGS.items()
    for rank, heading in enumerate(headings)
}
_HARMLESS_ASIDE = re.compile(r"[(\[](?![^)\]]*\b(?:ft|feet|m|meters?|metres?)\b)[^)\]]*[)\]]")


def column_of(heading: str) -> tuple[str, int] | None:
    """The column that a heading names, and how far down its list of headings that is."""
    heading = heading[:80].lower()
    whole, bare = ("".join(words(text)) for text in (heading, _HARMLESS_ASIDE.sub("", heading)))
    return _RANKS.get(whole) or _RANKS.get(bare)
