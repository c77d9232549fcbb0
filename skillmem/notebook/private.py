"""Which files are private: those that an ignore rule on this machine has matched, until they are shared.

The record of them is in the user's state folder. There no checkout, `git clean` or other machine reaches it,
and a reading command can add to it without touching the notebook.
"""

import json
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from glob import iglob
from pathlib import Path
from stat import S_ISREG
from zlib import crc32

from skillmem.cache import notebook_key, state_folder
from skillmem.errors import SkillmemError
from skillmem.notebook.ignore_rules import Rules, matching_rules, read_rules
from skillmem.notebook.note import MAX_BYTES
from skillmem.notebook.scan import scan

FORMAT = 1
_SAMPLE = 32
_LOCK_SECONDS = 30


@dataclass
class _Record:
    root: str
    private: dict[str, list[int]] = field(default_factory=dict)
    """Every name that a private file has had, with hashes of some of its lines, to know it after a move."""
    shared: dict[str, str] = field(default_factory=dict)
    """For a file that was shared while a rule matched it, that rule. Another one makes it private again."""
    stamps: dict[str, str] = field(default_factory=dict)
    """Every file as it was last seen. Only one that differs can be where a private file has gone."""
    rules: Rules = field(default_factory=lambda: Rules({}))
    """As they were last seen."""


def private_paths(root: Path, also: Iterable[str] = (), *, files: Iterable[str] | None = None) -> set[str]:
    """The notebook's private files, and the names that such files had before. Notes down any new ones.

    `also` names paths to judge that a scan does not list: hidden or outside files, or ones yet to be written.
    `files` are the files of a scan, for a caller that has made one.
    """
    if not os.path.isdir(root := root.resolve()):
        return set()
    paths = {*(_files(root) if files is None else files), *also}
    rules = read_rules(root, paths)
    rules = rules if rules.files else Rules({})
    before = _load(root)
    record = replace(before, private=dict(before.private))
    private = _look(record, root, paths, rules)
    if record != before or (record.private and not _file(root).exists()):
        with _updating(root, required=False) as record:
            private = _look(record, root, paths, rules)
    return private


def keep_private(root: Path, paths: Collection[str]) -> None:
    """Make these paths private, before a private file is moved or copied to them."""
    if paths:
        with _updating(root.resolve(), required=True) as record:
            for path in paths:
                record.private.setdefault(path, [])
                record.shared.pop(path, None)
                record.stamps.pop(path, None)


def share(root: Path, names: Collection[str], *, dry_run: bool = False) -> list[str]:
    """End the privacy of these files, and of those in these folders. Returns the ones that were private."""
    root = root.resolve()
    folders = tuple(f"{name.rstrip('/')}/" for name in names)
    paths = sorted(path for path in private_paths(root, names) if f"{path}/".startswith(folders))
    paths = [path for path in paths if not os.path.isdir(root / path)]
    if paths and not dry_run:
        known = {*_files(root), *paths}
        rules = matching_rules(root, read_rules(root, known), known)
        with _updating(root, required=True) as record:
            for path in paths:
                record.private.pop(path, None)
            record.shared |= {path: rules[path] for path in paths if path in rules}
    return paths


def _files(root: Path) -> list[str]:
    return [path for path, kind in scan(root).items() if kind in ("note", "file")]


def _look(record: _Record, root: Path, paths: set[str], rules: Rules) -> set[str]:
    """Bring the record up to date, and return the private paths."""

    def ignored_by(these: Rules) -> set[str]:
        found = matching_rules(root, these, paths)
        return {path for path, rule in found.items() if record.shared.get(path) != rule}

    # A note may have been written while the earlier rules held, before a checkout took them away.
    earlier = ignored_by(record.rules) if record.rules != rules else set()
    ignored, record.rules = ignored_by(rules), rules
    if earlier or ignored or record.private or record.shared:
        _update(record, root, paths, earlier | ignored)
    return ignored | set(record.private)


