"""Headings that mean several things, such as "Type" and "Ht", judged by what stands under them."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice, takewhile

from generator.readers.built_in import built_in_catalog
from generator.readers.lists.cells import LONGEST_CELL, MOST_COLUMNS, GridRow
from generator.readers.lists.headings import columns_in, heading_key
from generator.readers.typed.values import is_blank, plan_key, plan_keys, whole_number
from generator.rules.bodies import HUMANOID

_EITHER = (
    *("species", "race", "description", "desc", "creaturetype", "monstertype", "type", "kind"),
    *("template", "class", "category"),
)
MAYBE_NAMES = (
    *("names", "creatures", "monsters", "characters", "npcs", "enemies", "foes", "fullname"),
    *("animal", "animals", "beast", "opponent", "adversary", "combatant", "unit", "title"),
    *("label", "entry", "player", "id", *_EITHER),
)
MAYBE_PLANS = (
    *("hitlocation", "hitlocations", "hitloc", "hitlocs", "hitlocationtype", "hitlocationchart"),
    *("locations", "location", "locationtable", "hittable", "table", "form", "bodyform"),
    *("build", "frame", "physiology", "morph", "layout", "stance", *_EITHER),
)
MAYBE_ATTACKS = ("attacks", "attack", "meleeattacks", "melee", "weapon", "weapons", "meleeweapon")
ROWS_JUDGED = 50
LONGEST_LIKELY_NAME = 60
HIGHEST_LIKELY_HT = 30


def with_clear_headings(rows: Iterable[GridRow]) -> Iterator[GridRow]:
    """The same rows, with each vague heading replaced by the one that it stands for."""
    coming = ((row, columns_in(row.cells)) for row in rows)
    ahead = deque(islice(coming, ROWS_JUDGED))
    above: set[str] = set()
    while ahead:
        row, columns = ahead.popleft()
        ahead.extend(islice(coming, 1))
        if columns & {"name", "sm"} and not any(map(_is_number, row.cells[:MOST_COLUMNS])):
            table = takewhile(lambda later: "sm" not in later[1], ahead)
            below = [later.cells for later, _ in table]
            # In a header of two rows, the upper one may hold the name or the body type.
            upper = set() if "sm" in above and "name" in columns else above
            row = row._replace(cells=clear_headings(row.cells, below, upper), as_written=row.cells)
        above = columns if not any(map(_is_number, row.cells[:2])) else set()
        yield row


def clear_headings(
    headings: list[str], below: list[list[str]], known: Iterable[str] = ()
) -> list[str]:
    columns = columns_in(headings).union(known)
    keys = [heading_key(heading) for heading in headings[:MOST_COLUMNS]]
    cleared = list(headings)

    def cells(at: int) -> list[str]:
        return [row[at].strip()[:200] for row in below if at < len(row) and not is_blank(row[at])]

    if "plan" not in columns:
        counts = {at: _plan_count(cells(at)) for at, key in enumerate(keys) if key in MAYBE_PLANS}
        if any(counts.values()):
            at = max(counts, key=counts.__getitem__)
            cleared[at], keys[at] = "likely_plan", ""
    if "sm" in columns and "name" not in columns:
        names = [
            (-len(set(cells(at))), MAYBE_NAMES.index(key), at)
            for at, key in enumerate(keys)
            if key in MAYBE_NAMES and _are_words(cells(at), LONGEST_LIKELY_NAME)
        ]
        if names:
            cleared[min(names)[-1]] = "name"
    if "sm" in columns:
        for at in (keys.index(key) for key in MAYBE_ATTACKS if key in keys):
            # A weapon's name alone says nothing that we use, unless there is a skill to name.
            has_figures = any(char.isdigit() for cell in cells(at) for char in cell)
            if _are_words(cells(at), LONGEST_CELL) and (has_figures or "skill" in columns):
                cleared[at] = "likely_attacks"
                break
    for at, key in enumerate(keys):
        if key == "ht" and _is_height(headings[at], cells(at), headings, columns):
            cleared[at] = f"{headings[at]}, a height"
    return cleared


def _is_number(cell: str) -> bool:
    return whole_number(cell[:80]) is not None


@cache
def _plan_names() -> dict[str, str]:
    return {key: plan.name for key, plan in plan_keys(built_in_catalog().plans).items()}


def _plan_count(cells: list[str]) -> int:
    """Among "Undead" and "Beast", "Humanoid" is a class of creature, and no body type."""
    plans = [name for cell in cells if (name := _plan_names().get(plan_key(cell)))]
    is_class = set(plans) == {HUMANOID} and len(plans) < len(cells)
    return 0 if is_class or 2 * len(plans) < len(cells) else len(plans)


def _are_words(cells: list[str], longest: int) -> bool:
    likely = [cell for cell in cells if len(cell) <= longest and not _is_number(cell)]
    return 2 * len(likely) > len(cells)


def _is_height(heading: str, cells: list[str], headings: list[str], columns: set[str]) -> bool:
    numbers = [whole_number(cell.partition("(")[0]) for cell in cells if cell[0].isdigit()]
    unlikely = sum(number is None or number > HIGHEST_LIKELY_HT for number in numbers)
    if 2 * unlikely > len(numbers):
        return True
    beside_weight = "weight" in columns and not columns & {"st", "dx", "hp"}
    return heading.strip().startswith("Ht") and ("HT" in headings or beside_weight)
