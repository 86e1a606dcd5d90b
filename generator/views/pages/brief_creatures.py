"""Lighter pages for a very large bestiary, so that its site stays within a free host's limit."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from generator.rules.blow import resolve
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature, Fighter
from generator.views.blocks import Cell, Group, Links, Picture, Row
from generator.views.drawing.drawing import drawing
from generator.views.pages.creature_page import CreaturePage
from generator.views.words import names

MOST_WITH_FULL_PAGES = 2000
"""A site with more creatures of its own gives most of them a brief page."""
FULL_PAGES_AMONG_MORE = 100


class SharedPreview:
    """One link preview for all creatures with the same figures, stored beside the first’s page."""

    def __init__(self, catalog: Catalog, first: Creature) -> None:
        self.catalog, self.body = catalog, _body(first)
        self.address = f"{names.creature_address(first)}body-"
        self.heading = self.description = names.vitals_and_posture(self.body)

    def picture(self) -> Picture:
        return drawing(resolve(self.catalog.rules(), self.catalog.humanoid(0), self.body))


class BriefPage(CreaturePage):
    """The main answer under the default rule set, with links for the rest.

    `like` is a creature with equal figures and a full page.
    """

    def __init__(self, catalog: Catalog, creature: Creature, like: Creature | None) -> None:
        super().__init__(catalog, creature)
        self.like = like
        self.preview = SharedPreview(catalog, like) if like else None

    def answer(self) -> Group:
        both = self.directions(self.catalog.rules())
        words = Group("words", tuple(one.words for one in both))
        tables = (
            one._replace(rows=tuple(map(_without_sums, one.rows))) for one in self.hit_tables(both)
        )
        return Group("said", (words, Group("beside", tuple(tables))))

    def finder_links(self, *fights: tuple[str, str]) -> Links:
        """Each fight is a link's words, and its keys with {} for this creature."""
        slug = self.creature.slug
        return Links(tuple(Cell(words, address=f"?{keys.format(slug)}") for words, keys in fights))


@lru_cache(maxsize=1 << 12)  # Thousands of pages then share their rows in memory.
def _without_sums(row: Row) -> Row:
    return row._replace(cells=tuple(cell._replace(detail="") for cell in row.cells))


def _body(creature: Creature) -> Fighter:
    return creature.fighter._replace(name="")


def creature_pages(catalog: Catalog) -> Iterator[CreaturePage]:
    """In a very large bestiary, only the first creature of each common body has a full page."""
    own = catalog.imported
    common = Counter(map(_body, own)).most_common(FULL_PAGES_AMONG_MORE)
    firsts = {_body(creature): creature for creature in reversed(own)}
    full = {body: firsts[body] for body, _ in common}
    for creature in catalog.creatures:
        like = full.get(_body(creature))
        if creature.built_in or len(own) <= MOST_WITH_FULL_PAGES or like is creature:
            yield CreaturePage(catalog, creature)
        else:
            yield BriefPage(catalog, creature, like)
