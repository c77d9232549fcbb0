"""The notes most worth rereading, because the code that they describe changed on a branch."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from skillmem.git.code_names import definitions_in, is_own_source, names_in
from skillmem.git.name_history import removals_in
from skillmem.lint.lessons import active_lessons
from skillmem.lint.rules import stale_command, stale_reference, stale_symbol
from skillmem.lint.since import Branch
from skillmem.notebook.citations import normal_path
from skillmem.notebook.cited_names import command_name
from skillmem.notebook.globs import matches
from skillmem.notebook.paths import is_markdown
from skillmem.notebook.status import note_status

MAX_NOTES = 5


class Affected(NamedTuple):
    path: str
    files: list[str]
    """From the repository's root. One that was renamed has its old name."""


class _Mention(NamedTuple):
    note: str
    subject: str
    """The file or name that the note cites."""
    file: str
    is_removed: bool


def affected_notes(branch: Branch) -> list[Affected]:
    """First those that cite what the branch removes. Among the rest, what few notes cite counts most.

    A note that the branch edits was read, so it is listed only for what is removed.
    """
    context = branch.context
    edited = {branch.in_notebook(each.path) for each in branch.changes if is_markdown(each.path)}
    mentions = {*_paths(branch), *_globs(branch), *_names(branch)}
    cited = {(each.note, each.subject, each.is_removed) for each in mentions}
    citing, removed, changed = Counter(subject for _, subject, _ in cited), Counter[str](), dict[str, float]()
    for note, subject, is_removed in sorted(cited):
        if is_removed or note not in edited:
            removed[note] += is_removed
            changed[note] = changed.get(note, 0) + 1 / citing[subject]
    found = []
    for note in sorted(changed, key=lambda note: (-removed[note], -changed[note], note)):
        if not context.is_record(note) and not note_status(context.notebook.note(note).text).retired:
            found.append(Affected(note, sorted({each.file for each in mentions if each.note == note})))
        if len(found) == MAX_NOTES:
            break
    return found


def _changed_files(branch: Branch) -> dict[str, bool]:
    """Whether each is gone. Other notes do not count: links to those are checked."""
    paths = {path for each in branch.changes for path in (each.old_path, each.path)}
    notes = {
        path
        for path in paths
        if is_markdown(path) and not (branch.in_notebook(path) or "../").startswith("../")
    }
    return {path: not branch.paths.removed.on_disk(path) for path in paths - notes}


def _paths(branch: Branch) -> Iterator[_Mention]:
    context, paths, files = branch.context, branch.paths, _changed_files(branch)
    ending: dict[str, list[str]] = {}
    for file in files:
        parts = file.split("/")
        for first in range(len(parts)):
            ending.setdefault("/".join(parts[first:]), []).append(file)
    cited = context.extracted(stale_reference.extract)
    spellings = set[str]().union(*(each for each, _ in cited.values()))
    spellings = {each for each in spellings if normal_path(each).replace("../", "") in ending}
    for note, (offsets, _) in cited.items():
        for written in spellings.intersection(offsets):
            places = set(paths.places(note, written))
            # `index.ts` says nothing where many files have that name.
            existing = set(filter(paths.removed.on_disk, places))
            for file in ending[normal_path(written).replace("../", "")]:
                if file == normal_path(written) or (
                    existing <= {file} and (file in places or not places & existing)
                ):
                    yield _Mention(note, file, file, files[file])
    for link in context.links:
        is_outside = link.target.path.startswith("../") and not context.is_ignored(link.path)
        if is_outside and (file := paths.in_repository(link.target.path) or "") in files:
            yield _Mention(link.path, file, file, files[file])


def _globs(branch: Branch) -> Iterator[_Mention]:
    context, project = branch.context, branch.paths.project_prefix
    files = [file for file in _changed_files(branch) if file.startswith(project)]
    declared = [(note, globs) for note, (_, globs) in context.extracted(stale_reference.extract).items()]
    declared += ((lesson.path, list(lesson.paths)) for lesson in context.shared(active_lessons))
    for note, globs in declared:
        matching = (file for file in files if matches(file.removeprefix(project), globs)) if globs else ()
        # A glob counts as its first file, however many it covers.
        subject = ""
        for file in sorted(matching):
            subject = subject or file
            yield _Mention(note, subject, file, False)


def _names(branch: Branch) -> Iterator[_Mention]:
    context, edited = branch.context, [change for change in branch.code if change[1]]
    if not edited:
        return
    cited = {note: set(offsets) for note, offsets in context.extracted(stale_symbol.extract).items()}
    for note, offsets in context.extracted(stale_command.extract).items():
        cited.setdefault(note, set()).update(filter(None, map(command_name, offsets)))
    wanted, removed, changed = set[str]().union(*cited.values()), dict[str, str](), dict[str, str]()
    for each, old, new in edited:
        if old == new or wanted.isdisjoint(names_in(each.old_path, old)):
            continue
        removed |= {name: each.old_path for name, _ in removals_in(each.old_path, old, new) if name in wanted}
        if is_own_source(each.old_path):
            lines = _changed_with_enclosing(new, old) | _changed_with_enclosing(old, new)
            changed |= dict.fromkeys(definitions_in(lines), each.old_path)
    files = changed | removed
    # One that has a new defining line has only changed or moved.
    for each, old, new in branch.code:
        if removed and not removed.keys().isdisjoint(names_in(each.path, new)):
            for name, _ in removals_in(each.path, new, old):
                removed.pop(name, None)
    for note, names in cited.items():
        yield from (_Mention(note, name, files[name], name in removed) for name in files.keys() & names)


def _changed_with_enclosing(content: bytes, other: bytes) -> set[bytes]:
    """The lines that the other version lacks, and the less indented ones above, such as their function's."""
    same, found, above = set(other.splitlines()), set[bytes](), list[tuple[int, bytes]]()
    for line in filter(bytes.strip, content.splitlines()):
        # A bracket at the start of a line ends a signature, and belongs to the line that began it.
        depth = len(line) - len(line.lstrip()) + line.lstrip().startswith((b"{", b")"))
        while above and above[-1][0] >= depth:
            above.pop()
        above.append((depth, line))
        if line not in same:
            found.update(each for _, each in above)
    return found
