"""What a note cites and the project no longer has: paths, symbols and commands."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from operator import call
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skillmem.errors import SkillmemError
from skillmem.git.history import local_git
from skillmem.git.removed import UNCOMMITTED, Gone
from skillmem.git.removed_names import RemovedNames
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.notebook.citations import citations, is_link, normal_path
from skillmem.notebook.cited_names import cited_commands, cited_symbols, command_name
from skillmem.notebook.note import Note, load
from skillmem.notebook.paths import is_markdown
from skillmem.notebook.stale import StalePaths

Kind = Literal["path", "symbol", "command"]
Citation = tuple[Kind, str, int]
"""What is cited, as it is written, and its offset."""
_Place = tuple[Kind, str, int, str | None, str, list[str]]
"""A citation, then its new name, the day of its removal, and the folders that went with it."""
_NOT_WORDING = (
    r"\]\([^)\n]*+\)|\[\[[^\]\n]*+\]\]|\s++"
    r"|(?a:(?<![\w./-])(?=[\w.-]*+/|[\w-]++(?:\.[\w-]++)*\.[a-z][a-z\d]{0,3}(?![\w(]))[\w./-]++)"
)


class Stale(NamedTuple):
    start: int
    cited: str
    gone: Gone
    kind: Kind = "path"
    repeats: tuple[tuple[int, str], ...] = ()
    """The offset and spelling of each further citation of the same thing."""


class Checked(NamedTuple):
    stale: list[Stale]
    holding: int
    """How many of the things that it cites the project still has."""


def all_citations(text: str) -> Iterator[Citation]:
    # A dead link to another note does not put a text in doubt.
    paths = (
        each for each in citations(text) if not (is_markdown(each[0]) and is_link(text, each[1], each[0]))
    )
    yield from (("path", *each) for each in paths)
    yield from (("symbol", *each) for each in cited_symbols(text))
    yield from (("command", *each) for each in cited_commands(text))


class StaleCitations:
    """Finds nothing outside a git repository, in a shallow clone, or when git fails, which sets `error`."""

    def __init__(
        self,
        root: Path,
        project: Path | None,
        *,
        notes: Sequence[str] = ("",),
        hurried: bool = False,
        call: Callable[..., Any] = call,
    ) -> None:
        """`notes` are the folders and files that hold notes, from the root.

        Slow, pure steps go through `call`, which may cache.
        """
        self._root, self._call = root, call
        self.paths: StalePaths = StalePaths(root, project, hurried=hurried)
        places = ["" if each == "." else each for each in map(self.paths.in_repository, notes) if each]
        self.names: RemovedNames = RemovedNames(self.paths.removed, places)

    def share(self, other: "StaleCitations") -> None:
        """Read git once with another for the same project."""
        self.paths.removed, self.names = other.paths.removed, other.names

    @property
    def error(self) -> Exception | None:
        return self.paths.removed.error

    def check(self, note: str, text: str, part: tuple[int, int] | None = None) -> Checked:
        """`stale`, and a count of the other citations."""
        first, end = part or (0, len(text))
        holding = {
            normal_path(cited)
            for kind, cited, _ in all_citations(text[first:end])
            if (self.paths.holds(note, cited) if kind == "path" else _name(kind, cited) in self.names.today)
        }
        return Checked(self.stale(note, text, part), len(holding))

    def is_suspect(self, kind: Kind, cited: str) -> bool:
        """A quick test, whatever the note, of whether a citation may be stale."""
        return self.paths.is_suspect(cited) if kind == "path" else self.names.is_suspect(_name(kind, cited))

    def stale(
        self,
        note: str,
        text: str,
        part: tuple[int, int] | None = None,
        cited: Iterable[Citation] | None = None,
    ) -> list[Stale]:
        """The first citation of each thing that is gone, unless it is an example or the note knows it.

        `text` is the whole of the note at the path `note`. A `part`, such as a lesson, is read apart from the
        rest. `cited` replaces `all_citations`. Offsets are those of `text`.
        """
        first, end = part or (0, len(text))
        inside = (
            each for each in (all_citations(text) if cited is None else cited) if first <= each[2] < end
        )
        found = sorted(
            Stale(start, written, gone, kind)
            for kind, written, start in inside
            if (gone := self.find(note, kind, written))
        )
        if not found:
            return []
        places = [
            (
                kind,
                written,
                start - first,
                gone.now,
                gone.removed,
                self.paths.gone_folders(note, written) if kind == "path" else [],
            )
            for start, written, gone, kind, _ in found
        ]
        groups = [[found[at] for at in group] for group in self._call(_reported, places, text[first:end])]
        stale = [one._replace(repeats=tuple(each[:2] for each in others)) for one, *others in groups]
        try:
            return self._without_known_symbols(note, text, stale, by_line=part is not None)
        except SkillmemError as error:
            self.paths.removed.error = error
            return [each for each in stale if each.kind != "symbol"]

    def in_passage(self, note: str, passage: str, *, is_lesson: bool) -> list[Stale]:
        """What lint reports of a passage's citations. The note is read only if one of them is gone."""
        gone = {cited for kind, cited, _ in all_citations(passage) if self.is_suspect(kind, cited)}
        if not gone:
            return []
        if is_lesson:
            return self.stale(note, passage, (0, len(passage)))
        whole = load(self._root, note)
        found = self.stale(note, whole.text) if isinstance(whole, Note) else []
        return [
            each for each in found if each.cited in gone or any(cited in gone for _, cited in each.repeats)
        ]

    def find(self, note: str, kind: Kind, cited: str) -> Gone | None:
        if kind == "path":
            return self.paths.find(note, cited)
        if not (removal := self.names.look_up(_name(kind, cited))):
            return None
        if removal.day and self.paths.is_long_before(removal.day, note):
            return None
        now = None if self.names.is_suspect(removal.now) else removal.now or None
        return Gone(now, "", removal.day or UNCOMMITTED, removal.path)

    def _without_known_symbols(self, note: str, text: str, stale: list[Stale], by_line: bool) -> list[Stale]:
        """A note that was rewritten after a symbol went is taken to know it."""
        removed, path = self.paths.removed, self.paths.in_repository(note)
        symbols = [each for each in stale if each.kind == "symbol"]
        removals = list(filter(None, (self.names.look_up(each.cited) for each in symbols)))
        if not symbols:
            return stale
        if path and removed.first_day(path):
            asked = [(removal.commit, each.start) for removal, each in zip(removals, symbols, strict=True)]
            head = "" if all(removal.commit for removal in removals) else removed.history.commit
            arguments = (str(removed.repository), head, removed.earlier_names(path), text, asked, by_line)
            kept = self._call(_unchanged_since, *arguments)
        else:  # Git does not have the note, so the clock must tell.
            times = (each.time or _modified(f"{removed.repository}/{each.path}") for each in removals)
            kept = [at for at, time in enumerate(times) if 0 < _modified(self._root / note) < time]
        return [each for each in stale if each.kind != "symbol" or symbols.index(each) in kept]


