"""One pairing of sizes."""

from functools import cached_property, lru_cache

from generator.notation import capital, listing, sm_label
from generator.rules.attacks import GRAPPLE, KICK
from generator.rules.blow import Blow, longer_reaches, resolve
from generator.rules.bodies import Plan
from generator.rules.catalog import Catalog
from generator.rules.effects import EXTRA_REACH
from generator.rules.fighters import Creature, Fighter, fighter
from generator.rules.postures import STANDING
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import PAGE_SMS
from generator.views.blocks import Block, Cell, Fold, Group, Links, Picture, Prose, by_rules
from generator.views.drawing.drawing import drawing
from generator.views.pages.lead import Direction, lead
from generator.views.tables import going_down, grappling
from generator.views.tables.hits import hit_table, out_of_reach, sum_table
from generator.views.words import names
from generator.views.words.blow_text import describe, summary
from generator.views.words.names import pairing_address, pairing_title, the, title


class Pairing:
    """Two humanoids with reach 1; then every other pair of plans at those sizes."""

    def __init__(self, catalog: Catalog, attacker_sm: int, defender_sm: int) -> None:
        self.catalog = catalog
        self.attacker = catalog.humanoid(attacker_sm)
        self.defender = catalog.humanoid(defender_sm)
        self.address = pairing_address(attacker_sm, defender_sm)
        self.title = pairing_title(attacker_sm, defender_sm)
        self.example = self._example()
        self.heading = f"{self.title}: {self.example}" if self.example else self.title

    def _example(self) -> str:
        both = (self.attacker, self.defender)
        if not self._unlike_examples:
            return " vs ".join(map(title, both)) if any(one.name for one in both) else ""

        def called(one: Fighter) -> str:
            if one.sm in self._unlike_examples:
                return f"the size of {names.a(self._unlike_examples[one.sm].fighter)}"
            return names.a(one) if one.name else title(one)

        return " vs ".join(map(called, dict.fromkeys(both)))

    @cached_property
    def _unlike_examples(self) -> dict[int, Creature]:
        """Example creatures of these sizes whose own figures differ, as a flying pixie's do."""
        examples = self.catalog.humanoids
        unnamed = (one.sm for one in (self.attacker, self.defender) if not one.name)
        return {sm: examples[sm] for sm in unnamed if sm in examples}

    def _named_fight(self) -> tuple[Block, ...]:
        if not self._unlike_examples:
            return ()
        sides = [
            (self.catalog.humanoids.get(one.sm), one) for one in (self.attacker, self.defender)
        ]
        attacker, defender = (it.slug if it else one.sm for it, one in sides)
        fight = " vs ".join(it.name if it else title(one) for it, one in sides)
        why = listing(_difference(it.fighter) for it in self._unlike_examples.values())
        address = f"?a={attacker}&d={defender}"
        return (Links((Cell(fight, aside=f"differs: {why}", address=address),)),)

    def blows(self, rules: RuleSet) -> list[Blow]:
        """Each direction. Between equals, one stands for both."""
        pairs = dict.fromkeys([(self.attacker, self.defender), (self.defender, self.attacker)])
        return [resolve(rules, attacker, defender) for attacker, defender in pairs]

    @property
    def description(self) -> str:
        blows = self.blows(self.catalog.rules())
        return " ".join(summary(blow, the(blow.attacker), the(blow.defender)) for blow in blows)

    def picture(self) -> Picture:
        return drawing(self.blows(self.catalog.rules())[0])

    def answer_under(self, rules: RuleSet) -> Block:
        blows = self.blows(rules)
        columns = [(Cell(title(blow.attacker), aside="attacks"), blow) for blow in blows]
        if out_of_reach(blows[0]) == out_of_reach(blows[-1]):
            caption = "Two humanoids on foot, with reach 1"
            tables = [hit_table(self.catalog, caption, columns, "hits duel")]
        else:  # In a table of its own, the shorter fighter's needs only the rows in reach.
            tables = [
                hit_table(
                    self.catalog, f"{_attacks(blow)}, with reach 1", [(head, blow)], "hits duel"
                )
                for head, blow in columns
            ]
        both = [Direction(blow, the(blow.attacker), describe(blow)) for blow in blows]
        return lead(self.catalog, both, tables, *self._named_fight())

    def sums(self, rules: RuleSet) -> Group:
        tables = (sum_table(self.catalog, _attacks(blow), blow) for blow in self.blows(rules))
        return Group("beside", tuple(tables))

    def reach_and_kicks(self, rules: RuleSet) -> Group:
        tables = (_reach_and_kick(self.catalog, blow) for blow in self.blows(rules))
        return Group("beside", tuple(tables))

    def _grapples(self, rules: RuleSet) -> list[Blow]:
        return [blow.with_attack(GRAPPLE) for blow in self.blows(rules)]

    def grapples(self) -> Group:
        def view(rules: RuleSet) -> Block:
            columns = [
                (Cell(title(blow.attacker), aside=f"grabs, reach {blow.attacker.reach}"), blow)
                for blow in self._grapples(rules)
            ]
            return hit_table(self.catalog, "Each grapples the other", columns)

        both = self._grapples(self.catalog.rules())
        follows = grappling.what_follows(both, (the(self.attacker), the(self.defender)))
        return Group("beside", (Group("ruled-part", (by_rules(self.catalog, view),)), follows))

    def extra_reach(self) -> Group:
        both = dict.fromkeys((self.attacker, self.defender))
        return Group("notes", tuple(_extra_reach(one) for one in both if one.sm in EXTRA_REACH))

    def kneels_or_falls(self, rules: RuleSet) -> Group:
        small, large = sorted((self.attacker, self.defender), key=lambda one: one.sm)
        called = (the(large), the(small)) if small != large else ("one", "the other")
        return going_down.tables(self.catalog, rules, large, small, called)

    def about_plans(self) -> Prose:
        attacker, defender = sm_label(self.attacker.sm), sm_label(self.defender.sm)
        return Prose(
            f"The {attacker} fighter attacks the {defender} one, with reach 1. "
            "Find the defender’s body type, then the attacker’s column. A creature that flies, "
            "swims or has a height of its own, as a crocodile has, needs its page in the bestiary."
        )

    def plans(self) -> Group:
        attackers = [
            (Cell(names.BUILDS[drop]), fighter(self.attacker.sm, plans[0]))
            for drop, plans in self.catalog.plans_by_drop.items()
        ]

        def fold(plan: Plan) -> Fold:
            defender = fighter(self.defender.sm, plan)
            caption = f"Each kind of attacker against the {names.plan_title(plan).lower()}"

            def view(rules: RuleSet) -> Block:
                columns = [(head, resolve(rules, one, defender)) for head, one in attackers]
                return hit_table(self.catalog, caption, columns)

            return Fold(plan.name, names.plan_title(plan), by_rules(self.catalog, view))

        return Group("folds", tuple(fold(plan) for plan in self.catalog.plans.values()))

    def neighbors(self) -> Links:
        attacker, defender = self.attacker.sm, self.defender.sm
        nearby = {
            "Swap sides": (defender, attacker),
            "Smaller attacker": (attacker - 1, defender),
            "Larger attacker": (attacker + 1, defender),
            "Smaller defender": (attacker, defender - 1),
            "Larger defender": (attacker, defender + 1),
        }
        links = [
            Cell(words, aside=pairing_title(*sms), address=pairing_address(*sms))
            for words, sms in nearby.items()
            if sms != (attacker, defender) and all(sm in PAGE_SMS for sm in sms)
        ]
        finder = Cell(
            "Change this fight",
            aside="reach, skill, body type",
            address=f"?a={attacker}&d={defender}",
        )
        return Links((*links, finder))


