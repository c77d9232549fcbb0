"""Link the bare addresses that GitHub links and the parser misses. None is local, so lint needs none.

linkify-it-py is no substitute: it takes the Chinese after an address into the link.
"""

import re
from collections.abc import Iterator

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_MAILBOX = re.compile(r"[\w.+-]*_\Z", re.ASCII)
# Only ASCII, since Chinese puts no space after an address. Punctuation at its end is the sentence's.
_URL = re.compile(
    r"((?<![A-Za-z])(?:https?|ftp)://\w(?:[!#-'*-;=?-Z^-~]|\([\w%-]*+\))*(?<![?!.,:;*_~']))", re.ASCII
)
_RAW_LINK = re.compile(r"<(/?)a[\s>]", re.IGNORECASE)


def mend_autolinks(state: StateCore) -> None:
    for block in state.tokens:
        if block.children and "@" in block.content:
            _complete_emails(block.children)
        if block.children and "://" in block.content:
            block.children = list(_with_urls_linked(block.children))


def _complete_emails(tokens: list[Token]) -> None:
    """The parser starts an address after its last `_`, so `first_last@a.org` would write to someone else."""
    for before, link, label in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_email = link.markup == "autolink" and link.attrs.get("href") == f"mailto:{label.content}"
        if is_email and before.type == "text" and (start := _MAILBOX.search(before.content[-64:])):
            before.content = before.content.removesuffix(start[0])
            label.content = start[0] + label.content
            link.attrs["href"] = f"mailto:{label.content}"


def _with_urls_linked(tokens: list[Token]) -> Iterator[Token]:
    """The parser wants a space before an address, which `参考：https://a.org` lacks, and knows no `ftp:`."""
    in_link = False
    for token in tokens:
        if token.tag == "a":
            in_link = token.nesting > 0
        elif token.type == "html_inline" and (raw := _RAW_LINK.match(token.content)):
            in_link = not raw[1]
        if in_link or token.type != "text":
            yield token
            continue
        for at, part in enumerate(_URL.split(token.content)):
            text = Token("text", "", 0, content=part)
            if at % 2:
                yield from (
                    Token("link_open", "a", 1, attrs={"href": part}),
                    text,
                    Token("link_close", "a", -1),
                )
            else:
                yield text
