import re
import shutil

import pytest
from playwright.sync_api import expect

from tools.hosting import hosted


def wait_until_kept(page, release):
    """The worker of this release is in charge, and no other release is kept."""
    script = """async (release) => {
        let waited = 0;
        for (let tries = 0; tries < 1200; tries++) {
            const { active, installing, waiting } = await navigator.serviceWorker.ready;
            const names = (await caches.keys()).filter((name) => name.startsWith("sizeup "));
            const settled = active.state === "activated" && !installing && !waiting;
            if (settled && names.length === 1 && names[0].endsWith(release)) return "kept";
            if (waiting && ++waited > 40) return "waiting";
            await new Promise((done) => setTimeout(done, 50));
        } }"""
    for _ in range(10):
        if (state := page.evaluate(script, release)) != "waiting":
            break
        # Chromium may hold a new worker back until the old one is idle or has no page.
        address = page.url
        page.goto("about:blank")
        page.goto(address)
    assert state == "kept"


@pytest.fixture
def release(site):
    return re.search(r'"release": "(\w+)"', (site / "sw.js").read_text())[1]


@pytest.fixture
def kept(browser, site, release):
    """A host, and a phone that has visited one pairing on it. The host's faults reach the console."""
    with (
        hosted(site) as host,
        browser.new_context(base_url=host.url, viewport={"width": 360, "height": 640}) as context,
    ):
        page = context.new_page()
        page.goto("matchups/0-vs-plus1/")
        wait_until_kept(page, release)
        yield host, page


def test_a_fight_that_was_not_kept_opens_in_the_picker(kept):
    host, page = kept
    host.reachable = False
    for address, query, fight in (
        (
            "matchups/minus2-vs-plus3/?rules=feet#Quadruped.",
            "?a=-2&d=3-quadruped&rules=feet",
            "SM −2 vs SM +3 quadruped",
        ),
        ("matchups/0-vs-0/#kicks-and-reach", "?a=0&d=0", "SM 0 vs SM 0"),
        ("creatures/hill-giant/", "?a=human&d=hill-giant", "Human vs Hill Giant"),
    ):
        page.goto(address, wait_until="commit")
        expect(page.locator("#result")).to_contain_text(fight)
        assert page.url.startswith(host.url + query)
        expect(page.locator("#trouble")).to_be_empty()
    page.goto("matchups/0-vs-plus1/?rules=feet")
    expect(page.locator("h1")).to_contain_text("SM 0 vs SM +1")
    for address in ("rule-sets/", "rules/position/", "body-plans/", "errata/"):
        page.goto(address)
        expect(page.locator("article h1")).to_be_visible()
    page.goto("manual/")
    expect(page.locator("h1")).to_have_text("No signal")


@pytest.mark.parametrize("fault", ["503", "hang"])
def test_a_failing_host_gives_way_to_what_was_kept(kept, fault):
    host, page = kept
    host.failing = "/" * (fault == "503")
    if fault == "hang":
        host.awake.clear()
    page.goto("matchups/0-vs-plus1/?rules=feet")
    expect(page.locator("h1")).to_contain_text("SM 0 vs SM +1")
    page.goto("creatures/wolf/", wait_until="commit")
    expect(page.locator("#result")).to_contain_text("Human vs Wolf")
    if fault == "hang":
        page.goto("manual/", timeout=30_000)
        expect(page.locator("h1")).to_have_text("No signal")


def test_a_new_release_replaces_the_old_only_once_it_is_whole(kept, site, release, tmp_path):
    host, page = kept
    host.folder = newer = tmp_path / "newer"
    shutil.copytree(site, newer, ignore=shutil.ignore_patterns("creatures", "print", "*us*-vs-*"))
    for path in [newer / "sw.js", *newer.rglob("*.html")]:
        text = path.read_text("utf-8").replace(release, "newer")
        path.write_text(text.replace("<h1 ", "<h1 data-newer "), "utf-8")

    host.failing = "encounter/"
    # The worker shows the kept page if the host takes 1.5 seconds, as it can on a busy machine.
    for _ in range(10):
        page.goto("matchups/0-vs-plus1/")
        if page.locator("h1[data-newer]").count():
            break
    expect(page.locator("h1[data-newer]")).to_be_visible()
    assert (
        page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === "installing") await new Promise((done) => setTimeout(done, 50));
        return installing?.state ?? "redundant" }""")
        == "redundant"
    )
    host.reachable = False
    page.goto("?a=ogre&d=wolf")
    expect(page.locator("#result")).to_contain_text("Ogre vs Wolf")
    expect(page.locator("h1[data-newer]")).to_have_count(0)

    host.reachable, host.failing = True, ""
    page.goto("sources/")
    wait_until_kept(page, "newer")
    host.reachable = False
    page.goto("?a=ogre&d=wolf")
    expect(page.locator("#result")).to_contain_text("Ogre vs Wolf")
    expect(page.locator("h1[data-newer]")).to_be_visible()


def test_other_sites_below_ours_are_left_alone(browser, site, release, tmp_path):
    folder = tmp_path / "domain"
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("print", "*us*-vs-*", "*.png"))
    theirs = ["blog/", "creatures/my-notes/", "copy/"]
    for address in theirs:
        (folder / address).mkdir()
        mark = f'<meta name="sizeup" content="{release}">' if address == "copy/" else ""
        script = f'<script src="{"../" * address.count("/")}assets/theirs.js"></script>'
        (folder / address / "index.html").write_text(f"{mark}<h1>Theirs</h1>{script}")
    (folder / "assets/theirs.js").write_text("window.loaded = true")
    every_kept = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
        async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""
    with hosted(folder) as host, browser.new_context(base_url=host.url) as context:
        other, page = context.new_page(), context.new_page()
        other.goto("copy/")
        earlier = f"sizeup {host.url} earlier"
        keep = "async (name) => (await caches.open(name)).add('../assets/theirs.js')"
        other.evaluate(keep, earlier)
        page.goto("")
        wait_until_kept(page, release)
        assert earlier not in page.evaluate(every_kept)

        by_our_worker = []
        other.on("response", lambda one: by_our_worker.append(one.from_service_worker))
        for address in theirs:
            other.goto(address)
            assert other.evaluate("window.loaded")
        assert by_our_worker and not any(by_our_worker)
        assert page.goto("errata/").from_service_worker
        ours = page.evaluate(every_kept)[f"sizeup {host.url} {release}"]
        assert not [url for url in ours if url.endswith(("theirs.js", *theirs))]
