"""The Changes page of a built site: which notes and lessons changed and when, and no earlier text."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from skillmem.changes.commits import GIT_SECONDS, MAX_COMMITS
from skillmem.changes.log import moved_at
from skillmem.changes.model import datetime_of
from skillmem.git.run import Git, GitError
from skillmem.lessons.confirmations import confirmed_on
from skillmem.lessons.model import Lesson
from skillmem.lessons.values import DATE, date_or_none
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import name_of
from skillmem.site.outputs import Page, fingerprint
from skillmem.site.redaction import RedactedNotebook
from skillmem.site.site_data import SiteData

ROUTE = "changes.html"
MAX_ROWS = 200


def changes_page(site: SiteData, recent: list[tuple[str, date]]) -> Page:
    rows = [
        (day, verb, lesson.title, f"lessons.html#lesson-{lesson.id}", f"lesson {lesson.id}", str(day))
        for lesson in site.lessons
        for day, verb in _lesson_changes(site, lesson)
    ]
    rows += (
        (day, "changed", site.entries[path].title, site.entries[path].url, path, site.versions.get(path, ""))
        for path, day in recent
    )
    rows.sort(key=lambda row: row[0], reverse=True)
    days = defaultdict(list)
    for day, verb, title, url, name, state in rows[:MAX_ROWS]:
        days[day].append((fingerprint(verb, name, state), verb, title, url, name))
    return Page(ROUTE, "changes.html", "Changes", {"days": list(days.items()), "more": len(rows[MAX_ROWS:])})


def _lesson_changes(site: SiteData, lesson: Lesson) -> Iterator[tuple[date, str]]:
    """What the lesson and its change files say of their own dates."""
    from skillmem.lessons.changes import read_change

    days = [(day, "confirmed") for day in dict.fromkeys(confirmed_on(lesson))]
    found = (DATE.search(field.value) for field in lesson.written("status") if lesson.status != "active")
    written = [(each[0], str(lesson.status)) for each in found if each]
    for note in map(site.notebook.read, lesson.changed_by):
        if isinstance(note, Note) and (change := read_change(note)) and change.verb != "confirm":
            written.append((change.day, "edited" if change.verb == "set" else lesson.status))
    yield from ((day, verb) for text, verb in written if (day := date_or_none(text)))
    yield from days
    if lesson.date:
        yield lesson.date, "added"


def recent_changes(notebook: Notebook) -> list[tuple[str, date]]:
    """The notes and the day of their last change, newest first."""
    if isinstance(notebook, RedactedNotebook):
        shown = ((notebook.redact(path), day) for path, day in recent_changes(notebook.original))
        return [(path, day) for path, day in shown if notebook.has_note(path)]
    times: dict[str, int] = {}
    uncommitted = notebook.paths
    # A clone gives every file the same time, so what git has recorded counts for more than the disk.
    if notebook.repository:
        with suppress(GitError):
            git = Git(notebook.root, timeout=GIT_SECONDS)
            if times := _commit_times(git):
                changed = git.text("diff-index", "--name-only", "--relative", "-z", "HEAD")
                uncommitted = [*changed.split("\0"), *git.text("ls-files", "--others", "-z").split("\0")]
    gone = {name_of(path): path for path in uncommitted if path and path not in notebook.entries}
    for path in uncommitted:
        if notebook.entries.get(path) == "note":
            with suppress(OSError):
                moved = moved_at(notebook.root, gone[name_of(path)], path) if name_of(path) in gone else 0
                times[path] = int(max(moved, os.lstat(f"{notebook.root}/{path}").st_mtime))
    notes = sorted((-time, path) for path, time in times.items() if notebook.entries.get(path) == "note")
    return [(path, datetime_of(-time).astimezone().date()) for time, path in notes]


def _commit_times(git: Git) -> dict[str, int]:
    times: dict[str, int] = {}
    options = ("--name-only", "--no-renames", "--relative", "-z", "--format=%x01%ct")
    for commit in git.text("log", f"-{MAX_COMMITS}", *options, "--", ".").split("\x01"):
        time, _, paths = commit.partition("\0")
        for path in paths.lstrip("\n").split("\0") if time.isdecimal() else ():
            times.setdefault(path, int(time))
    return times
