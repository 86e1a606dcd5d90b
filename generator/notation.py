"""How numbers, lists and names are spelled everywhere."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from fractions import Fraction

MINUS = "−"
OUT = "out"
_LONGEST_SLUG = 60


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else plain(number)


def plain(number: object) -> str:
    return str(number).replace("-", MINUS)


def modifier(number: int | None) -> str:
    """A modifier, or the word for a target that is out of reach."""
    return OUT if number is None else signed(number)


def sm_label(sm: int) -> str:
    return f"SM {signed(sm)}"


def span(numbers: range) -> str:
    spell = signed if numbers[0] < 0 else plain
    return f"{spell(numbers[0])} to {spell(numbers[-1])}"


def length(feet: Fraction) -> str:
    amount, unit = (feet, "ft") if feet >= 1 else (feet * 12, "in")
    if amount < 1:
        return f"{_small(amount)} {unit}"
    return f"{float(round(amount, 2)):,.2f}".rstrip("0").rstrip(".") + f" {unit}"


def _small(amount: Fraction) -> str:
    """A size's length is a simple fraction, such as 1/3. Any other amount is given in decimals."""
    if amount.numerator < 10:
        return str(amount)
    return f"{float(round(amount, 3)):.3f}".rstrip("0").rstrip(".")


def percent(chance: Fraction, places: int = 0) -> str:
    return f"{float(chance * 100):.{places}f}%"


def decimal(amount: Fraction, *, sign: bool = False) -> str:
    return f"{float(amount):{'+' if sign and amount else ''}.2f}".replace("-", MINUS)


def roll_ranges(rolls: Sequence[int]) -> str:
    """Spell (6, 7, 13, 14) as "6–7, 13–14"."""
    runs: list[list[int]] = []
    for roll in rolls:
        if runs and roll == runs[-1][-1] + 1:
            runs[-1].append(roll)
        else:
            runs.append([roll])
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def listing(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def short_listing(items: list[str], most: int, rest: str = "{:,} more") -> str:
    """The first few, then `rest`, whose blank takes the number left out."""
    left = len(items) - most
    return listing([*items[:most], rest.format(left)] if left > 0 else items)


def cut_short(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(name: str) -> str:
    """Spell the name "hind-leg" as "Hind leg"."""
    return capital(name.replace("-", " "))


def slug(name: str) -> str:
    """An address of lower-case letters, digits and hyphens for a name in any script."""
    letters = [c for c in unicodedata.normalize("NFKD", name.casefold()) if not _is_accent(c)]
    words = re.findall(r"[a-z0-9]+", re.sub("['’]", "", "".join(letters)))
    spelled = "-".join(words)[:_LONGEST_SLUG].strip("-")
    if spelled and not any(c.isalnum() and not c.isascii() for c in letters):
        return spelled
    # The checksum keeps the address of such a name the same whatever else is in the list.
    return f"{spelled or 'x'}-{zlib.crc32(''.join(letters).encode(errors='replace')):08x}"


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f"


def sm_slug(sm: int) -> str:
    return f"plus{sm}" if sm > 0 else f"minus{-sm}" if sm < 0 else "0"
