"""The identifiers in a text: names of several words, such as `worker_id`, `useTheme` and `max-age`."""

import re

_SPACES = re.sub(rb"[^\w-]", b" ", bytes(range(256)))
"""A table that turns every byte that is no part of a name into a space."""
_JOINT = re.compile(r"[_-]|[a-z][A-Z]")
_SHORTEST, _LONGEST = 4, 80


def identifiers_in(content: bytes) -> set[str]:
    # Several times faster than a regular expression, and the file hook reads whole source files.
    words = {word.strip("_-") for word in set(content.translate(_SPACES).decode().split())}
    return {
        word
        for word in words
        if _SHORTEST <= len(word) <= _LONGEST and word[0].isalpha() and _JOINT.search(word)
    }
