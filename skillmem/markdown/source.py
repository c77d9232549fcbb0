"""A note's text, and what can be worked out from it alone, each part when first asked for."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, cached_property
from importlib import import_module
from typing import Any, TypeVar

from skillmem.markdown.model import Document, is_web
from skillmem.markdown.quick_checks import may_link_locally, title_of
from skillmem.text.lines import Lines

T = TypeVar("T")
Facts = dict[str, Any]
"""What each extractor gave for one text, by the extractor's name."""
_MIN_CHARACTERS_TO_SHARE = 300_000
"""With less to read, a second process costs more than it saves."""


class Source:
    """An extractor is a module-level function of a `Source` that returns plain data, fit for `marshal`."""

    def __init__(self, text: str, facts: Facts | None = None) -> None:
        self.text = text
        self.facts = {} if facts is None else facts

    def extracted(self, extract: Callable[["Source"], T]) -> T:
        name = fact_name(extract)
        if name not in self.facts:
            self.facts[name] = extract(self)
        value: T = self.facts[name]
        return value

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def document(self) -> Document:
        from skillmem.markdown.parse import parse

        return parse(self.text)


Extractor = Callable[[Source], T]


@cache
def fact_name(extract: Extractor[object]) -> str:
    return f"{extract.__module__}:{extract.__name__}"


def extracting_ahead(
    sources: Sequence[Source], extractors: Sequence[Extractor[object]], links_first: Sequence[Source] = ()
) -> AbstractContextManager[None]:
    """While this is open, a second process fills in the `facts` of the sources, from the last backwards.

    It begins with the `local_links` of those in `links_first`.
    """
    if sum(len(source.text) for source in sources) < _MIN_CHARACTERS_TO_SHARE:
        return nullcontext()
    from skillmem.workers.second_process import second_process

    jobs = (links_first, [fact_name(local_links)]), (sources, list(map(fact_name, extractors)))
    steps = [(source, names) for these, names in jobs for source in reversed(these)]
    items = [(names, source.text) for source, names in steps]
    return second_process(_facts, items, lambda at, facts: steps[at][0].facts.update(facts))


def _facts(item: tuple[list[str], str]) -> Facts:
    source = Source(item[1])
    for module, _, name in (each.partition(":") for each in item[0]):
        source.extracted(getattr(import_module(module), name))
    return source.facts


def local_links(source: Source) -> list[tuple[Any, ...]]:
    """The fields of each `Link` that is not to the web."""
    if not may_link_locally(source.text):
        return []
    from skillmem.markdown.skim import skim_links

    skimmed = skim_links(source.text)
    links = source.document.links if skimmed is None else skimmed
    return [tuple(link) for link in links if link.kind == "wikilink" or not is_web(link.target)]


def anchors(source: Source) -> list[str]:
    """Every id that a fragment can name."""
    from skillmem.markdown.skim import skim_anchors

    if (skimmed := skim_anchors(source.text)) is not None:
        return skimmed
    return [*source.document.anchors, *(heading.slug for heading in source.document.headings)]


def declared_title(source: Source) -> str | None:
    return title_of(source.text)
