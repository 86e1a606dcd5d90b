"""Names, numbers, reaches and plans, as people type them."""

import re
import unicodedata
from collections.abc import Mapping

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing, span
from generator.rules.bodies import Plan
from generator.rules.sizes import REACHES, SMS

LONGEST_NAME = 200
BLANKS = ("", "-", "--", "none", "null", "~")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_COLOR_CODES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Three zeros after a separator could be thousands, so "1,000" is not taken for 1.
_WHOLE = re.compile(r"'?(?:sm[:=]?)?([-+±]?\d{1,6})(?:[.,](?!000$)0*)?")
_EXPONENT = re.compile(r"[-+]?\d{1,6}(?:\.\d{1,20})?e[-+]?\d{1,2}")
_REACH_PART = re.compile(r"c|close|(\d{1,6})(?:\.0+)?")
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# The last is the number of days that a spreadsheet keeps for a date of our time.
_DATE = re.compile(
    rf"\d{{4}}[-/.]\d\d?[-/.]\d|0\d[-/.]\d\d|\d\d?[-/. ]{{1,2}}{MONTH}|{MONTH}[-/. ]+\d|4\d{{4}}$"
)


def clean(text: str) -> str:
    """One line of printable text, in one Unicode form."""
    if not (text.isascii() and text.isprintable()):  # Nearly all text can skip this slow part.
        text = _CONTROLS.sub(" ", _INVISIBLE.sub("", _COLOR_CODES.sub("", text)))
    return " ".join(unicodedata.normalize("NFC", text).split())


def fold(text: str) -> str:
    """Text with the differences of case, width and dash taken out, for comparing."""
    return unicodedata.normalize("NFKC", clean(text)).casefold().translate(_DASHES)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def quoted(text: str) -> str:
    text = clean(text[:400])
    return f'"{text[:60]}…"' if text[60:] else f'"{text}"'


def is_blank(text: str) -> bool:
    return fold(text) in BLANKS


def read_name(text: str) -> str:
    if len(name := clean(text)) > LONGEST_NAME:
        raise SizeUpError(f"The name {quoted(name)} is too long. Use {LONGEST_NAME} characters.")
    return name


def whole_number(text: str) -> int | None:
    """The value of "2", "+2", "−2", "SM +2" or "2.0"; None for anything else."""
    compact = re.sub(r"(?<!\d) | (?!\d)", "", fold(text))
    if match := _WHOLE.fullmatch(compact):
        return int(match[1].replace("±", ""))
    if _EXPONENT.fullmatch(compact) and float(compact).is_integer():
        return int(float(compact))
    return None


def read_number(text: str, what: str, allowed: range = SMS) -> int:
    number = whole_number(text)
    if number is None or number not in allowed:
        raise SizeUpError(f"{what} is {quoted(text)}. Use a whole number from {span(allowed)}.")
    return number


def read_amount(text: str, what: str, allowed: range) -> float:
    """A number that may have a decimal point."""
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6})?", fold(text)):
        amount = float(fold(text))
        if allowed[0] <= amount <= allowed[-1]:
            return int(amount) if amount.is_integer() else amount
    raise SizeUpError(f"{what} is {quoted(text)}. Use a number from {span(allowed)}.")


def read_reach(text: str) -> int:
    """The longest reach in "2", "C,1" or "1-2*". Close combat counts as the shortest."""
    bare = re.sub(r"^reach|\*|(?:yards?|yds?)\.?$", "", fold(text)).strip()
    parts = [_REACH_PART.fullmatch(part) for part in re.split(r" ?(?:[-,;/]|to|or) ?(?=\w)", bare)]
    if _is_date(bare):
        date = quoted(text.removesuffix(" 00:00:00"))
        raise SizeUpError(
            f"The reach is {date}: the spreadsheet made a date of "
            'a reach such as "1-2". Format the column as text, and type it again.'
        )
    if (number := whole_number(bare)) is not None:
        longest = number
    elif all(parts):
        yards = [int(part[1] or REACHES[0]) for part in parts if part]
        # "1,5" and "1,25" may be fractions; real lists go up a yard or two at a time.
        decimal = re.fullmatch(r"\d+,(?:5|\d\d+)", bare)
        steps = (1,) if yards[-1] == 5 else (1, 2)
        longest = 0 if decimal and yards[1] - yards[0] not in steps else max(yards)
    else:
        longest = 0
    if longest not in REACHES:
        raise SizeUpError(
            f"The reach is {quoted(text)}. Use C, or whole yards from {span(REACHES)}, "
            'or several such as "C,1" or "1-2".'
        )
    return longest


def _is_date(text: str) -> bool:
    if parts := re.fullmatch(r"(\d{1,2})([-/.])(\d{1,2})\2(\d{1,4})", text):
        first, second, third = (int(parts[at]) for at in (1, 3, 4))
        if third > 9 and not (0 <= second - first <= 2 and 0 <= third - second <= 2):
            return True
    return bool(_DATE.match(text))


def plan_key(text: str) -> str:
    """One key for "Quadruped, Winged", "winged_quadruped" and "Winged quadruped"."""
    parts = words(text)
    return "".join(sorted(parts, key=lambda word: word != "winged"))


def plan_keys(plans: Mapping[str, Plan]) -> dict[str, Plan]:
    aliases = {plan_key(alias): plan for plan in plans.values() for alias in plan.aliases}
    return aliases | {plan_key(name): plan for name, plan in plans.items()}


def read_plan(text: str, keys: Mapping[str, Plan]) -> Plan:
    """The plan of this name, among those that `plan_keys` gave."""
    if plan := keys.get(plan_key(text)):
        return plan
    names = dict.fromkeys(plan.name for plan in keys.values() if not plan.custom)
    hint = did_you_mean(text, names, cutoff=0.7)
    raise SizeUpError(
        f"There is no body type {quoted(text)}.{hint} The types are {listing(sorted(names))}."
    )
