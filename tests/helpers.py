import csv
import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from generator.formats.addresses import address_of
from generator.notation import label, modifier, signed

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "docs/examples"
SHARED = ROOT.parent / "shared"
SITE_URL = "https://example.org/tools/sizeup/"
SMALLEST_PAPER = {"width": "210mm", "height": "11in"}
"""As narrow as A4 and as short as Letter, so that what fits it fits both."""
OUT_OF_REACH = ": out of reach"
ODD_NAMES = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "</title><!--block 0-->",
    "{{ 7*7 }}",
    "#set page()",
    "=1+1",
    "a|b",
    "../x",
    "[/code] *x* `y` [a](b) @everyone",
    "Дракон",
    "index",
]

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the sample files are not here")


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def write_json(path, data):
    path.write_text(json.dumps(data))
    return path


def gzipped(*paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def fingerprint(folder):
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in folder.rglob("*")
        if path.is_file()
    }


@cache
def _row(name, net):
    return label(name), modifier(net)


def figures_of(blow):
    """What a table should say of a blow, by the heading of each figure."""
    nets = dict(_row(hit.location.name, hit.net) for hit in blow.hits)
    return {"Target’s defense": signed(blow.defense), **nets}


def figures_in(rows, column):
    """One column of a table, from its rows of text, in the terms of `figures_of`."""
    figures = {}
    for row in rows:
        if row[0].endswith(OUT_OF_REACH):
            named = row[0].removesuffix(OUT_OF_REACH).split(", ")
            figures |= {name[0].upper() + name[1:]: "out" for name in named}
        elif row[0].startswith("To defend"):
            figures["Target’s defense"] = row[min(column, len(row) - 1)].split()[0]
        else:
            figures[row[0]] = row[column].rstrip("†")
    return figures


DOCS_PAGES = [
    address_of(path.relative_to(ROOT / "docs").as_posix())
    for path in sorted((ROOT / "docs").rglob("*.md"))
]


def copy_project(folder, with_tools=True):
    """For tests that edit or install the project. An install fetches its own tools."""
    for name in ("generator", "docs", "templates", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in (
        "mkdocs.yml",
        "pyproject.toml",
        "README.md",
        "LICENSE",
        ".gitignore",
        "package.json",
        "deno.lock",
    ):
        shutil.copy(ROOT / name, folder)
    if with_tools:
        (folder / "node_modules").symlink_to(ROOT / "node_modules")


def small_builds(pages="/ogre/|/0-vs-minus2/", pdfs="", python_path=None):
    """An environment in which any way of building the site is quick.

    Of the pairings, creatures and body types, it makes those whose address matches the regular
    expression `pages`. Of the PDFs, it makes those whose name matches the wildcard `pdfs`.
    """
    if python_path is None:
        python_path = os.environ.get("PYTHONPATH", "")
    folders = filter(None, (str(ROOT / "tests/site/small"), str(python_path)))
    return {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(folders),
        "SMALL_SITE_PAGES": pages,
        "SMALL_SITE_PDFS": pdfs,
    }


def build_site(out, *options, **how):
    command = [sys.executable, "-m", "generator", "build", "--out", out, *options]
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stderr
    assert f"The site is in {out}" in done.stderr
    return out


def _attacks(*rows):
    return [dict(zip(("name", "reach", "skill"), row, strict=True)) for row in rows]


ARMED = {
    "creatures": [
        {
            **{"name": "Wyrm", "sm": 4, "plan": "quadruped", "reach": 6},
            "attacks": _attacks(("Bite", 1, 16), ("Tail", 6, 13), (ODD_NAMES[1], 2, None)),
            "defenses": {"dodge": 8, "parry": None, "block": None},
        },
        {
            **{"name": "Knight", "sm": 0, "plan": "humanoid", "reach": 2},
            "attacks": _attacks(
                ("Spear (thrust)", 1, 15), ("Spear (two hands)", 2, 15), ("Kick", 1, 11)
            ),
            "defenses": {"dodge": 9, "parry": 12, "block": 11},
        },
    ]
}
