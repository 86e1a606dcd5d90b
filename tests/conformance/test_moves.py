import json
import re
import subprocess
from pathlib import Path

import pytest

from generator.errors import SizeUpError
from generator.rules.attacks import Attack
from generator.rules.contests import MOVES, Contest, outcome, side
from generator.rules.fighters import Creature
from generator.rules.scores import Scores
from generator.site.browser_data.fights import fight_data, in_units, plan_data, rules_data
from generator.site.browser_data.moves import move_data
from generator.views.words.moves import move_answer, suggested_moves, ways_down
from generator.views.words.moves.records import findings
from tests.conformance.fights import Fights, fighter_case


def as_json(value):
    if hasattr(value, "_asdict"):
        camel = (re.sub("_(.)", lambda found: found[1].upper(), name) for name in value._fields)
        return dict(zip(camel, map(as_json, value), strict=True))
    return [as_json(one) for one in value] if isinstance(value, tuple) else value


def random_side(fights):
    rng, sometimes = fights.rng, fights.sometimes
    bare = fights.fighter()._replace(name=sometimes(0.3, ["Pip {a}", "Sir Kay"], ""))
    creature = sometimes(0.6, fights.catalog.creatures, Creature(bare, ""))
    placed = creature.fighter._replace(
        posture=sometimes(0.25, list(fights.catalog.postures.values()), creature.fighter.posture),
        held=rng.random() < 0.15,
        pinned=rng.random() < 0.04,
    )
    typed = {name: sometimes(0.15, range(rng.choice([4, 30, 30, 300]))) for name in Scores._fields}
    mount = sometimes(0.1, fights.catalog.creatures)
    return side(creature._replace(fighter=placed), Scores(**typed), mount), typed


def side_case(one):
    creature = one.creature
    return fighter_case(one.fighter) | {
        "stats": creature.scores._asdict(),
        "defenses": creature.defenses._asdict(),
        "attacks": as_json(creature.attacks),
        "estimated": creature.estimated,
        "mount": one.mount and side_case(one.mount),
    }


def random_contest(fights):
    sometimes = fights.sometimes
    (attacker, scores), (defender, foe_scores) = random_side(fights), random_side(fights)
    contest = Contest(
        fights.rng.choice(fights.built_in),
        attacker,
        defender,
        higher=sometimes(0.2, [fights.level(attacker.fighter)], 0),
        attack=sometimes(0.2, [Attack(reach=2, skill=15, modifier=-1)]),
        dodge=sometimes(0.2, range(16)),
        modifier=sometimes(0.2, range(-9, 9), 0),
        foe_modifier=sometimes(0.2, range(-9, 9), 0),
        helpers=sometimes(0.4, range(5), 0),
        foe_helpers=sometimes(0.3, range(4), 0),
        yards=sometimes(0.4, [1, 2, 7, 20, 1000]),
        head_on=sometimes(0.2, [True], False),
        damage=sometimes(0.5, range(60)),
        fall=sometimes(0.5, [1, 2.5, 17, 1000]),
        weight=sometimes(0.4, [0, 0.4, 3, 12, 27, 120, 5000]),
        ceiling=sometimes(0.5, [1, 4.5, 30], 10),
        approach=sometimes(0.3, ["side", "behind"], "front"),
    )
    return contest, scores, foe_scores


def in_node(fights, contests):
    cases = [
        as_json(contest._replace(rules=contest.rules.name, attacker=None, defender=None))
        | {"attacker": side_case(contest.attacker), "defender": side_case(contest.defender)}
        | {"higher": in_units(contest.higher), "scores": scores, "foeScores": foe_scores}
        for contest, scores, foe_scores in contests
    ]
    given = {
        "fights": fight_data(fights.catalog),
        "moves": move_data(),
        "plans": {plan.name: plan_data(plan) for plan in fights.bodies},
        "ruleSets": {rules.name: rules_data(rules) for rules in fights.built_in},
        "cases": cases,
    }
    command = ["node", Path(__file__).with_name("moves.js")]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_moves_agree_word_for_word(catalog):
    fights = Fights(catalog, 370)
    contests, seen = [random_contest(fights) for _ in range(250)], set()
    for (contest, *_), theirs in zip(contests, in_node(fights, contests), strict=True):
        for move, answer in zip(MOVES, theirs["answers"], strict=True):
            ours = as_json(move_answer(move, contest))
            assert {name: answer[name] for name in ours} == ours
            for one, read in ((contest.attacker, "scores"), (contest.defender, "foeScores")):
                for score in answer[read]:
                    assert score["value"] == getattr(one.scores, score["name"])
                    assert score["typical"] == (score["name"] in one.typical)
            seen.update(outcome(move, contest).findings)
        assert theirs["suggested"] == suggested_moves(contest)
        assert theirs["down"] == as_json(ways_down(contest))
    assert not findings().keys() - seen


def test_both_refuse_a_number_out_of_range_alike(catalog):
    fights = Fights(catalog, 371)
    contest, *typed = random_contest(fights)
    with pytest.raises(SizeUpError) as error:
        outcome("slam", contest._replace(yards=1001))
    assert in_node(fights, [(contest._replace(yards=1001), *typed)]) == [str(error.value)]
