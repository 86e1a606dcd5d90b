"""One creature against a human, and against every size."""

from urllib.parse import urlencode

from generator.notation import capital, length, sm_label
from generator.rules.attacks import GRAPPLE
from generator.rules.blow import Blow, resolve
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature, MeleeAttack, RangedAttack
from generator.rules.rulesets import RuleSet
from generator.rules.sizes import feet
from generator.views.blocks import Block, Cell, Group, Links, Picture, Points, Prose, Table, table
from generator.views.drawing.drawing import drawing
from generator.views.pages.lead import Direction, lead
from generator.views.tables import creature_moves, every_size, going_down, grappling
from generator.views.tables.hits import hit_table
from generator.views.words import names
from generator.views.words.blow_text import describe, summary


class CreaturePage:
    def __init__(self, catalog: Catalog, creature: Creature) -> None:
        self.catalog = catalog
        self.creature = creature
        self.fighter = creature.fighter
        self.address = names.creature_address(creature)
        self.title = self.heading = creature.name
        self.vitals = names.vitals_and_posture(self.fighter)
        self.called = names.the(self.fighter) if creature.built_in else creature.name
        self.subject = capital(self.called) if creature.built_in else self.called
        self.defenses = names.defense_scores(creature)
        self.human = catalog.humanoid(0)

    def human_blow(self, rules: RuleSet) -> Blow:
        return resolve(rules, self.human, self.fighter)

    @property
    def description(self) -> str:
        blow = self.human_blow(self.catalog.rules())
        back = resolve(blow.rules, blow.defender, blow.attacker)
        both = summary(blow, "a human", self.called), summary(back, self.called, "a human")
        return " ".join([f"{self.vitals}.", *both])

    def picture(self) -> Picture:
        return drawing(self.human_blow(self.catalog.rules()))

    def every_size(self, rules: RuleSet) -> Group:
        posture = names.unusual_posture(self.fighter)
        meanwhile = f" while it is {posture}" if posture else ""
        against = f"Humanoids with reach 1 attack it{meanwhile}"
        by = f"It attacks humanoids{meanwhile}, with reach {self.fighter.reach}"
        both = (
            every_size.attacked(self.catalog, rules, self.fighter, against),
            every_size.attacking(self.catalog, rules, self.fighter, by),
        )
        return Group("every-size", tuple(map(every_size.merged, both)))

    def directions(self, rules: RuleSet) -> tuple[Direction, Direction]:
        blows = (self.human_blow(rules), resolve(rules, self.fighter, self.human))
        return (
            Direction(blows[0], "a human", describe(blows[0], "A human", self.subject)),
            Direction(blows[1], self.called, describe(blows[1], self.subject, "The human")),
        )

    def answer_under(self, rules: RuleSet) -> Block:
        both = self.directions(rules)
        return lead(self.catalog, both, self.hit_tables(both))

    def hit_tables(self, both: tuple[Direction, Direction]) -> list[Table]:
        blows = [one.blow for one in both]
        how = f" ({posture})" if (posture := names.unusual_posture(self.fighter)) else ""
        captions = (f"A human attacks {self.called}{how}", f"{self.subject}{how} attacks a human")
        return [
            hit_table(
                self.catalog,
                caption,
                [(Cell(f"Reach {blow.attacker.reach}"), blow)],
                "hits duel",
            )
            for caption, blow in zip(captions, blows, strict=True)
        ]

    def attacks(self) -> Table:
        def row(attack: MeleeAttack) -> tuple[Cell | str, ...]:
            keys = urlencode({"a": self.creature.slug, "d": "human", "attack": attack.name})
            skill = "–" if attack.skill is None else str(attack.skill)
            return Cell(attack.name, address=f"?{keys}"), skill, str(attack.reach)

        def shot(attack: RangedAttack) -> tuple[Cell | str, ...]:
            keys = {"a": self.creature.slug, "d": "human", "attack": attack.name, "shoot": 20}
            skill = "–" if attack.skill is None else str(attack.skill)
            return Cell(attack.name, address=f"?{urlencode(keys)}"), skill, "ranged"

        rows = (*map(row, self.creature.attacks), *map(shot, self.creature.ranged))
        return table("Its attacks", ("Attack", "Skill", "Reach"), rows)

    def scores(self) -> Table:
        return creature_moves.scores(self.creature)

    def moves(self) -> Table:
        return creature_moves.against_a_human(self.catalog, self.creature)

    def move_links(self) -> Links:
        slug = self.creature.slug
        return Links(
            (
                Cell(
                    "Bring it down",
                    aside="the best ways",
                    address=f"?a=human&d={slug}&move=bring-down",
                ),
                Cell("Shoot it", aside="choose a range", address=f"?a=human&d={slug}&shoot=20"),
                Cell("Holds, slams and falls", aside="the rules", address="rules/contests/"),
            )
        )

    def room(self) -> Table:
        return creature_moves.room(self.catalog, self.creature)

    def _grapples(self, rules: RuleSet) -> tuple[Blow, Blow]:
        return (
            resolve(rules, self.fighter, self.human, GRAPPLE),
            resolve(rules, self.human, self.fighter, GRAPPLE),
        )

    def grapples(self, rules: RuleSet) -> Group:
        captions = (f"{self.called} grapples a human", f"a human grapples {self.called}")
        tables = (
            hit_table(
                self.catalog,
                capital(caption),
                [(Cell("Grapple", aside=f"reach {blow.attacker.reach}"), blow)],
            )
            for caption, blow in zip(captions, self._grapples(rules), strict=True)
        )
        return Group("beside", tuple(tables))

    def after_grapples(self) -> Points:
        both = self._grapples(self.catalog.rules())
        return grappling.what_follows(both, (self.called, "a human"))

    def grapple_links(self) -> Links:
        slug = self.creature.slug
        return Links(
            (
                Cell(
                    "Grapple with it",
                    aside="choose a target",
                    address=f"?a={slug}&d=human&grapple=1",
                ),
                Cell(
                    "Grapple it", aside="choose a fighter", address=f"?a=human&d={slug}&grapple=1"
                ),
                Cell("Grappling", aside="the rule", address="rules/grappling/"),
            )
        )

    @property
    def goes_down(self) -> bool:
        """Whether the page shows it falling. If it is smaller or cannot fall, the human does."""
        fighter = self.fighter
        larger = fighter.sm >= self.human.sm or fighter.posture.medium == "air"
        return larger and going_down.can_go_down(fighter)

    def kneels_or_falls(self, rules: RuleSet) -> Group:
        pair, called = (self.fighter, self.human), (self.called, "a human")
        if not self.goes_down:
            pair, called = pair[::-1], called[::-1]
        return going_down.tables(self.catalog, rules, *pair, called)

    def basis(self) -> Points:
        notes = self.creature.notes if self.creature.built_in else ["It was added to this site."]
        height = self.fighter.height_sm
        stands = f"It stands as tall as {sm_label(height)}: {length(feet(height))}."
        facts = [*notes, stands]
        if self.fighter.size_guessed:
            facts.append("Its SM was not stated, so every figure here rests on a guess.")
        if posture := names.unusual_posture(self.fighter):
            facts.append(f"It is {posture} in every figure here that does not say otherwise.")
        return Points(tuple(map(Prose, facts)))

    def links(self) -> Links:
        plan, slug = self.fighter.plan, self.creature.slug
        links = [
            Cell("Attack it", aside="change this fight", address=f"?a=human&d={slug}"),
            Cell("Attack with it", aside="change this fight", address=f"?a={slug}&d=human"),
        ]
        if not plan.custom:
            links.append(
                Cell(
                    names.plan_title(plan), aside="its body type", address=names.plan_address(plan)
                )
            )
        return Links(tuple(links))
