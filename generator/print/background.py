"""Makes a site's PDFs and pictures in the background, while its pages are being written.

Typst releases Python's interpreter lock, so a thread is enough to use a second core. It only
returns bytes, so a build that stops need not wait for it before it cleans up.
"""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from generator.formats.typst_data import Imprint
from generator.print import pieces
from generator.print.previews import Preview, preview_pictures
from generator.rules.catalog import Catalog

_PREVIEWS_PER_RUN = 16
_SWITCH_SECONDS = 0.001
"""How long the thread waits for Python's lock after each call. The usual 5 ms idles its core."""
Files = dict[str, bytes]


class BackgroundFiles:
    def __init__(self, catalog: Catalog, imprint: Imprint, previews: Sequence[Preview]) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        jobs: list[Callable[[], Files]] = [
            partial(_download, name, make) for name, make in downloads(catalog, imprint).items()
        ]
        for at in range(0, len(previews), _PREVIEWS_PER_RUN):
            jobs.append(partial(preview_pictures, previews[at : at + _PREVIEWS_PER_RUN], catalog))
        self._pool = ThreadPoolExecutor(1)
        self._jobs = [(job, self._pool.submit(job)) for job in jobs]

    def write(self, site: Path) -> None:
        """Do the jobs that are left from the last one back, until we meet the thread."""
        for job, future in reversed(self._jobs):
            files = job() if future.cancel() else future.result()
            for name, data in files.items():
                (site / name).parent.mkdir(parents=True, exist_ok=True)
                (site / name).write_bytes(data)

    def stop(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _download(name: str, make: Callable[[], bytes]) -> Files:
    return {f"print/{name}": make()}


def downloads(catalog: Catalog, imprint: Imprint) -> dict[str, Callable[[], bytes]]:
    """What makes each PDF and thumbnail of the Print page, by its file name."""
    makers: dict[str, Callable[[], bytes]] = {}
    for piece in pieces.offered(catalog):
        makers[pieces.thumbnail_name(piece)] = partial(pieces.thumbnail, piece, catalog, imprint)
        for one in (piece, pieces.with_panels(piece)) if piece.has_panels else (piece,):
            for rules, paper, name in pieces.downloads(catalog, one):
                on_paper = imprint._replace(paper=paper)
                makers[name] = partial(pieces.write_piece, one, catalog, rules, on_paper)
    return makers
