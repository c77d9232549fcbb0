"""Which files are private: those that an ignore rule on this machine has matched, until they are shared.

A folder whose every note a rule matched is private too, and so are its new files once the rule has gone.
"""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from skillmem.cache import CacheFile, notebook_cache
from skillmem.git.ignore import exclude_changes
from skillmem.notebook.fingerprints import holds, identity, inode, line_hashes, stamp, title_hash
from skillmem.notebook.ignore_rules import Rules, matching_rules, read_rules
from skillmem.notebook.paths import find_index, folders_above, folders_of, is_markdown, name_of
from skillmem.notebook.private_record import Record, load, locked, save, unsaved
from skillmem.notebook.scan import Listing, walk

_SAMPLE = 32
_COPIED = 0.9


def private_paths(
    root: Path, also: Iterable[str] = (), *, files: Iterable[str] | None = None, folders: Iterable[str] = ()
) -> set[str]:
    """The notebook's private files, and the names that such files had before. Notes down any new ones.

    `also` names paths to judge that a scan does not list: hidden or outside files, or ones yet to be written.
    `files` and `folders` are those of a scan, for a caller that has made one.
    """
    if not os.path.isdir(root := root.resolve()):
        return set()
    survey = _Survey(root, also, files, folders)
    private, changes = survey.judge(load(root))
    if changes:
        with locked(root) as record:
            private, changes = survey.judge(record)
            save(changes, required=False)
    return private


def keep_private(root: Path, paths: Collection[str], *, with_folder: bool = False) -> None:
    """Make these paths private, before a private file is moved or copied to them."""
    if paths:
        with locked(root := root.resolve()) as record:
            for path in paths:
                record.private.setdefault(path, [])
                record.shared.pop(path, None)
                record.stamps.pop(path, None)
                if not with_folder:  # A folder that has been seen with a file is not taken for a moved one.
                    record.stamps[path] = ""
            save(unsaved(root, record), required=True)


def share(root: Path, names: Collection[str], *, dry_run: bool = False) -> list[str]:
    """End the privacy of these files and folders, with all in them. Returns the files that were private."""
    root = root.resolve()
    named = tuple(f"{name.rstrip('/')}/" for name in names)
    private = private_paths(root, names)
    paths = [path for path in private if any(f"{one}/".startswith(named) for one in (path, _source(path)))]
    paths = sorted(path for path in paths if not os.path.isdir(root / path))
    if not dry_run:
        survey = _Survey(root, paths)
        rules = survey.matches(survey.rules)
        with locked(root) as record:
            for path in paths:
                record.private.pop(path, None)
                record.identities.pop(path, None)
            folders = [f"{folder}/" for folder in record.folders if f"{folder}/".startswith(named)]
            record.folders = [folder for folder in record.folders if f"{folder}/" not in folders]
            record.shared |= {path: rules.get(path, "") for path in (*paths, *folders)}
            save(survey.judge(record)[1], required=True)
    return paths


