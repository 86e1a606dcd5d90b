"""The Material theme's files and settings. Our templates for it are in templates/theme."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2

SEARCH_INDEX = "search/search_index.json"
WORKER_STAND_IN = "iframe-worker.js"
"""The script that lets search run from a folder. The theme looks for this name."""

_NEEDED = re.compile(
    r"assets/(stylesheets/\w+|javascripts/(bundle|workers/search))\.\w+\.min\.(css|js)"
)
_UNUSED = re.compile(r"assets/(javascripts/lunr/.*|images/favicon\.png|.*\.map)")
_STYLE_LINK = re.compile(
    r'<link rel="stylesheet" href="(assets/(?:stylesheets/\w+\.\w+\.min|sizeup\.\w+)\.css)">'
)


class UnindentedLoader(jinja2.BaseLoader):
    """Loads the theme's templates without their indentation, which every page would carry."""

    def __init__(self, loader: jinja2.BaseLoader) -> None:
        self._loader = loader

    def get_source(self, environment: jinja2.Environment, template: str) -> Any:
        source, *rest = self._loader.get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), *rest


def is_unused(path: str) -> bool:
    """Whether the theme brings this file and the site never loads it."""
    return bool(_UNUSED.fullmatch(path))


def needed_files(paths: Iterable[str]) -> list[str]:
    """Those of the site's files that the theme needs to show a page and to search."""
    return sorted(path for path in paths if _NEEDED.fullmatch(path))


def with_styles_inside(home_page: str, site: Path) -> str:
    """The theme's styles and ours then arrive while the page's scripts are being asked for."""
    return _STYLE_LINK.sub(
        lambda link: f"<style>{(site / link[1]).read_text('utf-8')}</style>", home_page
    )


def page_meta(*, contents: bool, searched: bool) -> dict[str, Any]:
    """Front matter for a page that is not in the navigation."""
    meta: dict[str, Any] = {"hide": ["navigation"] if contents else ["navigation", "toc"]}
    return meta if searched else {**meta, "search": {"exclude": True}}


def folder_settings(asset_paths: dict[str, str]) -> dict[str, Any]:
    """What `extra` needs for search to run in a site that is opened from a folder."""
    return {"polyfills": [asset_paths[WORKER_STAND_IN]]}


def write_folder_search_index(site: Path) -> None:
    """A page in a folder may not fetch JSON, so the theme loads the index as a script."""
    index = site / SEARCH_INDEX
    if index.exists():
        index.with_suffix(".js").write_text(f"var __index = {index.read_text('utf-8')}", "utf-8")
