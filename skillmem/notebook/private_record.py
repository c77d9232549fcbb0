"""Store which files are private, where no checkout or other machine reaches it.

The record is in the user's state folder. A copy in the notebook's `.skillmem/` goes along to a container, a
new home folder or a backup. That one can arrive by clone, so it holds only what makes files private.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from glob import iglob
from pathlib import Path

from skillmem.cache import notebook_key, state_folder
from skillmem.errors import SkillmemError
from skillmem.notebook.fingerprints import holds, line_hashes
from skillmem.notebook.ignore_rules import Rules

FORMAT = 1
_COPY = ".skillmem/private.json"
_LOCK_SECONDS = 30


@dataclass
class Record:
    root: str
    private: dict[str, list[int]] = field(default_factory=dict)
    """Every name that a private file has had, with hashes of some of its lines, to know it after a move."""
    identities: dict[str, str] = field(default_factory=dict)
    """For those names, what the file system knows the file by."""
    folders: list[str] = field(default_factory=list)
    """Those whose new files are private."""
    shared: dict[str, str] = field(default_factory=dict)
    """For each file or `folder/` that was shared, the rule that matched. Any other makes it private."""
    stamps: dict[str, str] = field(default_factory=dict)
    """Every file as it was last seen. Only one that differs can be where a private file has gone."""
    titles: dict[str, int] = field(default_factory=dict)
    """A hash of the title of each private file that was last seen."""
    rules: Rules = field(default_factory=lambda: Rules({}))
    """As they were last seen."""


def load(root: Path) -> Record:
    """What the record and its copy say together. One that is damaged is no error while the other is whole."""
    files = [file for file in (_file(root), *_copy(root)) if os.path.exists(file)]
    found = {file: record for file in files if (record := _read(file))}
    if files and not found:
        raise _unreadable(files[0])
    record = found.pop(_file(root), None) or Record(str(root))
    for other in found.values() if files else _left_behind(root, _file(root).parent):
        record.private = other.private | record.private
        record.identities = other.identities | record.identities
        record.folders = sorted({*other.folders, *record.folders})
    return record


def _left_behind(root: Path, folder: Path) -> Iterator[Record]:
    """A notebook without a record may have been moved here, so it inherits what fits its files."""
    for name in iglob("*.json", root_dir=folder):
        with suppress(SkillmemError):
            if (old := _read(folder / name)) and not os.path.isdir(old.root):
                samples = old.private.items()
                fits = {path: lines for path, lines in samples if holds(line_hashes(root, path), {*lines})}
                yield Record(old.root, fits, folders=old.folders if fits else [])


def unsaved(root: Path, record: Record) -> dict[Path, bytes]:
    """The files that do not say what the record does, with what they should hold."""
    portable = {key: vars(record)[key] for key in ("private", "identities", "folders")}
    wanted = [(file, portable, any(portable.values())) for file in _copy(root)]
    wanted.append((_file(root), vars(record), record != Record(record.root)))
    contents = {
        file: json.dumps({"format": FORMAT, **fields}, sort_keys=True).encode()
        for file, fields, is_needed in wanted
        if is_needed or os.path.exists(file)
    }
    return {file: content for file, content in contents.items() if _content(file) != content}


@contextmanager
def locked(root: Path) -> Iterator[Record]:
    """The record, which nobody else saves meanwhile. A read-only state folder has no lock."""
    from skillmem.workers.lock import file_lock

    with ExitStack() as stack:
        with suppress(OSError):
            state_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            _file(root).parent.mkdir(mode=0o700, exist_ok=True)
            stack.enter_context(file_lock(_file(root).parent / "lock", _LOCK_SECONDS))
        yield load(root)


def save(contents: Mapping[Path, bytes], *, required: bool) -> None:
    """Unless `required`, a file that cannot be written is no error."""
    for file, content in contents.items():
        aside = file.with_name(f".skillmem-{os.urandom(6).hex()}.tmp")
        try:
            file.parent.mkdir(exist_ok=True)
            with open(aside, "xb") as new:
                new.write(content)
                new.flush()
                os.fsync(new.fileno())
            os.replace(aside, file)
        except OSError as error:
            with suppress(OSError):
                aside.unlink()
            if required:
                message = f"Cannot record which notes are private in {file}: {error.strerror}."
                raise SkillmemError(message, code="read-only") from error


def _file(root: Path) -> Path:
    return state_folder() / "private" / f"{notebook_key(root)}.json"


def _copy(root: Path) -> list[Path]:
    """None before the first write has made the folder that git ignores."""
    file = root / _COPY
    is_linked = os.path.islink(file) or os.path.islink(file.parent)
    return [file] if os.path.isfile(file.with_name(".gitignore")) and not is_linked else []


def _content(file: Path) -> bytes:
    with suppress(OSError):
        return file.read_bytes() if file.is_file() else b""
    return b""


def _read(file: Path) -> Record | None:
    """None if it is damaged."""
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        stored = json.loads(_content(file))
        if stored["format"] != FORMAT:
            raise _unreadable(file)
        return Record(
            stored.get("root", ""),
            {path: list(map(int, sample)) for path, sample in stored["private"].items()},
            {path: str(identity) for path, identity in stored.get("identities", {}).items()},
            list(map(str, stored.get("folders", []))),
            dict(stored.get("shared", {})),
            dict(stored.get("stamps", {})),
            dict(stored.get("titles", {})),
            Rules(*stored.get("rules", [{}])),
        )
    return None


def _unreadable(file: Path) -> SkillmemError:
    return SkillmemError(
        f"{file} lists the private notes, and is damaged or from a newer skillmem. Upgrade, or check that "
        "an ignore rule matches each private note and then delete that file.",
        code="bad-state",
    )
