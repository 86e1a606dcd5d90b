"""The printed steps, followed to the letter with the printed tables, give the core's figures."""

import random
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from generator.notation import modifier, signed
from generator.readers.built_in import built_in_catalog
from generator.rules.attacks import Attack, Situation
from generator.rules.blow import resolve
from generator.rules.fighters import fighter
from generator.rules.rulesets import SIZE_RULES
from generator.views.tables import common_cases, position
from generator.views.words.steps import steps
from tests.print.by_hand import Fighter, Page, gap_rows
from tests.print.reading import printed, text_of
from tests.site.test_pages import page

CATALOG = built_in_catalog()
MELEE = ("blow", "levels", "reach", "posture", "mount", "flight", "grapple")
PLANS = {"upright": "humanoid", "horizontal": "quadruped", "legless": "vermiform"}
HUMAN, OGRE = Fighter(0), Fighter(1)
ONCE_WRONG = {
    "a human 2 ft up against an ogre": (HUMAN, OGRE, 2),
    "a goblin on a horse against an ogre": (Fighter(-1, mount="horse"), OGRE, 0),
    "a human on a table against a kobold": (HUMAN, Fighter(-3), 3),
    "two halflings 2 ft apart": (Fighter(-2), Fighter(-2), 2),
}


def joined(text):
    """A line may break after a dash."""
    return re.sub(r"(?<=\d)– (?=\d)", "–", " ".join(text.split()))


@cache
def pdf_text(piece, rules):
    with printed(piece, CATALOG, rules) as pdf:
        return joined(" ".join(map(text_of, pdf.pages)))


def site_text(site, address, rules):
    """What the page shows when the switch is on this rule set."""
    article = page(site, address).find(".//article")
    hidden = f"ancestor::*[@data-for][not(contains(concat(' ', @data-for, ' '), ' {rules.name} '))]"
    labels = "ancestor::*[contains(@class, 'whose')]"
    return joined(" ".join(article.xpath(f".//text()[not({hidden} or {labels})]")))


def sentences(rules, topics=MELEE):
    return [f"{one.lead} {one.text}" for topic in topics for one in steps(rules, topic).items]


def in_the_core(one):
    made = fighter(one.sm, CATALOG.plans[PLANS[one.build]])
    mount = CATALOG.example(one.mount) if one.mount else None
    return made._replace(posture=CATALOG.postures[one.posture], mount=mount)


def random_fighter(pick):
    build = pick(["upright"] * 4 + list(PLANS))
    mount = pick([""] * 8 + ["horse", "elephant"])
    posture = pick([*CATALOG.postures, *["standing"] * 8])
    return Fighter(pick([*range(-4, 6), *range(-2, 3), 0, 0]), build, posture, mount)


@cache
def fights(count=600):
    """The four that paper once got wrong, each way, and then seeded ones."""
    found = [
        fight
        for one, other, up in ONCE_WRONG.values()
        for fight in ((one, other, up), (other, one, -up))
    ]
    pick = random.Random(24).choice
    while len(found) < count:
        attacker, target = random_fighter(pick), random_fighter(pick)
        up = pick([0, 0, 0, 1, 2, 3, 4, 5, 6, Fraction(15, 2), 10]) * pick([1, -1])
        kind = pick(["strike", "strike", "grapple", "kick"])
        if kind != "kick" or attacker.build != "legless":
            found.append((attacker, target, up, pick([1, 1, 2, 3]), kind, pick(range(10)) == 0))
    return found


@cache
def by_the_core(rules, attacker, target, up, reach=1, kind="strike", bitten=False):
    attack = Attack(kind) if kind == "grapple" else Attack(kind, reach)
    situation = Situation(higher=up, exposed="head" if bitten else None)
    blow = resolve(rules, in_the_core(attacker), in_the_core(target), attack, situation)
    return {hit.location.name: hit.net for hit in blow.hits}, blow.defense


def first_mistake(text, rules):
    """The first fight in which the page and the core differ, on the locations that both have."""
    read = Page(text)
    assert len(read.locations) == len(in_the_core(HUMAN).plan.locations)
    for fight in fights():
        (nets, defense), (right, right_defense) = read.work(*fight), by_the_core(rules, *fight)
        shared = nets.keys() & right.keys()
        assert len(shared) >= 4
        wrong = {name: (nets[name], right[name]) for name in shared if nets[name] != right[name]}
        if wrong or defense != right_defense:
            return fight, wrong, (defense, right_defense)
    return None


