"""The built HTML, read back."""

import json
import re
from itertools import pairwise
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from lxml import etree, html

from generator.notation import label, roll_ranges
from generator.rules.attacks import GRAPPLE
from generator.rules.blow import longer_reaches, resolve
from generator.rules.fighters import fighter
from generator.rules.sizes import PAGE_SMS
from generator.views.words.names import pairing_address
from tests.helpers import ODD_NAMES, SITE_URL, figures_in, figures_of, gzipped

LICENSES = (
    "https://mozilla.org/MPL/2.0/",
    "https://github.com/pyodide/pyodide",
    "https://docs.python.org/3/license.html",
)
POLICY = "http://www.sjgames.com/general/online_policy.html"
"""The notice must link to it. Nothing else leads off the site."""


# The usual parser calls Python to choose a class for each element, which doubles the time.
PARSER = html.HTMLParser()
PARSER.set_element_class_lookup(etree.ElementDefaultClassLookup(element=html.HtmlElement))
RULED = etree.XPath("descendant-or-self::*/@data-for/parent::*[not(self::span)]")


def page(site, address):
    return html.fromstring((site / address / "index.html").read_bytes(), parser=PARSER)


def ruled(within, rules):
    return [
        part
        for part in RULED(within)
        if rules.name in part.get("data-for").split() and "ruled" in part.get("class", "").split()
    ]


def words_in(cell):
    return (cell.text_content() if len(cell) else cell.text or "").rstrip("†")


def grid(table):
    return [[words_in(cell) for cell in row] for row in table.iter("tr")]


def columns(table):
    head, *rows = grid(table)
    return [figures_in(rows, at) for at in range(2, len(head))]


def rows(table):
    names = [cell[0].text.strip() for cell in table.find(".//tr")[1:]]
    found = []
    for sizes, *figures in grid(table)[1:]:
        ends = [int(one) for one in re.findall(r"-?\d+", sizes.replace("−", "-"))]
        count = ends[1] - ends[0] + 1 if " to " in sizes else 1
        found += [dict(zip(names, figures, strict=True))] * count
    return found


def answers(part):
    """The figures of each direction, whether they share a table or not."""
    return [one for table in part.find_class("tables")[0].iter("table") for one in columns(table)]


ON_LAND = ("standing", "kneeling", "lying")


def assert_goes_down(part, catalog, rules, faller, foe, postures):
    attacked, attacking = part.iter("table")
    poses = [faller._replace(posture=catalog.postures[name]) for name in postures]
    assert [head.lower() for head in grid(attacked)[0][2:]] == list(postures)
    assert columns(attacked) == [figures_of(resolve(rules, foe, one)) for one in poses]
    assert columns(attacking) == [figures_of(resolve(rules, one, foe)) for one in poses]


@pytest.mark.parametrize("attacker_sm", PAGE_SMS)
def test_every_table_of_every_pairing_agrees_with_the_core(site, catalog, attacker_sm):
    by_drop = [
        fighter(attacker_sm, catalog.plans[name]) for name in ("humanoid", "quadruped", "vermiform")
    ]
    for defender_sm in PAGE_SMS:
        address = pairing_address(attacker_sm, defender_sm)
        assert gzipped(site / address / "index.html") <= 20_000
        document = page(site, address)
        folds = {fold.get("id"): fold for fold in document.iter("details")}
        one, other = catalog.humanoid(attacker_sm), catalog.humanoid(defender_sm)
        for rules in catalog.rule_sets.values():
            blows = [resolve(rules, one, other), resolve(rules, other, one)][: 1 + (one != other)]
            answer, _, kicks, grapples, down, *_ = ruled(document, rules)
            assert answers(answer) == [figures_of(blow) for blow in blows]
            for blow, part in zip(blows, kicks.find_class("beside")[0], strict=True):
                kick = resolve(rules, blow.attacker, blow.defender, kick=True)
                wanted = [figures_of(each) for each in (blow, *longer_reaches(blow), kick)]
                same = part.tag == "p"
                assert (wanted[:1] * 2 if same else columns(part.find(".//table"))) == wanted
            grabs = [figures_of(blow.with_attack(GRAPPLE)) for blow in blows]
            assert columns(grapples.find(".//table")) == grabs
            small, large = sorted((one, other), key=lambda it: it.sm)
            assert_goes_down(down, catalog, rules, large, small, ON_LAND)
            for plan in catalog.plans.values():
                [part] = ruled(folds[plan.name], rules)
                wanted = [
                    figures_of(resolve(rules, it, fighter(defender_sm, plan))) for it in by_drop
                ]
                assert columns(part.find(".//table")) == wanted


