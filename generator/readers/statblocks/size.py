"""A creature's own SM, told from a weapon's, a victim's and a discount."""

import re

from generator.notation import signed, span
from generator.readers.creatures.sheets import Sheet
from generator.readers.statblocks import patterns
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import STAT, any_case
from generator.readers.statblocks.sections import Section, section_at
from generator.readers.statblocks.values import UNIT, VALUE, Value
from generator.rules.sizes import SMS

MOST_CITED = 3
SIZED_TRAITS = {"gigantism": 1, "dwarfism": -1}
SIZE = any_case(
    rf"\b({patterns.SIZE})(?![a-z])((?:\.{{2,60}}+|[:=| \n]){{0,8}}+(?:- (?=[-+]\d|0))?)"
    r"(?:\[0\][ |]?(?=[-+\d]))?[\"'(\[]?(?:([-+±]? ?\d{1,9})([.,]\d{1,9}(?![\d,]| ?lb))?)?"
)
DAMAGED = re.compile(r"^[^\w\s,;:()\[\]]{1,3}\d")
NOT_A_SIZE = any_case(r"^ ?(?:%|hex)")
OTHERS = any_case(
    r"\b(?:weapon|target|victim|prey|foe|rider|mount|shield|armou?r|max(?:imum)?|min(?:imum)?"
    r"|effective|relative)(?:.?s)?\.?:? $"
)
AFTER_SIZE = any_case(
    rf"^[\"'*]? ?(?:$|[\n;,.|/()\[\]-]|\d|(?:{STAT}|{patterns.MEASURE}|Traits|Reach|Damage|BL)\b"
    r"|(?:tiny|small|medium|large|huge)\b(?! [a-z]))"
)
BODY_MEASURE = any_case(
    r"(?:\b(?:lbs?|pounds|tons?|kg|ft|feet|yards|yds|hex(?:es)?|tiny|small|medium|large|huge"
    r"|size[:| ][^()\n]{0,30}|(?:height|length|weight)[:| ][^()\n]{1,20})|\d['\"’]|\d ?m)"
    r"(?:\.? (?:tall|long|high))?"
    r"[.,;]? ?[(\[]?$"
)
OPENS_ITEM = any_case(r"(?:^|[\n;|.]|\b[a-z]+s:|Size:) ?[(\[]?$")
AFTER_STAT = any_case(rf"^(?:{STAT}|{patterns.MEASURE}|Age|TL)\b[^.]*$")
REMARK = any_case(r"^ ?(?:\([^()\n]{0,60}SM|\([^()\n]{0,60}[-+]\d|(?:to|or|/|-) ?[-+]?\d)")


def size_mentions(page: Page) -> list[Value]:
    """One has no number where what follows its label is not a whole one."""
    mentions = []
    for found in SIZE.finditer(page.text):
        label, between, number, fraction = found.groups("")
        before, after = page.before(found.start()), page.after(found.end())
        labelled = ":" in between or "=" in between or "|" in between
        # A bare "Size 3" counts hexes.
        if label.lower() == "size" and not re.match(r"[-+±]|0$", number):
            continue
        if number and not NOT_A_SIZE.match(after):
            # Where a dash follows every label, as in "ST - 12", it is no minus sign.
            if number.startswith("- ") and re.search(r"(?i)\b(?:ST|DX|HT|HP) - \d", before):
                number = number[2:]
            whole = not fraction[1:].strip("0")
            sm = int(number.replace(" ", "").replace("±", "")) if whole else None
            prose = not _stands_apart(before, after, labelled=labelled)
            mentions.append(Value("sm", found.start(), found.end(), sm, prose=prose))
        elif not number and (labelled or DAMAGED.match(after)):
            word = after.split("\n")[0].split(" ")[0].rstrip(";")
            prose = not _stands_apart(before, "", labelled=labelled)
            mentions.append(Value("sm", found.start(), found.end() + len(word), None, prose=prose))
    return mentions


