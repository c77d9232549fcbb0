"""Resolve links and wikilinks, in one way for lint, the site, moves and recall."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple
from urllib.parse import unquote

from skillmem.markdown.frontmatter import front_matter_fields
from skillmem.markdown.model import Link, slugify
from skillmem.markdown.source import Source, anchors
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import fold, folder_of, is_markdown, name_of


class WikiNames:
    """Find a wikilink's file by path, file name, then front-matter `name` or alias. Nearest wins ties."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._by_name: dict[str, list[str]] = {}
        for path, kind in (*notebook.entries.items(), *notebook.left_out.items()):
            if kind != "folder":
                self._by_name.setdefault(wikilink_key(name_of(path)), []).append(path)

    def find(self, source: str, name: str) -> str | None:
        folder = folder_of(source)
        beside = posixpath.normpath(posixpath.join(folder, name))
        wanted = wikilink_key(beside if name.startswith(".") else name.lstrip("/"))
        anywhere = not name.startswith((".", "/"))
        candidates = [
            path
            for path in self._by_name.get(name_of(wanted), ())
            if wikilink_key(path) == wanted or (anywhere and wikilink_key(path).endswith("/" + wanted))
        ] or self._declared.get(wanted)
        if not candidates:
            return None

        def distance(path: str) -> tuple[bool, bool, bool, int]:
            exact = name_of(name) in (name_of(path), name_of(path)[:-3])
            return (
                not exact,
                wikilink_key(path) != wikilink_key(beside),
                wikilink_key(path) != wanted,
                path.count("/"),
            )

        return min(candidates, key=distance)

    @cached_property
    def _declared(self) -> dict[str, list[str]]:
        declared: dict[str, list[str]] = {}
        for path in self._notebook.paths:
            # Logseq writes the page `a/b: c` to `a___b%3A c.md`.
            page = [wikilink_key(unquote(name_of(path).replace("___", "/")))]
            for name in page + (self._notebook.extracted(path, _declared_names) or []):
                declared.setdefault(name, []).append(path)
        return declared


def _declared_names(source: Source) -> list[str]:
    fields = front_matter_fields(source.text)
    values = (fields.get("name"), fields.get("aliases"), fields.get("alias"))
    names = (name for value in values for name in (value if isinstance(value, list) else [value]))
    return [wikilink_key(name) for name in (*names, *_logseq_names(source.text)) if isinstance(name, str)]


def _logseq_names(text: str) -> Iterator[str]:
    """The `title::` and `alias::` among the properties that open a page."""
    for line in text[:2000].removeprefix("\ufeff").splitlines():
        key, is_property, value = line.lstrip("-* ").partition(":: ")
        if not is_property:
            return
        if key in ("title", "alias"):
            yield from (name.strip("[] ") for name in (value.split(",") if key == "alias" else [value]))


def wikilink_key(name: str) -> str:
    """The form in which two spellings name one note."""
    return fold(name[:-3] if is_markdown(name) else name).replace("_", "-").replace(" ", "-")


_ELSEWHERE = re.compile(r"(?P<machine>file:|[a-z]:(?:[\\/]|%5c)|~/|\\)|[a-z][a-z0-9+.-]*+:|//", re.I | re.A)
_SYSTEM = re.compile(r"/(?:Users|home|root|tmp|var|opt|etc|usr|mnt|srv|private|Volumes|workspaces?)/")
# Fragments that a browser or GitHub understands without an anchor.
_BUILT_IN = re.compile(
    r"top|readme|L\d+(?:C\d+)?(?:-L\d+(?:C\d+)?)?|:~:.*|(?:user-content-)?fn(?:ref)?[-:]?\w+"
)

Status = Literal["external", "found", "unlisted", "dead", "outside", "dead-outside", "machine"]


class Target(NamedTuple):
    status: Status
    """`found` is an entry of the scan or the root; `unlisted` exists inside the notebook but is hidden or
    behind a symlink; `outside` exists beyond the root; `machine` is an absolute path of one computer."""
    path: str = ""
    """Decoded and relative to the notebook's root, starting with `../` when beyond it."""
    fragment: str = ""
    base: Literal["note", "notebook", "repository", "name"] = "note"
    """What the destination is written relative to; `name` is a wikilink's lookup."""


