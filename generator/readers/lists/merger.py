"""Entries to creatures: each makes a new one, or corrects one that was imported."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from generator.errors import SizeUpError, did_you_mean
from generator.notation import listing, signed, span
from generator.readers.creatures.drafts import Draft, Entry
from generator.readers.inference.attacks import infer_attacks
from generator.readers.lists import scores
from generator.readers.lists.headings import EXTRAS, columns_found
from generator.readers.typed import values
from generator.readers.typed.position import read_posture
from generator.readers.typed.values import fold, is_blank, quoted, read_number
from generator.rules.bodies import HUMANOID, Plan, drop_for, on_its_torso, without_legs
from generator.rules.catalog import Catalog
from generator.rules.fighters import MeleeAttack
from generator.rules.repertoire import usual_attack
from generator.rules.scores import Scores
from generator.rules.sizes import HEIGHT_SMS, SMS

UNNAMED_ATTACK = "Melee"
_SIZES = ("sm", "height_sm", "head_sm")
_STANDS_FOR = {"likely_plan": "plan", "weight_kg": "weight", "weight_ton": "weight"}
# A "file" column may also hold a picture or a book, which corrects nothing.
CREATURE_SUFFIXES = ("", ".gcs", ".gct", ".gca4", ".gca5", ".json", ".txt", ".md")


class Merger:
    """Adds entries to the creatures of other files."""

    def __init__(self, imported: list[Draft], catalog: Catalog) -> None:
        self.drafts = list(imported)
        self.remarks: list[str] = []
        self.humanoid = catalog.plans[HUMANOID]
        self.corrected: set[Draft] = set()
        self.passed_over: set[tuple[str, str]] = set()
        self.by_name: dict[str, list[Draft]] = {}
        self.by_file: dict[str, list[Draft]] = {}
        self.sources = dict.fromkeys(draft.source for draft in imported)
        own_bodies: dict[str, Plan] = {}
        for draft in imported:
            self.by_name.setdefault(fold(draft.name), []).append(draft)
            path = PurePosixPath(fold(draft.source))
            for file in {str(path), path.name, path.stem}:
                self.by_file.setdefault(file, []).append(draft)
            if draft.plan.custom:
                own_bodies |= {path.stem: draft.plan, draft.plan.name: draft.plan}
        keys = values.plan_keys({**own_bodies, **catalog.plans})
        self.readers: dict[str, Callable[[str], Any]] = {
            "sm": lambda text: read_number(text, "The SM"),
            "plan": lambda text: values.read_plan(text, keys),
            "height_sm": lambda text: read_number(text, "The height SM", HEIGHT_SMS),
            "head_sm": lambda text: read_number(text, "The head SM", HEIGHT_SMS),
            "reach": values.read_reach,
            "skill": scores.read_skill,
            "dodge": lambda text: scores.read_defense(text, "Dodge"),
            "parry": lambda text: scores.read_defense(text, "Parry"),
            "block": lambda text: scores.read_defense(text, "Block"),
            "posture": lambda text: read_posture(text, catalog.postures),
            "legless": scores.read_legless,
            "likely_plan": lambda text: values.read_plan(text, keys),
            **{name: partial(scores.read_score, column=name) for name in Scores._fields},
            "weight": partial(scores.read_weight, unit="lb"),
            "weight_kg": partial(scores.read_weight, unit="kg"),
            "weight_ton": partial(scores.read_weight, unit="ton"),
            "ranged": scores.read_ranged,
        }

    def add(self, entry: Entry) -> Draft | None:
        """The draft that it made or corrected."""
        name = values.read_name(entry.cells.get("name", ""))
        if entry.may_be_gear and fold(name) not in self.by_name and not entry.cells.get("file"):
            self._pass_over(entry, name)
            return None
        if not name:
            raise SizeUpError("The name is missing. Fill it in, or remove the row.")
        given = self._given(entry, name)
        if target := self._target(entry, name):
            self._correct(target, name, given, entry.source)
            if given.get("legless") is False and not target.plan.has_legs:
                plan = target.plan.name
                self._remark(
                    entry, f"{quoted(name)} is {plan}, which has no legs. Give it a body type."
                )
        elif "sm" in given:
            self.drafts.append(target := self._new(entry, name, given))
        elif entry.may_be_gear:
            self._pass_over(entry, name)
        elif entry.headings and "sm" not in entry.cells:
            raise SizeUpError(
                f'{quoted(name)} has no SM. Add an "sm" column. {columns_found(entry.headings)}'
            )
        else:
            raise SizeUpError(f"{quoted(name)} has no SM. Give one from {span(SMS)}.")
        return target

    def _new(self, entry: Entry, name: str, given: dict[str, Any]) -> Draft:
        draft = Draft(name, entry.source, self.humanoid, given["sm"])
        if "plan" not in given:
            draft.notes.append("Body type: the list gives none, so humanoid.")
        if not is_blank(cell := entry.cells.get("likely_attacks", "")):
            self._take_attacks(entry, cell, draft, given)
        _apply(draft, given)
        return draft

    def _take_attacks(self, entry: Entry, cell: str, draft: Draft, given: dict[str, Any]) -> None:
        from generator.readers.lists import attacks  # The reader of stat blocks is slow to import.

        named, skill = given.get("skill", ("", None))
        if skill and attacks.is_melee_weapon(cell):
            given["skill"] = (named or values.clean(cell), skill)
            return
        sheet, unread = attacks.attacks_in(cell)
        if sheet.attacks or sheet.ranged:
            notes = list(draft.notes)
            infer_attacks(sheet, draft)
            if "reach" in given:  # That column wins, so the note on its reach would be untrue.
                draft.notes = notes
        if unread:
            parts = listing(map(quoted, unread[:8]), "or")
            self._remark(entry, f"{quoted(draft.name)}: No attack was read from {parts}.")

    def _remark(self, entry: Entry, text: str) -> None:
        self.remarks.append(f"{entry.source}: {entry.place}: {text}")

    def _pass_over(self, entry: Entry, name: str) -> None:
        if (entry.source, entry.table) not in self.passed_over:
            self.passed_over.add((entry.source, entry.table))
            self._remark(
                entry,
                f"Passed over {quoted(name)} and any other row of its table that corrects no "
                'imported creature. Add an "sm" column if they are creatures.',
            )

    def _given(self, entry: Entry, name: str) -> dict[str, Any]:
        given, faults = {}, []
        for column, read in self.readers.items():
            if is_blank(text := entry.cells.get(column, "")):
                continue
            bare, remark = scores.split_remark(text) if column in _SIZES else (text, "")
            try:
                given[column] = read(text if values.whole_number(bare) is None else bare)
            except SizeUpError as error:
                if column in EXTRAS:
                    self._remark(entry, f"{quoted(name)} is read without this cell. {error}")
                else:
                    faults.append(str(error))
            if remark and column in given:
                taken = _shown(column, given[column])
                self._remark(entry, f"{quoted(name)}: Took {taken}, and left out {quoted(remark)}.")
        if faults:
            raise SizeUpError(f"{quoted(name)}: {' '.join(faults)}")
        for column, meant in _STANDS_FOR.items():
            if column in given:
                given.setdefault(meant, given.pop(column))
        return given

    def _target(self, entry: Entry, name: str) -> Draft | None:
        matches = self.by_name.get(fold(name), [])
        if not is_blank(file := entry.cells.get("file", "")):
            matches = self._in_file(entry, name, file, matches)
        if len({draft.source for draft in matches}) > 1:
            files = listing(draft.source for draft in matches[:8])
            raise SizeUpError(
                f'{quoted(name)} could correct {files}. Name one of them in a "file" column.'
            )
        # A second row of the same name is a creature of its own.
        return next((draft for draft in matches if draft not in self.corrected), None)

    def _in_file(self, entry: Entry, name: str, file: str, named: list[Draft]) -> list[Draft]:
        path = PurePosixPath(fold(file).replace("\\", "/"))
        if held := self.by_file.get(str(path)) or self.by_file.get(path.name):
            in_file = set(held)
            chosen = [draft for draft in named if draft in in_file]
            if not chosen and held[1:] and len({draft.source for draft in held}) == 1:
                raise SizeUpError(
                    f"{quoted(file)} holds several creatures, and none is {quoted(name)}. "
                    "Use the name that it has there."
                )
            return chosen or held
        if self.sources and path.suffix in CREATURE_SUFFIXES:
            hint = did_you_mean(file[:200], list(islice(self.sources, 200)), cutoff=0.7, most=1)
            fault = f"{quoted(name)}: Its file {quoted(file)} matches nothing that was read.{hint}"
            if not named and (path.suffix or hint):
                raise SizeUpError(f"{fault} Correct it, or empty the cell for a new creature.")
            self._remark(entry, f"{fault} The row goes by its name.")
        return named

    def _correct(self, draft: Draft, name: str, given: dict[str, Any], source: str) -> None:
        self.corrected.add(draft)
        draft.name = name
        if "sm" in given:
            draft.unresolved, draft.size_question, draft.size_guessed = "", "", False
            growth = given["sm"] - draft.sm
            for column in ("height_sm", "head_sm"):
                if (height := getattr(draft, column)) is not None:
                    setattr(draft, column, min(max(height + growth, HEIGHT_SMS[0]), HEIGHT_SMS[-1]))
        _apply(draft, given)
        if changes := [_shown(column, value) for column, value in given.items()]:
            draft.notes.append(f"Corrected by {source}: {listing(changes)}.")


def _apply(draft: Draft, given: dict[str, Any]) -> None:
    _set_body(draft, given.get("plan", draft.plan), given.get("legless"))
    former_usual = usual_attack(draft.creature()) if draft.attacks else None
    for column in given.keys() - {"plan", "legless", "skill", "ranged", *Scores._fields}:
        setattr(draft, column, given[column])
    draft.scores = draft.scores._replace(
        **{key: given[key] for key in Scores._fields if key in given}
    )
    if "ranged" in given:
        # As with `skill`, each changes or adds the attack of its name. "No" takes all away.
        named = {fold(one.name) for one in given["ranged"]}
        kept = [one for one in draft.ranged if named and fold(one.name) not in named]
        draft.ranged = [*given["ranged"], *kept]
    name, skill = given.get("skill", ("", None))
    if name:
        attack = next((one for one in draft.attacks if fold(one.name) == fold(name)), None)
    else:
        # An attack that already has the new reach becomes the usual one, and the others stay.
        attack = former_usual and (usual_attack(draft.creature()) or former_usual)
    if attack:
        draft.attacks[draft.attacks.index(attack)] = attack._replace(
            reach=given.get("reach", attack.reach), skill=skill or attack.skill
        )
    elif skill:
        draft.attacks.insert(0, MeleeAttack(name or UNNAMED_ATTACK, draft.reach, skill))


def _set_body(draft: Draft, plan: Plan, legless: bool | None) -> None:
    if plan is not draft.plan:
        draft.plan, draft.extra_drop, draft.legless = plan, 0, False
    elif draft.legless and legless is False:
        draft.plan, draft.extra_drop, draft.legless = draft.legged_plan or plan, 0, False
    if legless and not draft.legless:
        draft.legless = True
        if plan.has_legs:
            horizontal = max(plan.drop, draft.extra_drop) > 0
            draft.extra_drop = drop_for(horizontal=horizontal, legless=True)
            draft.plan = on_its_torso(plan) if plan.custom else without_legs(plan)


def _shown(column: str, value: Any) -> str:
    if column in _SIZES:
        return f"{column.replace('_', ' ').replace('sm', 'SM')} {signed(value)}"
    if column in ("plan", "posture"):
        return f"{column} {value.name}"
    if column == "legless":
        return "no legs" if value else "legs"
    if column == "skill":
        return f"{value[0] or 'skill'} {value[1]}"
    if column == "ranged":
        return (
            listing(f"{name} {skill or ''}".strip() for name, skill in value) or "no ranged attack"
        )
    if column in Scores._fields:
        return f"{column.upper() if len(column) == 2 else column.replace('_', ' ')} {value}"
    return f"no {column}" if value is None else f"{column} {value}"
