"""The name over a stat block, told from headings, class lines, page footers and prose."""

import re
from typing import NamedTuple

from generator.readers.statblocks import patterns
from generator.readers.statblocks.markup import BOLD
from generator.readers.statblocks.page import Page
from generator.readers.statblocks.patterns import any_case
from generator.readers.statblocks.sections import section_kind
from generator.readers.statblocks.values import VALUE
from generator.readers.typed.values import LONGEST_NAME

MOST_WORDS = 10
MOST_PLAIN_WORDS = 4
"""In a name that is not capitalized as a title."""
PLAIN = BOLD + 1
"""The level of a name that nothing marks."""
NAME_LABEL = any_case(
    r"^(?:(?:(?:Character |Creature |Monster )?Name|Monster|Creature|NPC) ?[:|=] ?"
    r"|(?-i:Name (?=[A-Z])))(?!(?:points|pts|cost|level|notes|type|qty|description|ST)\b)"
)
POST_TITLE = re.compile(r"(?m)^[A-Z][\w']{1,20}(?: [\w']{1,20}){1,4}: ([A-Z][^\n:]{2,60})(?<!\.)$")
PAGE_TITLE = any_case(r"^Title ?[:=] ?")
LEAD_IN = any_case(
    r"^(?:(?:Typical |GURPS )?(?:Stats|Statistics|Stat Block) ?(?:[-:]|for(?: the| an?)?)"
    r"|[\w ]{0,20}\b(?:Monsters?|Bestiary|Creatures?|GURPS|NPCs?)\b[\w #]{0,20}(?::| -)) "
)
STATS_OF = any_case(
    r"(?:['’]s)?[-:, ]{1,3}\(?(?:(?:for |in )?GURPS(?: 4e)?(?: stats| conversion)?|(?:game )?stats"
    r"|statistics|stat ?block|(?:character )?sheet)\)?$"
)
NAME_END = any_case(
    r" ?(?:\[|\||\((?:SM|pp?\.|page|B\d|[-+]?\d)| Player:"
    r"|[-,:]? -?[\d.]{1,6}[ -]?(?:points?|pts|CP)\b|[-,:]? SM:? ?[-+]?\d)"
    r"| \([^()]{1,40}(?:\bpp?\.? ?|\bpage |[a-z]|#\d/)\d{1,3}\)"
)
TRIM = " :-,;(|\".='"
NOT_A_NAME = any_case(
    r"[;=]|[.,!?]$|[a-z)]-\d\d|^[-+(\[]|^\d+(?:[ )\]]|$)|\d+d\b|\d ?(?:lbs?|kg|ft|feet|hex)|\d['’]|://"
    r"|^(?:by|posted|source|originally|page|quote|code|spoiler|edit)\b|^N/A$|^No(?:ne)?$"
    r"|^(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|^(?:point )?(?:total|cost)$|\b(?:19|20)\d\d$"
    r"|\b(?:DR|PD|SM|BL|TL|damage|reach) ?[-+]?[\dC]\b"
)
CLASS_LINE = any_case(
    r"^(?:(?:dire|giant|animal|construct|demon|divine|servitor|elder|thing|elemental|faerie|fey"
    r"|hybrid|mundane|plant|slime|spirit|undead|humanoid|beast|monster|magical|aberration|boss"
    r"|worthy|fodder|tiny|small|medium|large|huge|quadruped|vermin|male|female|human|wild)\b"
    r"[ ,/()]{0,3}){1,4}$|^an? |^\""
)
COLLECTION = any_case(
    r"\b(?:monsters|creatures|bestiary|npcs|foes|enemies|encounters?|session|chapter|appendix|part"
    r"|characters|animals|beasts|villains|adventure|campaign|manual|room|area|scene|gurps|blog)\b"
)
MINOR_WORDS = ("of", "the", "and", "in", "on", "from", "a", "de", "von", "van", "or", "with")


class Title(NamedTuple):
    name: str
    start: int
    level: int
    """That of its heading, or `PLAIN`. A name with a label, or beside its statistics, has 0."""


def find_title(page: Page, earliest: int, stats: int, headings: dict[int, int]) -> Title | None:
    """The name of the statistics at `stats`, no earlier than `earliest`.

    `headings` counts the blocks under each line that may be a title, by where it starts.
    """
    index = page.index(stats)
    best = _run_in(page, max(earliest, page.starts[index]), stats)
    if best and best.level == 0:
        return best
    touches, apart = True, False
    for above in range(index - 1, -1, -1):
        if page.starts[above] < earliest:
            break
        line, title = page.lines[above], title_on(page, above)
        if title is None:
            # Prose between a line and its statistics makes it less surely their name.
            prose = line.text.endswith((".", "!", "?")) or (best and line.text)
            touches, apart = touches and (bool(best) or not prose), apart or bool(prose and best)
        elif best is None:
            best = title
        elif _outranks(page, title, best, headings, touches=touches, apart=apart):
            best, apart = title, False
        else:
            apart = True
        if best and best.level == 0:
            break
    if not best and not earliest and (post := POST_TITLE.search(page.text, 0, page.starts[index])):
        name = re.sub(r" v?\d\.\d$", "", post[1])
        if _is_name(name) and _is_capitalized(post[0]) and not section_kind(post[0].split(":")[0]):
            return Title(name, post.start(), PLAIN)
    return best


