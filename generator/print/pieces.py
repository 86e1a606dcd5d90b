"""The printed pieces, and which views each one holds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.errors import SizeUpError
from generator.formats.typst_data import PAPERS, Imprint
from generator.notation import listing
from generator.print import typeset
from generator.readers.project.questions import built_in_questions
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature
from generator.rules.rulesets import RuleSet
from generator.views.paper import booklet, cards, insert, players, screen, sheet
from generator.views.takedowns import card
from generator.views.takedowns.terms import WAYS
from generator.views.words import rule_text

Views = dict[str, Any]
NAMED_CARDS_ON_A_SITE = 16
_THUMBNAIL_PPI = 50


class Piece(NamedTuple):
    name: str
    title: str
    about: str
    template: str
    views: Callable[[Catalog, RuleSet], Views]
    landscape: bool = False
    by_rules: bool = True
    has_panels: bool = False


def _booklet(catalog: Catalog, rules: RuleSet) -> Views:
    return booklet.views(catalog, rules, built_in_questions())


PIECES = {
    piece.name: piece
    for piece in (
        Piece("sheet", "One page", "All that it takes to run any fight.", "sheet", sheet.views),
        Piece(
            "insert",
            "Insert panel",
            "Own the official screen? This adds only what it lacks.",
            "insert",
            insert.views,
        ),
        Piece(
            "screen",
            "GM screen",
            "Four upright panels: blows, levels, holds and slams.",
            "screen",
            screen.views,
            has_panels=True,
        ),
        Piece(
            "screen-landscape",
            "GM screen, landscape",
            "Four panels for an insert screen.",
            "screen",
            partial(screen.views, wide=True),
            landscape=True,
            has_panels=True,
        ),
        Piece(
            "players",
            "Players’ side",
            "Four panels for the front of the screen: how to choose a blow.",
            "players",
            players.views,
        ),
        Piece(
            "players-landscape",
            "Players’ side, landscape",
            "The same, for an insert screen.",
            "players",
            players.views,
            landscape=True,
        ),
        Piece(
            "cards",
            "Player cards",
            "You against every size and common animals. One for each SM, two to a sheet.",
            "cards",
            cards.by_size,
        ),
        Piece(
            "booklet",
            "Booklet",
            "Every rule, with worked fights, questions and a bestiary.",
            "booklet",
            _booklet,
        ),
        *(
            Piece(
                f"takedowns{way.suffix}",
                f"Takedowns, AC from {way.ac_from}" if way.ac_from else "Takedowns",
                f"One page for d20 games with {way.name}. Not GURPS.",
                "takedowns",
                partial(card.views, way),
                by_rules=False,
            )
            for way in WAYS.values()
        ),
    )
}


def named_cards(creatures: Sequence[Creature], most_cards: int) -> tuple[Piece, int]:
    """Cards for the first of these fighters, and how many get none."""
    party = cards.first_of(creatures, most_cards)
    left = len(creatures) - len(party)
    whose = f"the first {len(party)} of the {len(creatures):,}" if left else "each of the"
    about = f"Cards for {whose} fighters added to this site, with their own attacks and skills."
    return Piece("named-cards", "Named cards", about, "cards", partial(cards.by_name, party)), left


def with_panels(piece: Piece, names: Sequence[str] = tuple(screen.PANELS)) -> Piece:
    """A screen of these panels, in this order. Its file is not named like the usual screen's."""
    if not piece.has_panels:
        raise SizeUpError("--panels chooses the GM screen’s panels. Leave out --panels or --piece.")
    for name in names:
        if name not in screen.PANELS:
            raise SizeUpError(
                f"The screen has no panel “{name}”. Give --panels any of "
                f"{listing(screen.PANELS)}, with commas between them."
            )
    views = partial(piece.views, panels=names)  # type: ignore[call-arg]
    return piece._replace(name=f"{piece.name}-panels", views=views)


def offered(catalog: Catalog) -> list[Piece]:
    """What a site has. It may hold thousands of creatures, so only the first get cards."""
    pieces = list(PIECES.values())
    if creatures := catalog.imported:
        named, _ = named_cards(creatures, NAMED_CARDS_ON_A_SITE)
        pieces.insert(pieces.index(PIECES["cards"]) + 1, named)
    return pieces


def file_name(piece: Piece, rules: RuleSet, paper: str) -> str:
    if piece.by_rules:
        return f"sizeup-{piece.name}-{rules.name}-{paper}.pdf"
    return f"sizeup-{piece.name}-{paper}.pdf"


def thumbnail_name(piece: Piece) -> str:
    return f"{piece.name}.png"


def common_views(title: str, rules: RuleSet, imprint: Imprint) -> Views:
    return {
        "title": title,
        "rules": rules.label,
        "size-rule": rule_text.SIZE_RULES[rules.size_rule],
        "out": rule_text.OUT_OF_REACH,
        "references": rule_text.references(rules),
        "imprint": imprint,
        "landscape": False,
        "thumbnail": False,
    }


def _views(piece: Piece, catalog: Catalog, rules: RuleSet, imprint: Imprint) -> Views:
    common = common_views(piece.title, rules, imprint)
    return {**common, "landscape": piece.landscape, **piece.views(catalog, rules)}


def check_printable(piece: Piece, catalog: Catalog, rules: RuleSet) -> None:
    if piece.by_rules and rules.levels_only:
        raise SizeUpError(
            f"“{rules.label}” has no PDFs of its own, since the Basic Set has no table for size. "
            f"Use --rules with {listing(catalog.size_tables, 'or')}."
        )


def write_piece(piece: Piece, catalog: Catalog, rules: RuleSet, imprint: Imprint) -> bytes:
    return typeset.pdf(piece.template, _views(piece, catalog, rules, imprint))


def thumbnail(piece: Piece, catalog: Catalog, imprint: Imprint) -> bytes:
    """A PNG of its first page."""
    views = {**_views(piece, catalog, catalog.rules(), imprint), "thumbnail": True}
    return typeset.pictures(piece.template, views, _THUMBNAIL_PPI)[0]


def downloads(catalog: Catalog, piece: Piece) -> list[tuple[RuleSet, str, str]]:
    """The rule set, paper and file name of each copy that the site offers."""
    rule_sets = list(catalog.size_tables.values())
    return [
        (rules, paper, file_name(piece, rules, paper))
        for rules in (rule_sets if piece.by_rules else rule_sets[:1])
        for paper in PAPERS
    ]
