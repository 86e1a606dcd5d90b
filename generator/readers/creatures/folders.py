"""The files that paths, patterns and folders stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.disk import explain, is_litter, is_output
from generator.notation import short_listing
from generator.readers.creatures.contents import SHARED_SUFFIXES, SUFFIXES
from generator.readers.creatures.drafts import Problem
from generator.readers.files import unread
from generator.readers.files.wildcards import NO_MATCH, expand
from generator.readers.typed.values import clean


class File(NamedTuple):
    path: Path
    source: str
    """The name that messages and pages give it."""
    among_others: bool = False
    """It came with a folder or a pattern, and may have nothing to do with creatures."""

    @property
    def identity(self) -> str:
        return os.path.realpath(self.path)

    @property
    def may_be_unrelated(self) -> bool:
        suffix = self.path.suffix.lower()
        return self.among_others and suffix in (*SHARED_SUFFIXES, *unread.WORTH_A_REMARK)


def files_of(path: Path, problems: list[Problem], remarks: list[str]) -> Iterator[File]:
    if not (matches := expand(path)):
        problems.append(Problem(clean(str(path)), NO_MATCH))
    for match in matches:
        if os.path.isdir(match):  # noqa: PTH112
            yield from _folder(match, problems, remarks)
        elif not is_litter(match.name):
            yield File(match, clean(match.name), among_others=len(matches) > 1)


def _folder(folder: Path, problems: list[Problem], remarks: list[str]) -> list[File]:
    def unreadable(error: OSError) -> None:
        message = f"It cannot be opened: {explain(error)}"
        problems.append(Problem(clean(str(error.filename)), message))

    files, others = [], []
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__MACOSX")) and not is_output(Path(parent, name))
        )
        others += [name for name in folders if Path(parent, name).is_symlink()]
        if unread.is_level_db(names):
            if Path(parent) == folder:
                problems.append(Problem(clean(parent), unread.FOUNDRY_WORLD))
            elif Path(parent).parent.name != "data" or Path(parent).name == "actors":
                remarks.append(f"{clean(parent)}: {unread.FOUNDRY_WORLD}")
            continue
        for path in (Path(parent, name) for name in _visible(names)):
            if path.suffix.lower() in (*SUFFIXES, *unread.WORTH_A_REMARK):
                files.append(File(path, clean(path.relative_to(folder).as_posix()), True))
            else:
                others.append(path.name)
    if others:
        named = clean(short_listing(others, 5, "others"))
        remarks.append(f"{clean(str(folder))}: Passed over {named}, which SizeUp does not read.")
    return files


def _visible(names: Iterable[str]) -> list[str]:
    """All but hidden files, and the locks of open spreadsheets."""
    return sorted(name for name in names if not (name.startswith((".", "~$")) or is_litter(name)))
