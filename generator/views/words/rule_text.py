"""The rules in words, for the site and the PDFs. Their figures come from `generator.rules`."""

from generator.notation import capital, label, length, modifier, signed, sm_label
from generator.rules.blow import Blow, resolve
from generator.rules.catalog import Catalog
from generator.rules.fighters import Fighter
from generator.rules.heights import gap
from generator.rules.rulesets import SIZE_BONUS_CAP, RuleSet, SizeRule
from generator.views.blocks import Group, Prose
from generator.views.words.names import the
from generator.views.words.phrases import say

FORMULA = "To hit = location + height + size"
OUT_OF_REACH = say("out key")
BLOG_POST = "the blog post “Combat Writ Larger”"
SIZE_RULES: dict[SizeRule, str] = {
    "relative": f"Size is the target’s SM less the attacker’s, at most {signed(SIZE_BONUS_CAP)} "
    "(an option in the official FAQ).",
    "uncapped": "Size is the target’s SM less the attacker’s, with no cap.",
    "target": "Size is the target’s own SM (B547).",
    "none": "Size adds nothing to hit in melee.",
}
REACH_BY_THE_BOOK = "The book leaves it to the game master what is in reach on a larger foe."


def references(rules: RuleSet) -> str:
    """Every rule set takes kicks and low bodies from the blog post."""
    post = "" if BLOG_POST in rules.source else f", and {BLOG_POST}"
    return f"Source: {rules.source}. Also B19, B370, B404, B552–553{post}."


def size_note(rules: RuleSet) -> Group:
    reaching = REACH_BY_THE_BOOK if rules.levels_only else OUT_OF_REACH
    return Group("footnote", (Prose(f"{SIZE_RULES[rules.size_rule]} {reaching}"),))


def example_blow(catalog: Catalog, rules: RuleSet, attacker_sm: int = 0) -> Blow:
    return resolve(rules, catalog.humanoid(attacker_sm), catalog.humanoid(1))


def skull_modifier(rules: RuleSet, attacker: Fighter, defender: Fighter) -> str:
    return modifier(resolve(rules, attacker, defender).hit("skull").net)


def how_it_defends(blow: Blow) -> str:
    defends = f"has {signed(blow.defense)} to defend" if blow.defense else "defends as usual"
    return f"{capital(the(blow.defender))} {defends}."


def worked_example(catalog: Catalog, rules: RuleSet, attacker_sm: int = 0) -> Prose:
    """A shorter fighter attacks an ogre."""
    blow = example_blow(catalog, rules, attacker_sm)
    attacker, defender = blow.attacker, blow.defender
    apart = gap(rules, attacker.height_sm, defender.height_sm)
    shorter = length(apart) if rules.gauge == "feet" else f"{apart} SM"
    sums = [
        f"The {label(hit.location.name).lower()} is out of reach."
        if hit.net is None
        else f"The {label(hit.location.name).lower()} is {signed(hit.location.penalty)}, with "
        f"{modifier(hit.height)} for height and {signed(hit.size)} for size: {signed(hit.net)}."
        for hit in (blow.hit("skull"), blow.hit("leg"))
    ]
    return Prose(
        f"It is {shorter} shorter. {' '.join(sums)} {how_it_defends(blow)}",
        f"{capital(the(attacker))} ({sm_label(attacker.sm)}) attacks {the(defender)} "
        f"({sm_label(defender.sm)}).",
    )
