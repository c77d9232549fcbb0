"""Ask git which paths it ignores, and have it ignore more on this machine."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from skillmem.git.folders import git_folders, repository_root
from skillmem.git.run import Git

_START, _END = "# skillmem: private until `skillmem sync --share`, in ", "# skillmem: end"
_BLOCK = rf"(?ms)^{_START}%s\r?\n.*?^{_END}\r?(?:\n|\Z)"


def ignore_rules(git: Git, paths: Collection[str], *, tracked: bool = True) -> dict[str, tuple[Path, int]]:
    """For each ignored path, the file and the line that say so. `tracked` lets tracked files count too."""
    if not paths:
        return {}
    asked = os.fsencode("".join(f"./{path}\0" for path in paths))  # A leading colon would be a pathspec.
    options = ["--no-index"] if tracked else []
    words = iter(git.output("check-ignore", *options, "-v", "-z", "--stdin", stdin=asked).split("\0")[:-1])
    found = zip(words, words, words, words, strict=True)
    return {path[2:]: (Path(file), int(line)) for file, line, rule, path in found if not rule.startswith("!")}


def exclude_changes(folder: Path, paths: Collection[str], remark: str = "") -> dict[Path, bytes]:
    """The repository's `info/exclude` with a block for these paths below a folder, if that is a change.

    Each `remark` has a block of its own.
    """
    if not (top := repository_root(folder)):
        return {}
    own, shared = git_folders(top)
    file, prefix = shared / "info/exclude", f"/{folder.relative_to(top).as_posix()}/".replace("/./", "/")
    if os.path.islink(file) or os.path.islink(file.parent) or not os.path.isfile(own / "HEAD"):
        return {}
    try:
        before = os.fsdecode(file.read_bytes()) if os.path.lexists(file) else ""
    except OSError:
        return {}
    place = _pattern(f"{own.name}:{prefix}{remark}")  # The work trees of a repository share the file.
    rules = [_pattern(prefix + path) for path in sorted(paths) if not path.startswith("../")]
    block = "\n".join((_START + place, *rules, _END, "")) if rules else ""
    after, count = re.subn(_BLOCK % re.escape(place), lambda _: block, before)
    if block and not count:
        after += "\n" * (after[-1:] not in "\n") + block
    return {file: os.fsencode(after)} if after != before else {}


def without_blocks(rules: bytes) -> bytes:
    """The user's own rules of an `info/exclude`."""
    return re.sub(_BLOCK.encode() % rb"[^\n]*", b"", rules) if _END.encode() in rules else rules


def _pattern(path: str) -> str:
    return re.sub(r"[\r\n]", "?", re.sub(r"[\\*?\[]| $", r"\\\g<0>", path))
