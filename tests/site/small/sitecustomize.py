"""Makes every build in this process a small one. `small_builds` in helpers.py puts it on the path.

Python imports this file as it starts, so it also reaches installed copies, other environments
and plain MkDocs. It changes a module of ours only when the program imports that module, since
only then is it known which copy of the project is meant.
"""

import logging
import os
import re
import sys
from fnmatch import fnmatch
from importlib.machinery import PathFinder

NUMEROUS = ("matchups/", "creatures/", "body-plans/")


def keep_few_pages(module):
    every_page, wanted = module.generated_pages, os.environ["SMALL_SITE_PAGES"]

    def generated_pages(*arguments, **options):
        for page in every_page(*arguments, **options):
            if not page.address.startswith(NUMEROUS) or re.search(wanted, page.address):
                yield page

    def is_not_about_a_page_left_out(record):
        message = record.getMessage()
        return not ("is not found among" in message and re.search("|".join(NUMEROUS), message))

    module.generated_pages = generated_pages
    for program in ("mkdocs", "properdocs"):
        logging.getLogger(f"{program}.structure.pages").addFilter(is_not_about_a_page_left_out)


def keep_few_pdfs(module):
    every_download = module.downloads

    def downloads(catalog, imprint):
        """A piece keeps its thumbnail if any of its PDFs is wanted."""
        makers, wanted = every_download(catalog, imprint), os.environ["SMALL_SITE_PDFS"]
        pdfs = [name for name in makers if name.endswith(".pdf") and fnmatch(name, wanted)]
        pieces = {makers[name].args[0] for name in pdfs}
        wanted = {*pdfs, *map(module.pieces.thumbnail_name, pieces)}
        return {name: make for name, make in makers.items() if name in wanted}

    module.downloads = downloads


CHANGES = {"generator.site.pages": keep_few_pages, "generator.print.background": keep_few_pdfs}


class ChangeOnImport:
    def find_spec(self, name, path, target=None):
        if name not in CHANGES:
            return None
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_change(module):
            execute(module)
            CHANGES[name](module)

        spec.loader.exec_module = execute_and_change
        return spec


sys.meta_path.insert(0, ChangeOnImport())
