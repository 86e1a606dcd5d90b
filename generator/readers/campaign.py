"""All of a host's own files: sheets, house rules and a notice."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.errors import SizeUpError
from generator.readers.built_in import built_in_catalog
from generator.readers.creatures.drafts import Problem
from generator.readers.creatures.folders import files_of
from generator.readers.creatures.report import CreatureReport, read_creatures
from generator.readers.edition import catalog_with, notice_naming, read_notice
from generator.readers.lists.yaml_list import HOUSE_RULES_AS_A_LIST
from generator.rules.catalog import Catalog

_IN_THE_FOLDER = {
    HOUSE_RULES_AS_A_LIST: "It holds house rules, not creatures. Name it house-rules.yml, in the "
    "campaign folder itself."
}
"""What to say instead of a message whose remedy is a flag."""


class OwnFiles(NamedTuple):
    """The files that are named. The campaign folder supplies any kind that is not."""

    folder: Path
    creatures: Sequence[Path] = ()
    house_rules: Path | None = None
    notice: Path | None = None
    hidden: bool = False

    @property
    def paths(self) -> list[Path]:
        return [self.folder, *self.creatures, *filter(None, (self.house_rules, self.notice))]


class Campaign(NamedTuple):
    catalog: Catalog
    notice: str
    house_rules_file: Path | None
    notice_file: Path | None
    problems: list[str]
    """Files and rows that were left out."""
    remarks: list[str]


def read_campaign(files: OwnFiles, author: str = "") -> Campaign:
    """Bad sheets are left out. Bad house rules or a bad notice would spoil every page, so raise."""
    folder = files.folder
    usual_rules = _named(folder, "house-rules.yml", "house-rules.yaml")
    usual_notice = _named(folder, "notice.txt")
    house_rules, notice = files.house_rules or usual_rules, files.notice or usual_notice
    others = (house_rules, notice, usual_rules, usual_notice, _named(folder, "readme.md"))
    report = _creatures(files, built_in_catalog(), list(filter(None, others)))
    catalog, problems, _ = catalog_with(report, house_rules)
    if files.creatures and problems and not report.creatures:
        raise SizeUpError("\n".join(problems))
    return Campaign(
        catalog,
        notice_naming(author) if author and not notice else read_notice(notice),
        house_rules,
        notice,
        list(problems),
        report.remarks,
    )


def _creatures(files: OwnFiles, catalog: Catalog, no_sheets: list[Path]) -> CreatureReport:
    if files.creatures or not any(files.folder.glob("[!.]*")):
        return read_creatures(files.creatures, catalog, no_sheets, hidden=files.hidden)
    report = read_creatures([files.folder], catalog, no_sheets, hidden=files.hidden)
    report.remarks.extend(_unmentioned(files.folder, report, no_sheets))
    problems = [Problem(file, _IN_THE_FOLDER.get(said, said)) for file, said in report.problems]
    return report._replace(problems=problems)


def _named(folder: Path, *names: str) -> Path | None:
    found = sorted(path for path in folder.glob("*") if path.name.lower() in names)
    if found[1:]:
        raise SizeUpError(f"{folder} holds both {found[0].name} and {found[1].name}. Delete one.")
    return found[0] if found else None


def _unmentioned(folder: Path, report: CreatureReport, no_sheets: list[Path]) -> list[str]:
    """Other folders hold stray text files. Here, someone uploaded each to see it on the site."""
    used = {file for creature in report.creatures for file in creature.files}
    used |= {os.path.realpath(path) for path in no_sheets}
    mentioned = {str(said).partition(": ")[0] for said in (*report.problems, *report.remarks)}
    return [
        f"{file.source}: No sheet, stat block or list was found in it."
        for file in files_of(folder, [], [])
        if file.may_be_unrelated and file.identity not in used and file.source not in mentioned
    ]