class Resolver:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._anchors: dict[str, dict[str, str]] = {}
        self._targets: dict[tuple[str, str], Target] = {}

    @cached_property
    def wiki_names(self) -> WikiNames:
        return WikiNames(self._notebook)

    def resolve(self, source: str, link: Link) -> Target:
        """Follow a link of the note at `source`. Only its kind and target matter."""
        if link.kind == "wikilink":
            return self._wikilink(source, link.target)
        # Notes in one folder tend to link to the same few others.
        key = source if link.target[:1] in ("", "#", "?") else folder_of(source), link.target
        if key not in self._targets:
            self._targets[key] = self._destination(source, link)
        return self._targets[key]

    def _destination(self, source: str, link: Link) -> Target:
        if elsewhere := _ELSEWHERE.match(link.target):
            return Target("machine" if elsewhere["machine"] else "external")
        path, fragment = written_path(link), unquote(link.target.partition("#")[2])
        if not path:
            return Target("found", source, fragment)
        if path.startswith("/"):
            return self._from_root(path)._replace(fragment=fragment)
        return Target(*self.locate(source[: source.rfind("/") + 1] + path), fragment)

    def locate(self, path: str) -> tuple[Status, str]:
        """What is at a path relative to the notebook's root, and that path in its normal form."""
        entries, root = self._notebook.entries, self._notebook.root
        if path in entries:
            return "found", path
        path = posixpath.normpath(path)
        if path.partition("/")[0] == "..":
            with suppress(ValueError):  # To Windows, `../aux.md` is a device, on no drive.
                path = os.path.relpath(root / path, root).replace(os.sep, "/")
        if path.partition("/")[0] == "..":
            return "outside" if self._notebook.exists(os.path.normpath(root / path)) else "dead-outside", path
        if path == ".":
            return "found", ""
        if entry := (path if path in entries else self._by_nfc_name.get(unicodedata.normalize("NFC", path))):
            return "found", entry
        return "unlisted" if self._is_unlisted(path) else "dead", path

    def anchor(self, path: str, fragment: str, wikilink: bool = False) -> str | None:
        """The id that a fragment names in the note at `path`, or None when it names nothing there."""
        notebook = self._notebook
        names = notebook.extracted(path, anchors) if fragment and notebook.has_note(path) else None
        if names is None:
            return fragment
        if path not in self._anchors:
            self._anchors[path] = {_anchor_key(name): name for name in names} | {name: name for name in names}
        spellings = [fragment, _anchor_key(fragment)]
        if wikilink or " " in fragment:  # Obsidian names a heading by its text, and a block by `^id`.
            spellings.append(_anchor_key(slugify(fragment.rpartition("#")[2].strip())))
        for spelling in spellings:
            if spelling in self._anchors[path]:
                return self._anchors[path][spelling]
        if fragment.startswith("^") and re.search(
            rf"{re.escape(fragment)}(?![\w-])", notebook.note(path).text
        ):
            return ""  # A block has no id of its own, so the link leads to the top.
        return fragment if _BUILT_IN.fullmatch(fragment) else None

    def _wikilink(self, source: str, written: str) -> Target:
        name, _, fragment = written.partition("#")
        if not name.strip():
            return Target("found", source, fragment, "name")
        if fragment and (whole := self.wiki_names.find(source, written)):  # `[[C# tips]]`
            return Target("unlisted" if whole in self._notebook.left_out else "found", whole, "", "name")
        path = self.wiki_names.find(source, name.strip())
        if path and path in self._notebook.left_out:
            return Target("unlisted", path, fragment, "name")
        return Target("found" if path else "dead", path or name.strip(), fragment, "name")

    def _from_root(self, path: str) -> Target:
        root, repository = self._notebook.root, self._notebook.repository
        relative = path.lstrip("/")
        inside = Target(*self.locate(relative), base="notebook")
        if repository is not None and repository != root:
            up = "../" * (len(root.parts) - len(repository.parts))
            hosted = Target(*self.locate(up + relative), base="repository")
            if not hosted.status.startswith("dead"):
                return hosted
            if inside.status.startswith("dead") and os.path.isdir(repository / relative.partition("/")[0]):
                return hosted
        if inside.status == "dead" and relative.partition("/")[0] not in self._notebook.entries:
            beside_root = root.parent != root.parent.parent and path.startswith(f"/{root.parts[1]}/")
            if _SYSTEM.match(path) or beside_root:
                return Target("machine")
        return inside

    def _is_unlisted(self, path: str) -> bool:
        """Whether the path may exist below a place where the scan stopped."""
        above = ""
        for part in path.split("/"):
            above = posixpath.join(above, part)
            kind = self._notebook.entries.get(above, "folder")
            if part.startswith(".") or kind != "folder" or above in self._notebook.left_out:
                return kind == "unreadable-folder" or self._notebook.exists(str(self._notebook.root / path))
        return False

    @cached_property
    def _by_nfc_name(self) -> dict[str, str]:
        """macOS may store `é` as two characters where the link has one."""
        return {unicodedata.normalize("NFC", p): p for p in self._notebook.entries if not p.isascii()}


def written_path(link: Link) -> str:
    """A destination's path, decoded and without its query and fragment."""
    return unquote(link.target.partition("#")[0].partition("?")[0])


def _anchor_key(name: str) -> str:
    return fold(name).removeprefix("user-content-").replace("\ufe0f", "")
