"""The plugin under MkDocs's own commands, beside other plugins, and in the wrong site."""

import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from generator.output.folder import check_replaceable, replacing
from tests.helpers import copy_project, fingerprint, small_builds

MKDOCS = (sys.executable, "-m", "mkdocs")
AUTHOR = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "Test"), ("EMAIL", "test@example.org"))
}
SMALL = small_builds("ogre|/0-vs-0/")
REMOVE_COMMENTS = """
import re
from mkdocs.plugins import event_priority

@event_priority(1)  # As if listed before sizeup.
def {event}(html, **_):
    return re.sub("<!--.*?-->", "", html)
"""


@pytest.fixture
def project(tmp_path):
    copy_project(folder := tmp_path / "project")
    (folder / "hook.py").write_text("")
    append(folder / "mkdocs.yml", "\nhooks: [hook.py]\n")
    return folder


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def run(folder, *command, status=0):
    done = subprocess.run(
        command, cwd=folder, env=SMALL | AUTHOR, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr[-2000:]
    return done.stderr if status else done.stdout


def test_a_lost_table_fails_the_build_but_a_minifier_that_is_listed_first_does_not(project):
    (project / "site").mkdir()
    (project / "site/CNAME").write_text("example.org")
    append(project / "hook.py", REMOVE_COMMENTS.format(event="on_page_content"))
    assert "The page / lost" in run(project, *MKDOCS, "build", status=1)
    assert (project / "site/CNAME").read_text() == "example.org"
    (project / "hook.py").write_text(REMOVE_COMMENTS.format(event="on_post_page"))
    run(project, *MKDOCS, "build")
    assert "Skull" in (project / "site/matchups/0-vs-0/index.html").read_text("utf-8")
    assert 'id="picker"' in (project / "site/index.html").read_text("utf-8")
    assert (project / "site/CNAME").read_text() == "example.org"
    check_replaceable(project / "site")


def test_a_changed_or_foreign_file_stops_the_build_before_anything_is_lost(project):
    with replacing(project / "site") as folder:
        (folder / "index.html").write_text("Ours")
    for name, command in (("notes.txt", "gh-deploy"), ("index.html", "build")):
        (project / "site" / name).write_text("Mine")
        before = fingerprint(project / "site")
        assert name in run(project, *MKDOCS, command, status=1)
        assert fingerprint(project / "site") == before  # The manifest too.
        (project / "site" / name).unlink()


def test_gh_deploy_keeps_the_domain_wherever_it_was_set(project, tmp_path):
    remote, other = tmp_path / "remote.git", tmp_path / "other"
    run(tmp_path, "git", "init", "--bare", remote)
    for folder in (project, other):
        run(tmp_path, "git", "init", folder)
        run(folder, "git", "remote", "add", "origin", remote)
    (other / "CNAME").write_text("branch.example.org")
    for step in (("add", "."), ("commit", "-m", "Domain"), ("push", "origin", "HEAD:gh-pages")):
        run(other, "git", *step)

    def deployed():
        run(project, *MKDOCS, "gh-deploy", "--force")
        assert "Skull" in run(remote, "git", "show", "gh-pages:matchups/0-vs-0/index.html")
        return run(remote, "git", "show", "gh-pages:CNAME")

    assert deployed() == "branch.example.org"
    assert not (project / "site/CNAME").exists()
    for folder in ("site", "docs"):
        (project / folder / "CNAME").write_text(f"{folder}.example.org")
    assert deployed() == (project / "site/CNAME").read_text() == "docs.example.org"


def test_another_site_is_refused_with_the_way_to_include_ours(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("# {{ mine }}")
    (tmp_path / "mkdocs.yml").write_text("site_name: Mine\ntheme: material\nplugins: [sizeup]")
    said = run(tmp_path, *MKDOCS, "build", status=1)
    assert "builds only SizeUp's own site" in said and "sizeup build --out" in said
    assert not (tmp_path / "site").exists()


def test_a_theme_without_our_templates_is_refused(project):
    assert "no fight finder" in run(project, *MKDOCS, "build", "--theme", "mkdocs", status=1)


def test_mkdocs_serve_reloads_our_data(project):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [*MKDOCS, "serve", "--dev-addr", address]
    with subprocess.Popen(
        command, cwd=project, env=SMALL, stderr=subprocess.PIPE, encoding="utf-8"
    ) as server:

        def wait_for(words):
            return next(line for line in server.stderr if words in line)

        try:
            assert "data" in wait_for("Watching paths")
            wait_for("Serving on")
            beast = "\n- {name: Moss Ogre, sm: +1, source: a test}\n"
            append(project / "generator/data/bestiary.yml", beast)
            wait_for("Documentation built")
            assert b"Moss Ogre" in urlopen(f"http://{address}/creatures/moss-ogre/").read()
        finally:
            server.terminate()
