"""Read from git which names and commands a project's code once defined, and no longer has anywhere.

Two records are brought from one commit to the next: in how many files each name stands, and the last commit
that took away a line which defined it. A name is gone when it has such a commit and stands in no file.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skillmem.cache import CacheFile
from skillmem.git import code_names
from skillmem.git.changes import blob_contents, blob_sizes
from skillmem.git.ignore import ignore_rules
from skillmem.git.objects import Difference, differences, raw_differences, resolve
from skillmem.git.run import Git, GitError

MAX_HISTORY_BYTES = 500_000_000
"""Of old source files, the newest are read up to this much."""
_HURRIED_BYTES = 1_000_000
_AGENT_FILE = re.compile(r"(?:AGENTS|CLAUDE|GEMINI|SKILL|instructions)\.md|(?:^|/)\.\w+/rules/")
Fields = tuple[str, str, int, str, str]
"""Those of a `Removal`: commit, day, time, path and new name."""
_Records = tuple[str, dict[str, int], dict[str, Fields]]


class _Step(NamedTuple):
    commit: str
    day: str
    time: int
    path: str
    old: str
    new: str


def gone_names(git: Git, file: CacheFile, notes: Sequence[str], hurried: bool) -> dict[str, Fields]:
    """`file` keeps the records. `notes` are the files and folders that may cite names."""
    if not (head := resolve(git, "HEAD")):
        return {}
    known, counts, removals = records(file)
    if known != head:
        steps, continues = _steps(git, known, head, notes)
        removals = (removals if continues else {}) | _removals(git, steps, hurried)
        counts = _recounted(
            git, counts, differences(git, known if continues else None, head), hurried, continues
        )
        file.save((head, counts, removals))
    gone = {name: fields for name, fields in removals.items() if name not in counts}
    # What git now ignores is generated or local, and may still be there.
    ignored = ignore_rules(git, {fields[3] for fields in gone.values()})
    return {name: fields for name, fields in gone.items() if fields[3] not in ignored}


def records(file: CacheFile) -> _Records:
    """The commit that was last read, the counts and the removals."""
    return file.load() or ("", {}, {})


def removals_in(path: str, old: bytes, new: bytes) -> Iterator[tuple[str, str]]:
    """Each name whose defining line a change takes away, with the name that the line has now, if any."""
    had = code_names.commands_in(path, old)
    # A dependency's program may still come with another dependency.
    lost_commands = (
        each for each in had - code_names.commands_in(path, new) if each.replace("pnpm ", "npm ") in had
    )
    yield from ((command, "") for command in lost_commands)
    if code_names.is_own_source(path):
        before, after = set(old.splitlines()), set(new.splitlines())
        if lost := code_names.definitions_in(sorted(before - after)):
            added = code_names.definitions_in(sorted(after - before))
            was, now = _by_shape(lost, added), _by_shape(added, lost)
            renamed = {name: now.get(shape, "") for shape, name in was.items()}
            yield from ((name, renamed.get(name, "")) for name in lost)


def _by_shape(definitions: dict[str, str], unchanged: dict[str, str]) -> dict[str, str]:
    """Each name by the rest of its line, unless another has the same."""
    shapes = {name: line.replace(name, "") for name, line in definitions.items() if name not in unchanged}
    times = Counter(shapes.values())
    return {shape: name for name, shape in shapes.items() if times[shape] == 1}


def _steps(git: Git, known: str, head: str, notes: Sequence[str]) -> tuple[list[_Step], bool]:
    """The changes to read, newest first, and whether they lead on from the `known` commit."""
    log = (
        "log",
        "--root",
        "--first-parent",
        "--diff-merges=first-parent",
        "--raw",
        "--no-abbrev",
        "--no-renames",
        "-z",
    )
    # A merge counts as one change, so that the commits form a line.
    line = (
        git.output("rev-list", "--first-parent", "--parents", f"{known}..{head}").split("\n") if known else []
    )
    continues = bool(line) and line[-1].split()[1:2] == [known]
    output = git.text(*log, "--format=%x00%x00%H %as %ct", f"{known}..{head}" if continues else head, "--")
    commits = [each.strip("\0\n").partition("\0") for each in output.split("\0\0") if each.strip("\0\n")]
    changes = [(header.split(), list(raw_differences(raw))) for header, _, raw in commits]
    recent = (
        len(changes)
        if continues
        else _commits_with_notes((each for _, each in changes), notes) or len(changes)
    )
    steps = [
        _Step(commit, day, int(time), each.path, each.old.id, each.new.id if each.new else "")
        for at, ((commit, day, time), changed) in enumerate(changes)
        for each in changed
        if each.old
        and ((at < recent and code_names.is_own_source(each.path)) or code_names.is_manifest(each.path))
    ]
    return steps, continues


def _commits_with_notes(commits: Iterable[list[Difference]], notes: Sequence[str]) -> int:
    """How many commits back the notes and agents' own files go, or 0.

    A name that went before them is never reported.
    """
    count, seen = 0, set[str]()
    places = tuple(f"{each}/".lstrip("/") for each in notes)
    for at, changed in enumerate(commits, 1):
        for each in changed:
            # The same content under another name is the note before a move.
            is_note = f"{each.path}/".startswith(places) or (each.new and each.new.id in seen)
            if each.path.endswith((".md", ".mdc")) and (is_note or _AGENT_FILE.search(each.path)):
                count = at
                seen.update(blob.id for blob in (each.old, each.new) if blob)
    return count


def _removals(git: Git, steps: list[_Step], hurried: bool) -> dict[str, Fields]:
    sizes = blob_sizes(git, (blob for step in steps for blob in (step.old, step.new)))
    order, total = dict[_Step, int](), 0
    for step in steps:
        total += sizes.get(step.old, 0)
        is_readable = step.old in sizes and (not step.new or step.new in sizes)
        if is_readable and total <= MAX_HISTORY_BYTES:
            order[step] = len(order)
    _check_time(total, hurried)
    # One file's versions are read in a row: each is then read once, and git still has its neighbour at hand.
    by_file = sorted(order, key=lambda step: step.path)
    wanted = [(blob, code_names.MAX_SOURCE_BYTES) for step in by_file for blob in (step.new, step.old)]
    blobs, found = blob_contents(git, wanted, sizes), dict[str, tuple[_Step, str]]()
    for step, new, old in zip(by_file, blobs, blobs, strict=True):
        for name, now in removals_in(step.path, old, new):
            if name not in found or order[step] < order[found[name][0]]:
                found[name] = step, now
    return {name: (step.commit, step.day, step.time, step.path, now) for name, (step, now) in found.items()}


def _recounted(
    git: Git, known: dict[str, int], changes: list[Difference], hurried: bool, continues: bool
) -> dict[str, int]:
    files = [
        (each.path, blob.id, sign)
        for each in changes
        for blob, sign in ((each.new, 1), (each.old, -1))
        if blob and blob.is_file and code_names.size_limit(each.path)
    ]
    sizes = blob_sizes(git, (blob for _, blob, _ in files))
    wanted = [(blob, code_names.size_limit(path)) for path, blob, _ in files]
    _check_time(sum(sizes[blob] for blob, limit in wanted if sizes.get(blob, limit + 1) <= limit), hurried)
    counts, lost = Counter(known if continues else ()), Counter[str]()
    for (path, _, sign), content in zip(files, blob_contents(git, wanted, sizes), strict=True):
        (counts if sign > 0 else lost).update(code_names.names_in(path, content))
    for name, times in lost.items():
        counts[name] -= times
        if counts[name] <= 0:
            del counts[name]
    return dict(counts)


def _check_time(size: int, hurried: bool) -> None:
    if hurried and size > _HURRIED_BYTES:
        raise GitError("There is too much to read in a hurry.", code="git-timeout")


def uncommitted_names(
    file: CacheFile, changes: Iterable[tuple[str, str, bytes, bytes]]
) -> tuple[dict[str, Fields], set[str]]:
    """Given old and new paths and contents: the names that only they remove, and those that they hold."""
    lost, held, removals = Counter[str](), set[str](), dict[str, Fields]()
    for old_path, path, old, new in changes:
        lost.update(code_names.names_in(old_path, old) if old else ())
        held |= code_names.names_in(path, new) if new else set()
        removals |= {name: ("", "", 0, old_path, now) for name, now in removals_in(old_path, old, new)}
    if not (candidates := lost.keys() - held):
        return {}, held
    _, counts, earlier = records(file)
    gone = (name for name in candidates if counts.get(name) == lost[name])
    return {name: fields for name in gone if (fields := removals.get(name) or earlier.get(name))}, held
