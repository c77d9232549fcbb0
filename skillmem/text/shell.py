"""Quote the commands that are printed for a person or an agent to run."""

import re
import shlex
import sys
from collections.abc import Iterable

# Between double quotes, cmd, PowerShell or Git Bash would still act on these.
_ACTIVE = re.compile(r'["$`\u201c-\u201e]|\\\\|\\\Z')


def quote(word: str) -> str:
    """Windows gets double quotes where they are safe, since cmd knows no others."""
    quoted = shlex.quote(word)
    if sys.platform == "win32" and quoted != word and not _ACTIVE.search(word):
        return f'"{word}"'
    return quoted


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))
