"""The scorer for a project's files: a note is about one by a `paths` glob, or by citing its path."""

import os
import re
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from skillmem.config.locate import Location
from skillmem.git.folders import repository_root
from skillmem.notebook.paths import is_markdown, name_of
from skillmem.recall.passage import Passage
from skillmem.recall.request import RecallRequest, Scorer, Wanted
from skillmem.recall.tables import ENTRY_SHIFT, passage_at

MAX_FILES = 20
_COMMON_SHARE = 0.4
_COMMON_AT_ROOT, _COMMON_IN_FOLDER = (2, 5), (4, 30)
"""A file is common if that share of the notes cite it: at least the first number, and at most the second."""


def file_scorer(request: RecallRequest) -> Scorer:
    """The files need not exist. Those outside the project, and notes themselves, bring nothing."""
    cwd = Path(os.path.realpath(request.cwd or os.curdir))
    paths = {}
    for file in request.files[:MAX_FILES]:
        real = Path(os.path.realpath(cwd / file.parent), file.name)
        project = request.locations[0].host or repository_root(real.parent) or cwd
        is_note = is_markdown(real.name) and any(real.is_relative_to(one.root) for one in request.locations)
        if real.is_relative_to(project) and not is_note:
            paths[real.relative_to(project).as_posix()] = project
    top = request.top or request.locations[0].settings.recall.top

    def score(database: sqlite3.Connection, location: Location, _: Wanted) -> list[Passage]:
        found: dict[int, Passage] = {}
        for path, project in paths.items():
            for id_, passage in (
                *_declaring(location, database, path),
                *_citing(location, database, project, path, top),
            ):
                found.setdefault(id_ >> ENTRY_SHIFT, passage)
        return list(found.values())

    subject = "this file" if len(paths) == 1 else "these files"
    return Scorer(subject, score if paths else None, top, refill=True)


def _declaring(location: Location, database: sqlite3.Connection, path: str) -> Iterator[tuple[int, Passage]]:
    """The more of the path a glob spells out, the higher the score."""
    if not (rows := database.execute("SELECT passage, path FROM files WHERE name = ''").fetchall()):
        return
    from skillmem.notebook.globs import matches

    for id_, lines in rows:
        if matches(path, globs := lines.split("\n")):
            glob = max((each for each in globs if matches(path, [each])), key=len)
            score = 0.75 + 0.25 * min(len(re.sub(r"\*+/?|\{.*?\}", "", glob)) / len(path), 1)
            yield id_, passage_at(database, location, id_, score)._replace(words=(glob,))


def _citing(
    location: Location, database: sqlite3.Connection, project: Path, path: str, top: int
) -> Iterator[tuple[int, Passage]]:
    """The `top` notes that cite it and few other files."""
    rows = database.execute(
        "SELECT passage, files.path, entries.path, instr(topic, name) FROM files, passages, entries "
        f"WHERE name = ? AND passages.id = passage AND entries.id = passage >> {ENTRY_SHIFT} "
        "AND status = 'active' AND NOT links_only ORDER BY passage",
        (name_of(path).encode(errors="replace").decode(),),
    )
    rows_of: dict[int, list[tuple[int, bool]]] = {}
    notes = set()
    for id_, cited, note, in_heading in rows.fetchall():
        # A note may leave out the first folders, or link to the file from where the note is.
        shortened = "/" in cited and path.endswith(f"/{cited}") and not os.path.lexists(project / cited)
        beside = os.path.normpath(location.root / os.fsdecode(note) / ".." / cited)
        linked = cited.startswith("../") and beside == str(project / path)
        if cited == path or shortened or linked:
            rows_of.setdefault(id_ >> ENTRY_SHIFT, []).append((id_, bool(in_heading)))
            notes.add(note)
    if not rows_of:
        return
    least, most = _COMMON_IN_FOLDER if "/" in path else _COMMON_AT_ROOT
    totals = database.execute("SELECT entries, (SELECT count(*) FROM notes) FROM state").fetchone()
    common = any(
        count >= max(least, min(_COMMON_SHARE * total, most))
        for count, total in zip((len(rows_of), len(notes)), totals, strict=True)
    )
    scores = {}
    for entry, citing in list(rows_of.items())[:most]:
        (others,) = database.execute(
            "SELECT count(*) FROM files WHERE passage >= ? AND passage < ? AND instr(path, '/')",
            (entry << ENTRY_SHIFT, (entry + 1) << ENTRY_SHIFT),
        ).fetchone()
        id_, in_heading = max(citing, key=lambda one: one[1])
        scores[id_] = 0.6 + 0.05 * in_heading + 0.05 * len(citing) / max(others, len(citing))
    for id_ in sorted(scores, key=scores.__getitem__, reverse=True)[:top]:
        passage = passage_at(database, location, id_, scores[id_] / (2 if common else 1))
        weakness = f"{len(rows_of)} notes and lessons cite this file" if common else ""
        yield id_, passage._replace(words=(path,), weakness=weakness)
