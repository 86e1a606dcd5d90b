"""The booklet's worked fights. Each step follows the rules' own working, under one rule set."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from generator.notation import capital, label, length, listing, modifier, signed, sm_label
from generator.rules.attacks import GRAPPLE, Attack
from generator.rules.blow import Blow
from generator.rules.bodies import HEAD_ZONES, Zone
from generator.rules.catalog import Catalog
from generator.rules.effects import GRAPPLE_PER_SM
from generator.rules.fighters import Fighter
from generator.rules.heights import FEET_PER_YARD, band_on
from generator.rules.position import (
    Extent,
    extents,
    heads,
    ladder_and_lead,
    picks_its_level,
    reads_as_equals,
    stance,
)
from generator.rules.postures import STANDING
from generator.rules.rulesets import Heights, RuleSet
from generator.rules.sizes import feet, nearest_sm, sm_within
from generator.views.blocks import Cell, Prose, Table, table
from generator.views.drawing.drawing import drawing
from generator.views.pages.examples import FIGHTS, HUMAN, Fight, Side
from generator.views.paper.booklet_words import largest_parts, unbroken
from generator.views.tables.hits import height_cell
from generator.views.words import names
from generator.views.words.blow_text import defends, describe
from generator.views.words.holds import after_a_grapple
from generator.views.words.names import the
from generator.views.words.steps import steps


class Lesson(NamedTuple):
    title: str
    fight: Fight
    section: str
    """The template's name for the section whose rule it shows."""


LESSONS = (
    Lesson("A plain fight", Fight(HUMAN, Side("ogre")), "rule"),
    Lesson("A long weapon", Fight(HUMAN, Side("hill-giant"), Attack(reach=3)), "reach"),
    Lesson("On a stair", FIGHTS["stairs"], "levels"),
    Lesson("From the saddle", Fight(Side(mount="horse"), Side("goblin")), "mounts"),
    Lesson("A fallen giant", FIGHTS["fallen giant"], "postures"),
    Lesson("A quadruped", Fight(HUMAN, Side("wolf")), "size"),
    Lesson("A low head", Fight(HUMAN, Side("catoblepas")), "size"),
    Lesson("A flyer", FIGHTS["flyer"], "elements"),
    Lesson("A grapple", Fight(Side("ogre"), HUMAN, GRAPPLE), "grapples"),
)


def worked(catalog: Catalog, rules: RuleSet) -> list[dict[str, Any]]:
    return [
        {
            "title": lesson.title,
            "section": lesson.section,
            "story": _story(blow),
            "steps": [Prose(unbroken(one.text), one.lead) for one in _steps(blow)],
            "answer": describe(blow).lead,
            "picture": drawing(blow),
            "sums": _sums(blow),
        }
        for lesson in LESSONS
        for blow in [lesson.fight.blow(catalog, rules)]
    ]


def _story(blow: Blow) -> str:
    def who(one: Fighter) -> str:
        if one.mount:
            return f"{names.a(one)} on {names.a(one.mount)}"
        return names.a(one) if one.posture == STANDING else f"{names.a(one)}, {one.posture.name},"

    higher, reach = Fraction(blow.situation.higher), blow.attack.reach
    verb = "grapples" if blow.attack.kind == "grapple" else "attacks"
    where = f" who is {length(abs(higher))} {'lower' if higher > 0 else 'higher'}" if higher else ""
    weapon = f" with reach {reach}" if reach else ""
    return capital(f"{who(blow.attacker)}{weapon} {verb} {who(blow.defender).rstrip(',')}{where}.")


def _steps(blow: Blow) -> list[Prose]:
    whom = the(blow.defender)
    found = [*_height_steps(blow), Prose(_size(blow), "Size.")]
    found.append(Prose(_defense(blow), "Defense."))
    if blow.attack.kind != "grapple":
        return found
    pin, *_ = after_a_grapple(blow, the(blow.attacker), whom)
    return [*steps(blow.rules, "grapple", "location").items, *found, pin]


def _height_steps(blow: Blow) -> list[Prose]:
    attacker, defender, higher = blow.attacker, blow.defender, blow.situation.higher
    if picks_its_level(stance(attacker), stance(defender), higher):
        flyer = attacker if attacker.posture.medium != "ground" else defender
        why = f"{capital(the(flyer))} picks its own height, which is our ruling."
        return [Prose(f"{why} So there is no gap, and height changes nothing.", "Height.")]
    mine, theirs = extents(stance(attacker), stance(defender), higher)
    gap, row = _reading(blow, None)
    found = [
        Prose(f"{_head(blow, attacker, mine)} {_head(blow, defender, theirs)}", "Heads."),
    ]
    read = {zone: row.of(zone) for zone in blow.zone_heights}
    if defender.head_sm is None:
        found.append(Prose(f"{gap} {_gives(read)}", "Height."))
    else:
        head_gap, head_row = _reading(blow, "head")
        high = {zone: head_row.of(zone) for zone in read if zone in HEAD_ZONES}
        low = {zone: read[zone] for zone in read if zone not in high}
        carried = f"It carries its head at {_height(blow.rules, feet(defender.head_sm))}."
        found.append(Prose(f"{gap} {_gives(low)}", "Height, body."))
        found.append(Prose(f"{carried} {head_gap} {_gives(high)}", "Height, head."))
        read = {**high, **low}
    return found + _past_the_row(blow, read)


