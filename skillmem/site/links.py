"""Resolve links to site URLs, publish attachments, and build the link graph."""

import codecs
import os
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import partial
from hashlib import file_digest
from pathlib import Path
from urllib.parse import quote

from skillmem.detect.secrets import mask_secrets
from skillmem.markdown.html_links import LINK_SCHEMES, Address, Addresser
from skillmem.markdown.model import Link
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import is_image
from skillmem.notebook.resolve import Resolver, Target
from skillmem.site.outputs import Asset
from skillmem.site.routes import file_route, folder_route, url_of

MAX_BYTES = 50 * 1_048_576
NOT_FILES = {
    "symlink": "a symlink, which skillmem does not follow",
    "special": "not a regular file",
    "unreadable-folder": "a folder that cannot be read",
    "dependencies": "a folder of dependencies",
    "too-deep": "a folder nested too deeply",
}
_SVG_ROOT = re.compile(r"<svg\b[^>]*")
_SVG_SIZE = re.compile(r"""\s(width|height|viewBox)\s*=\s*["']([\w.,%+\s-]{1,100})["']""", re.ASCII)


def unpublished_reason(notebook: Notebook, path: str) -> str | None:
    if reason := NOT_FILES.get(notebook.entries[path]):
        return reason
    if not os.access(notebook.root / path, os.R_OK):
        return "unreadable"
    if (notebook.root / path).stat().st_size > MAX_BYTES:
        return f"over the limit of {MAX_BYTES // 1_048_576} MiB for an attachment"
    return None


def attachment(root: Path, path: str) -> Asset:
    with (root / path).open("rb") as file:
        return Asset(
            file_route(path), file_digest(file, "sha256").hexdigest(), partial(_publish, root / path)
        )


def _publish(file: Path) -> bytes:
    content = _without_secrets(file.read_bytes())
    return _svg_as_image(content) if file.suffix.lower() == ".svg" else content


def _without_secrets(content: bytes) -> bytes:
    """Bytes that are not text pass through, so this also serves a database or a Latin-1 file."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # What PowerShell writes.
    codec = ("utf-16", "replace") if is_wide else ("utf-8", "surrogateescape")
    text = content.decode(*codec)
    masked = mask_secrets(text)
    return content if masked == text else masked.encode(*codec)


def _svg_as_image(svg: bytes) -> bytes:
    """An SVG that only shows this one as an image, where a browser runs no script and loads nothing."""
    root = _SVG_ROOT.search(svg.decode(errors="replace"))
    sizes = dict(_SVG_SIZE.findall(root[0])) if root else {}
    attributes = "".join(f' {name}="{value}"' for name, value in sizes.items())
    box = sizes.get("viewBox", "").replace(",", " ").split()
    origin = f' x="{box[0]}" y="{box[1]}"' if len(box) == 4 else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}><image{origin} width="100%" height="100%" '
        f'href="data:image/svg+xml;base64,{b64encode(svg).decode()}"/></svg>\n'
    ).encode()


Addresses = dict[str, Address]
"""By `_key`. URLs are relative to the root of the site."""

_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):|(//)", re.IGNORECASE)
_INLINE_IMAGE = re.compile(r"data:image/(?:png|gif|jpeg|webp|avif);", re.IGNORECASE)
_DEAD = Address(remark="Dead link: there is nothing at this address", dead=True)
_UNREACHABLE = {
    "dead": _DEAD,
    "dead-outside": _DEAD,
    "machine": Address(remark="Dead link: this path belongs to one machine", dead=True),
    "outside": Address(remark="Outside the notebook, so not part of this site"),
    "unlisted": Address(remark="Private, hidden or behind a symlink, so not part of this site"),
}


class LinkTable:
    """Every local link, resolved before any page is made, so that a page depends only on its own row."""

    def __init__(self, notebook: Notebook, resolver: Resolver, urls: Mapping[str, str]) -> None:
        self._notebook, self._urls, self._resolver = notebook, urls, resolver
        self.addresses: dict[str, Addresses] = {}
        self.outgoing: dict[str, list[str]] = {}
        self.backlinks: dict[str, list[str]] = {}
        self.folders: set[str] = set()
        self.attachments: dict[str, str | None] = {}
        """Each linked file, with the reason when it cannot be published."""
        for note in notebook.notes(outside=True):
            if links := notebook.links(note):
                self._add(note.path, links)

    def _add(self, source: str, links: tuple[Link, ...]) -> None:
        addresses, reached = self.addresses.setdefault(source, {}), set()
        for link in links:
            target = self._resolver.resolve(source, link)
            if link.used and target.status != "external":
                wikilink = link.kind == "wikilink"
                addresses[_key(link.target, wikilink)] = self._address(source, target, wikilink)
                if target.status == "found" and target.path in self._urls and target.path != source:
                    reached.add(target.path)
        if source not in self._urls:  # A lesson file outside the notebook has cards, and no page.
            return
        self.outgoing[source] = sorted(reached)
        for path in reached:
            self.backlinks.setdefault(path, []).append(source)

    def _address(self, source: str, target: Target, wikilink: bool) -> Address:
        if target.status != "found":
            return _UNREACHABLE[target.status]
        path = target.path
        if path in self._notebook.outside:
            return _UNREACHABLE["outside"]
        kind = self._notebook.entries.get(path, "folder")
        if kind == "folder":
            self.folders.add(path)
            return Address(url_of(folder_route(path)))
        if kind == "note":
            if not target.fragment:
                return Address(self._urls[path])
            anchor = self._resolver.anchor(path, target.fragment, wikilink)
            if anchor is None:
                return Address(
                    self._urls[path], remark="Dead anchor: the note has no such heading", dead=True
                )
            return Address(f"{'' if path == source else self._urls[path]}#{quote(anchor)}")
        if path not in self.attachments:
            self.attachments[path] = unpublished_reason(self._notebook, path)
        if reason := self.attachments[path]:
            return Address(remark=f"Not part of this site: {reason}")
        fragment = target.fragment and f"#{quote(target.fragment, safe='=&')}"
        return Address(url_of(file_route(path)) + fragment, embeddable=is_image(path))


def _key(target: str, wikilink: bool) -> str:
    return f"{'[' if wikilink else '('}{target.strip()}"


def addresser(addresses: Addresses, root: str, remote_images: bool) -> Addresser:
    """Addresses for a page from which `root` leads to the root of the site."""

    def address(target: str, wikilink: bool) -> Address:
        if found := addresses.get(_key(target, wikilink)):
            return found._replace(url=f"{root}{found.url}") if found.url[:1] not in ("", "#") else found
        if not wikilink and target.startswith("#"):  # A footnote.
            return Address(target)
        scheme = None if wikilink else _SCHEME.match(target)
        if scheme is None:
            return _DEAD
        if _INLINE_IMAGE.match(target):
            return Address(target, embeddable=True)
        name = (scheme[1] or "https").lower()
        if name not in LINK_SCHEMES:
            return Address(remark=f"This site does not open {name}: links")
        return Address(f"https:{target}" if scheme[2] else target, remote_images and name.startswith("http"))

    return address
