"""The project's files that a text is about: the paths that it cites, and the globs in its `paths`."""

import re
from collections.abc import Iterator

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields

_MAX_PATH = 300
# Searching for a separator and then looking back is several times faster than trying every word.
# Chinese has no spaces, so outside code it counts as part of a path only between a `/` and an extension.
_FROM_SEPARATOR = re.compile(
    r"[./\\](?:\.*+[\w/\\@+-][\w./\\@+-]*+|(?<=/))(?:(?<=/)(?u:[\w/-]{1,100}+)\.[a-z]\w*+)?", re.ASCII
)
_BACKWARDS = re.compile(r"[\w+-]*+", re.ASCII)
_CODE_SPAN = re.compile(r"`([^`\n:#]*+)[^`\n]*+`")
_UNUSUAL_FILE = re.compile(r"(?=.*[^\w./\\@+-])[^\s/~$].*\.[a-z]\w*|[A-Z]\w*file", re.ASCII)
_LABEL_END = re.compile(r"(?::[\d-]+)?`?\]\(")
_COMMA = re.compile(r",(?![^{}]*\})")


def citations(text: str) -> Iterator[tuple[str, int]]:
    """Each word that may be a relative path, as written, with its offset. Most are not: look them up."""
    backwards, size = text[::-1], len(text)
    for found in _FROM_SEPARATOR.finditer(text):
        start = size - _BACKWARDS.match(backwards, size - found.start()).end()  # type: ignore[union-attr]
        path = text[start : found.end()].rstrip(".\\")
        if 2 < len(path) < _MAX_PATH and path[0] not in "/\\" and text[start - 1 : start] != "$":
            yield path, start
    for span in _CODE_SPAN.finditer(text):
        if len(span[1]) < _MAX_PATH and _UNUSUAL_FILE.fullmatch(span[1]):
            yield span[1], span.start(1)


def cited_paths(text: str) -> list[str]:
    """The distinct `citations`, with `/` and without `./`."""
    return list(dict.fromkeys(normal_path(path) for path, _ in citations(text)))


def is_link(text: str, start: int, cited: str) -> bool:
    """Whether a citation is a link's destination or the whole of its label."""
    end = start + len(cited)
    return text.endswith(("](", "](<", "]: ", "[["), 0, start) or bool(_LABEL_END.match(text, end))


def normal_path(written: str) -> str:
    return written.replace("\\", "/").removeprefix("./")


def declared_globs(text: str) -> list[str]:
    """The globs under `paths` in a note's front matter: a list, or one text with commas."""
    front = find_front_matter(text)
    value = front_matter_fields(text).get("paths") if front and "paths" in front.source else None
    written = _COMMA.split(value) if isinstance(value, str) else value if isinstance(value, list) else ()
    return [glob.strip() for glob in written if isinstance(glob, str) and glob.strip()]
