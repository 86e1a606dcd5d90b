"""Measure SizeUp beside release 1.1, in one run: `make bench`.

Name some of `phone reading build scale limits zensical` to run only those parts.
"""

import os
import platform
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from generator.paths import PROJECT
from tools import bench_browser as browser
from tools.bench_inputs import unlike_foes, write_sheets
from tools.bench_releases import Release, release_1_1, timed

Figures = tuple[str, ...]
Measure = Callable[[Release], Figures]
FIGHT = "?a=halfling&d=dragon"
CONTEST = "?a=ogre&d=halfling&move=takedown"


class Bench(NamedTuple):
    part: str
    rows: dict[str, str]
    """What each of its figures is, and the target."""
    compared: bool
    measure: Measure


BENCHES: list[Bench] = []


def bench(part: str, rows: dict[str, str], compared: bool = False) -> Callable[[Measure], None]:
    return lambda measure: BENCHES.append(Bench(part, rows, compared, measure))


@bench(
    "phone",
    {
        "A link to a fight shows its answer": "2 s",
        "  layout shift": "0",
        "  scripts and data before it, gzipped": "60 KB",
    },
    compared=True,
)
def link_to_a_fight(release: Release) -> Figures:
    visit = browser.first_visit(release.site, FIGHT, browser.ANSWER)
    return f"{visit.answer:.2f} s", f"{visit.shift:.2g}", f"{visit.kilobytes:.1f} KB"


@bench("phone", {"A link to a contest shows its answer": "2 s", "  layout shift": "0"})
def link_to_a_contest(release: Release) -> Figures:
    visit = browser.first_visit(release.site, CONTEST, browser.CONTEST_ANSWER)
    return f"{visit.answer:.2f} s", f"{visit.shift:.2g}"


def changes(release: Release, address: str, answer: str, defenders: list[str]) -> Figures:
    to_each = zip(*browser.changes(release.site, address, answer, defenders * 8), strict=True)
    return tuple(f"{median(times):.0f} ms; worst {max(times):.0f}" for times in to_each)


@bench("phone", {"A change: the answer": "50 ms", "  the drawing": "50 ms"}, compared=True)
def change(release: Release) -> Figures:
    defenders = ["wolf", "dragon", "halfling", "kraken", "centaur"]
    return changes(release, "?skill=12", browser.ANSWER, defenders)


@bench("phone", {"A change with a contest open: the answer": "50 ms", "  the drawing": "50 ms"})
def change_in_a_contest(release: Release) -> Figures:
    defenders = ["wolf", "human", "centaur", "hill-giant", "halfling"]
    return changes(release, CONTEST, browser.CONTEST_ANSWER, defenders)


@bench(
    "reading",
    {
        "Reading a first file": "",
        "  runtime fetched": "",
        "Reading one on a later visit": "",
        "  runtime fetched then": "0 KB",
        "  a worker's code was slowed": "about 4 times",
    },
    compared=True,
)
def reading(release: Release) -> Figures:
    first, later, slowed = browser.readings(release.site, write_sheets(release.work, 2))
    return (
        *(f"{first.seconds:.1f} s", f"{first.fetched / 1000:,.0f} KB"),
        *(f"{later.seconds:.1f} s", f"{later.fetched / 1000:,.0f} KB"),
        f"{slowed:.1f} times",
    )


@bench("build", {"A full build": "", "  peak memory": "under 500 MB"}, compared=True)
def build(release: Release) -> Figures:
    return f"{release.build_seconds:.1f} s", f"{release.first_build.megabytes:.0f} MB"


def other_builder(release: Release, name: str) -> Figures:
    stock = release.work / name
    release.time("markdown", "--out", stock / "docs")
    (stock / "mkdocs.yml").write_text("site_name: Stock\ntheme: {name: material, font: false}\n")
    tables = sum(page.read_text("utf-8").count("\n| :--") for page in stock.rglob("*.md"))
    seconds = timed(release.python.with_name(name), "build", folder=stock)
    built = sum(page.read_text("utf-8").count("<table") for page in stock.rglob("*.html"))
    ratio = seconds / release.build_seconds
    return f"{seconds:.0f} s, {ratio:.1f} times", f"{built:,} of {tables:,}"


@bench(
    "build",
    {"Stock MkDocs Material, against ours": "10 times; never under 4", "  its tables": "all"},
    compared=True,
)
def stock_mkdocs(release: Release) -> Figures:
    return other_builder(release, "mkdocs")


@bench("zensical", {"Zensical, against ours": "over 1", "  its tables": "all"})
def zensical(release: Release) -> Figures:
    return other_builder(release, "zensical")


@bench("scale", {"The site with 10,000 creatures": "250 MiB", "  its build": ""}, compared=True)
def large_site(release: Release) -> Figures:
    size = sum(path.stat().st_size for path in release.large_site.rglob("*") if path.is_file())
    return f"{size / 2**20:.0f} MiB", str(release.large_build)


