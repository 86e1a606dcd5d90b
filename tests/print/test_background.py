import threading

import pytest

from generator.errors import SizeUpError
from generator.formats.typst_data import Imprint
from generator.print import background
from generator.views.pages.creature_page import CreaturePage


def started(catalog, monkeypatch, makers, previews=()):
    monkeypatch.setattr(background, "downloads", lambda *_: makers)
    return background.BackgroundFiles(catalog, Imprint("Notice"), previews)


def test_each_preview_is_written_at_its_own_address(catalog, monkeypatch, tmp_path):
    monkeypatch.setattr(background, "_PREVIEWS_PER_RUN", 2)
    pages = [CreaturePage(catalog, catalog.bestiary[slug]) for slug in ("ogre", "wolf", "horse")]
    pages[0].heading = "鬼 #set page()"
    started(catalog, monkeypatch, {}, pages).write(tmp_path)
    for page in pages:
        ((name, alone),) = background.preview_pictures([page], catalog).items()
        assert (tmp_path / name).read_bytes() == alone


def test_a_failure_reaches_the_build_with_its_cause(catalog, monkeypatch, tmp_path):
    def fail():
        raise SizeUpError("A bad template")

    with pytest.raises(SizeUpError, match="A bad template"):
        started(catalog, monkeypatch, {"a.pdf": fail}).write(tmp_path)


def test_stopping_waits_for_nothing_and_starts_nothing_more(catalog, monkeypatch):
    release, finished = threading.Event(), []
    makers = {name: lambda: finished.append(release.wait(30)) for name in "abcdef"}
    files = started(catalog, monkeypatch, makers)
    files.stop()
    assert not finished
    release.set()
    files._pool.shutdown()
    assert len(finished) <= 1
