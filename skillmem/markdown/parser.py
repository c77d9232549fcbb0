"""The Markdown parser and its dialect: GitHub's, with `$math$`, `[[wikilinks]]` and MkDocs' admonitions."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from skillmem.markdown.model import WIKILINK, split_wikilink

# Prices and shell variables are no formula: a space stands before their second `$`, or a word after it.
# `$$` opens one only if the formula fills its lines, or has no space inside its marks.
_MATH = re.compile(
    r"^\$\$[^`$]{1,5000}\$\$(?=[ \t]*$)"
    r"|(?<![\w$])\$\$(?=[\w\\({\[|-])[^`$]{1,5000}(?<!\s)\$\$(?![\w$])"
    r"|(?<![\w$])\$(?!\s)[^$\n`]{1,500}(?<![\s\\])\$(?![\w$])",
    re.ASCII | re.MULTILINE,
)


def math(state: StateInline, silent: bool) -> bool:
    """Keep a formula as it is written: `M[i](t)` is no link, and `a*b*c` no emphasis."""
    # Silent calls look for the end of a link's label, which a formula must not hide.
    if silent or state.linkLevel or not (match := _MATH.match(state.src, state.pos, state.posMax)):
        return False
    state.pending += match[0]
    state.pos = match.end()
    return True


_WIKILINK = re.compile(WIKILINK)
# `[[1]](https://example.com)` is a citation link, where `[[note]](a remark)` is a wikilink.
_DESTINATION = re.compile(r"\(<?(?:[a-zA-Z][\w+.-]*:[^\s]|#|\.{0,2}/|[^\s()]{1,500}\.[a-zA-Z]\w{0,4}[)#\s>])")


def wikilink(state: StateInline, silent: bool) -> bool:
    """Push a `wikilink` token: `content` is its label, `meta` has `target`, `image` and `at`."""
    # Silent calls look for the end of a link's label, where brackets must stay brackets.
    if silent or state.linkLevel:
        return False
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not match or not (parts := split_wikilink(match[2])) or _DESTINATION.match(state.src, match.end()):
        return False
    written, label = parts
    token = state.push("wikilink", "", 0)
    token.content = label.strip() or written.strip()
    token.meta = {
        "target": written.strip(),
        "image": bool(match[1]),
        "at": match.end(1),
        "indent": len(written) - len(written.lstrip()),
    }
    state.pos = match.end()
    return True


_ADMONITION = re.compile(r'(?:!!!|\?\?\?\+?) ?(\w[\w -]*+)(?:"(.*)")?[ \t]*|===[!+]* ++"(.*)"[ \t]*')
_ALERTS = {kind: kind for kind in ("tip", "important", "warning", "caution")} | {"danger": "caution"}


def admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read what is indented under MkDocs' `!!! note`, `??? note` or `=== "Tab"` as a GitHub alert."""
    match = _ADMONITION.fullmatch(state.src, state.bMarks[start] + state.tShift[start], state.eMarks[start])
    if not match or state.is_code_block(start):
        return False
    first, indent = state.skipEmptyLines(start + 1), state.sCount[start] + 4
    if first >= end or state.sCount[first] < indent:
        return False
    if silent:
        return True
    kind = (match[1] or "note").split()[0].lower()
    opening = state.push("alert_open", "div", 1)
    opening.attrs["class"] = f"markdown-alert markdown-alert-{_ALERTS.get(kind, 'note')}"
    state.push("alert_title_open", "p", 1).attrs["class"] = "markdown-alert-title"
    title = state.push("inline", "", 0)
    title.content = match[2] or match[3] or kind.capitalize()
    title.map, title.children = [start, start + 1], []
    state.push("alert_title_close", "p", -1)
    outer, state.blkIndent = state.blkIndent, indent
    state.md.block.tokenize(state, first, end)
    state.blkIndent, opening.map = outer, [start, state.line]
    state.push("alert_close", "div", -1)
    return True


MAX_NESTING = 100
_MAX_LABEL_NESTING = 12
_NESTED_BRACKETS = re.compile(rf"(?:!?\[[^\[\]`\\<]{{0,80}}+){{{_MAX_LABEL_NESTING}}}")

_Rule = Callable[[StateInline, bool], bool]


class _Dialect(MarkdownIt):
    """Keeps every link destination as written. Whoever renders a link must check its scheme."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def new_parser() -> MarkdownIt:
    options = {"linkify": False, "maxNesting": MAX_NESTING, "inline_definitions": True, "store_labels": True}
    parser = _Dialect("gfm-like2", options).disable("linkify")
    parser.use(gfm_autolink_plugin).use(footnote_plugin, inline=False)
    parser.block.ruler.before("blockquote", "too_deep", _too_deep)
    parser.block.ruler.before("blockquote", "admonition", admonition, {"alt": ["paragraph"]})
    rules = parser.inline.ruler
    rules.before("link", "wikilink", wikilink)
    rules.before("link", "math", math)
    rules.at("link", _marking_label_end(rules_inline.link, "link_open", 0))
    rules.at("image", _marking_label_end(rules_inline.image, "image", 1))
    rules.at("html_inline", _html_inline)
    return parser


shared_parser = cache(new_parser)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Near the nesting limit, where the parser would drop the rest of the note, read blocks as text."""
    return state.level >= MAX_NESTING - 4 and rules_block.paragraph(state, start, end, silent)


def _marking_label_end(rule: _Rule, token_type: str, bracket: int) -> _Rule:
    """Record in `meta["at"]` where an inline link's `](` is, since inline tokens carry no position."""

    def marking(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        # Each open bracket rescans all that follows it, which takes minutes on a note full of them.
        if not state.src.startswith("[", start + bracket) or _NESTED_BRACKETS.match(state.src, start):
            return False
        if not rule(state, silent):
            return False
        if not silent:
            token = next(token for token in state.tokens[count : count + 2] if token.type == token_type)
            if "label" not in token.meta:
                token.meta["at"] = state.md.helpers.parseLinkLabel(state, start + bracket)
        return True

    return marking


def _html_inline(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if not rules_inline.html_inline(state, silent):
        return False
    if not silent:
        state.tokens[-1].meta["at"] = start
    return True
