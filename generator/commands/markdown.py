"""sizeup markdown"""

from argparse import Namespace

from generator.commands.console import load, say, status
from generator.readers.edition import read_notice
from generator.site.edition import Edition
from generator.site.export import export


def run(options: Namespace) -> int:
    catalog, problems, _ = load(options)
    say("Writing the pages…")
    pages = export(Edition(catalog, read_notice(options.notice)), options.out)
    result = status(problems)
    say(f"Wrote {pages} pages. The Markdown is in {options.out.resolve()}")
    return result
