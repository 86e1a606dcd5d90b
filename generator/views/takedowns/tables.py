"""Takedowns for old-school d20 games: the rule, our rulings and the tables."""

from collections.abc import Callable

from generator.notation import capital, listing, percent, signed, sm_label, span
from generator.rules import takedowns as rules
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature
from generator.rules.takedowns import COST, KINDS, Attack, Kind
from generator.views.blocks import (
    Block,
    Cell,
    Group,
    Links,
    Points,
    Prose,
    Table,
    cells,
    table,
    text_cell,
)
from generator.views.takedowns.answer import FALLS
from generator.views.takedowns.terms import ASCENDING, WAYS, Way
from generator.views.words.names import creature_address, sm_words

WARNING = "These rules are for old-school d20 games. They are not GURPS."
REFERENCES = "After the blog post “Getting Folks Down” (10 October 2014)."
CREDIT = f"A house rule for old-school d20 games, not GURPS. {REFERENCES}"
IMPOSSIBLE = "–"
BONUSES = range(13)
ARMOR_CLASSES = range(10, 21)
KIND_NAMES = {
    "weapon": "Weapon",
    "unarmed": "Unarmed",
    "strength-tackle": "Strength tackle",
    "reckless-tackle": "Reckless tackle",
}
_STRENGTH_SHARES = {1: "Strength bonus", 2: "half Strength bonus"}
_STRENGTHS = rules.LIMITS["strength"][1]


def each_way(view: Callable[[Way], Block], web: bool) -> Block:
    """A block for each way of counting, of which a page shows one. Markdown gets the first."""
    if not web:
        return view(ASCENDING)
    ways = (Group(f"counted from-{way.ac_from}", (view(way),)) for way in WAYS.values())
    return Group("ways", tuple(ways))


def steps(way: Way) -> Points:
    if way.ac_from:
        margin, better = "d20 + modifiers + armor class (AC) − THAC0", "lower"
        ally = f"takes {rules.BONUS_PER_ALLY} off your THAC0"
    else:
        margin, better = "d20 + attack bonus + modifiers − armor class (AC)", "higher"
        ally = f"counts {signed(rules.BONUS_PER_ALLY)}"
    return Points(
        (
            Prose(f"The margin is {margin}.", "Roll."),
            Prose("It is the margin, from 0 up to the attack’s maximum.", "Find the damage."),
            Prose(
                f"It must be standing, humanoid and not too big, and its {way.skill} no {better} "
                f"than yours. For that, each ally {ally}.",
                "Size up the foe.",
            ),
            Prose("The foe falls, and takes what is left.", f"Give up {COST} damage."),
            Prose(
                f"Attacks on it are at {signed(rules.PRONE_BONUS)}, and getting up costs its "
                "action. It cannot use a two-handed weapon properly, or a shield while it attacks.",
                "Press the attack.",
            ),
        ),
        numbered=True,
    )


def rulings() -> Points:
    from_9, from_10 = (rules.converted(0, start) for start in rules.AC_FROM)
    return Points(
        (
            Prose("It is a d20, and no face hits or misses by itself.", "The die."),
            Prose(
                f"Take it from {from_9} (B/X) or {from_10} (AD&D) to get the ascending AC. Take "
                "THAC0 from the same number to get the attack bonus.",
                "Descending AC.",
            ),
            Prose(
                f"Each whole die is {signed(1)} to attack, so 3+1 gives {signed(3)}, and 1−1 or "
                "1/2 gives nothing. If you know the monster’s own figure, use that.",
                "Hit Dice.",
            ),
            Prose("It does no damage.", "A margin of 0."),
            Prose(
                f"The bonus, {span(_STRENGTHS)}, changes the maximum and not the margin. A maximum "
                f"is never below {rules.LEAST_MAXIMUM}.",
                "Strength.",
            ),
            Prose(
                f"Each ally is worth {signed(rules.BONUS_PER_ALLY)}, and rolls its own attack.",
                "Ganging up.",
            ),
            Prose(
                "The foe is a humanoid, and is no larger than "
                f"{sm_label(rules.largest_foe(0))} or the attacker, whichever is larger.",
                "Not too big.",
            ),
        )
    )


def kind_table() -> Table:
    rows = [
        (
            KIND_NAMES[name],
            signed(kind.to_hit),
            text_cell(f"{kind.base_maximum} + {_STRENGTH_SHARES[kind.strength_divisor]}"),
        )
        for name, kind in KINDS.items()
    ]
    note = f"Halves round down. A specialist adds {rules.SPECIALIST_DAMAGE} to the maximum. {FALLS}"
    return table("Attacks", ("Attack", "To hit", text_cell("Maximum damage")), rows, "list", [note])


def _odds_cell(attack: Attack) -> Cell:
    result = rules.odds(attack)
    if result.roll is None:
        return Cell(IMPOSSIBLE, "out")
    return Cell(str(result.roll), aside=percent(result.chance))


def _least_strength(kind: Kind, *, specialist: bool) -> int:
    """The lowest Strength bonus with which this attack can pay for a takedown."""
    attack = Attack(0, 0, kind=kind, specialist=specialist)
    return next(one for one in _STRENGTHS if attack._replace(strength=one).maximum >= COST)


