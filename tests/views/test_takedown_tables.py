import pytest

from generator.rules.takedowns import KINDS
from generator.views.takedowns import tables
from generator.views.takedowns.terms import WAYS


@pytest.mark.parametrize("ac_from", [9, 10])
def test_a_descending_table_agrees_with_thac0_less_ac(ac_from):
    ways = tables.odds_table(KINDS["weapon"], web=True).blocks
    (table,) = next(one.blocks for one in ways if one.kind.endswith(f"from-{ac_from}"))
    corner, *heads = (cell.text for cell in table.head)
    assert (corner, heads[0]) == ("THAC0", f"AC {ac_from}")
    for thac0, *cells in (row.cells for row in table.rows):
        for head, cell in zip(heads, cells, strict=True):
            roll = int(thac0.text) - int(head.removeprefix("AC ").replace("−", "-")) + 4
            assert cell.text == (str(roll) if roll <= 20 else tables.IMPOSSIBLE)


def test_odds_that_few_attackers_have_say_so_in_their_title():
    assert (
        "specialist or Strength +4 only" in tables.odds_table(KINDS["unarmed"], web=False).caption
    )
    limited = [row.cells[0].text for row in tables.roll_table(WAYS[0]).rows if row.cells[0].aside]
    assert limited == ["Unarmed", "Strength tackle"]