def _update(record: _Record, root: Path, paths: set[str], ignored: set[str]) -> None:
    """Add the ignored files, and those that private ones have been moved or copied to."""
    known = {*paths, *record.private, *record.shared}
    stamps = {path: stamp for path in sorted(known) if (stamp := _stamp(root, path))}
    changed = {path for path, stamp in stamps.items() if record.stamps.get(path) != stamp}
    found = (ignored & stamps.keys()) - record.private.keys()
    missing = {
        path: set(sample)
        for path, sample in record.private.items()
        if sample and (path not in stamps or (path in changed and not _holds(_lines(root, path), {*sample})))
    }
    if just_gone := missing.keys() & record.stamps.keys():
        # A line that other notes have too, such as a template's heading, is no sign of this one.
        for other in stamps.keys() - changed - record.private.keys():
            lines = _lines(root, other)
            for path in just_gone:
                missing[path] -= lines
    record.private |= {path: sorted(sample) for path, sample in missing.items()}
    for path in changed if missing else ():
        lines = _lines(root, path)
        for old in (old for old, sample in missing.items() if _holds(lines, sample)):
            record.private[old] = []
            found.add(path)
    # A checkout can bring back the old name of a note that was moved, which leaves the new one as a copy.
    samples = {tuple(sample) for sample in record.private.values() if len(sample) > 1}
    for path in changed - record.stamps.keys() if samples and record.stamps else ():
        if tuple(sorted(_lines(root, path))[:_SAMPLE]) in samples:
            found.add(path)
    for path in found | (changed & record.private.keys()):
        record.private[path] = sorted(_lines(root, path))[:_SAMPLE]
    kept = stamps.keys() - record.private.keys()
    record.shared = {path: rule for path, rule in record.shared.items() if path in kept}
    record.stamps = stamps


def _stamp(root: Path, path: str) -> str | None:
    """None for what is no file."""
    try:
        status = os.stat(f"{root}/{path}")
    except (OSError, ValueError):
        return None
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns}" if S_ISREG(status.st_mode) else None


def _lines(root: Path, path: str) -> set[int]:
    """A hash of each line that is not blank, whatever its spacing and line ending."""
    with suppress(OSError), open(root / path, "rb") as file:
        lines = file.read(MAX_BYTES).removeprefix(b"\xef\xbb\xbf").splitlines()
        return {crc32(b" ".join(words)) for words in map(bytes.split, lines) if words}
    return set()


def _holds(lines: set[int], sample: set[int]) -> bool:
    return bool(sample) and 2 * len(sample & lines) >= len(sample)


@contextmanager
def _updating(root: Path, *, required: bool) -> Iterator[_Record]:
    """The record, locked, and saved afterwards. Unless `required`, a read-only state folder is no error."""
    from skillmem.workers.lock import file_lock

    file = _file(root)
    with ExitStack() as stack:
        with suppress(OSError):
            state_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            file.parent.mkdir(mode=0o700, exist_ok=True)
            stack.enter_context(file_lock(file.parent / "lock", _LOCK_SECONDS))
        record = _load(root)
        yield record
        content = json.dumps({"format": FORMAT, **vars(record)}).encode()
        try:
            if not file.exists() or file.read_bytes() != content:
                with open(aside := file.with_suffix(".new"), "wb") as new:
                    new.write(content)
                    new.flush()
                    os.fsync(new.fileno())
                os.replace(aside, file)
        except OSError as error:
            if required:
                message = f"Cannot record which notes are private in {file}: {error.strerror}."
                raise SkillmemError(message, code="read-only") from error


def _file(root: Path) -> Path:
    return state_folder() / "private" / f"{notebook_key(root)}.json"


def _load(root: Path) -> _Record:
    """A notebook without a record may have been moved here, so it inherits what fits its files."""
    if os.path.exists(file := _file(root)):
        return _read(file)
    record = _Record(str(root))
    for other in iglob("*.json", root_dir=file.parent):
        with suppress(SkillmemError):
            if not os.path.isdir((earlier := _read(file.parent / other)).root):
                for path, sample in earlier.private.items():
                    if _stamp(root, path) and _holds(_lines(root, path), set(sample)):
                        record.private[path] = sample
    return record


def _read(file: Path) -> _Record:
    with suppress(OSError, ValueError, TypeError, KeyError):
        if (stored := json.loads(file.read_bytes()))["format"] == FORMAT:
            private, shared, stamps = (dict(stored[key]) for key in ("private", "shared", "stamps"))
            return _Record(stored["root"], private, shared, stamps, Rules(*stored["rules"]))
    raise SkillmemError(
        f"{file} lists the private notes, and is damaged or from a newer skillmem. Upgrade, or check that "
        "an ignore rule matches each private note and then delete that file.",
        code="bad-state",
    )
