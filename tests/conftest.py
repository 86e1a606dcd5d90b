import gc
import json
import os
import signal
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings

from generator.cli import main
from generator.readers.built_in import built_in_catalog
from tests.helpers import ARMED, EXAMPLES, ODD_NAMES, SITE_URL, build_site, write_csv, write_json

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the builds that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(50_000)  # Tests of pages and PDFs make millions of small objects.


def pytest_xdist_auto_num_workers():
    """One more than the cores, since browser tests spend part of their time waiting."""
    return os.cpu_count() + 1


def pytest_collection_modifyitems(items):
    """The folders of long tests go first, so that no process is left with one at the end."""
    order = {"site": 0, "browser": 1, "output": 2, "print": 3}
    items.sort(key=lambda item: order.get(item.path.parent.name, len(order)))


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session")
def catalog():
    return built_in_catalog()


@pytest.fixture
def sizeup(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def shared_build(tmp_path_factory):
    """Builds a whole site once for the run, whichever of its processes asks first."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent

    def build(name, *options):
        out = run / name / "site"
        with FileLock(run / f"{name}.lock"):
            if not out.exists():
                out.parent.mkdir(exist_ok=True)
                build_site(out, *options)
        return out

    return build


@pytest.fixture(scope="session")
def site(shared_build):
    if built := os.environ.get("SIZEUP_TEST_SITE"):  # Spares a build while working on a test.
        return Path(built)
    return shared_build("hosted", "--site-url", SITE_URL)


@pytest.fixture(scope="session")
def campaign(tmp_path_factory):
    """The options for a table with house rules, a custom body and awkward names."""
    folder = tmp_path_factory.mktemp("campaign")
    rows = [(name, 1, "quadruped") for name in ODD_NAMES] + [("Wolf", 2, ""), ("Wolf", -1, "")]
    listed = write_csv(folder / "odd.csv", [("name", "sm", "plan"), *rows])
    house = folder / "house.yml"
    house.write_text(
        'version: 1\nname: "<b>Our & #rules"\nbase: feet\nsm_in_melee: target\n'
        "rows: {1: {taller_hits_legs: out}, more: {shorter_hits_body: -4}}"
    )
    lurker = EXAMPLES / "cave-lurker.gcs"
    armed = write_json(folder / "armed.json", ARMED)
    files = [part for path in (listed, lurker, armed) for part in ("--creatures", path)]
    return [*files, "--house-rules", house]


@pytest.fixture(scope="session")
def campaign_site(shared_build, campaign):
    return shared_build("folder", "--offline", *campaign)