class _Survey:
    """The notebook's files and ignore rules as they are now."""

    def __init__(
        self, root: Path, also: Iterable[str], files: Iterable[str] | None = None, folders: Iterable[str] = ()
    ) -> None:
        self._root, self._paths, self._folders = root, [*(files or ()), *map(str, also)], set(folders)
        self._folders |= folders_of(self._paths)
        for folder, kind, inside in _listing(root, self._paths) if files is None else ():
            if kind == "folder" and folder:
                self._folders.add(folder)
            self._paths += inside
        self.rules = read_rules(root, self._folders)

    @cached_property
    def _records(self) -> dict[str, str]:
        """The lesson file of each record. In a team, it may not exist yet."""
        return {path: _source(path) for path in self._paths if path.count(".") > 1}

    def matches(self, rules: Rules) -> dict[str, str]:
        paths = [*self._paths, *self._records.values()] if rules.files else []
        return matching_rules(self._root, rules, paths, self._folders)

    def judge(self, record: Record) -> tuple[set[str], dict[Path, bytes]]:
        """Bring the record up to date. Returns the private paths, and the files to save."""
        root, ruled = self._root, self.matches(self.rules)
        # A note may have been written while the earlier rules held, before a checkout took them away.
        earlier = self.matches(record.rules) if record.rules != self.rules else {}
        record.rules = self.rules
        if not (ruled or earlier or record.private or record.folders or record.shared):
            return set(), unsaved(root, record)
        ignored = {
            path for path, rule in (*ruled.items(), *earlier.items()) if record.shared.get(path) != rule
        }
        marked = {path for path in ignored if path.endswith("/")}
        record.folders = sorted({*record.folders, *(path[:-1] for path in marked)})
        private = self._update(record, ignored - marked, ruled) | record.private.keys()
        # Git keeps only what a rule matches from the user's own `git add`.
        is_nested = self.rules.prefix and os.path.exists(root / ".git")
        unseen = {*(record.private.keys() & record.stamps.keys()), *self._wholly_private(record)}
        unseen -= set() if is_nested else ruled.keys()
        return private, unsaved(root, record) | exclude_changes(root, unseen)

    def _wholly_private(self, record: Record) -> Iterator[str]:
        mixed = folders_of(record.stamps.keys() - record.private.keys()) if record.folders else set()
        return (f"{folder}/" for folder in self._folders.intersection(record.folders) - mixed)

    def _update(self, record: Record, ignored: set[str], ruled: Mapping[str, str]) -> set[str]:
        """Add the ignored files, their moves, copies and records, and what is new in a private folder."""
        root, before = self._root, record.stamps
        # A cloned record must not have other files of this machine read.
        known = {*self._paths, *before, *record.shared, *filter(is_markdown, record.private)}
        stamps = {path: now for path in known if (now := stamp(root, path))}
        changed = {path for path, now in stamps.items() if before.get(path) != now}
        moves = [*_moved_files(root, record, stamps, changed)]
        found = ignored | {new for _, new in moves} | _copies(root, record, stamps, changed)
        private = found | record.private.keys()
        found.update(path for path in stamps.keys() - record.shared if self._records.get(path) in private)
        seen = {*before, *record.shared}
        for old, new in _moved_folders(record, stamps, moves):
            record.folders = sorted({*record.folders, new})
            public = (path for path in before if path.startswith(f"{old}/") and path not in record.private)
            seen.update(new + path[len(old) :] for path in public)
        # While a rule matches the folder, a file that no rule does is an exception that the user has made.
        if folders := set(record.folders):
            new_paths = (path for path in self._paths if path not in seen and not _is_ruled(path, ruled))
            found.update(path for path in new_paths if _is_in_private_folder(path, folders, record))
            below = (each for each in self._folders if not _is_ruled(f"{each}/", ruled))
            folders.update([each for each in below if _is_in_private_folder(f"{each}/", folders, record)])
            record.folders = sorted(folders)
        for old, _ in moves:
            record.private[old] = []
            record.identities.pop(old, None)
        present = (found | record.private.keys()) & stamps.keys()
        fresh = [path for path in present if path in changed or path not in record.identities]
        # A backup of a shared note does not make that note private once it moves.
        common = _shared_lines(root, record, stamps.keys() - found) if fresh else set()
        for path in fresh:
            record.private[path] = sample = _sample(root, path, common)
            record.identities[path] = identity(root, path, stamps[path])
            record.titles[path] = title_hash(root, path) if sample else 0
        record.titles = {path: title for path, title in record.titles.items() if title and path in stamps}
        kept = (stamps.keys() - record.private.keys()) | {f"{each}/" for each in self._folders - folders}
        record.shared = {path: rule for path, rule in record.shared.items() if path in kept}
        record.stamps = stamps
        return found


def _source(path: str) -> str:
    """The lesson file of an archive, a run log or a file in `LEARNED.d/`. Any other path stays as it is."""
    return re.sub(r"(?i)(?:\.retired|\.runs|(learned)\.d/[^/]+)(\.md)\Z", r"\1\2", path)