def _height(
    rules: RuleSet, height: Fraction, rounded: Callable[[Fraction], int] = nearest_sm
) -> str:
    if rules.gauge == "feet":
        return length(height)
    return f"{length(height)} ({sm_label(rounded(height))})"


def _head(blow: Blow, one: Fighter, extent: Extent) -> str:
    who, top = capital(the(one)), extent.feet + extent.standing
    in_feet = reads_as_equals(blow.rules, stance(blow.attacker), stance(blow.defender))
    tall = length(top) if in_feet else _height(blow.rules, top)
    if extent.feet:
        return f"{who} is {length(Fraction(extent.feet))} up, so its head is at {tall}."
    if extent.present < extent.standing:
        return (
            f"{who} would stand {tall}, but {one.posture.name} takes {one.posture.lower} SM off "
            "that. Its head counts as no lower than the other’s."
        )
    if one.height_sm < one.sm:
        body = names.plan_title(one.plan).lower()
        return f"{who}, a {body}, stands {one.sm - one.height_sm} SM lower than its size: {tall}."
    return f"{who} stands {tall}."


def _reading(blow: Blow, zone: Zone | None) -> tuple[str, Heights]:
    """Which row a reader looks up, and what is in it."""
    rules, higher = blow.rules, blow.situation.higher
    stances = stance(blow.attacker), stance(blow.defender, zone)
    ladder, lead = ladder_and_lead(rules, *stances, higher)
    if not lead:
        return "There is no gap, and so", Heights()
    mine, theirs = heads(*extents(*stances, higher))
    gap, why = length(abs(mine - theirs)), ""
    caption = f"The {'taller' if lead > 0 else 'shorter'} fighter attacks"
    if reads_as_equals(rules, *stances):
        caption = f"Same standing height: the {'higher' if lead > 0 else 'lower'} fighter attacks"
        why = "Fighters of one height go by feet. "
    elif rules.gauge == "sm":
        gap = f"{abs(nearest_sm(mine) - nearest_sm(theirs))} SM"
    band = band_on(ladder, 1)
    row = band.taller_hits if lead > 0 else band.shorter_hits
    return f"{why}The gap is {gap}. That row of “{caption}” gives", row


def _gives(heights: Mapping[Zone, int | None]) -> str:
    zones: dict[int | None, list[Zone]] = {}
    for zone, height in heights.items():
        if height != 0:
            zones.setdefault(height, []).append(zone)
    parts = (
        f"{'“out”' if height is None else signed(height)} for the {listing(alike)}"
        for height, alike in zones.items()
    )
    return f"{', and '.join(parts) or 'no modifier'}."


def _past_the_row(blow: Blow, read: Mapping[Zone, int | None]) -> list[Prose]:
    """What makes the figures differ from the row that was read."""
    final, reach = blow.zone_heights, blow.attack.reach
    leaves = f"That leaves {_gives(final)}" if final != read else "Here that changes nothing."
    if blow.defender.posture.lowest:
        return list(steps(blow.rules, "posture", "lying").items)
    if reach:
        lift = FEET_PER_YARD * (reach - 1)
        short, tall = sorted(feet(one.height_sm) for one in (blow.attacker, blow.defender))
        closed = (
            f"Reach {reach} adds {lift} ft to the shorter fighter, which makes "
            f"{_height(blow.rules, min(short + lift, tall), sm_within)}. Read the row for that gap."
        )
        return [Prose(f"{closed} {leaves}", "Reach.")]
    if final == read:
        return []
    if blow.on_one_floor:
        return [Prose(f"Reach {blow.attacker.reach} narrows the gap. {leaves}", "Reach.")]
    return [Prose(f"Our rulings say what is in reach from another level. {leaves}", "Levels.")]


def _defense(blow: Blow) -> str:
    said = defends(blow, capital(the(blow.defender)))
    if not blow.defense_terms["height"]:
        return said
    body = "" if blow.defender.head_sm is None else "body’s "
    row = "row for the real gap" if blow.attack.reach else f"{body}row"
    return f"Read the end of the {row}. {said}"


def _size(blow: Blow) -> str:
    attacker, defender = blow.attacker, blow.defender
    sizes = (
        f"{capital(the(defender))} is {sm_label(defender.sm)} and {the(attacker)} "
        f"{sm_label(attacker.sm)}"
    )
    capped = blow.size != defender.sm - attacker.sm
    how = {
        "relative": "The difference, capped," if capped else "The difference",
        "uncapped": "The difference",
        "target": "The target’s own SM",
        "none": "Under this rule set, size",
    }[blow.size_rule]
    if blow.attack.kind == "grapple" and attacker.sm > defender.sm:
        edge = f"larger grappler’s {signed(GRAPPLE_PER_SM)} for each SM"
        how = f"{how}, with the {edge}," if blow.size_rule == "target" else f"The {edge}"
    return f"{sizes}. {how} gives {signed(blow.size)}."


def _sums(blow: Blow) -> Table:
    """The largest location of the head, of the body and of the legs."""
    rows = [
        (
            label(hit.location.name),
            signed(hit.base),
            height_cell(hit.height),
            signed(hit.size),
            Cell(modifier(hit.net), "out" if hit.net is None else "defense"),
        )
        for hit in largest_parts(blow)
        if hit
    ]
    return table("", ("Target", "Location", "Height", "Size", Cell("To hit", "defense")), rows)
