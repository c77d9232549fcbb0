"""Find the automatic fix for a dead link. A name alone never proves that a note was moved."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Fix
from skillmem.lint.stale import applies, stale_citations
from skillmem.markdown.model import Link
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import fold, folder_of, name_of
from skillmem.notebook.resolve import Target, wikilink_key, written_path
from skillmem.notebook.stale import StalePaths
from skillmem.notebook.suggest import PathGuesser

_LINK_TARGET = re.compile(r"""\]\([^)]*\)|\[\[[^\]|]*|\]: .*|(?:href|src)=\S*""")
_SHORTEST_TYPO = 6
"""Among shorter words a slip too often makes another, as `trail` and `trial`."""


def certain_fix(context: Context, source: str, link: Link, target: Target) -> tuple[str, Fix] | None:
    """The help line and the fix for a dead link in the note at `source`."""
    if link.kind == "wikilink":
        paths = context.shared(_renamed_by_name).get(wikilink_key(target.path), ())
        path = None if "" in paths else _only(paths)
        return (f"It was renamed: write `[[{path[:-3]}]]`.", Fix(link, path)) if path else None
    # A link to a file that once existed meant that file, whatever else its words could lead to.
    existed = context.shared(_FormerFiles).existed(target.path)
    reasons = {} if existed else dict(reversed(list(_candidates(context, link, target))))
    if not reasons and (moved := _moved(context, source, link, target)):
        reasons[moved] = "It was moved"
    if len(reasons) != 1 or "" in reasons:
        return None
    path, reason = reasons.popitem()
    return f"{reason}: write `{context.destination(source, path)}`.", Fix(link, path)


def likely_target(context: Context, path: str) -> str | None:
    """The one file whose path a dead link misspells, for `--unsafe-fixes`."""
    guess = context.guesser.guess(path)
    former = context.shared(_FormerFiles)
    if guess is None or former.existed(path):
        return None
    # The link may as well have meant a note that was deleted.
    gone = (other for name in (guess, path) for other in former.deleted.same_name(name))
    named = *context.guesser.same_name(guess), *gone
    near = [other for other in named if _has_folders(other, path) and _is_misspelling(context, path, other)]
    found = _only([other for other in near if folder_of(other) == folder_of(path) != ""] or near)
    return found if found in context.notebook.entries else None


def _has_folders(path: str, written: str) -> bool:
    """`staging/reset.md` is not `prod/reset.md`, nor `reset.md`, and `en/zh/` is not `zh/en/`."""
    folders = iter(fold(path).split("/")[:-1])
    return all(folder in folders for folder in fold(written).split("/")[:-1] if folder != "..")


def _is_misspelling(context: Context, path: str, other: str) -> bool:
    """Whether two names have the same words, but for a plural or one slip that makes no word."""
    written, real = (
        re.findall(r"[^\W_][^\W_]*[+#]*", fold(name_of(one)).removesuffix(".md")) for one in (path, other)
    )
    if "".join(written) == "".join(real) and not re.search(r"\d", path):
        return True
    differing = [pair for pair in zip(written, real, strict=False) if pair[0] != pair[1]]
    if len(written) != len(real) or len(differing) != 1:
        return written == real
    typo, word = differing[0]
    short, long = sorted((typo, word), key=len)
    if not re.fullmatch(r"[a-z]*[aeiou][a-z]*", short):
        return False
    inside = range(1, len(long) - 1)
    slips = {long[:at] + long[at + 1 :] for at in inside}
    slips |= {long[:at] + long[at + 1] + long[at] + long[at + 2 :] for at in inside}
    is_slip = len(long) >= _SHORTEST_TYPO and short in slips and typo not in context.shared(_prose_words)
    return is_slip or (len(short) > 3 and long == f"{short}s")


def _prose_words(context: Context) -> set[str]:
    texts = (_LINK_TARGET.sub(" ", note.text).lower() for note in context.notebook.notes())
    return {word for text in texts for word in re.findall("[a-z]+", text)}


def stale_paths(context: Context) -> StalePaths:
    """Ask for it through `context.shared`."""
    return (
        context.shared(stale_citations).paths if applies(context) else StalePaths(context.notebook.root, None)
    )


def _moved(context: Context, source: str, link: Link, target: Target) -> str | None:
    files = context.shared(_FormerFiles)
    return (
        files.recorded_move(target.path)
        or _moved_in_git(context, source, link, target)
        or files.same_name_and_text(target.path)
    )


def _moved_in_git(context: Context, source: str, link: Link, target: Target) -> str | None:
    """Git may have seen the target renamed, or the note that links to it, or both."""
    git = context.shared(stale_paths)
    if renamed := git.renamed(target.path):
        return renamed
    earlier = (
        posixpath.join(folder_of(old), written_path(link))
        for old in context.shared(_former_names).get(source, ())
    )
    places = [context.resolver.locate(each) for each in earlier if not each.startswith("/")]
    return _only(path if status in ("found", "outside") else git.renamed(path) for status, path in places)


def _former_names(context: Context) -> dict[str, list[str]]:
    return context.shared(stale_paths).former_names(context.notebook.entries)


def _renamed_by_name(context: Context) -> dict[str, set[str]]:
    """Today's paths by each wikilink that named them before a rename. One that was deleted is empty."""
    paths: dict[str, set[str]] = {}
    for path, former in context.shared(_former_names).items():
        for name in (*former, *map(name_of, former)):
            paths.setdefault(wikilink_key(name), set()).add(path)
    return paths


