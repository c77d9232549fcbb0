"""Render notes for their pages. That is most of a cold build, so a second process takes a share."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from html import escape
from math import inf
from typing import Any, NamedTuple

from markupsafe import Markup

from skillmem.detect.secrets import mask_secrets
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.markdown.html import render_unaddressed
from skillmem.markdown.html_links import Addresser, address_links
from skillmem.markdown.model import Heading
from skillmem.markdown.source import Source, extracting_ahead
from skillmem.notebook.status import NoteStatus, note_status
from skillmem.site.masking import masked
from skillmem.site.outputs import Page
from skillmem.site.stale_marks import Mark, with_marks
from skillmem.site.tags import flat_fields
from skillmem.text.lines import BOM, NEWLINE


class PageSource(Source):
    """A note's text as an input of its page."""

    def __init__(self, text: str, version: str) -> None:
        super().__init__(text)
        self.version = version

    def __repr__(self) -> str:
        """What stands for the text in the page's fingerprint."""
        return self.version


class Body(NamedTuple):
    """A note's text, ready to print."""

    html: Markup
    headings: list[Heading]
    source: Markup
    front_matter: Mapping[str, list[Markup]]
    status: NoteStatus


def rendering_ahead(pages: Iterable[Page]) -> AbstractContextManager[None]:
    """While this is open, the notes of the pages are rendered from the last one backwards."""
    sources = [source for page in pages if isinstance(source := page.inputs.get("source"), PageSource)]
    return extracting_ahead(sources, [rendered])


def body_of(source: PageSource, address: Addresser, marks: Sequence[Mark]) -> Body:
    html, headings, text, front_matter = source.extracted(rendered)
    source.facts.clear()  # Or the whole site would stay in memory.
    fields = {
        key: [Markup(with_marks(escape(masked(item)), marks)) for item in items]
        for key, items in front_matter.items()
    }
    return Body(
        Markup(with_marks(address_links(html, address), marks)),
        [Heading(*each) for each in headings],
        Markup.escape(text),
        fields,
        note_status(text),
    )


def rendered(source: Source) -> tuple[str, list[tuple[Any, ...]], str, dict[str, list[str]]]:
    """What depends on the text alone, as plain data."""
    text = NEWLINE.sub("\n", mask_secrets(source.text).removeprefix(BOM)).replace("\0", "\ufffd")
    html, headings = render_unaddressed(text)
    return html, [tuple(heading) for heading in headings], text, _front_matter(text)


def _front_matter(text: str) -> dict[str, list[str]]:
    """The fields as a table's rows; anything but plain values and lists of them is shown as written."""
    front = find_front_matter(text)
    if front is None or not front.source.strip():
        return {}
    fields = flat_fields(text)
    rows = {key: value if isinstance(value, list) else [value] for key, value in fields.items()}
    # Measured before anything is joined: aliases can make the values far longer than their source.
    size = sum(len(item) if isinstance(item, str) else inf for items in rows.values() for item in items)
    if rows and size <= len(front.source):
        return {key: list(map(str, items)) for key, items in rows.items()}
    return {"front matter": [front.source.rstrip()]}
