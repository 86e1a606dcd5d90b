"""The pages on position and grappling, read back against the rulebook and the core."""

from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

from generator.notation import percent
from generator.rules.attacks import GRAPPLE, Attack, Situation
from generator.rules.blow import resolve
from generator.rules.contests import MOVES, Contest, side
from generator.rules.odds import landing_chance
from generator.views.drawing.drawing import drawing
from generator.views.words.blow_text import describe
from generator.views.words.moves import move_answer
from tests.helpers import figures_of
from tests.site.test_pages import grid, page, ruled

ANCHORS = {
    "rules/position": "stairs tables-and-walls nothing-in-reach postures a-fallen-giant mounts "
    "flying swimming what-bites-or-holds-you odds shots spotting",
    "rules/grappling": "locations the-larger-fighter the-smaller-fighter what-follows snakes",
}


def tables(within, caption):
    return [one for one in within.iter("table") if one.findtext("caption").startswith(caption)]


def linked_blow(catalog, rules, link):
    keys = dict(parse_qsl(urlsplit(link.get("href")).query))

    def placed(key):
        one = catalog.bestiary[keys.pop(key)].fighter
        if posture := keys.pop(f"{key}-posture", None):
            one = one._replace(posture=catalog.postures[posture])
        if mount := keys.pop(f"{key}-mount", None):
            one = one._replace(mount=catalog.bestiary[mount].fighter)
        return one

    def number(key):
        return int(keys.pop(key)) if key in keys else None

    attack = Attack("grapple" if number("grapple") else "strike", skill=number("skill"))
    higher, exposed = Fraction(keys.pop("higher", 0)), keys.pop("exposed", None)
    situation = Situation(None, higher, exposed, number("defense"))
    blow = resolve(rules, placed("a"), placed("d"), attack, situation)
    assert not keys
    return blow


def test_anchors_last_and_each_example_is_the_fight_that_it_links_to(site, catalog):
    count = 0
    for address, anchors in ANCHORS.items():
        document = page(site, address)
        assert set(anchors.split()) <= set(document.xpath("//@id"))
        for example in document.xpath("//*[@class='worked']"):
            count += 1
            for rules in catalog.rule_sets.values():
                blow = linked_blow(catalog, rules, example.find(".//a"))
                [part] = ruled(example, rules)
                words = describe(blow)
                assert part.find_class("words")[0][0].text_content() == f"{words.lead} {words.text}"
                assert part.find(".//svg").get("aria-label") == drawing(blow).description
    assert count == 11
    text = page(site, "rules/position").text_content()
    assert "Nothing is in reach." in text
    assert "Roll 12; the ogre defends on 11; it lands 29% of the time." in text


def test_two_humans_get_b402_under_every_rule_set(site):
    document = page(site, "rules/position")
    [higher], [lower] = tables(document, "The higher human"), tables(document, "The lower human")
    assert [" ".join(row) for row in grid(higher)[1:]] == [
        "up to 1 ft 0 0 0 0 0",
        "up to 2 ft +1 +1 0 −2 0",
        "up to 3 ft +1 +1 0 −2 −1",
        "up to 4 ft +1 +1 0 out −2",
        "up to 5 ft +1 +1 0 out −3",
        "up to 6 ft 0 out out out −3",
        "over 6 ft out out out out −3",
    ]
    assert [" ".join(row) for row in grid(lower)[1:]] == [
        "up to 1 ft 0 0 0 0 0",
        "up to 2 ft −2 0 0 +2 0",
        "up to 3 ft −2 0 0 +2 +1",
        "up to 4 ft −2 0 0 +2 +2",
        "up to 5 ft out 0 0 +2 +3",
        "up to 6 ft out out out 0 +3",
        "over 6 ft out out out out +3",
    ]


def test_levels_mounts_postures_and_odds_agree_with_the_core(site, catalog):
    document = page(site, "rules/position")
    for rules in catalog.rule_sets.values():
        for caption, count in (("A human there", len(catalog.levels)), ("A rider", 4)):
            [table] = [one for part in ruled(document, rules) for one in tables(part, caption)]
            assert len(grid(table)[1:]) == count
            for row, link in zip(grid(table)[1:], table.iter("a"), strict=True):
                figures = figures_of(linked_blow(catalog, rules, link))
                defense, *_ = figures.values()
                assert row[2:] == [figures["Face"], figures["Torso"], figures["Leg"], defense]
    assert ["Horse", "3 ft"] in [row[:2] for row in grid(tables(document, "A rider")[0])]
    assert "From the elephant, it takes reach 2 to hit anything." in document.text_content()
    assert ["Lying", "−4", "−3", "4", "1.5 ft"] in grid(tables(document, "What a posture")[0])
    head, *rows = grid(tables(document, "How often")[0])
    for skill, _, *chances in rows:
        assert chances == [percent(landing_chance(int(skill), int(one))) for one in head[2:]]


