"""The releases that the benchmark runs, and the time and memory that their commands take."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import psutil

from generator.paths import PROJECT
from tools.bench_inputs import creature_list

COMMIT_OF_1_1 = "695a886"
_BUILD = ("build", "--site-url", "https://example.org/sizeup/", "--out")


class Run(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, {self.megabytes:.0f} MB"


def timed(*command: str | Path, folder: Path | None = None) -> float:
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return time.perf_counter() - started


class Release:
    """Each of its sites is built once, by the first measurement that needs it."""

    def __init__(self, source: Path, python: Path, work: Path) -> None:
        self.source, self.python, self.work = source, python, work
        work.mkdir(exist_ok=True)
        timed(python, "-m", "compileall", "-q", source / "generator")  # As an install does.

    def time(self, *arguments: str | Path) -> float:
        """Apart from `watch`, whose watching takes time from a command that uses every core."""
        return timed(self.python, "-m", "generator", *arguments, folder=self.source)

    def watch(self, *arguments: str | Path) -> Run:
        """Memory is the peak of the resident sizes of the process and its children, added up."""
        command = [str(part) for part in (self.python, "-m", "generator", *arguments)]
        started, peak = time.perf_counter(), 0
        with tempfile.TemporaryFile() as log:
            process = psutil.Popen(command, cwd=self.source, stdout=log, stderr=log)
            while process.poll() is None:
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                time.sleep(0.05)
            if process.returncode:
                log.seek(0)
                raise RuntimeError(log.read().decode())
        return Run(time.perf_counter() - started, peak / 1e6)

    @cached_property
    def first_build(self) -> Run:
        return self.watch(*_BUILD, self.work / "site")

    @cached_property
    def build_seconds(self) -> float:
        """Each goes into an empty folder, as the builds that it is compared with do."""
        return mean(self.time(*_BUILD, self.work / f"timed-{at}") for at in range(2))

    @cached_property
    def large_build(self) -> Run:
        listed = creature_list(self.work / "many.csv", 10_000)
        return self.watch(*_BUILD, self.work / "large", "--creatures", listed)

    @property
    def site(self) -> Path:
        _ = self.first_build
        return self.work / "site"

    @property
    def large_site(self) -> Path:
        _ = self.large_build
        return self.work / "large"


def release_1_1(work: Path) -> Release | None:
    """From git's history, with the libraries that it pinned in an environment of its own."""
    source, archive, python = work / "source", work / "source.tar", work / "venv/bin/python"
    source.mkdir(parents=True)
    try:
        timed("git", "archive", "--output", archive, COMMIT_OF_1_1, folder=PROJECT)
        timed("tar", "-xf", archive, folder=source)
        timed(sys.executable, "-m", "venv", "--without-pip", work / "venv")
        pip = (sys.executable, "-m", "pip", "--python", python)
        timed(*pip, "install", "--constraint", "constraints.txt", "--editable", ".", folder=source)
    except (OSError, RuntimeError) as fault:
        print(f"Release 1.1 could not be had from git's history and installed:\n{fault}")
        print("Only today's code is measured.")
        return None
    return Release(source, python, work)
