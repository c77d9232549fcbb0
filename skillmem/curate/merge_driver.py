"""Merge lesson files and indexes for git, and tell git to ask for that."""

import json
import os
import re
import shlex
import sys
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from skillmem.config.locate import Location, Scope, locate
from skillmem.config.settings import Settings
from skillmem.errors import ConflictError, SkillmemError
from skillmem.git.folders import repository_root
from skillmem.git.run import Git
from skillmem.lessons.files import LEARNED, home_of, is_lesson_file, record_of
from skillmem.notebook.paths import INDEX_NAMES, name_of
from skillmem.store.atomic import read_regular, replace_file
from skillmem.store.plan import Change
from skillmem.text.lines import appended
from skillmem.text.merge import join_lines, split_lines


def merge_for_git(
    base: Path,
    ours: Path,
    theirs: Path,
    path: str,
    named: tuple[str | None, Scope | None],
    *,
    dry_run: bool = False,
) -> Change:
    """Write the result to `ours`. Entries that conflict get markers, and raise `ConflictError`."""
    from skillmem.lessons.merge.file import merge_file

    name, settings = _in_notebook(path, *named)
    versions = base.read_bytes(), ours.read_bytes(), theirs.read_bytes()
    merged = merge_file(name, versions, settings, in_git=True)
    content = merged.mine or b""
    if merged.conflicts and b"\0" not in b"".join(versions):
        sides = ((side or b"").decode(errors="surrogateescape") for side in (merged.mine, merged.theirs))
        content = _with_markers(*sides).encode(errors="surrogateescape")
    if not dry_run:
        replace_file(ours, content)
    if merged.conflicts:
        raise ConflictError(f"{path} is in conflict: {'; '.join(merged.conflicts)}.", conflicts=[path])
    return Change(path, versions[1], content)


def _in_notebook(path: str, folder: str | None, scope: Scope | None) -> tuple[str, Settings]:
    """Git gives the path from the repository's root. Without a notebook, the file's name decides."""
    file = Path(path).resolve()
    with suppress(SkillmemError, ValueError):
        location = locate(folder, scope, None if folder else file.parent)
        relative = os.path.relpath(file, location.root).replace(os.sep, "/")
        if file.is_relative_to(location.root) or relative in location.outside_files():
            return relative, location.settings
    return name_of(home_of(file.as_posix())), Settings()


def _with_markers(mine: str, theirs: str) -> str:
    """The two differ only where they conflict."""
    ours, others, lines = split_lines(mine), split_lines(theirs), list[str]()
    for tag, start, end, other_start, other_end in SequenceMatcher(None, ours, others).get_opcodes():
        here, there = ours[start:end], others[other_start:other_end]
        lines += here if tag == "equal" else ["<<<<<<< ours", *here, "=======", *there, ">>>>>>> theirs"]
    return join_lines(lines, mine, theirs)


def install_driver(location: Location, *, dry_run: bool = False) -> tuple[Path, Change, bool]:
    """The repository, the change to its `.gitattributes`, and whether its configuration changes."""
    top = repository_root(location.root)
    if top is None:
        message = (
            f"{location.root} is in no git repository. Run this in the project that tracks the notebook."
        )
        raise SkillmemError(message, code="not-a-repository")
    file = top / ".gitattributes"
    if file.is_symlink():
        raise SkillmemError(f"{file} is a symlink, which git does not read. Remove it.", code="symlink")
    before = read_regular(file)
    text = (before or b"").decode(errors="surrogateescape")
    known = split_lines(text)
    missing = [line for line in _attributes(location, top) if line not in known]
    after = appended(text, "".join(f"{line}\n" for line in missing)) if missing else text
    change = Change(file.name, before, after.encode(errors="surrogateescape"))
    # -P keeps the repository's own files off the import path. If a driver is gone, git leaves no markers.
    python = shlex.quote(Path(sys.executable).as_posix()).replace("%", "%%")
    driver = f"test -x {python} || exec git merge-file %A %O %B; {python} -P -m skillmem merge -- %O %A %B %P"
    git = Git(top)
    is_new = git.attempt("config", "--local", "merge.skillmem.driver").stdout.strip() != os.fsencode(driver)
    if not dry_run:
        git.run("config", "--local", "merge.skillmem.name", "skillmem lessons and indexes")
        git.run("config", "--local", "merge.skillmem.driver", driver)
        if missing:
            replace_file(file, change.after or b"")
    return top, change, is_new


def _attributes(location: Location, top: Path) -> list[str]:
    """`LEARNED.md` and its records in any folder, the index, and the lesson files of other names."""
    notebook = location.scan()
    lessons = [path for path in notebook.all_paths if is_lesson_file(path, location.settings.lessons.files)]
    named = [path for path in lessons if name_of(home_of(path)) != LEARNED or path in notebook.outside]
    paths = [notebook.index or INDEX_NAMES[0], *named, *(record_of(path, "archive") for path in named)]
    anywhere = [LEARNED, record_of(LEARNED, "archive"), record_of(LEARNED, "runs"), INDEX_NAMES[0]]

    def from_top(path: str) -> str:
        relative = Path(os.path.relpath(location.root / path, top)).as_posix()
        return "" if relative == "." else "/" + re.sub(r"[*?[\\]", r"\\\g<0>", relative)

    patterns = [f"{from_top('')}/**/{name}" for name in anywhere]
    patterns += (from_top(path) for path in paths if path not in anywhere)
    quoted = (json.dumps(one, ensure_ascii=False) if re.search(r'[\s"]', one) else one for one in patterns)
    return [f"{pattern} merge=skillmem" for pattern in quoted]
