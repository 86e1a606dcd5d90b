"""The command line: arguments in, one call out."""

import argparse
import atexit
import gc
import importlib
import io
import os
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from generator import __version__, interrupts
from generator.disk import explain
from generator.errors import SizeUpError, printable
from generator.readers.files.wildcards import only_match

_INTERRUPTED = 130
_FIGHTER = "an SM (-2), an SM and a body type (+1:quadruped), a creature's name, or its file"
# The registry in print/pieces.py would load Typst for every command. A test holds this to it.
_PIECES = {
    "screen": "four panels for the GM",
    "players": "four panels for the front of the screen",
    "sheet": "one page that runs any fight",
    "insert": "one panel, with only what the official screen lacks",
    "cards": "a card for each SM; with --creatures, named cards for those fighters",
    "booklet": "the rule, worked fights, questions and the bestiary",
    "takedowns": "one page for d20 games",
}


# Argparse takes "-2:quadruped" and "-8in" for options, unless something comes before the minus.
_NEGATIVE = re.compile(r"-[.,]?\d")
_PREFIX = "\0"  # No real argument can hold it.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = printable(message.replace(_PREFIX, "").replace("'\\x00-", "'-"))
        self.exit(2, f"{self.prog}: {message}\nRun '{self.prog} --help' to see what it takes.\n")


def _parse(arguments: list[str]) -> argparse.Namespace:
    prefixed = [_PREFIX + text if _NEGATIVE.match(text) else text for text in arguments]
    options = vars(_parser().parse_args(prefixed))
    return argparse.Namespace(**{name: _without_prefix(value) for name, value in options.items()})


