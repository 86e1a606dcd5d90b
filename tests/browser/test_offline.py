import re
import shutil

from playwright.sync_api import expect

from tests.browser.steps import search, shown_figures
from tests.helpers import ODD_NAMES
from tools.hosting import hosted


def test_a_copy_works_from_a_folder(visit, screen, campaign_site, check_access):
    page = visit((campaign_site / "index.html").as_uri(), screen, offline=True)
    page.locator("[name=a]").select_option(label=ODD_NAMES[0])
    page.locator("[name=d]").select_option("cave-lurker")
    assert shown_figures(page)["Shell"] == "+2"
    check_access(page)
    search(page, "catoblepas")
    page.locator(".md-search-result__list a", has_text="Size and height").first.click()
    expect(page.locator("h1")).to_have_text("Size and height")
    search(page, "дракон vs cave lurker").press("Enter")
    expect(page.locator("#result")).to_contain_text("Дракон vs Cave lurker")
    page.get_by_role("link", name="SM +1 vs SM +2").click()
    expect(page.locator("h1")).to_contain_text("SM +1 vs SM +2")


def wait_until_kept(page, release):
    """The worker of this release is in charge, and no other release is kept."""
    script = """async (release) => {
        for (;;) {
            const { active, installing, waiting } = await navigator.serviceWorker.ready;
            const names = await caches.keys();
            const settled = active.state === "activated" && !installing && !waiting;
            if (settled && names.length === 1 && names[0].endsWith(release)) return true;
            await new Promise((done) => setTimeout(done, 50));
        } }"""
    page.wait_for_function(script, arg=release)


def test_visited_pages_work_with_no_signal_and_never_outlive_their_release(
    visit, screen, site, tmp_path
):
    release = re.search(r'"release": "(\w+)"', (site / "sw.js").read_text())[1]
    newer = tmp_path / "newer"
    shutil.copytree(site, newer, ignore=shutil.ignore_patterns("creatures", "print", "*us*-vs-*"))
    for path in [newer / "sw.js", *newer.rglob("*.html")]:
        path.write_text(
            path.read_text("utf-8").replace(release, "newer").replace("<h1", "<h1 data-newer"),
            "utf-8",
        )

    with hosted(site) as host:
        page = visit(f"{host.url}matchups/0-vs-plus1/", screen, service_workers="allow")
        wait_until_kept(page, release)
        page.goto(f"{host.url}matchups/0-vs-plus2/")

        host.reachable = False
        for address, torso in (
            ("matchups/0-vs-plus1/?rules=feet", "+1"),
            ("matchups/0-vs-plus2/", "out"),
            ("?a=ogre&d=wolf", "−1"),
        ):
            page.goto(host.url + address)
            assert shown_figures(page)["Torso"] == torso

        host.reachable, host.folder = True, newer
        page.goto(f"{host.url}matchups/0-vs-plus1/")
        expect(page.locator("h1[data-newer]")).to_be_visible()
        wait_until_kept(page, "newer")

        host.reachable = False
        page.goto(f"{host.url}matchups/0-vs-plus2/")
        expect(page.locator("h1")).to_have_text("No signal")
        page.get_by_role("link", name="The picker").click()
        expect(page.locator("h1[data-newer]")).to_be_visible()
