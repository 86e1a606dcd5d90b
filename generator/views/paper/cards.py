"""Player cards: one fighter against every size, and against common animals."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from generator.notation import OUT, cut_short, label, length, signed, sm_label
from generator.rules.attacks import Attack
from generator.rules.blow import Blow, resolve
from generator.rules.bodies import Location
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature, Fighter, MeleeAttack
from generator.rules.repertoire import kind_of
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import PAGE_SMS, feet
from generator.views.blocks import Cell, Picture, Row, Table, cells
from generator.views.drawing.drawing import silhouette
from generator.views.paper import card_guide
from generator.views.tables.hits import NO_SUCH_TARGET
from generator.views.words import names
from generator.views.words.phrases import say

Views = dict[str, Any]
CARD_SMS = range(-6, 5)
ANIMALS = (
    *("rat", "house-cat", "giant-rat", "dog", "wolf", "python", "boar", "giant-spider"),
    *("bear", "horse", "crocodile", "elephant", "young-dragon"),
)
CARDS_FOR_ONE = 4
_LONGEST_NAME, _LONGEST_ATTACK, _ATTACK_LETTERS = 60, 32, 120


@lru_cache(maxsize=4)  # Letter and A4 show the same cards.
def by_size(catalog: Catalog, rules: RuleSet) -> Views:
    """A card for each SM, with a line to write a name on."""
    shown = [
        {
            **_card(catalog, rules, catalog.humanoid(sm)),
            "name": "",
            "size": sm_label(sm),
            "about": f"{names.size_name(catalog, sm)}, up to {length(feet(sm))}, reach 1",
        }
        for sm in CARD_SMS
    ]
    return _deck(catalog, rules, shown)


def by_name(party: Sequence[Creature], catalog: Catalog, rules: RuleSet) -> Views:
    """A card for each of a fighter's reaches, with the attacks that have it."""
    shown = []
    for one in party:
        for reach in _reaches(one):
            you = one.fighter._replace(reach=reach)
            _, *build = names.vitals_and_posture(you).split(", ")
            build.remove(say("reach", reach=reach))
            shown.append(
                {
                    **_card(catalog, rules, you),
                    "name": cut_short(one.name, _LONGEST_NAME),
                    "size": f"{names.sm_words(you)}, {say('reach', reach=reach)}",
                    "about": ", ".join(cut_short(part, _LONGEST_ATTACK) for part in build),
                    "attacks": _attack_words([it for it in one.attacks if it.reach == reach]),
                    "defenses": names.defense_scores(one),
                }
            )
    return _deck(catalog, rules, shown)


def first_of(creatures: Sequence[Creature], most_cards: int) -> Sequence[Creature]:
    """The first creatures whose cards number no more than `most_cards`."""
    for at, one in enumerate(creatures):
        most_cards -= len(_reaches(one))
        if most_cards < 0:
            return creatures[:at]
    return creatures


def _reaches(creature: Creature) -> list[int]:
    """The reaches that get a card: its usual one, then its weapons, then kicks and breaths."""
    attacks = sorted(creature.attacks, key=lambda one: (one.special, kind_of(one) == "kick"))
    reaches = dict.fromkeys((creature.fighter.reach, *(one.reach for one in attacks)))
    return list(reaches)[:CARDS_FOR_ONE]


def _attack_words(attacks: Sequence[MeleeAttack]) -> str:
    """The best first, and as many as a line holds."""
    best = sorted(attacks, key=lambda one: -(one.skill or 0))
    words = [
        *dict.fromkeys(
            cut_short(one.name, _LONGEST_ATTACK) + ("" if one.skill is None else f" {one.skill}")
            for one in best
        )
    ]
    shown: list[str] = []
    for one in words:
        if len(" · ".join([*shown, one])) > _ATTACK_LETTERS:
            return " · ".join([*shown, f"and {len(words) - len(shown)} more"])
        shown.append(one)
    return " · ".join(shown)


def _deck(catalog: Catalog, rules: RuleSet, shown: Sequence[Views]) -> Views:
    pictures: dict[Picture, int] = {}
    return {
        "cards": [
            {**card, "picture": pictures.setdefault(card["picture"], len(pictures))}
            for card in shown
        ],
        "pictures": list(pictures),
        "chances": card_guide.chances(),
        "hints": card_guide.hints(catalog),
        "key": card_guide.key(catalog, rules),
    }


def _card(catalog: Catalog, rules: RuleSet, you: Fighter) -> Views:
    columns = card_guide.columns_of(catalog)

    def figures(foe: Fighter, *, with_size: bool) -> tuple[Cell, ...]:
        blow = resolve(rules, you, foe, Attack(reach=you.reach))
        size = [Cell(signed(blow.size), "lesser")] if with_size else []
        return (
            *size,
            *(_net(blow, column) for column in columns),
            Cell(signed(blow.defense), "defense"),
            Cell(signed(resolve(rules, foe, you).defense), "defense"),
        )

    upright = []
    sizes = ((sm, figures(catalog.humanoid(sm), with_size=True)) for sm in PAGE_SMS)
    for shared, run in groupby(sizes, key=lambda pair: pair[1]):
        sms = [sm for sm, _ in run]
        upright.append(Row((_sizes_cell(catalog, sms), *shared), "level" if you.sm in sms else ""))
    animals = tuple(
        Row((Cell(signed(foe.sm), aside=foe.name), *figures(foe, with_size=False)))
        for foe in _animals(catalog)
    )
    head = cells(
        *(Cell(label(one.name), aside=signed(one.penalty)) for one in columns),
        Cell("Foe", "defense"),
        Cell("You", "defense"),
    )
    return {
        "picture": silhouette(you.plan),
        "upright": Table("Upright foes", cells("SM", "Size", *head), tuple(upright)),
        "animals": Table("Animals", cells("SM", *head), animals),
        "attacks": "",
        "defenses": "",
    }


def _animals(catalog: Catalog) -> list[Fighter]:
    found = (catalog.bestiary[slug].fighter for slug in ANIMALS if slug in catalog.bestiary)
    return sorted(found, key=lambda one: one.sm)


def _net(blow: Blow, column: Location) -> Cell:
    """A spider's brain goes under the skull, and a wolf's foreleg under the leg."""
    for hit in blow.hits:
        if (hit.location.zone, hit.location.penalty) == (column.zone, column.penalty):
            return Cell(OUT, "out") if hit.net is None else Cell(signed(hit.net))
    return NO_SUCH_TARGET


def _sizes_cell(catalog: Catalog, sms: Sequence[int]) -> Cell:
    """Name an example only if these are its own figures. A pixie's are not, since it flies."""
    if sms[1:]:
        return Cell(f"{signed(sms[0])} to {signed(sms[-1])}")
    (sm,) = sms
    example = catalog.humanoids.get(sm)
    bare = catalog.humanoid(sm)._replace(name="")
    fits = example and example.fighter._replace(name="", reach=1) == bare
    return Cell(signed(sm), aside=example.name if example and fits else length(feet(sm)))
