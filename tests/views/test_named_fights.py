"""One named fight has one answer."""

from itertools import product

from generator.rules.blow import resolve
from generator.rules.fighters import fighter
from generator.rules.sizes import PAGE_SMS
from generator.views.pages.all_pairings import common_fights
from generator.views.pages.creature_page import CreaturePage
from generator.views.pages.pairing import Pairing
from generator.views.tables import plans
from generator.views.words.names import size_cell
from tests.helpers import figures_of


def test_a_pairing_names_only_creatures_that_give_its_figures(catalog):
    by_name = {one.name: one.fighter for one in catalog.creatures}
    named = set()
    for sms in product(PAGE_SMS, repeat=2):
        pairing = Pairing(catalog, *sms)
        for rules in catalog.rule_sets.values():
            for blow in pairing.blows(rules):
                sides = (blow.attacker, blow.defender)
                real = [by_name[one.name] if one.name else one for one in sides]
                assert figures_of(resolve(rules, *real)) == figures_of(blow), pairing.heading
                named |= {one.name for one in sides}
        words = f"{pairing.heading} {pairing.description}".lower()
        for sm in sms:
            if (it := catalog.humanoids.get(sm)) and not catalog.humanoid(sm).name:
                name = it.name.lower()
                assert words.count(name) == words.count(f"the size of a {name}") == 1
    assert {"Human", "Ogre", "Halfling"} <= named and not {"Hill Giant", "Pixie"} & named


def test_labels_and_common_fights_keep_to_it(catalog):
    labels = [size_cell(catalog, sm).aside for sm in (-6, 1, 2)]
    assert labels == ["Pixie size", "Ogre", "Hill Giant size"]
    links = {cell.text: cell.address for cell in common_fights(catalog).items}
    assert links["Human vs Ogre"] == "matchups/0-vs-plus1/"
    assert links["Human vs Hill Giant"] == "creatures/hill-giant/"


def test_a_body_type_offers_its_rows_only_to_creatures_that_give_their_figures(catalog):
    by_name = {one.name: one.fighter for one in catalog.creatures}
    human, apart = catalog.humanoid(0), set()
    for plan in catalog.plans.values():
        covered, others = plans.covered(catalog, plan), plans.exceptions(catalog, plan)
        apart |= {cell.text for cell in others.items}
        for cell, rules in product(covered.items, catalog.rule_sets.values()):
            real = by_name[cell.text]
            row = resolve(rules, human, fighter(real.sm, plan))
            assert figures_of(resolve(rules, human, real)) == figures_of(row), cell.text
    assert {"Giant Snake", "Boar", "Lion", "Crocodile", "Pixie"} <= apart
    assert not {"Wolf", "Python", "Hill Giant"} & apart


def test_the_list_of_body_types_marks_an_example_with_a_height_of_its_own(catalog):
    examples = {row.cells[0].text: row.cells[-1].text for row in plans.plan_table(catalog).rows}
    assert examples["Quadruped"] == "House Cat, Elephant, Mouse"
    assert examples["Arachnoid"] == "Giant Spider*"


def test_a_caption_says_who_is_flying(catalog):
    answer = CreaturePage(catalog, catalog.bestiary["pixie"]).answer_under(catalog.rules())
    assert [table.caption for table in answer.blocks[-1].blocks] == [
        "A human attacks the pixie (flying)",
        "The pixie (flying) attacks a human",
    ]
