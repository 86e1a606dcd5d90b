"""The common fights off one floor, worked out: stairs, a table, a horse, a ledge and a fall."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.notation import capital, length, signed, sm_label
from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Cell, Fold, Group, Prose, Table, by_rules, cells, table
from generator.views.pages.examples import HUMAN, Fight, Side
from generator.views.tables.hits import cells_at
from generator.views.words.names import the

FOES = ("halfling", "goblin", "orc", "ogre", "hill-giant")
PLACES = {2: "two stairs", 3: "table, horse", 6: "ledge"}
"""By height in feet. A test holds them to data/levels.yml and to a horse's saddle."""
_DOWN = {"kneeling": "Foe kneels", "lying": "Foe has fallen"}
_AIMS = ("skull", "torso", "leg")


def _cases(foe: str) -> Iterator[tuple[Cell, Fight]]:
    """Each case's name, and the human's blow in it."""
    for who, sign in (("Human", 1), ("Foe", -1)):
        for height, place in PLACES.items():
            name = Cell(f"{who} up {length(Fraction(height))}", aside=place)
            yield name, Fight(HUMAN, Side(foe), higher=sign * height)
    for posture, words in _DOWN.items():
        yield Cell(words), Fight(HUMAN, Side(foe, posture))


def _table(
    catalog: Catalog, rules: RuleSet, caption: str, cases: list[tuple[Cell, Fight]]
) -> Table:
    rows = (
        (name._replace(address=one.address), *cells_at(catalog, one.blow(catalog, rules), _AIMS))
        for name, one in cases
    )
    head = cells("Case", *map(capital, _AIMS), Cell("Def.", "defense"))
    return table(caption, head, rows, "gaps")


def against(catalog: Catalog, rules: RuleSet, foe: str) -> Group:
    """The human's blow and then the foe's, in tables with the same rows."""
    name, cases = the(catalog.example(foe)), list(_cases(foe))
    back = [
        (case, Fight(fight.defender, fight.attacker, higher=-fight.higher)) for case, fight in cases
    ]
    tables = (
        _table(catalog, rules, f"A human attacks {name}", cases),
        _table(catalog, rules, f"{capital(name)} attacks a human", back),
    )
    return Group("both-ways", tables)


def foe_heading(catalog: Catalog, foe: str) -> Prose:
    fighter = catalog.example(foe)
    return Prose(sm_label(fighter.sm), capital(fighter.name.lower()))


def note(catalog: Catalog, foes: Sequence[str] = FOES) -> Prose:
    penalties = {one.name: one.penalty for one in catalog.humanoid(0).plan.locations}
    longer = "".join(
        f", or {one.reach} for {the(one)}" for one in map(catalog.example, foes) if one.reach > 1
    )
    return Prose(
        "Add the figure to skill, and “Def.” to the target’s defense: all is counted in. "
        f"For the face, add {signed(penalties['face'] - penalties['skull'])} to the skull. "
        f"Reach is 1{longer}."
    )


def folds(catalog: Catalog) -> Group:
    """For the site: each foe's tables open under its name."""

    def fold(foe: str) -> Fold:
        name = foe_heading(catalog, foe)
        tables = by_rules(catalog, lambda rules: against(catalog, rules, foe))
        return Fold(f"against-{foe}", f"{name.lead} ({name.text})", tables)

    return Group("cases", tuple(map(fold, FOES)))


def common_cases(catalog: Catalog, rules: RuleSet, foes: Sequence[str] = FOES) -> Group:
    """For print/common-cases.typ: a heading and two tables for each foe, and then the note."""
    each = (Group("foe", (foe_heading(catalog, foe), against(catalog, rules, foe))) for foe in foes)
    return Group("cases", (*each, note(catalog, foes)))
