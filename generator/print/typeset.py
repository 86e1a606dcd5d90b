"""Run a Typst template on some views."""

from collections.abc import Mapping
from typing import Any

import typst

from generator.errors import SizeUpError
from generator.formats.typst_data import typst_data
from generator.paths import TEMPLATES
from generator.print.fonts import fonts, fonts_for
from generator.print.seal import sealed

_RUNS_CACHED = 10
_TEMPLATES = TEMPLATES / "print"


def pdf(template: str, views: Mapping[str, Any]) -> bytes:
    return sealed(bytes(_compile(template, views, format="pdf")))


def pictures(template: str, views: Mapping[str, Any], ppi: float) -> list[bytes]:
    """A PNG of each page."""
    pages = _compile(template, views, format="png", ppi=ppi)
    return pages if isinstance(pages, list) else [pages]


def _compile(template: str, views: Mapping[str, Any], **output: Any) -> Any:
    text = typst_data(views)
    compiler = typst.Compiler(
        _TEMPLATES / f"{template}.typ", _TEMPLATES, fonts_for(text), sys_inputs={"data": text}
    )
    try:
        return compiler.compile(**output)
    except typst.TypstError as error:
        raise SizeUpError(f"templates/print/{template}.typ: {error.diagnostic}") from None
    finally:
        _free_memory()


def _free_memory() -> None:
    """Typst caches the layout of its last runs, hundreds of megabytes. Empty runs push it out."""
    idle = typst.Compiler(font_paths=fonts(False))
    for _ in range(_RUNS_CACHED + 1):
        idle.compile(b"", format="svg")
