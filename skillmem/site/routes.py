"""The site's URL paths. Routes are permanent, and no two paths of a notebook share one.

Whatever a user named lives under `notes/`, `files/` or `text/`, and the site's own pages outside them.
"""

import os
import re
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote

from skillmem.notebook.paths import folder_of, is_image, name_of
from skillmem.site.masking import masked

HOME = "index.html"
MAX_NAME_BYTES = 240
# A browser runs nothing from these, and no web host executes them. SVG is made harmless when published.
_INERT = (
    *(".txt", ".csv", ".tsv", ".json", ".log", ".yml", ".yaml", ".toml", ".pdf", ".zip", ".gz", ".tar"),
    *(".mp3", ".m4a", ".ogg", ".wav", ".mp4", ".mov", ".webm", ".docx", ".xlsx", ".pptx"),
)
_UNWRITABLE = re.compile(r"^~|[\x00-\x1f\\\ud800-\udfff]")


def note_route(path: str) -> str:
    return f"notes/{_escaped_name(path)}.html"


def folder_route(folder: str) -> str:
    return f"notes/{_folder(folder)}index.html"


def file_route(path: str) -> str:
    """An attachment that a browser might run is published as plain text."""
    if is_image(path) or path.lower().endswith(_INERT):
        return f"files/{_escaped_name(path)}"
    return f"text/{_escaped_name(path)}.txt"


def history_route(path: str) -> str:
    """Like everything under `local/`, this is never written: `serve` makes it when asked."""
    return f"local/history/{_escaped_name(path)}.html"


@lru_cache(maxsize=16384)
def url_of(route: str) -> str:
    """The URL of a route, relative to the root of the site."""
    return quote(route)


def root_of(route: str) -> str:
    """The way back from a page to the root of the site."""
    return "../" * route.count("/")


@lru_cache(maxsize=16384)
def _escaped_name(path: str) -> str:
    name = name_of(path)
    if not _is_usable(name):
        suffix = os.path.splitext(name)[1]
        name = _hashed(name) + (suffix if len(suffix) < 7 and _is_usable(suffix) else "")
    return _folder(folder_of(path)) + name


@lru_cache(maxsize=4096)
def _folder(folder: str) -> str:
    names = folder.split("/") if folder else []
    # A folder named like a generated file, such as `a.md.html`, would take that file's place.
    return "".join(
        f"{name if _is_usable(name) and not name.lower().endswith(('.html', '.txt')) else _hashed(name)}/"
        for name in names
    )


def _is_usable(name: str) -> bool:
    return not _UNWRITABLE.search(name) and len(name.encode()) <= MAX_NAME_BYTES and masked(name) == name


def _hashed(name: str) -> str:
    return "~" + sha256(os.fsencode(name)).hexdigest()[:16]
