from collections import defaultdict
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NO_PAGE
from tests.helpers import ROOT
from tools.hosting import hosted, launched

PATIENCE = 15_000
"""Milliseconds to allow for a step, on a machine that other tests are keeping busy."""
expect.set_options(timeout=PATIENCE)
SCREENS = {"phone": {"width": 360, "height": 640}, "desktop": {"width": 1280, "height": 800}}
# Tabs of one profile share a process, which keeps the site's scripts and styles compiled.
FLAGS = ["--process-per-site", "--disable-gpu", "--disable-software-rasterizer"]
# The theme starts a worker and indexes the site on every page. Here that waits for a search.
INDEX_ONLY_FOR_A_SEARCH = """{
    const searching = new Promise((begin) =>
        addEventListener("focusin", ({ target }) => target.name === "query" && begin()));
    window.Worker = new Proxy(Worker, {
        construct(Real, [address, ...rest]) {
            if (!String(address).includes("workers/search")) return new Real(address, ...rest);
            const waiting = new EventTarget();
            const pass = ({ data }) => waiting.dispatchEvent(new MessageEvent("message", { data }));
            const started = searching.then(() => Object.assign(new Real(address), { onmessage: pass }));
            waiting.postMessage = (message) => started.then((real) => real.postMessage(message));
            return waiting;
        },
    });
}"""

NO_THEME_SCRIPT = """{
    const append = Element.prototype.append;
    Element.prototype.append = function (...nodes) {
        if (!nodes[0]?.src?.includes("javascripts/bundle")) append.apply(this, nodes);
    };
}"""


class Profile:
    """A browser profile that notes every error, and every request to a third party."""

    def __init__(self, browser, host, theme, **options):
        settings = {
            "permissions": ["clipboard-read", "clipboard-write"],
            "service_workers": "block",
            "reduced_motion": "reduce",  # The theme then has no transitions to wait for.
        }
        self.context = browser.new_context(base_url=host.url, **settings | options)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(INDEX_ONLY_FOR_A_SEARCH)
        if not theme:
            self.context.add_init_script(NO_THEME_SCRIPT)
        self.faults = []
        self.expect_404 = False
        self.context.on("request", self.note_request)
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.context.on("console", self.note_line)

    def note_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")):
            self.faults.append(request.url)

    def note_line(self, line):
        if line.type == "error" and not (self.expect_404 and "404" in line.text):
            self.faults.append(line.text)


class ReusedProfile(Profile):
    """Serves one test after another, since a new profile costs more than most tests do."""

    def __init__(self, browser, host, theme, screen):
        super().__init__(browser, host, theme, viewport=SCREENS[screen])
        # An open tab with no script in it keeps the process alive between tests.
        self.idle_tab = self.context.new_page()
        self.idle_tab.goto(NO_PAGE)
        self.devtools = self.context.new_cdp_session(self.idle_tab)
        self.origin = f"http://127.0.0.1:{host.server_port}"

    def close_tabs(self):
        for page in self.context.pages:
            if page != self.idle_tab:
                page.close()
        self.context.unroute_all()
        self.context.set_offline(False)

    def forget(self):
        everything = {"origin": self.origin, "storageTypes": "all"}
        self.devtools.send("Storage.clearDataForOrigin", everything)
        self.idle_tab.evaluate("localStorage.clear()")


@pytest.fixture(scope="session")
def browser():
    with launched(FLAGS) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def host(site):
    with hosted(site) as server:
        yield server


@pytest.fixture(scope="session")
def spare_profiles():
    return defaultdict(list)


@pytest.fixture
def host_of():
    """Serves another site. `visit` asks for it so that it outlives pages that are still loading."""
    with ExitStack() as hosts:
        yield lambda folder: hosts.enter_context(hosted(folder))


@pytest.fixture
def visit(request, browser, host, host_of, spare_profiles):
    """Open a page as a visitor with nothing stored. An error or a third party fails the test.

    Pass `fresh=True` for an empty cache too, or to change the whole profile, such as its clock.
    """
    reused, new = [], []
    # The theme's script is a third of a page load. A check of access always sees the whole page.
    spared = request.node.get_closest_marker("without_theme_script")
    usual_theme = not spared or "check_access" in request.fixturenames

    def open_page(
        address,
        screen="desktop",
        expect_404=False,
        fresh=False,
        theme=usual_theme,
        color_scheme=None,
        **options,
    ):
        elsewhere = "://" in address and not address.startswith(host.url)
        if fresh or options or elsewhere:
            profile = Profile(browser, host, theme, viewport=SCREENS[screen], **options)
            new.append(profile)
        else:
            spare = spare_profiles[theme, screen]
            profile = spare.pop() if spare else ReusedProfile(browser, host, theme, screen)
            reused.append((spare, profile))
            profile.forget()
        profile.faults, profile.expect_404 = [], expect_404
        page = profile.context.new_page()
        if color_scheme:
            page.emulate_media(color_scheme=color_scheme)
        page.goto(address)
        return page

    yield open_page
    faults = []
    for profile in new:
        profile.context.close()
        faults += profile.faults
    for spare, profile in reused:
        profile.close_tabs()
        faults += profile.faults
        spare.append(profile)
    assert faults == []


@pytest.fixture
def screen(request):
    """A phone, where there is least room. A test of access, or one marked so, gets a desktop too."""
    return getattr(request, "param", "phone")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "without_theme_script: needs no search, dark mode, shortcut or scrolling table"
    )


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("both_screens")
    if marked or {"screen", "check_access"} <= set(metafunc.fixturenames):
        metafunc.parametrize("screen", SCREENS, indirect=True)


@pytest.fixture(scope="session")
def check_access():
    axe = (ROOT / "tools/node_modules/axe-core/axe.min.js").read_text("utf-8")

    # The rules whose faults are minor would only take time.
    serious_faults = """async () => {
        const isSerious = ({ impact }) => ["serious", "critical"].includes(impact);
        const minor = axe._audit.rules.filter((rule) => !isSerious(rule));
        const rules = Object.fromEntries(minor.map(({ id }) => [id, { enabled: false }]));
        // axe asks each hidden element for its style, which the browser works out anew each time.
        // It only needs to hear that the element is hidden, as the head is.
        const [styleOf, hidden] = [getComputedStyle, new Set()];
        for (const one of document.body.querySelectorAll("*")) {
            const isFolded = one.matches("details:not([open]) > :not(summary)");
            if (isFolded || hidden.has(one.parentElement) || styleOf(one).display === "none") hidden.add(one);
        }
        window.getComputedStyle = (one, part) => styleOf(hidden.has(one) ? document.head : one, part);
        const found = await axe.run({ preload: false, resultTypes: ["violations"], rules });
        window.getComputedStyle = styleOf;
        if (!found.passes.length) return ["No rule was run."];
        return found.violations.map(({ id, nodes: [first] }) => [id, first.html, first.failureSummary]);
    }"""

    def check(page):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        assert page.evaluate(serious_faults) == [], page.url

    return check
