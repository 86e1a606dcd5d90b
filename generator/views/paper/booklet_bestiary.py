"""The booklet's bestiary: each creature's silhouette, its figures, and a fight with a human."""

from collections.abc import Iterable
from typing import Any

from generator.notation import capital, length, modifier, signed, sm_label
from generator.rules.blow import Blow, resolve
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import feet
from generator.views.blocks import Picture, Prose
from generator.views.drawing.drawing import lone_figure
from generator.views.paper.booklet_words import largest_parts
from generator.views.words.names import body_and_posture
from generator.views.words.phrases import say

MOST_IMPORTED = 100
_OWN_HEIGHT = "*"
_OURS = "Our ruling is that "
"""Cut from the start of each note, since the heading above the notes says so."""


def listed(catalog: Catalog, rules: RuleSet) -> dict[str, Any]:
    imported = catalog.imported
    left = len(imported) - MOST_IMPORTED
    pictures: dict[Picture, int] = {}

    def rows(creatures: Iterable[Creature]) -> list[dict[str, Any]]:
        return [
            {
                "picture": pictures.setdefault(
                    lone_figure(one.fighter, "Silhouette"), len(pictures)
                ),
                **_entry(catalog, rules, one),
            }
            for one in sorted(creatures, key=lambda one: one.name.casefold())
        ]

    return {
        "intro": "Each figure is the whole modifier, with location, height and size counted. The "
        "human has reach 1, and the creature the reach of its usual attack, by our estimate. One "
        "marked “flying” or “swimming” fights that way. “Defense” is the target’s modifier to "
        f"defend, and a dash is a part that it lacks. A {_OWN_HEIGHT} marks a height that is our "
        "ruling. The second line says where its SM comes from, and gives its scores.",
        "built-in": rows(catalog.bestiary.values()),
        "imported": rows(imported[:MOST_IMPORTED]),
        "left-out": f"These are the first {MOST_IMPORTED}. The site lists {left:,} more."
        if left > 0
        else "",
        "pictures": list(pictures),
        "heights": [
            Prose(capital(" ".join(_height_notes(one)).removeprefix(_OURS)), f"{one.name}.")
            for one in sorted(catalog.bestiary.values(), key=lambda one: one.name)
            if _height_notes(one)
        ],
    }


def _height_notes(creature: Creature) -> tuple[str, ...]:
    """A bestiary creature's first note is about its SM, and the rest about its height."""
    return creature.notes[1:] if creature.built_in else ()


def _entry(catalog: Catalog, rules: RuleSet, creature: Creature) -> dict[str, Any]:
    it, human = creature.fighter, catalog.humanoid(0)
    head = "" if it.head_sm is None else f", head at {sm_label(it.head_sm)}"
    guess = f", {say('is a guess', sm=signed(it.sm))}" if it.size_guessed else ""
    return {
        "name": creature.name,
        "body": body_and_posture(it).lower() + head + guess,
        "source": capital(creature.source) if creature.built_in else "",
        "vitals": [
            signed(it.sm),
            signed(it.height_sm) + (_OWN_HEIGHT if _height_notes(creature) else ""),
            length(feet(it.height_sm)),
            str(it.reach),
        ],
        "scores": _scores(creature),
        "attacked": _figures(resolve(rules, human, it)),
        "attacks": _figures(resolve(rules, it, human)),
    }


def _scores(creature: Creature) -> str:
    """Only those that it has: a guess from its size is in the chapter on contests."""
    own = creature.scores
    named = {"ST": own.st, "DX": own.dx, "HT": own.ht, "HP": own.hp, "Move": own.move}
    named["Dodge"] = creature.defenses.dodge
    parts = [f"{name} {score}" for name, score in named.items() if score is not None]
    if own.weight is not None:
        parts.append(f"{own.weight:,} lb")
    if not creature.built_in:
        return ", ".join(parts)
    return f"{', '.join(parts)} ({'our estimates' if creature.estimated else 'B455–461'})"


def _figures(blow: Blow) -> list[str]:
    nets = (modifier(hit.net) if hit else "–" for hit in largest_parts(blow))
    return [*nets, signed(blow.defense)]
