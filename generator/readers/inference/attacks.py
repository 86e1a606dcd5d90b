"""A creature's melee attacks, its usual reach and its defenses."""

import re
from collections.abc import Iterable

from generator.notation import short_listing, sm_label
from generator.readers.creatures.drafts import Draft
from generator.readers.creatures.sheet_values import with_mark
from generator.readers.creatures.sheets import Sheet, SheetAttack
from generator.readers.inference.facts import Facts
from generator.readers.inference.trait_rules import LONGEST_TEXT, Pattern, plain_words, trait_rules
from generator.readers.typed.values import LONGEST_NAME, clean, fold
from generator.rules.attacks import SKILLS
from generator.rules.effects import reach_with_size
from generator.rules.fighters import MeleeAttack, RangedAttack
from generator.rules.sizes import REACHES

MOST_ATTACKS = 100
MOST_NAMED = 6
LONGEST_LABEL = 30
REACH_BREAK = re.compile(r"[-,;]|or|to")
REACH_PART = re.compile(r"~?([0-9]{1,6})|c(?:lose)?(?![a-z])")
VARIABLE_REACH = re.compile(r"spec|~|/(?:point|pt|level|energy)")


def yards(reach: str) -> int | None:
    """The longest reach in "C,1-2*", or None if none is stated. Close combat is the shortest."""
    text = fold(reach[:LONGEST_TEXT]).replace(" ", "").removeprefix("reach")
    parts = [REACH_PART.match(part) for part in REACH_BREAK.split(text.partition("/")[0])]
    found = [max(int(part[1] or 0), REACHES[0]) for part in parts if part]
    return None if "spec" in text else max(found, default=None)


def is_special(attack: SheetAttack) -> bool:
    known = trait_rules().attacks
    return bool(
        attack.spell
        or VARIABLE_REACH.search(fold(attack.reach[:LONGEST_TEXT]))
        or known.special.search(plain_words(attack.name))
        or known.special_detail.search(plain_words(attack.detail))
    )


def facts_of_attacks(attacks: list[SheetAttack]) -> Facts:
    """What its ordinary attacks, taken together, say about its body."""
    known = trait_rules().attacks
    names = [plain_words(attack.name) for attack in attacks if not is_special(attack)]

    def has_only(telling: list[Pattern], others: list[Pattern]) -> bool:
        return any(words.search(name) for name in names for words in telling) and all(
            any(words.search(name) for words in telling + others) for name in names
        )

    facts = {}
    if has_only([known.bite], [known.limbless]):
        facts["only-bites"] = "having no attack that needs a limb"
    if has_only([known.bite, known.natural], [known.limbless, known.kick]):
        facts["natural-weapons"] = "having only a beast's attacks"
    return facts


def infer_attacks(sheet: Sheet, draft: Draft) -> None:
    draft.reach = _usual_reach(sheet, draft)
    unstated = min(draft.reach, reach_with_size(draft.sm, 0))
    labels = {
        MeleeAttack(
            _name(attack),
            min(yards(attack.reach) or unstated, REACHES[-1]),
            _score(attack.skill),
            is_special(attack),
        ): attack.label
        for attack in sheet.attacks
    }
    attacks = _told_apart(_distinct(labels), labels)
    draft.ranged = _ranged(sheet.ranged)[:MOST_ATTACKS]
    draft.attacks = attacks[:MOST_ATTACKS]
    if attacks[MOST_ATTACKS:]:
        draft.notes.append(f"Only the first {MOST_ATTACKS} of its attacks are kept.")
    if longer := [one.name for one in attacks if one.special and one.reach > draft.reach]:
        named = short_listing(longer, MOST_NAMED, "others")
        draft.notes.append(f"A jet, breath, spell or leap does not set its usual reach: {named}.")


def infer_defenses(sheet: Sheet, draft: Draft) -> None:
    draft.dodge = _score(sheet.dodge)
    draft.parry = _score(sheet.parry) or _best(attack.parry for attack in sheet.attacks)
    draft.block = _score(sheet.block) or _best(attack.block for attack in sheet.attacks)


