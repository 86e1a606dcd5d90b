"""What a creature's traits say about its body, however they are spelled."""

import re
from collections.abc import Iterable

from generator.readers.inference.trait_rules import LONGEST_TEXT, Sign, plain_words, trait_rules
from generator.readers.typed.values import clean, fold

Facts = dict[str, str]
"""Each fact, with the words that a note gives as its reason."""

COST = re.compile(r"\[[-+ 0-9]{1,8}\]|,? ?[-+−]?[0-9]{1,4} ?%")
LABEL = re.compile(r"^(?:(?:morphology|racial|feature|meta.?traits?)\b[-: ]{0,3}){1,3}", re.ASCII)
BREAK = re.compile(r"[()\[\],;:.]| - ")
LEVEL = re.compile(r" ([0-9]{1,4}(?: legs)?)$")
LONGEST_SHOWN = 60
_LIST = r"(?: (?:blood|brain|eyes?|head|neck|vitals?|no|or|nor|and)\b)+"
TOLERANCE = re.compile(rf"injury tol\w*(?: .*)?|inj tol|it|no{_LIST}")
LACKING = re.compile(rf"\bno({_LIST})")
PARTS = {"head": "head", "neck": "neck", "eye": "eyes", "vital": "vitals"}


def facts_of(creature: str, traits: Iterable[str]) -> Facts:
    facts: Facts = {}
    for trait in dict.fromkeys(traits):
        for fact in facts_in(trait):
            facts.setdefault(fact, short_name(trait))
    name = plain_words(creature)
    for sign in trait_rules().signs:
        if sign.name and sign.name.search(name) and _allows(sign, [name]):
            facts.update(dict.fromkeys(sign.gives, "its name"))
    return facts


def facts_in(trait: str) -> list[str]:
    name, details = _split(trait)
    return _lacking(name, details) + [
        fact
        for sign in trait_rules().signs
        if sign.trait and sign.trait.fullmatch(name) and _allows(sign, details)
        for fact in sign.gives
    ]


def _lacking(name: str, details: list[str]) -> list[str]:
    """One "No" may serve several parts: "Injury Tolerance (No Eyes, Head or Neck)"."""
    if not TOLERANCE.fullmatch(name):
        return []
    named = "".join(LACKING.findall(" ".join([name, *details])))
    return [f"no-{part}" for word, part in PARTS.items() if word in named]


def short_name(trait: str) -> str:
    """A trait as a note names it: with no cost, and no details if they run long."""
    shown = clean(COST.sub("", trait[:LONGEST_TEXT]))
    return shown.partition(" (")[0][:LONGEST_SHOWN] if shown[LONGEST_SHOWN:] else shown


def _split(trait: str) -> tuple[str, list[str]]:
    """A trait's name, and its details: its level and each item after the name."""
    text = LABEL.sub("", COST.sub("", fold(trait[:LONGEST_TEXT])))
    name, *details = [item for item in map(plain_words, BREAK.split(text)) if item] or [""]
    name = name.removesuffix(" meta trait").removesuffix(" metatrait")
    if level := LEVEL.search(name):
        return name[: level.start()], [level[1], *details]
    return name, details


def _allows(sign: Sign, details: list[str]) -> bool:
    if sign.unless and any(map(sign.unless.search, details)):
        return False
    return not sign.detail or any(map(sign.detail.search, details))