@bench(
    "scale",
    {
        "Its home page: largest paint": "under 2 s",
        "  scripts and data before a link's answer": "60 KB",
        "  finding one by name": "",
    },
)
def large_site_on_the_phone(release: Release) -> Figures:
    home = browser.first_visit(release.large_site, "")
    link = browser.first_visit(release.large_site, FIGHT, browser.ANSWER, visits=1)
    seconds, key = browser.finding(release.large_site, "beast 1234")
    return f"{home.paint:.2f} s", f"{link.kilobytes:.1f} KB", f"{seconds:.1f} s; {key:.0f} ms a key"


@bench(
    "limits",
    {
        "Largest paint: a pairing": "under 2 s",
        "Largest paint: the home page": "under 2 s",
        "  layout shift on those two": "0",
    },
)
def largest_paint(release: Release) -> Figures:
    pairing = browser.first_visit(release.site, "matchups/minus2-vs-plus1/")
    home = browser.first_visit(release.site, "")
    return f"{pairing.paint:.2f} s", f"{home.paint:.2f} s", f"{max(pairing.shift, home.shift):.2g}"


@bench("limits", {"650 sheets dropped on My table, on a desktop": "under 10 s"})
def many_sheets(release: Release) -> Figures:
    return (f"{browser.drop_seconds(release.site, write_sheets(release.work, 650)):.1f} s",)


@bench("limits", {"Refusing 20 MB of stat blocks": "under 2 s"})
def refusal(release: Release) -> Figures:
    block = "Cave troll\nST 20; DX 11; IQ 7; HT 13; SM +2\nClaw (14): 2d cut. Reach C-2.\n\n"
    (blocks := release.work / "blocks.txt").write_text(block * (20_000_000 // len(block)))
    started = time.perf_counter()
    try:
        release.time("creatures", blocks)
    except RuntimeError as refused:
        if "Traceback" in str(refused):
            raise
        return (f"{time.perf_counter() - started:.1f} s",)
    return ("not refused",)


@bench("limits", {"sizeup lookup, against a bare Python start": "under 10 times"})
def lookup(release: Release) -> Figures:
    command = (release.python.with_name("sizeup"), "lookup", "human", "ogre")
    pairs = [(timed(*command), timed(release.python, "-c", "pass")) for _ in range(31)]
    ours, bare = (median(times) for times in zip(*pairs, strict=True))
    return (f"{ours * 1000:.0f} ms, {ours / bare:.1f} times",)


@bench("limits", {"sizeup serve, from saving a page to seeing it": "25% of a build"})
def serve(release: Release) -> Figures:
    copy = release.work / "copy"  # So that no page of the checkout is edited.
    for name in ("generator", "docs", "templates"):
        shutil.copytree(release.source / name, copy / name)
    for name in ("mkdocs.yml", "package.json"):
        shutil.copy(release.source / name, copy)
    (copy / "node_modules").symlink_to(release.source / "node_modules")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [str(release.python), "-m", "generator", "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=copy, stderr=subprocess.PIPE, text=True) as server:
        try:
            next(line for line in server.stderr or () if line.startswith("Serving"))
            url = f"http://127.0.0.1:{port}/sources/"
            seconds = browser.reload_seconds(url, copy / "docs/sources.md")
        finally:
            server.terminate()
    return (f"{seconds:.2f} s, {seconds / release.build_seconds:.0%}",)


@bench("limits", {"An encounter of 4 against 1,640 kinds of foe": "under 1,000 MB"})
def encounter(release: Release) -> Figures:
    party, foes = PROJECT / "docs/examples/party.csv", unlike_foes(release.work / "foes.csv", 1640)
    fight = ("encounter", "--party", party, "--foes", foes, "--out", release.work / "fight.pdf")
    return (str(release.watch(*fight)),)


def print_row(what: str, old: str, new: str, target: str) -> None:
    print(f"{what:<47} {old:<20} {new:<20} {target}", flush=True)


def column(one: Bench, release: Release | None) -> Figures:
    if not release:
        return ("",) * len(one.rows)
    try:
        return one.measure(release)
    except Exception:  # The other rows are still worth having.
        traceback.print_exc()
        return ("FAILED",) * len(one.rows)


def main(parts: list[str], work: Path) -> int:
    known = {one.part for one in BENCHES}
    if not known.issuperset(parts):
        sys.exit(__doc__)
    chosen = [one for one in BENCHES if one.part in (parts or known - {"zensical"})]
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    today = Release(PROJECT, Path(sys.executable), work / "today")
    old = release_1_1(work / "1.1") if any(one.compared for one in chosen) else None
    print_row("what", "1.1", "today", "target")
    failed = False
    for one in chosen:
        before, now = column(one, old if one.compared else None), column(one, today)
        failed |= "FAILED" in before + now
        for (what, target), *figures in zip(one.rows.items(), before, now, strict=True):
            print_row(what, figures[0], figures[1], target)
    return int(failed)


if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)  # It could put today's code in the place of 1.1's.
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(sys.argv[1:], Path(folder)))
