"""A creature's body type, standing height and usual posture."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from generator.notation import listing, short_listing
from generator.readers.creatures.drafts import Draft
from generator.readers.creatures.sheets import Sheet
from generator.readers.inference.facts import Facts, facts_in, short_name
from generator.readers.inference.tables import plan_of_table
from generator.readers.inference.trait_rules import trait_rules
from generator.readers.typed.values import fold, plan_key, plan_keys, quoted
from generator.rules.bodies import (
    HUMANOID,
    LOSABLE,
    Plan,
    drop_for,
    on_its_torso,
    without_legs,
    without_parts,
)
from generator.rules.catalog import Catalog

MOST_NAMED = 8


def infer_body(sheet: Sheet, facts: Facts, catalog: Catalog, draft: Draft) -> None:
    draft.plan = _stated_plan(sheet, catalog.plans, draft.notes)
    if draft.plan is catalog.plans[HUMANOID]:
        _plan_from_traits(sheet, facts, catalog.plans, draft)
    is_own = draft.plan.custom
    draft.legless = "legless" in facts
    if draft.legless and draft.plan.has_legs and "flippers" not in facts:
        _take_off_legs(facts, draft)
    _take_off_parts(facts, draft, is_own=is_own)
    _lower(facts, draft)
    _posture(facts, catalog, draft)
    unused = [short_name(trait) for trait in sheet.optional_traits if facts_in(trait)]
    if unused:
        named = short_listing(list(dict.fromkeys(unused)), MOST_NAMED, "others")
        draft.notes.append(f"Not applied, as a choice or another form: {named}.")


def _stated_plan(sheet: Sheet, plans: Mapping[str, Plan], notes: list[str]) -> Plan:
    """Humanoid is every program's default, so it says nothing, and the next source is asked."""
    if sheet.table and sheet.table.rows:
        plan = plan_of_table(sheet.table, plans, notes)
        if plan is not plans[HUMANOID]:
            return plan
    # Foundry writes "quadrupedWinged", and GCA "Humanoid Expanded".
    word = fold(sheet.body_type).replace("winged", " winged ").removesuffix(" expanded")
    named = plan_keys(plans).get(plan_key(word))
    if named and named is not plans[HUMANOID]:
        notes.append(f"Body type: {named.name}, as the file says.")
    elif sheet.body_type and not named:
        notes.append(f"The body type {quoted(sheet.body_type)} is not one that we know.")
    return named or plans[HUMANOID]


def _plan_from_traits(sheet: Sheet, facts: Facts, plans: Mapping[str, Plan], draft: Draft) -> None:
    for rule in trait_rules().bodies:
        either = [fact for fact in rule.any if fact in facts]
        if (
            all(fact in facts for fact in rule.all)
            and (either or not rule.any)
            and not any(fact in facts for fact in rule.none)
        ):
            used = [*rule.all, *either[:1]]
            name = rule.winged if "winged" in facts else rule.plan
            draft.plan = plans[name]
            signs = used if name == rule.plan else [*used, "winged"]
            if reasons := _reasons(facts, signs):
                draft.notes.append(f"Body type: {name}, from {reasons}.")
                return
            break
    if not sheet.table and not sheet.body_type and "legless" not in facts:
        draft.notes.append("Body type: humanoid, as nothing in the file says otherwise.")


def _take_off_legs(facts: Facts, draft: Draft) -> None:
    draft.legged_plan = draft.plan
    if draft.plan.custom:
        draft.plan = on_its_torso(draft.plan)
        change = "its table has legs, but its body is never out of reach"
    else:
        name = draft.plan.name
        draft.plan = without_legs(draft.plan, armless="armless" in facts)
        change = f"{name} without {'limbs' if 'armless' in facts else 'legs or feet'}"
    draft.notes.append(f"Body type: {change}, for {facts['legless']}.")


def _take_off_parts(facts: Facts, draft: Draft, *, is_own: bool) -> None:
    parts = [part for part in LOSABLE if f"no-{part}" in facts]
    whole, plan = draft.plan, without_parts(draft.plan, parts)
    if plan is whole:
        return
    draft.plan = replace(plan, name=whole.name) if is_own else plan
    draft.legged_plan = draft.legged_plan and without_parts(draft.legged_plan, parts)
    kept = {one.name for one in plan.locations}
    lost = listing([one.name for one in whole.locations if one.name not in kept][:MOST_NAMED], "or")
    reasons = _reasons(facts, [f"no-{part}" for part in parts])
    draft.notes.append(f"Body type: it has no {lost} to hit, for {reasons} (B61).")


def _lower(facts: Facts, draft: Draft) -> None:
    drop = drop_for(horizontal="horizontal" in facts, legless=draft.legless)
    if drop > draft.plan.drop:
        draft.extra_drop = drop
        reasons = _reasons(facts, ["horizontal", "legless"])
        draft.notes.append(f"Height: it stands {drop} SM lower, for {reasons}.")
        if draft.plan.custom:
            draft.plan = replace(draft.plan, drop=drop)


def _posture(facts: Facts, catalog: Catalog, draft: Draft) -> None:
    if "aerial" in facts or ("flies" in facts and "cannot-walk" in facts):
        name, fact = "flying", "aerial" if "aerial" in facts else "cannot-walk"
    elif "aquatic" in facts and "amphibious" not in facts:
        name, fact = "swimming", "aquatic"
    else:
        if "flies" in facts:
            draft.notes.append(f"Posture: standing. Choose flying when it uses {facts['flies']}.")
        return
    draft.posture = catalog.postures.get(name, draft.posture)
    draft.notes.append(f"Posture: {name}, since it cannot walk: {facts[fact]}.")


def _reasons(facts: Facts, used: Iterable[str]) -> str:
    return listing(dict.fromkeys(facts[fact] for fact in used if fact in facts))
