"""Keep out of a site what is no credential: private notes, the check word, and a home folder's name."""

import re
from collections.abc import Iterator, Mapping

from skillmem.connect.verify import NOTE as CHECK_NOTE
from skillmem.connect.verify import pending
from skillmem.edit.index import is_index
from skillmem.notebook.collected import LISTING, TOOL_FOLDERS, named_project
from skillmem.notebook.index_entries import private_targets, without_entries
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import encode_path, folder_of

_HOME_IN_SLUG = re.compile(r"(?:[A-Za-z]-+|mnt-[a-z]-)?(?:Users|home)-[^-]+(?:-|$)")


class PublicNotebook(Notebook):
    """The same scan without its private files, the folders that hold no others, and their index lines."""

    def __init__(self, notebook: Notebook) -> None:
        self._whole = notebook
        files = {path for path, kind in notebook.entries.items() if kind != "folder"}
        hidden = _with_folders(files & notebook.private) - _with_folders(files - notebook.private)
        entries = {path: kind for path, kind in notebook.entries.items() if path not in hidden}
        super().__init__(notebook.root, entries, index=notebook.named_index, project=notebook.project)
        self.left_out, self.private = {path: notebook.entries[path] for path in sorted(hidden)}, set()

    def read(self, path: str) -> Note | Unsupported:
        if path not in self._read:
            note = self._whole.read(path)
            if isinstance(note, Note) and is_index(self, path):
                note = Note(path, without_entries(self._whole, note, private_targets(self._whole, note)))
            self._read[path] = note
        return self._read[path]


def _with_folders(paths: set[str]) -> set[str]:
    found = set(paths)
    for path in paths:
        while (path := folder_of(path)) and path not in found:
            found.add(path)
    return found


class RedactedNotebook(Notebook):
    """The same scan with other names for some folders and words, in paths and in texts alike."""

    def __init__(self, notebook: Notebook, replacements: Mapping[str, str], hidden: str | None) -> None:
        self.original, self._replacements = notebook, replacements
        self._pattern = re.compile(f"(?:{'|'.join(map(re.escape, replacements))})(?![A-Za-z0-9_-])")
        self._paths = {self.redact(path): path for path in notebook.entries if path != hidden}
        entries = {path: notebook.entries[self._paths[path]] for path in sorted(self._paths)}
        super().__init__(notebook.root, entries, index=notebook.named_index, project=notebook.project)
        self.left_out, self.private, self.outside = notebook.left_out, notebook.private, notebook.outside

    def names_renamed(self, command: str) -> bool:
        """Whether a command names a folder by a name that it has only here."""
        return any(f"{new}/" in command for new in self._replacements.values() if "/" in new)

    def redact(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._replacements[found[0]], text)

    def read(self, path: str) -> Note | Unsupported:
        if path not in self._read:
            note = self.original.read(self._paths.get(path, path))._replace(path=path)
            self._read[path] = Note(path, self.redact(note.text)) if isinstance(note, Note) else note
        return self._read[path]


def redacted(notebook: Notebook, local: bool) -> Notebook:
    """Only this machine sees a local site, and its commands need the folders' true names."""
    if notebook.private and not local:
        notebook = PublicNotebook(notebook)
    replacements = {} if local else dict(_home_folders(notebook))
    check = pending(notebook.root) if notebook.has_note(CHECK_NOTE) else None
    if check:
        replacements[check.word] = "[check word removed]"
    return RedactedNotebook(notebook, replacements, check and CHECK_NOTE) if replacements else notebook


def _home_folders(notebook: Notebook) -> Iterator[tuple[str, str]]:
    """The first release named a collected folder after a whole path, or after the home folder itself.

    The hash in its listing tells such a name from that of a project like `home-assistant`.
    """
    taken = set(notebook.entries)
    for path in notebook.paths:
        if not path.startswith(TOOL_FOLDERS) or path.split("/")[2:] != [LISTING]:
            continue
        tool, name, _ = path.split("/")
        listing = note.text if (note := notebook.usable(path)) else ""
        home, *slugs = named_project(name, ".", name, f"-{name}").keys
        if (slug := _HOME_IN_SLUG.match(name)) and (name[59:] or any(key in listing for key in slugs)):
            short = name[slug.end() :] or "home"
        elif home in listing and name != "home":
            short = "home"
        else:
            continue
        while f"{tool}/{short}" in taken:
            short += "_"
        taken.add(f"{tool}/{short}")
        for before, spell in ((f"{tool}/", str), (f"{tool}/", encode_path), ("memory: ", str)):
            yield before + spell(name), before + spell(short)
