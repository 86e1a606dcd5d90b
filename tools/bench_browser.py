"""The benchmark's measurements in Chromium."""

import json
import re
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from tools.bench_phone import SlowLine, phone_profile, slow_page, slow_processes
from tools.hosting import hosted, launched

ANSWER = "#result .words p:not(.first-answer)"
CONTEST_ANSWER = ".move-lead"
_RUNTIME = re.compile(r"/assets/(pyodide|libraries|readers)")
_FRAMES = """
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => new Promise((done) => setTimeout(() => done(performance.now())));
"""
_OBSERVE = f"""async (answer) => {{ {_FRAMES}
  window.seen = {{ paint: 0, shift: 0, answer: 0 }};
  const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note))
    .observe({{ type, buffered: true }});
  watch("largest-contentful-paint", (entry) => (seen.paint = entry.startTime));
  watch("layout-shift", (entry) => (seen.shift += entry.value));
  if (!answer) return;
  const shows = () =>
    document.querySelector(answer)?.checkVisibility({{ visibilityProperty: true }});
  do await frame(); while (!shows());
  seen.answer = await painted();
}}"""
# The theme's own scripts are in a folder below ours.
_SEEN = r"""[seen.paint, seen.answer, seen.shift, performance.getEntriesByType("resource")
  .filter(({ name, responseEnd }) => /assets\/[^/]+\.js$/.test(name) && responseEnd <= seen.answer)
  .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0)]"""
# A change starts with a frame. It is timed to the end of the frame that paints the answer, and
# of the one that paints the drawing.
_CHANGE = f"""async ([slug, answer]) => {{ {_FRAMES}
  const shown = () => [
    document.querySelector(answer).textContent,
    document.querySelector("#drawing svg").ariaLabel,
  ];
  const [select, before, times] = [document.querySelector("select[name=d]"), shown(), [0, 0]];
  await frame();
  const started = performance.now();
  select.value = slug;
  select.dispatchEvent(new Event("change", {{ bubbles: true }}));
  for (let frames = 0; frames < 100; frames++) {{
    const now = shown();
    const time = (await painted()) - started;
    for (const at of [0, 1]) if (now[at] !== before[at]) times[at] ||= time;
    if (times.every(Boolean)) return times;
    await frame();
  }}
  throw new Error(`Choosing ${{slug}} did not change both of: ${{before}}`);
}}"""
_KEY = f"""async (text) => {{ {_FRAMES}
  const input = document.querySelector(".creature-finder input");
  await frame();
  const started = performance.now();
  input.value = text;
  input.dispatchEvent(new Event("input"));
  return (await painted()) - started;
}}"""
_WATCH_INTAKE = f"""() => {{ {_FRAMES}
  const outcome = document.querySelector("#outcome");
  let started;
  window.intake = undefined;
  addEventListener("change", () => (started = performance.now()), true);
  new MutationObserver(async () => {{
    if (!outcome.textContent || outcome.textContent.startsWith("Reading")) return;
    await frame();
    window.intake ??= [(await painted()) - started, outcome.textContent];
  }}).observe(outcome, {{ childList: true }});
}}"""
_WORKER_MILLISECONDS = """() => new Promise((done) => {
  const work = `const started = performance.now();
    let sum = 0;
    for (let at = 0; at < 1e8; at++) sum += Math.sqrt(at);
    postMessage([performance.now() - started, sum]);`;
  new Worker(URL.createObjectURL(new Blob([work]))).onmessage = ({ data }) => done(data[0]);
})"""


class Visit(NamedTuple):
    paint: float
    """Seconds until the largest paint."""
    answer: float
    """Seconds until the answer has been painted."""
    shift: float
    kilobytes: float
    """Our scripts and data that had come by the answer, as sent."""


class Reading(NamedTuple):
    seconds: float
    fetched: int
    """The bytes of the readers and their runtime that the host sent during the visit."""


