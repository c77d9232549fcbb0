"""Sanitise the raw HTML in a note against an allowlist."""

import re
from functools import cache, lru_cache
from itertools import accumulate

import nh3
from pygments.token import STANDARD_TYPES

from skillmem.markdown.html_links import LINK_SCHEMES

_TAGS = {
    *("a", "abbr", "b", "bdo", "blockquote", "br", "caption", "center", "cite", "code", "col", "colgroup"),
    *("dd", "del", "details", "dfn", "div", "dl", "dt", "em", "figcaption", "figure", "font", "h1", "h2"),
    *("h3", "h4", "h5", "h6", "hr", "i", "img", "input", "ins", "kbd", "li", "mark", "ol", "p", "picture"),
    *("pre", "q", "rp", "rt", "ruby", "s", "samp", "section", "small", "source", "span", "strike", "strong"),
    *("sub", "summary", "sup", "table", "tbody", "td", "tfoot", "th", "thead", "time", "tr", "tt", "u", "ul"),
    *("var", "wbr"),
}
_ATTRIBUTES = {
    "*": {"id", "title", "align", "lang", "dir"},
    "a": {"href", "name", "data-wikilink"},
    "img": {"src", "alt", "width", "height", "data-wikilink"},
    "source": {"srcset", "media"},
    "input": {"checked"},
    "details": {"open"},
    "ol": {"start", "reversed", "type"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}
# Only the renderer's own classes: with the theme's, a note could pose as part of the site.
_ALERTS = ("", "-note", "-tip", "-important", "-warning", "-caution")
_CLASSES = {
    "span": set(STANDARD_TYPES.values()),
    "div": {"highlight", "mermaid", *(f"markdown-alert{kind}" for kind in _ALERTS)},
    "p": {"markdown-alert-title"},
    "li": {"task-list-item", "footnote-item"},
    "section": {"footnotes"},
    "sup": {"footnote-ref"},
    "a": {"footnote-backref"},
}
# Tags that need no end tag are left out.
_NESTING = re.compile(
    r"<(/?)(?!(?:[bh]r|col|d[dt]|img|input|li|p|r[pt]|source|t[dhr]|wbr)\b)[a-z]", re.IGNORECASE
)
_OPENING = re.compile(r"<!--.*?(?:-->|\Z)|<(/?)([a-zA-Z][a-zA-Z0-9]*+(?=[\s/>]))?(>)?", re.DOTALL)


def escape_unknown_tags(html: str, source: str) -> str:
    """Show `List<String>` and `<script>` as the text that they are, where a sanitiser would drop them."""

    def escape(match: re.Match[str]) -> str:
        closing, name, bare = match.groups()
        if closing is None:
            return match[0]
        is_tag = name is not None and name.lower() in _TAGS
        if name and is_tag and bare and not closing and not name.islower() and name not in ("BR", "HR"):
            is_tag = _is_closed(name, source)  # `Vec<Table>` and `Box<A>` name types.
        return match[0] if is_tag else "&lt;" + match[0][1:]

    return _OPENING.sub(escape, html)


@lru_cache(maxsize=64)
def _is_closed(name: str, source: str) -> bool:
    return f"</{name}>" in source


def sanitise(html: str) -> str:
    """Well-formed HTML with only harmless tags and attributes. Destinations are checked afterwards."""
    return _cleaner().clean(html)


def depth_of(html: str) -> int:
    return max(accumulate((-1 if closing else 1 for closing in _NESTING.findall(html)), _deeper, initial=0))


def _deeper(depth: int, step: int) -> int:
    return max(depth + step, 0)


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        allowed_classes=_CLASSES,
        url_schemes={*LINK_SCHEMES, "data", "file"},
        link_rel=None,
    )
