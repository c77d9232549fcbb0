"""A symlink, a special or unreadable file, or an unlinked file that is neither a note nor an image.

No agent finds such a file, although it is in the notebook. skillmem never follows a symlink, because
it may lead anywhere on the machine.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.notebook.paths import is_image, name_of
from skillmem.notebook.scan import MAX_DEPTH

SEVERITY = "warning"
BAD = {"INDEX.md": "# Memory\n", "ports.txt": "8080\n"}
GOOD = {"INDEX.md": "# Memory\n\n- [Ports](ports.txt)\n", "ports.txt": "8080\n"}

_HIDDEN_ON_WINDOWS = ("thumbs.db", "desktop.ini")
_PROBLEMS = {
    "file": (
        "This file is not Markdown, and no note links it",
        "Link it from a note, rename it to `.md`, or add it to `ignore`.",
    ),
    "symlink": ("This is a symlink, which is not followed", "Replace it with the file or folder itself."),
    "special": ("This is not a regular file", "Move it out of the notebook."),
    "unreadable-folder": ("This folder cannot be read", "Check its permissions."),
    "too-deep": (
        f"This folder is more than {MAX_DEPTH} levels deep, and is not read",
        "Move its notes higher up.",
    ),
}


def check(context: Context) -> Iterator[Finding]:
    linked = {each.target.path for each in context.links}
    for path, kind in context.notebook.entries.items():
        if kind in _PROBLEMS and not (kind == "file" and (path in linked or _needs_no_link(path))):
            yield Finding(path, 1, 1, *_PROBLEMS[kind])
    for file in context.unsupported:
        if file.cause == "unreadable":
            yield Finding(file.path, 1, 1, f"This note is {file.reason}", "Check its permissions.")


def _needs_no_link(path: str) -> bool:
    return is_image(path) or name_of(path).lower() in _HIDDEN_ON_WINDOWS
