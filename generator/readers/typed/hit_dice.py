"""A monster's Hit Dice, as referees write them."""

import re

from generator.errors import SizeUpError
from generator.readers.typed.values import fold, quoted
from generator.rules.takedowns import LEVELS

_UNDER_ONE_DIE = r"1[/⁄][2-8]|0?[.,][0-9]{1,2}|1(?:d8)?-1"
# The calculator's script uses both patterns too. Stars mark special abilities.
TRIMMINGS = r"^hd:? ?| ?hd$| ?\*| ?([-+/]) ?"
HIT_DICE = rf"^(?:{_UNDER_ONE_DIE}|([0-9]{{1,2}})(?:d8)?(?:\+[0-9]{{1,2}}|-1)?)$"
HIT_DICE_WANTED = f"one number of dice up to {LEVELS[-1]}, such as 3, 3+1, 1-1 or 1/2"


def bare_hit_dice(text: str) -> str:
    """Spell "HD 3 + 1*" as "3+1"."""
    return re.sub(TRIMMINGS, r"\1", fold(text))


def read_hit_dice(text: str, what: str) -> int:
    """The attack bonus, which is the number of whole dice."""
    match = re.match(HIT_DICE, bare_hit_dice(text))
    if match and (dice := int(match[1] or 0)) in LEVELS:
        return dice
    raise SizeUpError(f"{what} are {quoted(text)}. Use {HIT_DICE_WANTED}.")
