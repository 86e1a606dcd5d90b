"""Grapples: their tables, and two fighters' holds on each other."""

from collections.abc import Sequence

from generator.notation import label, signed
from generator.rules.attacks import GRAPPLE
from generator.rules.blow import Blow, Hits, resolve
from generator.rules.catalog import Catalog
from generator.rules.effects import WHOLE_BODY_GAP
from generator.rules.grapples import SWALLOW_GAP, hold, strikes_whole_body
from generator.rules.rulesets import RuleSet
from generator.views.blocks import Cell, Points, Prose, Table, table
from generator.views.tables import contests
from generator.views.words.holds import after_a_grapple
from generator.views.words.moves.records import rule
from generator.views.words.phrases import say
from generator.views.words.steps import steps

_LARGER_SMS = range(1, 7)


def _what_size_adds(name: str) -> Prose:
    record = rule(name)
    # A rule that is no contest says what size it takes in its first sentence.
    said = record["size"] if "contest" in record else record["text"].partition(". ")[0]
    return Prose(f"{said} ({record['page']}).", f"{record['lead']}.")


def size_edge(rules: RuleSet) -> Points:
    after = map(_what_size_adds, ("pin", "trample"))
    return Points((*steps(rules, "grapple", "size").items, *after))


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
    sized = map(_what_size_adds, ("pin", "break_free", "squeeze"))
    bite = Prose(
        f"Jaws {SWALLOW_GAP} SM larger can take the whole torso (Martial Arts 115).", "Bite."
    )
    return Points((*sized, *contests.steps("trample").items, bite, _whole_body()))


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
