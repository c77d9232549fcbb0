"""Turn links into the text that they show, changing no other byte. Only the path of a file is dropped."""

import mimetypes
import posixpath
import re
from collections.abc import Iterable, Iterator

from skillmem.markdown.model import Link
from skillmem.markdown.parse import parse
from skillmem.notebook.paths import is_markdown
from skillmem.text.lines import Lines

_Edit = tuple[int, int, str]
"""A span, and what takes its place."""

_TITLE = r""">?(?:\s+(?P<title>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\([^()]*\)))?"""
_INLINE_END = re.compile(rf"{_TITLE}\s*\)")
_DEFINITION_END = re.compile(rf"{_TITLE}[ \t]*(?:\r\n?|\n)?")
_CODE = r"\\.|(?P<ticks>`+)(?:(?!\n\s*\n).)*?(?P=ticks)"
_BRACKET = re.compile(rf"{_CODE}|(?P<open>!?\[)|(?P<close>\])", re.DOTALL)
_WIKILINK_END = re.compile(r"(?:\s*\\?\|(?P<label>[^\]]*))?\s*\]\]")
_TAG_END = re.compile(r"""["']?(?:"[^"]*"|'[^']*'|[^<>"'])*>""")
_DESCRIPTION = re.compile(r"""\s(?:alt|title)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)
_SIZE = re.compile(r"\d+(?:x\d+)?")
_IMAGE_SOURCE = re.compile(r"""<img\b.*\ssrc\s*=\s*["']?\s*""", re.IGNORECASE | re.DOTALL)
_ANCHOR = re.compile(r"<a\s", re.IGNORECASE)
_END_OF_ANCHOR = re.compile(r"(?:(?!<a\s).)*?(</a\s*>)", re.IGNORECASE | re.DOTALL)
_ADDRESS = re.compile(r"www\.|[\w.+-]+@|[\w.-]+\.(?:com|org|net|io|dev|cn)(?:/|$)", re.IGNORECASE)


def unlinked(text: str, links: Iterable[Link]) -> str:
    """Only the markup around a label is cut, so a link inside another's label is handled on its own."""
    links = list(links)
    labels = _labels(text) if links else {}
    edits = {edit for link in links for edit in _edits(text, link, labels)}
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def can_unlink(text: str, link: Link) -> bool:
    """Of HTML, only a link with its end tag and an image: any other tag may hold more that is still shown."""
    return link.kind != "html" or any(_edits(text, link, {}))


def _labels(text: str) -> dict[int, tuple[int, int]]:
    """For each `]` outside code, the span of the `[` or `![` that it closes."""
    lines, prose = Lines(text), text
    for first, last in parse(text).code:
        start, end = lines.start(first), lines.start(last + 1)
        prose = prose[:start] + "\n" * (end - start) + prose[end:]
    labels, opened = {}, []
    for mark in _BRACKET.finditer(prose):
        if mark["open"]:
            opened.append(mark.span())
        elif mark["close"] and opened:
            labels[mark.start()] = opened.pop()
    return labels


def _edits(text: str, link: Link, labels: dict[int, tuple[int, int]]) -> Iterator[_Edit]:
    written = text[link.start : link.end]
    words = "" if _names_a_file(link) else written
    close = text.rfind("]", 0, link.start)
    if link.kind == "wikilink" and (end := _WIKILINK_END.match(text, link.end)):
        parts = (part.strip() for part in (end["label"] or "").split("|"))
        label = " ".join(part for part in parts if not (link.image and _SIZE.fullmatch(part)))
        yield text.rfind("[[", 0, link.start) - link.image, end.end(), label or written
    elif link.kind == "inline" and close in labels and (end := _INLINE_END.match(text, link.end)):
        start, inside = labels[close]
        if words and re.fullmatch(r"[A-Za-z0-9_)\]]", text[start - 1 : start]):
            yield close + 1, close + 1, "\\"  # Code such as `handlers[name](event)` reads as it was typed.
            return
        yield start, inside, ""
        title = (end["title"] or "")[1:-1]
        yield close, end.end(), _aside(words, title) if inside < close else written + _aside(title)
    elif link.kind == "html" and (end := _TAG_END.match(text, link.end)):
        start = text.rfind("<", 0, link.start)
        said = [value.strip("\"'") for value in _DESCRIPTION.findall(text, start, end.end())]
        if _IMAGE_SOURCE.fullmatch(text, start, link.start):
            yield start, end.end(), " ".join(filter(None, said)) or written
        elif _ANCHOR.match(text, start) and (closing := _END_OF_ANCHOR.match(text, end.end())):
            yield start, end.end(), ""
            yield *closing.span(1), _aside(words, *said)
    elif link.kind == "definition" and close in labels and (end := _DEFINITION_END.match(text, link.end)):
        start = labels[close][0]
        # In a list item or a quotation, the next line must not join this one's marker.
        is_nested = re.search(r"[^\s\ufeff][ \t]*\Z", text[max(start - 80, 0) : start])
        yield start, end.end(), end[0][len(end[0].rstrip("\r\n")) :] if is_nested else ""
        name, others = (
            _name(text[start + 1 : close]),
            {at: span for at, span in labels.items() if at != close},
        )
        yield from _references(text, name, others, _aside(words, (end["title"] or "")[1:-1]))


def _names_a_file(link: Link) -> bool:
    """Not so a remark in round brackets, a name such as `Node.js`, or an address that lacks its scheme."""
    path = link.target.partition("#")[0]
    suffix = posixpath.splitext(path)[1].lower()
    is_attachment = suffix != ".js" and suffix in mimetypes.types_map
    is_path = "/" in path and (suffix[1:2].isalpha() or path.startswith(".") or path.endswith("/"))
    return (is_markdown(path) or is_attachment or is_path) and not _ADDRESS.match(path)


def _aside(*remarks: str) -> str:
    return "".join(f" ({remark})" for remark in remarks if remark)


def _references(text: str, name: str, labels: dict[int, tuple[int, int]], aside: str) -> Iterator[_Edit]:
    """The uses of a definition: `[text][name]`, `[name][]` and `[name]`."""
    for close, (start, inside) in labels.items():
        if _name(text[inside:close]) != name or text.startswith(("(", "]"), close + 1):
            continue
        if start - 1 in labels:
            yield *labels[start - 1], ""
            yield start - 1, close + 1, aside
        elif text.startswith("[]", close + 1) or not text.startswith("[", close + 1):
            yield start, inside, ""
            yield close, close + (3 if text.startswith("[]", close + 1) else 1), aside


def _name(label: str) -> str:
    return " ".join(label.casefold().split())
