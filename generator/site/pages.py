"""Every generated page: its address, its template and its view."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.print.previews import Preview
from generator.rules.catalog import Catalog
from generator.rules.sizes import PAGE_SMS
from generator.views.pages.brief_creatures import BriefPage, creature_pages
from generator.views.pages.creature_page import CreaturePage
from generator.views.pages.pairing import Pairing
from generator.views.words import names


class Page(NamedTuple):
    address: str
    template: str
    title: str
    view: object
    answer: Preview | None = None
    """A page that answers one fight. Search offers it by name, so its text is not indexed."""
    preview: Preview | None = None
    """With none, it takes its section's."""
    frame: str = "main.html"
    """The theme's template."""


def generated_pages(catalog: Catalog, *, web: bool = True) -> Iterator[Page]:
    """Only the web has the fight finder, which a brief page leans on."""
    for rules in catalog.rule_sets.values():
        yield Page(names.rules_address(rules), "rule-set", rules.label, rules)
    for plan in catalog.plans.values():
        yield Page(names.plan_address(plan), "body-plan", names.plan_title(plan), plan)
    for attacker in PAGE_SMS:
        for defender in PAGE_SMS:
            pairing = Pairing(catalog, attacker, defender)
            yield Page(pairing.address, "pairing", pairing.title, pairing, pairing, pairing)
    in_full = (CreaturePage(catalog, creature) for creature in catalog.creatures)
    for view in creature_pages(catalog) if web else in_full:
        if isinstance(view, BriefPage):
            yield Page(
                view.address, "brief-creature", view.title, view, view, view.preview, "brief.html"
            )
        else:
            yield Page(view.address, "creature", view.title, view, view, view)
