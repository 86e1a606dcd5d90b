"""Is a takedown worth its damage? And what did falling cost in Chainmail?"""

from generator.notation import capital, decimal, percent, signed
from generator.rules import takedowns as rules
from generator.rules.takedowns import COST, Attack
from generator.views.blocks import Cell, Picture, Prose, Table, cells, table
from generator.views.takedowns.tables import ARMOR_CLASSES
from generator.views.takedowns.terms import ASCENDING, Way

BONUS = 3
FOLLOW_UPS = range(7)
_CHARTED = (0, 2, 4, 6)
_ATTACKS = [Attack(BONUS, ac) for ac in ARMOR_CLASSES if rules.odds(Attack(BONUS, ac)).chance]
_WIDTH = 420


def advice() -> str:
    needed = max(rules.break_even(attack) or 0 for attack in _ATTACKS)
    strength = rules.LIMITS["strength"][1][-1]
    fewest = min(rules.break_even(one._replace(strength=strength)) or needed for one in _ATTACKS)
    return (
        "With weapons, no Strength bonus and no specialists, a takedown adds damage only if at "
        f"least {needed} allies strike before the foe gets up. With Strength {signed(strength)}, "
        f"{fewest} can be enough. With fewer, do it to cost the foe its action."
    )


def assumptions(way: Way) -> Prose:
    gain = max(rules.prone_gain(attack) for attack in _ATTACKS)
    return Prose(
        f"Everyone has {way.skill} {way.figure(BONUS)} and a weapon with a maximum of "
        f"{_ATTACKS[0].maximum}. The attacker takes every takedown that the die allows, and each "
        "ally then strikes once. The "
        f"takedown costs {COST} damage, and each ally gains up to {decimal(gain)} on average. The "
        "foe’s lost action is not counted, and the foe does not die early."
    )


def profit_table(way: Way) -> Table:
    def cell(attack: Attack, allies: int) -> Cell:
        profit = rules.takedown_profit(attack, allies)
        return Cell(decimal(profit, sign=True), "bonus" if profit > 0 else "")

    rows = [
        cells(way.ac(one.ac), *(cell(one, allies) for allies in FOLLOW_UPS)) for one in _ATTACKS
    ]
    caption = "Mean damage gained per attack, by AC and by allies who strike"
    return table(caption, ("AC", *map(str, FOLLOW_UPS)), rows, "strip")


def profit_chart(way: Way = ASCENDING) -> Picture:
    left, right, zero, per_point = 62, 384, 104, 40

    def x(ac: int) -> float:
        first, last = _ATTACKS[0].ac, _ATTACKS[-1].ac
        return left + (right - left) * (ac - first) / (last - first)

    shapes = []
    for tick in range(-2, 3):
        y = zero - tick * per_point
        kind = "axis" if tick == 0 else "rule"
        shapes.append(f'<path class="{kind}" d="M{left} {y}H{right}"/>')
        shapes.append(f'<text class="figure" x="{_WIDTH - 8}" y="{y + 4}">{signed(tick)}</text>')
    shapes += [f'<text x="{x(one.ac):.0f}" y="206">{way.ac(one.ac)}</text>' for one in _ATTACKS]
    for allies in _CHARTED:
        profits = [rules.takedown_profit(attack, allies) for attack in _ATTACKS]
        points = [
            (x(attack.ac), zero - float(profit) * per_point)
            for attack, profit in zip(_ATTACKS, profits, strict=True)
        ]
        kind = "gain" if profits[0] > 0 else "loss"
        line = "L".join(f"{across:.0f} {down:.1f}" for across, down in points)
        label_y = points[0][1] + 4
        shapes.append(f'<path class="{kind}" d="M{line}"/>')
        shapes.append(
            f'<text class="figure name" x="{left - 6}" y="{label_y:.0f}">{allies} allies</text>'
        )
    shapes += [
        f'<text class="figure tall" x="{right}" y="48">Takedown is better</text>',
        f'<text class="figure tall" x="{right}" y="170">Hitting is better</text>',
        f'<text class="figure tall" x="{_WIDTH - 8}" y="12">Damage gained per attack</text>',
        f'<text class="figure tall" x="{left - 16}" y="206">AC</text>',
    ]
    return Picture(f"A chart of the table that follows. {advice()}", _WIDTH, 214, "".join(shapes))


def chainmail_table() -> Table:
    def needs(roll: int) -> tuple[str, str]:
        return str(roll), percent(rules.chainmail_chance(roll))

    rows = [
        (capital(weapon), *needs(roll), *needs(rules.CHAINMAIL_PRONE))
        for weapon, roll in rules.CHAINMAIL_STANDING.items()
    ]
    head = ("Weapon", "Standing", "Chance", "Prone", "Chance")
    return table("To kill a man in plate, on 2d6", head, rows)


def chainmail_chart() -> Picture:
    left, full_width, step = 72, 400, 44
    shapes = []
    for at, (weapon, roll) in enumerate(rules.CHAINMAIL_STANDING.items()):
        top = 6 + at * step
        shapes.append(
            f'<text class="figure name" x="{left - 8}" y="{top + 21}">{capital(weapon)}</text>'
        )
        for down, state, needed in ((0, "standing", roll), (18, "prone", rules.CHAINMAIL_PRONE)):
            chance = rules.chainmail_chance(needed)
            width = float(chance) * full_width
            shapes.append(
                f'<path class="bar {state}" d="M{left} {top + down}h{width:.0f}v14H{left}Z"/>'
                f'<text class="start" x="{left + width + 6:.0f}" y="{top + down + 12}">'
                f"{percent(chance)} {state}</text>"
            )
    height = step * len(rules.CHAINMAIL_STANDING) + 2
    return Picture("A chart of the table that follows.", _WIDTH, height, "".join(shapes))
