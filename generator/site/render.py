"""Jinja templates and written pages to Markdown.

For the web, each table and drawing leaves a marker, and its HTML goes in once MkDocs has made the
page. That spares Markdown, the search index and the theme nearly all of the site's bytes.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from generator import notation
from generator.errors import SizeUpError
from generator.formats import addresses
from generator.formats.html import Place, to_html
from generator.formats.markdown import escape, prose, to_markdown
from generator.formats.notice import notice_markdown
from generator.paths import TEMPLATES
from generator.print import pieces
from generator.readers.project.questions import built_in_questions
from generator.rules import attacks, sizes, takedowns
from generator.site.pages import Page
from generator.site.settings import SiteSettings
from generator.views.blocks import Block, Points, Prose, by_rules
from generator.views.drawing import drawing
from generator.views.pages import (
    all_pairings,
    bestiary,
    contests,
    examples,
    own_rule_sheet,
    questions,
)
from generator.views.tables import (
    any_fight,
    common_cases,
    every_size,
    grappling,
    hits,
    plans,
    position,
    reference,
    size_effects,
)
from generator.views.takedowns import tables as takedown_tables
from generator.views.takedowns import worth
from generator.views.words import names, rule_text, rulings, steps

_MARKER = re.compile(r"<!--block (\d+)-->")


class Widget(NamedTuple):
    """An interactive part, from templates/widgets. Plain Markdown leaves it out."""

    name: str


@dataclass
class Rendered:
    address: str
    markdown: str = ""
    blocks: list[Block | Widget] = field(default_factory=list)


class Renderer:
    def __init__(self, settings: SiteSettings, *, web: bool) -> None:
        self.settings = settings
        self.web = web
        self.pictures: dict[str, str] = {}
        self._markdown = _environment("pages", settings, finalize=self._finalize)
        self._markdown.globals.update(web=web, widget=Widget)
        self._html = _environment("widgets", settings, autoescape=True)

    def generated(self, page: Page) -> Rendered:
        return self._render(
            self._markdown.get_template(f"{page.template}.md"),
            page.address,
            page.view,
            searched=not page.answer,
        )

    def written(self, source: str, text: str) -> Rendered:
        address = addresses.address_of(source)
        if source.startswith("manual/"):  # It quotes template syntax, so it is not a template.
            return Rendered(address, text)
        try:
            return self._render(self._markdown.from_string(text), address, None)
        except jinja2.TemplateError as error:
            line = (
                f", line {error.lineno} after its front matter" if hasattr(error, "lineno") else ""
            )
            raise SizeUpError(f"docs/{source}{line}: {error.message}. Correct its Jinja.") from None

    def _render(
        self, template: jinja2.Template, address: str, view: object, *, searched: bool = True
    ) -> Rendered:
        """On a searched page, prose is written as Markdown, so that the index sees it."""
        rendered = Rendered(address)
        root = addresses.markdown_root(address)
        rendered.markdown = template.render(
            view=view,
            searched=searched,
            rendered=rendered,
            link=lambda to: Markup(addresses.markdown_link(root, to)),
        )
        return rendered

    @jinja2.pass_context
    def _finalize(self, context: jinja2.runtime.Context, value: object) -> object:
        """Escape whatever a template prints. For a block, leave a marker or write its Markdown."""
        rendered: Rendered = context["rendered"]
        if isinstance(value, Markup | jinja2.Undefined):
            return value
        if isinstance(value, Prose | Points) and context["searched"]:
            return prose(value)
        if not isinstance(value, Block | Widget):
            return escape(str(value))
        if self.web:
            rendered.blocks.append(value)
            return f"<!--block {len(rendered.blocks) - 1}-->"
        if isinstance(value, Widget):
            return ""
        return to_markdown(value, addresses.markdown_root(rendered.address), self.pictures)

    def fill(self, html: str, rendered: Rendered) -> str:
        """Put the blocks of a page in place of their markers."""
        if lost := set(range(len(rendered.blocks))) - set(map(int, _MARKER.findall(html))):
            raise SizeUpError(
                f"The page /{rendered.address} lost {len(lost)} of its {len(rendered.blocks)} "
                "tables, drawings and controls. Until the page is made, each is an HTML comment. "
                "Keep it out of code blocks, and turn off whatever in mkdocs.yml removes comments."
            )
        place = Place(addresses.root_of(rendered.address), self.settings.offline)

        def block_html(marker: re.Match[str]) -> str:
            block = rendered.blocks[int(marker[1])]
            return (
                self._widget(block, place) if isinstance(block, Widget) else to_html(block, place)
            )

        return _MARKER.sub(block_html, html) if rendered.blocks else html

    def _widget(self, widget: Widget, place: Place) -> str:
        return self._html.get_template(f"{widget.name}.html").render(
            html=lambda block: Markup(to_html(block, place)),
            href=lambda target: addresses.href(place.root, target, place.offline),
        )


def _environment(folder: str, settings: SiteSettings, **options: Any) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / folder),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        **options,
    )
    catalog = settings.catalog
    environment.globals.update(
        all_pairings=all_pairings,
        common_cases=common_cases,
        steps=steps,
        any_fight=any_fight,
        bestiary=bestiary,
        contests=contests,
        drawing=drawing,
        every_size=every_size,
        examples=examples,
        grappling=grappling,
        hits=hits,
        names=names,
        own_rule_sheet=own_rule_sheet,
        plans=plans,
        position=position,
        questions=questions,
        reference=reference,
        rulings=rulings,
        rule_text=rule_text,
        takedowns=takedown_tables,
        worth=worth,
        pieces=pieces,
        size_effects=size_effects,
        sizes=sizes,
        catalog=catalog,
        attacks=attacks,
        all_questions=built_in_questions,
        notice=Markup(notice_markdown(settings.notice)),
        takedown_rules=takedowns,
        # Calls view(rules=..., **given) once for each rule set, for the page's switch.
        each_rules=lambda view, **given: by_rules(
            catalog, lambda rules: view(rules=rules, **given)
        ),
        each_steps=lambda *which: steps.for_each_rule_set(catalog, *which),
    )
    environment.filters.update(
        sm=notation.sm_label,
        signed=notation.signed,
        modifier=notation.modifier,
        span=notation.span,
        in_feet=notation.length,
    )
    return environment
