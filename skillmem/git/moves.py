"""Tell a file that moved from another that git merely finds similar, as it does two from one template."""

import re
from collections import Counter
from collections.abc import Iterable

from skillmem.git.code_names import is_own_source

MAX_COMPARED = 1_048_576
"""Bytes. A larger file counts as having no text."""
_WORD = re.compile(r"[A-Za-z0-9]+|[^\W_]")
_TITLE = re.compile(r"(?m)^\ufeff?#+ .*")
_CODE_KEPT = 0.9


def is_same_file(old_path: str, path: str, before: bytes, after: bytes) -> bool:
    """A template's copies differ in both path and text. So one of them must be kept, and the title too.

    The text is kept if it only gained words, and the path if it only gained or only lost folders.
    A move forces changes on the folders in relative links, and on a few of the words of source code.
    """
    old, new = before.decode(errors="replace"), after.decode(errors="replace")
    is_code = is_own_source(path)
    if not is_code and _title(old) != _title(new):
        return False
    short, long = sorted((old_path.split("/"), path.split("/")), key=len)
    if short[-1] == long[-1] and _is_within(short, long):
        return True
    for folder in path.split("/")[:-1]:
        old = re.sub(rf"(?<![\w-]){re.escape(folder)}/", "", old)
    had, has = _WORD.findall(old), _WORD.findall(new)
    if had and is_code:
        return (Counter(had) & Counter(has)).total() >= _CODE_KEPT * len(had)
    return bool(had) and _is_within(had, has)


def _title(text: str) -> list[str]:
    return _WORD.findall(found[0]) if (found := _TITLE.search(text)) else []


def _is_within(parts: Iterable[str], whole: Iterable[str]) -> bool:
    rest = iter(whole)
    return all(part in rest for part in parts)
