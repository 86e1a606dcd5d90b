"""The words and patterns that several parts of the reader share.

Every pattern of the reader runs in linear time: a repeat is bounded, or nothing after it can fail,
or it sees only a short window.
"""

import re


def any_case(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


ATTRIBUTES = ("st", "dx", "iq", "ht")
DEFENSES = ("dodge", "parry", "block")
SPELLINGS = {
    "st": "ST, Str, Strength",
    "dx": "DX, Dex, Dexterity",
    "iq": "IQ, Int, Intelligence",
    "ht": "HT, Hlth, Health",
    "hp": "HP, HPs, Hits, Hit Points, Hit Pts, Max HP",
    "fp": "FP, Fatigue, Fatigue Points",
    "will": "Will, Willpower",
    "per": "Per, Perception",
    "speed": "Speed, Spd, BS, Basic Speed",
    "move": "Move, Mv, Mov, Movement, Ground Move, Land Move",
    "basic move": "Basic Move, Base Move, BM",
    "dodge": "Dodge, Ddg",
    "parry": "Parry",
    "block": "Block",
    "dr": "DR, PD, Damage Resistance",
    "other game": "Wis, Wisdom, Cha, AC, Armor Class",
}
LABELS = {
    spelling.lower().replace(" ", ""): label
    for label, spellings in SPELLINGS.items()
    for spelling in spellings.split(", ")
}
STAT = "|".join(
    spelling.replace(" ", "[ _-]?")
    for spelling in sorted(", ".join(SPELLINGS.values()).split(", "), key=len, reverse=True)
)
SIZE = r"Size[ _-]?Mod(?:ifier|\.)?(?: \(SM\))?|Size ?(?:/ ?SM|\(SM\))|SM|S\. ?M\.?|Size"
MEASURE = "Weight|Wt|Mass|Height|Length"
LABEL = f"(?:{STAT}|{SIZE}|{MEASURE})"
LABEL_ALONE = any_case(rf"^{LABEL}(?: ?/ ?{LABEL}){{0,5}}(?: \([a-z ]{{2,16}}\))?[:.]?$")
SIZE_LABEL = any_case(rf"^(?:{SIZE})$")

DICE = r"(?<![\w.])(?:\d{1,2}d6?(?![a-z\d])|(?:thr|sw)(?:ust|ing)?\b(?=[-+]\d| \d| cut| imp| cr))"
BLOW = r"(?:crush(?:ing)?|cutting|impaling|piercing|cr|cut|imp|pi)"
HARM = rf"(?:{BLOW}|burn(?:ing)?|corrosion|toxic|fatigue|cor|tox|fat)"
ATTACK_LINE = any_case(
    rf"\(\d{{1,2}}\):|\breach[:= ]{{1,2}}(?:C\b|\d)|{DICE}[-+\d]{{0,3}} {HARM}\b"
)
MID_SENTENCE = any_case(
    r"\b(?:ha(?:s|d|ve|ving)|with|is|are|be|of|to|or|and|an|the|at|on|for|than|vs\.?|against|gets?"
    r"|gains?|adds?|uses?|gives?|needs?|if|as|only|any|up|over|under|but|grapples?|swallows?)[ \n]$"
)
ASIDE = re.compile(r"\([^()]{0,80}\)|\[[^\[\]]{0,80}\]")
FOOTER = re.compile(
    r"^(?:\d{1,3} [A-Z][A-Za-z' ]{3,50}|[A-Z][A-Z' ]{3,50} \d{2,3}|(?:Page )?\d{1,3}"
    r"(?: of \d{1,3})?)$"
)
TEMPLATE = any_case(
    r"\b(?:Attribute|Secondary Characteristics?) Modifiers?:"
    r"|\bAttributes:(?= (?:ST|DX|IQ|HT) ?[-+]\d)"
    r"|\bSecondary Characteristics:(?= (?:SM ?[-+]\d{1,2}[;,] )?(?!SM)[A-Z ]{2,12}[-+]\d)"
)
