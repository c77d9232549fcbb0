"""Compare versions of a text by their lines, whatever their order, bullets and line endings."""

import re
from collections.abc import Collection, Iterable
from urllib.parse import unquote

_LETTER = re.compile(rb"[\w\x80-\xff]")
_BULLET = re.compile(rb"\A(\s*)[*+](?= )")
_ENTRY = re.compile(rb"[-*+] +\[.*?\]\(([^)]+)\)")
_FRONT_MATTER = re.compile(rb"\A(?:\xef\xbb\xbf)?---\r?\n.*?\n---[ \t\r]*$", re.DOTALL | re.MULTILINE)
Content = bytes | None
Line = tuple[bytes, bytes]


def lines_of(content: Content) -> set[Line]:
    """The lines that say something, each with its heading, since many lessons have the same `Date:` line."""
    return set() if not content or b"\0" in content else set(filter(None, _keys(content.splitlines())))


def _keys(lines: Iterable[bytes]) -> list[Line | None]:
    keys, heading = list[Line | None](), b""
    for line in (line.removeprefix(b"\xef\xbb\xbf").rstrip() for line in lines):
        line = _BULLET.sub(rb"\1-", line)
        heading = line if line.startswith(b"##") else heading
        is_text = _LETTER.search(line) and not line.lstrip().startswith(b"```")
        keys.append((heading, line) if is_text else None)
    return keys


def texts(lines: Iterable[Line]) -> set[bytes]:
    return {text for _, text in lines}


def without_front_matter(content: Content) -> bytes:
    return _FRONT_MATTER.sub(b"", content or b"")


def title_line(content: bytes) -> bytes:
    """The start of a text's first line after any front matter. Empty for a binary file."""
    lines = filter(None, _keys(without_front_matter(content).splitlines()))
    return b"" if b"\0" in content else next((text.lstrip(b"- ")[:200] for _, text in lines), b"")


def entry_link(line: Line) -> str | None:
    """The file that a list item leads to, if it starts with a link."""
    found = _ENTRY.match(line[1].lstrip())
    return unquote(found[1].partition(b"#")[0]) if found else None


def with_known_lines(start: Content, content: Content, known: Collection[Line]) -> Content:
    """`start` with those of `content`'s additions to it that are `known`. The rest is really new."""
    if content is None or content == start:
        return start
    from difflib import SequenceMatcher

    old, new = (start or b"").splitlines(), content.splitlines()
    keys, base = _keys(new), list[bytes]()
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        kept, is_known = list[bytes](), False
        for at in reversed(range(new_start, new_end)):  # A blank line goes with the line below it.
            is_known = keys[at] in known if keys[at] else is_known
            kept += [new[at]] if is_known else []
        was_replaced = tag == "replace" and len(kept) == new_end - new_start
        base += [] if was_replaced else old[old_start:old_end]
        base += [] if tag == "equal" else reversed(kept)
    if base == new:
        return content
    return b"".join(line + b"\n" for line in base) if base or start is not None else None


def without_lines(content: Content, lines: set[Line]) -> Content:
    found = lines_of(content)
    return with_known_lines(None, content, found - lines) if found & lines else content
