"""Find and read the YAML front matter of a note."""

import re
from typing import NamedTuple

from skillmem.text.lines import BOM, NEWLINE

_OPENING = re.compile(r"\ufeff?---[ \t]*(?:\r\n?|\n)")
_CLOSING = re.compile(r"(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)")


class FrontMatter(NamedTuple):
    source: str
    """The text between the two rules, which starts on line 2."""
    end: int
    """The offset where the body starts."""

    def load(self) -> dict[str, object]:
        """The fields; raises `YamlError`, a `ValueError`, when this is not YAML."""
        from skillmem.markdown.yamltext import load_yaml

        value = load_yaml(self.source)
        return value if isinstance(value, dict) else {}


def find_front_matter(text: str) -> FrontMatter | None:
    """The block, when it starts with a `key:`. Prose between two rules is part of the body."""
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not opening or not closing:
        return None
    source = text[opening.end() : closing.start()]
    lines = (line.strip() for line in NEWLINE.split(source))
    first = next((line for line in lines if line and not line.startswith("#")), "")
    if ": " in first or ":\t" in first or first.endswith(":") or not source.strip():
        return FrontMatter(source, closing.end())
    return None


def front_matter_fields(text: str) -> dict[str, object]:
    """The fields of a note's front matter; none when it is absent or not YAML."""
    found = find_front_matter(text)
    try:
        return found.load() if found else {}
    except ValueError:
        return {}


def body_of(text: str) -> str:
    """The text to parse: no BOM, and front matter blanked so that line numbers stay true."""
    found = find_front_matter(text)
    if found is None:
        return text.removeprefix(BOM)
    return "\n" * len(NEWLINE.findall(text, 0, found.end)) + text[found.end :]
