"""Decide where each source is copied, and which copies go because their sources have."""

import os
import re
from collections.abc import Container, Iterator, Mapping
from itertools import count, takewhile
from pathlib import Path
from urllib.parse import unquote

from skillmem.collect.images import images_of
from skillmem.collect.ledger import Copy
from skillmem.collect.listings import Listings, is_listing
from skillmem.collect.sources import Source
from skillmem.notebook.note import Note, version_of
from skillmem.notebook.paths import fold, folder_of, is_markdown, name_of
from skillmem.notebook.private import private_paths
from skillmem.notebook.scan import scan
from skillmem.store.atomic import read_regular
from skillmem.store.paths import is_storable
from skillmem.store.plan import Change
from skillmem.store.writable import write_problem


def plan_copies(
    root: Path, texts: Mapping[Source, str], ledger: Mapping[str, Copy], gone: Container[str], force: bool
) -> "Copies":
    """A copy that gets a number changes the links to it, and one with changed links may need a number too."""
    suffixes = _suffixes(ledger)
    for _ in range(len(texts) + 1):
        relinked = {source: _relinked(source, text, suffixes) for source, text in texts.items()}
        copies = Copies(root, relinked, ledger, gone, force)
        if suffixes == (suffixes := _suffixes(copies.ledger)):
            break
    return copies


def numbered(path: str) -> Iterator[str]:
    """`db.md`, `db-2.md`, `db-3.md` and so on."""
    return (f"{path[:-3]}-{number}{path[-3:]}" if number > 1 else path for number in count(1))


def _suffixes(ledger: Mapping[str, Copy]) -> dict[str, str]:
    """The `-2` of each source whose copy has one."""
    added = {key: name_of(copy.path)[len(os.path.basename(key)) - 3 : -3] for key, copy in ledger.items()}
    return {key: suffix for key, suffix in added.items() if suffix}


def _relinked(source: Source, text: str, suffixes: Mapping[str, str]) -> str:
    if not suffixes:
        return text
    from skillmem.markdown.parse import parse

    for link in sorted(parse(text).links, key=lambda link: -link.start):
        name, written = (re.split("[#?]", each)[0] for each in (link.target, text[link.start : link.end]))
        name = unquote(name) + ("" if is_markdown(name) or link.kind != "wikilink" else ".md")
        if suffix := suffixes.get(os.path.normpath(source.file.parent / name)):
            at = link.start + len(written) - 3 * is_markdown(written)
            text = text if os.path.isabs(name) else text[:at] + suffix + text[at:]
    return text


