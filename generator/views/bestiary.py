"""Creatures and body plans."""

from collections.abc import Iterable

from generator.notation import label, length, listing, signed, sm_label
from generator.rules.blow import Blow, resolve
from generator.rules.bodies import Plan
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import feet
from generator.views import every_size, names
from generator.views.blocks import (
    Block,
    ByRules,
    Cell,
    Group,
    Links,
    Picture,
    Points,
    Prose,
    Row,
    Table,
    by_rules,
    table,
    text_cell,
)
from generator.views.drawing import drawing
from generator.views.hits import rolls_cell, row_starts
from generator.views.sentences import summary


class CreaturePage:
    def __init__(self, catalog: Catalog, creature: Creature) -> None:
        self.catalog = catalog
        self.creature = creature
        self.fighter = creature.fighter
        self.address = names.creature_address(creature)
        self.title = self.heading = creature.name
        self.vitals = names.vitals(self.fighter)

    def human_blow(self, rules: RuleSet) -> Blow:
        return resolve(rules, self.catalog.humanoid(0), self.fighter)

    def _summaries(self, rules: RuleSet) -> tuple[str, str]:
        who = names.the(self.fighter) if self.creature.built_in else self.title
        blow = self.human_blow(rules)
        back = resolve(rules, blow.defender, blow.attacker)
        return summary(blow, "a human", who), summary(back, who, "a human")

    @property
    def description(self) -> str:
        return " ".join([f"{self.vitals}.", *self._summaries(self.catalog.rules())])

    def picture(self) -> Picture:
        return drawing(self.human_blow(self.catalog.rules()))

    def tables(self) -> ByRules:
        reach = self.fighter.reach

        def view(rules: RuleSet) -> Block:
            against = "Humanoids with reach 1 attack it"
            by = f"It attacks humanoids, with reach {reach}"
            return Group(
                "beside answer-tables",
                (
                    every_size.attacked(self.catalog, rules, self.fighter, against),
                    every_size.attacking(self.catalog, rules, self.fighter, by),
                ),
            )

        return by_rules(self.catalog, view)

    def answer(self) -> ByRules:
        def view(rules: RuleSet) -> Block:
            words = Group("words", tuple(map(Prose, self._summaries(rules))))
            return Group("brief", (words, drawing(self.human_blow(rules))))

        return by_rules(self.catalog, view)

    def basis(self) -> Points:
        source = () if self.creature.built_in else (f"Read from {self.creature.source}.",)
        height = self.fighter.height_sm
        stands = f"It stands as tall as {sm_label(height)}: {length(feet(height))}."
        return Points(tuple(map(Prose, (*source, *self.creature.notes, stands))))

    def links(self) -> Links:
        plan, slug = self.fighter.plan, self.creature.slug
        links = [
            Cell("Attack it", aside="in the picker", address=f"?a=human&d={slug}"),
            Cell("Attack with it", aside="in the picker", address=f"?a={slug}&d=human"),
        ]
        if not plan.custom:
            links.append(
                Cell(
                    names.plan_title(plan), aside="its body plan", address=names.plan_address(plan)
                )
            )
        return Links(tuple(links))


def creature_table(caption: str, creatures: Iterable[Creature]) -> Table:
    rows = [
        (
            Cell(creature.name, address=names.creature_address(creature)),
            signed(creature.fighter.sm),
            signed(creature.fighter.height_sm),
            str(creature.fighter.reach),
            text_cell(names.plan_title(creature.fighter.plan)),
            Cell(creature.source, "text lesser"),
        )
        for creature in sorted(creatures, key=lambda creature: creature.name.casefold())
    ]
    head = (
        "Creature",
        "SM",
        "Height SM",
        "Reach",
        text_cell("Plan"),
        Cell("SM from", "text lesser"),
    )
    return table(caption, head, rows, "list")


def location_table(plan: Plan) -> Table:
    rows = [
        (label(one.name), rolls_cell(one), signed(one.penalty), text_cell(one.zone))
        for one in plan.locations
    ]
    head = ("Location", Cell(str(plan.dice), "rolls"), "Penalty", text_cell("Zone"))
    return table(f"{names.plan_title(plan)} locations", head, rows)


def plan_facts(plan: Plan) -> list[str]:
    lower = f"{plan.drop} SM lower than its SM" if plan.drop else "as tall as its SM"
    facts = [f"It stands {lower}."]
    if floor := [label(one.name).lower() for one in plan.locations if one.floor]:
        facts.append(f"It rests on the ground, so every attacker can hit its {listing(floor)}.")
    if not plan.has_legs:
        facts.append("It has no legs, so it cannot kick.")
    return facts


def plan_table(catalog: Catalog) -> Table:
    rows = [
        (
            Cell(names.plan_title(plan), address=names.plan_address(plan)),
            signed(-plan.drop),
            text_cell(", ".join(cell.text for cell in plan_examples(catalog, plan).items[:3])),
        )
        for plan in catalog.plans.values()
    ]
    return table("Body plans", ("Plan", "Height SM", text_cell("Examples")), rows, "list")


def plan_examples(catalog: Catalog, plan: Plan) -> Links:
    return Links(
        tuple(
            Cell(one.name, aside=sm_label(one.fighter.sm), address=names.creature_address(one))
            for one in catalog.bestiary.values()
            if one.fighter.plan is plan
        )
    )


PLAN_KEY = (
    "Head and neck come first, then the body, then the legs. A * marks what is never out of reach."
)


def short_location_table(plan: Plan) -> Table:
    """For print, where a line between zones stands for the zone column."""
    rows = [
        Row((Cell(start.text + "*" * one.floor), rolls, Cell(signed(one.penalty))), kind)
        for one, ((start, rolls), kind) in zip(plan.locations, row_starts(plan), strict=True)
    ]
    return Table(names.plan_title(plan), (), tuple(rows))


def reach_list(catalog: Catalog) -> list[tuple[str, str]]:
    """The bestiary's creatures whose usual attack reaches past a yard, by that reach."""
    by_reach: dict[int, list[str]] = {}
    for one in sorted(catalog.bestiary.values(), key=lambda one: (one.fighter.reach, one.name)):
        by_reach.setdefault(one.fighter.reach, []).append(one.name.lower())
    return [(str(reach), ", ".join(found)) for reach, found in by_reach.items() if reach > 1]