def _open(page: Page, url: str) -> None:
    page.goto(url, wait_until="networkidle")
    page.wait_for_selector(":is(.picker, .finder).loading", state="detached")


def first_visit(site: Path, address: str, answer: str = "", visits: int = 3) -> Visit:
    """The median times, and the worst layout shift, of new phones. `answer` is a selector."""
    seen = []
    with hosted(site) as host, launched() as browser:
        for _ in range(visits):
            page = slow_page(browser)
            page.add_init_script(f"({_OBSERVE})({json.dumps(answer)})")
            _open(page, host.url + address)
            if answer:
                page.wait_for_function("seen.answer", timeout=10_000)
            seen.append(page.evaluate(_SEEN))
            page.context.close()
    paints, answers, shifts, sizes = zip(*seen, strict=True)
    return Visit(median(paints) / 1000, median(answers) / 1000, max(shifts), median(sizes) / 1000)


def changes(site: Path, address: str, answer: str, defenders: list[str]) -> list[list[float]]:
    """For each change of defender, the milliseconds to the answer and to the drawing."""
    times = []
    with hosted(site) as host, launched() as browser:
        page = slow_page(browser)
        _open(page, host.url + address)
        page.wait_for_selector("#drawing svg", state="attached")
        for slug in defenders:
            page.wait_for_timeout(200)
            times.append(page.evaluate(_CHANGE, [slug, answer]))
    return times


def finding(site: Path, name: str) -> tuple[float, float]:
    """In a large bestiary: the seconds until its first names show, and the median ms of a key."""
    with hosted(site) as host, launched() as browser:
        page = slow_page(browser)
        _open(page, host.url)
        started = time.perf_counter()
        page.select_option("select[name=d]", "?")
        page.wait_for_selector(".creature-finder div button")
        seconds = time.perf_counter() - started
        keys: list[float] = [page.evaluate(_KEY, name[: end + 1]) for end in range(len(name))]
    return seconds, median(keys)


def _intake_seconds(page: Page, sheets: list[Path]) -> float:
    """From handing My table the sheets until it has painted its list of them."""
    page.evaluate(_WATCH_INTAKE)
    page.set_input_files("#files", sheets)
    intake = page.wait_for_function("window.intake", polling=200, timeout=180_000)
    milliseconds, outcome = intake.json_value()
    if not outcome.startswith(f"Added {len(sheets)} creatures." if sheets[1:] else "Added"):
        raise RuntimeError(f"My table did not take every sheet: {outcome}")
    return float(milliseconds / 1000)


def readings(site: Path, sheets: list[Path]) -> tuple[Reading, Reading, float]:
    """A sheet on a phone's first visit, another on its next, and how much a worker was slowed."""
    visits = []
    with hosted(site) as host, launched() as browser:
        profile = phone_profile(browser)
        for sheet in sheets:
            line, page = SlowLine(), profile.new_page()
            host.send = line.send
            # By a later day the browser's ordinary cache has expired.
            profile.new_cdp_session(page).send("Network.clearBrowserCache")
            page.goto(f"{host.url}my-table/")
            page.wait_for_function("navigator.serviceWorker.controller", polling=200)
            with slow_processes(browser):
                seconds = _intake_seconds(page, [sheet])
                slowed = page.evaluate(_WORKER_MILLISECONDS)
            slowed /= page.evaluate(_WORKER_MILLISECONDS)
            page.close()
            fetched = sum(size for path, size in line.sent if _RUNTIME.search(path))
            visits.append(Reading(seconds, fetched))
    return visits[0], visits[1], slowed


def drop_seconds(site: Path, sheets: list[Path]) -> float:
    """On a desktop, once Python has started, to read a stat block."""
    with hosted(site) as host, launched() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(f"{host.url}my-table/", wait_until="networkidle")
        page.fill("#paste", page.get_attribute("#paste", "placeholder") or "")
        page.click("[name=read]")
        page.wait_for_selector("#outcome:not(:empty)", timeout=120_000)
        return _intake_seconds(page, sheets)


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
