"""Grapples: their tables, and two fighters' holds on each other."""

from collections.abc import Sequence

from generator.notation import label, signed
from generator.rules.attacks import GRAPPLE
from generator.rules.blow import Blow, Hits, resolve
from generator.rules.catalog import Catalog
from generator.rules.effects import PIN_PER_SM, WHOLE_BODY_GAP
from generator.rules.grapples import (
    HOLD_IN_A_PIN,
    HOLD_WITH_TWO_HANDS,
    SWALLOW_GAP,
    hold,
    strikes_whole_body,
)
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Cell, Points, Prose, Table, table
from generator.views.words.holds import SENTENCES, after_a_grapple
from generator.views.words.phrases import say
from generator.views.words.rule_text import TRAMPLING
from generator.views.words.steps import steps

_LARGER_SMS = range(1, 7)


def size_edge(rules: RuleSet) -> Points:
    pin = Prose(f"The larger fighter has {signed(PIN_PER_SM)} per SM (B370).", "Pin.")
    return Points((*steps(rules, "grapple", "size").items, pin, Prose(TRAMPLING, "Trample.")))


def between_equals(catalog: Catalog) -> Hits:
    """One human grapples another, so the hits have only the halved location penalties."""
    human = catalog.humanoid(0)
    return resolve(catalog.rules(), human, human, GRAPPLE).hits


def halved_table(catalog: Catalog) -> Table:
    rows = [
        (label(hit.location.name), signed(hit.location.penalty), signed(hit.base))
        for hit in between_equals(catalog)
    ]
    return table("A humanoid’s location penalties", ("Location", "Strike", "Grapple"), rows)


def edge_table(catalog: Catalog, rules: RuleSet) -> Table:
    human = catalog.humanoid(0)

    def row(sm: int) -> tuple[str | Cell, ...]:
        larger, edge = catalog.humanoid(sm), hold(sm, human.sm)
        return (
            signed(sm),
            signed(resolve(rules, larger, human, GRAPPLE).size),
            signed(resolve(rules, human, larger, GRAPPLE).size),
            signed(edge.pin),
            "yes" if edge.tramples else "if lying",
            "yes" if edge.takes_torso else "no",
        )

    head = ("Its SM", "It grabs", "Human grabs", "It pins", "It can trample", "It can bite whole")
    note = "These are for size alone. “Bite whole” is a bite that takes the whole torso."
    return table("A larger fighter and a human", head, map(row, _LARGER_SMS), "gaps", [note])


def in_general() -> Points:
    points = {
        "pin": f"It takes hands, coils, or jaws at least {SWALLOW_GAP} SM larger. The larger "
        f"fighter has {signed(PIN_PER_SM)} for each SM in the contest (B370).",
        "free": f"Size adds nothing. A holder with two hands has {signed(HOLD_WITH_TWO_HANDS)}, or "
        f"{signed(HOLD_IN_A_PIN)} in a pin (B371). Coils count as two hands, and so do jaws on a "
        "smaller foe.",
        "squeeze": "A bear hug takes hands and a larger SM than the victim’s (B371). A creature "
        "with Constriction Attack needs at least the same SM (B43).",
        "trample": TRAMPLING,
        "bite": f"Jaws {SWALLOW_GAP} SM larger can take the whole torso (Martial Arts 115).",
    }
    said = (Prose(text, SENTENCES[f"{topic} lead"]) for topic, text in points.items())
    return Points((*said, _whole_body()))


def _whole_body() -> Prose:
    return Prose(say("whole body", gap=WHOLE_BODY_GAP), "Far larger.")


def what_follows(blows: Sequence[Blow], names: tuple[str, str]) -> Points:
    """Takes a grapple each way, or one between equals. `names` is in the first one's order."""
    topics: dict[str, dict[str, None]] = {}
    for blow, pair in zip(blows, (names, names[::-1]), strict=False):
        for point in after_a_grapple(blow, *pair):
            topics.setdefault(point.lead, {})[point.text] = None
    points = [Prose(" ".join(texts), lead) for lead, texts in topics.items()]
    if any(strikes_whole_body(blow.attacker, blow.defender) for blow in blows):
        points.append(_whole_body())
    return Points(tuple(points))
