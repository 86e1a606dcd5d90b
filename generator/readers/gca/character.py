"""What GCA4 and GCA5 both hold, and the sheet that it makes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.readers.creatures.sheet_values import (
    is_other_form,
    named_sheet,
    pounds,
    score,
    take_sm,
    take_table,
    usable_score,
    whole_score,
    with_abilities,
    with_details,
)
from generator.readers.creatures.sheets import Sheet, SheetAttack
from generator.readers.typed.values import fold, whole_number
from generator.rules.fighters import RangedAttack
from generator.rules.scores import Scores

Tags = Mapping[str, str]
ATTRIBUTES = "attributes"
_TRAIT_SECTIONS = ("advantages", "perks", "disadvantages", "features", "templates")
_NO_REACH = ("", "n/a", "-", "--")
_NO_MODE_NAME = ("[description]", "default")
_SCORES = {"st": "st", "dx": "dx", "ht": "ht", "hp": "hit points", "move": "basic move"}


class Trait(NamedTuple):
    section: str
    """As GCA5 names it."""
    tags: Tags
    modes: Sequence[Tags]
    modifiers: Sequence[str]

    def tag(self, name: str) -> str:
        return self.tags.get(name, "")

    @property
    def parent(self) -> str:
        return self.tag("parentkey").lstrip("k")


class Character(NamedTuple):
    name: str
    body_type: str
    traits: Sequence[Trait]
    encumbrance: str
    weight: str
    defenses: Tags
    """The chosen parry and block: "parryscore", "parryusing" and so on."""
    table_name: str = ""
    table: Sequence[tuple[str, str, str]] = ()


def sheet_of(character: Character, source: str, fallback_name: str) -> Sheet:
    sheet = named_sheet(character.name, source, fallback_name)
    scores = {
        fold(trait.tag("name")): trait.tag("score")
        for trait in character.traits
        if trait.section == ATTRIBUTES
    }
    if "size modifier" in scores:
        take_sm(sheet, scores["size modifier"], "GCA's Size Modifier")
    else:
        sheet.unresolved = (
            "It has no Size Modifier, so it may be cut short. Save it again in GCA, "
            "or give its SM in a list."
        )
    sheet.body_type = character.body_type
    take_table(sheet, character.table_name or character.body_type, character.table)
    _take_traits(sheet, character.traits)
    for trait in character.traits:
        _take_attacks(sheet, trait)
    sheet.scores = _scores(character, scores)
    if dodge := score(scores.get("dodge", "")):
        sheet.dodge = max(dodge - abs(whole_number(character.encumbrance) or 0), 1)
    sheet.parry, sheet.block = (_chosen(character.defenses, kind) for kind in ("parry", "block"))
    return sheet


def _scores(character: Character, attributes: Tags) -> Scores:
    scores = Scores(
        weight=pounds(character.weight) or None,
        **{name: whole_score(attributes.get(key, "")) for name, key in _SCORES.items()},
    )
    skills = [
        (trait.tag("name"), score(trait.tag("level")))
        for trait in character.traits
        if trait.section == "skills"
    ]
    other_forms = _other_forms(character.traits)
    traits = [
        f"{trait.tag('name')} ({trait.tag('level')})"
        for trait in character.traits
        if trait.section in _TRAIT_SECTIONS and trait.parent not in other_forms
    ]
    return with_abilities(scores, skills, traits)


def _chosen(defenses: Tags, kind: str) -> int | None:
    """GCA falls back on DX, even for one with no shield or no hands."""
    if fold(defenses.get(f"{kind}using", "")) == "dx":
        return None
    return usable_score(defenses.get(f"{kind}score", ""))


def _other_forms(traits: Sequence[Trait]) -> set[str]:
    return {trait.tag("idkey") for trait in traits if is_other_form(trait.tag("name"))} - {""}


def _take_traits(sheet: Sheet, traits: Sequence[Trait]) -> None:
    other_forms = _other_forms(traits)
    for trait in traits:
        if trait.section in _TRAIT_SECTIONS:
            optional = trait.parent in other_forms
            (sheet.optional_traits if optional else sheet.traits).append(
                with_details(trait.tag("name"), [trait.tag("nameext"), *trait.modifiers])
            )


def _take_attacks(sheet: Sheet, trait: Trait) -> None:
    """GCA5 gives a mode to much that is no attack, so an empty reach alone shows no shot."""
    is_weapon = any(map(_reach, trait.modes))
    for mode in trait.modes:
        name, skill = _name(trait, mode), score(mode.get("charskillscore", ""))
        has_range = fold(mode.get("charrangemax") or mode.get("rangemax", "")) not in _NO_REACH
        if _reach(mode):
            attack = SheetAttack(
                name,
                _reach(mode),
                skill,
                parry=usable_score(mode.get("charparryscore", "")),
                block=usable_score(mode.get("charblockscore", "")),
                detail="; ".join(filter(None, [trait.tag("nameext"), *trait.modifiers])),
                spell=trait.section == "spells",
                label=trait.tag("nameext"),
            )
            sheet.attacks.append(attack)
        elif has_range or (is_weapon and skill):
            sheet.ranged.append(RangedAttack(name, skill))


def _reach(mode: Tags) -> str:
    reach = mode.get("charreach") or mode.get("reach", "")
    return "" if fold(reach) in _NO_REACH else reach


def _name(trait: Trait, mode: Tags) -> str:
    usage = "" if fold(mode.get("name", "")) in _NO_MODE_NAME else mode.get("name", "")
    return with_details(trait.tag("name"), [usage]) or "Attack"
