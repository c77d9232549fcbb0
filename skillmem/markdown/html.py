"""Render untrusted Markdown as HTML that looks as it does on GitHub and can run no script."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import Any, NamedTuple

import markdown_it
import mdit_py_plugins
import nh3
import pygments
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from skillmem.markdown.autolinks import mend_autolinks
from skillmem.markdown.frontmatter import body_of
from skillmem.markdown.html_links import Addresser, address_links
from skillmem.markdown.html_raw import depth_of, escape_unknown_tags, sanitise
from skillmem.markdown.model import Heading, Slugs
from skillmem.markdown.parse import read_heading
from skillmem.markdown.parser import new_parser

# Some lexers take quadratic time on long input.
MAX_HIGHLIGHTED = 20_000
_LANGUAGE = re.compile(r"\s*\{?\.?([\w+#-]*)")
# Names that GitHub knows and Pygments does not.
_ALIASES = {"yml": "yaml", "vimscript": "vim", "viml": "vim", "jsonc": "json", "patch": "diff"}
_FORMATTER = HtmlFormatter(nowrap=True)


def code_block(code: str, info: str) -> str:
    """`info` is what follows the opening fence."""
    language = _LANGUAGE.match(info)
    name = language[1].lower() if language else ""
    if name == "mermaid":  # The site's script draws it.
        return f'<div class="highlight mermaid"><pre><code>{escape(code, quote=False)}</code></pre></div>\n'
    lexer = _lexer(name) if name else None
    if lexer is None or len(code) > MAX_HIGHLIGHTED:
        html = escape(code, quote=False)
    else:
        html = highlight(code, lexer, _FORMATTER)
    return f'<div class="highlight"><pre><code>{html}</code></pre></div>\n'


@lru_cache(maxsize=1024)
def _lexer(name: str) -> Lexer | None:
    if name == "raw":  # Pygments' own token dump, which is no language.
        return None
    try:
        return get_lexer_by_name(_ALIASES.get(name, name), stripnl=False)
    except ClassNotFound:
        return None


LIBRARY_VERSIONS = [library.__version__ for library in (markdown_it, mdit_py_plugins, nh3, pygments)]
MAX_DEPTH = 2000
"""Of raw HTML. The sanitiser takes quadratic time in the depth."""
MAX_DESTINATIONS = 8 * 1_048_576
"""Characters in all. Each use of a link definition repeats it, which can make gigabytes of one note."""
_IMAGE_SIZE = re.compile(r"([0-9]+)(?:x[0-9]+)?")  # Obsidian's `![[image.png|300]]` and `|300x200`.
_Env = dict[str, Any]


class Rendered(NamedTuple):
    html: str
    headings: list[Heading]


def render(text: str, address: Addresser, anchors: bool = True) -> Rendered:
    """Render a note's body. Leave `anchors` off for a fragment that shares its page with others."""
    html, headings = render_unaddressed(text, anchors)
    return Rendered(address_links(html, address), headings)


def render_unaddressed(text: str, anchors: bool = True) -> Rendered:
    """With every destination as written, so not safe to show before `address_links`."""
    env: _Env = {"source": text, "anchors": anchors, "headings": [], "raw": False}
    renderer = _renderer()
    try:
        tokens = renderer.parse(body_of(text), env)
    except RecursionError:
        return _unformatted(text, "is nested too deeply")
    if _destinations_size(tokens) > MAX_DESTINATIONS:
        return _unformatted(text, "repeats its links too much")
    html = renderer.renderer.render(tokens, renderer.options, env)
    if env["raw"]:  # Otherwise every tag is the renderer's own, and all text is escaped.
        if depth_of(html) > MAX_DEPTH:
            return _unformatted(text, "is nested too deeply")
        html = sanitise(html)
    return Rendered(html, env["headings"])


def _destinations_size(tokens: Sequence[Token]) -> int:
    inline = (child for token in tokens for child in token.children or () if child.attrs)
    return sum(len(str(value)) for child in inline for value in child.attrs.values())


def _unformatted(text: str, reason: str) -> Rendered:
    return Rendered(
        f"<p>This text {reason} to preview, so it is shown as written.</p>{code_block(text, '')}", []
    )


@cache
def _renderer() -> MarkdownIt:
    parser = new_parser()
    parser.options["xhtmlOut"] = False
    # Before footnotes move to the end, so that repeated headings are numbered as `parse` numbers them.
    parser.core.ruler.before("footnote_tail", "attributes", _set_attributes)
    parser.core.ruler.push("autolinks", mend_autolinks)
    for name, rule in (
        ("fence", _code),
        ("code_block", _code),
        ("html_block", _raw),
        ("html_inline", _raw),
        ("wikilink", _wikilink),
        ("definition", lambda *_: ""),
        ("own_html", _own_html),
        ("s_open", lambda *_: "<del>"),
        ("s_close", lambda *_: "</del>"),
        ("footnote_caption", _footnote_number),
    ):
        parser.add_render_rule(name, rule)
    return parser


def _set_attributes(state: StateCore) -> None:
    slugs = Slugs()
    for index, token in enumerate(state.tokens):
        if token.type == "heading_open" and token.map and state.env["anchors"]:
            children = state.tokens[index + 1].children or []
            heading, alias = read_heading(token, children, slugs)
            state.env["headings"].append(heading)
            if heading.slug:
                token.attrs["id"] = heading.slug
            if alias:
                children.insert(0, Token("own_html", "", 0, content=f'<span id="{escape(alias)}"></span>'))
        elif "checked" in token.meta and state.tokens[index + 1].type == "paragraph_open":
            # Inside the item's first paragraph. Before it, the box would stand on a line of its own.
            box = '<input checked=""> ' if token.meta.pop("checked") else "<input> "
            text = state.tokens[index + 2]
            text.children = [Token("own_html", "", 0, content=box), *(text.children or ())]
        elif "style" in token.attrs:  # A table cell. The page's policy forbids inline styles.
            token.attrs["align"] = str(token.attrs.pop("style")).removeprefix("text-align:")


def _code(_: object, tokens: Sequence[Token], index: int, __: object, ___: _Env) -> str:
    return code_block(tokens[index].content, tokens[index].info)


def _raw(_: object, tokens: Sequence[Token], index: int, __: object, env: _Env) -> str:
    env["raw"] = True
    html = escape_unknown_tags(tokens[index].content, env["source"])
    is_text = tokens[index].block and html.lstrip().startswith("&lt;")
    return f"<p>{html}</p>\n" if is_text else html


def _wikilink(_: object, tokens: Sequence[Token], index: int, __: object, ___: _Env) -> str:
    target, label = escape(tokens[index].meta["target"]), escape(tokens[index].content)
    if not tokens[index].meta["image"]:
        return f'<a data-wikilink="{target}">{label}</a>'
    if size := _IMAGE_SIZE.fullmatch(label):
        return f'<img data-wikilink="{target}" alt="{target}" width="{size[1]}">'
    return f'<img data-wikilink="{target}" alt="{label}">'


def _own_html(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    return tokens[index].content


def _footnote_number(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    return f"[{tokens[index].meta['id'] + 1}]"
