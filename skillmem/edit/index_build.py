"""Link every orphan from the index, through further indexes where one would be too long for agents."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import count

from skillmem.detect.sanitize import sanitize
from skillmem.edit.index import NEW_INDEX, escaped, link_to, require_linked
from skillmem.markdown.frontmatter import body_of, front_matter_fields
from skillmem.notebook.index_size import ROOMY_LINES, fits, part_path
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import INDEX_NAMES, find_index, folder_of, name_of
from skillmem.store.plan import Plan, note_change
from skillmem.text.lines import NEWLINE, appended, newline_of

_MAX_DESCRIPTION = 120
_NOTES, _FOLDERS = "Notes", "Folders"
_NOT_PROSE = re.compile(r"(```|~~~).*?(?:\1|\Z)|<!--.*?-->|^ *(?:[#|<!]|[-=*_]{3}|\[.*\]:).*?$", re.M | re.S)
_FIELD = re.compile(r"^[-*+> ]*\*\*[^*]{1,30}(?:\*\*[:\uff1a]|[:\uff1a]\*\*) *")
_MARKUP = re.compile(r"`+([^`]*)`+|^(?:[-*+>] |\d+\. )+|\]\([^()]*\)|!?\[|\]|\*+|</?\w+[^<>]*>")
_SENTENCE_END = re.compile(r"(?<=\w\w[.!?]) (?=[A-Z])|(?<=。)")
# A whole path would go stale in the index too.
_FOLDERS_OF_FILE = re.compile(r"(?<![\w./:-])(?:[\w.-]++/)++(?=[\w-]++\.\w)", re.ASCII)
_BLOCK_START = re.compile(r"\n(?=\s*(?:\n|[-*+] |\d+\. |\*\*))")


def plan_index(notebook: Notebook, index: str, paths: Sequence[str]) -> Plan:
    """Lines are only ever added, so what people wrote stays and a second run finds nothing to do."""
    indexes = _Indexes(notebook)
    indexes.add(index, "", paths)
    changes = tuple(
        note_change(path, notebook.note(path).text if notebook.has_note(path) else None, text)
        for path, text in indexes.texts.items()
    )
    return Plan("index", f"index {len(paths)} note{'s' * (len(paths) != 1)}", changes)


class _Indexes:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self.texts: dict[str, str] = {}
        """The new text of each index that changes, the deepest first."""
        self._entries: dict[tuple[str, str], str] = {}
        self._own_indexes: dict[str, str] = {}
        for path in notebook.paths:
            known = self._own_indexes.get(folder_of(path), "")
            if name := find_index([name_of(path), name_of(known)]):
                self._own_indexes[folder_of(path)] = path.removesuffix(name_of(path)) + name

    def add(self, index: str, folder: str, paths: Sequence[str]) -> None:
        """Link notes below `folder` from its index. A subfolder's notes go to its own, if need be."""
        has_room = fits(self._with_entries(index, paths))
        below: dict[str, list[str]] = {}
        for path in paths:
            name, slash, _ = path[len(folder) :].partition("/")
            below.setdefault(folder + name + slash if slash else "", []).append(path)
        listed = below.pop("", [])
        for subfolder, members in below.items():
            own = self._own_indexes.get(subfolder[:-1], subfolder + INDEX_NAMES[0])
            is_kept = self._notebook.has_note(own) and name_of(own).lower() == INDEX_NAMES[0].lower()
            if own != index and (is_kept or (not has_room and len(members) > 1)):
                self.add(own, subfolder, [path for path in members if path != own])
                members = [own] if own in members or not self._notebook.has_note(own) else []
            listed += members
        # The folders stay in sight for as long as there is room for them.
        folders = [path for path in listed if self._heading(index, path) == _FOLDERS]
        if len(listed) > len(folders) and not fits(self._with_entries(index, listed)):
            listed = folders + self._split_into_parts(index, sorted(set(listed) - set(folders)))
        while len(listed) > 1 and not fits(self._with_entries(index, listed)):
            listed = self._split_into_parts(index, listed)
        first = part_path(index, 1)
        is_continued = self._notebook.has_note(first) and first not in paths
        self._write(first if is_continued and not fits(self._with_entries(index, listed)) else index, listed)

    def _split_into_parts(self, index: str, paths: list[str]) -> list[str]:
        """Fill numbered continuations of an index, and return those that it does not link yet."""
        fresh = []
        for number in count(1):
            part = part_path(index, number)
            if not paths:
                break
            is_new = not self._notebook.has_note(part) and part not in self.texts
            if part in self.texts or (not is_new and part in paths):
                continue
            room = self._count_fitting(part, paths[:ROOMY_LINES])
            self._write(part, paths[: room or is_new])
            paths = paths[room or is_new :]
            fresh += [part] * is_new
        return fresh

    def _count_fitting(self, index: str, paths: list[str]) -> int:
        """How many of the notes fit."""
        return bisect(
            range(len(paths)), False, key=lambda at: not fits(self._with_entries(index, paths[: at + 1]))
        )

    def _write(self, index: str, paths: list[str]) -> None:
        if paths:
            text = self._with_entries(index, paths)
            require_linked(self._notebook.root, Note(index, text), paths)
            self.texts[index] = text

    def _text(self, path: str) -> str:
        if path in self.texts or self._notebook.has_note(path):
            return self.texts.get(path) or self._notebook.note(path).text
        title = escaped(folder_of(path)) or NEW_INDEX.strip("# \n")
        part = re.search(r"-part-(\d+)\.md$", path)
        return f"# {title}{f', part {part[1]}' if part else ''}\n"

    def _with_entries(self, index: str, paths: Sequence[str]) -> str:
        """The index's text with an entry for each note, under a heading that names its folder."""
        text, groups = self._text(index), dict[str, str]()
        for path in sorted(paths, key=lambda path: (self._heading(index, path) != _NOTES, path)):
            heading = f"## {self._heading(index, path)}"
            groups[heading] = groups.get(heading, "") + self._entry(index, path)
        for heading, entries in groups.items():
            text = _inserted(text, heading, entries)
        return text

    def _heading(self, index: str, path: str) -> str:
        folder = folder_of(path)
        if name_of(path).lower() == INDEX_NAMES[0].lower() or (
            path in self.texts and folder != folder_of(index)
        ):
            return _FOLDERS
        return _NOTES if folder == folder_of(index) else escaped(folder) or _NOTES

    def _entry(self, index: str, path: str) -> str:
        if (index, path) not in self._entries:
            note = Note(path, sanitize(self._text(path)))
            about = description(note.text) if self._notebook.has_note(path) else ""
            self._entries[index, path] = f"- {link_to(note, index)}{about and ': '}{escaped(about)}\n"
        return self._entries[index, path]


