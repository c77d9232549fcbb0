"""Tell a file that moved from another that git merely finds similar, as it does two from one template."""

import re
from collections.abc import Iterable

MAX_COMPARED = 1_048_576
"""Bytes. A larger file counts as having no text."""
_WORD = re.compile(r"[A-Za-z0-9]+|[^\W_]")
_TITLE = re.compile(r"(?m)^\ufeff?#+ .*")
_IMPORT = re.compile(
    r"(?m)^(?:(?:import|package|namespace|using|use|#include) |from \S+ import |.* from ['\"]).*"
)


def is_same_file(old_path: str, path: str, before: bytes, after: bytes) -> bool:
    """A template's copies differ in both path and text. So one of them must be kept, and the title too.

    The text is kept if it only gained words, and the path if it only gained or only lost folders.
    What a move forces on a file does not count: its imports, and the folders in its relative links.
    """
    old, new = before.decode(errors="replace"), after.decode(errors="replace")
    if _title(old) != _title(new):
        return False
    short, long = sorted((old_path.split("/"), path.split("/")), key=len)
    if short[-1] == long[-1] and _is_within(short, long):
        return True
    if not path.lower().endswith(".md"):
        old = _IMPORT.sub("", old)
    for folder in path.split("/")[:-1]:
        old = re.sub(rf"(?<![\w-]){re.escape(folder)}/", "", old)
    words = _WORD.findall(old)
    return bool(words) and _is_within(words, _WORD.findall(new))


def _title(text: str) -> list[str]:
    return _WORD.findall(found[0]) if (found := _TITLE.search(text)) else []


def _is_within(parts: Iterable[str], whole: Iterable[str]) -> bool:
    rest = iter(whole)
    return all(part in rest for part in parts)
