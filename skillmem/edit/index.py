"""Link notes from the index."""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from urllib.parse import unquote

from skillmem.config.locate import locate
from skillmem.detect.sanitize import sanitize
from skillmem.edit.versions import current_note
from skillmem.errors import SkillmemError
from skillmem.notebook.index_entries import private_targets, without_entries
from skillmem.notebook.note import Note, load
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import INDEX_NAMES, destination_for, find_index, name_of, relative_to
from skillmem.notebook.private import private_paths
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.scan import root_index, scan
from skillmem.store.plan import Change, Plan, note_change
from skillmem.text.lines import BOM, NEWLINE, appended

NEW_INDEX = "# Memory\n"
_BULLET = re.compile(r"[-*+] ")
_MARKUP = re.compile(r"[\\`*\[\]<>&|]")
_MAX_TITLE = 120


def index_change(root: Path, notes: Iterable[Note], planned: Note | None = None) -> Change | None:
    """The change that links those of the notes that the index does not link yet; None if it links all.

    The notes need not exist yet. A notebook without an index gets one. Only a private index lists a private
    note. `planned` is the index as a plan leaves it, in place of the one on disk.
    """
    wanted = {note.path: note for note in notes}
    name = planned.path if planned else locate(root).settings.index or root_index(root)
    name = name or find_index(wanted) or INDEX_NAMES[0]
    index = planned or current_note(root, name)
    if index is None and name in wanted:
        return None
    text = index.text if index else NEW_INDEX
    missing = [wanted[path] for path in unlinked_from(root, Note(name, text), wanted) if path != name]
    private = private_paths(root, [name, *wanted]) if missing else set()
    if not (missing := [note for note in missing if note.path not in private or name in private]):
        return None
    lines = [line for line in NEWLINE.split(text.removeprefix(BOM)) if line.strip()]
    item = _BULLET.match(next((line for line in reversed(lines) if not line[0].isspace()), ""))
    gap = "" if item or not lines or len(NEWLINE.findall(text, len(text.rstrip()))) > 1 else "\n"
    entries = "".join(f"{item[0] if item else '- '}{link_to(note, name)}\n" for note in missing)
    linked = appended(text, gap + entries)
    require_linked(root, Note(name, linked), [note.path for note in missing])
    return note_change(name, index.text if index else None, linked)


def plan_unlisting(root: Path, sent: Collection[str], sent_text: Callable[[str], str] = lambda _: "") -> Plan:
    """Take the entries of private notes that were never `sent` out of the indexes that are not private.

    `sent_text` gives an index as others have it. A dead link in that is none of this machine's notes.
    """
    notebook = locate(root).scan()
    changes = []
    for path in notebook.paths:
        if is_index(notebook, path) and path not in notebook.private and (index := notebook.usable(path)):
            paths = private_targets(notebook, index).difference(sent)
            if dead := paths - notebook.private:
                theirs = unquote(sent_text(path))
                paths -= {one for one in dead if relative_to(path, one) in theirs}
            changes.append(note_change(path, index.text, without_entries(notebook, index, paths)))
    changed = tuple(change for change in changes if change.before != change.after)
    return Plan("index", "take private notes out of the index", changed)


def plan_joined_indexes(root: Path) -> Plan:
    """Where one side's index was MEMORY.md and the other's now outranks it, keep its notes reachable."""
    other = load(root, "MEMORY.md") if locate(root).find_index() == "INDEX.md" else None
    change = index_change(root, [other]) if isinstance(other, Note) else None
    return Plan("sync", "link MEMORY.md from the index", (change,) if change else ())


def is_index(notebook: Notebook, path: str) -> bool:
    """Whether a note is the index, that of a folder, or a further part of one."""
    name = re.sub(r"-part-\d+(?=\.md$)", "", path)
    return name == notebook.index or find_index([name_of(name)]) is not None


def require_linked(root: Path, index: Note, paths: Iterable[str]) -> None:
    if unlinked_from(root, index, paths):
        raise SkillmemError(
            f"{index.path} ends inside a code block or a comment. Close it.", code="bad-index"
        )


def index_warnings(root: Path, leaving: str = "", arriving: str = "") -> tuple[str, ...]:
    """A warning if removing `leaving` or adding `arriving` changes which note is the index."""
    location = locate(root)
    index = location.find_index()
    if index is not None and leaving == index:
        setting = "change the setting `index` and " if location.settings.index and not arriving else ""
        return (
            f"{index} is the notebook's index, and the guidance given to agents points at it. "
            f"They will not find it until you {setting}update that with `skillmem connect`.",
        )
    if index is not None and not location.settings.index and find_index([index, arriving]) != index:
        return (f"{arriving} takes the place of {index} as the notebook's index.",)
    return ()


def unlinked_from(root: Path, index: Note, paths: Iterable[str]) -> list[str]:
    paths = list(paths)
    # Only a wikilink's meaning depends on which other notes there are.
    entries = scan(root) if "[[" in index.text else {}
    notebook = Notebook(root, {**entries, **dict.fromkeys(paths, "note")})
    resolver = Resolver(notebook)
    targets = (resolver.resolve(index.path, link) for link in notebook.links(index) if link.used)
    linked = {target.path for target in targets if target.status == "found"}
    return [path for path in paths if path not in linked]


def link_to(note: Note, index: str) -> str:
    title = sanitize(note.title if len(note.title) <= _MAX_TITLE else name_of(note.path)[:-3])
    return f"[{escaped(title)}]({destination_for(index, note.path)})"


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
