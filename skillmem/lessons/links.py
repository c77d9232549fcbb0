"""Keep relative links true in text that goes into `LEARNED.d/`, or comes out of it."""

import re
from collections.abc import Callable

from skillmem.lessons.files import PENDING

_MAY_LINK = re.compile(r"\][(:]|(?:href|src)=")
_NOT_RELATIVE = re.compile(r"[/#?]|[A-Za-z][\w+.-]*:|\Z")


def to_pending(text: str) -> str:
    return _respelled(text, lambda link: "../" + link.removeprefix("./"))


def from_pending(text: str) -> str:
    return _respelled(text, lambda link: link[3:] if link.startswith("../") else f"{PENDING}/{link}")


def _respelled(text: str, respell: Callable[[str], str]) -> str:
    if not _MAY_LINK.search(text):
        return text
    from skillmem.markdown.parse import parse

    for link in sorted(parse(text).links, key=lambda link: -link.start):
        if link.kind != "wikilink" and not _NOT_RELATIVE.match(link.target):
            text = text[: link.start] + respell(text[link.start : link.end]) + text[link.end :]
    return text
