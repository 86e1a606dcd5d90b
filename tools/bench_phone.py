"""The slow phone: a processor 4 times slower, on Chromium's own "Slow 4G" line.

Chromium's own slowing is for a page, and its slow processor does not reach a worker. So where
workers do the work, the host is the slow line and the browser's processes are paused.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedIOBase

import psutil
from playwright.sync_api import Browser, BrowserContext, Page

SLOWDOWN = 4
LATENCY_MS = 562.5
BYTES_A_SECOND = 180_000


def phone_profile(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True)
    context.set_default_timeout(120_000)
    return context


def slow_page(browser: Browser) -> Page:
    page = phone_profile(browser).new_page()
    session = page.context.new_cdp_session(page)
    line = {"latency": LATENCY_MS, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": 84_375}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **line})
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


class SlowLine:
    """A host's way of sending, in which all its answers share one line."""

    def __init__(self) -> None:
        self.sent: list[tuple[str, int]] = []
        """The path and size of each answer."""
        self._free_at = 0.0
        self._lock = threading.Lock()

    def send(self, path: str, body: bytes, stream: BufferedIOBase) -> None:
        self.sent.append((path, len(body)))
        time.sleep(LATENCY_MS / 1000)
        for start in range(0, len(body), 16_000):
            part = body[start : start + 16_000]
            with self._lock:
                arrival = max(self._free_at, time.monotonic()) + len(part) / BYTES_A_SECOND
                self._free_at = arrival
            time.sleep(max(0, arrival - time.monotonic()))
            stream.write(part)


@contextmanager
def slow_processes(browser: Browser) -> Iterator[None]:
    """The processes that run the open pages and their workers get 5 ms in every 20."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    processes = [psutil.Process(one["id"]) for one in listed if one["type"] == "renderer"]
    done = threading.Event()

    def take_turns() -> None:
        while not done.is_set():
            for act, turns in ((psutil.Process.suspend, SLOWDOWN - 1), (psutil.Process.resume, 1)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        act(process)
                time.sleep(turns * 0.005)

    thread = threading.Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
