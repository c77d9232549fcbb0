"""The latest commits that changed a notebook, with the texts before and after each."""

from collections.abc import Iterable
from contextlib import suppress

from skillmem.git.objects import list_files, raw_differences, read_blobs
from skillmem.git.run import Git, GitError
from skillmem.notebook.note import version_of
from skillmem.notebook.notebook import Notebook
from skillmem.site.changes.model import Commit, Edit, Event, datetime_of

MAX_COMMITS = 100
GIT_SECONDS = 10
_FORMAT = "--format=%x01%h%x02%ct%x02%an%n%(trailers:key=Co-authored-by,valueonly)%x02%s"


class Commits:
    """Empty outside a repository, and where git cannot be run."""

    def __init__(self, notebook: Notebook) -> None:
        self.events: list[Event] = []
        """Oldest first. A merge counts as the changes that it brought to this branch."""
        self.head: dict[str, str | None] = {}
        self.blobs: dict[str, tuple[str, bytes]] = {}
        """By version: git's name for a text, and the text."""
        if notebook.repository:
            with suppress(GitError):
                self._read(Git(notebook.root, timeout=GIT_SECONDS), notebook)

    def _read(self, git: Git, notebook: Notebook) -> None:
        options = ("--first-parent", "-m", "--raw", "--no-abbrev", "-M", "--relative", "-z", _FORMAT)
        log = git.text("log", f"-{MAX_COMMITS}", *options, "--", ".")
        events = [event for text in reversed(log.split("\x01")) if (event := _event(text))]
        head = [Edit(path, None, blob) for path, blob in list_files(git, "HEAD").items()]
        edits = [edit for edit in (*head, *(one for each in events for one in each.edits)) if edit.is_of_note]
        paths = {blob: edit.path for edit in edits for blob in (edit.before, edit.after) if blob}
        with_crlf = {note.path for note in notebook.notes() if "\r\n" in note.text}
        contents = read_blobs(git, paths)
        versions: dict[str | None, str | None] = {None: None}
        for blob, path in paths.items():
            content = contents.get(blob, b"")
            if path in with_crlf and b"\r" not in content:  # As git on Windows checks it out.
                content = content.replace(b"\n", b"\r\n")
            versions[blob] = version = version_of(content)
            self.blobs[version] = blob, content

        def with_versions(edits: Iterable[Edit]) -> tuple[Edit, ...]:
            notes = (edit for edit in edits if edit.is_of_note)
            return tuple(
                one._replace(before=versions[one.before], after=versions[one.after]) for one in notes
            )

        self.head = dict(edit.end for edit in with_versions(head))
        self.events = [event._replace(edits=with_versions(event.edits)) for event in events]


def _event(text: str) -> Event | None:
    """One commit of the log, with git's names for the texts in place of versions."""
    header, _, rest = text.partition("\0")
    if len(fields := header.split("\x02", 3)) < 4 or not fields[1].isdecimal():
        return None
    name, time, people, subject = fields
    edits = []
    for old_path, path, *sides in raw_differences(rest):
        before, after = (blob.id if blob and blob.is_file else None for blob in sides)
        edits.append(Edit(path, before, after, old_path if old_path != path else None))
    authors = tuple(line.partition("<")[0].strip() for line in people.splitlines())
    return Event(datetime_of(int(time)), tuple(edits), Commit(name[:8], authors, subject))
