"""The pictures that forums and chat programs show beside a link."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from generator.notation import cut_short
from generator.print import typeset
from generator.rules.blow import resolve
from generator.rules.catalog import Catalog
from generator.views.blocks import Picture
from generator.views.drawing.drawing import bare_drawing
from generator.views.pages import brief_creatures
from generator.views.takedowns import worth

SIZE = (1200, 630)
"""In pixels. The template's page is this many points."""
_PPI = 72
_LONGEST_TITLE = 46


class Preview(Protocol):
    address: str
    heading: str

    @property
    def description(self) -> str: ...

    def picture(self) -> Picture: ...


@dataclass
class FrontPreview:
    """For the pages of a section that have none of their own."""

    address: str
    heading: str
    shown: Picture
    credit: str

    @property
    def description(self) -> str:
        return self.shown.description

    def picture(self) -> Picture:
        return self.shown


def front_previews(catalog: Catalog) -> list[FrontPreview]:
    """They have no figures, since a link to any fight in the finder shows the home page's."""
    small, large = (catalog.example(slug) for slug in ("human", "hill-giant"))
    fight = bare_drawing(resolve(catalog.rules(), small, large))
    chart = worth.profit_chart()._replace(description="A chart of when a takedown is worth it.")
    return [
        FrontPreview("", "Who can hit what?", fight, "GURPS melee at any size"),
        FrontPreview("takedowns/", "Takedowns for old-school d20 games", chart, "Not GURPS"),
    ]


def preview_path(view: Preview) -> str:
    return f"{view.address}preview.png"


def preview_alt(view: Preview) -> str:
    return f"{view.heading}. {view.picture().description}"


def preview_pictures(views: Sequence[Preview], catalog: Catalog) -> dict[str, bytes]:
    """The PNG of each, by its path in the site."""
    cards = [_card(view, catalog.rules().label) for view in views]
    pictures = typeset.pictures("preview", {"cards": cards, "size": SIZE}, _PPI)
    if len(catalog.imported) > brief_creatures.MOST_WITH_FULL_PAGES:
        pictures = list(map(_with_palette, pictures))
    return dict(zip(map(preview_path, views), pictures, strict=True))


def _with_palette(png: bytes) -> bytes:
    """A third of the bytes for twice the time, which pays only where a host's limit is near."""
    smaller = io.BytesIO()
    Image.open(io.BytesIO(png)).quantize(method=Image.Quantize.FASTOCTREE).save(smaller, "PNG")
    return smaller.getvalue()


def _card(view: Preview, rules_label: str) -> dict[str, object]:
    title = cut_short(view.heading, _LONGEST_TITLE)
    credit = view.credit if isinstance(view, FrontPreview) else rules_label
    return {"title": title, "picture": view.picture(), "credit": credit}
