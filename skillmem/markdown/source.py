"""A note's text, and what can be worked out from it alone, each part when first asked for."""

from functools import cached_property

from skillmem.markdown.model import Document
from skillmem.text.lines import Lines


class Source:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def document(self) -> Document:
        from skillmem.markdown.parse import parse

        return parse(self.text)
