"""Pictures as SVG files."""

from functools import cache

from generator.paths import DRAWING_STYLES
from generator.views.blocks import Picture


@cache
def drawing_styles() -> str:
    return DRAWING_STYLES.read_text("utf-8")


def standalone(picture: Picture, *, background: bool = True) -> str:
    """A picture as a file of its own, in the light palette."""
    paper = '<rect class="paper" width="100%" height="100%"/>' if background else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="drawing" width="{picture.width}" '
        f'height="{picture.height}" viewBox="0 0 {picture.width} {picture.height}">'
        f"<style>{drawing_styles()}</style>{paper}{picture.shapes}</svg>"
    )
