"""The one error that users are meant to see."""

from collections.abc import Iterable


class SizeUpError(Exception):
    """Bad input. The message gives the place, the cause and the remedy."""


def did_you_mean(word: str, known: Iterable[str], *, cutoff: float = 0.5, most: int = 3) -> str:
    """A sentence, with a space before it, that offers the nearest known words; or nothing."""
    import difflib  # Only failures pay for this import.

    spelled = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(word.casefold()[:80], spelled, most, cutoff)
    return f" Did you mean {' or '.join(spelled[name] for name in nearest)}?" if nearest else ""
