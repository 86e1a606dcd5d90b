"""Counting is far cheaper than reading, so a text with too many creatures is refused unread."""

import re
from itertools import islice

from generator.errors import SizeUpError
from generator.readers.files.text import MOST_CREATURES, TOO_MANY, check_count
from generator.readers.statblocks.patterns import any_case

_VALUE = r"(?:\W|</?\w{1,6}>|\[/?\w{1,2}\]){1,12}\d"
SIGNS_OF_A_BLOCK = (
    (any_case(rf"(?s)d(?:x|ex(?:terity)?){_VALUE}.{{1,120}}?(?:IQ|HT|Intelligence){_VALUE}"), 1),
    (re.compile(r"DX[ |\t]{1,9}IQ"), 1),
    (re.compile(r"SM\W{1,6}\d"), 3),
)
"""Each with the number of times that one block may show it."""
TABLE = re.compile(r"(?:SM|DX)\b.{0,999}\n(?:[^\n|\t]{0,200}+[|\t].*\n)++")
ROWS_OF_HEADINGS = 2


def refuse_too_many(text: str) -> None:
    for sign, each in SIGNS_OF_A_BLOCK:
        if next(islice(sign.finditer(text), each * MOST_CREATURES, None), None):
            raise SizeUpError(TOO_MANY)
    for table in TABLE.finditer(text):
        check_count(table[0].count("\n") - ROWS_OF_HEADINGS)
