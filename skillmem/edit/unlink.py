"""Turn links into the text that they show, changing no other byte."""

import re
from collections.abc import Iterable, Iterator

from skillmem.markdown.model import Link
from skillmem.markdown.parse import parse
from skillmem.text.lines import Lines

_Edit = tuple[int, int, str]
"""A span, and what takes its place."""

_TITLE = r""">?(?:\s+(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\([^()]*\)))?"""
_INLINE_END = re.compile(rf"{_TITLE}\s*\)")
_DEFINITION_END = re.compile(rf"{_TITLE}[ \t]*(?:\r\n?|\n)?")
_CODE = r"\\.|(?P<ticks>`+)(?:(?!\n\s*\n).)*?(?P=ticks)"
_BRACKET = re.compile(rf"{_CODE}|(?P<open>!?\[)|(?P<close>\])", re.DOTALL)
_WIKILINK_END = re.compile(r"(?:\s*\\?\|(?P<label>[^\]]*))?\s*\]\]")
_TAG_END = re.compile(r"""["']?(?:"[^"]*"|'[^']*'|[^<>"'])*>""")
_ALT = re.compile(r"""\salt\s*=\s*(["'])(.*?)\1""", re.IGNORECASE | re.DOTALL)
_END_OF_ANCHOR = re.compile(r"</a\s*>", re.IGNORECASE)
_ADDRESS = re.compile(r"www\.|[\w.+-]+@|[\w.-]+\.(?:com|org|net|io|dev|cn)(?:/|$)", re.IGNORECASE)


def unlinked(text: str, links: Iterable[Link]) -> str:
    """Only the markup around a label is cut, so a link inside another's label is handled on its own."""
    links = list(links)
    labels = _labels(text) if links else {}
    edits = {edit for link in links for edit in _edits(text, link, labels)}
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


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
    # A web or email address that lacks its scheme is worth keeping.
    address = f" ({written})" if _ADDRESS.match(written) else ""
    close = text.rfind("]", 0, link.start)
    if link.kind == "wikilink" and (end := _WIKILINK_END.match(text, link.end)):
        start = text.rfind("[[", 0, link.start) - link.image
        yield start, end.end(), written if link.image else (end["label"] or "").strip() or written
    elif link.kind == "inline" and close in labels and (end := _INLINE_END.match(text, link.end)):
        yield *labels[close], ""
        yield close, end.end(), address if labels[close][1] < close else written
    elif link.kind == "html" and (end := _TAG_END.match(text, link.end)):
        start = text.rfind("<", 0, link.start)
        if link.image:
            alt = _ALT.search(text, start, end.end())
            yield start, end.end(), (alt and alt[2]) or written
        elif closing := _END_OF_ANCHOR.search(text, end.end()):
            yield start, end.end(), ""
            yield *closing.span(), address
    elif link.kind == "definition" and close in labels and (end := _DEFINITION_END.match(text, link.end)):
        start = labels[close][0]
        yield start, end.end(), ""
        name = _name(text[start + 1 : close])
        yield from _references(text, name, {at: span for at, span in labels.items() if at != close}, address)


def _references(text: str, name: str, labels: dict[int, tuple[int, int]], address: str) -> Iterator[_Edit]:
    """The uses of a definition: `[text][name]`, `[name][]` and `[name]`."""
    for close, (start, inside) in labels.items():
        if _name(text[inside:close]) != name or text.startswith(("(", "]"), close + 1):
            continue
        if start - 1 in labels:
            yield *labels[start - 1], ""
            yield start - 1, close + 1, address
        elif text.startswith("[]", close + 1) or not text.startswith("[", close + 1):
            yield start, inside, ""
            yield close, close + (3 if text.startswith("[]", close + 1) else 1), address


def _name(label: str) -> str:
    return " ".join(label.casefold().split())
