"""How a creature of the bestiary fights: its scores, its Dodge and its attacks."""

import re

from generator.readers.project.records import Field, Record
from generator.readers.typed.values import quoted
from generator.rules.attacks import DEFENSE_SCORES, SKILLS
from generator.rules.effects import reach_with_size
from generator.rules.fighters import Creature, Defenses, MeleeAttack, RangedAttack
from generator.rules.scores import SCORE_RANGE, Scores

_OPTIONAL_SCORES = ("st", "hp", "grappling", "wrestling_bonus", "arms")
KEYS = ("lb", "scores", "attacks", "ranged", "book", *_OPTIONAL_SCORES)
_POUNDS = re.compile(r"[0-9]{1,11}(\.[0-9]+)?")


def with_scores(creature: Creature, record: Record) -> Creature:
    """A record with none of these keys is left to the typical scores for its size."""
    if not any(key in record for key in KEYS):
        return creature
    weight = _pounds(record["lb"])
    dx, ht, move, dodge = record["scores"].row("DX", "HT", "Move", "Dodge")
    given = {key: record[key].number(SCORE_RANGE) for key in _OPTIONAL_SCORES if key in record}
    st = given.pop("st", max(1, round(2 * weight ** (1 / 3))))
    scores = Scores(
        st=st,
        dx=dx.number(SCORE_RANGE),
        ht=ht.number(SCORE_RANGE),
        hp=given.pop("hp", st),
        move=move.number(SCORE_RANGE),
        weight=weight,
        **given,
    )
    unarmed_reach = reach_with_size(creature.fighter.sm, 0)
    attacks = (
        MeleeAttack(name, unarmed_reach if place else creature.fighter.reach, skill)
        for place, (name, skill) in enumerate(_skills(record["attacks"]))
    )
    return creature._replace(
        scores=scores,
        defenses=Defenses(dodge.number(DEFENSE_SCORES)),
        attacks=tuple(attacks),
        ranged=tuple(RangedAttack(*one) for one in record.get("ranged", _skills, ())),
        estimated=not record.says_yes("book"),
    )


def _skills(attacks: Field) -> list[tuple[str, int]]:
    return [(name, skill.number(SKILLS)) for name, skill in attacks.entries().items()]


def _pounds(weight: Field) -> float:
    match = _POUNDS.fullmatch(weight.text())
    if not match or not float(match[0]):
        raise weight.fault(f"lb is {quoted(weight.text())}. Use a weight such as 120 or 0.5.")
    return float(match[0]) if match[1] else int(match[0])
