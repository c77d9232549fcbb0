"""Find where links will lead after a move or a delete, and which of them it breaks."""

from collections.abc import Callable, Iterator
from pathlib import Path

from skillmem.markdown.model import Link
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folder_of
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.scan import Kind
from skillmem.store.plan import Plan
from skillmem.text.lines import Lines


class Preview(Notebook):
    def __init__(self, notebook: Notebook, follow: Callable[[str], str | None]) -> None:
        """`follow` gives each path's new path, or None for one that goes."""
        self._notebook = notebook
        self._origins = {new: old for old in notebook.entries if (new := follow(old))}
        entries: dict[str, Kind] = {new: notebook.entries[old] for new, old in self._origins.items()}
        for path in entries.keys() - notebook.entries.keys():
            while path := folder_of(path):
                entries.setdefault(path, "folder")
        super().__init__(notebook.root, dict(sorted(entries.items())))

    def read(self, path: str) -> Note | Unsupported:
        return self._notebook.read(self._origins[path])._replace(path=path)

    def links(self, note: Note) -> tuple[Link, ...]:
        return self._notebook.links(note)


def broken_links(root: Path, plan: Plan) -> Iterator[tuple[str, int, int]]:
    """The path, line and column of each, as it will be, in the notes that the plan does not rewrite."""
    places: dict[str, str | None] = {each.path: None for each in plan.changes if each.after is None}
    places |= {each.moved_from: each.path for each in plan.changes if each.moved_from}
    if not (places or plan.rename):
        return

    def follow(path: str) -> str | None:
        return plan.rename.follow(path) if plan.rename else places.get(path, path)

    notebook, planned = Notebook(root), {each.path for each in plan.changes}
    before, after = Resolver(notebook), Resolver(Preview(notebook, follow))
    for note in notebook.notes():
        if note.path in planned or not (path := follow(note.path)):
            continue
        dead = [
            link
            for link in notebook.links(note)
            if after.resolve(path, link).status == "dead"
            and before.resolve(note.path, link).status == "found"
        ]
        if dead:
            lines = Lines(note.text)
            yield from ((path, *lines.position(link.start)) for link in dead)
