"""The assets of every page: Material's stylesheet, and the site's own styles, icons and scripts."""

import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2

import skillmem
from skillmem.markdown.html import LIBRARY_VERSIONS
from skillmem.resources import packaged
from skillmem.site.outputs import Asset, data_script, digest, fingerprint
from skillmem.site.site_data import Options, SiteData
from skillmem.text import shell

_ICONS = {
    "logo": "sprout",
    "menu": "menu",
    "search": "magnify",
    "dark": "weather-night",
    "light": "weather-sunny",
    "copy": "content-copy",
    "done": "checkbox-marked",
    "home": "home-outline",
    "overview": "view-dashboard-outline",
    "changes": "history",
    "try": "message-text-outline",
    "lessons": "school-outline",
    "problems": "alert-outline",
    "tags": "tag-outline",
    "map": "graph-outline",
    "agents": "robot-outline",
    "tools": "connection",
    "deleted": "delete-restore",
    "folder": "folder-outline",
    "note": "file-document-outline",
    "file": "paperclip",
    "chevron": "chevron-right",
    "info": "information-outline",
    "tip": "lightbulb-outline",
}
_CREDIT = (
    b"/*! Holds Material for MkDocs (MIT licence, Martin Donath) and "
    b"Material Design Icons (Apache-2.0 licence, Pictogrammers). */\n"
)
_MERMAID = re.compile(r"(?:```|~~~)[ \t]*\{?\.?(?i:mermaid)")


def templates_folder() -> Path:
    return packaged("templates/site")


def theme_assets(material: Path, site: SiteData) -> list[Asset]:
    """`material` is the folder of the installed theme."""
    own = templates_folder()
    sheets = [*sorted(material.glob("assets/stylesheets/*.min.css")), *sorted(own.glob("styles/*.css"))]
    icons = {name: material / f".icons/material/{icon}.svg" for name, icon in _ICONS.items()}
    styles = digest([*sheets, *icons.values()])
    scripts = sorted(own.glob("scripts/*.js"))
    assets = [
        Asset("assets/site.css", styles, lambda: _CREDIT + _icon_rules(icons) + _joined(sheets)),
        Asset("assets/icon.svg", styles, lambda: _favicon(icons["logo"])),
        Asset(
            "assets/site.js",
            (digest(scripts), renderer_version()),
            lambda: _joined(scripts) + _language_script(),
        ),
        _bundle("assets/map.js", sorted(own.glob("map/*.js"))),
        _bundle("assets/vendor/d3.min.js", [own / "vendor/d3/d3.min.js"]),
        _bundle("assets/vendor/d3-LICENSE.txt", [own / "vendor/d3/LICENSE"]),
    ]
    if any(_MERMAID.search(note.text) for note in site.notebook.notes()):
        assets.append(_bundle("assets/vendor/mermaid.min.js", [own / "vendor/mermaid/mermaid.min.js"]))
        assets.append(_bundle("assets/vendor/mermaid-LICENSE.txt", [own / "vendor/mermaid/LICENSE"]))
    return assets


def _language_script() -> bytes:
    """The stop words of `search` and `recall`, and the table with which they fold traditional Chinese."""
    from skillmem.text.vocabulary import STOP_WORDS
    from skillmem.text.words import traditional_table

    columns = ["".join(map(chr, column)) for column in zip(*traditional_table().items(), strict=True)]
    credit = b"/*! From OpenCC (Apache-2.0 licence, Carbo Kuo). */\n"
    return data_script("stopWords", sorted(STOP_WORDS)) + credit + data_script("traditional", columns)


def _bundle(route: str, files: list[Path]) -> Asset:
    return Asset(route, digest(files), lambda: _joined(files))


def _joined(files: list[Path]) -> bytes:
    return b"\n".join(file.read_bytes().partition(b"/*# sourceMappingURL")[0] for file in files)


def _icon_rules(icons: dict[str, Path]) -> bytes:
    return "".join(
        f':root{{--icon-{name}:url("data:image/svg+xml;base64,{b64encode(file.read_bytes()).decode()}")}}'
        f".icon-{name}{{--icon:var(--icon-{name})}}\n"
        for name, file in icons.items()
    ).encode()


def _favicon(logo: Path) -> bytes:
    return logo.read_bytes().replace(b"<path ", b'<path fill="#5d6cc0" ')


_Colours = Mapping[str, str]


class Frame(NamedTuple):
    title: str
    options: Options
    primary: str
    accent: str
    notebook_options: str
    """What ends each command that a page offers."""


def frame_of(site: SiteData, default_title: str, palette: _Colours | list[_Colours]) -> Frame:
    """Material also takes a list of palettes, one for each scheme. The site has its own dark scheme."""
    colours = palette[0] if isinstance(palette, list) else palette
    primary, accent = (colours.get(role, "indigo").replace(" ", "-") for role in ("primary", "accent"))
    notebook_options = "".join(f" {shell.quote(word)}" for word in site.notebook_options)
    return Frame(site.title or default_title, site.options, primary, accent, notebook_options)


@cache
def renderer_version() -> str:
    """A digest of the code, libraries and templates that make a site, so that an upgrade redoes it."""
    package = Path(skillmem.__file__).parent
    code = [file for part in ("site", "markdown", "detect") for file in (package / part).rglob("*.py")]
    code += package.glob("text/*.*")
    files = digest(sorted([*code, *templates_folder().glob("*.html")]))
    return fingerprint(skillmem.__version__, jinja2.__version__, LIBRARY_VERSIONS, files)
