"""A list corrects what was inferred, whatever format the creature came from."""

import json

import pytest

from generator.errors import SizeUpError
from generator.readers.creatures.drafts import Draft, Entry
from generator.readers.lists.merger import Merger
from generator.rules.fighters import MeleeAttack

BREATH, BITE = MeleeAttack("Breath", 9, 16, special=True), MeleeAttack("Bite", 2, 14)


@pytest.fixture
def correct(catalog):
    def corrected(name="Wyrm", **cells):
        plan, flying = catalog.plans["humanoid"], catalog.postures["flying"]
        wyrm = Draft("Wyrm", "cave.txt", plan, 3, extra_drop=2, reach=2, legless=True)
        wyrm.posture, wyrm.attacks, wyrm.parry = flying, [BREATH, BITE], 9
        merger = Merger([Draft("Bat", "cave.txt", plan), wyrm], catalog)
        merger.add(Entry("fix.csv", "Row 2", {"name": name, **cells}))
        return wyrm.creature()

    return corrected


def test_skill_and_reach_correct_the_usual_attack(correct):
    assert correct(skill="15", reach="3").attacks == (BREATH, MeleeAttack("Bite", 3, 15))
    assert correct(skill="breath-12").attacks == (BREATH._replace(skill=12), BITE)
    assert correct(skill="12 (Claw)").attacks == (MeleeAttack("Claw", 2, 12), BREATH, BITE)


def test_body_posture_and_defenses(correct):
    wyrm = correct(legless="no", posture="standing", parry="No", dodge="8")
    assert wyrm.fighter.can_kick and wyrm.fighter.height_sm == 3
    assert (wyrm.fighter.posture.name, wyrm.defenses) == ("standing", (8, None, None))
    assert wyrm.notes == ("Corrected by fix.csv: dodge 8, no parry, posture standing and legs.",)
    assert correct(plan="quadruped").fighter.can_kick


def test_legs_are_given_back_or_taken_off(read):
    traits = [{"type": "trait", "name": "No Legs (Rolls)"}]
    robot = json.dumps({"version": 5, "profile": {"name": "Robot"}, "traits": traits})
    assert not read(a_gcs=robot).creatures[0].fighter.plan.has_legs
    legged, lamia = read(b_csv="name,sm,legless\nRobot,,no\nLamia,1,yes").creatures
    assert (legged.fighter.plan.name, legged.fighter.can_kick) == ("humanoid", True)
    assert not lamia.fighter.plan.has_legs
    [remark] = read(b_csv="name,plan,legless\nRobot,snake-man,no").remarks
    assert "snake-man, which has no legs" in remark


def test_a_file_of_several_creatures_is_narrowed_by_name(correct):
    assert correct(file="monsters\\cave.txt", sm="5").fighter.sm == 5
    with pytest.raises(SizeUpError, match="holds several creatures"):
        correct("Worm", file="cave.txt", sm="5")
