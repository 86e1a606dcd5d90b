"""sizeup screen"""

from argparse import Namespace
from pathlib import Path

from generator.commands.console import load, say, status
from generator.errors import SizeUpError
from generator.formats.typst_data import Imprint
from generator.notation import listing
from generator.print.fonts import font_remarks
from generator.print.pieces import (
    PIECES,
    Piece,
    check_printable,
    file_name,
    named_cards,
    with_panels,
    write_piece,
)
from generator.print.saving import save_pdf
from generator.readers.edition import read_notice, read_site_url
from generator.site.published import published
from generator.views.takedowns.terms import WAYS
from generator.views.words.guesses import size_warnings

MOST_NAMED_CARDS = 60
_LANDSCAPE = "-landscape"


def run(options: Namespace) -> int:
    piece = _piece(options.piece, options.ac_from, landscape=options.landscape)
    if options.panels is not None:
        piece = with_panels(piece, options.panels.lower().replace(",", " ").split() or [""])
    catalog, problems, _ = load(options)
    say(*size_warnings(catalog.imported))
    catalog = published(catalog, say)
    rules = catalog.rules(options.rules)
    check_printable(piece, catalog, rules)
    imprint = Imprint(read_notice(options.notice), read_site_url(options.site_url), options.paper)
    out = options.out or Path(file_name(piece, rules, options.paper))
    left = 0
    if piece.name == "cards" and catalog.imported:
        piece, left = named_cards(catalog.imported, MOST_NAMED_CARDS)
    save_pdf(out, lambda: write_piece(piece, catalog, rules, imprint), force=options.force)
    if left:
        say(
            f"One file holds {MOST_NAMED_CARDS} cards, so the last {left:,} of these creatures got "
            "none. Give --creatures only the party."
        )
    say(*font_remarks(creature.name for creature in catalog.imported), f"Wrote {out}")
    return status(problems)


def _piece(name: str, ac_from: int | None, *, landscape: bool) -> Piece:
    if ac_from:
        if name != "takedowns":
            raise SizeUpError("--ac-from is for d20 games. Use it with --piece takedowns.")
        name += WAYS[ac_from].suffix
    if found := PIECES.get(name + _LANDSCAPE if landscape else name):
        return found
    both = [one.removesuffix(_LANDSCAPE) for one in PIECES if one.endswith(_LANDSCAPE)]
    raise SizeUpError(
        f"Only {listing(both)} can be in landscape. Leave out --landscape or --piece."
    )
