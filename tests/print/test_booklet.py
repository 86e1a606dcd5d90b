"""The booklet, read back against the core and against the site's pages."""

import re
from fractions import Fraction
from urllib.parse import parse_qsl

import pytest
import yaml

from generator.notation import capital, label, length, modifier, percent, roll_ranges, signed
from generator.paths import DATA
from generator.readers.edition import LONGEST_NOTICE, load_catalog
from generator.readers.project.questions import built_in_questions
from generator.rules.attacks import GRAPPLE, KICK, STRIKE, Situation
from generator.rules.blow import resolve
from generator.rules.bodies import ZONES
from generator.rules.grapples import hold
from generator.rules.odds import landing_chance
from generator.rules.sizes import feet
from generator.views.pages import contests
from generator.views.pages.creature_page import CreaturePage
from generator.views.pages.questions import STATUS_LABELS
from generator.views.paper import booklet_bestiary
from generator.views.paper.booklet_fights import LESSONS, worked
from generator.views.tables import any_fight, plans, reference, size_effects
from generator.views.words import names, rulings
from generator.views.words.moves.records import PRINTED, records
from generator.views.words.steps import steps
from tests.helpers import ODD_NAMES, ROOT, write_csv
from tests.print.reading import check_page, holds_in_order, printed, text_of, type_size

PAGES = range(24, 33)
CHAPTERS = (
    "On one floor",
    "Levels and postures",
    "Grapples and shots",
    "After the blow",
    "What SM changes",
    "Other bodies",
    "The rule sets",
    "Worked fights",
    "Questions",
    "Bestiary",
    "Our rulings",
    "Errata",
    "Credits",
)


def plain(words):
    """As `text_of` reads it back."""
    return " ".join(words.replace("†", "").replace("out of reach", "OUT").split())


def words_of(page):
    """A line may break after a dash or a slash."""
    return re.sub(r"(?<=\w[–/-]) (?=\w)", "", text_of(page).replace("\u200b", ""))


class Booklet:
    def __init__(self, catalog, rules, skip=0, **imprint):
        self.catalog, self.rules = catalog, rules
        self.pdf = printed("booklet", catalog, rules, **imprint)
        self.pages = [words_of(page) for page in self.pdf.pages[skip:]]
        self.text = f" {' '.join(self.pages)} "

    def between(self, start, end):
        text = self.text[len(self.pages[0]) :]
        at = text.index(start)
        return text[at : text.index(end, at + len(start))] + " "

    def lacks(self, facts):
        return [fact for fact in facts if plain(fact) not in self.text]


@pytest.fixture(scope="module", params=["generic", "smoothed", "feet", "house"])
def booklet(request, catalog, campaign):
    if request.param == "house":
        catalog = load_catalog(house_rules=campaign[-1]).catalog
        return Booklet(catalog, catalog.rules(), paper="a4")
    notice = ("A host’s own notice. " * 40)[:LONGEST_NOTICE]
    paper = "a4" if request.param == "smoothed" else "letter"
    return Booklet(catalog, catalog.rules(request.param), paper=paper, notice=notice)


def largest(blow, zone):
    hits = [hit for hit in blow.hits if hit.location.zone == zone]
    return max(hits, key=lambda hit: hit.location.penalty, default=None)


def sampled(blow):
    hits = (largest(blow, zone) for zone in ("head", "body", "legs"))
    return " ".join([*(modifier(hit.net) if hit else "–" for hit in hits), signed(blow.defense)])


def test_every_page_keeps_the_limits_and_names_the_rule_set(booklet):
    assert len(booklet.pages) in PAGES
    for page, text in zip(booklet.pdf.pages, booklet.pages, strict=True):
        check_page(page)
        assert f"{booklet.rules.label}. Source:" in text
        body = [one for one in page.chars if type_size(one) > 7.5]
        assert type_size(max(body, key=lambda one: one["bottom"])) < 12, "a heading ends a page"
    assert plain(booklet.rules.credit) in booklet.pages[0]


