from fractions import Fraction

from generator.rules.effects import reach_with_size
from generator.rules.fighters import Creature, Defenses, MeleeAttack
from generator.rules.scores import Scores
from generator.site.browser_data.fights import in_units, plan_data, rules_data
from generator.views.tables.encounter import Member, contest_key, foes, kinds, party_table
from tests.conformance.fights import Fights, fighter_case
from tests.conformance.node import in_node
from tests.conformance.repertoires import repertoire_data
from tests.print.fights import long_body

NAMES = ["Bite", "Kick", "Spear {reach}", "Tail"]
WHO = ("Attacker", "Target")


def side(fights, wide):
    rng, members = fights.rng, []
    for _ in range(rng.randint(1, 3)):
        attacks = tuple(
            MeleeAttack(name, rng.randint(1, 4), rng.choice([None, 12, 14]), rng.random() < 0.2)
            for name in rng.choices(NAMES, k=rng.randint(0, 4))
        )
        defenses = Defenses(*(rng.choice([None, 0, 9]) for _ in range(3)))
        scores = Scores(*(rng.choice([None, 3, 12, 25]) for _ in range(2)))
        scores = scores._replace(grappling=rng.choice([None, None, 14]))
        own = {"attacks": attacks, "defenses": defenses, "scores": scores}
        own["estimated"] = rng.random() < 0.2
        body = fights.placed(fights.fighter())
        body = body._replace(plan=fights.sometimes(0.1, [wide], body.plan))
        level = fights.sometimes(0.3, [Fraction(5, 2), -4, Fraction(1, 2), 30], 0)
        for name in rng.choices(["", "Ogre", "Ogre 2"], k=rng.randint(1, 3)):
            creature = Creature(body._replace(name=name), "", **own)
            members.append(Member(creature, level))
    return members


def grappling(one, other):
    """Two more fighters, of whom the second holds the first with its head."""

    def renamed(member, name, **more):
        fighter = member.creature.fighter._replace(name=name, **more)
        return member._replace(creature=member.creature._replace(fighter=fighter))

    return (
        renamed(one, "Held", held=True)._replace(holders=(("Holder", "head"),)),
        renamed(other, "Holder")._replace(holding=("Held",)),
    )


def sent(members):
    return [
        {
            **fighter_case(one.fighter),
            **repertoire_data(one),
            "stats": one.scores._asdict(),
            "estimated": one.estimated,
            "level": in_units(Fraction(level)),
            "id": one.name,
            "holders": [{"id": name, "name": name, "part": part} for name, part in holders],
            "holding": holding,
        }
        for one, level, holders, holding in members
    ]


def plain(table):
    def cells(row):
        return [{"text": one.text, "kind": one.kind, "aside": one.aside} for one in row]

    rows = [{"kind": row.kind, "cells": cells(row.cells)} for row in table.rows]
    return {
        "caption": table.caption,
        "head": cells(table.head),
        "rows": rows,
        "notes": [*table.notes],
    }


def answered(catalog, job, count):
    """Random fights and the errata, each with what the scripts make of it."""
    fights, wide = Fights(catalog, 14), long_body()
    rule_sets = [*fights.built_in, *fights.house[:3]]
    cases = [
        (fights.rng.choice(rule_sets), side(fights, wide), side(fights, wide)) for _ in range(count)
    ]
    for _, us, them in cases[::4]:
        us[0], them[0] = grappling(us[0], them[0])
    cases.append((rule_sets[0], *([Member(one) for one in catalog.creatures[:n]] for n in (21, 5))))
    for erratum in catalog.errata:
        blow = catalog.blow_of(erratum)
        sides = ([Member(Creature(one, ""))] for one in (blow.attacker, blow.defender))
        cases.append((blow.rules, *sides))
    answers = in_node(
        catalog,
        job,
        [
            {"rules": rules.name, "party": sent(us), "foes": sent(them), "withDefenses": True}
            for rules, us, them in cases
        ],
        plans={plan.name: plan_data(plan) for plan in (*fights.bodies, wide)},
        ruleSets={rules.name: rules_data(rules) for rules in rule_sets},
    )
    return zip(cases, answers, strict=True)


def test_both_cores_make_the_same_tables(catalog):
    for (rules, us, them), answer in answered(catalog, "tonight", 60):
        pages = [
            {**foe._asdict(), "tables": list(map(plain, foe.tables))}
            for foe in foes(catalog, rules, us, them)
        ]
        assert answer == {
            "party": [[cell.text for cell in row.cells] for row in party_table(us).rows],
            "contestKey": contest_key(len(kinds(us)) * len(kinds(them))),
            "foes": pages,
        }


def with_kick(member):
    one = member.creature
    if not one.fighter.can_kick or one.fighter.mount or "Kick" in [it.name for it in one.attacks]:
        return member
    skill = one.scores.dx and one.scores.dx - 2
    kick = MeleeAttack("Kick", reach_with_size(one.fighter.sm, 1), skill)
    return member._replace(creature=one._replace(attacks=(*one.attacks, kick)))


def figures_against(catalog, rules, attacker, foe):
    """Each line of figures that Python's tables have, after both sides' defenses."""
    (page,) = foes(catalog, rules, [with_kick(attacker)], [foe])
    ours, theirs = ([one for one in page.tables if one.head[0].text == who] for who in WHO)
    defenses = [one[0].rows[0].cells[0].aside.partition(": ")[2] for one in (ours, theirs)]
    for rows in zip(*(table.rows[1:] for table in ours), strict=True):
        yield (*defenses, *(cell.text for row in rows for cell in row.cells[1:]))


def test_the_players_cards_hold_every_figure_of_those_tables(catalog):
    for (rules, us, them), cards in answered(catalog, "cards", 25):
        shown = {
            (foe["defense"], foe["yourDefense"], *(hit["text"] for hit in line["hits"]))
            for card in cards
            for block in card["blocks"]
            for foe in block
            for line in foe["lines"]
        }
        pairs = [(one, foe) for one in kinds(us) for foe in kinds(them)]
        assert shown == {line for pair in pairs for line in figures_against(catalog, rules, *pair)}


def test_a_card_is_the_same_whatever_the_foes_scores_are(catalog):
    rules, ogre = catalog.rules(), catalog.bestiary["ogre"]
    bare = Creature(ogre.fighter, "")
    case = {"rules": rules.name, "party": sent([Member(catalog.bestiary["human"])])}
    cases = [case | {"foes": sent([Member(bare), Member(one)])} for one in (bare, ogre)]
    one, other = in_node(catalog, "cards", cases, ruleSets={rules.name: rules_data(rules)})
    assert one == other and one[0]["blocks"][0][0]["name"] == "Ogre ×2"
