"""Attacks. The text is cut at each name that may start one, and each piece read by its labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.readers.creatures.sheets import Sheet, SheetAttack
from generator.readers.statblocks import patterns
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import BLOW, DICE, HARM, STAT, any_case
from generator.readers.statblocks.sections import Section, section_kind
from generator.rules.dice import LOWEST_SKILL
from generator.rules.fighters import RangedAttack

MOST_CITED = 12
LONGEST_DETAIL = 600
DAMAGE_WITHIN = 40
"""With no reach, it is an attack only if its damage comes this soon."""
NOT_FOR_ATTACKS = ("notes", "traits", "skills", "body")
"""In these sections, it takes more to show that something is an attack."""

_YARDS = (
    r"(?:C(?:lose)?|\d{1,2})\*?(?![A-Za-z0-9%]| ?(?:lb|kg|oz|hex|point|FP)|[.,]\d{3}|\.\d{1,2} ?lb)"
)
_AND = r"[ \n]?[-,/&][ \n]?|,? (?:or|to|and) |(?<=C)\. ?|[.;] ?(?=\d{1,2}(?:[-,.;*\n]|$))"
_REACHES = rf"{_YARDS}(?:(?:{_AND}){_YARDS}){{0,8}}"
REACH = any_case(
    rf"\b(?:reach(?:es)?|rch)\.?(?:[:=| \n(]{{1,4}}|-(?= ?C)| - )(?:of |is )?({_REACHES})"
)
BARE_REACH = re.compile(
    rf"\b{HARM}[-+]{{0,2}}(?:[,;|]| -)? ?[(\[]?(?:R:? ?)?({_REACHES})(?=$|[\n.;,)\]|]| [A-Za-z])"
    r"(?! (?:y|sec|min|cycle|per|time|dam|tox))"
)
DAMAGE = any_case(rf"{DICE}|\b\d{{1,2}} (?:points? (?:of )?|pts? |HP )?{HARM}\b")
STRIKE = any_case(rf"{DICE}[-+\d(). ]{{0,9}}{BLOW}\b")
RANGED = re.compile(
    r"\b(?:[Rr]anged\b|(?i:acc|range|max|rof|1/2D)[:= ]{0,2}[x×\d]|Range\b(?![: ]{1,2}C\b))"
)
MISSILE = any_case(
    r"(?<!el)bow\b|\b(?:thrown?|hurl(?:ed)?|sling|pistol|rifle|revolver|musket|\w*gun|carbine"
    r"|blaster|spit|ray|bolt|beam|dart|shuriken|grenade|arrows?|blowpipe|laser|SMG)\b"
    r"|\dmm\b| \.\d\d|^[A-Z]{1,3}-?\d\d"
)
AREA = any_case(r"\b(?:explo\w+|aura|blast|cone|area|radius|fall(?:ing)?)\b")
HOLD = any_case(r"\b(?:grapple|grab|constrict\w*|touch|engulf|bite|slam|trample|tentacles?)\b")
NEXT_IN_LIST = re.compile(r"\[-?\d{1,4}\][,;.]|\)[,;] ")
PARRY = any_case(r"\bParry:? (\d{1,2})")
_SKILL_LABEL = r"(?:skill(?: level)?|level|lvl|SL|to[ -]hit|hit|roll|attack|atk)"
_END = r"(?![\dd%/]|\.\d| ?(?:lb|yd|yard|hex|point|pt|sec|ft|feet|kg))"
SKILL = any_case(
    rf"\b{_SKILL_LABEL}[:=| -]{{1,3}}(?:[a-z][a-z /-]{{1,24}}[ (-])?(\d{{1,2}}){_END}"
    rf"|(?:@ ?|\bhits on (?:an? )?)(\d{{1,2}}){_END}|(?<![-+])\b(\d{{1,2}}) (?:or less|to hit)"
    rf"|(?-i:\b(?!Bulk|Reach)(?:[A-Z][a-z]{{2,20}}|DX))(?:-|(?<=DX) )(\d\d|[6-9]){_END}"
    rf"|^[-:] [a-z /]{{3,24}} (\d\d)(?=[-,;( ]{{1,3}}{DICE})"
    rf"|(?:\(|\): )(\d\d)\)?\.?$"
)
LISTED_SKILL = re.compile(
    r"(?<![\w-])([^\W\d]{2,20}(?:[ /-](?!DX)[A-Za-z]{2,20}){0,2})(?: ?\([^()]{1,30}\)){0,2}"
    r"(?:[- |]{1,3}DX(?:/[A-Z]{1,2}|[-+]\d{1,2})?){0,2}+(?: ?\[ ?\d{1,3} ?\])?"
    r"( ?- ?|: ?|\|| \(| )(\d{1,2})(?![\dd])"
)

_FIELD = (
    rf"{STAT}|SM|(?:Basic )?Damage|Dmg|Dam|Thrust/Swing|Thr|Sw|KYOS|Reach|Range|Ranged|Acc|Max|BL|C"
    r"|Skill|Level|SL|To Hit|Follow[ -]?up|Linked|Notes?|Effect|Type|Cost|Weight|N/A|Shots|Bulk"
    r"|None|Light|Medium|(?:X-|Extra-)?Heavy"
)
FIELD = any_case(rf"(?:{_FIELD})(?:$| ?[:(=|]| ?[-+]?\d| C\b|,)")
_MODEL = r"[\d.x]{1,8}mm|\.\d{2,3}|(?-i:\d{1,4}[A-CE-Z]\b|(?!DX)[A-Z]{1,3}-\d{2,3}(?= \())"
_WORD = rf"(?:[^\W\d][\w'’/+&]{{0,24}}(?:-[^\W\d]{{1,20}}){{0,2}}|#\d|&|{_MODEL})"
_NAME = (
    rf'"?{_WORD}(?:"?,? "?{_WORD}){{0,6}}?"?'
    rf"(?: ?\((?!{_SKILL_LABEL}|reach)[^\W\d][^()\d\n]{{1,40}}\))??"
)
_COUNT = r"(?: ?[(\[](?:[x×] ?\d{1,2}|\d{1,2} ?[x×])[)\]]| [x×]\d{1,2})?"
_DETAIL = rf"(?:reach|damage|dmg|acc|range|ranged|{_SKILL_LABEL})"
_SIGNAL = rf"(?:{DICE}|{_DETAIL}\b[:= ]{{0,3}}(?:[\dC]|sw|thr))"
# The name that starts an attack, as in "Bite (14):", "Club-13, 3d cr" and "Claws: 1d cut".
HEAD = any_case(
    rf"(?<![\w'’/+-])(?!(?:{_FIELD}|{HARM}|or|and)(?![a-z])(?! [^\W\d]{{3}})|reach|C\b"
    rf"|{HARM}\b[^:(]{{0,3}} (?-i:[A-Z][a-z]+ [A-Z]))"
    rf"(?P<name>{_NAME}){_COUNT}(?:"
    # A level in brackets, which may name its skill: "(14)", "(Brawling-14)", "(12 vs. HT)".
    rf" ?[(\[](?:(?!reach|DR|ST|acc|range|max|TL|p\.)[a-z][a-z /]{{1,24}}[-: ]{{1,2}})?"
    rf"(?P<held>\d{{1,2}}){_END}"
    rf"(?:[,;/ -][^()\[\]\n]{{0,40}})?[)\]]{_COUNT}(?: ?\([^()\n]{{1,30}}\))?(?P<colon> ?:)?"
    rf"|(?:-| - | |: |, |\|| @ ?| at )(?P<bare>\d{{1,2}}){_COUNT}(?=[-:,;.(| ]{{1,3}}{_SIGNAL})"
    rf"|(?=[-:,;(\[=| ]{{1,3}}(?:(?:for|does|deals) )?{_SIGNAL})"
    rf"|(?=(?::| -) [a-z /]{{3,24}}[- ]\d\d[-,;( ]{{1,3}}{_SIGNAL})"
    r"|(?: \([^()\n]{1,40}\))?(?P<plain>:|$))"
)
BOUNDARY = re.compile(r"(?:^|[.;:,|)] ?|[\dC+*×] |\dx |\b(?:cr|cut|imp|pi|[a-z]+ing|or|and) )$")
ITEM_NAME = re.compile(r"(?:\d{1,2} )?([^\n,:;(|\d$]{2,60})")
NOT_IN_NAMES = any_case(
    r"\b(?:is|are|has|have|does|do|deals?|takes?|can|may|must|will|it|they|he|she|if|when|for|at|to"
    r"|causes?|inflicts?|suffers?|adds?|gets?|plus|as|by|from)\b"
)


@dataclass
class Item:
    name: str
    start: int
    detail_start: int
    end: int
    skill: int | None = None
    announced: bool = False
    """Its level and a colon follow its name, as in the books."""


def read_attacks(page: Page, sections: list[Section], sheet: Sheet) -> list[range]:
    """Returns the stretches of text that hold them."""
    skills = listed_skills(page, sections)
    melee: dict[SheetAttack, int] = {}
    ranged: dict[RangedAttack, int] = {}
    spans, borrowed = [], False
    for section in sections:
        for item in _items(page, section):
            detail = page.text[
                item.detail_start : min(item.end, item.detail_start + LONGEST_DETAIL)
            ]
            if section.kind in ("traits", "skills") and not item.announced:
                detail = NEXT_IN_LIST.split(detail)[0]
            reach, own = _reach(detail), item.skill or _skill(detail)
            strikes, shoots = _uses(item, section.kind, detail, reach, own)
            if not strikes and not shoots:
                if _looks_like_an_attack(item, section.kind, detail):
                    page.mark_unused(item.start)
                continue
            skill = own or _skill_named(item.name, detail, skills)
            borrowed |= skill != own
            spans.append(range(item.start, item.end))
            if strikes:
                parry = int(found[1]) if (found := PARRY.search(detail)) else 0
                # A weapon table's "Parry 0" or "Parry 2" is a modifier.
                score = parry if parry > LOWEST_SKILL else None
                words = " ".join(detail.split())
                melee[SheetAttack(item.name, reach, skill, score, detail=words)] = item.start
            if shoots:
                ranged[RangedAttack(item.name, None if strikes else skill)] = item.start
            how = f", reach {reach}" if reach else "" if strikes else ", ranged"
            page.mark_used(item.start, f"{item.name}{f' {skill}' if skill else ''}{how}")
    sheet.attacks, sheet.ranged = list(melee), list(ranged)
    if cited := [f"{one.name} (line {page.line(at).number})" for one, at in melee.items()]:
        more = ", and others" if cited[MOST_CITED:] else ""
        sheet.notes.append(f"Attacks: {', '.join(cited[:MOST_CITED])}{more}.")
    if borrowed:
        sheet.notes.append("A weapon with no level of its own takes the skill of the same name.")
    return spans


def listed_skills(page: Page, sections: list[Section]) -> dict[str, int]:
    """Levels by skill. Outside a list of skills, only the form "Spear-15" is one."""
    skills: dict[str, int] = {}
    for kind, start, end in sections:
        if kind not in ("notes", "gear"):
            for found in LISTED_SKILL.finditer(page.text, start, end):
                if (kind == "skills" or found[2] == "-") and int(found[3]) >= LOWEST_SKILL:
                    for name in found[1].lower().split("/"):
                        skills.setdefault(name, int(found[3]))
    return skills


def _uses(item: Item, kind: str, detail: str, reach: str, skill: int | None) -> tuple[bool, bool]:
    """Whether it is an attack in melee, and whether it is one at range."""
    damage = DAMAGE.search(detail[:DAMAGE_WITHIN])
    ranged = bool(RANGED.search(detail))
    if kind in NOT_FOR_ATTACKS:
        sure = (reach or ranged) and (item.announced or (DAMAGE.search(detail) and kind != "notes"))
        if not sure and not (item.announced and damage):
            return False, False
    if reach:
        return True, ranged and kind != "notes" and bool(re.search(r"(?i)\bacc\b|throw", detail))
    if ranged:
        return False, bool(skill or DAMAGE.search(detail) or kind == "ranged")
    headed = kind in ("attacks", "ranged")
    blow = STRIKE.search(detail[:DAMAGE_WITHIN]) and not AREA.search(item.name + detail)
    holds = item.announced and HOLD.search(item.name)
    if (damage and (skill or headed)) or (skill and headed) or blow or holds:
        shoots = kind == "ranged" or bool(MISSILE.search(item.name))
        return not shoots, shoots
    return False, False


def _looks_like_an_attack(item: Item, kind: str, detail: str) -> bool:
    if kind in NOT_FOR_ATTACKS:
        return False
    return item.announced or bool(DAMAGE.search(detail[:DAMAGE_WITHIN]) or RANGED.search(detail))


def _items(page: Page, section: Section) -> Iterator[Item]:
    current: Item | None = None
    for index in page.indexes(section.start, section.end):
        start = max(page.starts[index], section.start)
        end = min(page.starts[index + 1] - 1, section.end)
        text = page.text[start:end]
        start += len(text) - len(text.lstrip())
        text = text.lstrip()
        heads = list(_heads(page, start, end, current))
        if current and not (heads and heads[0].start == start):
            if _carries_on(page, current, start, text):
                current.end = heads[0].start if heads else end
                text = ""
            elif text:
                yield current
                current = None
        if text and not (heads and heads[0].start == start):
            heads[:0] = _unnamed(page, start, heads[0].start if heads else end, section.kind)
        for head, following in zip(heads, [*heads[1:], None], strict=False):
            if current:
                yield current
            current = head
            current.end = following.start if following else end
    if current:
        yield current


def _carries_on(page: Page, item: Item, start: int, text: str) -> bool:
    """Whether a line with no name of its own goes on with the attack above it."""
    if not text or start - item.start > LONGEST_DETAIL:
        return False
    detail = page.text[item.detail_start : item.end]
    parted = page.text[start - 2 : start] == "\n\n"
    if FIELD.match(text):
        own = patterns.LABEL_ALONE.match(re.split(r"[:=|]| [-+]?\d", text[:30])[0])
        return not own or (text.lower().startswith("parry") and not parted and "\n" in detail)
    if not detail.strip() and not item.announced:
        return bool(DAMAGE.match(text))
    ended = detail.endswith((".", ")", "*", "C")) or detail[-1:].isdigit()
    if parted and ended:
        return False
    return not (REACH.search(detail) and REACH.search(text) and text[0].isupper())


def _heads(page: Page, start: int, end: int, above: Item | None) -> Iterator[Item]:
    last: Item | None = None
    at = start
    while found := HEAD.search(page.text, at, end):
        at = max(found.end(), found.start() + 1)
        name = found["name"].replace('"', "").strip(" ,")
        level = int(found["held"] or found["bare"] or 0)
        before = page.text[max(start, found.start() - 100) : found.start()]
        if before and not _starts_within(page, found, before, last or above):
            at = found.start() + len(found["name"].split()[0])
            continue
        sentence = NOT_IN_NAMES.search(patterns.ASIDE.sub("", name))
        if FIELD.match(f"{name}:") or (sentence and not found["colon"]):
            continue
        wrapped = above and page.before(start)[-2:-1] not in ".\n" and name[0].islower()
        if not before and wrapped and not level and ":" not in page.text[found.end() - 1 : at + 1]:
            continue
        if not before and found["plain"] == "" and above and _is_unfinished(page, above, start):
            continue
        skill = level if level >= LOWEST_SKILL and found[0][-1:] != "]" else None
        if level and found[0].endswith("]") and DAMAGE.search(page.line_after(at)[:12]):
            skill = level
        last = Item(name, found.start(), found.end(), end, skill, bool(skill and found["colon"]))
        yield last


def _starts_within(page: Page, found: re.Match[str], before: str, last: Item | None) -> bool:
    """Whether a name in mid-line starts another attack, or belongs to the one before it."""
    levelled = found["held"] or found["bare"]
    if found["plain"] is not None or not BOUNDARY.search(before[-24:]):
        return False
    if found["name"][0].islower() and not (levelled and before.endswith(("; ", ", ", ": "))):
        return False
    if last is None:
        return True
    own = page.text[max(last.start, found.start() - LONGEST_DETAIL) : found.start()]
    if own.count("(") > own.count(")"):
        return False
    follows = DAMAGE.search(page.line_after(found.end())[:DAMAGE_WITHIN])
    if page.text[last.detail_start : found.start()] in (": ", " - ") and not found["colon"]:
        # After "Claw:" comes its skill, but after "Best attack:" comes the attack.
        return bool(section_kind(last.name, marked=True))
    if levelled:
        return bool(found["colon"] or follows or REACH.match(page.after(found.end()).lstrip(", ")))
    if last.skill:
        return bool(REACH.search(own) and REACH.search(page.line_after(found.end())))
    return before.endswith(("; ", ", ", ". ", ": ")) and not found["name"].lower().startswith(
        ("sw", "thr")
    )


def _is_unfinished(page: Page, item: Item, at: int) -> bool:
    detail = page.text[item.detail_start : min(at, item.detail_start + LONGEST_DETAIL)].strip()
    ended = REACH.search(detail) or RANGED.search(detail) or page.text[at - 2 : at] == "\n\n"
    return bool(item.skill and detail and not ended)


def _unnamed(page: Page, start: int, end: int, kind: str) -> list[Item]:
    """Whatever else gives a reach, named by the words that start its line."""
    text = page.text[start : min(end, start + LONGEST_DETAIL)]
    if not REACH.search(text):
        strikes = STRIKE.search(text[:DAMAGE_WITHIN]) and not NOT_IN_NAMES.search(text)
        if strikes and kind in ("stats", "attacks"):
            page.mark_unused(start)
        return []
    named = ITEM_NAME.match(text)
    name = named[1].strip(' ."-') if named else ""
    if not named or FIELD.match(text) or FIELD.match(name):
        return [Item("Melee attack", start, start, end)]
    name = re.sub(r"(?i)\b(?:reach|skill|level|damage|sw|thr)\b.*", "", name).strip(" .-")
    if not name or len(name.split()) > 4 or NOT_IN_NAMES.search(name):
        if kind != "notes":
            page.mark_unused(start)
        return []
    return [Item(name, start, start + len(name), end)]


def _skill(detail: str) -> int | None:
    found = SKILL.search(detail.strip())
    level = int(found[found.lastindex or 0]) if found else 0
    return level if level >= LOWEST_SKILL else None


def _skill_named(name: str, detail: str, skills: dict[str, int]) -> int | None:
    """The level of the skill that it names, or is named after: "Eel Spear" and "Spear-15"."""
    bare = patterns.ASIDE.sub("", name).lower().strip()
    named = re.search(r"(?i)\bskill:? ([a-z /-]{3,30})", detail)
    choices = (named[1].lower().strip() if named else "", bare, bare.rpartition(" ")[2])
    return next((skills[choice] for choice in choices if choice in skills), None)


def _reach(detail: str) -> str:
    """The longest that is given, as "C,1" or "1-3*"."""
    given = REACH.findall(detail)
    if not given and not RANGED.search(detail):
        given = BARE_REACH.findall(detail.strip())
    choices = [
        re.sub(r"[.;&/]|AND", ",", "".join(choice.split()).upper().replace("TO", "-")).strip(",")
        for reach in given
        for choice in reach.lower().replace("close", "c").split("or")
    ]
    return max(choices, key=_yards, default="")


def _yards(reach: str) -> int:
    return max(map(int, re.findall(r"\d+", reach)), default=0)
