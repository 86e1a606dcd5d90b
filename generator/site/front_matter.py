"""What the theme is told of a page. MkDocs does not escape it."""

from collections.abc import Mapping
from html import escape
from typing import Any

from generator.formats import addresses
from generator.print.previews import Preview, preview_alt, preview_path
from generator.site import material
from generator.site.pages import Page


def text_meta(source: str, generated: Page | None) -> dict[str, Any]:
    if not generated:
        in_manual = source.startswith("manual/")
        return material.page_meta(contents=True, searched=False) if in_manual else {}
    if answer := generated.answer:
        return {
            "title": escape(answer.heading),
            "description": escape(answer.description),
            "answers": True,
            "template": generated.frame,
            **material.page_meta(contents=False, searched=False),
        }
    return {"title": escape(generated.title), **material.page_meta(contents=True, searched=True)}


def preview_meta(
    source: str, generated: Page | None, fronts: Mapping[str, Preview]
) -> dict[str, str]:
    """A page with no link preview takes its section's, or else the home page's."""
    section = addresses.address_of(source).partition("/")[0]
    shown = (generated and generated.preview) or fronts.get(f"{section}/", fronts[""])
    return {"preview": preview_path(shown), "preview_alt": escape(preview_alt(shown))}