def _listing(root: Path, asked: list[str]) -> Listing:
    """A question about files that exist moves none, so it may go by the times of folders."""
    if not asked or not all(stamp(root, path) for path in asked):
        return walk(root)
    cache = CacheFile(notebook_cache(root) / "folders", ())
    known = dict(before := cache.load() or {})
    listing = walk(root, known)
    if known != before:
        cache.save(known)
    return listing


def _is_ruled(path: str, ruled: Mapping[str, str]) -> bool:
    return any(f"{folder}/" in ruled for folder in folders_above(path))


def _is_in_private_folder(path: str, folders: set[str], record: Record) -> bool:
    """The nearest folder that is private or was shared decides."""
    decided = (each for each in folders_above(path) if each in folders or f"{each}/" in record.shared)
    return next(decided, None) in folders


def _moved_files(
    root: Path, record: Record, stamps: Mapping[str, str], changed: set[str]
) -> Iterator[tuple[str, str]]:
    """Where private files went: to the same file, half their lines, or a new one of that name or title."""
    by_identity = {known: path for path, known in record.identities.items()}
    inodes = set(map(inode, by_identity))
    gone = (record.private.keys() & record.stamps.keys()) - stamps.keys()
    by_name = {name: path for path in gone for name in (name_of(path), record.titles.get(path))}
    by_name = {name: path for name, path in by_name.items() if not find_index([str(name)])}
    missing = {
        path: set(sample)
        for path, sample in record.private.items()
        if sample
        and (path not in stamps or (path in changed and not holds(line_hashes(root, path), {*sample})))
    }
    if just_gone := missing.keys() & record.stamps.keys():
        common = _shared_lines(root, record, stamps.keys() - changed)
        missing |= {path: missing[path] - common for path in just_gone}
    record.private |= {path: sorted(sample) for path, sample in missing.items()}
    for path in changed:
        lines = line_hashes(root, path) if missing else set()
        alike = [old for old, sample in missing.items() if holds(lines, sample)]
        sources = [old for old in alike if missing[old] & line_hashes(root, path, headings=False)]
        if inode(stamps[path]) in inodes:
            sources.append(by_identity.get(identity(root, path, stamps[path]), path))
        if gone and path not in record.stamps:
            sources += (by_name.get(name, path) for name in (name_of(path), title_hash(root, path)))
        yield from ((old, path) for old in set(sources) - {path})


def _moved_folders(
    record: Record, stamps: Mapping[str, str], moves: list[tuple[str, str]]
) -> set[tuple[str, str]]:
    """A private folder has moved if none of its files is left, and one went to a folder that had none."""
    if not moves:
        return set()
    emptied = set(record.folders) - folders_of(record.stamps.keys() & stamps.keys())
    used = folders_of(record.stamps)
    above = (zip(folders_above(old), folders_above(new), strict=False) for old, new in moves)
    return {(old, new) for pairs in above for old, new in pairs if old in emptied and new not in used}


def _copies(root: Path, record: Record, stamps: Mapping[str, str], changed: set[str]) -> set[str]:
    """The new files that have nearly all the lines of a private one."""
    samples = [set(sample) for sample in record.private.values() if len(sample) > 1]
    copied: dict[str, set[int]] = {}
    for path in changed - record.stamps.keys() if samples and record.stamps else ():
        lines = line_hashes(root, path)
        if alike := [sample & lines for sample in samples if len(sample & lines) >= _COPIED * len(sample)]:
            copied[path] = set().union(*alike)
    common = _shared_lines(root, record, stamps.keys() - changed) if copied else set()
    return {path for path, lines in copied.items() if lines - common}


def _shared_lines(root: Path, record: Record, paths: set[str]) -> set[int]:
    """A line that other notes have too, such as a template's heading, is no sign of a private one."""
    notes = filter(is_markdown, paths - record.private.keys())
    return {line for path in notes for line in line_hashes(root, path)}


def _sample(root: Path, path: str, common: set[int]) -> list[int]:
    return sorted(line_hashes(root, path) - common)[:_SAMPLE]