def _only(paths: Iterable[str | None]) -> str | None:
    distinct = set(filter(None, paths))
    return distinct.pop() if len(distinct) == 1 else None


def _candidates(context: Context, link: Link, target: Target) -> Iterator[tuple[str, str]]:
    """Each file that the link may have meant, and why."""
    notebook = context.notebook
    written = written_path(link)
    places = {target.path: ""}
    if "\\" in target.path:
        places[target.path.replace("\\", "/")] = "A link's folders are separated by `/`"
    if not written.startswith(("/", "../")):
        places.setdefault(written, "It resolves from the notebook's root")
        if notebook.repository and fold(written).partition("/")[0] in context.shared(_top_names):
            from_repository = "../" * (len(notebook.root.parts) - len(notebook.repository.parts)) + written
            places.setdefault(from_repository, "It resolves from the repository's root")
    for place, reason in places.items():
        status, path = context.resolver.locate(place)
        if status in ("found", "outside"):
            yield path, reason
            continue
        for other in context.guesser.same_name(path):
            if fold(other) == fold(path):
                yield other, reason or "The letter case differs"
            elif fold(other) == fold(path) + ".md":
                yield other, reason or "The `.md` is missing"


def _top_names(context: Context) -> set[str]:
    """What a path from the repository's root can start with."""
    names = [fold(name) for name in os.listdir(context.notebook.repository)]
    return {".", *names, *(name.removesuffix(".md") for name in names)}


class _FormerFiles:
    """What skillmem's history and git know of the files that are gone."""

    def __init__(self, context: Context) -> None:
        self._context, self._git = context, context.shared(stale_paths)
        self._moves = None
        self._versions: dict[str, str | None] = {}
        """The last that history saw at each path."""
        root = context.notebook.root
        if os.path.isdir(root / ".skillmem"):
            from skillmem.store.history import Moves, operations

            with suppress(SkillmemError, OSError):  # Damaged history only means fewer fixes.
                self._moves = Moves(root)
                steps = (step for operation in operations(root) for step in operation.steps)
                self._versions = {step.path: step.after or step.before for step in steps}

    def existed(self, path: str) -> bool:
        """Whether a file that is now missing had this path, in any letter case or with `.md` after it."""
        key, top = fold(self._tracked_as(path)), self._context.notebook.repository
        known = (*self._spellings.get(key, ()), *self._spellings.get(f"{key}.md", ()))
        files = (Path(top or self._context.notebook.root, each) for each in known)
        return self._tracked_as(path) in known or not all(map(os.path.lexists, files))

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        history, found = self._git.removed.history, dict[str, list[str]]()
        for path in (*history.files, *history.removed, *map(self._tracked_as, self._versions)):
            found.setdefault(fold(path), []).append(path)
        return found

    @cached_property
    def deleted(self) -> PathGuesser:
        """The notebook's files that are gone, and not known to have moved."""
        top, entries = self._tracked_as("_")[:-1], self._context.notebook.entries
        known = (path for paths in self._spellings.values() for path in paths if path.startswith(top))
        gone = {path.removeprefix(top) for path in known} - entries.keys()
        return PathGuesser(path for path in gone if not (self.recorded_move(path) or self._git.renamed(path)))

    def recorded_move(self, path: str) -> str | None:
        destination = self._moves.destination(path) if self._moves else None
        return destination if destination in self._context.notebook.entries else None

    def same_name_and_text(self, path: str) -> str | None:
        """Where a plain `mv` put a note: the one new file that has its name and its last known text."""
        committed, same_name = self._git.removed.history.files, self._context.guesser.same_name(path)
        was_beside = committed if self._tracked_as(path) in committed else ()
        new = (other for other in same_name if self._tracked_as(other) not in was_beside)
        namesakes = map(self._context.notebook.usable, new)
        texts = {note.path: note.text for note in namesakes if note and note.text.strip()}
        known = {self._versions.get(path), self._committed_version(path)} if texts else ()
        return _only(other for other, text in texts.items() if version_of(text.encode()) in known)

    def _committed_version(self, path: str) -> str | None:
        if self._tracked_as(path) in self._git.removed.history.files:
            from skillmem.git.objects import read_blob
            from skillmem.git.run import Git

            with suppress(SkillmemError):
                return version_of(read_blob(Git(self._context.notebook.root), f"HEAD:./{path}"))
        return None

    def _tracked_as(self, path: str) -> str:
        """The path from the repository's root."""
        notebook = self._context.notebook
        above = notebook.root.parts[len((notebook.repository or notebook.root).parts) :]
        return posixpath.normpath("/".join((*above, path)))
