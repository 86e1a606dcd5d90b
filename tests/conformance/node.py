"""Runs the scripts' core in Node, on the data that the site would send it."""

import json
import subprocess
from pathlib import Path

from generator.site.browser_data.drawing import drawing_data
from generator.site.browser_data.fights import fight_data
from generator.site.browser_data.moves import move_data
from generator.site.browser_data.takedowns import takedown_data


def in_node(catalog, job, cases, **more):
    data = {"fights": fight_data(catalog), "takedowns": takedown_data(), "shapes": drawing_data()}
    data["moves"] = move_data()
    done = subprocess.run(
        ["node", Path(__file__).with_name("core.js")],
        input=json.dumps({"job": job, **data, **more, "cases": cases}),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return map(json.loads, done.stdout.splitlines())
