"""The MkDocs plugin. MkDocs never sees the notebook: it is handed the pages that need writing."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import material  # type: ignore[import-untyped]
from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from skillmem.config.locate import locate
from skillmem.errors import SkillmemError
from skillmem.lint.run import Progress
from skillmem.site.bodies import rendering_ahead
from skillmem.site.links import attachment
from skillmem.site.outputs import (
    Asset,
    Output,
    Page,
    check_output,
    fingerprint,
    fingerprint_of,
    prepare,
    record,
)
from skillmem.site.pages.agents import agents_page
from skillmem.site.pages.changes import changes_page, recent_changes
from skillmem.site.pages.lessons import lessons_page, review_of
from skillmem.site.pages.linkmap import map_outputs
from skillmem.site.pages.notes import folder_pages, note_pages
from skillmem.site.pages.overview import overview_page
from skillmem.site.pages.problems import problems_page
from skillmem.site.pages.tags import tags_page
from skillmem.site.search import search_shards, searched_text, tree_script
from skillmem.site.site_data import Options, SiteData, read_site_data
from skillmem.site.templating import page_context, prepare_environment
from skillmem.site.theme import Frame, frame_of, renderer_version, templates_folder, theme_assets

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer


def outputs_of(site: SiteData) -> Iterator[Output]:
    yield from note_pages(site)
    yield from folder_pages(site)
    yield from map_outputs(site)
    yield tags_page(site)
    if not site.options.local:  # `serve` makes these when asked, with what this machine knows.
        recent, advice = recent_changes(site.notebook), review_of(site)
        yield from (overview_page(site, recent, len(advice)), changes_page(site, recent), agents_page(site))
        yield from (lessons_page(site, advice), problems_page(site))
    for path, refusal in site.links.attachments.items():
        if refusal is None:
            yield attachment(site.notebook.root, path)


class SkillmemPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Builds `docs_dir` as a notebook, or the `site` that `skillmem build` hands it."""

    site: SiteData | None = None
    progress: Progress | None = None
    frame: Frame
    pages: int
    fingerprints: dict[str, str]

    def __init__(self) -> None:
        self.running = ExitStack()
        """What must end with the build, even an interrupted one."""

    def on_config(self, config: MkDocsConfig) -> None:
        try:
            self._site = self.site or _read_docs(Path(config.docs_dir))
            check_output(Path(config.site_dir).resolve(), self._site.location.root)
        except SkillmemError as error:
            raise PluginError(str(error)) from error
        self._assets = theme_assets(Path(material.__file__).with_name("templates"), self._site)
        self.frame = frame_of(self._site, config.site_name, config.theme.get("palette") or {})
        # MkDocs walks these folders: the notebook may hold symlinks, and the theme has 14,000 icons.
        config.docs_dir = str(templates_folder())
        config.theme.dirs = [str(templates_folder())]
        config.theme.static_templates = set()
        config.nav = []  # One script holds the tree. In every page, it would make the site quadratic.

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self._texts: dict[str, str] = {}
        shards = search_shards(self._site, partial(self._text_at, Path(config.site_dir)))
        outputs = [*self._assets, *outputs_of(self._site), tree_script(self._site, len(shards))]
        frame = fingerprint(self.frame, renderer_version())
        self.fingerprints = {output.route: fingerprint_of(output, frame) for output in (*outputs, *shards)}
        self.pages = sum(isinstance(output, Page) for output in outputs)
        stale = prepare(Path(config.site_dir), self.fingerprints)
        written = [output for output in outputs if output.route in stale]
        self._shards = [_AssetFile(shard, config) for shard in shards if shard.route in stale]
        pages = [output for output in written if isinstance(output, Page)]
        self._done, self._total = 0, len(pages)
        self.running.enter_context(rendering_ahead(pages))
        return Files(
            _PageFile(output, config) if isinstance(output, Page) else _AssetFile(output, config)
            for output in written
        )

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        return prepare_environment(env, self.frame)

    def on_page_context(self, context: Any, /, *, page: MkDocsPage, config: MkDocsConfig, nav: object) -> Any:
        self._done += 1
        if self.progress:
            self.progress(self._done, self._total)
        return context | page_context(page.file.output) if isinstance(page.file, _PageFile) else context

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> None:
        """Now, while the second process still takes a share of the work."""
        self._texts[page.file.src_uri] = searched_text(output.encode(errors="xmlcharrefreplace"))

    def _text_at(self, out: Path, route: str) -> str:
        """A page that is up to date is read back, or an edit would render every note of its shard again."""
        text = self._texts.pop(route, None)
        return searched_text((out / route).read_bytes()) if text is None else text

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.running.close()
        for shard in self._shards:
            shard.copy_file()
        record(Path(config.site_dir), self.fingerprints)

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: object) -> None:
        server.watch(str(self._site.location.root))


def _read_docs(folder: Path) -> SiteData:
    site = read_site_data(locate(folder), Options())
    log = get_plugin_logger("skillmem")
    for found in site.reported:
        report = log.info if found.severity == "hint" else log.warning
        report(f"{found.path}:{found.line}:{found.column}: {found.rule}: {found.message}")
    return site


class _Page(MkDocsPage):
    """Its template renders the Markdown, with lint's parser and one page at a time."""

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


class _PageFile(File):
    def __init__(self, output: Page, config: MkDocsConfig) -> None:
        route, outside_nav = output.route, InclusionLevel.NOT_IN_NAV
        super().__init__(route, None, config.site_dir, False, dest_uri=route, inclusion=outside_nav)
        self.output = output
        _Page(output.title, self, config).meta = {"template": output.template}

    def is_documentation_page(self) -> bool:
        return True

    def is_modified(self) -> bool:
        return True


class _AssetFile(File):
    def __init__(self, output: Asset, config: MkDocsConfig) -> None:
        super().__init__(output.route, None, config.site_dir, False, inclusion=InclusionLevel.INCLUDED)
        self.output = output

    def copy_file(self, dirty: bool = False) -> None:
        """Made as it is written, so that only one attachment is in memory at a time."""
        self.content_bytes = self.output.make()
        super().copy_file()
        self.content_bytes = b""
