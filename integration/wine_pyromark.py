"""Stands in for pyromark, whose library does not load under Wine 8. Its answers make the skim give up."""

from collections.abc import Iterator
from typing import Any


class Options:
    ENABLE_TABLES = ENABLE_STRIKETHROUGH = ENABLE_GFM = 0


def events_with_range(text: str, **options: object) -> Iterator[tuple[Any, Any]]:
    """An anchor in raw HTML and a link that is not in the text: the skim leaves both to the parser."""
    span = {"start": 0, "end": 0}
    yield {"Html": '<a id="a">'}, span
    yield {"Start": {"Link": {"dest_url": "a"}}}, span


def reference_definitions(text: str, **options: object) -> dict[str, Any]:
    return {}
