"""Creatures from any mix of files and folders, with every problem found on the way."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from generator.errors import SizeUpError
from generator.notation import slug
from generator.readers.creatures.contents import USE, UnreadError, UnrelatedError, read_contents
from generator.readers.creatures.drafts import Draft, Entry, Problem
from generator.readers.creatures.exports import draft_of
from generator.readers.creatures.faulty_names import likely_names
from generator.readers.creatures.folders import File, files_of
from generator.readers.files.text import MOST_CREATURES, TOO_MANY
from generator.readers.lists.merger import Merger
from generator.readers.lists.workbook import AllHiddenError
from generator.readers.typed.values import clean, fold
from generator.rules.catalog import Catalog
from generator.rules.fighters import Creature


class CreatureReport(NamedTuple):
    creatures: list[Creature]
    problems: list[Problem]
    remarks: list[str]
    """What was passed over or guessed, and did no harm."""
    faulty_names: set[str]
    """Of the creatures that have a problem, as addresses."""


def read_creatures(
    paths: Iterable[Path],
    catalog: Catalog,
    ignore: Collection[Path] = (),
    also_correct: Iterable[Path] = (),
    *,
    hidden: bool = False,
    on_file: Callable[[], None] = lambda: None,
) -> CreatureReport:
    """A file that the catalog has read gives the catalog's creatures, with their corrections.

    A creature in `also_correct` is reported only if a list in `paths` corrects it.
    """
    reader = _CreatureReader(catalog, {os.path.realpath(path) for path in ignore}, hidden)
    for path in paths:
        reader.add_path(path, on_file)
        if reader.has_too_many:
            return reader.report
    return reader.merged(_drafts_to_correct(also_correct, reader) if reader.entries else [])


class _CreatureReader:
    """The drafts and list entries read so far, each with the files that it came from."""

    def __init__(self, catalog: Catalog, seen: set[str], hidden: bool) -> None:
        self.catalog, self.seen, self.hidden = catalog, seen, hidden
        self.report = CreatureReport([], [], [], set())
        self.drafts: list[Draft] = []
        self.entries: list[tuple[Entry, str]] = []
        self.taken: set[str] = set()
        self.known: dict[str, list[Creature]] = {}
        for creature in catalog.imported:
            for file in creature.files:
                self.known.setdefault(file, []).append(creature)

    @property
    def has_too_many(self) -> bool:
        return len(self.drafts) + len(self.entries) > MOST_CREATURES

    def add_path(self, path: Path, on_file: Callable[[], None] = lambda: None) -> None:
        problems, remarks = self.report.problems, self.report.remarks
        before, useful = len(problems), False
        for file in files_of(path, problems, remarks):
            useful |= self._add_file(file)
            on_file()
            if self.has_too_many:
                problems.append(Problem(file.source, TOO_MANY))
                return
        if not useful and len(problems) == before and not os.path.isfile(path):  # noqa: PTH113
            problems.append(Problem(clean(str(path)), f"No file in it could be used. {USE}"))

    def _add_file(self, file: File) -> bool:
        """Say whether it was of use, in this reading or an earlier one."""
        if (identity := file.identity) in self.seen:
            return True
        if identity in self.known:
            self._add_known(self.known[identity])
            return True
        try:
            found = read_contents(file.path, file.source, self.catalog, hidden=self.hidden)
        except SizeUpError as error:
            if file.may_be_unrelated and isinstance(error, UnreadError | UnrelatedError):
                if isinstance(error, UnreadError):
                    self.report.remarks.append(f"{file.source}: {error}")
                return False
            if file.among_others and isinstance(error, AllHiddenError):
                self.report.remarks.append(f"{file.source}: {error}")
            else:
                self.report.problems.append(Problem(file.source, str(error)))
                self.report.faulty_names.update(map(slug, likely_names(file.path)))
        else:
            for draft in found.drafts:
                draft.files = (identity,)
            self.drafts += found.drafts
            self.entries += [(entry, identity) for entry in found.entries]
            self.report.problems.extend(Problem(file.source, fault) for fault in found.faults)
            self.report.faulty_names.update(map(slug, filter(None, found.faulty_names)))
            self.report.remarks.extend(f"{file.source}: {remark}" for remark in found.remarks)
        self.seen.add(identity)
        return True

    def _add_known(self, creatures: list[Creature]) -> None:
        for creature in creatures:
            if creature.slug not in self.taken:
                self.taken.add(creature.slug)
                self.drafts.append(draft_of(creature))

    def merged(self, to_correct: list[Draft]) -> CreatureReport:
        creatures, problems, remarks, faulty_names = self.report
        merger = Merger([*self.drafts, *to_correct], self.catalog)
        untouched = set(to_correct)
        for entry, file in self.entries:
            try:
                made = merger.add(entry)
            except SizeUpError as error:
                problems.append(Problem(entry.source, f"{entry.place}: {error}"))
                faulty_names.add(slug(entry.cells.get("name", "")))
                continue
            if made:
                made.files += (file,)
                untouched.discard(made)
        remarks += merger.remarks
        for draft in (draft for draft in merger.drafts if draft not in untouched):
            if draft.unresolved:
                problems.append(Problem(draft.source, draft.unresolved))
                faulty_names.add(slug(draft.name))
            else:
                creatures.append(draft.creature())
        return self.report


def _drafts_to_correct(paths: Iterable[Path], reader: _CreatureReader) -> list[Draft]:
    """Creatures from other files, which a list may correct unless `reader` has their name too."""
    outside = _CreatureReader(reader.catalog, set(reader.seen), reader.hidden)
    for path in paths:
        outside.add_path(path)
    names = {fold(draft.name) for draft in reader.drafts}
    return [draft for draft in outside.drafts if fold(draft.name) not in names]
