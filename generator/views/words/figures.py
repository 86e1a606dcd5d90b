"""Filling the core's figures into the words of a data file."""

from string import Formatter

from generator.notation import MINUS
from generator.rules import attacks, blow, dice, effects, grapples, held, rulesets, shots

_CONSTANTS = {
    name: value
    for module in (attacks, blow, dice, effects, grapples, held, rulesets, shots)
    for name, value in vars(module).items()
    if name.isupper()
}


class _WithMinusSigns(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text if isinstance(value, str) else text.replace("-", MINUS)


def with_figures(words: str, **blanks: object) -> str:
    """A blank may also name a constant of the core: {PIN_PER_SM}, or {PIN_PER_SM:+} with a sign."""
    return _WithMinusSigns().format(words, **(_CONSTANTS | blanks))