def _stands_apart(before: str, after: str, *, labelled: bool) -> bool:
    before = before[-30:]
    if OTHERS.search(before):
        return False
    if labelled:
        return before.endswith("\n") or not patterns.MID_SENTENCE.search(before)
    if patterns.MID_SENTENCE.search(before) or not AFTER_SIZE.match(after):
        return False
    if re.search(r"[A-Za-z] $", before) and not re.search(r"(?i)(?:N/A|Size|\d[UF]) $", before):
        beside_score = VALUE.match(after.lstrip(" ,;|")) and not before.split()[-1].islower()
        return bool(beside_score or UNIT.search(before) or BODY_MEASURE.search(before))
    return True


def read_size(
    page: Page, sections: list[Section], stats: range, mentions: list[Value], sheet: Sheet
) -> None:
    own: list[Value] = []
    others: list[Value] = []
    for mention in mentions:
        section = section_at(sections, mention.start)
        is_own = mention.stated and _is_own(page, mention, section, stats, sections[0].start)
        (own if is_own else others).append(mention)
    # What stands among the statistics outranks a template above and remarks below.
    own.sort(key=lambda mention: mention.start not in stats)
    if own:
        _take(page, own[0], sheet)
    else:
        _assume(sheet)
    passed = [mention for mention in own[1:] + others if mention.number not in (None, sheet.sm)]
    for mention in passed:
        in_attack = patterns.ATTACK_LINE.search(page.line_before(mention.start))
        if mention.stated and not own and not in_attack:
            page.mark_unused(mention.start)
    for mention in passed[:MOST_CITED]:
        words = page.cite(mention.start, _phrase_end(page, mention.end))
        sheet.notes.append(f"SM: passed over {words}, which does not read as its own.")


def _is_own(page: Page, mention: Value, section: Section, stats: range, top: int) -> bool:
    line = page.line_before(mention.start)
    # The third edition's grid has Damage and Reach among its scores.
    in_attack = patterns.ATTACK_LINE.search(line) and not AFTER_STAT.search(line)
    if BODY_MEASURE.search(line) and section.kind != "gear" and not in_attack:
        return section.kind != "traits" or not re.search(r"[a-z] \([^()]*$", line)
    if mention.start < stats.start and page.index(mention.start) == page.index(top):
        return section.kind == "stats" and line.count("(") <= 1 and ". " not in line
    opened = line.rfind("(")
    if opened > line.rfind(")") and mention.start - len(line) + opened >= stats.start:
        # A bracket counts if it stands alone or among the scores, but not after a trait or weapon.
        alone = not re.search(r"[^\W\d] ?$", line[:opened])
        return alone and section.kind == "stats" and not in_attack
    if section.kind in ("gear", "ranged") or in_attack:
        opens_line = not line and page.line_after(mention.end)[:1] in ";,.|"
        among = mention.start in stats and section.kind == "stats" and not line.endswith(". ")
        return opens_line or among
    if mention.start in stats or (line.endswith(", ") and section.kind == "traits"):
        return True
    if section.kind in ("notes", "attacks") and line and mention.start > section.start + 1:
        return False
    above = mention.start < stats.start and len(line) < 40
    listed = line.endswith(", ") and section.kind == "stats"
    return bool(OPENS_ITEM.search(line) or AFTER_STAT.search(line) or above or listed)


def _take(page: Page, mention: Value, sheet: Sheet) -> None:
    words = page.cite(mention.start, mention.end)
    if mention.number is None or mention.number not in SMS:
        sheet.unresolved = (
            f"The SM of {sheet.name} cannot be read from {words}. "
            f"Write a whole number from {span(SMS)} there, or give it in a list."
        )
        return
    sheet.sm = mention.number
    page.mark_used(mention.start, f"SM {signed(sheet.sm)}")
    if REMARK.match(page.after(mention.end)):
        words = page.cite(mention.start, _phrase_end(page, mention.end))
        sheet.notes.append(f"SM: {signed(sheet.sm)}, the first figure in {words}.")
    else:
        sheet.notes.append(f"SM: {signed(sheet.sm)} from {words}.")


def _assume(sheet: Sheet) -> None:
    sheet.sm_stated = False
    for trait in sheet.traits:
        if sm := SIZED_TRAITS.get(trait.lower().partition(" (")[0]):
            sheet.sm = sm
            sheet.notes.append(f"SM: none is stated, so {signed(sm)} for {trait}.")
            return


def _phrase_end(page: Page, at: int) -> int:
    return at + len(page.line_after(at).split(";")[0].split(". ")[0].rstrip("."))
