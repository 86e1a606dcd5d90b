"""Makes a site's PDFs and pictures in the background, while its pages are being written.

Typst releases Python's interpreter lock, so threads are enough to use a second core. They only
return bytes, so a build that stops need not wait for them before it cleans up.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from generator.formats.typst_data import Imprint
from generator.print import pieces
from generator.print.previews import Preview, preview_pictures
from generator.rules.catalog import Catalog

_THREADS = 2
"""Each one adds about 100 MB to the build's peak memory."""
_PREVIEWS_PER_RUN = 16


class BackgroundFiles:
    def __init__(self, catalog: Catalog, imprint: Imprint, previews: Sequence[Preview]) -> None:
        self._pool = ThreadPoolExecutor(_THREADS)
        self._downloads = {
            f"print/{name}": self._pool.submit(make)
            for name, make in downloads(catalog, imprint).items()
        }
        self._previews = [
            self._pool.submit(preview_pictures, previews[at : at + _PREVIEWS_PER_RUN], catalog)
            for at in range(0, len(previews), _PREVIEWS_PER_RUN)
        ]

    def write(self, site: Path) -> None:
        """Wait for every file, and raise the error of any that failed."""
        files = {name: job.result() for name, job in self._downloads.items()}
        for job in self._previews:
            files.update(job.result())
        for name, data in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(data)

    def stop(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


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