def test_creature_and_plan_pages_agree_with_the_core(site, catalog):
    sizes = [catalog.humanoid(sm) for sm in PAGE_SMS]
    for creature in catalog.creatures:
        it, document = creature.fighter, page(site, f"creatures/{creature.slug}")
        for rules in catalog.rule_sets.values():
            parts = ruled(document, rules)
            attacked, attacking = parts[2].iter("table")
            both = ((sizes[10], it), (it, sizes[10]))
            assert answers(parts[0]) == [figures_of(resolve(rules, *pair)) for pair in both]
            for table in (attacked, attacking):
                assert all(a[1:] != b[1:] for a, b in pairwise(grid(table))), "equal rows"
            assert [columns(table) for table in parts[3].iter("table")] == [
                [figures_of(resolve(rules, *pair, GRAPPLE))]
                for pair in ((it, sizes[10]), (sizes[10], it))
            ]
            if it.posture.name != "standing":
                assert it.posture.name in attacked.findtext("caption")
                assert it.posture.name in attacking.findtext("caption")
            assert rows(attacked) == [figures_of(resolve(rules, size, it)) for size in sizes]
            assert rows(attacking) == [figures_of(resolve(rules, it, size)) for size in sizes]
    for plan in catalog.plans.values():
        document = page(site, f"body-plans/{plan.name}")
        for rules in catalog.rule_sets.values():
            blows = [resolve(rules, sizes[10], fighter(sm, plan)) for sm in PAGE_SMS]
            assert rows(ruled(document, rules)[0].find(".//table")) == list(map(figures_of, blows))
            listed = [row[:2] for row in grid(document.find(".//table"))[1:]]
            assert listed == [
                [label(one.name), roll_ranges(one.rolls) or "–"] for one in plan.locations
            ]


@pytest.mark.parametrize(
    ("slug", "it_falls", "postures"),
    [
        ("hill-giant", True, ON_LAND),
        ("falcon", True, ("flying", "standing", "lying")),
        ("halfling", False, ON_LAND),
        ("giant-snake", False, ON_LAND),
        ("great-white-shark", False, ON_LAND),
    ],
)
def test_only_what_can_fall_is_shown_fallen(site, catalog, slug, it_falls, postures):
    pair = (catalog.bestiary[slug].fighter, catalog.humanoid(0))[:: 1 if it_falls else -1]
    for rules in catalog.rule_sets.values():
        part = ruled(page(site, f"creatures/{slug}"), rules)[4]
        assert_goes_down(part, catalog, rules, *pair, postures)


def test_a_size_that_only_resembles_a_creature_says_so_and_links_to_it(site):
    for address, words, link, why in [
        (
            "plus2-vs-minus2",
            "the size of a hill giant vs a halfling",
            "a=hill-giant&d=halfling",
            "reach 2",
        ),
        ("0-vs-minus6", "a human vs the size of a pixie", "a=human&d=pixie", "a pixie is flying"),
    ]:
        document = page(site, f"matchups/{address}")
        assert document.findtext(".//h1/small") == words
        named = document.find_class("said")[0].find(".//a")
        assert link in named.get("href") and why in named.text_content()


@pytest.mark.parametrize(
    "address",
    ["", "matchups", "matchups/minus2-vs-plus1", "creatures", "creatures/catoblepas", "encounter"],
)
def test_players_pages_use_none_of_our_own_words(site, address):
    article = page(site, address).find(".//article")
    text = " ".join([*article.itertext(), *article.xpath(".//@aria-label")])
    ours = r"\b(?:plans?|drop|height SM|picker|the post|aim|a further|defense at 0)\b"
    assert re.findall(ours, text, re.IGNORECASE) == []


def test_what_follows_a_grapple_names_these_two(site):
    snake = page(site, "creatures/giant-snake").find(".//article")
    assert "The giant snake can pin a human, and has +12 in the contest" in snake.text_content()
    assert "A human cannot use a bear hug" in snake.text_content()
    assert not snake.xpath(".//a[contains(@href, 'matchups/')]")
    pairing = page(site, "matchups/minus2-vs-plus1").text_content()
    assert "The ogre can pin the halfling, and has +9 in the contest" in pairing
    assert "The ogre is large enough to trample the halfling" in pairing


def test_a_sum_and_an_erratum_stand_beside_their_figure(site, catalog):
    answer = ruled(page(site, "matchups/0-vs-plus1"), catalog.rules("feet"))[0]
    foot = answer.find_class("tables")[0].xpath(".//tr[th='Foot']/td")[1]
    assert (foot.text, foot.get("data-sum")) == ("−1†", "−4 +2 +1")
    assert "the blog post prints a net of −2" in answer.find_class("table-note")[-1].text


