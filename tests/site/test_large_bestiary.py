import lxml.html
import pytest

from generator.print.previews import front_previews, preview_pictures
from generator.readers.edition import load_catalog
from generator.site.pages import generated_pages
from generator.site.render import Renderer
from generator.site.settings import SiteSettings
from generator.views.pages import brief_creatures

LIST = "name,sm,plan,reach\nAurochs,2,quadruped,1\nBison,2,quadruped,1\nCrake,-4,avian,C\n"


@pytest.fixture
def catalog(tmp_path):
    (tmp_path / "list.csv").write_text(LIST)
    return load_catalog([tmp_path / "list.csv"]).catalog


def shown(catalog):
    renderer = Renderer(SiteSettings(catalog, "Notice"), web=True)
    pages = {page.title: page for page in generated_pages(catalog)}
    found = {}
    for name in ("Aurochs", "Bison", "Crake", "Ogre"):
        rendered = renderer.generated(pages[name])
        found[name] = pages[name], renderer.fill(rendered.markdown, rendered)
    return found


def answer_in(html):
    """The words and both tables of the default rule set, which comes first."""
    page = lxml.html.fromstring(html)
    tables = [[cell.text for cell in one.iter("th", "td")] for one in page.find_class("duel")[:2]]
    assert len(tables) == 2
    return page.find_class("words")[0].text_content(), tables


def headings(text):
    return [line for line in text.splitlines() if line.startswith("#")]


def test_a_very_large_bestiary_keeps_each_answer_and_shares_the_rest(catalog, monkeypatch):
    full = shown(catalog)
    monkeypatch.setattr(brief_creatures, "MOST_WITH_FULL_PAGES", 2)
    monkeypatch.setattr(brief_creatures, "FULL_PAGES_AMONG_MORE", 1)
    brief = shown(catalog)
    for name in ("Aurochs", "Ogre"):
        assert brief[name][1] == full[name][1]
    for name in ("Bison", "Crake"):
        (page, html), (full_page, full_html) = brief[name], full[name]
        assert page.address == full_page.address
        assert len(html) < len(full_html) / 3
        assert answer_in(html) == answer_in(full_html)
        assert headings(html) == [line for line in headings(full_html) if line != "## Room"]
        assert f"?a=human&amp;d={name.lower()}" in html
    assert "[Aurochs](../creatures/aurochs.md)" in brief["Bison"][1]
    assert "Aurochs" not in brief["Crake"][1] + brief["Bison"][0].preview.picture().shapes
    assert brief["Crake"][0].preview is None


def test_a_very_large_bestiary_has_lighter_previews_of_the_same_size(catalog, monkeypatch):
    usual = preview_pictures(front_previews(catalog), catalog)["preview.png"]
    monkeypatch.setattr(brief_creatures, "MOST_WITH_FULL_PAGES", 2)
    lighter = preview_pictures(front_previews(catalog), catalog)["preview.png"]
    assert lighter[16:24] == usual[16:24]  # The width and the height.
    assert len(lighter) < len(usual) / 2
