"""The body plan and standing height of a GCS file, from its table and its traits."""

import re
from collections.abc import Mapping
from dataclasses import replace

from generator.notation import listing
from generator.readers.drafts import Draft
from generator.readers.gcs.body_table import read_table
from generator.readers.gcs.document import Document, Row
from generator.readers.values import fold, plan_key, plan_keys, quoted
from generator.rules.bodies import HUMANOID, Plan, drop_for

_PLAN_TRAITS = ("quadruped", "hexapod", "vermiform", "ichthyoid")
_HORIZONTAL = {"horizontal", "quadruped", "hexapod", "vermiform"}
_LEGLESS = {"no legs", "slithers", "vermiform", "ichthyoid"}
_TRAIT = re.compile(
    rf"(?:meta.?trait: ?)?({'|'.join(_HORIZONTAL | _LEGLESS)})(?: meta.?trait| ?[(,:].*)?"
)
_CHOICE = re.compile(r"(choose|pick|select|lens|optional)\b")
_OTHER_FORM = re.compile(r"\balternat(e|ive) forms?\b")


def is_choice(row: Row) -> bool:
    return any(
        parent.record("template_picker").text("type") not in ("", "not_applicable")
        or _CHOICE.match(fold(parent.name))
        for parent in row.parents
    )


def is_other_form(row: Row) -> bool:
    return any(_OTHER_FORM.search(fold(parent.name)) for parent in row.parents)


def read_shape(document: Document, draft: Draft, plans: Mapping[str, Plan]) -> None:
    traits = _shape_traits(document, draft)
    draft.plan = _table_plan(document, draft, plans)
    by_trait = next((trait for trait in _PLAN_TRAITS if trait in traits), None)
    if by_trait and draft.plan is plans[HUMANOID]:
        draft.plan = plans[by_trait]
        draft.notes.append(f"Plan: {by_trait}, from its trait, in place of the default humanoid.")
    elif not document.table and draft.plan is plans[HUMANOID]:
        draft.notes.append("Plan: the file has no body table, so humanoid.")
    draft.legless = bool(traits & _LEGLESS)
    drop = drop_for(horizontal=bool(traits & _HORIZONTAL), legless=draft.legless)
    if drop > draft.plan.drop:
        draft.extra_drop = drop
        names = listing(sorted(trait.title() for trait in traits))
        draft.notes.append(f"Height: {drop} SM lower, for {names}.")
        if draft.plan.custom:
            draft.plan = replace(draft.plan, drop=drop)


def _shape_traits(document: Document, draft: Draft) -> set[str]:
    traits, optional = set(), {}
    for row in document.traits:
        if match := _TRAIT.fullmatch(fold(row.record.name)):
            # On a sheet, the choices have been made.
            if is_other_form(row) or (document.kind == "template" and is_choice(row)):
                optional[row.record.name] = True
            else:
                traits.add(match[1])
    if optional:
        draft.notes.append(f"Not applied, as a choice or another form: {listing(optional)}.")
    return traits


def _table_plan(document: Document, draft: Draft, plans: Mapping[str, Plan]) -> Plan:
    if document.table:
        return read_table(document.table, plans, draft.notes)
    word = document.profile.text("body_type")
    if word and plan_key(word) not in plan_keys(plans):
        draft.notes.append(f"The body type {quoted(word)} is not one that we know.")
    return plan_keys(plans).get(plan_key(word), plans[HUMANOID])
