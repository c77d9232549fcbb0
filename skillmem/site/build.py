"""Building a notebook's site: MkDocs, with the packaged configuration and the skillmem plugin."""

import logging
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, cast

from mkdocs.commands import build as mkdocs_build
from mkdocs.config import load_config

from skillmem.cache import notebook_cache
from skillmem.config.locate import Location
from skillmem.lint.run import Progress
from skillmem.notebook.scan import require_folder
from skillmem.resources import packaged
from skillmem.site.outputs import check_output
from skillmem.site.plugin import SkillmemPlugin
from skillmem.site.site_data import Options, SiteData, read_site_data
from skillmem.site.theme import Frame, templates_folder


class Built(NamedTuple):
    out: Path
    pages: int
    routes: Collection[str]
    site: SiteData
    frame: Frame


def default_output(root: Path) -> Path:
    """`site` in the working folder, unless that would be inside the notebook."""
    out = Path("site").resolve()
    return notebook_cache(root) / "site" if out.is_relative_to(root) else out


def build(location: Location, out: Path, options: Options, progress: Progress | None = None) -> Built:
    """Bring the site in `out` up to date. It ends with the same bytes whatever was built there before."""
    out = out.resolve()
    require_folder(location.root)
    check_output(out, location.root)
    site = read_site_data(location, options, progress)
    # Failures reach the caller as exceptions; the log would only repeat them and warn of `dirty`.
    logging.getLogger("mkdocs").setLevel(logging.CRITICAL)
    config = load_config(str(packaged("mkdocs.yml")), docs_dir=str(templates_folder()), site_dir=str(out))
    plugin = cast(SkillmemPlugin, config.plugins["skillmem"])
    plugin.site, plugin.progress = site, progress
    # `dirty` keeps MkDocs from emptying the folder. The plugin knows exactly what is stale.
    with plugin.running:
        mkdocs_build.build(config, dirty=True)
    return Built(out, plugin.pages, plugin.fingerprints, site, plugin.frame)