def _modified(file: Path | str) -> float:
    try:
        return os.path.getmtime(file)
    except OSError:
        return 0


def _name(kind: Kind, cited: str) -> str:
    return command_name(cited) or "" if kind == "command" else cited


def _reported(places: list[_Place], text: str) -> list[list[int]]:
    """The positions in `places` of the citations to report, grouped by what they cite."""
    from skillmem.notebook.prose import Prose
    from skillmem.notebook.status import note_status

    status, prose = note_status(text), Prose(text)
    if status.retired:
        return []
    removes, groups, known = cache(prose.removes), dict[str, list[int]](), set[str]()
    for at, (kind, cited, start, now, day, folders) in enumerate(places):
        name = normal_path(cited) if kind == "path" else _name(kind, cited)
        if status.excuses(cited, day):
            known.add(name)
        # Commands are mostly given in code blocks, and are meant to be run.
        elif (
            prose.is_example(start)
            or (kind == "path" and prose.is_output(start))
            or (kind != "command" and prose.in_code_block(start))
        ):
            continue
        elif prose.mentions_new_name(start, name, now):
            known.update([name] if kind != "path" or not now else ())
        elif (
            prose.mentions_removal(start, start + len(cited))
            or prose.renames(name, now)
            or (kind == "symbol" and prose.calls_dead(start))
        ):
            known.add(name)
        elif name in groups or not any(map(removes, (name, *folders))):
            groups.setdefault(name, []).append(at)
    return [group for name, group in groups.items() if name not in known]


def _unchanged_since(
    repository: str, head: str, paths: list[str], text: str, asked: list[tuple[str, int]], by_line: bool
) -> list[int]:
    """For which commits and offsets the note has not changed since, and had the line just before.

    No commit stands for the changes on top of `head`. `by_line` asks only for the line.
    """
    from skillmem.git.objects import read_objects

    names = [f"{commit}{step}:" for commit, _ in asked if commit for step in ("^", "")] + [f"{head}:"] * bool(
        head
    )
    read = read_objects(local_git(Path(repository)), [name + path for name in names for path in paths])

    @cache
    def wording_at(name: str) -> str:
        return _wording(
            next(filter(None, (read.get(name + path) for path in paths)), b"").decode(errors="replace")
        )

    today, kept = _wording(text), []
    for at, (commit, start) in enumerate(asked):
        line = _wording(text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0])
        is_unchanged = by_line or not commit or wording_at(f"{commit}:") == today
        if is_unchanged and line in wording_at(f"{commit}^:" if commit else f"{head}:"):
            kept.append(at)
    return kept


def _wording(text: str) -> str:
    """A note less what tools change without reading it: front matter, paths, links and spacing."""
    front = find_front_matter(text)
    body = text[front.end :] if front else text.removeprefix("\ufeff")
    return re.sub(_NOT_WORDING, "", body)
