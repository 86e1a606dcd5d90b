"""The MkDocs plugin. Its hooks are in the order in which MkDocs calls them."""

import atexit
import gc
import gzip
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from generator.errors import SizeUpError
from generator.formats import addresses
from generator.formats.typst_data import Imprint
from generator.output.plain_mkdocs import SiteFolder
from generator.paths import BROWSER, DATA, TEMPLATES
from generator.print.background import BackgroundFiles
from generator.print.previews import SIZE, Preview, front_previews
from generator.readers.campaign import read_campaign
from generator.readers.edition import read_site_url
from generator.site import material
from generator.site.assets import make_assets, service_worker
from generator.site.front_matter import preview_meta, text_meta
from generator.site.options import (
    Flags,
    Options,
    check_project,
    forget_data,
    own_files,
    what_is_published,
)
from generator.site.pages import generated_pages
from generator.site.published import published
from generator.site.render import Rendered, Renderer
from generator.site.settings import SiteSettings

log = get_plugin_logger("sizeup")

_RULE_PAGES = ("rules/", "rule-sets/", "body-plans/", "takedowns/", "errata/", "sources/")
"""How the addresses start of the pages that answers and search lead to."""
_RARE_COLLECTIONS = (20_000, 20, 100)
"""At its usual pace, the garbage collector spends a fifth of a build searching our caches."""


class Request(NamedTuple):
    """What a build is asked to make."""

    settings: SiteSettings
    say: Callable[[str], None]
    written_pages_only: bool = False
    """The generated pages and the PDFs stay as the last build left them."""


class _Contents:
    """What one build adds to the written pages."""

    def __init__(self, request: Request) -> None:
        catalog = published(request.settings.catalog, request.say)
        self.request = request
        self.settings = request.settings._replace(catalog=catalog)
        self.pages = {addresses.source_of(page.address): page for page in generated_pages(catalog)}
        self.front_previews = {one.address: one for one in front_previews(catalog)}
        self.assets = make_assets(self.settings)
        self.renderer = Renderer(self.settings, web=True)
        self.rendered: dict[str, Rendered] = {}
        """The pages that are waiting for their tables, by source."""
        self.theme_files: list[str] = []
        self.rule_pages: list[str] = []

    def previews(self) -> list[Preview]:
        if not self.settings.site_url:  # A preview's address must be absolute.
            return []
        own = {page.preview.address: page.preview for page in self.pages.values() if page.preview}
        return [*self.front_previews.values(), *own.values()]

    def needed_offline(self) -> list[str]:
        pages = ["./", "encounter/", "my-table/", "questions/", *sorted(self.rule_pages)]
        return [*pages, "logo.svg", material.SEARCH_INDEX, *self.assets.needed, *self.theme_files]


class _UnchangedFile(File):
    """A generated page that a dirty build leaves alone."""

    def is_modified(self) -> bool:
        return False


@contextmanager
def _reported() -> Iterator[None]:
    """MkDocs shows a PluginError without a traceback."""
    try:
        yield
    except SizeUpError as error:
        raise PluginError(str(error)) from None


