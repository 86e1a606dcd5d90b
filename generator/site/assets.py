"""The files that go beside the pages: scripts, styles and the data that the scripts look up."""

import hashlib
import json
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from generator.output.manifest import every_file
from generator.rules.catalog import Catalog
from generator.site import material
from generator.site.browser_data import as_script
from generator.site.browser_data.bestiary import split_bestiary
from generator.site.browser_data.drawing import drawing_data
from generator.site.browser_data.fights import fight_data
from generator.site.browser_data.moves import move_data
from generator.site.browser_data.search import search_data
from generator.site.browser_data.takedowns import takedown_data
from generator.site.bundles import bundles
from generator.site.python_runtime import runtime_files, runtime_script
from generator.site.settings import SiteSettings


class Assets(NamedTuple):
    release: str
    paths: dict[str, str]
    """Where each file is, by its plain name. A hash in the path keeps browsers from old copies."""
    contents: dict[str, str | bytes]
    runtime: list[str]
    """The files that run Python. A browser gets them when it first reads a file."""
    worker: str
    """The service worker, without its settings."""

    @property
    def needed(self) -> list[str]:
        """All but a large bestiary, which no visitor gets before wanting it."""
        return [path for name, path in self.paths.items() if name != "bestiary.js"]


def make_assets(settings: SiteSettings) -> Assets:
    fights, bestiary = split_bestiary(fight_data(settings.catalog))
    texts = bundles()
    python = runtime_files()
    worker = texts.pop("service-worker.js")
    texts["fights.js"] = as_script("sizeupFights", fights)
    moves = as_script("sizeupMoves", move_data())
    outlines = as_script("sizeupShapes", drawing_data())
    for name, data in {
        "drawing.js": outlines,
        "creatures.js": outlines,
        "moves.js": moves,
        "encounter.js": moves + outlines,
        "calculator.js": as_script("sizeupTakedowns", takedown_data()),
        "search.js": as_script("sizeupSearch", search_data()),
        "readers.js": runtime_script(python, embedded=settings.offline),
    }.items():
        texts[name] = data + texts[name]
    if bestiary:
        texts["bestiary.js"] = as_script("sizeupBestiary", bestiary)
    frame_worker = texts.pop("iframe-worker.js")
    if settings.offline:
        texts[material.WORKER_STAND_IN] = frame_worker
    paths = {
        name: f"assets/{name.replace('.', f'.{hashlib.sha256(text.encode()).hexdigest()[:8]}.')}"
        for name, text in texts.items()
    }
    runtime = {} if settings.offline else {f"assets/{path}": data for path, data in python.values()}
    contents: dict[str, str | bytes] = {paths[name]: text for name, text in texts.items()}
    contents.update(runtime)
    return Assets(settings.release([*contents, worker]), paths, contents, list(runtime), worker)


def service_worker(assets: Assets, needed: list[str], catalog: Catalog, site: Path) -> str:
    """`needed` is kept from the first visit on, so that the finder and search work offline."""
    bestiary = assets.paths.get("bestiary.js", "")
    # The worker knows these pages by the form of their address, since there are so many.
    unlisted = ("matchups/*/*", "creatures/*/*") if bestiary else ("matchups/*/*",)
    files = [
        name.removesuffix("index.html")
        for name in every_file(site, skip_kept=True)
        if name not in assets.runtime
        and not any(fnmatch(name, pattern) for pattern in (*unlisted, "*preview.png", "sw.js"))
    ]
    settings = {
        "release": assets.release,
        "needed": needed,
        "files": files,
        "plans": list(catalog.plans),
        "bestiary": bestiary,
        "runtime": assets.runtime,
    }
    return f"self.sizeupSettings = {json.dumps(settings)};\n{assets.worker}"
