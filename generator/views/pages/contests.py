"""Each move explained and worked, for the rules page and the booklet; also shots, and a chart."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from generator.notation import signed, sm_label
from generator.rules import shots
from generator.rules.attacks import Attack, Situation
from generator.rules.blow import Blow, resolve
from generator.rules.catalog import Catalog
from generator.rules.contests import MOVES, Contest, Side, outcome, side
from generator.rules.contests.moves import Move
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
from generator.views.words.names import the

CHARTED_ST = 20
_GAPS = range(-10, 16)
KEY = (
    "Once a blow or a grapple has landed, ST and weight count for more than SM. “You” makes the "
    "move, and a * marks our ruling. B370 is page 370 of the Basic Set. We saw no printed book, so "
    "we say where a rule rests on only one transcription of it."
)


def _creature(catalog: Catalog, address: str) -> Creature:
    catalog.example(address)  # It explains what to do if the creature is missing.
    return catalog.bestiary[address]


class Example(NamedTuple):
    scene: str
    attacker: str
    defender: str
    given: dict[str, Any] = {}  # noqa: RUF012
    """Fields of its contest, whose keys in an address have the same names."""
    foe_posture: str = ""
    mount: str = ""
    move: str = ""
    """Where the example does not have the move's name."""

    def contest(self, catalog: Catalog, rules: RuleSet) -> Contest:
        attacker, defender = _creature(catalog, self.attacker), _creature(catalog, self.defender)
        if self.foe_posture:
            placed = defender.fighter._replace(posture=catalog.postures[self.foe_posture])
            defender = defender._replace(fighter=placed)
        mount = _creature(catalog, self.mount) if self.mount else None
        return Contest(rules, side(attacker, mount=mount), side(defender), **self.given)

    def address(self, move: str) -> str:
        keys = {
            "a": self.attacker,
            "a-mount": self.mount,
            "d": self.defender,
            "d-posture": self.foe_posture,
            "move": move,
            **self.given,
        }
        return "?" + urlencode({key: value for key, value in keys.items() if value})


EXAMPLES = {
    "takedown": Example("An orc has hold of a human, and tries to throw him down.", "orc", "human"),
    "pin": Example("A dwarf has a goblin on the ground.", "dwarf", "goblin", foe_posture="lying"),
    "break_free": Example("A wolf has a halfling in its jaws.", "wolf", "halfling"),
    "choke": Example("A zombie has a human by the throat.", "zombie", "human"),
    "squeeze": Example("A python has a human in its coils.", "python", "human"),
    "ganging_up": Example(
        "Two wolves have hold of a human.", "wolf", "human", {"helpers": 1}, move="takedown"
    ),
    "slam": Example("An ogre runs into a dwarf.", "ogre", "dwarf"),
    "tackle": Example("A lion pounces on a human.", "lion", "human"),
    "lance": Example(
        "A rider gallops 12 yards at an ogre.", "human", "ogre", {"yards": 12}, mount="horse"
    ),
    "knockback": Example(
        "An ogre’s club hits a halfling for 14.", "ogre", "halfling", {"damage": 14}
    ),
    "shove": Example("A troll shoves a human.", "troll", "human"),
    "cripple": Example("A dwarf goes for a hill giant’s leg.", "dwarf", "hill-giant"),
    "trample": Example("An elephant walks over a human.", "elephant", "human"),
    "evade": Example("A halfling runs between a hill giant’s legs.", "halfling", "hill-giant"),
    "parry": Example(
        "A hill giant swings a 30 lb club at a human.", "hill-giant", "human", {"weight": 30}
    ),
    "lift": Example("A troll picks up a human.", "troll", "human"),
    "carry": Example("A human carries a dwarf.", "human", "dwarf"),
    "throw": Example("A hill giant throws a halfling.", "hill-giant", "halfling"),
    "fall": Example("A roc drops a human from 17 yards.", "roc", "human", {"fall": 17}),
    "drop": Example("An ogre falls 3 yards onto a human.", "ogre", "human", {"fall": 3}),
    "room": Example(
        "A hill giant follows a human under a 10 ft ceiling.",
        "hill-giant",
        "human",
        {"ceiling": 10},
    ),
}
_PARTY = Example("Three dwarves face an ogre.", "dwarf", "ogre", {"helpers": 2})


def _worked(words: tuple[Block, ...], link: str, address: str) -> Group:
    opens = Links((Cell(link, aside="and change it", address=address),))
    return Group("worked move", (Group("words", words), opens))


def _move_example(catalog: Catalog, rules: RuleSet, name: str) -> Group:
    example = EXAMPLES[name]
    move = MOVES[example.move or name]
    answer = move_answer(move.name, example.contest(catalog, rules))
    # With a chance to give, the result would only repeat the rule above it.
    said = answer.chance or answer.result
    words = (Prose(example.scene), Prose(answer.why_not or said, _as_sentence(answer.lead)))
    return _worked(words, "Open this move", example.address(move.slug))


def _as_sentence(lead: str) -> str:
    return lead if not lead or lead.endswith(".") else f"{lead}."


def _ways_down_example(catalog: Catalog, rules: RuleSet) -> Group:
    found = ways_down(_PARTY.contest(catalog, rules))
    ways = Points(tuple(Prose(f"{way.title}: {way.chance}.") for way in found.ways))
    words = (Prose(_PARTY.scene), Prose("", found.verdict), ways)
    return _worked(words, "Open this fight", _PARTY.address("bring-down"))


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
    rule, example = contests.rule(name), None
    words: list[Block] = []
    if "contest" in rule:
        parts = (Prose(f"{rule[key]}.", f"{lead}:") for key, lead in contests.COLUMNS.items())
        words += [Prose(f"It is a {rule['contest']} Contest."), Points(tuple(parts))]
    words += [Prose(rule[key]) for key in ("text", "more") if key in rule]
    if name == "slam":
        words.append(contests.slam_dice())
    if name in EXAMPLES:
        example = _move_example(catalog, rules, name)
    elif name == "held":
        example = _held_example(catalog, rules)
    elif name == "bring_down":
        example = _ways_down_example(catalog, rules)
    move = MOVES.get(name) or Move(name, "", rule["page"], one_source=rule.get("one_source", ""))
    return Explained(rule["lead"], tuple(words), source_words(move), example)


def by_topic(catalog: Catalog, rules: RuleSet) -> dict[str, list[Explained]]:
    return {
        topic: [_explained(catalog, rules, name) for name in names]
        for topic, names in contests.by_topic().items()
    }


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