@pytest.mark.parametrize("built", ["site", "campaign_site"])
def test_no_link_or_anchor_is_broken_and_nothing_is_a_third_party_s(request, built):
    folder = request.getfixturevalue(built)
    ids, links = {}, set()
    for path in folder.rglob("index.html"):
        name = path.relative_to(folder).as_posix()
        assert re.fullmatch(r"([a-z0-9-]+/)*index\.html", name)
        document = page(folder, path.parent)
        ids[name] = document.xpath("//*/@id", smart_strings=False)
        assert len(ids[name]) == len(set(ids[name])), name
        notice = document.find(".//footer").find_class("md-copyright")[0]
        assert "trademark of Steve Jackson Games" in notice.text_content()
        for place in ("//*/@href", "//*/@src", "//meta[@property='og:image']/@content"):
            targets = set(document.xpath(place, smart_strings=False))
            links |= {urljoin(SITE_URL + name, target) for target in targets}
    assert len(ids) > 540
    for link in links - {POLICY, *LICENSES}:
        assert link.startswith(SITE_URL), link
        name = unquote(urlsplit(link.removeprefix(SITE_URL)).path)
        name += "index.html" * (built == "site" and name[-1:] in "/")
        assert (folder / name).is_file(), link
        assert "#" not in link or urlsplit(link).fragment in ids[name], link


@pytest.mark.parametrize(
    ("address", "title", "answer"),
    [
        ("matchups/minus2-vs-plus1/", "SM −2 vs SM +1: Halfling vs Ogre", "the ogre’s leg at +1"),
        ("creatures/hill-giant/", "Hill Giant", "the hill giant’s leg with no modifier"),
    ],
)
def test_a_link_s_preview_gives_the_answer(site, address, title, answer):
    document = page(site, address)
    meta = {
        tag.get("property") or tag.get("name"): tag.get("content") for tag in document.iter("meta")
    }
    assert document.findtext(".//title") == f"{title} - SizeUp" and meta["og:title"] == title
    assert answer in meta["description"]
    assert meta["og:description"] == f"{meta['description']} (House rule)"
    assert (
        document.xpath("//link[@rel='canonical']/@href") == [SITE_URL + address] == [meta["og:url"]]
    )
    assert meta["og:image"] == f"{SITE_URL}{address}preview.png"
    assert (site / address / "preview.png").read_bytes().startswith(b"\x89PNG")
    assert f"<loc>{SITE_URL}{address}</loc>" in (site / "sitemap.xml").read_text()


def test_what_a_phone_downloads_is_small(site):
    index = site / "search/search_index.json"
    assert gzipped(index) <= 100_000
    assert not [one for one in json.loads(index.read_bytes())["docs"] if "-vs-" in one["location"]]
    scripts = [*site.glob("assets/sizeup.*.js"), *site.glob("assets/fights.*.js")]
    assert len(scripts) == 2 and gzipped(*scripts) <= 60_000


def test_names_stay_text(campaign_site):
    links = page(campaign_site, "creatures").find(".//table").iter("a")
    addresses = {link.text: link.get("href") for link in links}
    for name in ODD_NAMES:
        document = page(
            campaign_site, addresses[name].removeprefix("../").removesuffix("index.html")
        )
        assert document.find(".//h1").text.strip() == name
        assert document.findtext(".//title") == f"{name} - SizeUp"
        assert name in document.xpath("//meta[@name='description']/@content")[0]
        assert not document.xpath("//article//script | //article//img | //*[@onerror]")
    assert [path.name for path in campaign_site.parent.iterdir()] == ["site"]


def test_house_rules_are_a_rule_set_like_the_others(campaign_site):
    assert page(campaign_site, "rule-sets/b-our-rules").findtext(".//h1") == "<b>Our & #rules"
    assert (campaign_site / "print/sizeup-screen-b-our-rules-a4.pdf").is_file()
    answer = page(campaign_site, "matchups/plus3-vs-plus5").find_class("answer")[0].getparent()
    assert answer.get("data-for") == "b-our-rules"
    assert answers(answer)[0]["Torso"] == "+1"  # −4 for height, +5 for its SM.


def test_the_rule_sets_are_compared_in_fights_that_have_names(site):
    captions = [one.text for one in page(site, "rule-sets/").iter("caption")]
    assert {"Human attacks hill giant", "Hill Giant attacks human"} <= set(captions)