def _outranks(
    page: Page, upper: Title, lower: Title, headings: dict[int, int], *, touches: bool, apart: bool
) -> bool:
    """Whether the upper of two possible names is the creature's."""
    if upper.level == 0:
        return lower.level > 2 or lower.name in upper.name
    if COLLECTION.search(upper.name) or headings.get(upper.start, 1) > 1:
        describes = CLASS_LINE.match(lower.name) and upper.level == lower.level
        return bool(describes) and not apart
    if lower.name.casefold() in upper.name.casefold() and upper.level < PLAIN:
        return upper.name.casefold() == lower.name.casefold() or (
            lower.level == PLAIN and not touches
        )
    if CLASS_LINE.match(lower.name) and not apart and upper.level <= lower.level:
        return True
    if upper.level == PLAIN == lower.level:
        index = page.index(upper.start)
        opens = index == 0 or not page.lines[index - 1].text
        cited = NAME_END.search(page.line(lower.start).text[:LONGEST_NAME])
        posted = LEAD_IN.match(page.lines[index].text)
        stacked = opens and page.index(lower.start) == index + 1 and not (cited and posted)
        describes = _is_capitalized(upper.name) and not _is_capitalized(lower.name)
        return (stacked and not apart) or (opens and describes and not (apart and touches))
    if upper.level >= lower.level:
        return False
    if lower.level >= BOLD:
        return not apart or not touches or not _is_capitalized(lower.name)
    return (
        headings.get(lower.start) == 0
        or not _is_capitalized(lower.name)
        or (not apart and lower.name.startswith("The ") and not upper.name.startswith("The "))
    )


def _run_in(page: Page, start: int, stats: int) -> Title | None:
    """A name on the same line as its statistics."""
    start = max(start, stats - LONGEST_NAME)
    words = page.text[start:stats].rstrip(TRIM)
    sentence = words.rfind(". ")
    if sentence > 3:  # Not the stop of "Dr." or "St."
        start, words = start + sentence + 2, words[sentence + 2 :]
    label = words.rpartition(": ")[2]
    if section_kind(label) or re.search(r"(?i)\b(?:source|attributes?)\b", words):
        return None
    name = _bare(words)
    if _is_name(name) and not VALUE.search(words):
        describes = CLASS_LINE.match(name) and (" " in name or "(" in page.text[start:stats])
        return Title(name, start, PLAIN if describes else 0)
    return None


def title_on(page: Page, index: int) -> Title | None:
    """The name that a line would give, if it could be one."""
    line, start = page.lines[index], page.starts[index]
    text = line.text[: 2 * LONGEST_NAME]
    if not text or section_kind(text):
        return None
    name = _bare(text)[:LONGEST_NAME]
    if not name or not any(map(str.isalpha, name)):
        return None
    if NAME_LABEL.match(text):
        return Title(name, start, 0)
    if PAGE_TITLE.match(text):
        return Title(name, start, 1)
    if section_kind(name, marked=line.level > 0 or text.endswith(":")) and _is_plural(name):
        return None
    if VALUE.match(name) or patterns.LABEL_ALONE.match(name) or section_kind(name):
        return None
    if 0 < line.level < BOLD:
        return Title(name, start, line.level)
    above = page.lines[index - 1].text if index else ""
    below = page.line_after(page.starts[index + 1])
    labelled = VALUE.match(below) or ":" in below[:20]
    wrapped = above.endswith((";", ",")) or (below[:1].islower() and not labelled)
    listed = "|" in text or patterns.FOOTER.match(text) or (line.bullet and not labelled)
    ended = text.endswith((".", ",", ";"))
    priced = ":" in name and not re.search(r"\d points$", text)
    if (wrapped and not line.level) or ended or listed or priced or not _is_name(name):
        return None
    return Title(name, start, line.level or PLAIN)


def _is_plural(name: str) -> bool:
    """ "Natural Weapons" heads a section, but "Living Weapon" and "Haunted Armor" are creatures."""
    return name.lower().endswith(("s", "option", "variant", "template", "sheet"))


def _bare(text: str) -> str:
    """Without its label, book reference or point total."""
    text = PAGE_TITLE.sub("", NAME_LABEL.sub("", text)).lstrip(TRIM)
    end = NAME_END.search(text)
    text = LEAD_IN.sub("", text[: end.start()] if end else text)
    name = STATS_OF.sub("", text.rstrip(":")).strip(TRIM)
    return f'{name}"' if name.count('"') == 1 and text.endswith('"') else name


def _is_name(name: str) -> bool:
    if not name[:1].isalnum() or NOT_A_NAME.search(name) or patterns.LABEL_ALONE.match(name):
        return False
    if name.count(")") > name.count("("):
        return False
    return len(name.split()) <= (MOST_WORDS if _is_capitalized(name) else MOST_PLAIN_WORDS)


def _is_capitalized(name: str) -> bool:
    words = patterns.ASIDE.sub("", name).split()
    return not any(word[0].islower() and word not in MINOR_WORDS for word in words)
