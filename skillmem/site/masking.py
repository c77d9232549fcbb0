"""Mask secrets in the names, messages and notes that a site shows."""

from functools import lru_cache

from skillmem.detect.secrets import mask_secrets
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.store.plan import file_diff
from skillmem.text.lines import NEWLINE

masked = lru_cache(maxsize=8192)(mask_secrets)
"""`mask_secrets` for short texts, which repeat from page to page."""


def masked_diff(before: bytes | None, after: bytes | None) -> list[str]:
    """Masked before comparing: a hunk may hold only the middle of a key, which looks like no secret."""
    old, new = (text and mask_secrets(text.decode(errors="replace")).encode() for text in (before, after))
    return NEWLINE.split(file_diff(old, new, "old", "new"))[2:-1]


class MaskedNotebook(Notebook):
    """The same scan, whose notes hold no secret. Line numbers are true, and versions are not."""

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(
            notebook.root, notebook.entries, index=notebook.named_index, outside=notebook.outside
        )
        self._original = notebook

    def read(self, path: str) -> Note | Unsupported:
        note = self._original.read(path)
        return Note(path, masked(note.text)) if isinstance(note, Note) else note
