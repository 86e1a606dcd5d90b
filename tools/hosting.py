"""A static host on loopback that acts as real ones do, and a browser to visit it."""

import functools
import gzip
import mimetypes
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BufferedIOBase
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, sync_playwright

from tools.programs import chromium

SUB_PATH = "/tools/sizeup/"


def _send_at_once(_path: str, body: bytes, stream: BufferedIOBase) -> None:
    stream.write(body)


class Host(ThreadingHTTPServer):
    """Serves a folder under a sub-path, compressed, cacheable and with its own 404 page."""

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.reachable = True
        self.failing = ""
        """It answers 503 for every path that holds this text."""
        self.awake = threading.Event()
        """While this is cleared, it leaves every request waiting."""
        self.awake.set()
        self.send: Callable[[str, bytes, BufferedIOBase], object] = _send_at_once
        """Writes the body of the answer for a path."""
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, *_: Any) -> None:
        """Browsers drop connections all the time."""


@functools.lru_cache(maxsize=256)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        if not self.server.reachable:
            return
        self.server.awake.wait(60)
        if self.server.failing and self.server.failing in self.path:
            self.send_error(503)
            return
        path = unquote(urlsplit(self.path).path)
        file = self.server.folder / path.removeprefix(SUB_PATH).lstrip("/")
        file = file / "index.html" if path.endswith("/") else file
        found = path.startswith(SUB_PATH) and ".." not in file.parts and file.is_file()
        file = file if found else self.server.folder / "404.html"
        body = _compressed(file.read_bytes())
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.server.send(path, body, self.wfile)

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.awake.set()
            host.shutdown()


@contextmanager
def launched(flags: Sequence[str] = ()) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=flags)
