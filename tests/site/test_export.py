import re
from functools import cache

import markdown
from lxml import html

from generator.rules.blow import resolve
from tests.helpers import ODD_NAMES, figures_of


def as_html(path):
    return html.fromstring(
        markdown.markdown(path.read_text("utf-8"), extensions=["tables", "attr_list"])
    )


@cache
def as_anchors(path):
    return path.read_text("utf-8").lower().replace(" ", "-")


def test_plain_markdown(sizeup, tmp_path, catalog, campaign):
    out = tmp_path / "vault"
    assert sizeup("markdown", "--out", out, *campaign).status == 0
    assert len(list(out.glob("matchups/*-vs-*.md"))) == 441
    for path in out.rglob("*.md"):
        text = path.read_text("utf-8")
        assert not re.search(r"<(?!/?small>)|\{[{%]", text), path
        for target, anchor in set(re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text)):
            assert (path.parent / target).is_file(), (path, target)
            if anchor:
                assert f"##-{anchor}\n" in as_anchors((path.parent / target).resolve())

    generic = as_html(out / "matchups/0-vs-plus1.md").xpath("//p[strong='House rule']")[0]
    rows = generic.xpath("following-sibling::table[1]/tbody/tr")
    blow = resolve(catalog.rules(), catalog.humanoid(0), catalog.humanoid(1))
    read = {row[0].text.partition(" (")[0]: row[2].text.split()[0] for row in rows}
    read["Target’s defense"] = read.pop("To defend")
    assert read == figures_of(blow)
    listed = as_html(out / "creatures/index.md").xpath("//table[1]//td[1]/a/text()")
    assert set(ODD_NAMES) <= set(listed)
