from functools import cache

import pytest
from lxml import html

from tests.released import recorded
from tests.released.probes import expanded


@cache
def ids_in(path):
    return set(html.parse(path).xpath("//*/@id", smart_strings=False))


@pytest.mark.parametrize(("release", "total"), [("1.0", 591), ("1.1", 621)])
def test_every_page_anchor_and_pdf_is_still_there(site, release, total):
    gone, count = [], 0
    for pattern, anchors in recorded("addresses", release).items():
        for address in expanded(pattern):
            count += 1
            path = site / address / "index.html" if (site / address).is_dir() else site / address
            if not path.is_file():
                gone.append(address)
            elif anchors:
                present = ids_in(path)
                gone += [f"{address}#{one}" for one in anchors.split() if one not in present]
    assert gone == []
    assert count == total
