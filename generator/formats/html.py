"""Blocks as HTML. Most rows and tables recur on many pages, so they are cached.

Tables are most of the site's bytes, so they leave out the end tags and quotes that HTML lets them.
"""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from generator.formats.addresses import href
from generator.rules.rulesets import RuleSet
from generator.views.blocks import (
    SPANNED,
    Block,
    ByRules,
    Cell,
    Fold,
    Group,
    Links,
    Picture,
    Points,
    Prose,
    Row,
    Table,
)
from generator.views.words.comparison import COMPARISON


class Place(NamedTuple):
    """What a link needs to know of the page that holds it."""

    root: str
    offline: bool


def to_html(block: Block, place: Place, under: tuple[RuleSet, ...] = ()) -> str:
    """`under` holds the rule sets that the block belongs to, which its captions name."""
    match block:
        case Table():
            return _table(block, place, under)
        case ByRules():
            return "".join(
                f'<div class=ruled data-for="{" ".join(rules.name for rules in sharing)}">'
                "<p class=ruled-name>"
                f"{escape(' · '.join(rules.label for rules in sharing))}</p>"
                f"{to_html(one, place, sharing)}</div>"
                for sharing, one in block.variants
            )
        case Fold():
            # A fold with no anchor may appear twice on a page, so it gets no id.
            kind = f'class="fold" id="{block.anchor}"' if block.anchor else 'class="more-of"'
            return (
                f"<details {kind}>"
                f"<summary>{escape(block.title)}</summary>"
                f"{to_html(block.body, place, under)}</details>\n"
            )
        case Group():
            under = () if block.kind == COMPARISON else under
            inside = "".join(to_html(one, place, under) for one in block.blocks)
            return f'<div class="{block.kind}">{inside}</div>'
        case Prose():
            return f"<p>{_prose(block)}</p>"
        case Points():
            tag = "ol" if block.numbered else "ul"
            return f"<{tag}>{''.join(f'<li>{_prose(item)}</li>' for item in block.items)}</{tag}>"
        case Links():
            links = "".join(
                f'<a href="{escape(href(place.root, cell.address, place.offline))}">'
                f"{_content(cell._replace(address=''), place)}</a> "
                for cell in block.items
            )
            return f'<p class="links">{links}</p>'
        case Picture():
            return (
                f'<svg class="drawing" role="img" aria-label="{escape(block.description)}" '
                f'width="{block.width}" height="{block.height}" '
                f'viewBox="0 0 {block.width} {block.height}">{block.shapes}</svg>'
            )


@lru_cache(maxsize=1 << 6)
def _rule_labels(sharing: tuple[RuleSet, ...]) -> str:
    """A caption's label for each rule set. The styles hide all but the chosen one."""
    return "".join(
        f'<span class="ruled whose" data-for="{rules.name}"> {escape(rules.label)}</span>'
        for rules in sharing
    )


def _prose(prose: Prose) -> str:
    return (f"<strong>{escape(prose.lead)}</strong> " if prose.lead else "") + escape(prose.text)


def _attribute(name: str, value: str) -> str:
    if value.isalpha():
        return f" {name}={value}"
    return f' {name}="{escape(value)}"' if value else ""


def _content(cell: Cell, place: Place) -> str:
    text = escape(cell.text)
    if cell.address:
        target = _attribute("href", href(place.root, cell.address, place.offline))
        text = f"<a{target}{_attribute('title', cell.title)}>{text}</a>"
    return f"{text} <small>{escape(cell.aside)}</small>" if cell.aside else text


@lru_cache(maxsize=1 << 13)
def _data_cell(cell: Cell, place: Place) -> str:
    attributes = _attribute("class", cell.kind) + _attribute("data-sum", cell.detail)
    return f"<td{attributes}>{_content(cell, place)}"


@lru_cache(maxsize=1 << 13)
def _row(row: Row, place: Place) -> str:
    head, *cells = row.cells
    if row.kind == SPANNED:
        across = _data_cell(head, place).replace("<td", f'<td colspan="{len(row.cells)}"', 1)
        return f"<tr class={SPANNED}>{across}"
    return (
        f"<tr{_attribute('class', row.kind)}><th scope=row>{_content(head, place)}"
        f"{''.join([_data_cell(cell, place) for cell in cells])}"
    )


@lru_cache(maxsize=1 << 10)
def _head(cells: tuple[Cell, ...], kind: str, place: Place) -> str:
    """The styles turn or hide the headings of some kinds of table, which takes an inner element."""
    start, end = ("<span>", "</span>") if "wide" in kind or "stacked" in kind else ("", "")
    return "".join(
        f"<th scope=col{_attribute('class', cell.kind)}>{start}{_content(cell, place)}{end}"
        for cell in cells
    )


@lru_cache(maxsize=1 << 11)
def _table(table: Table, place: Place, under: tuple[RuleSet, ...]) -> str:
    caption = escape(table.caption)
    # Keyboards can scroll only what takes focus.
    return (
        f'<div class=table><div class=scroll tabindex=0 role=group aria-label="{caption}">'
        f'<table class="{f"figures {table.kind}".strip()}">'
        f"<caption>{caption}{_rule_labels(under)}</caption>"
        f"<thead><tr>{_head(table.head, table.kind, place)}</thead>"
        f"<tbody>{''.join([_row(row, place) for row in table.rows])}</tbody></table></div>"
        + "".join(f'<p class="table-note">{escape(note)}</p>' for note in table.notes)
        + "</div>"
    )
