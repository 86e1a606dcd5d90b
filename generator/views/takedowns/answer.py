"""The answer for one d20 attack, in words. The calculator's script fills in the same sentences."""

from fractions import Fraction

from generator.notation import decimal, listing, percent, plain, signed
from generator.rules import takedowns as rules
from generator.rules.takedowns import COST, Attack, Change, Reason
from generator.views.blocks import Prose
from generator.views.takedowns.terms import USUAL_TERMS, Terms, Way

FALLS = "A tackle leaves the attacker prone too."
REASONS: dict[Reason, str] = {
    "maximum": f"The attack’s maximum damage is under the {COST} that a takedown costs.",
    "margin": f"Even a {rules.FACES[-1]} does not beat the armor class by {COST}.",
    "outclassed": "The foe’s {skill} is {better} than the attacker’s, allies included.",
    "anatomy": "The foe is not a humanoid of ordinary anatomy.",
    "size": "The foe is too big.",
    "down": "The foe is prone already.",
}
KIND_PHRASES = {
    "weapon": "a weapon",
    "unarmed": "bare hands",
    "strength-tackle": "a Strength tackle",
    "reckless-tackle": "a reckless tackle",
}
CHANGES = {
    "specialist": "a specialist in the attack",
    "strength": "a Strength bonus of {value}",
    "ally": "1 more ally",
    "allies": "{value} more allies",
    "bonus": "an attack bonus of {value}",
    "thac0": "THAC0 {thac0} (an attack bonus of {value})",
    "hit dice": "an attacker of {value} HD",
    "sm": "an attacker of SM {value}",
    "ac": "a foe in lighter armor (AC {value})",
}
_GAIN = "each ally with {kind} gains {gain} on average against the prone foe"
_NOT_WORTH_IT = "Not worth it for damage alone."
OUTCOMES = {
    "miss": Prose("It is {short} short of the armor class.", "Rolled {face}: a miss."),
    "graze": Prose("It meets the armor class, with a margin of 0.", "Rolled {face}: no damage."),
    "damage": Prose("The margin is {margin}.", "Rolled {face}: {damage} damage."),
    "choice": Prose(
        "Deal {damage} damage, or take the foe down and deal {rest}.", "Rolled {face}: choose."
    ),
    "down": Prose(
        "The chance is {chance}. It deals {deals} damage.", "Takedown on {roll} or more."
    ),
    "falls": Prose(FALLS),
    "gang": Prose(
        "If all {gang} try this attack, the chance that someone downs the foe this round is "
        "{chance}.",
        "As a gang:",
    ),
    "stands": Prose("{reasons}", "No takedown."),
    "remedy": Prose("{options}.", "What would do it:"),
    "remedies": Prose("{needed}, together with {options}.", "What would do it:"),
    "no remedy": Prose("No weapon, skill or number of allies changes that."),
    "plain": Prose("At most {maximum} damage; on average {mean}.", "A plain attack:"),
    "pays": Prose(
        f"You give up {COST} damage and {_GAIN}, so it takes {{needed}} and you have {{allies}}.",
        "Worth it for damage.",
    ),
    "does not pay": Prose(
        f"The foe loses its action, but you give up {COST} damage and {_GAIN}, so it takes "
        "{needed} and you have {allies}.",
        _NOT_WORTH_IT,
    ),
    "never pays": Prose(
        f"The foe loses its action, but you give up {COST} damage, and an ally with {{kind}} does "
        "as much whether the foe stands or not.",
        _NOT_WORTH_IT,
    ),
    "hit dice": Prose("The {who}’s {dice} HD count as {skill} {figure}."),
}


def outcome(attack: Attack, terms: Terms = USUAL_TERMS, face: int | None = None) -> list[Prose]:
    """`face` is the die, if it has been rolled."""
    result = rules.odds(attack)
    lines = [] if face is None else [_rolled(attack, face)]
    plain_attack = _line("plain", maximum=attack.maximum, mean=_mean(result.mean_damage))
    if result.deals:
        deals = " to ".join(map(str, dict.fromkeys(result.deals)))
        chance = f"{result.chance}, or {percent(result.chance)}"
        lines.append(_line("down", roll=result.roll, chance=chance, deals=deals))
        if attack.kind.falls:
            lines.append(_line("falls"))
        if attack.allies:
            lines.append(_gang(attack))
        lines += [plain_attack, _verdict(attack)]
    else:
        lines.append(_line("stands", reasons=" ".join(reasons(attack, terms.way))))
        if remedy := remedy_line(attack, terms):
            lines.append(remedy)
        elif "anatomy" in result.why_not:
            lines.append(_line("no remedy"))
        lines.append(plain_attack)
    for who, dice, bonus in (
        ("attacker", terms.hit_dice, attack.bonus),
        ("foe", terms.foe_hit_dice, attack.foe_bonus),
    ):
        if dice:
            figure = terms.way.figure(bonus)
            lines.append(
                _line("hit dice", who=who, dice=dice, skill=terms.way.skill, figure=figure)
            )
    return lines


def reasons(attack: Attack, way: Way) -> list[str]:
    better = "lower" if way.ac_from else "higher"
    why_not = rules.odds(attack).why_not
    return [REASONS[one].format(skill=way.skill, better=better) for one in why_not]


def remedy_line(attack: Attack, terms: Terms) -> Prose | None:
    remedy = rules.remedy(attack)
    if remedy is None:
        return None
    needed, options = ([_change(attack, one, terms) for one in part] for part in remedy)
    name = "remedies" if needed else "remedy"
    return _line(name, needed=listing(needed), options=listing(options, "or"))


def _change(attack: Attack, change: Change, terms: Terms) -> str:
    field, value = change
    match field:
        case "kind":
            return KIND_PHRASES[value.name]
        case "allies":
            more = value - attack.allies
            return CHANGES["ally" if more == 1 else "allies"].format(value=more)
        case "ac":
            return CHANGES["ac"].format(value=terms.way.ac(value))
        case "bonus" if terms.hit_dice:
            return CHANGES["hit dice"].format(value=plain(value))
        case "bonus" if terms.way.ac_from:
            return CHANGES["thac0"].format(thac0=terms.way.figure(value), value=signed(value))
    return CHANGES[field].format(value=signed(value))


def _rolled(attack: Attack, face: int) -> Prose:
    rolled = rules.rolled(attack, face)
    return _line(
        rolled.result if rolled.margin else "graze",
        face=face,
        short=-rolled.margin,
        margin=rolled.margin,
        damage=rolled.damage,
        rest=rolled.after_takedown,
    )


def _gang(attack: Attack) -> Prose:
    chance = rules.gang_chance(attack)
    nearly_sure = chance < 1 and percent(chance) == "100%"
    return _line(
        "gang", gang=attack.allies + 1, chance="over 99%" if nearly_sure else percent(chance)
    )


def _verdict(attack: Attack) -> Prose:
    needed = rules.break_even(attack)
    return _line(
        "pays" if rules.pays(attack) else "does not pay" if needed else "never pays",
        kind=KIND_PHRASES[attack.ally_kind.name],
        gain=decimal(rules.prone_gain(attack.follow_up)),
        needed=f"{needed} allies",
        allies=attack.allies or "none",
    )


def _mean(mean: Fraction) -> str:
    return f"{mean}, or {decimal(mean)}"


def _line(name: str, **blanks: object) -> Prose:
    return Prose(*(part.format(**blanks) for part in OUTCOMES[name]))
