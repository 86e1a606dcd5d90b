"""What the search box knows besides the fighters. It is sent when the box is first used."""

import re

from generator.readers.project.questions import built_in_questions
from generator.readers.project.search_words import Topic, built_in_search_words
from generator.site.browser_data import Data
from generator.views.words.moves.records import Record, records

_PAGE = re.compile(r"\b[A-Z]+\d+")
_MOVES_PAGE = "rules/contests/"


def _move_section(record: Record) -> Topic:
    title = record.get("search_title") or record["lead"]
    words = record["search_words"].split(", ") if "search_words" in record else []
    return Topic(f"{_MOVES_PAGE}#{record['slug']}", title, words)


def search_data() -> Data:
    """generator/browser/search/types.d.ts declares it."""
    fillers, lacking, meanings, sections = built_in_search_words()
    moves = [one for one in records().values() if "verbs" in one or "search_words" in one]
    meanings["moves"] |= {one["slug"]: one["verbs"].split(", ") for one in moves if "verbs" in one}
    # Of two that match as well, the earlier wins, so a move's section goes before its whole page.
    at = [one.address for one in sections].index(_MOVES_PAGE)
    sections[at:at] = map(_move_section, moves)
    questions = [
        {
            "address": f"questions/#{one.anchor}",
            "title": one.question,
            "words": [*one.words, *_PAGE.findall(one.pages)],
            "about": "Question",
        }
        for one in built_in_questions()
    ]

    def section(topic: Topic) -> Data:
        verbs = meanings["moves"].get(topic.address.partition("#")[2], [])
        return {**topic._asdict(), "words": [*topic.words, *verbs], "about": "Section"}

    topics = [*questions, *map(section, sections)]
    return {"fillers": fillers, "lacking": lacking, "meanings": meanings, "topics": topics}
