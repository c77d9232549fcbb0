"""The latest commits that changed a notebook, as `git log` gives them, with the texts before and after."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from skillmem.changes.model import Commit, Edit, Event, datetime_of, is_note
from skillmem.git.objects import list_files, raw_differences, read_blobs
from skillmem.git.run import Git, GitError
from skillmem.notebook.note import version_of
from skillmem.notebook.notebook import Notebook

MAX_COMMITS = 100
GIT_SECONDS = 10
_FORMAT = "--format=%x01%H %P%x02%ct%x02%aN%n%(trailers:key=Co-authored-by,valueonly)%x02%s"
_OPTIONS = ("--date-order", "--raw", "--no-abbrev", "-M", "--relative", "-z", _FORMAT)
_OVERRIDING_SETTINGS = ("--root", "--no-follow", "--no-show-signature")


class Commits:
    """Empty outside a repository, and where git cannot be run."""

    def __init__(self, notebook: Notebook) -> None:
        self.events: list[Event] = []
        """Newest first."""
        self.head: dict[str, str | None] = {}
        self.texts: dict[str, bytes] = {}
        """By version."""
        self.cut_at: datetime | None = None
        """The time of the oldest commit that was read, if there may be older ones."""
        if notebook.repository:
            with suppress(GitError):
                self._read(Git(notebook.root, timeout=GIT_SECONDS), notebook)

    def _read(self, git: Git, notebook: Notebook) -> None:
        log = git.text("log", f"-{MAX_COMMITS}", *_OPTIONS, *_OVERRIDING_SETTINGS, "--", ".")
        events = [event for text in log.split("\x01") if (event := _event(git, text))]
        head = [Edit(path, None, blob) for path, blob in list_files(git, "HEAD").items() if is_note(path)]
        edits = (*head, *(one for each in events for one in each.edits))
        paths = {blob: edit.path for edit in edits for blob in (edit.before, edit.after) if blob}
        with_crlf = {note.path for note in notebook.notes() if "\r\n" in note.text}
        contents = read_blobs(git, paths)
        versions: dict[str | None, str | None] = {None: None}
        for blob, path in paths.items():
            content = contents.get(blob, b"")
            if path in with_crlf and b"\r" not in content:  # As git on Windows checks it out.
                content = content.replace(b"\n", b"\r\n")
            versions[blob] = version = version_of(content)
            self.texts[version] = content

        def with_versions(edits: Iterable[Edit]) -> tuple[Edit, ...]:
            return tuple(
                one._replace(before=versions[one.before], after=versions[one.after]) for one in edits
            )

        self.head = dict(edit.end for edit in with_versions(head))
        self.events = [event._replace(edits=with_versions(event.edits)) for event in events]
        self.cut_at = events[-1].time if len(events) == MAX_COMMITS else None


def _event(git: Git, text: str) -> Event | None:
    """One commit of the log, with git's names for the texts in place of versions."""
    header, _, rest = text.partition("\0")
    if len(fields := header.split("\x02", 3)) < 4 or not fields[1].isdecimal():
        return None
    ids, time, people, subject = fields
    name, *parents = ids.split()
    edits, moved_files = _merges_own_edits(git, name) if parents[1:] else [], []
    for old_path, path, *sides in raw_differences(rest):
        before, after = (blob.id if blob and blob.is_file else None for blob in sides)
        if is_note(old_path) and is_note(path):
            edits.append(Edit(path, before, after, old_path if old_path != path else None))
        elif is_note(old_path) or is_note(path):
            edits.append(Edit(path, None, after) if is_note(path) else Edit(old_path, before, None))
        elif old_path != path and after:
            moved_files.append((old_path, path))
    authors = tuple(line.partition("<")[0].strip() for line in people.splitlines())
    commit = Commit(name, authors, subject, len(parents) > 1, tuple(moved_files))
    return Event(datetime_of(int(time)), tuple(edit for edit in edits if edit.is_of_note), commit)


def _merges_own_edits(git: Git, name: str) -> list[Edit]:
    """A merge's author wrote only what neither side had, as in settling a conflict."""
    options = ("-c", "--raw", "--no-abbrev", "--no-renames", "--no-commit-id", "-r", "-z")
    prefix = git.text("rev-parse", "--show-prefix")  # `--relative` has no effect on a combined diff.
    words = git.text("diff-tree", *options, name, "--", ".").split("\0")
    edits = []
    for header, whole_path in zip(words[::2], words[1::2], strict=False):
        path, sides = whole_path.removeprefix(prefix), header.count(":") + 1
        ids = [blob if blob.strip("0") else None for blob in header.split()[sides : 2 * sides]]
        texts = read_blobs(git, filter(None, ids)) if is_note(path) else {}
        *parents, merged = (set(texts.get(blob or "", b"").splitlines()) for blob in ids)
        if merged - set().union(*parents) or set.intersection(*parents) - merged:
            edits.append(Edit(path, ids[0], ids[-1]))
    return edits
