"""The SM of a GCS file, which is not stored: it is the profile's plus every SM feature's."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.notation import short_listing, signed, span
from generator.readers.creatures.sheets import Sheet
from generator.readers.gcs.bonuses import attribute_bonuses
from generator.readers.gcs.document import Document, Record, Row
from generator.readers.gcs.traits import is_choice, is_in_other_form, is_untaken, spelled
from generator.readers.typed.values import fold, quoted
from generator.rules.sizes import SMS

MOST_NAMED = 12
OPTIONAL = re.compile(r"\b(?:optional|lens|lenses|up to)\b", re.ASCII)
ABOUT_SIZE = re.compile(
    r"(?:feature: ?)?(?:(?:increased|decreased|reduced|racial|character|large|small) )?(?:size|sm)"
    r"(?![a-z])"
)
# A discount ("Size Modifier, -20%") is no size.
STATED = re.compile(
    r"\b(?:sm|size modifier|size) ?[:=(]? ?([-+] ?[0-9]{1,2})(?![0-9]| ?%)"
    r"|([-+][0-9]{1,2}) ?(?:sm|size modifier)\b",
    re.ASCII,
)
ONLY_STATED = re.compile(r"sm ?([-+][0-9]{1,2})\.?")
OF_ANOTHER = re.compile(
    r"\b(?:all(?:y|ies)|arms?|legs?|tail|neck|form|payload|growth|shrinking)\b", re.ASCII
)


class _Part(NamedTuple):
    where: str
    amount: float
    row: Row


def read_size(document: Document, sheet: Sheet) -> None:
    is_template = document.kind == "template"
    taken, options = [], []
    for row in (*document.traits, *document.others):
        if is_template and is_untaken(document, row):
            options += list(_features(row)) or _stated(row)
        else:
            taken.append(row)
    parts = [part for row in taken for part in _features(row)]
    if own := document.profile.number("SM"):
        parts.insert(0, _Part("the profile", own, Row(document.profile, ())))
    stated = [part for row in taken if not (row.is_gear or row.is_spell) for part in _stated(row)]
    if is_template and not parts:
        parts = list({part.amount: part for part in stated}.values())
    total = math.trunc(round(sum(part.amount for part in parts), 4))
    remedy = f"give its SM in a list, in a row named {quoted(sheet.name)}"
    if is_template and (parts[1:] or _must_choose(options)):
        sheet.unresolved = (
            f"This template leaves its size open: {_sources(parts + options)}. "
            f"Choose one in GCS, or {remedy}."
        )
        return
    if total not in SMS:
        sheet.unresolved = (
            f"Its SM is outside {span(SMS)}: {_sources(parts)}. Correct it, or {remedy}."
        )
        return
    sheet.sm = total
    if parts:
        sheet.notes.append(f"SM: {_sources(parts)}.")
    elif document.kind == "body":
        sheet.notes.append(f"SM: a body file has none, so 0. To change that, {remedy}.")
    else:
        sheet.notes.append("SM: nothing that GCS counts changes it from 0.")
    if options:
        sheet.notes.append(f"SM not applied, as a choice or another form: {_sources(options)}.")
    if other := [one for one in stated if one.amount != total and not any(_features(one.row))]:
        sheet.notes.append(f"SM not applied, as GCS does not count it: {_sources(other)}.")


def _must_choose(options: list[_Part]) -> bool:
    """Some choice cannot be declined, and each of its several answers has a size."""
    choices: dict[int, tuple[Record, set[int]]] = {}
    for _, _, row in options:
        for parent, child in zip(row.parents, (*row.parents[1:], row.record), strict=False):
            choices.setdefault(id(parent.data), (parent, set()))[1].add(id(child.data))
    return any(
        len(sized) > 1
        and len(sized) == sum(not child.flag("disabled") for child in choice.records("children"))
        and _is_required(choice)
        for choice, sized in choices.values()
    )


def _is_required(choice: Record) -> bool:
    limit = choice.record("template_picker").optional_text("qualifier", "compare")
    return is_choice(choice) and limit != "at_most" and not OPTIONAL.search(fold(choice.name))


def _sources(parts: list[_Part]) -> str:
    named = [f"{_amount(part.amount)} from {part.where}" for part in parts]
    return short_listing(named, MOST_NAMED, "others")


def _amount(amount: float) -> str:
    return signed(int(amount)) if amount == int(amount) else f"{amount:+g}"


def _stated(row: Row) -> list[_Part]:
    """A size that a trait gives only in words. It may not be a weapon's or a victim's."""
    name, notes = fold(row.record.name), fold(row.record.notes)
    if ABOUT_SIZE.match(name):
        match = STATED.search(fold(spelled(row))) or STATED.search(notes)
    elif row.record.data.get("weapons") or OF_ANOTHER.search(name):
        match = None
    else:
        bracketed = name.partition("(")[2].removesuffix(")")
        match = ONLY_STATED.fullmatch(notes) or ONLY_STATED.fullmatch(bracketed)
    if not match or not (amount := int((match[1] or match[2]).replace(" ", ""))):
        return []
    return [_Part(f"the wording of {_describe(row, row.record)}", amount, row)]


def _features(row: Row) -> Iterator[_Part]:
    for owner, attribute, amount in attribute_bonuses(row):
        if attribute == "sm" and amount:
            yield _Part(_describe(row, owner), amount, row)


def _describe(row: Row, owner: Record) -> str:
    where = row.record.name or "an unnamed trait"
    if owner is not row.record:
        where += f": {owner.name}"
    if any(map(is_choice, row.parents)) or is_in_other_form(row):
        where += f" (an option, in {row.parents[-1].name})"
    return where