@lru_cache(maxsize=1 << 11)  # A pairing and its reverse show the same blows.
def _reach_and_kick(catalog: Catalog, blow: Blow) -> Block:
    kick = blow.with_attack(KICK)
    columns = [
        (Cell("Reach", aside=str(one.attacker.reach)), one) for one in (blow, *longer_reaches(blow))
    ]
    if not columns[1:] and kick.hits == blow.hits:
        return Prose("Neither a kick nor a longer reach changes a figure.", f"{_attacks(blow)}.")
    return hit_table(catalog, _attacks(blow), [*columns, (Cell("Kick"), kick)])


def _difference(one: Fighter) -> str:
    if one.posture != STANDING:
        return f"{names.a(one)} is {one.posture.name}"
    return f"{names.a(one)} has {f'reach {one.reach}' if one.reach > 1 else 'its own height'}"


def _attacks(blow: Blow) -> str:
    return f"{capital(the(blow.attacker))} attacks {the(blow.defender)}"


def _extra_reach(one: Fighter) -> Prose:
    yards = EXTRA_REACH[one.sm]
    gain = f"adds {yards} to every reach" if yards else "turns reach C into 1"
    return Prose(
        f"{sm_label(one.sm)} {gain} (B402). The answer at the top leaves that out.",
        f"Reach of {the(one)}.",
    )