class Copies:
    """The changes that copy these texts, and the ledger as it will be afterwards."""

    def __init__(
        self,
        root: Path,
        texts: Mapping[Source, str],
        ledger: Mapping[str, Copy],
        gone: Container[str],
        force: bool,
    ) -> None:
        self._root, self._force, self._before = root, force, ledger
        self._spellings = {fold(path): path for path in scan(root)}
        self._listings = Listings(root)
        self.changes: dict[str, Change] = {}
        self.warnings: list[str] = []
        self.private: list[str] = []
        """The copies whose own name, or whose name without its number, is private, and their images."""
        self.unlisted: list[Note] = []
        """The new notes that the notebook's own index should link."""
        due = {
            str(source.file): source for source, text in texts.items() if self._needs_copying(source, text)
        }
        # All of these give up their places first, so that two checkouts that change alike keep one copy.
        self.ledger = {key: copy for key, copy in ledger.items() if key not in due and key not in gone}
        wanted = [f"{self._folder(source)}/{source.name}".lstrip("/") for source in due.values()]
        self._private = private_paths(root, wanted) if wanted else set()
        for source in due.values():
            self._copy(source, texts[source])
        for key, copy in ledger.items():
            if key not in self.ledger or self.ledger[key].path != copy.path:
                self._remove_unused(copy)
        for listing in self._listings.notes:
            self._write(listing.path, listing.text.encode())
            self.unlisted.append(listing)

    def _folder(self, source: Source) -> str:
        return self._in_existing_case(self._listings.folder_for(source))

    def _known(self, source: Source) -> Copy | None:
        """None also if the project has another name now."""
        known, folder = self._before.get(str(source.file)), self._folder(source)
        return known if known and known.path.startswith(folder and f"{folder}/") else None

    def _needs_copying(self, source: Source, text: str) -> bool:
        known = self._known(source)
        return self._force or not known or known.source_version != version_of(text.encode())

    def _copy(self, source: Source, text: str) -> None:
        key, content, known = str(source.file), text.encode(), self._known(source)
        path = self._place(source, content, known)
        there = self._read(path)
        if there not in (None, content) and not self._is_unedited(path) and not self._force:
            problem = (
                f"{path} was edited in the notebook, so it is kept, though {source.file} has changed. "
                "`skillmem collect --force` replaces it."
            )
        else:
            is_new = there is None
            reason = (
                write_problem(self._root, path, content, is_new=is_new) if is_storable(path) else "bad name"
            )
            problem = reason and f"{source.file} was not collected: {reason}."
        if problem:
            self.warnings.append(problem)
            self.ledger |= {key: self._before[key]} if key in self._before else {}
            return
        self._write(path, content)
        stays = known is not None and known.path == path
        claim = known.claim if known and stays and known.claim else os.urandom(4).hex()
        self.ledger[key] = Copy(path, version_of(content), version_of(content), claim)
        is_private = bool(self._private & {path, f"{self._folder(source)}/{source.name}".lstrip("/")})
        self.private += [path, *images_of(path, content)] if is_private else []
        if not stays or there is None:
            if folder_of(path):
                self._listings.add(source, path, is_private=is_private)
            elif not is_private:
                self.unlisted.append(Note(path, text))
        if not is_private:
            self._listings.claim(path, claim)

    def _place(self, source: Source, content: bytes, known: Copy | None) -> str:
        """A copy that has this very text, else the source's own if nobody shares it, else a free name."""
        wanted = f"{self._folder(source)}/{source.name}".lstrip("/")
        names = (path for path in map(self._in_existing_case, numbered(wanted)) if not is_listing(path))
        taken = list(takewhile(lambda path: self._read(path) is not None, names))
        own = known and (known.version or self._force) and not self._is_shared(known.path) and known.path
        same = [path for path in taken if self._read(path) == content]
        if own and (own in same or not same or not self._is_unedited(own)):
            return own
        free = (
            path
            for path in map(self._in_existing_case, numbered(wanted))
            if not is_listing(path) and path not in taken
        )
        return same[0] if same else next(free)

    def _remove_unused(self, copy: Copy) -> None:
        """Remove a copy that stands for no source any more, unless somebody has edited it."""
        self._listings.release(copy.path, copy.claim)
        # A copy at the root may be the notebook's index.
        if folder_of(copy.path) and not self._is_shared(copy.path) and self._is_unedited(copy.path):
            self._write(copy.path, None)
            self._listings.remove(copy.path)

    def _is_shared(self, path: str) -> bool:
        """Whether the copy stands for another checkout's file, or another machine's."""
        foreign = set(self._listings.claims_on(path)) - {copy.claim for copy in self._before.values()}
        return bool(foreign) or any(copy.path == path for copy in self.ledger.values())

    def _is_unedited(self, path: str) -> bool:
        there = self._read(path)
        written = {copy.version for copy in self._before.values() if copy.path == path}
        return there is not None and version_of(there) in written

    def _in_existing_case(self, path: str) -> str:
        """The path in the letter case that the notebook already has for it and its folders."""
        spelled = ""
        for part in path.split("/"):
            spelled = f"{spelled}/{part}".lstrip("/")
            spelled = self._spellings.setdefault(fold(spelled), spelled)
        return spelled

    def _read(self, path: str) -> bytes | None:
        if path in self.changes:
            return self.changes[path].after
        return None if write_problem(self._root, path, b"", is_new=False) else read_regular(self._root / path)

    def _write(self, path: str, content: bytes | None) -> None:
        before = self.changes[path].before if path in self.changes else self._read(path)
        if before != content:
            self.changes[path] = Change(path, before, content)
