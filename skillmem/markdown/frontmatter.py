"""Find and read the YAML front matter of a note."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillmem.markdown.model import WIKILINK, Link, split_wikilink
from skillmem.text.lines import BOM, NEWLINE

_OPENING = re.compile(r"\ufeff?---[ \t]*(?:\r\n?|\n)")
_CLOSING = re.compile(r"(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)")
_BAD_FIRST_LINE = r"[^\s#][^\r\n]*[\r\n]+(?:title|name|description|paths|globs|tags|date|created|status):\s"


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

    def fields(self) -> dict[str, object]:
        """The fields, read key by key when this is not YAML, as agents' tools do."""
        from skillmem.markdown.yamltext import load_by_key

        try:
            return self.load()
        except ValueError:
            return load_by_key(self.source)


def find_front_matter(text: str) -> FrontMatter | None:
    """The block, when it starts with a `key:`, or one bad line and a usual key.

    Prose between two rules is part of the body.
    """
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not opening or not closing:
        return None
    source = text[opening.end() : closing.start()]
    lines = (line.strip() for line in NEWLINE.split(source))
    first = next((line for line in lines if line and not line.startswith("#")), "")
    has_key = ": " in first or ":\t" in first or first.endswith(":")
    if has_key or not source.strip() or re.match(_BAD_FIRST_LINE, source):
        return FrontMatter(source, closing.end())
    return None


def front_matter_fields(text: str) -> dict[str, object]:
    """The fields of a note's front matter. One bad line changes no other field."""
    found = find_front_matter(text)
    return found.fields() if found else {}


def valid_fields(text: str) -> dict[str, object]:
    """The fields that a strict YAML reader gets: none after one bad line."""
    found = find_front_matter(text)
    try:
        return found.load() if found else {}
    except ValueError:
        return {}


_LINK = (
    r"(?<![^\r\n])(?:[ \t]*#|title:)[^\r\n]*|`[^`\r\n]*`"  # A comment, the title and code are text.
    rf"|{WIKILINK}"
    r"""|(?P<quote>["'])(?P<image>!?)\[[^\[\]\r\n]*\]\((?P<destination>[^\s()<>"']+)\)(?P=quote)"""
)


def front_matter_links(text: str) -> Iterator[Link]:
    """As in Obsidian's properties: each wikilink, and a quoted value that is one Markdown link."""
    front = find_front_matter(text)
    for match in re.compile(_LINK).finditer(text, 0, front.end) if front and "]" in front.source else ():
        if match["destination"]:
            yield Link("inline", match["destination"], *match.span("destination"), bool(match["image"]))
        elif match[2] and (parts := split_wikilink(match[2])):
            before = text[max(match.start() - 20, 0) : match.start()].rstrip()
            if "," in parts[0] and before.endswith((":", "-")):  # `pairs: [[a, b]]` is a list in a list.
                continue
            name = parts[0].strip()
            start = text.index(name, match.start(2))
            # Between single quotes, YAML doubles an apostrophe.
            yield Link("wikilink", name.replace("''", "'"), start, start + len(name), bool(match[1]))


def body_of(text: str) -> str:
    """The text to parse: no BOM, and front matter blanked so that line numbers stay true."""
    found = find_front_matter(text)
    if found is None:
        return text.removeprefix(BOM)
    return "\n" * len(NEWLINE.findall(text, 0, found.end)) + text[found.end :]
