"""Decide where each source is copied, and which copies go because their sources have."""

import os
from collections.abc import Container, Mapping

from skillmem.collect import listings
from skillmem.collect.ledger import Copy, numbered, suffix_of
from skillmem.collect.links import images_of, with_suffixes
from skillmem.collect.sources import Source
from skillmem.config.locate import Location
from skillmem.edit.index import NEW_INDEX, index_change
from skillmem.edit.versions import current_note
from skillmem.notebook.collected import EVERYWHERE, LISTING
from skillmem.notebook.fingerprints import birth_time
from skillmem.notebook.note import Note, decode, version_of
from skillmem.notebook.paths import INDEX_NAMES, fold, folder_of, is_markdown, name_of
from skillmem.notebook.private import private_paths
from skillmem.notebook.scan import scan
from skillmem.store.atomic import read_regular
from skillmem.store.paths import is_storable
from skillmem.store.plan import Change
from skillmem.store.writable import write_problem


class Copies:
    """The changes that copy the sources, and the ledger as it will be afterwards."""

    def __init__(self, location: Location, ledger: Mapping[str, Copy], force: bool) -> None:
        self._location, self._root, self._force, self._before = location, location.root, force, ledger
        self._spellings = {fold(path): path for path in scan(self._root)} if self._root.exists() else {}
        self.ledger = dict(ledger)

    def plan(self, texts: Mapping[Source, str], gone: Container[str], images: Mapping[str, bytes]) -> None:
        # A copy that gets a number changes the links to it, and one with changed links may need a number too.
        for _ in range(len(texts) + 1):
            suffixes = self._suffixes()
            self._copy_all({one: with_suffixes(one, text, suffixes) for one, text in texts.items()}, gone)
            if suffixes == self._suffixes():
                break
        self._update_images(images)
        self._update_index()

    def _suffixes(self) -> dict[str, str]:
        return {key: suffix for key, copy in self.ledger.items() if (suffix := suffix_of(key, copy))}

    def _copy_all(self, texts: Mapping[Source, str], gone: Container[str]) -> None:
        self.changes: dict[str, Change] = {}
        self.warnings: list[str] = []
        self.private: list[str] = []
        """The copies whose name, earlier name, or name without its number is private, and their images."""
        due = {str(source.file): source for source, text in texts.items() if self._is_due(source, text)}
        # All of these give up their places first, so that two checkouts that change alike keep one copy.
        self.ledger = {key: copy for key, copy in self._before.items() if key not in due and key not in gone}
        self._private = private_paths(self._root, map(self._wanted, due.values())) if due else set()
        for source in due.values():
            self._copy(source, texts[source].encode())
        for key, copy in self._before.items():
            if key not in self.ledger or self.ledger[key].path != copy.path:
                self._remove_unused(copy)

    def _wanted(self, source: Source) -> str:
        """Its path unless another file has that, with the folders in the notebook's letter case."""
        folder = source.tool_folder and f"{source.tool_folder}/{EVERYWHERE}"
        if source.project:
            folder = source.project.folder(source.tool_folder, lambda one: self._listing(f"{one}/{LISTING}"))
        path = f"{folder}/{source.name}".lstrip("/")
        return f"{self._in_existing_case(folder_of(path))}/{name_of(path)}".lstrip("/")

    def _known(self, source: Source) -> Copy | None:
        """None also if the project has another name now."""
        known = self._before.get(str(source.file))
        return known if known and folder_of(known.path) == folder_of(self._wanted(source)) else None

    def _is_due(self, source: Source, text: str) -> bool:
        known = self._known(source)
        return self._force or not known or known.source_version != version_of(text.encode())

    def _copy(self, source: Source, content: bytes) -> None:
        key, known, wanted = str(source.file), self._known(source), self._wanted(source)
        path, version = self._place(wanted, content, known), version_of(content)
        if problem := self._problem(source, path, content):
            self.warnings.append(problem)
            self.ledger |= {key: self._before[key]} if key in self._before else {}
            return
        stays = known is not None and known.path == path
        claim = known.claim if known and stays and known.claim else os.urandom(4).hex()
        listing = listings.started(self._listing(path), source)
        if self._private & {path, wanted, key in self._before and self._before[key].path}:
            self.private += [path, *images_of(path, content)]
        else:
            listing = listing if stays and self._read(path) else listings.with_entry(listing, path)
            listing = listings.with_claim(listing, path, claim)
        self._write(path, content)
        self._set_listing(path, listing)
        self.ledger[key] = Copy(path, version, version, claim, birth_time(source.file.parent))

    def _problem(self, source: Source, path: str, content: bytes) -> str:
        there = self._read(path)
        if there not in (None, content) and not self._is_unedited(path) and not self._force:
            return (
                f"{path} was edited in the notebook, so it is kept, though {source.file} has changed. "
                "`skillmem collect --force` replaces it."
            )
        reason = write_problem(self._root, path, content, is_new=there is None)
        reason = reason if is_storable(path) else "bad name"
        return reason and f"{source.file} was not collected: {reason}."

    def _place(self, wanted: str, content: bytes, known: Copy | None) -> str:
        """A copy that has this very text, else the source's own if nobody shares it, else a free name."""
        own = known and (known.version or self._force) and not self._is_shared(known.path) and known.path
        listing = folder_of(wanted) and fold(listings.index_target(wanted))
        names = (self._in_existing_case(path) for path in numbered(wanted) if fold(path) != listing)
        same = []
        while (there := self._read(path := next(names))) is not None:
            same += [path] if there == content else []
        return own if own and (own in same or not same or not self._is_unedited(own)) else [*same, path][0]

    def _remove_unused(self, copy: Copy) -> None:
        """Remove a copy that stands for no source any more, unless somebody has edited it."""
        listing = listings.without_claim(self._listing(copy.path), copy.claim)
        # A copy at the root may be the notebook's index.
        if folder_of(copy.path) and not self._is_shared(copy.path) and self._is_unedited(copy.path):
            self._write(copy.path, None)
            listing = listings.without_entry(listing, copy.path)
        self._set_listing(copy.path, listing)

    def _update_images(self, images: Mapping[str, bytes]) -> None:
        """Write the images that the copies gain, and delete those that no note beside them shows any more."""
        before = {image for one in self.changes.values() for image in images_of(one.path, one.before)}
        after = {image for one in self.changes.values() for image in images_of(one.path, one.after)}
        losing = set(map(folder_of, before - after))
        beside = [one for one in self._spellings.values() if folder_of(one) in losing and is_markdown(one)]
        after = after.union(*(images_of(path, self._read(path)) for path in beside))
        for path in sorted(before | after):
            if path not in after or (name_of(path) in images and not os.path.lexists(self._root / path)):
                self._write(path, images[name_of(path)] if path in after else None)

    def _update_index(self) -> None:
        """Where the index is itself a copy, a new one lacks all links, and adding them is no edit of it."""
        name = self._location.find_index() or self._location.settings.index or INDEX_NAMES[0]
        targets = dict.fromkeys(listings.index_target(copy.path) for copy in self.ledger.values())
        contents = ((path, self._read(path)) for path in targets if {path, name} & self.changes.keys())
        notes = [note for path, text in contents if text and isinstance(note := decode(path, text), Note)]
        index = self._text(name) if notes else ""
        if notes and (link := index_change(self._root, notes, Note(name, index or NEW_INDEX))) and link.after:
            self._write(name, link.after)
            for key, copy in self.ledger.items():
                if (copy.path, copy.version) == (name, version_of(index.encode())):
                    self.ledger[key] = copy._replace(version=version_of(link.after))

    def _is_shared(self, path: str) -> bool:
        """Whether the copy stands for another checkout's file, or another machine's."""
        foreign = listings.claims_on(self._listing(path), path) - {one.claim for one in self._before.values()}
        return bool(foreign) or any(copy.path == path for copy in self.ledger.values())

    def _is_unedited(self, path: str) -> bool:
        there = self._read(path)
        written = {copy.version for copy in self._before.values() if copy.path == path}
        return there is not None and version_of(there) in written

    def _in_existing_case(self, path: str) -> str:
        spelled = ""
        for part in path.split("/"):
            spelled = f"{spelled}/{part}".lstrip("/")
            spelled = self._spellings.setdefault(fold(spelled), spelled)
        return spelled

    def _listing(self, path: str) -> str:
        """Of the folder that holds a path. The root has none."""
        return self._text(self._in_existing_case(listings.index_target(path))) if folder_of(path) else ""

    def _set_listing(self, path: str, text: str) -> None:
        if folder_of(path) and text != self._listing(path):
            self._write(self._in_existing_case(listings.index_target(path)), text.encode())

    def _text(self, path: str) -> str:
        if path in self.changes:
            return (self.changes[path].after or b"").decode()
        return note.text if (note := current_note(self._root, path)) else ""

    def _read(self, path: str) -> bytes | None:
        if path in self.changes:
            return self.changes[path].after
        return None if write_problem(self._root, path, b"", is_new=False) else read_regular(self._root / path)

    def _write(self, path: str, content: bytes | None) -> None:
        before = self.changes.pop(path).before if path in self.changes else self._read(path)
        if before != content:
            self.changes[path] = Change(path, before, content)
