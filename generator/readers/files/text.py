"""Bytes and text from users' files, within the limits that keep a bad file cheap."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.disk import explain
from generator.errors import SizeUpError

LARGEST_FILE = 20 * 1024 * 1024
DEEPEST_NESTING = 100
MOST_CREATURES = 10_000

TOO_LARGE = f"It is over {LARGEST_FILE >> 20} MB, unpacked. Split it, or remove pictures from it."
TOO_DEEP = f"It nests more than {DEEPEST_NESTING} levels deep. Flatten it."
TOO_MANY = f"There are more than {MOST_CREATURES:,} creatures. Use fewer at a time."
_NOT_TEXT = "It is not text, or its text is damaged. Save it again as UTF-8."


class Text(NamedTuple):
    text: str
    remarks: Sequence[str] = ()
    """That its encoding was a guess."""


class EmptyError(SizeUpError):
    """The file holds nothing."""


def check_count(creatures: int) -> None:
    if creatures > MOST_CREATURES:
        raise SizeUpError(TOO_MANY)


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise SizeUpError("It is not an ordinary file. Give the path of a file.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SizeUpError(f"It cannot be opened: {explain(error)}") from None
    if len(data) > LARGEST_FILE:
        raise SizeUpError(TOO_LARGE)
    if not data.strip():
        raise EmptyError("It is empty. Save it again, or leave it out.")
    return data


def decode(data: bytes) -> Text:
    import chardet  # It is slow to import, and a command that reads no file can do without it.

    found = chardet.detect(
        data,
        max_bytes=len(data),
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise SizeUpError(_NOT_TEXT) from None
    if encoding.startswith("utf") or data.isascii():
        return Text(text)
    return Text(text, [f"Read as {encoding}. If names look wrong, save it as UTF-8."])
