"""A party against each of its foes, both ways. The page repeats it in JavaScript."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.notation import capital, label, length, listing, plain, roll_ranges, signed
from generator.rules.attacks import KICK_PENALTY, STRIKE, Attack, Exposure, Situation
from generator.rules.blow import Blow, resolve
from generator.rules.bodies import Plan
from generator.rules.catalog import Catalog
from generator.rules.dice import LOWEST_SKILL
from generator.rules.fighters import Creature
from generator.rules.held import HELD_ATTACK
from generator.rules.odds import defense_roll, odds_of
from generator.rules.postures import STANDING
from generator.rules.repertoire import grapple_attack, kind_of, scores, usual_attack
from generator.rules.rulesets import RuleSet
from generator.views.blocks import SPANNED, Cell, Row, Table, cells, table, text_cell
from generator.views.tables.encounter_contests import contest_table
from generator.views.tables.hits import ERRATUM_MARK, BlowCells, blow_cells, lined_up, notes_of
from generator.views.words.names import defense_scores, riding, title, vitals
from generator.views.words.phrases import say

_LETTERS_ACROSS = 75
"""How many letters of the locations' headings fit across a page."""
_NARROWEST, _WIDEST = 5, 18
MOST_PAIRS = 100
"""With more pairs of a foe and one of the party, the contests are left out."""


class Member(NamedTuple):
    creature: Creature
    level: Fraction | int = 0
    """Feet above the floor."""
    holders: tuple[tuple[str, Exposure | None], ...] = ()
    """The name of each who holds it, and the part that it holds with."""
    holding: tuple[str, ...] = ()


class Foe(NamedTuple):
    name: str
    vitals: str
    tables: tuple[Table, ...]


def kinds(members: Sequence[Member]) -> dict[Member, str]:
    """Fighters that differ only in name share their figures, so they are named together."""
    alike: dict[object, list[Member]] = {}
    for member in members:
        one = member.creature
        figures = one.fighter._replace(name=""), one.attacks, one.defenses, one.scores
        alike.setdefault((figures, one.estimated, member[1:]), []).append(member)
    return {
        group[0]: ", ".join(
            f"{name} ×{count}" if count > 1 else name
            for name, count in Counter(title(one.creature.fighter) for one in group).items()
        )
        for group in alike.values()
    }


def party_table(party: Sequence[Member]) -> Table:
    rows = [(name, text_cell(_details(one))) for one, name in kinds(party).items()]
    return table("The party", ("Name", text_cell("Size, reach and defenses")), rows, "list")


def key() -> str:
    return say("encounter key", kick=signed(KICK_PENALTY))


def contest_key(pairs: int) -> str:
    return say("contest key") if pairs <= MOST_PAIRS else say("no contests", most=MOST_PAIRS)


def foes(
    catalog: Catalog, rules: RuleSet, party: Sequence[Member], enemies: Sequence[Member]
) -> list[Foe]:
    members, opponents = kinds(party), kinds(enemies)
    by_plan: dict[Plan, list[Member]] = {}
    for one in members:
        by_plan.setdefault(one.creature.fighter.plan, []).append(one)
    pages = []
    for foe, name in opponents.items():
        pairs = [(members[one], one, foe) for one in members]
        tables = _tables(catalog, rules, "The party attacks it", "Attacker", pairs)
        for alike in by_plan.values():
            pairs = [(members[one], foe, one) for one in alike]
            tables += _tables(catalog, rules, "It attacks the party", "Target", pairs)
        if len(members) * len(opponents) <= MOST_PAIRS:
            placed = [(members[one], one.creature, one.level - foe.level) for one in members]
            tables.append(contest_table(catalog, rules, placed, foe.creature))
        pages.append(Foe(name, _details(foe), tuple(tables)))
    return pages


def _details(member: Member) -> str:
    """Everything about a fighter that changes a figure, and its defenses."""
    creature, fighter, level = member.creature, member.creature.fighter, member.level
    parts = [vitals(fighter)]
    if fighter.mount:
        parts.append(riding(fighter.mount))
    elif fighter.posture != STANDING:
        parts.append(fighter.posture.name)
    if level:
        parts.append(f"{length(abs(Fraction(level)))} {'up' if level > 0 else 'down'}")
    if member.holders:
        holders = listing(name for name, _ in member.holders)
        parts.append(f"{'pinned' if fighter.pinned else 'held'} by {holders}")
    if member.holding:
        parts.append(f"holding {listing(member.holding)}")
    estimated = say("our scores") if creature.estimated else ""
    return " · ".join(filter(None, (", ".join(parts), defense_scores(creature), estimated)))


def _attacks(creature: Creature) -> list[Attack]:
    """The creature's attacks. If none has its usual reach, a plain strike comes first."""
    fighter = creature.fighter
    own = [
        Attack(kind_of(one) if fighter.can_kick else "strike", one.reach, one.skill, name=one.name)
        for one in creature.attacks
    ]
    return own if usual_attack(creature) else [Attack(reach=fighter.reach, name="Strike"), *own]


