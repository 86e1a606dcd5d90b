"""What fighters, fights and body types are called, and where their pages are."""

from fractions import Fraction
from functools import lru_cache

from generator.notation import capital, label, length, signed, sm_label, sm_slug
from generator.rules.blow import Blow
from generator.rules.bodies import HUMANOID, Plan
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature, Fighter
from generator.rules.postures import STANDING
from generator.rules.repertoire import scores
from generator.rules.rulesets import SIZE_BONUS_CAP, RuleSet, SizeRule
from generator.rules.sizes import feet
from generator.views.blocks import Cell
from generator.views.words.phrases import say

BUILDS = ("Upright", "Horizontal", "Horizontal, no legs")
"""How a body is built, by how many SM lower than upright it stands."""
SIZE_RULE_NAMES: dict[SizeRule, str] = {
    "relative": f"Relative, capped at {signed(SIZE_BONUS_CAP)}",
    "uncapped": "Relative, uncapped",
    "target": "The target’s own SM",
    "none": "None",
}


@lru_cache(maxsize=1 << 10)
def title(fighter: Fighter) -> str:
    plan = "" if fighter.plan.name == HUMANOID else f" {plan_title(fighter.plan).lower()}"
    return fighter.name or sm_label(fighter.sm) + plan


def the(fighter: Fighter) -> str:
    """A fighter of the bestiary, or a bare size, in the middle of a sentence."""
    return f"the {fighter.name.lower() or sm_label(fighter.sm) + ' fighter'}"


def a(fighter: Fighter) -> str:
    """A creature of the bestiary, with its article."""
    return f"{'an' if fighter.name[0] in 'AEIOU' else 'a'} {fighter.name.lower()}"


def marked(size: str, fighter: Fighter) -> str:
    """Words for a fighter's size, which say so if it is a guess."""
    return say("guessed", size=size) if fighter.size_guessed else size


def sm_words(fighter: Fighter) -> str:
    return marked(sm_label(fighter.sm), fighter)


def riding(mount: Fighter) -> str:
    return say("riding a guess" if mount.size_guessed else "riding", mount=title(mount))


def vitals(fighter: Fighter) -> str:
    """Everything about a fighter that changes a figure."""
    parts = [sm_words(fighter), plan_title(fighter.plan).lower()]
    if fighter.height_sm != fighter.sm:
        parts.append(say("stands", sm=signed(fighter.height_sm)))
    if fighter.head_sm is not None:
        parts.append(say("head at", sm=signed(fighter.head_sm)))
    return ", ".join([*parts, f"reach {fighter.reach}"])


def unusual_posture(fighter: Fighter) -> str:
    return "" if fighter.posture == STANDING else fighter.posture.name


def vitals_and_posture(fighter: Fighter) -> str:
    """For a page or a sheet whose figures assume that it is in its usual posture."""
    return ", ".join(filter(None, (vitals(fighter), unusual_posture(fighter))))


def body_and_posture(fighter: Fighter) -> str:
    return ", ".join(filter(None, (plan_title(fighter.plan), unusual_posture(fighter))))


def defense_scores(creature: Creature) -> str:
    known = scores(creature.defenses).items()
    return ", ".join(say(f"{kind} score", defense=score) for kind, score in known)


def plan_title(plan: Plan) -> str:
    return capital(plan.name) if plan.name == "snake-man" else label(plan.name)


@lru_cache(maxsize=1 << 8)
def size_cell(catalog: Catalog, sm: int) -> Cell:
    """An SM, with a creature of that size or else its length."""
    return Cell(signed(sm), aside=size_name(catalog, sm) or length(feet(sm)))


def size_name(catalog: Catalog, sm: int) -> str:
    """A label for a size: "Ogre", or "Hill Giant size" where the creature has other figures."""
    example = catalog.humanoids.get(sm)
    return catalog.humanoid(sm).name or (f"{example.name} size" if example else "")


def fighter_caption(fighter: Fighter, usual: Fighter) -> str:
    """Its name, and how it differs from `usual`, the unchanged fighter of that name."""
    parts = [say("is a guess", sm=signed(fighter.sm))] if fighter.size_guessed else []
    if fighter.mount:
        parts.append(riding(fighter.mount))
    elif fighter.posture != STANDING or usual.posture != STANDING:
        parts.append(fighter.posture.name)
    if fighter.is_held:
        parts.append(say("pinned" if fighter.pinned else "held"))
    if fighter.height_sm != usual.height_sm:
        parts.append(say("own height", sm=signed(fighter.height_sm)))
    if fighter.head_sm != usual.head_sm:
        head = fighter.head_sm
        parts.append(say("no own head") if head is None else say("own head", sm=signed(head)))
    if fighter.legless and not usual.legless:
        parts.append(say("no legs"))
    return title(fighter) + (f" ({', '.join(parts)})" if parts else "")


def circumstances(blow: Blow) -> list[str]:
    attack, situation = blow.attack, blow.situation
    kind = "" if attack.kind == "strike" else say(f"{attack.kind} named")
    parts = [attack.name] if attack.name else []
    if kind not in attack.name.lower():
        parts.append(kind)
    if blow.is_shot:
        parts.append(say("yards", yards=attack.yards))
        if attack.speed:
            parts.append(say("speed", speed=attack.speed))
        if attack.between:
            parts.append(say("figures", between=attack.between))
    else:
        parts.append(say("reach", reach=blow.attacker.reach))
    if higher := situation.higher:
        parts.append(
            say("higher" if higher > 0 else "lower", distance=length(abs(Fraction(higher))))
        )
    if situation.exposed:
        parts.append(say("exposed", part=situation.exposed))
    if blow.size_rule != blow.rules.size_rule and not blow.is_shot:
        parts.append(say("size rule", rule=SIZE_RULE_NAMES[blow.size_rule]))
    if attack.skill is not None:
        parts.append(say("skill", skill=attack.skill))
    if attack.modifier:
        parts.append(say("modifier", modifier=signed(attack.modifier)))
    if situation.defense_score is not None:
        phrase = f"{situation.defense_kind or 'defense'} score"
        parts.append(say(phrase, defense=situation.defense_score))
    return parts


def caption(blow: Blow, usual: tuple[Fighter, Fighter] | None = None) -> str:
    """A fight's name, with all that differs from the plain fight."""
    fighters = (blow.attacker, blow.defender)
    attacker, defender = map(fighter_caption, fighters, usual or fighters)
    return ", ".join([say("fight", attacker=attacker, defender=defender), *circumstances(blow)])


def pairing_address(attacker_sm: int, defender_sm: int) -> str:
    return f"matchups/{sm_slug(attacker_sm)}-vs-{sm_slug(defender_sm)}/"


def pairing_title(attacker_sm: int, defender_sm: int) -> str:
    return f"{sm_label(attacker_sm)} vs {sm_label(defender_sm)}"


def plan_address(plan: Plan) -> str:
    return f"body-plans/{plan.name}/"


def creature_address(creature: Creature) -> str:
    return f"creatures/{creature.slug}/"


def rules_address(rules: RuleSet) -> str:
    return f"rule-sets/{rules.name}/"