class SizeUpPlugin(BasePlugin[Options]):
    command = "build"
    request: Request | None = None
    """Set by `sizeup`. Under plain `mkdocs`, each build reads the plugin's options instead."""
    contents: _Contents
    """Made anew in on_config, at the start of each build."""
    site_folder: SiteFolder | None = None
    """Set while plain `mkdocs` writes in it."""
    background: BackgroundFiles | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.command = command
        gc.set_threshold(*_RARE_COLLECTIONS)
        atexit.register(gc.freeze)  # Or Python spends seconds taking the caches apart as it exits.

    def on_config(self, config: MkDocsConfig) -> None:
        with _reported():
            self.contents = _Contents(self.request or self._request_from_options(config))
        settings, assets = self.contents.settings, self.contents.assets
        config.use_directory_urls = not settings.offline
        config.extra.update(
            sizeup=settings, assets=assets, sections=addresses.SECTIONS, preview_size=SIZE
        )
        if settings.offline:
            config.extra.update(material.folder_settings(assets.paths))

    def _request_from_options(self, config: MkDocsConfig) -> Request:
        check_project(config)
        forget_data()
        campaign = read_campaign(own_files(config, Flags()))
        for remark in (*campaign.remarks, *what_is_published(campaign)):
            log.info(remark)
        for problem in campaign.problems:
            log.warning(problem)
        serving = self.command == "serve"
        site_url = "" if serving else read_site_url(config.site_url or "")
        settings = SiteSettings(campaign.catalog, campaign.notice, site_url, live=serving)
        return Request(settings, log.info)

    @event_priority(-100)  # MkDocs empties the folder next.
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if not self.request and self.command != "serve":
            folder = SiteFolder(Path(config.site_dir))
            with _reported():
                folder.protect()
            self.site_folder = folder

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        contents, settings = self.contents, self.contents.settings
        if self.site_folder:
            self.site_folder.restore_cname()
        if not contents.request.written_pages_only:
            contents.request.say(f"Writing {len(contents.pages):,} pages and setting the PDFs…")
            imprint = Imprint(settings.notice, settings.site_url)
            self.background = BackgroundFiles(settings.catalog, imprint, contents.previews())

        files = Files(file for file in files if not material.is_unused(file.src_uri))
        contents.theme_files = material.needed_files(file.src_uri for file in files)
        kind = _UnchangedFile if contents.request.written_pages_only else File
        added = {**dict.fromkeys(contents.pages, ""), **contents.assets.contents}
        for source, content in added.items():
            files.append(
                kind.generated(config, source, content=content, inclusion=InclusionLevel.NOT_IN_NAV)
            )
        for file in files.documentation_pages():  # The same addresses, hosted or in a folder.
            file.dest_uri = f"{addresses.address_of(file.src_uri)}index.html"
        return files

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: Any) -> str:
        contents, source = self.contents, page.file.src_uri
        with _reported():
            if generated := contents.pages.get(source):
                rendered = contents.renderer.generated(generated)
            else:
                rendered = contents.renderer.written(source, markdown)
        page.meta.update(text_meta(source, generated))
        if contents.settings.site_url:
            page.meta.update(preview_meta(source, generated, contents.front_previews))
        contents.rendered[source] = rendered
        return rendered.markdown

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        assert env.loader
        env.loader = material.UnindentedLoader(env.loader)
        return env

    @event_priority(100)  # Before a minifier takes the markers for comments.
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        rendered = self.contents.rendered.pop(page.file.src_uri)
        if page.url.startswith(_RULE_PAGES):
            self.contents.rule_pages.append(page.url)
        with _reported():
            output = self.contents.renderer.fill(output, rendered)
        if page.is_homepage:
            return material.with_styles_inside(output, Path(config.site_dir))
        return output

    @event_priority(-100)  # After the search index is written.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        contents, settings, site = self.contents, self.contents.settings, Path(config.site_dir)
        if settings.offline:
            material.write_folder_search_index(site)
        # MkDocs stamps this with the day of the build.
        sitemap = gzip.compress((site / "sitemap.xml").read_bytes(), mtime=0)
        (site / "sitemap.xml.gz").write_bytes(sitemap)
        if self.background:
            contents.request.say("Finishing the PDFs and pictures…")
            with _reported():
                self.background.write(site)
        if not (settings.offline or settings.live):  # Last, since it lists the files.
            needed = contents.needed_offline()
            worker = service_worker(contents.assets, needed, settings.catalog, site)
            (site / "sw.js").write_text(worker, "utf-8")
        if self.site_folder and self.command == "gh-deploy":
            self.site_folder.borrow_published_cname(config.remote_name, config.remote_branch)
        self._end_build()

    def on_build_error(self, *, error: Exception) -> None:
        self._end_build()

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any
    ) -> LiveReloadServer:
        for path in (BROWSER, TEMPLATES, DATA, *own_files(config, Flags()).paths):
            if path.exists():
                server.watch(str(path))
        return server

    def on_shutdown(self) -> None:
        self.request = None  # MkDocs keeps this object for every build in the process.
        self._end_build()

    def _end_build(self) -> None:
        if self.background:
            self.background.stop()
            self.background = None
        folder, self.site_folder = self.site_folder, None
        if folder:
            folder.record()
