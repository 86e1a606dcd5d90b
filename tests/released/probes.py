"""Ways to observe a release. The same ones recorded 1.0 and look at today's code."""

import contextlib
import hashlib
import inspect
import io
import itertools
import json
import re
import runpy
import subprocess

from generator.cli import main
from generator.readers.built_in import built_in_catalog
from generator.rules.blow import resolve
from generator.rules.fighters import fighter
from tests.released import INPUTS, RECORDED

SENTENCES = ("message", "why_not")
NO_DEFAULT, SOME_DEFAULT = "<none>", "<some>"


def _printed(action):
    with contextlib.chdir(INPUTS), contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            result = action()
        except SystemExit as stop:
            result = stop.code
    return result, out.getvalue()


def _unworded(fields):
    """Sentences may be reworded, and notes added."""
    for key in fields.keys() & SENTENCES:
        value = fields[key]
        fields[key] = ["…"] * len(value) if isinstance(value, list) else value and "…"
    for key in ("notes", "remarks", "ways_into_reach"):
        if isinstance(fields.get(key), list):
            fields[key] = "[…]"
    if "possible" in fields:  # A contest's source is a sentence, and a creature's is its file.
        fields["source"] = "…"
    return fields


def command_json(command):
    status, out = _printed(lambda: main([*command.split(), "--json"]))
    return {"status": status, "json": json.loads(out, object_hook=_unworded)}


def flags(command):
    _, out = _printed(lambda: main([command, "--help"]))
    return sorted(set(re.findall(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*", out)))


def program_output():
    return _printed(lambda: runpy.run_path("program.py"))[1]


def script_output(name):
    """The JSON that a script of this folder prints."""
    from generator.site.browser_data.fights import fight_data  # 1.0 and 1.1 lack it.

    data = json.dumps(fight_data(built_in_catalog()))
    return json.loads(subprocess.check_output(["node", RECORDED / name], input=data.encode()))


def figures_digest(rules, attacker_plan, defender_plan):
    """Every SM against every SM for two humanoids; a spread of them for other bodies."""
    catalog = built_in_catalog()
    rule_set, plans = catalog.rules(rules), catalog.plans
    if attacker_plan == defender_plan == "humanoid":
        sms, reaches = range(-20, 21), (1, 2, 3, 10, 100)
    else:
        sms, reaches = (-20, -6, -3, -2, -1, 0, 1, 2, 4, 9, 20), (1, 3)
    digest = hashlib.sha256()
    for one, other, reach in itertools.product(sms, sms, reaches):
        attacker = fighter(one, plans[attacker_plan], reach=reach)
        for kick in (False, True) if attacker.can_kick else (False,):
            blow = resolve(rule_set, attacker, fighter(other, plans[defender_plan]), kick=kick)
            hits = [(hit.location.name, hit.height, hit.net) for hit in blow.hits]
            digest.update(repr((blow.size, blow.defense, hits)).encode())
    return digest.hexdigest()[:12]


def parameters(function):
    """Each as [name, whether it can be given by position, default]."""

    def default(value):
        if value is inspect.Parameter.empty:
            return NO_DEFAULT
        return repr(value) if isinstance(value, int | str | None) else SOME_DEFAULT

    return [
        [one.name, one.kind is one.POSITIONAL_OR_KEYWORD, default(one.default)]
        for one in inspect.signature(function).parameters.values()
        if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)
    ]


def broken_calls(old, new):
    """Why some call that fitted the old parameters would not mean the same with the new."""
    by_position = [[name for name, placed, _ in each if placed] for each in (old, new)]
    was, now = ({name: default for name, _, default in each} for each in (old, new))
    faults = [f"{name} is gone" for name in was if name not in now]
    if by_position[1][: len(by_position[0])] != by_position[0]:
        faults.append("the order has changed")
    for name, default in now.items():
        if name not in was and default == NO_DEFAULT:
            faults.append(f"{name} is new and has no default")
        elif was.get(name, NO_DEFAULT) not in (NO_DEFAULT, default):
            faults.append(f"the default of {name} has changed")
    return faults


def expanded(pattern):
    """The addresses in "a/{b,c}/", as a shell would read it."""
    parts = re.split(r"\{(.*?)\}", pattern)
    choices = [part.split(",") if at % 2 else [part] for at, part in enumerate(parts)]
    return ["".join(chosen) for chosen in itertools.product(*choices)]
