"""The tags, type and category that a note's front matter gives it."""

import re
from typing import NamedTuple

from skillmem.detect.secrets import MASK, mask_secrets
from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.markdown.source import Source
from skillmem.text.words import folded

FIELDS = {"type": "Types", "category": "Categories", "categories": "Categories", "tags": "Tags"}
"""Each field, with its heading on the Tags page."""
MAX_TAGS = 100
MAX_NAME = 100
_FIELD_NAME = re.compile("|".join(FIELDS), re.IGNORECASE)
_SEPARATOR = re.compile(r"[,，、]|(?<!\S)#")


class Tag(NamedTuple):
    field: str
    name: str

    @property
    def anchor(self) -> str:
        """Its id on the Tags page, whatever its field, case or spacing."""
        return "tag:" + folded(self.name).replace(" ", "-")


def flat_fields(text: str) -> dict[str, object]:
    """The front matter's fields. Claude Code nests some under `metadata`, which become `metadata.type`."""
    fields = front_matter_fields(text)
    if isinstance(nested := fields.get("metadata"), dict):
        del fields["metadata"]
        fields |= {f"metadata.{key}": value for key, value in nested.items()}
    return fields


def group_of(field: str) -> str | None:
    return FIELDS.get(field.removeprefix("metadata.").lower())


def declared_tags(source: Source) -> list[tuple[str, str]]:
    """The fields of each `Tag`."""
    front = find_front_matter(source.text)
    if front is None or not _FIELD_NAME.search(front.source):
        return []
    fields = flat_fields(mask_secrets(source.text[: front.end]))
    return [(key, name) for key, value in fields.items() if group_of(key) for name in _names(value)]


def _names(value: object) -> list[str]:
    """A list's items, or the parts of one text."""
    items = _SEPARATOR.split(value) if isinstance(value, str) else value if isinstance(value, list) else []
    short = (item for item in items[:MAX_TAGS] if isinstance(item, str) and len(item) <= MAX_NAME)
    names = (" ".join(item.lstrip("# ").split()) for item in short if MASK.strip("[]") not in item)
    return list(dict.fromkeys(filter(None, names)))
