import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from generator.errors import SizeUpError
from generator.site.output import replacing
from tests.helpers import fingerprint


@pytest.fixture
def out(tmp_path):
    with replacing(tmp_path / "out") as folder:
        (folder / "old.html").write_text("old")
    (tmp_path / "out/CNAME").write_text("example.org")
    return tmp_path / "out"


def test_a_rebuild_drops_old_pages_and_keeps_a_host_s_files(out):
    (out / ".git").mkdir()
    with replacing(out) as folder:
        (folder / "new.html").write_text("new")
    assert {path.name for path in out.iterdir()} == {".git", ".sizeup-files", "CNAME", "new.html"}


def test_a_failure_changes_nothing(out):
    before = fingerprint(out.parent)
    with pytest.raises(SizeUpError), replacing(out) as folder:
        (folder / "new.html").write_text("new")
        raise SizeUpError("no")
    assert fingerprint(out.parent) == before


def test_an_interruption_during_the_swap_is_undone(out, monkeypatch):
    before, replace = fingerprint(out.parent), Path.replace

    def interrupted(source, target):
        if source.name == "new":
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt), replacing(out):
        pass
    assert fingerprint(out.parent) == before


@pytest.mark.parametrize("command", ["build", "markdown"])
def test_someone_else_s_files_are_refused(sizeup, out, command):
    (out / "notes.txt").write_text("mine")
    before = fingerprint(out.parent)
    for target, cause in (
        (out, "notes.txt"),
        (out.parent, "did not write"),
        (out / "notes.txt", "is a file"),
    ):
        status, _, err = sizeup(command, "--out", target)
        assert status == 1 and cause in err
    assert fingerprint(out.parent) == before


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("made", ["new", "new/print", "new/matchups"])
def test_an_interrupted_build_leaves_the_last_site_whole(out, sent, made):
    before = fingerprint(out.parent)
    command = [sys.executable, "-m", "generator", "build", "--out", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as build:
        next(line for line in build.stderr if line.startswith("Writing"))
        while build.poll() is None and not list(out.parent.glob(f".out.*/{made}")):
            time.sleep(0.02)
        os.killpg(build.pid, sent)
        rest = build.stderr.read()
    assert build.returncode == 130 and "Traceback" not in rest
    assert fingerprint(out.parent) == before
