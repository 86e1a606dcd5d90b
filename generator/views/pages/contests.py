"""Each move explained and worked, for the rules page and the booklet; also shots, and a chart."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from generator.notation import signed, sm_label
from generator.rules import shots
from generator.rules.attacks import Attack, Situation
from generator.rules.blow import Blow, resolve
from generator.rules.catalog import Catalog
from generator.rules.contests import Contest, Side, outcome, side
from generator.rules.fighters import Creature
from generator.rules.rulesets import RuleSet
from generator.rules.scores import Scores
from generator.views.blocks import (
    Block,
    Cell,
    Group,
    Links,
    Picture,
    Points,
    Prose,
    Table,
    cells,
    table,
)
from generator.views.tables import contests
from generator.views.words.blow_text import describe, the_roll
from generator.views.words.moves import move_answer, source_words, ways_down
from generator.views.words.moves.records import Record, records, rule
from generator.views.words.names import the

CHARTED_ST = 20
_FIGHT_KEYS = ("a", "a-mount", "d", "d-posture", "move")
_GAPS = range(-10, 16)
KEY = (
    "Once a blow or a grapple has landed, ST and weight count for more than SM. “You” makes the "
    "move, and a * marks our ruling. B370 is page 370 of the Basic Set. We saw no printed book, so "
    "we say where a rule rests on only one transcription of it."
)


def _creature(catalog: Catalog, address: str) -> Creature:
    catalog.example(address)  # It explains what to do if the creature is missing.
    return catalog.bestiary[address]


def _example_contest(catalog: Catalog, rules: RuleSet, fight: dict[str, Any]) -> Contest:
    """Any key but those of the two fighters and the move is a field of the contest."""
    attacker, defender = _creature(catalog, fight["a"]), _creature(catalog, fight["d"])
    if "d-posture" in fight:
        placed = defender.fighter._replace(posture=catalog.postures[fight["d-posture"]])
        defender = defender._replace(fighter=placed)
    mount = _creature(catalog, fight["a-mount"]) if "a-mount" in fight else None
    given = {key: value for key, value in fight.items() if key not in _FIGHT_KEYS}
    return Contest(rules, side(attacker, mount=mount), side(defender), **given)


def example_address(record: Record) -> str:
    keys = {"move": record["slug"], **record["fight"]}
    return "?" + urlencode({key: keys[key] for key in _FIGHT_KEYS if key in keys} | keys)


def _worked(words: tuple[Block, ...], link: str, address: str) -> Group:
    opens = Links((Cell(link, aside="and change it", address=address),))
    return Group("worked move", (Group("words", words), opens))


def _move_example(catalog: Catalog, rules: RuleSet, name: str) -> Group:
    record = rule(name)
    fight = record["fight"]
    answer = move_answer(fight.get("move", name), _example_contest(catalog, rules, fight))
    # With a chance to give, the result would only repeat the rule above it.
    said = answer.chance or answer.result
    words = (Prose(record["example"]), Prose(answer.why_not or said, _as_sentence(answer.lead)))
    return _worked(words, "Open this move", example_address(record))


def _as_sentence(lead: str) -> str:
    return lead if not lead or lead.endswith(".") else f"{lead}."


def _ways_down_example(catalog: Catalog, rules: RuleSet) -> Group:
    record = rule("bring_down")
    found = ways_down(_example_contest(catalog, rules, record["fight"]))
    ways = Points(tuple(Prose(f"{way.title}: {way.chance}.") for way in found.ways))
    words = (Prose(record["example"]), Prose("", found.verdict), ways)
    return _worked(words, "Open this fight", example_address(record))


def cited(text: str) -> Group:
    return Group("cited", (Prose(text),))


def _blow_example(scene: str, blow: Blow, address: str) -> Group:
    roll = the_roll(blow, blow.main_target, the(blow.defender))
    words = (Prose(scene), describe(blow), *([roll] if roll else []))
    return _worked(words, "Open this fight", address)


def _held_example(catalog: Catalog, rules: RuleSet) -> Group:
    human, python = catalog.example("human")._replace(held=True), catalog.example("python")
    skill, dodge = 12, 8
    situation = Situation(defense_score=dodge, defense_kind="dodge")
    blow = resolve(rules, human, python, Attack(skill=skill), situation)
    scene = f"A human with Knife {skill} stabs the python that holds him."
    return _blow_example(scene, blow, f"?a=human&a-held=1&d=python&skill={skill}&defense={dodge}")


def shot_example(catalog: Catalog) -> Group:
    skill, dodge, yards = 14, 9, 25
    fighters = catalog.example("elf"), catalog.example("troll")
    situation = Situation(defense_score=dodge, defense_kind="dodge")
    blow = resolve(catalog.rules(), *fighters, Attack("shot", skill=skill, yards=yards), situation)
    scene = f"An elf with Bow {skill} shoots a troll at {yards} yards."
    return _blow_example(scene, blow, f"?a=elf&d=troll&shoot={yards}&skill={skill}&defense={dodge}")


def spotting_table(catalog: Catalog) -> Table:
    ranges = (5, 20, 100, 500)
    creatures = map(catalog.example, ("rat", "halfling", "human", "hill-giant", "dragon"))
    rows = (
        cells(
            Cell(one.name, aside=sm_label(one.sm)),
            *(signed(shots.spotting(one, far)) for far in ranges),
        )
        for one in creatures
    )
    head = ("Target", *(f"{far} yd" for far in ranges))
    return table("Size and range together, to spot or to shoot", head, rows, "gaps")


class Explained(NamedTuple):
    title: str
    words: tuple[Block, ...]
    source: str
    example: Group | None

    @property
    def anchor(self) -> str:
        return self.title.lower().replace(" ", "-")


def _explained(catalog: Catalog, rules: RuleSet, name: str) -> Explained:
    record, example = rule(name), None
    words: list[Block] = []
    if "contest" in record:
        parts = (Prose(f"{record[key]}.", f"{lead}:") for key, lead in contests.COLUMNS.items())
        words += [Prose(f"It is a {record['contest']} Contest."), Points(tuple(parts))]
    words += [Prose(record[key]) for key in ("text", "more") if key in record]
    if name == "slam":
        words.append(contests.slam_dice())
    if name == "held":
        example = _held_example(catalog, rules)
    elif name == "bring_down":
        example = _ways_down_example(catalog, rules)
    elif "example" in record:
        example = _move_example(catalog, rules, name)
    return Explained(record["lead"], tuple(words), source_words(name), example)


def by_topic(catalog: Catalog, rules: RuleSet) -> dict[str, list[Explained]]:
    topics: dict[str, list[Explained]] = {}
    for name, record in records().items():
        topics.setdefault(record["topic"], []).append(_explained(catalog, rules, name))
    return topics


def score_tables(catalog: Catalog) -> tuple[Table, Table]:
    """The typical scores are turned on their side here, to fit a phone."""
    wide = contests.typical(catalog)
    head, *rows = zip(wide.head, *(row.cells for row in wide.rows), strict=True)
    note = (
        "These are our guesses, with DX and HT 10. The last column is the damage that knocks it "
        "back a yard. Each creature of the bestiary has scores of its own."
    )
    return table(wide.caption, head, rows, wide.kind, [note]), contests.quick_odds()


def chart(catalog: Catalog) -> Picture:
    width, left, right, top, bottom = 380, 42, 366, 12, 162

    def human(st: int) -> Side:
        return side(catalog.humanoid(0), Scores(st=st))

    def chance(move: str, gap: int) -> float:
        """The one who breaks free is the defender."""
        sides = [human(CHARTED_ST + gap), human(CHARTED_ST)]
        attacker, defender = reversed(sides) if move == "break_free" else sides
        return float(outcome(move, Contest(catalog.rules(), attacker, defender)).figures["wins"])

    def x(gap: int) -> str:
        return f"{left + (right - left) * (gap - _GAPS[0]) / (len(_GAPS) - 1):.0f}"

    def y(share: float, lower: int = 0) -> str:
        return f"{bottom - (bottom - top) * share + lower:.1f}"

    shapes = []
    for share in (0, 0.25, 0.5, 0.75, 1):
        shapes.append(
            f'<path class="{"rule" if share else "axis"}" d="M{left} {y(share)}H{right}"/>'
        )
        shapes.append(f'<text class="figure" x="{left - 6}" y="{y(share, 4)}">{share:.0%}</text>')
    for gap in _GAPS[::5]:
        shapes.append(f'<path class="rule" d="M{x(gap)} {top}V{bottom}"/>')
        shapes.append(f'<text x="{x(gap)}" y="{bottom + 18}">{signed(gap)}</text>')
    for move, kind in (("takedown", "gain"), ("break_free", "loss")):
        line = "L".join(f"{x(gap)} {y(chance(move, gap))}" for gap in _GAPS)
        shapes.append(f'<path class="{kind}" d="M{line}"/>')
    shapes += [
        f'<text class="end name" x="{x(0)}" y="{y(0.62)}">You take it down</text>',
        f'<text class="start name" x="{x(6)}" y="{y(0.36)}">You break free</text>',
        f'<text class="start tall" x="{x(6)}" y="{y(0.36, 15)}">of its two hands</text>',
        f'<text class="tall" x="{x(2)}" y="{bottom + 36}">Your ST, less its ST</text>',
    ]
    said = ", ".join(
        f"{chance('takedown', gap):.0%} at {signed(gap)}" for gap in (-10, -5, 0, 5, 10)
    )
    description = f"A chart of the odds by the gap in ST. A takedown succeeds {said}."
    return Picture(description, width, bottom + 44, "".join(shapes))
