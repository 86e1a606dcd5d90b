"""The pictures that forums and chat programs show beside a link."""

from collections.abc import Sequence
from typing import Protocol

from generator.print import typeset
from generator.views.blocks import Picture

_PPI = 57.6  # 640 by 336 pixels: over the least that sites show large, and quick to make.


class Preview(Protocol):
    address: str
    heading: str

    @property
    def description(self) -> str: ...

    def picture(self) -> Picture: ...


def preview_path(view: Preview) -> str:
    return f"{view.address}preview.png"


def preview_pictures(views: Sequence[Preview]) -> list[bytes]:
    cards = [{"title": view.heading, "picture": view.picture()} for view in views]
    return typeset.pictures("preview", {"cards": cards}, _PPI)
