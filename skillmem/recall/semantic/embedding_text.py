"""What the embedding model reads of a passage."""

import re
from hashlib import sha256

from skillmem.notebook.paths import folder_of
from skillmem.recall.passage import EXCERPT_CHARACTERS

_MARKUP = re.compile(r"\]\([^()\s]*\)|https?://\S+|```\w*|[`\[]|-{4,}[-+|]*")


def gist(path: str, topic: str, text: str) -> str:
    """The folder, the headings and the words."""
    return " ".join(
        f"{folder_of(path).rpartition('/')[2]} {topic}. {plain(text[:EXCERPT_CHARACTERS])}".split()
    )


def plain(text: str) -> str:
    """The text without the markup that would use up the model's window."""
    return " ".join(_MARKUP.sub("", text).split())


def embedding_id(text: str) -> int:
    """The number under which a gist's vector is kept, so that only changed passages are embedded again."""
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:8], signed=True)
