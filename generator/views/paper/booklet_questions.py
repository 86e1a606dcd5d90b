"""The booklet's questions, each with its fight worked under the booklet's rule set."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl

from generator.notation import capital, label, signed
from generator.rules.attacks import GRAPPLE, KICK, KICK_PENALTY, STRIKE, Exposure
from generator.rules.catalog import Catalog
from generator.rules.questions import Question
from generator.rules.rulesets import RuleSet
from generator.views.pages.examples import Fight, Side
from generator.views.pages.questions import authority, by_topic
from generator.views.paper.booklet_words import unbroken
from generator.views.words import rule_text
from generator.views.words.blow_text import defends
from generator.views.words.names import the

_KNOWN_KEYS = {
    *(f"{side}{key}" for side in "ad" for key in ("", "-posture", "-mount")),
    *("higher", "exposed", "grapple", "kick", "at"),
}
_EXPOSURES: dict[str, Exposure] = {"head": "head", "arms": "arms"}


def answered(catalog: Catalog, rules: RuleSet, questions: Iterable[Question]) -> dict[str, Any]:
    def one(question: Question) -> dict[str, Any]:
        return {
            "question": question.question,
            "answer": unbroken(question.answer),
            "example": unbroken(_example(catalog, rules, question)),
            "authority": authority(question),
        }

    return {
        "intro": "B is the Basic Set, and MA is Martial Arts. The page numbers are as players "
        "quote them: we have not checked them against a printed book. The examples follow this "
        f"booklet’s rule set, “{rules.label}”. {rule_text.SIZE_RULES[rules.size_rule]}",
        "topics": [(topic, list(map(one, asked))) for topic, asked in by_topic(questions)],
    }


def _example(catalog: Catalog, rules: RuleSet, question: Question) -> str:
    """Empty where the question's fight needs other rules, or a fighter outside the bestiary."""
    if not question.fight:
        return ""
    keys = dict(parse_qsl(question.fight.address.partition("?")[2]))
    if keys.keys() - _KNOWN_KEYS or not {keys.get("a"), keys.get("d")} <= catalog.bestiary.keys():
        return ""
    attacker, defender = (
        Side(keys[side], keys.get(f"{side}-posture", ""), keys.get(f"{side}-mount", ""))
        for side in "ad"
    )
    attack = GRAPPLE if "grapple" in keys else KICK if "kick" in keys else STRIKE
    higher, exposed = float(keys.get("higher", 0)), _EXPOSURES.get(keys.get("exposed", ""))
    blow = Fight(attacker, defender, attack, higher, exposed).blow(catalog, rules)
    hit = blow.hit(keys["at"]) if "at" in keys else blow.main_target
    part = label(hit.location.name).lower()
    if hit.net is None:
        return f"{question.fight.title}: the {part} is out of reach."
    defense = f" {defends(blow, capital(the(blow.defender)))}" if blow.defense else ""
    kick = f", before the kick’s own {signed(KICK_PENALTY)}" if blow.kick else ""
    return f"{question.fight.title}: {signed(hit.net)} to hit the {part}{kick}.{defense}"