def test_each_common_case_is_the_fight_that_it_links_to(site, catalog):
    [cases] = page(site, "rules/position").find_class("cases")
    for rules in catalog.rule_sets.values():
        shown = [table for part in ruled(cases, rules) for table in part.iter("table")]
        assert len(shown) == 10
        for table in shown:
            for row, link in zip(grid(table)[1:], table.iter("a"), strict=True):
                figures = figures_of(linked_blow(catalog, rules, link))
                defense, *_ = figures.values()
                assert row[1:] == [figures["Skull"], figures["Torso"], figures["Leg"], defense]


def test_the_grappling_tables(site, catalog):
    document = page(site, "rules/grappling")
    halved = {name: rest for name, *rest in grid(tables(document, "A humanoid’s")[0])}
    assert halved["Neck"] == ["−5", "−3"] and "Eye" not in halved
    edge, by_the_book = tables(document, "A larger fighter")
    assert grid(by_the_book) != grid(edge)
    assert grid(edge)[1] == ["+1", "+1", "+1", "+3", "if lying", "no"]
    assert grid(edge)[5] == ["+5", "+4", "+4", "+15", "yes", "yes"]
    assert resolve(catalog.rules(), catalog.humanoid(5), catalog.humanoid(0), GRAPPLE).size == 4


def test_our_rulings_give_the_core_s_figures(site):
    text = page(site, "rules/rulings").text_content()
    for words in (
        "crouching 1, kneeling 1, sitting 2, crawling 3 and lying 4",
        "A horse lifts its rider by 3 ft",
        "its body and neck at 5/6",
        "a wall of 6 ft and a pit of 6 ft",
        "a weapon up to 3 times its size",
    ):
        assert words in text


def test_each_move_has_its_anchor_and_an_example_that_is_the_move_it_links_to(site, catalog):
    document = page(site, "rules/contests")
    others = {"break_free", "held", "ganging-up", "bring-down", "scores"}
    assert {one.slug for one in MOVES.values()} | others <= set(document.xpath("//@id"))
    shown = set()
    for example in document.find_class("worked"):
        keys = dict(parse_qsl(urlsplit(example.find(".//a").get("href")).query))
        move = keys.pop("move", "").replace("-", "_")
        if move not in MOVES:
            continue
        attacker, defender = (catalog.bestiary[keys.pop(key)] for key in "ad")
        if posture := keys.pop("d-posture", None):
            lying = defender.fighter._replace(posture=catalog.postures[posture])
            defender = defender._replace(fighter=lying)
        mount = catalog.bestiary.get(keys.pop("a-mount", None))
        given = {key: int(value) for key, value in keys.items()}
        contest = Contest(catalog.rules(), side(attacker, mount=mount), side(defender), **given)
        answer = move_answer(move, contest)
        assert answer.possible and answer.lead in example.text_content()
        shown.add(move)
    assert shown == set(MOVES)
    assert "4d on hard ground" in document.text_content()
    assert "45% at 0" in document.find(".//svg[@class='drawing']").get("aria-label")


def test_a_creature_s_page_has_its_scores_its_moves_and_its_room(site):
    wolf, ogre = page(site, "creatures/wolf"), page(site, "creatures/ogre")
    assert grid(tables(wolf, "Its scores")[0])[1] == ["10", "12", "12", "10", "9", "120"]
    assert "from the rulebook’s animals" in wolf.text_content()
    assert "are our estimates" in ogre.text_content()

    def moves(document):
        return {row[0].split()[0]: row[1:] for row in grid(tables(document, "What each")[0])}

    assert moves(wolf)["Squeeze"][0] == moves(wolf)["Throw"][0] == "no"
    assert moves(ogre)["Break"] == ["86%", "0%"]
    assert moves(ogre)["Knockback"] == ["8", "18"]
    assert moves(ogre)["Trample"] == ["if lying", "no"]
    room = grid(tables(ogre, "The room")[0])
    assert ["Kneeling", "6 ft"] in room and ["Wades in water up to", "1.5 ft"] in room