def _attack_words(attacks: Sequence[Attack]) -> str:
    """As "Bite 14, Claw 12, reach 1; Tail 12, reach 3"."""
    if attacks[0].kind == "grapple":
        return f"{capital(say('grapple named'))} {attacks[0].skill or ''}".strip()
    by_reach: dict[int | None, dict[str, None]] = {}
    for one in attacks:
        words = one.name if one.skill is None else f"{one.name} {one.skill}"
        by_reach.setdefault(one.reach, {})[words] = None
    return "; ".join(
        ", ".join([*names, say("reach", reach=reach)]) for reach, names in by_reach.items()
    )


def _blow(rules: RuleSet, attacker: Member, target: Member, attack: Attack = STRIKE) -> Blow:
    one, other = attacker.creature.fighter, target.creature.fighter
    # A namesake of the holder is told from it by holding nobody of this name.
    exposed = dict(attacker.holders).get(title(other)) if title(one) in target.holding else None
    situation = Situation(higher=attacker.level - target.level, exposed=exposed)
    return resolve(rules, one, other, attack, situation)


def _with_sign(number: int) -> str:
    """Even 0 has a sign, or it would look like a roll."""
    return signed(number) if number else "+0"


def _defense_words(blow: Blow, target: Creature) -> str:
    """The roll of each defense that is known, or else the modifier."""
    if blow.defender.pinned:
        return "none"
    dodge, others = (defense_roll(blow, kind, 0) or 0 for kind in ("dodge", "parry"))
    change = _with_sign(dodge)
    if blow.defender.held:
        change = f"Dodge {change}, others {_with_sign(others)}"
    rolls = ", ".join(
        say(f"{kind} score", defense=plain(defense_roll(blow, kind, score) or 0))
        for kind, score in scores(target.defenses).items()
    )
    if dodge or others:
        return say("defense counted", rolls=rolls, modifier=change) if rolls else change
    return rolls or "as usual"


def _figures(catalog: Catalog, blow: Blow) -> BlowCells:
    """Rolls where the skill is known, and modifiers where it is not."""
    shown, hits = blow_cells(catalog, blow), []
    for hit, cell in zip(blow.hits, shown.hits, strict=True):
        if hit.net is None:
            hits.append(Cell(cell.text, "out"))
        elif odds := odds_of(blow, hit):
            hits.append(Cell(str(odds.skill), "roll") if odds.skill >= LOWEST_SKILL else Cell("no"))
        else:
            mark = ERRATUM_MARK if cell.text.endswith(ERRATUM_MARK) else ""
            hits.append(Cell(_with_sign(hit.net + (KICK_PENALTY if blow.kick else 0)) + mark))
    notes = [*shown.notes] if blow.attack.skill is None else []
    if blow.attacker.pinned:
        notes.append(say("pinned remark"))
    elif blow.attacker.held:
        notes.append(f"{say('held remark')} {say('held counted', penalty=signed(HELD_ATTACK))}")
    return shown._replace(hits=tuple(hits), notes=tuple(notes))


def _lines(
    catalog: Catalog, rules: RuleSet, attacker: Member, target: Member
) -> list[tuple[str, BlowCells]]:
    """Attacks of one kind and skill share a line if their figures agree. The grapple is last."""
    _, skill = grapple_attack(attacker.creature) or ("", None)
    alike: dict[object, tuple[list[Attack], BlowCells]] = {}
    for attack in (*_attacks(attacker.creature), Attack("grapple", skill=skill)):
        shown = _figures(catalog, _blow(rules, attacker, target, attack))
        alike.setdefault((attack.kind, attack.skill, shown.hits), ([], shown))[0].append(attack)
    return [(_attack_words(attacks), shown) for attacks, shown in alike.values()]


def _tables(
    catalog: Catalog,
    rules: RuleSet,
    caption: str,
    who: str,
    pairs: Sequence[tuple[str, Member, Member]],
) -> list[Table]:
    """Each pair's lines come under a name. A body too wide for a page goes on in more tables."""
    locations = pairs[0][2].creature.fighter.plan.locations
    heads = cells(who, *(Cell(label(one.name), aside=roll_ranges(one.rolls)) for one in locations))
    rows, blows = [], []
    for name, attacker, target in pairs:
        defense = _defense_words(_blow(rules, attacker, target), target.creature)
        rows.append(Row((Cell(name, aside=say("target defends", how=defense)),), SPANNED))
        for words, shown in _lines(catalog, rules, attacker, target):
            rows.append(Row(cells(words, *lined_up(shown, locations))))
            blows.append(shown)
    return [
        Table(
            caption,
            heads[:1] + heads[columns],
            tuple(Row(row.cells[:1] + row.cells[columns], row.kind) for row in rows),
            "wide",
            notes_of(blows),
        )
        for columns in _column_ranges(heads)
    ]


def _column_ranges(heads: Sequence[Cell]) -> list[slice]:
    starts, used = [1], 0
    for at, head in enumerate(heads[1:], 1):
        width = min(max(_NARROWEST, *map(len, head.text.split(" "))), _WIDEST)
        if used + width > _LETTERS_ACROSS:
            starts.append(at)
            used = 0
        used += width
    return [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
