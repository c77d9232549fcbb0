"""Ask git which paths it ignores."""

import os
from collections.abc import Collection
from pathlib import Path

from skillmem.git.run import Git


def ignore_rules(git: Git, paths: Collection[str], *, tracked: bool = True) -> dict[str, tuple[Path, int]]:
    """For each ignored path, the file and the line that say so. `tracked` lets tracked files count too."""
    if not paths:
        return {}
    asked = os.fsencode("".join(f"./{path}\0" for path in paths))  # A leading colon would be a pathspec.
    options = ["--no-index"] if tracked else []
    words = iter(git.output("check-ignore", *options, "-v", "-z", "--stdin", stdin=asked).split("\0")[:-1])
    found = zip(words, words, words, words, strict=True)
    return {path[2:]: (Path(file), int(line)) for file, line, rule, path in found if not rule.startswith("!")}