@pytest.mark.parametrize("name", CATALOG.size_tables)
@pytest.mark.parametrize("piece", ["sheet", "screen", "booklet"])
def test_following_a_pdf_gives_the_core_s_figures(piece, name):
    rules = CATALOG.rules(name)
    # From this chapter on, the booklet also gives the steps of another rule set.
    text = pdf_text(piece, rules).partition("The rule sets SizeUp")[0]
    assert [one for one in sentences(rules) if one not in text] == []
    assert first_mistake(text, rules) is None


@pytest.mark.parametrize("name", CATALOG.rule_sets)
def test_following_the_site_gives_the_core_s_figures(site, name):
    rules = CATALOG.rules(name)
    text = " ".join(site_text(site, f"rules/{one}", rules) for one in ("position", "grappling"))
    assert [one for one in sentences(rules, (*MELEE, "shot")) if one not in text] == []
    assert first_mistake(text, rules) is None
    read, pick = Page(text), random.Random(24).choice
    for _ in range(100):
        target = Fighter(pick(range(-4, 6)), posture=pick(list(CATALOG.postures)))
        yards, between = pick(range(1, 21)), pick(range(3))
        shot = Attack("shot", yards=yards, between=between)
        blow = resolve(rules, in_the_core(OGRE), in_the_core(target), shot)
        assert read.shot(target, yards, between) == {h.location.name: h.net for h in blow.hits}


@pytest.mark.parametrize("name", CATALOG.size_tables)
def test_the_insert_has_the_sheet_s_steps_and_rows(name):
    rules = CATALOG.rules(name)
    text = pdf_text("insert", rules)
    assert [one for one in sentences(rules) if one not in text] == []
    assert gap_rows(text) == gap_rows(pdf_text("sheet", rules))


@pytest.mark.parametrize("size_rule", SIZE_RULES[1:])
def test_the_steps_follow_how_a_house_rule_counts_size(size_rule):
    rules = replace(CATALOG.rules(), size_rule=size_rule)
    assert first_mistake(pdf_text("sheet", rules), rules) is None


@pytest.mark.parametrize("name", ["generic", "feet"])
def test_no_step_can_be_left_out(name):
    rules = CATALOG.rules(name)
    text = pdf_text("sheet", rules)
    needless = [one for one in sentences(rules) if not first_mistake(text.replace(one, ""), rules)]
    assert needless == []


@pytest.mark.parametrize("name", CATALOG.size_tables)
@pytest.mark.parametrize("piece", ["screen", "booklet"])
def test_the_common_cases_are_the_core_s(piece, name):
    rules = CATALOG.rules(name)
    rows = {"Foe kneels": (0, "kneeling"), "Foe has fallen": (0, "lying")}
    for feet, place in common_cases.PLACES.items():
        rows[f"Human up {feet} ft {place}"] = (feet, "standing")
        rows[f"Foe up {feet} ft {place}"] = (-feet, "standing")

    def figures(attacker, target, up):
        blow = resolve(rules, attacker, target, situation=Situation(higher=up))
        nets = (modifier(blow.hit(aim).net) for aim in ("skull", "torso", "leg"))
        return " ".join((*nets, signed(blow.defense)))

    human = CATALOG.example("human")
    _, mine, theirs = re.split(
        "(?:A human|The foe) attacks Skull Torso Leg Def", pdf_text(piece, rules)
    )
    for label, (up, posture) in rows.items():
        foes = [
            CATALOG.example(foe)._replace(posture=CATALOG.postures[posture])
            for foe in common_cases.FOES
        ]
        assert " ".join((label, *(figures(human, foe, up) for foe in foes))) in mine
        assert " ".join((label, *(figures(foe, human, -up) for foe in foes))) in theirs


def test_the_common_places_are_as_high_as_elsewhere():
    heights = {one.name: one.feet for one in CATALOG.levels}
    saddle = position.saddle_height(CATALOG, CATALOG.example("horse"))
    assert heights["Table"] == saddle
    assert list(common_cases.PLACES) == [heights["Two stairs"], saddle, heights["Wall"]]
