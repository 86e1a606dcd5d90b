"""sizeup takedown"""

from argparse import Namespace

from generator.commands.console import print_json
from generator.errors import SizeUpError, did_you_mean
from generator.formats import terminal
from generator.formats.takedown_records import takedown_record
from generator.readers.built_in import built_in_catalog
from generator.readers.typed.hit_dice import bare_hit_dice, read_hit_dice
from generator.readers.typed.values import fold, plan_keys, quoted, read_number, read_plan
from generator.rules.takedowns import (
    AC_FROM,
    FACES,
    KINDS,
    LEVELS,
    LIMITS,
    Attack,
    attack_bonus,
    converted,
)
from generator.views.takedowns.answer import outcome
from generator.views.takedowns.tables import WARNING
from generator.views.takedowns.terms import ASCENDING, WAYS, Terms, Way


def run(options: Namespace) -> int:
    given, way = vars(options), _way(options)
    numbers = {
        field: read_number(given[field], what, allowed)
        for field, (what, allowed) in LIMITS.items()
        if given[field] is not None
    }
    if way.ac_from:
        numbers["ac"] = _descending(options.descending_ac, "The armor class", "ac", way)
    for prefix, whose in (("", "The"), ("foe_", "The foe's")):
        field = f"{prefix}bonus"
        if given[f"{prefix}level"] is not None:
            level = read_number(given[f"{prefix}level"], f"{whose} level", LEVELS)
            numbers[field] = attack_bonus(_class(given[f"{prefix}class"]), level)
        elif given[f"{prefix}class"]:
            flag = f"--{prefix.replace('_', '-')}"
            raise SizeUpError(f"{flag}class needs {flag}level, in place of {flag}bonus.")
        elif given[f"{prefix}thac0"] is not None:
            numbers[field] = _descending(given[f"{prefix}thac0"], f"{whose} THAC0", field, way)
        elif given[f"{prefix}hit_dice"] is not None:
            numbers[field] = read_hit_dice(given[f"{prefix}hit_dice"], f"{whose} Hit Dice")
    kind = (
        f"{options.tackle}-tackle" if options.tackle else "unarmed" if options.unarmed else "weapon"
    )
    attack = Attack(
        kind=KINDS[kind],
        ally_kind=KINDS[options.ally_kind],
        specialist=options.specialist,
        prone=options.prone,
        foe_plan=read_plan(options.foe_plan, plan_keys(built_in_catalog().plans)).name,
        **numbers,
    )
    terms = Terms(
        way, bare_hit_dice(options.hit_dice or ""), bare_hit_dice(options.foe_hit_dice or "")
    )
    face = None if options.roll is None else read_number(options.roll, "The roll", FACES)
    if options.json:
        print_json(takedown_record(attack, terms, face))
    else:
        print(WARNING, *map(terminal.paragraph, outcome(attack, terms, face)), sep="\n")
    return 0


def _way(options: Namespace) -> Way:
    if options.descending_ac is not None:
        return WAYS[options.ac_from or AC_FROM[0]]
    # Whoever gives one of these most likely meant the armor class to descend too.
    for name in ("ac_from", "thac0", "foe_thac0"):
        if getattr(options, name) is not None:
            raise SizeUpError(
                f"--{name.replace('_', '-')} is for games whose armor class descends, but --ac "
                "ascends. Give --descending-ac in place of --ac."
            )
    return ASCENDING


def _descending(text: str, what: str, field: str, way: Way) -> int:
    """A descending AC or a THAC0, as the ascending figure of this field."""
    limits = LIMITS[field][1]
    allowed = range(converted(limits[-1], way.ac_from), converted(limits[0], way.ac_from) + 1)
    return converted(read_number(text, what, allowed), way.ac_from)


def _class(name: str | None) -> str:
    """Every class but the fighter advances alike, so only a misspelled fighter is a fault."""
    if name is None or fold(name) == "fighter":
        return "fighter"
    if hint := did_you_mean(name, ["fighter"], cutoff=0.75):
        raise SizeUpError(f"The class is {quoted(name)}.{hint} For any other class, use other.")
    return "other"
