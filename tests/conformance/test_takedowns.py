import random

import pytest

from generator.errors import SizeUpError
from generator.readers.typed.hit_dice import bare_hit_dice, read_hit_dice
from generator.rules.takedowns import FACES, KINDS, LIMITS, Attack, odds
from generator.views.takedowns.answer import outcome
from generator.views.takedowns.terms import WAYS, Terms
from tests.conformance.node import in_node

HIT_DICE = {
    0: ["0", "1/2", "½", "1 / 4", "0.5", "1-1", "1−1", "1d8-1"],
    1: ["1", "1+1", "1*"],
    3: ["3", "3+1", "3 + 1**", "HD 3+1", "3 HD", "3d8+3", "3-1"],
    None: ["", "x", "31", "5-12", "1½", "1 1/2", "3 1", "1d4", "2.5", "-1", "3+"],
}


def test_outcomes_agree_word_for_word(catalog):
    rng, cases, wanted, possible = random.Random(2014), [], [], 0
    for _ in range(2_000):
        numbers = {field: rng.choice(allowed) for field, (_, allowed) in LIMITS.items()}
        if rng.random() < 0.7:  # Mostly fights in which a takedown is possible.
            numbers.update(allies=rng.randint(0, 12), foe_sm=rng.randint(-2, 1))
        kind, ally_kind = rng.choices(list(KINDS), k=2)
        specialist, prone, other = (rng.random() < share for share in (0.5, 0.05, 0.05))
        flags = {"specialist": specialist, "prone": prone}
        ac_from, face = rng.choice(list(WAYS)), rng.choice([None, *FACES])
        dice = {
            name: f"{numbers[name]}+1" if numbers[name] > 0 and rng.random() < 0.3 else ""
            for name in ("bonus", "foe_bonus")
        }
        case = {
            "kind": kind,
            "allyKind": ally_kind,
            "acFrom": ac_from,
            "hitDice": dice,
            "face": face,
        }
        cases.append({**case, "numbers": numbers, "flags": {**flags, "other": other}})
        plan = "quadruped" if other else "humanoid"
        attack = Attack(
            kind=KINDS[kind], ally_kind=KINDS[ally_kind], foe_plan=plan, **flags, **numbers
        )
        wanted.append(outcome(attack, Terms(WAYS[ac_from], *dice.values()), face))
        possible += bool(odds(attack).chance)
    for case, lines, answer in zip(cases, wanted, in_node(catalog, "takedown", cases), strict=True):
        assert answer == [line._asdict() for line in lines], case
    assert possible > 300


def test_hit_dice_are_read_alike(catalog):
    cases = {text: bonus for bonus, texts in HIT_DICE.items() for text in texts}
    answers = in_node(catalog, "hitDice", list(cases))
    for (text, bonus), answer in zip(cases.items(), answers, strict=True):
        if bonus is None:
            assert answer is None, text
            with pytest.raises(SizeUpError):
                read_hit_dice(text, "The Hit Dice")
        else:
            assert answer == {"dice": bare_hit_dice(text), "bonus": bonus}
            assert read_hit_dice(text, "The Hit Dice") == bonus
