"""The earlier versions of files in git's history, and who wrote them."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property

from skillmem.git.moves import moves_in, title_of, with_renames
from skillmem.git.objects import Blob, Difference, blob_id, raw_differences, read_blobs
from skillmem.git.run import Git
from skillmem.notebook.paths import is_markdown
from skillmem.resources import template
from skillmem.text.compare import Content, Line, lines_of, title_line, with_known_lines, without_front_matter

_MAX_VERSIONS = 300
_MAX_NAMED = 100
_RAW = ("--raw", "-z", "--no-abbrev", "--no-renames")


@cache
def starter_lines() -> set[Line]:
    """What `init` writes, which is nobody's text."""
    return lines_of("".join(template(f"starters/{name}") for name in ("INDEX.md", "LEARNED.md")).encode())


def body(lines: Iterable[Line]) -> set[Line]:
    """Without headings and starter text, which anyone may write again."""
    return {line for line in lines if not line[1].startswith(b"#")} - starter_lines()


def prose(content: Content) -> set[Line]:
    return body(lines_of(without_front_matter(content)))


class PastVersions:
    """What the given revisions and their ancestors have had at some paths, and before they moved there."""

    def __init__(self, git: Git, revisions: Sequence[str], paths: Collection[str], mark: str = "") -> None:
        """`mark` is the line that this machine's commits have in their messages."""
        self._git = replace(git, config=(*git.config, ("log.follow", "false")))
        self._revisions, self._paths, self._mark = revisions, paths, mark

    @cached_property
    def _versions(self) -> dict[str, dict[str, bool]]:
        """Each path's blobs, newest first, and whether another machine wrote them."""
        named = set(self._paths)
        while True:
            found, sources = self._read(named if len(named) <= _MAX_NAMED else ())
            if sources <= named or len(named) > _MAX_NAMED:
                return found
            named |= sources

    def _read(self, paths: Collection[str]) -> tuple[dict[str, dict[str, bool]], set[str]]:
        shape = "--format=%x00%x01%H %P%n%b%x00%x02"
        walk = ("--root", "--full-history", "--date-order", "--diff-merges=separate", *self._revisions)
        log = self._git.text("log", shape, *_RAW, *walk, "--", *(f":(literal){path}" for path in paths))
        found, later = defaultdict[str, dict[str, bool]](dict), defaultdict[str, set[str]](set)
        differing, written = Counter[tuple[str, str]](), []
        for commit in log.split("\0\1")[1:]:
            message, _, raw = commit.partition("\0\2")
            commit_id, *parents = message.partition("\n")[0].split()
            changed = {one.path: one.new.id for one in raw_differences(raw) if one.new}
            for path, blob in changed.items():
                # A merge is listed once for each parent, and wrote only what differs from them all.
                differing[commit_id, path] += 1
                is_foreign = self._mark not in message and differing[commit_id, path] >= len(parents)
                written.append((path, blob, is_foreign))
            for old, new in moves_in(message):
                if new and new in changed:
                    later[old] |= {new, *later.get(new, ())}
        for path, blob, is_foreign in written:  # Also what was written at the old name during a move.
            for name in (path, *later.get(path, ())):
                found[name][blob] = is_foreign or found[name].get(blob, False)
        return found, set(later)

    def ids(self, path: str) -> dict[str, bool]:
        return self._versions.get(path, {})

    def contents(self, path: str) -> dict[str, bytes]:
        """The newest versions, by their blobs."""
        return self._contents.get(path, {})

    @cached_property
    def _contents(self) -> dict[str, dict[str, bytes]]:
        ids = {path: list(self.ids(path))[:_MAX_VERSIONS] for path in self._paths}
        read = read_blobs(self._git, (blob for blobs in ids.values() for blob in blobs))
        return {path: {blob: read[blob] for blob in blobs if blob in read} for path, blobs in ids.items()}

    def is_own(self, path: str) -> bool:
        """Whether only this machine wrote a file. A copy began with another note's title and a line."""
        if not self.ids(path) or any(self.ids(path).values()):
            return False
        *_, first = b"", *self.contents(path).values()
        asked = ("log", "--format=", *_RAW, f"-S{os.fsdecode(title := title_line(first))}", *self._revisions)
        paths = {one.path for one in raw_differences(self._git.text(*asked, "--") if title else "")} - {path}
        twins = PastVersions(self._git, self._revisions, paths, self._mark)
        theirs = (was for one in paths for blob, was in twins.contents(one).items() if twins.ids(one)[blob])
        return not any(title_line(was) == title and prose(was) & prose(first) for was in theirs)

    def known_lines(self, path: str) -> set[Line]:
        return set[Line]().union(*map(lines_of, self.contents(path).values()))

    def base_of_copy(self, path: str, content: Content, newest: Content) -> Content:
        """The base of what may be an old copy of `newest`; None if it has nothing that was since removed."""
        if content is None or content in self.contents(path).values():
            return content
        base = with_known_lines(None, content, self.known_lines(path))
        return base if lines_of(base) - lines_of(newest) else None


def earlier_paths(
    git: Git, revisions: Sequence[str], notes: Mapping[str, bytes], missing: Mapping[str, str]
) -> dict[str, str]:
    """For each new note that is a version of one which has left its path, that path.

    `missing` has the blob of each note that has only now left.
    """
    log = git.text("log", "--format=", *_RAW, "--diff-filter=D", *revisions, "--")
    removed = reversed(list(raw_differences(log)))
    last = {one.path: one.old.id for one in removed if one.old and is_markdown(one.path)} | dict(missing)
    if not last:
        return {}
    like = next(iter(last.values()))
    ids = {path: blob_id(content, like) for path, content in notes.items()}
    contents = {ids[path]: content for path, content in notes.items()}
    titles, read = set(map(title_of, notes.values())), read_blobs(git, last.values())
    titled = {path for path, blob in last.items() if title_of(read.get(blob, b"")) in titles}
    past = PastVersions(git, revisions, last)
    # Each version is a file in a folder that is named after it.
    found = [
        Difference(f"{blob}/{path}", f"{blob}/{path}", Blob("100644", blob), None)
        for path in last
        for blob in list(past.ids(path))[:_MAX_VERSIONS]
        if path in titled or blob in contents
    ]
    found += [Difference(path, path, None, Blob("100644", blob)) for path, blob in ids.items()]
    pairs = with_renames(git, found, dict, contents)
    return {new: old.partition("/")[2] for old, new, *_ in pairs if old != new}
