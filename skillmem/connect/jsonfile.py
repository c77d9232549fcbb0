"""Edit a tool's JSON or JSON5 settings so that every other byte stays."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from skillmem.agents.files import SkippedError
from skillmem.agents.settings import parse_settings
from skillmem.connect.staging import StagedFiles
from skillmem.text.lines import BOM, newline_of

_TOKEN = re.compile(
    r"""//[^\r\n\u2028\u2029]*|/\*.*?\*/|"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
    r"""|[{}\[\]:,]|[^\s\ufeff{}\[\]:,"'/]+""",
    re.DOTALL,
)


class Member(NamedTuple):
    key: str
    """As spelled, with its quotes; empty in an array."""
    start: int
    value: int
    end: int
    comma: int | None = None


class Container(NamedTuple):
    opening: int
    closing: int
    members: list[Member]
    content_end: int
    """The end of the last thing inside, be it a value, a comma or a comment."""
    comments: list[re.Match[str]]
    """Those at any depth."""


def container_at(text: str, start: int) -> Container:
    """The first object or array from an offset on."""
    tokens = _TOKEN.finditer(text, start)
    opening = next(token for token in tokens if token[0] in "{[")
    members: list[Member] = []
    comments: list[re.Match[str]] = []
    current: Member | None = None
    depth, content_end, keyed = 0, opening.end(), False
    for token in tokens:
        word = token[0]
        if depth == 0 and word in "}]":
            break
        content_end = token.end()
        if word[0] == "/":
            comments.append(token)
        elif current is None:
            current = Member("", token.start(), token.start(), token.end())
        elif depth == 0 and word == ",":
            members.append(current._replace(comma=token.start()))
            current = None
        elif depth == 0 and word == ":":
            current, keyed = current._replace(key=text[current.start : current.end]), True
        elif keyed:
            current, keyed = current._replace(value=token.start(), end=token.end()), False
        elif depth == 1 and word in "}]":
            current = current._replace(end=token.end())
        depth += (word in "{[") - (word in "}]")
    return Container(
        opening.start(), token.start(), [*members, current] if current else members, content_end, comments
    )


def has_values(text: str) -> bool:
    """Whether there is more than space and comments."""
    return any(token[0][0] != "/" for token in _TOKEN.finditer(text))


_INDENT = re.compile(r"[\r\n]([ \t]+)[^\s*]")


def insert_member(text: str, container: Container, key: str | None, value: object) -> str:
    """Add a last member; `key` is None in an array."""
    newline, at, members = newline_of(text), container.content_end, container.members
    label = "" if key is None else f"{json.dumps(key)}: "
    line_break = re.search(r"[\r\n]", text[container.opening : container.closing])
    if members and not line_break:
        added = f" {label}{json.dumps(value, ensure_ascii=False)}"
    else:
        found = _INDENT.search(text)
        unit, outer = found[1] if found else "  ", _indent_at(text, container.opening)
        own_line = members and _line_start(text, members[-1].start) > container.opening
        indent = _indent_at(text, members[-1].start) if own_line else outer + unit
        added = f"\n{label}{json.dumps(value, ensure_ascii=False, indent=unit)}"
        added = added.replace("\n", newline + indent) + ("" if line_break else newline + outer)
    if not members:
        return text[:at] + added + text[at:]
    if members[-1].comma is not None:
        return f"{text[:at]}{added},{text[at:]}"
    end = members[-1].end
    return f"{text[:end]},{text[end:at]}{added}{text[at:]}"


def delete_member(text: str, container: Container, member: Member) -> str:
    """Take out a member with one comma and the space before it."""
    before, after = text[: member.start].rstrip(), text[member.end :]
    if member.comma is not None:
        after = text[member.end : member.comma] + text[member.comma + 1 :]
    ends_in_comment = any(c[0][:2] == "//" and c.start() < len(before) <= c.end() for c in container.comments)
    if ends_in_comment:  # Its trailing spaces are its own, and it must not swallow what follows.
        end = next(c.end() for c in container.comments if c.end() >= len(before))
        before = text[: end if after[0] in "\r\n" else member.start]
    if member.comma is None and len(container.members) > 1:
        comma = container.members[-2].comma or 0
        before = before[:comma] + before[comma + 1 :]
    return before + after


