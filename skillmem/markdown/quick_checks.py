"""Find a note's title, and whether it may hold a local link, without loading the parser."""

import re

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.text.lines import BOM

_NOT_WEB = re.compile(r"\][(:](?!\s*<?https?://)")
# Searching for the `=` and looking back is several times faster than searching for the names.
_HTML_NOT_WEB = re.compile(
    r"=(?i:(?<=srcset=)|(?<=srcset\s=)|"
    r"(?:(?<=href=)|(?<=src=)|(?<=poster=)|(?<=href\s=)|(?<=src\s=)|(?<=poster\s=)|(?<=[\s>]\s=))"
    r"""(?!\s*["']?https?://))"""
)
_OPENING_TITLE = re.compile(r"[ \t\r\n]*?(?<![ \t])# +([^\r\n\[]+)(?:[\r\n]|\Z)")
_MARKUP = re.compile(r"[\\`*_~<&#]")


def may_link_locally(text: str) -> bool:
    """False only when a parse would find no link other than to the web."""
    return bool(_NOT_WEB.search(text) or "[[" in text or ("<" in text and _HTML_NOT_WEB.search(text)))


def title_of(text: str) -> str | None:
    """The front matter's `title`, else the first top-level heading."""
    front = find_front_matter(text)
    if front and "title" in front.source:
        title = front_matter_fields(text).get("title")
        if isinstance(title, str) and title.strip():
            return " ".join(title.split())
    if opening := _OPENING_TITLE.match(text, front.end if front else text.startswith(BOM)):
        if not _MARKUP.search(opening[1]):
            return opening[1].strip() or None
        text = opening[0]  # With no `[`, nothing below can change how this line reads.
    if "#" not in text and "=" not in text:
        return None
    from skillmem.markdown.parse import parse

    return next((heading.text for heading in parse(text).headings if heading.level == 1), None) or None