def _inserted(text: str, heading: str, entries: str) -> str:
    """After the list under that heading, or else in a new section at the end."""
    if found := re.search(rf"(?m)^{re.escape(heading)}\r?\n\s*(?:- .*\n(?: +\S.*\n)*)+", text):
        return text[: found.end()] + NEWLINE.sub(newline_of(text), entries) + text[found.end() :]
    gap = "" if len(NEWLINE.findall(text, len(text.rstrip()))) > 1 else "\n"
    # An index that is nearly full has no lines to spare for a heading.
    return appended(text, f"{gap}{heading}\n\n{entries}" if fits(text) else gap + entries)


def description(text: str) -> str:
    """The front matter's description, or else the first sentence."""
    fields = front_matter_fields(text)
    given = [each for each in map(fields.get, ("description", "summary")) if isinstance(each, str) and each]
    blocks = _BLOCK_START.split(_NOT_PROSE.sub("\n", NEWLINE.sub("\n", body_of(text)[:5000])))
    plain = (_MARKUP.sub(r"\1", _FIELD.sub("", " ".join(block.split()))) for block in blocks)
    # A few words are a date or a status, and seldom say what the note is about.
    prose = next(
        (each for each in plain if len(each.split()) > 3 or (len(each) > 4 and not each.isascii())), ""
    )
    about = " ".join(given[0].split()) if given else _FOLDERS_OF_FILE.sub("", _SENTENCE_END.split(prose)[0])
    return (
        about if len(about) <= _MAX_DESCRIPTION else re.sub(r" \S{0,20}$", "", about[:_MAX_DESCRIPTION]) + "…"
    )