def _line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def _indent_at(text: str, offset: int) -> str:
    line = text[_line_start(text, offset) : offset]
    return line[: len(line) - len(line.lstrip(" \t"))]


Keys = Sequence[str | int]


class JsonFile:
    """Each edit is parsed again before it is staged."""

    def __init__(self, staged: StagedFiles, file: Path, comments: bool) -> None:
        self._staged, self._file, self._comments = staged, file, comments
        text = staged.read(file) or ""
        if not has_values(text) and (comments or not text.removeprefix(BOM).strip()):
            newline = newline_of(text)
            text += (newline if text.removeprefix(BOM) else "") + "{}" + newline
        self._load(text)

    def get(self, keys: Keys, kind: type = object) -> Any:
        """The value, or None when it is absent. A value of another type raises `SkippedError`."""
        value = self._value
        for depth, key in enumerate(keys):
            self._require(value, dict if isinstance(key, str) else list, keys[:depth])
            if isinstance(key, str) and key not in value:
                return None
            value = value[key]
        self._require(value, kind, keys)
        return value

    def set(self, keys: Keys, value: object) -> None:
        """Replace a value, or add it with the objects above it."""
        container, member = self._find(keys[:1])
        depth = 1
        while member and depth < len(keys):
            depth += 1
            container, member = self._find(keys[:depth])
        if member is None:
            for key in reversed(keys[depth:]):
                value = {key: value}
            self._save(insert_member(self._text, container, str(keys[depth - 1]), value))
        elif self.get(keys) != value:
            spelled = json.dumps(value, ensure_ascii=False)
            self._save(self._text[: member.value] + spelled + self._text[member.end :])

    def append(self, keys: Keys, value: object) -> None:
        if self.get(keys, list) is None:
            self.set(keys, [value])
        else:
            self._save(insert_member(self._text, self._container(keys), None, value))

    def remove(self, keys: Keys) -> None:
        """Remove a value, and each container that this leaves with no member and no comment."""
        container, member = self._find(keys)
        if member is None:
            return None
        if len(container.members) == 1 and len(keys) > 1:
            outer, holder = self._find(keys[:-1])
            if holder and not any(holder.start < c.start() < holder.end for c in outer.comments):
                return self.remove(keys[:-1])
        text = delete_member(self._text, container, member)
        if "".join(text.removeprefix(BOM).split()) != "{}":
            return self._save(text)
        self._load(text)
        return self._staged.clear(self._file, text)

    def _container(self, keys: Keys) -> Container:
        member = self._find(keys)[1] if keys else None
        return container_at(self._text, member.value if member else 0)

    def _find(self, keys: Keys) -> tuple[Container, Member | None]:
        self.get(keys)
        container, key = self._container(keys[:-1]), keys[-1]
        if isinstance(key, int):
            return container, container.members[key]
        found = [member for member in container.members if member.key.strip("\"'") == key]
        if len(found) != (key in self.get(keys[:-1])):
            raise SkippedError(self._file, f"has the key {key!r} twice, or spelled with escapes")
        return container, found[0] if found else None

    def _require(self, value: object, kind: type, keys: Keys) -> None:
        if not isinstance(value, kind):
            where = f"at {'.'.join(map(str, keys))!r}" if keys else "at the top"
            raise SkippedError(self._file, f"should hold {'a list' if kind is list else 'an object'} {where}")

    def _save(self, text: str) -> None:
        self._load(text)
        self._staged.write(self._file, text)

    def _load(self, text: str) -> None:
        self._text, self._value = text, parse_settings(self._file, text, self._comments)