def _usual_reach(sheet: Sheet, draft: Draft) -> int:
    by_size, size = reach_with_size(draft.sm, 0), sm_label(draft.sm)
    kick = trait_rules().attacks.kick
    stated = [
        (reach, _name(attack))
        for attack in sheet.attacks
        if (reach := yards(attack.reach)) and not is_special(attack)
        # Sheets list the stock kick even for a creature with no legs.
        if not (draft.legless and kick.search(plain_words(attack.name)))
    ]
    if not stated and sheet.listed:
        draft.notes.append(f"Reach: {REACHES[0]}, since its table gives none.")
        return REACHES[0]
    if not stated:
        draft.notes.append(
            f"Reach: {by_size}, as for {size}, since no ordinary melee attack gives one."
        )
        return by_size
    longest, name = max(stated, key=lambda pair: pair[0])
    if longest > REACHES[-1]:
        draft.notes.append(f"Reach: {longest} from {name}, taken as {REACHES[-1]}, our longest.")
    elif longest < by_size:
        draft.notes.append(
            f"Reach: {longest} from {name}, as written. "
            f"Its size alone, {size}, would give reach {by_size} (B402)."
        )
    elif longest > REACHES[0]:
        draft.notes.append(f"Reach: {longest} from {name}, its longest melee attack.")
    return min(longest, REACHES[-1])


def _distinct(attacks: Iterable[MeleeAttack]) -> list[MeleeAttack]:
    """Without those that say nothing new, as GCA's "Brawling (Punch)" beside "Punch"."""
    found: dict[tuple[str, int, int | None], MeleeAttack] = {}
    for attack in attacks:
        found.setdefault((fold(attack.name), attack.reach, attack.skill), attack)
    skilled = {(name, reach) for name, reach, skill in found if skill}

    def repeats(name: str, reach: int, skill: int | None) -> bool:
        plain = name.removeprefix("brawling (").removesuffix(")")
        is_brawling = name.startswith("brawling (") and (plain, reach, skill) in found
        return is_brawling or (not skill and (name, reach) in skilled)

    return [attack for key, attack in found.items() if not repeats(*key)]


def _told_apart(attacks: list[MeleeAttack], labels: dict[MeleeAttack, str]) -> list[MeleeAttack]:
    """Of several with one name, the longest keeps it, and the others gain what sets them apart."""
    longest = {
        fold(one.name): one for one in sorted(attacks, key=lambda one: (one.reach, one.skill or 0))
    }
    taken, named = set(longest), []
    for attack in attacks:
        name, first = attack.name, longest[fold(attack.name)]
        if attack is not first:
            label, reach, skill = labels[attack], f"reach {attack.reach}", f"skill {attack.skill}"
            marks = [reach if attack.reach != first.reach else skill, f"{reach}, {skill}"]
            if label and label != labels[first] and len(label) <= LONGEST_LABEL:
                marks.insert(0, label)
            names = [_marked(name, mark) for mark in marks]
            name = next((one for one in names if fold(one) not in taken), names[-1])
            taken.add(fold(name))
        named.append(attack._replace(name=name))
    return named


def _ranged(attacks: list[RangedAttack]) -> list[RangedAttack]:
    by_name: dict[str, dict[int | None, str]] = {}
    for attack in attacks:
        name = _name(attack)
        by_name.setdefault(fold(name), {}).setdefault(_score(attack.skill), name)
    ranged = []
    for names in by_name.values():
        best, *others = sorted(filter(None, names), reverse=True) or [0]
        ranged.append(RangedAttack(names[best or None], best or None))
        ranged += [RangedAttack(_marked(names[one], f"skill {one}"), one) for one in others]
    return ranged


def _marked(name: str, mark: str) -> str:
    return with_mark(name[: LONGEST_NAME - len(mark) - len(" ()")], mark)


def _name(attack: SheetAttack | RangedAttack) -> str:
    return clean(attack.name[:LONGEST_TEXT])[:LONGEST_NAME].strip() or "Attack"


def _score(number: int | None) -> int | None:
    return number if number is not None and number in SKILLS else None


def _best(numbers: Iterable[int | None]) -> int | None:
    return max(filter(None, map(_score, numbers)), default=None)
