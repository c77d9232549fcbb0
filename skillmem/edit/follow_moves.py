"""Make a file's links follow the notes that either side moved."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from skillmem.edit.links import relink
from skillmem.errors import SkillmemError
from skillmem.notebook.note import Note, decode
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import is_markdown
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.scan import Kind, scan


class Moves:
    """Rewrite links for a set of moves, by resolving them before and after."""

    def __init__(self, root: Path, moves: Mapping[str, str]) -> None:
        self._moves = moves
        entries = scan(root)
        for path in (*moves, *moves.values()):
            entries.pop(path, None)
        self._before = Resolver(Notebook(root, entries | {path: _kind(path) for path in moves}))
        self._notebook = Notebook(root, entries | {path: _kind(path) for path in moves.values()})
        self._after = Resolver(self._notebook)

    def follow(self, content: bytes | None, written_at: str, path: str) -> bytes | None:
        """The content of a file that goes to `path`, with each link leading to what it led to."""
        note = decode(path, content) if content and is_markdown(path) else None
        if not isinstance(note, Note):
            return content
        targets = {}
        for link in self._notebook.links(note):
            was, now = self._before.resolve(written_at, link), self._after.resolve(path, link)
            wanted = self._moves.get(was.path, was.path)
            is_stranded = was.path in self._moves and now.status != "found"
            if is_stranded or (written_at != path and was.base == "note" and now.path != wanted):
                targets[link] = was._replace(path=wanted)
        with suppress(SkillmemError):  # A link that cannot be respelled is left for lint to report.
            return relink(self._notebook, self._after, note, targets).encode() if targets else content
        return content


def _kind(path: str) -> Kind:
    return "note" if is_markdown(path) else "file"