def test_the_contents_give_the_right_pages(booklet):
    for title in (*CHAPTERS, "Common cases", "Mounts", "In a hold", "Weight and room"):
        page = re.search(rf"{title} ?[. ]+(\d+)", booklet.pages[0])[1]
        assert title in booklet.pages[int(page) - 1]


def test_the_gap_tables_hold_every_band(booklet):
    for who, other, end in (("taller", "shorter", "The shorter"), ("shorter", "taller", "“Out”")):
        text = booklet.between(f"The {who} fighter attacks", end)
        for band in booklet.rules.bands:
            keys = (*(f"{who}_hits_{zone}" for zone in ZONES), f"{other}_defends")
            holds_in_order(text, [" ".join(modifier(band.figures[key]) for key in keys)])


def test_odds_sizes_levels_postures_mounts_and_grapples(booklet):
    catalog, rules = booklet.catalog, booklet.rules
    human = catalog.humanoid(0)

    def from_up(higher, attacker=human):
        return resolve(rules, attacker, human, situation=Situation(higher=Fraction(higher)))

    rows = [
        " ".join(percent(landing_chance(skill, defense)) for defense in range(7, 15))
        for skill in range(6, 19)
    ]
    rows += [f"{signed(sm)} {length(feet(sm))}" for sm in any_fight.SMS]
    rows += [f"ft {sampled(from_up(level.feet))}" for level in catalog.levels]
    rows += [
        f"{one.name.title()} {signed(one.attack)} {signed(one.defense)} {one.lower}"
        for one in catalog.postures.values()
    ]
    for mount in map(catalog.example, ("wolf", "horse", "elephant", "dragon")):
        rows.append(f"ft {sampled(from_up(0, human._replace(mount=mount)))}")
    for large in map(catalog.humanoid, range(1, 7)):
        sizes = (resolve(rules, *two, GRAPPLE).size for two in ((large, human), (human, large)))
        rows.append(" ".join(map(signed, (large.sm, *sizes, hold(large.sm, 0).pin))))
    holds_in_order(booklet.text, rows)


def test_the_tables_that_the_site_shares(booklet):
    catalog, rules = booklet.catalog, booklet.rules
    kobold = (catalog.humanoid(0), catalog.humanoid(-3))
    (compared,) = reference.side_by_side(catalog, kobold).blocks
    for table in (
        any_fight.sizes(catalog),
        any_fight.locations(catalog),
        reference.reach_table(catalog, rules, range(-4, 5)),
        reference.errata_table(catalog),
        compared,
        *any_fight.gap_rows(rules).blocks,
        *contests.score_tables(catalog),
        contests.spotting_table(catalog),
        size_effects.everything(),
    ):
        rows = (" ".join(f"{cell.text} {cell.aside}" for cell in row.cells) for row in table.rows)
        holds_in_order(booklet.text, map(plain, rows))


def test_it_has_every_step_and_every_contest_of_the_site(booklet):
    topics = yaml.safe_load((DATA / "steps.yml").read_text("utf-8"))
    points = [one for topic in topics for one in steps(booklet.rules, topic).items]
    points += steps(booklet.catalog.book, "blow").items
    assert not booklet.lacks(f"{one.lead} {one.text}" for one in points)
    for record in records().values():
        assert not booklet.lacks(record[key] for key in (*PRINTED, "example") if key in record)
        assert not booklet.lacks([f"Rulebook: {record['all_pages']}."])


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_worked_fight_gives_the_core_s_figures(booklet, lesson):
    blow = lesson.fight.blow(booklet.catalog, booklet.rules)
    chapter = booklet.between("Worked fights SizeUp", "Questions SizeUp")
    titles = "|".join(one.title for one in LESSONS)
    text = re.search(rf"{lesson.title} An? .*?(?=(?:{titles}) An? |$)", chapter)[0] + " "
    sums = [
        f"{label(hit.location.name)} {signed(hit.base)} {modifier(hit.height)} "
        f"{signed(hit.size)} {modifier(hit.net)}"
        for hit in (largest(blow, zone) for zone in ("head", "body", "legs"))
    ]
    holds_in_order(text, sums)
    assert re.search(rf"Size\. [^.]+\. [^.]+ gives {re.escape(signed(blow.size))}\.", text)
    defends = f"at {signed(blow.defense)}" if blow.defense else "as usual"
    assert f"defends {defends}" in text.split("Defense.")[1].split("Target")[0]
    assert heights_told(text) == {zone: one for zone, one in blow.zone_heights.items() if one != 0}
    page = int(re.search(r"The rule is on page (\d+)", text)[1])
    assert (
        2
        <= page
        < booklet.pages.index(next(p for p in booklet.pages[1:] if LESSONS[0].title in p)) + 1
    )


