"""Links to the pairings: the grid of them all, and the most common."""

from generator.notation import label, modifier, signed
from generator.rules.blow import resolve
from generator.rules.catalog import Catalog
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import PAGE_SMS
from generator.views.blocks import Cell, Links, Row, Table
from generator.views.words import names
from generator.views.words.names import pairing_address, pairing_title

_COMMON = ((0, 1), (0, 2), (0, -2), (-2, 1), (0, -3), (0, -6))


def common_fights(catalog: Catalog) -> Links:
    def link(attacker: int, defender: int) -> Cell:
        one, other = catalog.humanoids[attacker], catalog.humanoids[defender]
        # A pixie flies, so the pairing's figures are not its own. Link to its own page instead.
        same = catalog.humanoid(defender).name
        address = pairing_address(attacker, defender) if same else names.creature_address(other)
        sizes = pairing_title(attacker, defender)
        return Cell(f"{one.name} vs {other.name}", aside=sizes, address=address)

    return Links(tuple(link(*sms) for sms in _COMMON))


def grid(catalog: Catalog, rules: RuleSet) -> Table:
    def cell(attacker: int, defender: int) -> Cell:
        target = resolve(rules, catalog.humanoid(attacker), catalog.humanoid(defender)).main_target
        low = target.location.zone == "legs"
        return Cell(
            modifier(target.net),
            "low" if low else "level" if attacker == defender else "",
            aside=label(target.location.name).lower() if low else "",
            address=pairing_address(attacker, defender),
            title=pairing_title(attacker, defender),
        )

    return Table(
        "To hit, by SM, with reach 1",
        (Cell("SM"), *(Cell(signed(sm)) for sm in PAGE_SMS)),
        tuple(
            Row((names.size_cell(catalog, attacker), *(cell(attacker, sm) for sm in PAGE_SMS)))
            for attacker in PAGE_SMS
        ),
        "matrix",
    )
