"""What we decided where the sources are silent, by subject."""

from generator.notation import length, listing, modifier, signed
from generator.rules.blow import FLOOR_MODIFIER
from generator.rules.catalog import Catalog
from generator.rules.contests import book
from generator.rules.effects import LONGEST_LIMB, LONGEST_WEAPON
from generator.views.blocks import Points, Prose
from generator.views.tables.position import estimated_levels, saddle_height
from generator.views.words.steps import steps


def by_subject(catalog: Catalog) -> dict[str, Points]:
    """Each subject starts with the steps that are marked as ours, as the house rule has them."""

    def subject(others: Points, *topics: str) -> Points:
        every = (one for topic in topics for one in steps(catalog.rules("generic"), topic).items)
        ours = (Prose(one.text.replace("*", ""), one.lead) for one in every if "*" in one.text)
        return Points((*ours, *others.items))

    return {
        "On one floor": subject(_one_floor(catalog), "reach", "belly"),
        "Levels": subject(_levels(catalog), "levels"),
        "Postures and mounts": subject(_postures(catalog), "posture", "mount"),
        "Flying and swimming": subject(_points(), "flight"),
        "Grapples and bites": subject(_grapples(), "grapple"),
        "Animals": _animals(),
        "What the answer shows": _answers(),
    }


def _points(*rulings: tuple[str, str]) -> Points:
    return Points(tuple(Prose(text, lead) for lead, text in rulings))


def _one_floor(catalog: Catalog) -> Points:
    by_post = listing(("quadruped", "vermiform", "centaur"))
    smoothed_neck = catalog.rules("smoothed").bands[4]
    return _points(
        (
            "How low a body stands.",
            f"The blog post settles the {by_post}. We chose for the other body types.",
        ),
        (
            "A low head.",
            "A head that is carried low is a target at its own height, and so is the neck. "
            "Defense goes by the body’s height.",
        ),
        (
            f"{catalog.rules('smoothed').label}.",
            f"At a gap of {smoothed_neck.up_to} SM, the neck shares the head’s "
            f"{modifier(smoothed_neck.taller_hits.neck)}.",
        ),
        (
            "Kicks.",
            "The shorter fighter’s kicks follow the table. A body with no legs has no kick.",
        ),
        ("Random hits.", "Reroll a location that is out of reach."),
    )


def _levels(catalog: Catalog) -> Points:
    return _points(
        (
            "Side by side.",
            "Where two bodies share some height and the steps leave nothing in reach, the "
            f"target’s body, or the nearest part it has, is in reach at {signed(0)} for height.",
        ),
        (
            "No legs, longer reach.",
            "Where a legless body can be hit only because it rests on the ground, that part keeps "
            f"its {signed(FLOOR_MODIFIER)} for height at any reach.",
        ),
        ("Places.", f"The rulebook gives most heights. We added {estimated_levels(catalog)}."),
    )


def _postures(catalog: Catalog) -> Points:
    lower = listing(f"{one.name} {one.lower}" for one in catalog.postures.values() if one.lower)
    on_a_horse = length(saddle_height(catalog, catalog.example("horse")))
    return _points(
        ("How low.", f"A posture stands this many SM lower: {lower}."),
        (
            "Saddles.",
            f"A horse lifts its rider by {on_a_horse}. That figure is often given for B397–398, "
            "which we could not confirm.",
        ),
    )


def _grapples() -> Points:
    return _points(
        ("What can be held.", "Nobody grapples an eye, the vitals or a brain."),
        ("Holds.", "Only a body with no arms holds with its jaws."),
        (
            "A grapple’s reach.",
            "It is C plus what size adds (B402), whatever the weapon, even for a fighter given "
            "only by SM.",
        ),
    )


def on_contests() -> Points:
    return _points(
        (
            "Typical scores.",
            "A fighter known only by its size has ST 5 for each yard of that size, as many HP, "
            "the weight that goes with them, DX and HT 10, Move 5 and no skill.",
        ),
        ("Takedowns.", "Only a standing foe that has legs can be taken down."),
        (
            "Worth trying.",
            f"We suggest a takedown, slam or shove only at a chance of {book.WORTH_TRYING:.0%} "
            "or more.",
        ),
        (
            "Pulling a friend free.",
            "Each helper adds a fifth of its ST, as in ganging up. "
            f"That ST is {book.HELPER_ST} unless you give another.",
        ),
        ("Riders.", "A rider slams and tramples with its mount’s scores."),
        (
            "Slams.",
            "A roll is never below 0, and a 0 fells nobody. Each side rolls its full dice: B432 "
            "may cap those of the body that is struck, which we could not confirm.",
        ),
        (
            "Getting past.",
            "A crouching foe counts as standing, a sitting one as kneeling, and a crawling one as "
            "lying.",
        ),
        ("Flying off with someone.", "It is a load like any other."),
        ("Thrown weights.", "The change to the damage for a heavy weight rounds down."),
        ("Ceilings.", "A fighter takes the tallest posture that fits."),
        (
            "Hexes.",
            "A long body fills a hex for each yard. The rulebook gives some animals "
            "their own figure: an elephant has 10 there, and 7 here.",
        ),
    )


def _animals() -> Points:
    return _points(
        (
            "Their own heights.",
            "Where the usual height for its shape would be absurd, a creature of the bestiary has "
            "its own: how high it gets its jaws or claws in a fight. Its entry gives the basis.",
        ),
        ("Their own element.", "Flyers fly and swimmers swim, unless you say otherwise."),
    )


def _answers() -> Points:
    return _points(
        (
            "Advice on reach.",
            "We suggest a longer reach only where that body could have it: a weapon up to "
            f"{LONGEST_WEAPON} times its size if it has arms, or else a limb of reach "
            f"{LONGEST_LIMB} plus what size adds.",
        ),
        ("Other modifiers.", "They change the roll, and are no part of the figures to hit."),
    )
