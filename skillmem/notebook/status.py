"""Read what `note retire` and `note confirm` keep in a note's front matter.

```yaml
status: retired
retired_on: 2026-03-14
retired_reason: The queue was removed
superseded_by: "[Jobs](jobs.md)"
last_confirmed: 2026-02-01
known_gone: ["src/queue.py", "drain_queue"]
```
"""

import datetime
import re
from typing import TYPE_CHECKING, Literal, NamedTuple
from unicodedata import normalize

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields

if TYPE_CHECKING:
    from skillmem.markdown.source import Source

Status = Literal["active", "superseded", "retired"]

_WORDS: dict[Status, tuple[str, ...]] = {
    "superseded": ("superseded", "replaced", "已取代", "已被取代", "被取代", "已替代"),
    "retired": (
        "retired",
        "deprecated",
        "obsolete",
        "outdated",
        "已废弃",
        "已廢棄",
        "废弃",
        "已过时",
        "已失效",
    ),
}
_DECORATION = re.compile(r"^[^\w.-]+|[*_`]")
_KEYS = re.compile(r"status|状态|last_confirmed", re.IGNORECASE)


class NoteStatus(NamedTuple):
    status: Status = "active"
    retired_on: datetime.date | None = None
    reason: str = ""
    successor: str = ""
    """As it is written: `note retire --by` writes a Markdown link, so that `move` keeps it right."""
    confirmed: datetime.date | None = None
    known_gone: tuple[str, ...] | None = None
    """The stale citations, as the note spells them, that it had when it was confirmed."""

    @property
    def retired(self) -> bool:
        return self.status != "active"

    def excuses(self, cited: str, removed_on: str = "") -> bool:
        """Whether a citation was already gone when the note was confirmed. `removed_on` is an ISO date.

        The list decides where there is one: a date cannot order the events of one day, or of two branches.
        """
        if self.known_gone is not None:
            return cited in self.known_gone
        return bool(self.confirmed and removed_on) and removed_on[:10] <= str(self.confirmed)


def note_status(text: str) -> NoteStatus:
    """YAML is loaded only for front matter that names one of the keys."""
    front = find_front_matter(text)
    if front is None or not _KEYS.search(front.source):
        return NoteStatus()
    top = front_matter_fields(text)
    nested = top.get("metadata")  # Where Claude Code and skills keep their own keys.
    pairs = [*(nested.items() if isinstance(nested, dict) else ()), *top.items()]
    values = {key.lower(): value.strip() for key, value in pairs if isinstance(value, str)}
    gone = top.get("known_gone")
    return NoteStatus(
        parse_status(values.get("status") or values.get("状态", "")),
        _date(values.get("retired_on", "")),
        values.get("retired_reason", ""),
        values.get("superseded_by", ""),
        _date(values.get("last_confirmed", "")),
        tuple(each for each in gone if isinstance(each, str)) if isinstance(gone, list) else None,
    )


def is_retired(source: "Source") -> bool:
    """An extractor, so that lint can cache the answer."""
    return note_status(source.text).retired


def parse_status(written: str) -> Status:
    """Any status but a known word for something withdrawn, `resolved` for one, leaves it active."""
    text = plain_value(written)
    return next((status for status, words in _WORDS.items() if text.startswith(words)), "active")


def plain_value(written: str) -> str:
    """A field's value in lower case, without emphasis or a leading emoji."""
    return _DECORATION.sub("", " ".join(normalize("NFKC", written).lower().replace("\ufe0f", "").split()))


def _date(written: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(written[:10])
    except ValueError:
        return None
