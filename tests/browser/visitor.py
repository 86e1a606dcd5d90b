"""A visitor in a stock Firefox or in WebKitGTK, neither of which Playwright can drive.

Debian has no geckodriver, so Firefox is driven by Marionette, whose calls are nearly Selenium's.
"""

import socket
from contextlib import contextmanager

from marionette_driver import errors
from marionette_driver.marionette import Marionette
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tools import programs

PAGE_IS_CHANGING = (
    errors.NoSuchElementException,
    errors.StaleElementException,
    errors.JavascriptException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.JavascriptException,
)


class Visitor:
    def __init__(self, driver, downloads, go_to):
        self.driver, self.downloads, self.go_to = driver, downloads, go_to

    def go_back(self):
        # WebKit's own button skips steps that no tap made, and a driver's choice is no tap.
        self.driver.execute_script("history.back()")

    def until(self, holds, message, seconds=60):
        wait = WebDriverWait(self.driver, seconds, 0.2, PAGE_IS_CHANGING)
        return wait.until(lambda _: holds(), message)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        def shown():
            return next((one for one in self.all(selector) if one.is_displayed()), None)

        return self.until(shown, selector)

    def choose(self, select, value):
        option = f'{select} [value="{value}"]'
        self.until(lambda: self.all(option), option)[0].click()

    def sees(self, selector, words, seconds=60):
        def is_there():
            return any(words in " ".join(one.text.split()) for one in self.all(selector))

        self.until(is_there, f"{words} in {selector}", seconds)

    def is_at(self, part):
        self.until(lambda: part in self.driver.execute_script("return location.href"), part)

    def has_rules(self, name):
        chosen = f'.switch [value={name}][aria-pressed="true"]'  # It is in a closed menu.
        self.until(lambda: self.all(chosen), chosen)


@contextmanager
def in_firefox(folder):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    driver = Marionette(
        bin=programs.firefox(),
        headless=True,
        port=port,
        workspace=str(folder),
        gecko_log=str(folder),
        prefs={"browser.download.folderList": 2, "browser.download.dir": str(folder)},
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1366, height=1000)
        yield Visitor(driver, folder, go_to=driver.navigate)
    finally:
        driver.cleanup()


@contextmanager
def in_webkit(folder):
    """Its window is as narrow as it can be, since most who use WebKit hold a phone."""
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with Display(size=(800, 1000), manage_global_env=False) as display:
        settings = {
            "HOME": str(folder),  # Downloads go here.
            "XDG_CONFIG_HOME": str(folder),
            "GDK_BACKEND": "x11",
            # There is no graphics card, and imitating one is slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            # Optimizing Python's WebAssembly would double the cost of reading one file.
            "JSC_useOMGJIT": "0",
        }
        # Given the driver's path, Selenium does not run its manager, which downloads and reports.
        service = webdriver.WebKitGTKService(programs.webkit(), env=display.env() | settings)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(390, 900)
            yield Visitor(driver, folder, go_to=driver.get)