def _without_prefix(value: object) -> object:
    if isinstance(value, list):
        return [_without_prefix(inside) for inside in value]
    if isinstance(value, str | Path):
        return type(value)(str(value).removeprefix(_PREFIX))
    return value


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="sizeup", description="Who can hit what when fighters differ in size.")
    parser.add_argument("--version", action="version", version=f"sizeup {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, about: str, *shared: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        for flag in shared:
            added.add_argument(flag, **_SHARED[flag])
        return added

    own = ("--creatures", "--hidden", "--house-rules")
    printed = ("--rules", "--paper", "--site-url", "--notice", "--force")

    build = command("build", "build the site", *own, "--site-url", "--notice", "--force")
    build.add_argument(
        "--out", type=Path, default=Path("site"), metavar="DIR", help="default: site"
    )
    build.add_argument("--offline", action="store_true", help="a copy that works from a folder")

    serve = command("serve", "serve the site, and reload it on every change", *own, "--notice")
    serve.add_argument("--port", default="8000", metavar="N", help="default: 8000")

    markdown = command(
        "markdown", "write the reference as plain Markdown", *own, "--notice", "--force"
    )
    markdown.add_argument("--out", type=Path, required=True, metavar="DIR")

    _add_lookup(command("lookup", "show one fight", *own, "--rules", "--json"))

    about = "odds of holds, slams, throws, falls and the other moves after a blow"
    _add_contests(command("contests", about, *own, "--rules", "--json"))

    _add_screen(
        command(
            "screen", "write the GM screen, or another piece, as a PDF", *own, *printed, "--ac-from"
        )
    )

    creatures = command(
        "creatures", "report what is read from creature files", "--hidden", "--json"
    )
    creatures.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder")

    encounter = command("encounter", "write one PDF for tonight's fight", *own, *printed)
    for side in ("--party", "--foes"):
        encounter.add_argument(
            side,
            action="extend",
            nargs="+",
            required=True,
            metavar="PATH",
            help="files, folders, or names of creatures",
        )
    encounter.add_argument("--out", type=Path, metavar="FILE", help="default: encounter.pdf")

    about = "odds of a takedown in an old-school d20 game"
    _add_takedown(command("takedown", about, "--ac-from", "--json"))
    return parser


_SHARED: dict[str, dict[str, Any]] = {
    "--creatures": {
        "action": "append",
        "type": Path,
        "default": [],
        "metavar": "PATH",
        "help": "a GCS, GCA or Foundry file, stat blocks, a list, or a folder of them; repeatable",
    },
    "--hidden": {"action": "store_true", "help": "read a spreadsheet's hidden rows and sheets too"},
    "--house-rules": {"type": Path, "metavar": "FILE", "help": "adds a rule set, as the default"},
    "--rules": {"metavar": "NAME", "help": "generic (the default), smoothed, feet or book"},
    "--paper": {"type": str.lower, "choices": ("letter", "a4"), "default": "letter"},
    "--site-url": {"default": "", "metavar": "URL", "help": "where the site is published"},
    "--notice": {"type": Path, "metavar": "FILE", "help": "text that replaces the game notice"},
    "--force": {"action": "store_true", "help": "overwrite output even if it was changed"},
    "--ac-from": {
        "type": int,
        "choices": (9, 10),
        "help": "for d20 takedowns: armor class descends from 9 (B/X) or from 10 (AD&D)",
    },
    "--json": {"action": "store_true", "help": "print JSON"},
}


def _add_screen(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--piece",
        type=str.lower,
        choices=tuple(_PIECES),
        default="screen",
        metavar="PIECE",
        help="one of those below; default: screen",
    )
    parser.add_argument("--landscape", action="store_true", help="panels for an insert screen")
    parser.add_argument(
        "--panels",
        metavar="LIST",
        help="the screen's panels, from rule,sizes,levels,holds,bodies; default: the first four",
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: named for the piece")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "pieces:" + "".join(f"\n  {name:11}{it}" for name, it in _PIECES.items())


def _add_fighters(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("attacker", metavar="ATTACKER", help=_FIGHTER)
    parser.add_argument("defender", metavar="DEFENDER", help="the same")
    parser.add_argument(
        "--higher",
        metavar="LENGTH",
        help="the attacker's ground above the defender's: 3 (feet), 8in, 1.5m; negative if lower",
    )
    for prefix, whose in (("", "the attacker's"), ("foe-", "the defender's")):
        parser.add_argument(
            f"--{prefix}posture", metavar="P", help=f"{whose} posture, such as kneeling or flying"
        )
        parser.add_argument(f"--{prefix}mount", metavar="FIGHTER", help=f"{whose} mount")
    for prefix, who in (("", "the attacker"), ("foe-", "the defender")):
        parser.add_argument(f"--{prefix}held", action="store_true", help=f"{who} is held")
        parser.add_argument(f"--{prefix}pinned", action="store_true", help=f"{who} is pinned")


def _add_lookup(parser: argparse.ArgumentParser) -> None:
    _add_fighters(parser)
    parser.add_argument("--reach", metavar="N", help="C, or 1 to 100; default: the attacker's own")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--kick", action="store_true", help="kick instead of striking")
    either.add_argument("--grapple", action="store_true", help="grapple instead of striking")
    either.add_argument("--shoot", metavar="YARDS", help="shoot, from this far away")
    parser.add_argument("--speed", metavar="N", help="of a shot's target, in yards a second")
    parser.add_argument("--between", metavar="N", help="how many figures are in a shot's way")
    parser.add_argument(
        "--attack",
        metavar="NAME",
        help="one of the attacker's own attacks, for its reach and skill",
    )
    parser.add_argument(
        "--exposed",
        type=str.lower,
        choices=("head", "arms", "belly"),
        help="what the defender bites or holds with, or its low belly",
    )
    parser.add_argument("--at", metavar="LOCATION", help="the location that the answer leads with")
    parser.add_argument("--skill", metavar="N", help="the attacker's skill, to get the roll")
    parser.add_argument("--modifier", default="0", metavar="N", help="all other modifiers to hit")
    parser.add_argument(
        "--defense",
        metavar="N",
        help="a defense score, or the defender's own: dodge, parry or block",
    )


def _add_contests(parser: argparse.ArgumentParser) -> None:
    _add_fighters(parser)
    for prefix, whose in (("", "the attacker's"), ("foe-", "the defender's")):
        parser.add_argument(
            f"--{prefix}scores", default="", metavar="LIST", help=f"{whose}, such as st=20,dx=12"
        )
        parser.add_argument(f"--{prefix}modifier", metavar="N", help=f"{whose} other modifiers")
    for flag, metavar, about in (
        ("--move", "NAME", "one move in full, such as slam or break-free; default: all"),
        ("--helpers", "N", "others like the attacker"),
        ("--foe-helpers", "N", "friends who pull the defender free"),
        ("--helper-st", "N", "the ST of each such friend; default: 10"),
        ("--dodge", "N", "the defender's Dodge; default: its own"),
        ("--yards", "N", "how far the attacker charges; default: its Move"),
        ("--damage", "N", "a blow's crushing damage, for knockback"),
        ("--fall", "YARDS", "the height of a fall"),
        ("--weight", "LB", "a thing to lift, carry, throw, drop or parry, in place of a fighter"),
        ("--ceiling", "FEET", "its height; default: 10"),
    ):
        parser.add_argument(flag, metavar=metavar, help=about)
    parser.add_argument("--head-on", action="store_true", help="the defender charges too")
    parser.add_argument(
        "--approach",
        type=str.lower,
        choices=("front", "side", "behind"),
        default="front",
        help="where the attacker comes from, to slip past",
    )


def _add_takedown(parser: argparse.ArgumentParser) -> None:
    for prefix, whose in (("", "the attacker's"), ("foe-", "the foe's")):
        either = parser.add_mutually_exclusive_group(required=not prefix)
        either.add_argument(f"--{prefix}bonus", metavar="N", help=f"{whose} attack bonus")
        either.add_argument(
            f"--{prefix}level", metavar="N", help=f"{whose} level, to find the bonus"
        )
        either.add_argument(f"--{prefix}thac0", metavar="N", help=f"{whose} THAC0")
        either.add_argument(
            f"--{prefix}hit-dice", metavar="HD", help=f"{whose} Hit Dice, such as 3, 3+1 or 1/2"
        )
        parser.add_argument(
            f"--{prefix}class", metavar="NAME", help="fighter (the default) or any other"
        )
        parser.add_argument(f"--{prefix}sm", default="0", metavar="N", help=f"{whose} SM")
    parser.add_argument(
        "--foe-plan", default="humanoid", metavar="PLAN", help="the foe's body type"
    )
    armor = parser.add_mutually_exclusive_group(required=True)
    armor.add_argument("--ac", metavar="N", help="the foe's armor class, ascending")
    armor.add_argument(
        "--descending-ac", metavar="N", help="the same, descending from 9 or from --ac-from"
    )
    parser.add_argument("--unarmed", action="store_true", help="no weapon")
    parser.add_argument("--tackle", choices=("strength", "reckless"), help="a tackle is unarmed")
    parser.add_argument("--strength", default="0", metavar="N", help="the Strength bonus, -3 to 5")
    parser.add_argument("--specialist", action="store_true", help="a specialist in this attack")
    parser.add_argument("--allies", default="0", metavar="N", help="how many others gang up")
    parser.add_argument("--prone", action="store_true", help="the foe is down")
    parser.add_argument(
        "--ally-kind",
        choices=("weapon", "unarmed", "strength-tackle", "reckless-tackle"),
        default="weapon",
        help="how the allies strike once the foe is down; default: weapon",
    )
    parser.add_argument("--roll", metavar="N", help="what the d20 shows, to say what happened")


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        with interrupts.handled(exiting=arguments is None):
            options = _parse(sys.argv[1:] if arguments is None else arguments)
            if arguments is None and options.command == "lookup":
                _skip_garbage_collection()
            return _run(options)
    except BrokenPipeError:
        _drop_unwritten_results()
    except SizeUpError as error:
        print(f"sizeup: {error}", file=sys.stderr)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(printable(f"sizeup: {place}{explain(error)}"), file=sys.stderr)
        _drop_unwritten_results()
    except KeyboardInterrupt:
        print("sizeup: Interrupted. Nothing was left half written.", file=sys.stderr)
        return _INTERRUPTED
    return 1


def _skip_garbage_collection() -> None:
    """In a process that gives one answer and ends, it would take a sixth of the time."""
    gc.disable()
    atexit.register(gc.freeze)  # Python collects once more as it exits, but skips what is frozen.


def _run(options: argparse.Namespace) -> int:
    for name in ("house_rules", "notice"):
        if path := getattr(options, name, None):
            setattr(options, name, only_match(path))
    # Each command imports only what it needs, which keeps `lookup` quick.
    status: int = importlib.import_module(f"generator.commands.{options.command}").run(options)
    sys.stdout.flush()
    return status


def _drop_unwritten_results() -> None:
    """Python would try them again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
