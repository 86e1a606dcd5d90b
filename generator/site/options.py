"""The one configuration that `sizeup`, plain `mkdocs` and the workflow all publish from.

Each kind of file comes from a flag, or else the plugin's options in mkdocs.yml, or else the
`campaign` folder beside that file.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mkdocs.config import Config, load_config
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from generator.errors import SizeUpError
from generator.formats.svg import drawing_styles
from generator.paths import MKDOCS_CONFIG
from generator.readers.built_in import built_in_catalog
from generator.readers.campaign import Campaign, OwnFiles
from generator.readers.edition import read_site_url
from generator.readers.inference.trait_rules import trait_rules
from generator.readers.project.questions import built_in_questions
from generator.views.data_files import data_file
from generator.views.drawing.silhouettes import forget_silhouettes
from generator.views.drawing.staging import scenery
from generator.views.words.moves.records import findings, records

_OUR_DOCS = ("encounter.md", "takedowns/worth-it.md")


class Options(Config):
    creatures = options.ListOfItems(options.FilesystemObject(exists=True), default=[])
    hidden = options.Type(bool, default=False)
    house_rules = options.Optional(options.File(exists=True))
    notice = options.Optional(options.File(exists=True))


class Flags(NamedTuple):
    creatures: Sequence[Path] = ()
    house_rules: Path | None = None
    notice: Path | None = None
    hidden: bool = False
    site_url: str = ""


def _holds_our_pages(docs: Path) -> bool:
    return all((docs / name).is_file() for name in _OUR_DOCS)


def check_project(config: MkDocsConfig) -> None:
    """The plugin takes over every page, its address and the theme, so it joins no other site."""
    if not _holds_our_pages(Path(config.docs_dir)):
        raise SizeUpError(
            f"{config.config_file_path}: The sizeup plugin builds only SizeUp's own site, and "
            f"{config.docs_dir} holds another. Take sizeup out of `plugins`. To have SizeUp as a "
            f'section of this site, run: sizeup build --out "{Path(config.docs_dir, "sizeup")}"'
        )
    templates = (path for folder in config.theme.dirs for path in Path(folder).glob("*.html"))
    if not any(b"sizeup.js" in template.read_bytes() for template in templates):
        raise SizeUpError(
            f"{config.config_file_path}: The theme does not load SizeUp's scripts, so there would "
            "be no fight finder. Set `custom_dir: templates/theme` under `theme`."
        )


def config_file() -> Path:
    """In a checkout, an installed `sizeup` must read the same file as `mkdocs` does."""
    here = Path.cwd() / "mkdocs.yml"
    return here if here.is_file() and _holds_our_pages(here.with_name("docs")) else MKDOCS_CONFIG


def configured(flags: Flags) -> tuple[OwnFiles, str]:
    """The files to publish and the site's address, for a command that does not start in MkDocs."""
    try:
        config = load_config(str(config_file()))
    except MkDocsException as error:
        raise SizeUpError(f"{config_file()}: {error}") from None
    if "sizeup" not in config.plugins:
        raise SizeUpError(f"{config_file()}: Put sizeup back among its `plugins`.")
    return own_files(config, flags), read_site_url(flags.site_url or config.site_url or "")


def own_files(config: MkDocsConfig, flags: Flags) -> OwnFiles:
    named = config.plugins["sizeup"].config
    return OwnFiles(
        Path(config.config_file_path).with_name("campaign"),
        flags.creatures or [Path(path) for path in named["creatures"]],
        flags.house_rules or _path(named["house_rules"]),
        flags.notice or _path(named["notice"]),
        flags.hidden or named["hidden"],
    )


def forget_data() -> None:
    """Our data files are read once. A server calls this so that a rebuild reads them again."""
    built_in_catalog.cache_clear()
    built_in_questions.cache_clear()
    trait_rules.cache_clear()
    forget_silhouettes()
    for cached in (data_file, scenery, records, findings, drawing_styles):
        cached.cache_clear()


def what_is_published(campaign: Campaign) -> list[str]:
    """A host sees at a glance whether their own files went in."""
    lines = []
    if count := len(campaign.catalog.imported):
        lines.append(f"Your creatures: {count:,}.")
    if campaign.house_rules_file:
        lines.append(f"House rules: from {campaign.house_rules_file}.")
    if campaign.notice_file:
        lines.append(f"Notice: from {campaign.notice_file}.")
    return lines


def _path(text: str | None) -> Path | None:
    return Path(text) if text else None
