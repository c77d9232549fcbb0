"""The one glob dialect of settings, front matter and lessons: gitignore's, with `{a,b}`.

pathspec translates a glob to a regular expression. Importing it would add a third to a hook's time, so the
translations are cached.
"""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from pathlib import Path

from skillmem.cache import CacheFile, cache_folder

FORMAT = 1
MAX_ALTERNATIVES = 100
MAX_DOUBLE_STARS = 4
"""A glob with more matches nothing, since each one multiplies the ways to try."""
_MAX_CACHED = 5000
_BRACES = r"\{([^{}]*,[^{}]*)\}"
_STAR_BEFORE_STAR = r"\[\^/\]\*((?:\[\^/\]|[^/])*?)(?=\[\^/\]\*)"
_ATOMIC_GROUP = r"\(\?>(.*?)\)(?=\(\?>|\[\^/\]\*)"
_NOT_SEARCHED = {".git", ".venv", "node_modules"}


def matches(path: str, globs: Iterable[str]) -> bool:
    """Whether the last glob that matches the path, or a folder above it, is one without `!`."""
    matched = False
    for glob in globs:
        if any(pattern.search(path) for pattern in _compiled(glob.removeprefix("!"))):
            matched = not glob.startswith("!")
    return matched


class Tree:
    """The files below a folder, listed only as far as a glob needs."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._entries = cache(self._list)

    def matching(self, globs: Sequence[str]) -> Iterator[str]:
        """Their paths from the top, perhaps more than once."""
        for pattern in (each for glob in globs if glob[:1] != "!" for each in _patterns(glob)):
            parts = pattern.lstrip("/").split("/") if "/" in pattern else []
            if ".." not in parts:
                yield from (path for path in self._candidates("", parts) if matches(path, globs))

    def _candidates(self, path: str, parts: list[str]) -> Iterator[str]:
        if not parts or parts[0] == "**":
            yield from [path] if os.path.isfile(self._top / path) else self._below(path)
            return
        names = [parts[0].replace("\\", "")]
        if set("*?[") & set(parts[0].replace("\\[", "")):
            names = [entry.name for entry in self._entries(path) if matches(entry.name, [f"/{parts[0]}"])]
        for name in names:
            yield from self._candidates(f"{path}/{name}".lstrip("/"), parts[1:])

    def _below(self, folder: str) -> Iterator[str]:
        pending = [folder]
        for above in pending:
            for entry in self._entries(above):
                path = f"{above}/{entry.name}" if above else entry.name
                if not entry.is_dir(follow_symlinks=False):
                    yield path
                elif entry.name not in _NOT_SEARCHED:
                    pending.append(path)

    def _list(self, folder: str) -> list[os.DirEntry[str]]:
        with suppress(OSError, ValueError):
            if Path(os.path.realpath(self._top / folder)).is_relative_to(self._top):
                return list(os.scandir(self._top / folder))
        return []


def anchored(glob: str) -> str:
    """The glob as one that starts at the root, even if it has no `/`."""
    return f"!/{glob[1:]}" if glob.startswith("!") else f"/{glob}"


def _patterns(glob: str) -> list[str]:
    """Lines of a gitignore file. `[id]` may be a folder's name, so it is also given escaped."""
    plain, pending = list[str](), [glob.replace("\\", "/")]
    for each in pending:
        if "{" in each and (braces := re.search(_BRACES, each)) and len(pending) < MAX_ALTERNATIVES:
            pending += (each.replace(braces[0], choice, 1) for choice in braces[1].split(","))
        elif each.count("**") <= MAX_DOUBLE_STARS:
            # Without its last `/`, since a path does not say whether it is a folder's.
            pattern = each.removeprefix("." if each.startswith("./") else "").replace("/./", "/").rstrip("/")
            plain += dict.fromkeys((pattern, pattern.replace("[", "\\[")))
    return plain


def javascript_regexes(glob: str) -> list[str]:
    """What a path must match one of. JavaScript has no atomic group, but a lookahead is atomic too."""

    def converted(regex: str) -> str:
        numbers = count(1)
        plain = regex.replace("(?P<ps_d>", "(?:")
        return re.sub(_ATOMIC_GROUP, lambda group: rf"(?=({group[1]}))\{next(numbers)}", plain)

    return [converted(pattern.pattern) for pattern in _compiled(glob.removeprefix("!"))]


@lru_cache(_MAX_CACHED)
def _compiled(glob: str) -> list[re.Pattern[str]]:
    file, known = _translations()
    if glob not in known:
        if len(known) >= _MAX_CACHED:
            known.clear()
        known[glob] = _translate(glob)
        file.save(known)
    return [re.compile(regex) for regex in known[glob]]


@cache
def _translations() -> tuple[CacheFile, dict[str, list[str]]]:
    file = CacheFile(cache_folder() / "globs", FORMAT)
    return file, file.load() or {}


def _translate(glob: str) -> list[str]:
    """As in git, a pattern that is not valid matches nothing."""
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    found = []
    for pattern in _patterns(glob):
        with suppress(ValueError, re.error, FutureWarning), warnings.catch_warnings(action="error"):
            if regex := GitIgnoreSpecPattern.pattern_to_regex(re.sub("^(?=[#!])", r"\\", pattern))[0]:
                # Only a name's last `*` need backtrack. Otherwise a clone's `*a*a*a*a*b` could take hours.
                found.append(re.compile(re.sub(_STAR_BEFORE_STAR, r"(?>[^/]*?\1)", regex)).pattern)
    return found
