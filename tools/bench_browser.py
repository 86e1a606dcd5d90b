"""The benchmark's measurements in Chromium."""

import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.hosting import hosted, launched

# Chromium's own "Slow 4G" preset.
_SLOW_4G = {
    "offline": False,
    "latency": 562.5,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_375,
}
_CPU_SLOWDOWN = 4
_OBSERVE = """
window.seen = { paint: 0, shift: 0 };
const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note))
  .observe({ type, buffered: true });
watch("largest-contentful-paint", (entry) => (seen.paint = entry.startTime));
watch("layout-shift", (entry) => (seen.shift += entry.value));
"""
# A change starts with a frame. It is timed to the end of the frame that paints the table, and
# of the later one that paints the drawing.
_CHANGE = """async (slug) => {
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => new Promise((done) => setTimeout(() => done(performance.now())));
  const drawn = () => document.querySelector("#result svg").ariaLabel;
  const [select, before] = [document.querySelector("select[name=d]"), drawn()];
  await frame();
  const started = performance.now();
  select.value = slug;
  select.dispatchEvent(new Event("change", { bubbles: true }));
  const table = await painted();
  do await frame(); while (drawn() === before);
  return [table - started, (await painted()) - started];
}"""


def _slow_phone(browser: Browser) -> Page:
    context = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True)
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _SLOW_4G)
    session.send("Emulation.setCPUThrottlingRate", {"rate": _CPU_SLOWDOWN})
    page.add_init_script(_OBSERVE)
    return page


def phone(site: Path) -> tuple[float, float, list[list[float]]]:
    """A first visit's largest paint in seconds and layout shift, and picker changes in ms."""
    with hosted(site) as host, launched() as browser:
        visits = []
        for _ in range(5):
            page = _slow_phone(browser)
            page.goto(f"{host.url}matchups/minus2-vs-plus1/", wait_until="networkidle")
            visits.append(page.evaluate("seen"))
            page.context.close()
        page = _slow_phone(browser)
        page.goto(f"{host.url}?skill=12", wait_until="networkidle")
        changes = []
        for slug in ["wolf", "dragon", "halfling", "kraken", "centaur"] * 8:
            page.wait_for_timeout(200)
            changes.append(page.evaluate(_CHANGE, slug))
    paint = median(visit["paint"] for visit in visits) / 1000
    return paint, max(visit["shift"] for visit in visits), changes


def reload_seconds(url: str, source: Path) -> float:
    times = []
    with launched() as browser:
        page = browser.new_page()
        page.goto(url)
        for number in range(5):
            page.wait_for_timeout(1500)
            started = time.perf_counter()
            source.write_text(f"{source.read_text('utf-8')}\nEdit number {number}.\n", "utf-8")
            page.wait_for_function(
                "(words) => document.body?.textContent.includes(words)",
                arg=f"Edit number {number}.",
            )
            times.append(time.perf_counter() - started)
    return median(times)
