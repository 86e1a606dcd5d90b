"""The query reader, run in Node on what people type."""

import json
import random
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from generator.readers.built_in import built_in_catalog
from generator.readers.edition import load_catalog
from generator.readers.project.questions import built_in_questions
from generator.site.browser_data.fights import fight_data
from generator.site.browser_data.search import search_data
from tests.helpers import EXAMPLES

HERE = Path(__file__).parent
PHRASINGS = {
    query: addresses.split(" or ")
    for line in (HERE / "phrasings.txt").read_text("utf-8").splitlines()[1:]
    for addresses, queries in [line.split(": ", 1)]
    for query in queries.split(" | ")
}
ADMISSIONS = {
    query: wanted
    for line in (HERE / "admissions.txt").read_text("utf-8").splitlines()[2:]
    if line
    for query, *wanted in [line.split(" => ")]
}


def offers_for(queries, catalog=None):
    given = {"fights": fight_data(catalog or built_in_catalog()), "search": search_data()}
    done = subprocess.run(
        ["node", HERE / "offers.js"],
        input=json.dumps({**given, "queries": list(queries)}),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return dict(zip(queries, json.loads(done.stdout), strict=True))


def first_addresses(queries, catalog=None):
    found = offers_for(queries, catalog)
    return {query: offers[0]["address"] if offers else None for query, offers in found.items()}


@pytest.fixture(scope="module")
def firsts():
    return first_addresses(PHRASINGS)


@pytest.mark.parametrize("query", PHRASINGS)
def test_the_first_offer_is_the_right_one(firsts, query):
    assert firsts[query] in PHRASINGS[query]


@pytest.fixture(scope="module")
def admitted():
    return offers_for(ADMISSIONS)


@pytest.mark.parametrize("query", ADMISSIONS)
def test_each_word_is_used_or_shown_as_not_used(admitted, query):
    address, *words = ADMISSIONS[query]
    first = admitted[query][0]
    assert unquote(first["address"] or f"ask {first['answered']}") == address
    note = first.get("note", "")
    assert words[0] in note if words else note == ""


def test_two_questions_get_a_fight_each():
    wanted = {
        "can my halfling on a pony hit the ogre's head, and what if the ogre slams him?": [
            "?a=halfling&a-mount=pony&d=ogre&at=skull",
            "?a=ogre&d=halfling&d-mount=pony&move=slam",
        ],
        "Can a dwarf kick a troll? Can a wolf bite an elf?": [
            "?a=dwarf&d=troll&kick=1",
            "?a=wolf&d=elf",
        ],
    }
    for query, offers in offers_for(wanted).items():
        assert [offer["address"] for offer in offers[:2]] == wanted[query]


def test_a_takedown_is_offered_for_each_game():
    titles = [one["title"] for one in offers_for(["takedown"])["takedown"]]
    assert titles[:2] == ["Takedown in GURPS", "Takedowns for d20 games"]


def test_each_question_finds_itself():
    wanted = {one.question: f"questions/#{one.anchor}" for one in built_in_questions()}
    assert first_addresses(wanted) == wanted


def test_each_creature_is_found_alone_in_a_fight_and_with_two_letters_swapped():
    wanted = {}
    for slug, creature in built_in_catalog().bestiary.items():
        name = creature.fighter.name
        wanted[name] = wanted[name[:-2] + name[-1] + name[-2]] = f"creatures/{slug}/"
        wanted[f"{name} vs {name}"] = f"?a={slug}&d={slug}"
        wanted[f"troll {name}"] = f"?a=troll&d={slug}"
    assert first_addresses(wanted) == wanted


def test_a_campaigns_own_creatures_are_found(tmp_path):
    (tmp_path / "own.csv").write_text("name,sm\nДракон,3\nÉcorcheur Géant,2\n", "utf-8")
    catalog = load_catalog([EXAMPLES / "cave-lurker.gcs", tmp_path / "own.csv"], None).catalog
    [offers] = offers_for(["дракон vs cave lurker"], catalog).values()
    assert offers[0]["title"] == "Дракон vs Cave lurker"
    assert offers_for(["ecorcheur"], catalog)["ecorcheur"][0]["title"] == "Écorcheur Géant"
    wanted = {"lurker": "creatures/cave-lurker/", "elf vs cave lurkre": "?a=elf&d=cave-lurker"}
    assert first_addresses(wanted, catalog) == wanted


def test_what_means_nothing_gets_no_offer():
    queries = ["", " ", "?!", "the", "near"]
    assert first_addresses(queries) == dict.fromkeys(queries)


def test_any_jumble_gives_fights_that_open_whole_and_no_takedown():
    words = sorted(
        {word for query, to in PHRASINGS.items() if to != ["takedowns/"] for word in query.split()}
    )
    chance = random.Random(12)
    queries = {" ".join(chance.choices(words, k=chance.randint(1, 7))) for _ in range(1500)}
    for query, offers in offers_for(queries).items():
        assert [one["troubles"] for one in offers if one["troubles"]] == [], query
        assert all(one["answered"] for one in offers if "asks" in one), query
        assert not offers or not offers[0]["address"].startswith("takedowns/"), query