def heights_told(text):
    """What a reader who follows the steps ends up with."""
    told = text.split("Size.")[0].split("That leaves")[-1]
    if "A lying target." in told:
        return {}
    return {
        zone: None if figure == "“out”" else int(figure.replace("−", "-"))
        for figure, zones in re.findall(r"(“out”|[+−]\d) for the ([a-z, ]+)", told)
        for zone in ZONES
        if zone in zones
    }


@pytest.mark.parametrize(
    ("rules", "title", "gap", "table"),
    [
        ("generic", "A plain fight", "1 SM", "The shorter"),
        ("generic", "On a stair", "2 ft", "Same standing height: the lower"),
        ("generic", "From the saddle", "2 SM", "The taller"),
        ("feet", "A plain fight", "3 ft", "The shorter"),
        ("feet", "From the saddle", "4.5 ft", "The taller"),
    ],
)
def test_a_worked_fight_names_the_row_that_it_reads(catalog, rules, title, gap, table):
    rules = catalog.rules(rules)
    (fight,) = (one for one in worked(catalog, rules) if one["title"] == title)
    told = plain(" ".join(step.text for step in fight["steps"]))
    assert f"The gap is {gap}. That row of “{table} fighter attacks”" in told
    tables = (*reference.gap_sides(rules), *any_fight.gap_rows(rules).blocks)
    assert f"{table} fighter attacks" in [one.caption for one in tables]


def test_every_question_has_its_answer_its_page_and_its_standing(booklet):
    for one in built_in_questions():
        status = STATUS_LABELS[one.status]
        lead = f"{one.about}: {status.lower()}" if one.about else status
        assert not booklet.lacks([f"{one.question} {one.answer} {lead}. {one.pages}"])


def test_the_questions_examples_follow_the_rule_set(booklet):
    catalog, shown = booklet.catalog, 0
    for one in built_in_questions():
        keys = dict(parse_qsl(one.fight.address.partition("?")[2])) if one.fight else {}
        if keys and not keys.keys() - {"a", "d", "grapple", "kick"}:
            attack = GRAPPLE if "grapple" in keys else KICK if "kick" in keys else STRIKE
            blow = resolve(booklet.rules, *(catalog.example(keys[side]) for side in "ad"), attack)
            assert not booklet.lacks([f"{one.fight.title}: {signed(blow.main_target.net)} to hit"])
            shown += 1
    assert shown > 8


def test_it_lacks_no_fact_of_a_creature_s_page(booklet):
    catalog, rules = booklet.catalog, booklet.rules
    human = catalog.humanoid(0)
    heights = booklet.between("Heights that are our ruling", "The rule sets SizeUp")
    for creature in catalog.bestiary.values():
        it, page = creature.fighter, CreaturePage(catalog, creature)
        figures = (
            f"{signed(it.sm)} {signed(it.height_sm)}{'*' * bool(creature.notes[1:])} "
            f"{length(feet(it.height_sm))} {it.reach} "
            f"{sampled(resolve(rules, human, it))} {sampled(resolve(rules, it, human))} "
        )
        name = f"{creature.name} {names.plan_title(it.plan).lower()}"
        own = creature.scores
        rest = f"{figures}{capital(creature.source)} ST {own.st}, DX {own.dx}, HT {own.ht}"
        entry = re.search(rf" {name}\D*?(head at SM \S+ )?{re.escape(rest)}", booklet.text)
        assert entry, creature.name
        for fact in page.vitals.split(", "):
            assert fact.startswith(("SM", "stands", "reach")) or fact in entry[0], fact
        for note in creature.notes[1:]:
            assert f"{creature.name}. It fights {note.partition(' fights ')[2]}" in heights
    assert "Catoblepas quadruped, head at SM 0" in booklet.text


