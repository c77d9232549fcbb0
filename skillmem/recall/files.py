"""What an opened file says about the notes: by `paths` globs, citations, identifiers and its path's words."""

import os
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from skillmem.cache import CacheFile, notebook_cache
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.git.folders import git_folders, head_stamp, is_in_work_tree, repository_root
from skillmem.notebook.paths import is_markdown, name_of
from skillmem.recall.evidence import Evidence, evidence_of, identifier_scores, word_scores
from skillmem.recall.identifiers import identifiers_in
from skillmem.recall.index import summary_of
from skillmem.recall.keywords import match_keywords
from skillmem.recall.query import query_of
from skillmem.recall.request import MAX_FILES, RecallRequest
from skillmem.recall.tables import ENTRY_SHIFT

_READ_BYTES = 200_000
_CITATION = 0.5
"""What a file's only citation adds to the note's identifiers: about as much as two that it alone shares."""
_COMMON_SHARE = 0.4
_COMMON_AT_ROOT, _COMMON_IN_FOLDER = (2, 5), (4, 30)
"""A file is common if that share of the notes cite it: at least the first number, and at most the second."""


class OpenedFile(NamedTuple):
    project: Path
    path: str
    """From the project's root."""
    identifiers: set[str]


def opened_files(request: RecallRequest) -> list[OpenedFile]:
    """The files need not exist. Those outside the project, and notes themselves, are left out."""
    cwd = Path(os.path.realpath(request.cwd or os.curdir))
    found = []
    for file in request.files[:MAX_FILES]:
        real = Path(os.path.realpath(cwd / file.parent), file.name)
        project = request.locations[0].host or repository_root(real.parent) or cwd
        is_note = is_markdown(real.name) and any(real.is_relative_to(one.root) for one in request.locations)
        if real.is_relative_to(project) and not is_note:
            path = real.relative_to(project).as_posix()
            found.append(OpenedFile(project, path, identifiers_in(_content(real, project))))
    return found


def _content(file: Path, project: Path) -> bytes:
    """The start of a text file of the project's."""
    with suppress(OSError):
        if is_in_work_tree(Path(os.path.realpath(file)), project) and file.is_file():
            with file.open("rb") as stream:
                return b"" if b"\0" in (content := stream.read(_READ_BYTES)) else content
    return b""


def declaring(database: sqlite3.Connection, path: str) -> Iterator[tuple[int, str, float]]:
    """Each entry with a glob that matches, the glob, and a score that grows with how much it spells out."""
    if not (rows := database.execute("SELECT passage, path FROM files WHERE name = ''").fetchall()):
        return
    from skillmem.notebook.globs import matches

    for id_, lines in rows:
        if matches(path, globs := lines.split("\n")):
            glob = max((each for each in globs if matches(path, [each])), key=len)
            spelled = min(len(re.sub(r"\*+/?|\{.*?\}", "", glob)) / len(path), 1)
            yield id_ >> ENTRY_SHIFT, glob, 0.75 + 0.25 * spelled


def file_evidence(
    database: sqlite3.Connection, location: Location, file: OpenedFile, former_paths: Sequence[str]
) -> Evidence:
    """A citation counts as one more identifier that the note shares with the file."""
    shared, known = identifier_scores(database, file.identifiers)
    citing = _citing(database, location, file.project, [file.path, *former_paths])
    passages = dict(shared.passages)
    for entry, ids in citing.items():
        shared.entries[entry] = shared.entries.get(entry, 0) + _CITATION / sqrt(len(citing))
        passages.update({id_: passages.get(id_, 0) + 2 for id_ in ids})
    query = query_of(" ".join(os.path.splitext(file.path)[0].split("/")[-2:]))
    scores = {
        "identifiers": shared._replace(passages=passages),
        "path words": word_scores(database, query, match_keywords(database, query)),
    }
    cited = {entry: _cited_files(database, entry) <= 1 for entry in citing}
    return evidence_of(database, scores, cited)._replace(identifiers=len(file.identifiers), known=known)


def _cited_files(database: sqlite3.Connection, entry: int) -> int:
    (count,) = database.execute(
        "SELECT count(DISTINCT name) FROM files WHERE passage >= ? AND passage < ? AND instr(path, '/')",
        (entry << ENTRY_SHIFT, (entry + 1) << ENTRY_SHIFT),
    ).fetchone()
    return int(count)


def _citing(
    database: sqlite3.Connection, location: Location, project: Path, paths: Sequence[str]
) -> dict[int, list[int]]:
    """By entry, the passages that cite a file by one of its paths. None if a great many do."""
    found: dict[int, list[int]] = {}
    notes = set()
    for path in paths:
        rows = database.execute(
            "SELECT passage, files.path, entries.path FROM files, passages, entries "
            f"WHERE name = ? AND passages.id = passage AND entries.id = passage >> {ENTRY_SHIFT} "
            "AND status = 'active' AND NOT links_only ORDER BY passage",
            (name_of(path).encode(errors="replace").decode(),),
        )
        for id_, cited, note in rows.fetchall():
            # A note may leave out the first folders, or link to the file from where the note is.
            shortened = "/" in cited and path.endswith(f"/{cited}") and not os.path.lexists(project / cited)
            linked = cited.startswith("../") and str(project / path) == os.path.normpath(
                location.root / os.fsdecode(note) / ".." / cited
            )
            if cited == path or shortened or linked:
                found.setdefault(id_ >> ENTRY_SHIFT, []).append(id_)
                notes.add(note)
    least, most = _COMMON_IN_FOLDER if "/" in paths[0] else _COMMON_AT_ROOT
    totals = database.execute("SELECT entries, (SELECT count(*) FROM notes) FROM state").fetchone()
    is_common = any(
        count >= max(least, min(_COMMON_SHARE * total, most))
        for count, total in zip((len(found), len(notes)), totals, strict=True)
    )
    return {} if is_common else found


def former_paths(
    database: sqlite3.Connection, location: Location, file: OpenedFile, *, hurried: bool
) -> list[str]:
    """The paths that the file had before it was renamed in git, as far as notes may cite them."""
    if not (repository := repository_root(file.project)):
        return []
    stamp, summary = head_stamp(*git_folders(repository)), summary_of(database)
    # A project's whole history takes too long to load at each tool call.
    cached = CacheFile(notebook_cache(location.root) / "renames", (stamp, summary))
    if (renames := cached.load() if summary else None) is None:
        names = {name for (name,) in database.execute("SELECT DISTINCT name FROM files WHERE name != ''")}
        renames = {}
        with suppress(SkillmemError, OSError):
            from skillmem.git.history import is_reading_history, read_history

            renames = _renames(read_history(repository, hurried=hurried).removed, names) if names else {}
            if not is_reading_history(repository):
                cached.save(renames)
    paths = renames.get((file.project / file.path).relative_to(repository).as_posix(), ())
    inside = (repository / path for path in paths if (repository / path).is_relative_to(file.project))
    return [path.relative_to(file.project).as_posix() for path in inside]


def _renames(removed: Mapping[str, tuple[str, str, str]], names: set[str]) -> dict[str, list[str]]:
    """By today's path, the former ones that have one of these file names."""
    found: dict[str, list[str]] = {}
    for old in removed:
        if name_of(old) in names:
            path, seen = old, set()
            while path in removed and path not in seen:
                seen.add(path)
                path = removed[path][2]
            if path:
                found.setdefault(path, []).append(old)
    return found
