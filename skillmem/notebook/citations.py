"""The project's files that a text is about: the paths that it cites, and the globs in its `paths`."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.notebook.paths import matches
from skillmem.text.lines import BOM

_MAX_PATH = 300
_MAX_ALTERNATIVES = 100
# Searching for a separator and then looking back is several times faster than trying every word.
# Chinese has no spaces, so outside code it counts as part of a path only between a `/` and an extension.
_FROM_SEPARATOR = re.compile(
    r"[./\\](?:\.*+[\w/\\@+-][\w./\\@+-]*+|(?<=/))(?:(?<=/)(?u:[\w/-]{1,100}+)\.[a-z]\w*+)?", re.ASCII
)
_BACKWARDS = re.compile(r"[\w+-]*+", re.ASCII)
_CODE_SPAN = re.compile(r"`([^`\n:#]*+)[^`\n]*+`")
_UNUSUAL_FILE = re.compile(r"(?=.*[^\w./\\@+-])[^\s/~$].*\.[a-z]\w*|[A-Z]\w*file", re.ASCII)
_REACH = 400
_FENCE = re.compile(
    r"\n[ \t>]*+(?:[-*+] |\d+\. )?(`{3,}+(?![^\n]*`)|~{3,}+).*?(?:\n[ \t>]*+\1|\Z)",
    re.S,
)
_ITEM = re.compile(r"\s*$|\s*(?:[-*+] |\d+[.)] |\|)|  ")
_BLOCK_END = re.compile(r"\n(?=[ \t>]*+(?:\r?\n|[-*+] |\d+[.)] |[|#]))")
# A sentence that starts with "It" or "That" goes on about the same thing.
_SENTENCE_END = re.compile(
    rf"{_BLOCK_END.pattern}|(?:[.!?](?<!e\.g\.)(?<!i\.e\.)\s++|。)(?!(?:It|That|They)\b|它|该)"
)
_NAME = re.compile(r"`[^`\n]*`|(?<![\w./-])[\w-]*+[./][\w./-]*\w", re.ASCII)
_EXAMPLE = re.compile(r"\be\.g\.|(?<![\w./-])examples?(?![\w/-])|\bsuch as\b|例如|比如|示例", re.I)
# Outside code, a name such as CLAUDE.md stands for a kind of file.
_KIND = re.compile(r"(?<!`)[A-Z]+\.md")
_GONE = re.compile(
    r"\b(?:deleted?|removed|retired|renamed|moved|migrated|replaced|supersede[ds]|dropped|archived"
    r"|merged from|gone|absent|no longer|former(?:ly)?|previously|originally|historical"
    r"|ha(?:s|ve) since|used to (?:be|live)|was (?:named|called)|(?:not|\w+n't) (?:exist|contain))\b"
    r"|已[删刪移]|被[删刪]|[删刪]除了|改名|更名|重命名|不再|不存在|之前[使用在是叫]",
    re.I | re.ASCII,
)
_REMOVING = re.compile(r"(?:\b(?:remove|rename|rm|no|not have)\b(?: the| an?)?|删除)[ :*`]*\Z", re.I)
_LABEL_END = re.compile(r"(?::[\d-]+)?`?\]\(")
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")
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


class Prose:
    """What the words around a citation say about it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._examples = [
            edge for found in _FENCE.finditer(f"\n{text.removeprefix(BOM)}") for edge in found.span()
        ]

    def is_example(self, at: int) -> bool:
        in_code = bisect(self._examples, at) % 2 == 1
        return in_code or bool(_KIND.match(self._text, at) or _EXAMPLE.search(self._sentence(at)[0]))

    def says_gone(self, at: int) -> bool:
        """Whether the sentence, or the line or heading that leads into its list, tells of a removal."""
        above = self._text[max(at - _REACH, 0) : at].splitlines()
        lead = next((line for line in reversed(above) if not _ITEM.match(line)), "")
        before, after = self._sentence(at)
        said = before + after + (f" {lead}" if above and _ITEM.match(above[-1]) else "")
        return bool(_REMOVING.search(before[-30:]) or _GONE.search(_NAME.sub(" ", said)))

    def paragraph(self, at: int) -> str:
        return "".join(self._around(at, _BLOCK_END))

    def _sentence(self, at: int) -> tuple[str, str]:
        return self._around(at, _SENTENCE_END)

    def _around(self, at: int, end: re.Pattern[str]) -> tuple[str, str]:
        return end.split(self._text[max(at - _REACH, 0) : at])[-1], end.split(self._text[at : at + _REACH])[0]


def declared_globs(text: str) -> list[str]:
    """The globs under `paths` in a note's front matter: a list, or one text with commas."""
    front = find_front_matter(text)
    value = front_matter_fields(text).get("paths") if front and "paths" in front.source else None
    written = _COMMA.split(value) if isinstance(value, str) else value if isinstance(value, list) else ()
    return [glob.strip() for glob in written if isinstance(glob, str) and glob.strip()]


def glob_matches(path: str, globs: Iterable[str]) -> bool:
    """Whether a path from the project's root is matched by a `paths` glob, which may hold `{a,b}`."""
    return matches(path, alternatives(globs))


def alternatives(globs: Iterable[str]) -> list[str]:
    """The globs without braces. `[id]` may be a folder's name, so each is also given with `[` escaped."""
    plain: list[str] = []
    for glob in globs:
        pending = [glob]
        for each in pending:
            if (braces := _BRACES.search(each)) and len(pending) < _MAX_ALTERNATIVES:
                pending += (each.replace(braces[0], choice, 1) for choice in braces[1].split(","))
            else:
                plain += dict.fromkeys((each, each.replace("[", "[[]")))
    return plain
