"""Sets all of a site's PDFs and pictures on a second core, while its pages are being written."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from generator.errors import SizeUpError
from generator.print import pieces
from generator.print.pieces import PIECES
from generator.print.previews import Preview, preview_path, preview_pictures
from generator.print.typeset import Imprint
from generator.rules.catalog import Catalog

Job = Callable[[], None]
_PREVIEWS_AT_A_TIME = 32
_worker_jobs: list[Job] = []


class Press:
    def __init__(
        self, site: Path, catalog: Catalog, imprint: Imprint, previews: Sequence[Preview]
    ) -> None:
        self._jobs = _piece_jobs(site / "print", catalog, imprint)
        if imprint.site_url:  # A preview's address must be absolute.
            self._jobs += [
                partial(_save_previews, site, previews[at : at + _PREVIEWS_AT_A_TIME])
                for at in range(0, len(previews), _PREVIEWS_AT_A_TIME)
            ]
        # The jobs cross over once, together, so that they go on sharing one catalog and its caches.
        self._pool = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _start_worker, (self._jobs,)
        )
        self._futures: list[Future[None]] = []

    def start(self) -> None:
        with _interrupts_held():
            self._futures = [self._pool.submit(_work, at) for at in range(len(self._jobs))]

    def finish(self) -> None:
        """Help with what is left, from the far end of the queue, where the jobs are small."""
        for job, future in zip(self._jobs[::-1], self._futures[::-1], strict=True):
            try:
                job() if future.cancel() else future.result()
            except BrokenExecutor:
                raise SizeUpError("The PDFs were stopped. Check the free memory.") from None

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that is interrupted while it starts would print a traceback. It inherits this."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(jobs: list[Job]) -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C for both.
    threading.Thread(target=end_with_parent, daemon=True).start()
    _worker_jobs.extend(jobs)


def _work(at: int) -> None:
    _worker_jobs[at]()


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _save_made(path: Path, make: Callable[[], bytes]) -> None:
    _save(path, make())


def _save_previews(site: Path, views: Sequence[Preview]) -> None:
    for view, picture in zip(views, preview_pictures(views), strict=True):
        _save(site / preview_path(view), picture)


def _piece_jobs(folder: Path, catalog: Catalog, imprint: Imprint) -> list[Job]:
    """The largest pieces come first."""
    makers: dict[str, Callable[[], bytes]] = {}
    for piece in reversed(PIECES.values()):
        for rules, paper, name in pieces.downloads(catalog, piece):
            on_paper = imprint._replace(paper=paper)
            makers[name] = partial(pieces.write_piece, piece, catalog, rules, on_paper)
        makers[pieces.thumbnail_name(piece)] = partial(pieces.thumbnail, piece, catalog, imprint)
    return [partial(_save_made, folder / name, make) for name, make in makers.items()]