def _only_for(kind: Kind) -> str:
    """Who can make a takedown with this attack, if an ordinary person cannot."""
    least = _least_strength(kind, specialist=False)
    return f"specialist or Strength {signed(least)} only" if least > 0 else ""


def who_can(kind: Kind) -> Prose:
    anyone, specialist = (_least_strength(kind, specialist=one) for one in (False, True))
    trained = "any" if specialist == _STRENGTHS[0] else f"{signed(specialist)} or better"
    return Prose(
        f"It takes a Strength bonus of {signed(anyone)} or better; for a specialist, {trained}.",
        "An ordinary attacker cannot do this on any roll." if _only_for(kind) else "",
    )


def _skill_cell(bonus: int, way: Way) -> Cell:
    return Cell(way.figure(bonus), aside=f"{bonus or '½'} HD")


def _skill_head(way: Way) -> str:
    return way.skill if way.ac_from else "Bonus"


def odds_table(kind: Kind, web: bool) -> Block:
    """The roll and the chance, for an attacker who can pay the cost."""
    name = ", ".join(filter(None, (KIND_NAMES[kind.name], _only_for(kind))))

    def cell(bonus: int, ac: int) -> Cell:
        return _odds_cell(Attack(bonus, ac, kind=kind, specialist=True))

    def view(way: Way) -> Table:
        head = (_skill_head(way), *(f"AC {way.ac(ac)}" for ac in ARMOR_CLASSES))
        rows = [
            cells(_skill_cell(bonus, way), *(cell(bonus, ac) for ac in ARMOR_CLASSES))
            for bonus in BONUSES
        ]
        return table(f"{name}: roll and chance, by {way.skill} and AC", head, rows, "strip stacked")

    return each_way(view, web)


def roll_table(way: Way) -> Table:
    """Every kind of attack at once: what counts is the roll that just meets the AC."""
    gaps = range(4, 17)
    rows = []
    for name, kind in KINDS.items():
        found = (_odds_cell(Attack(0, gap, kind=kind, specialist=True)) for gap in gaps)
        rows.append(cells(Cell(KIND_NAMES[name], aside=_only_for(kind)), *found))
    note = f"The attack’s maximum damage must be {COST} or more."
    head = ("THAC0 less AC" if way.ac_from else "AC less attack bonus", *map(str, gaps))
    return table("The roll needed, and its chance", head, rows, "strip stacked", [note])


def _by_level(caption: str, corner: str, figure: Callable[[int], str], note: str) -> Table:
    """`figure` gives the cell for an attack bonus."""
    levels = range(1, 13)
    rows = [
        (capital(name), *(figure(rules.attack_bonus(name, level)) for level in levels))
        for name in rules.LEVELS_PER_BONUS
    ]
    rows.append(("Monster", *map(figure, levels)))
    return table(caption, (corner, *map(str, levels)), rows, "strip", [note])


def level_table(way: Way) -> Table:
    note = "A monster’s level is its Hit Dice (HD)."
    return _by_level(f"{capital(way.skill)} by level", "Level", way.figure, note)


def allies_table(way: Way) -> Table:
    foes, attackers = range(11), range(9)

    def cell(bonus: int, foe: int) -> Cell:
        allies = rules.allies_needed(bonus, foe)
        return Cell(str(allies)) if allies else Cell("0", "bonus")

    rows = [cells(_skill_cell(one, way), *(cell(one, foe) for foe in foes)) for one in attackers]
    head = cells(_skill_head(way), *(_skill_cell(foe, way) for foe in foes))
    note = f"Your {way.skill} down the side, the foe’s along the top. At 0, you can do it alone."
    return table("Allies needed", head, rows, "strip stacked", [note])


def peasant_table(way: Way) -> Table:
    peasant = rules.attack_bonus("other", 0)
    note = f"A peasant has {way.skill} {way.figure(peasant)}. The count includes the one who rolls."
    return _by_level(
        "Peasants needed to down a foe",
        "Foe’s level",
        lambda bonus: str(1 + rules.allies_needed(peasant, bonus)),
        note,
    )


def throwable(catalog: Catalog) -> Links:
    return Links(
        tuple(
            _creature_cell(one)
            for one in catalog.creatures
            if not rules.body_objections(one.fighter.plan.name, one.fighter.sm)
        )
    )


def unthrowable(catalog: Catalog) -> Table:
    rows = []
    for one in sorted(catalog.creatures, key=lambda creature: creature.name.casefold()):
        if why := rules.body_objections(one.fighter.plan.name, one.fighter.sm):
            who = "no one" if "anatomy" in why else f"{sm_label(one.fighter.sm)} or larger"
            reasons = listing({"anatomy": "not humanoid", "size": "too big"}[one] for one in why)
            name = _creature_cell(one)
            rows.append((name, text_cell(reasons), text_cell(who)))
    head = ("Creature", text_cell("Why not"), text_cell("Who can"))
    return table("Creatures that a human cannot down", head, rows, "list")


def _creature_cell(creature: Creature) -> Cell:
    aside = sm_words(creature.fighter) if creature.fighter.size_guessed else ""
    return Cell(creature.name, aside=aside, address=creature_address(creature))
