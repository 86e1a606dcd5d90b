import socket
import subprocess
import sys
from functools import partial
from urllib.request import urlopen

from generator.site.options import forget_data
from generator.views.data_files import data_file
from generator.views.drawing.shapes import shapes
from generator.views.drawing.staging import scenery
from generator.views.words.moves.records import records
from tests.helpers import copy_project, small_builds


def test_an_edit_is_served_and_a_bad_one_is_survived(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    copy_project(tmp_path)
    (listed := tmp_path / "own.csv").write_text("name,sm\nAlpha,1")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "generator",
        "serve",
        "--port",
        str(port),
        "--creatures",
        listed,
    ]

    def get(address):
        return urlopen(f"http://127.0.0.1:{port}/{address}").read().decode()

    small = small_builds("alpha|beta|oaf|/0-vs-0/")
    with subprocess.Popen(
        command, cwd=tmp_path, env=small, stderr=subprocess.PIPE, text=True
    ) as server:

        def said_until(*starts):
            said = ""
            for line in server.stderr:
                said += line
                if line.startswith(starts):
                    break
            return said

        def save(path, text):
            path.write_text(text, "utf-8")
            return said_until("Rebuilt", "Save a correction")

        try:
            assert "Writing" in said_until("Serving")
            assert "livereload" in get("creatures/alpha/")
            sources = tmp_path / "docs/sources.md"
            assert "docs/sources.md" in save(sources, "# Sources\n{{ unknown }}")
            assert save(sources, "# Sources\n{{ catalog.plans | length }} plans") == "Rebuilt.\n"
            assert "17 plans" in get("sources/") and "Skull" in get("matchups/0-vs-0/")
            assert "Writing" in save(listed, "name,sm\nBeta,1")
            assert "Beta" in get("creatures/beta/")
            bestiary = tmp_path / "generator/data/bestiary.yml"
            creatures = bestiary.read_text("utf-8")
            assert '"ogre" as an example' in save(bestiary, creatures.replace("Ogre", "Oaf"))
            assert "Rebuilt" in save(bestiary, creatures.replace("Minotaur", "Oaf"))
            assert "Oaf" in get("creatures/oaf/")
        finally:
            server.terminate()
            server.communicate()
    assert server.returncode == 0 and not list(scratch.iterdir())


def test_a_busy_port_is_found_before_the_build(sizeup):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = sizeup("serve", "--port", taken.getsockname()[1])
    assert status == 1 and "another --port" in err and "Writing" not in err


def test_a_rebuild_reads_the_words_and_art_again():
    readers = (scenery, shapes, records, partial(data_file, "steps.yml"))
    before = [read() for read in readers]
    forget_data()
    assert not any(read() is old for read, old in zip(readers, before, strict=True))