def test_it_lacks_no_fact_of_a_body_type_s_page(booklet):
    chapter = booklet.between("Other bodies SizeUp", "Worked fights SizeUp")
    for plan in booklet.catalog.plans.values():
        start = chapter.index(f"{names.plan_title(plan)} Stands ") + len(names.plan_title(plan))
        entry = chapter[start + 2 :].split(" Stands ")[0] + " "
        rows = (
            f"{label(one.name)}{'*' * one.floor} {roll_ranges(one.rolls) or '–'} "
            + signed(one.penalty)
            for one in plan.locations
        )
        holds_in_order(entry, rows)
        facts = (plans.stands(plan), *plans.plan_facts(plan)[1:], plan.note, plan.disputed)
        assert not [fact for fact in facts if plain(fact) not in entry]
        assert plan.source in chapter
    assert "A roll of 17–18 is a hand or a foot." in chapter


def test_our_rulings_are_all_there_and_marked_as_ours(booklet):
    chapter = booklet.between("Our rulings SizeUp", "Errata SizeUp")
    assert "none of them is official" in chapter
    for points in rulings.by_subject(booklet.catalog).values():
        assert not [one for one in points.items if plain(f"{one.lead} {one.text}") not in chapter]


def test_it_credits_each_gurps_source_of_the_site(booklet):
    rows = re.findall(
        r"^\| ([^|]+) \| ([^|]+) \|$", (ROOT / "docs/sources.md").read_text("utf-8"), re.M
    )
    sources = [source.replace("*", "") for source, use in rows[2:] if "d20" not in use]
    assert len(sources) > 5
    credits = booklet.pages[-1].split("Credits")[1].lower()
    parts = (part for source in sources for part in re.split(r",? (?:by|in) |, | \(B\)", source))
    assert not [part for part in parts if part.lower() not in credits]


def test_a_campaign_s_creatures_stay_text_and_get_their_figures(campaign, tmp_path):
    long = write_csv(tmp_path / "long.csv", [("name", "sm"), ("W" * 200, 3)])
    catalog = load_catalog([*campaign[1:-2:2], long], campaign[-1]).catalog
    booklet = Booklet(catalog, catalog.rules(), skip=PAGES[0] - 5)
    own = booklet.between("Your creatures", "The rule sets SizeUp")
    assert not [one for one in ODD_NAMES if one.replace(" ", "") not in own.replace(" ", "")]
    for creature in catalog.imported:
        assert sampled(resolve(catalog.rules(), catalog.humanoid(0), creature.fighter)) in own
    for page in (booklet.pdf.pages[0], *booklet.pdf.pages[PAGES[0] - 4 :]):
        check_page(page)


def test_thousands_of_creatures_add_only_a_few_pages(tmp_path):
    rows = [(f"Beast {number}", number % 9 - 4) for number in range(3000)]
    catalog = load_catalog([write_csv(tmp_path / "many.csv", [("name", "sm"), *rows])]).catalog
    booklet = Booklet(catalog, catalog.rules(), skip=PAGES[0] - 5)
    assert len(booklet.pdf.pages) <= PAGES[-1] + 4
    assert len(re.findall(r"Beast \d+", booklet.text)) == booklet_bestiary.MOST_IMPORTED
    assert "The site lists 2,900 more." in booklet.text
