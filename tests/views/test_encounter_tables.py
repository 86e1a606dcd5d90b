"""Tonight's tables against the fight finder's own answers."""

from generator.rules.attacks import Attack, Situation
from generator.rules.blow import resolve
from generator.rules.contests import Contest, side
from generator.rules.fighters import Creature, MeleeAttack
from generator.rules.odds import odds_of
from generator.rules.repertoire import kind_of
from generator.views.tables import encounter
from generator.views.tables.encounter import Member
from generator.views.words.moves import move_answer


def tables(catalog, one, foe, level=0):
    return encounter.foes(catalog, catalog.rules(), [Member(one, level)], [Member(foe)])[0].tables


def texts(row):
    return [cell.text for cell in row.cells]


def test_each_roll_is_the_fight_finder_s(catalog):
    ogre, checked = catalog.bestiary["ogre"], 0
    situation = Situation(higher=2, defense_score=ogre.defenses.dodge, defense_kind="dodge")
    for one in catalog.bestiary.values():
        name, *rows = tables(catalog, one, ogre, 2)[0].rows
        for own in one.attacks:
            attack = Attack(kind_of(own), own.reach, own.skill, name=own.name)
            blow = resolve(catalog.rules(), one.fighter, ogre.fighter, attack, situation)
            (row,) = (row for row in rows if f"{own.name} {own.skill}" in row.cells[0].text)
            for hit, cell in zip(blow.hits, row.cells[1:], strict=True):
                if odds := odds_of(blow, hit):
                    assert cell.text == (str(odds.skill) if odds.chance else "no")
                    assert f"Dodge {odds.defense}" in name.cells[0].aside
                    checked += 1
    assert checked > 500


def test_an_unknown_skill_gets_signed_modifiers_and_a_kick_counts_its_penalty_once(catalog):
    attacks = MeleeAttack("Kick", 1), MeleeAttack("Kick", 1, 10)
    one = Creature(catalog.humanoid(0), "", attacks=attacks)
    table = tables(catalog, one, one)[0]
    torso = [cell.text for cell in table.head].index("Torso")
    assert [texts(row)[torso] for row in table.rows[1:]] == ["+0", "−2", "10", "+0"]
    assert table.rows[0].cells[0].aside == "Target’s defense: as usual"
    assert "own −2 is counted" in encounter.key()


def test_the_contests_between_two_known_only_by_size(catalog):
    small, large = (Creature(catalog.humanoid(sm)._replace(name="Al"), "") for sm in (0, 1))
    assert [" | ".join(texts(row)) for row in tables(catalog, small, large)[-1].rows] == [
        "Al against it | 10* v 15* | 10* v 18* | 10* v 20* | 1d−2* v 1d−1*, 5 yd | 13* | –",
        "It against Al | 15* v 10* | 18* v 10* | 15* v 15* | 1d−1* v 1d−2*, 5 yd | 8* | 1d+1* if lying",
    ]


def test_known_scores_are_the_fight_finder_s_and_have_no_mark(catalog):
    human, bear = catalog.bestiary["human"], catalog.bestiary["bear"]
    ours, _ = tables(catalog, human, bear)[-1].rows
    answer = move_answer("takedown", Contest(catalog.rules(), side(human), side(bear)))
    assert texts(ours)[1] == " v ".join(str(one.score) for one in answer.sides)
    assert "*" not in "".join(texts(ours))


def test_a_crowd_gets_no_contests_and_is_told(catalog, monkeypatch):
    monkeypatch.setattr(encounter, "MOST_PAIRS", 0)
    human = catalog.bestiary["human"]
    assert "Contests" not in [one.caption for one in tables(catalog, human, human)]
    assert "left out" in encounter.contest_key(1)
