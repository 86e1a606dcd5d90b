import re
import struct

import lxml.html
import pytest

from generator.print.previews import front_previews, preview_alt
from tests.helpers import SITE_URL


@pytest.mark.parametrize(
    ("address", "owner", "words"),
    [
        ("", "", "to scale"),
        ("rules/", "", "Who can hit what?"),
        ("takedowns/", "takedowns/", "d20"),
        ("takedowns/odds/", "takedowns/", "d20"),
        ("matchups/minus2-vs-plus1/", "matchups/minus2-vs-plus1/", "SM −2"),
        ("creatures/wolf/", "creatures/wolf/", "Wolf"),
    ],
)
def test_a_page_has_a_large_preview_with_alternative_text(site, address, owner, words):
    document = lxml.html.parse(site / address / "index.html")
    meta = {tag.get("property"): tag.get("content") for tag in document.iter("meta")}
    assert meta["og:image"] == f"{SITE_URL}{owner}preview.png"
    size = struct.unpack(">II", (site / owner / "preview.png").read_bytes()[16:24])
    assert size == (int(meta["og:image:width"]), int(meta["og:image:height"])) == (1200, 630)
    assert words in meta["og:image:alt"]


def test_the_preview_that_every_fights_link_shares_has_no_figures(catalog):
    home = front_previews(catalog)[0]
    assert "<text" not in home.picture().shapes
    assert not re.search(r"\d", preview_alt(home) + home.credit)
