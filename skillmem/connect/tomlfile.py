"""A tool's TOML settings, edited so that every other byte stays."""

import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from skillmem.agents.files import SkippedError
from skillmem.connect.staging import StagedFiles
from skillmem.text.lines import BOM, Lines, newline_of

_MAX_TABLE_LINES = 100


class TomlFile:
    """Sets and removes one table that lies inside another, such as `[mcp_servers.skillmem]`."""

    def __init__(self, staged: StagedFiles, file: Path) -> None:
        self._staged, self._file = staged, file
        self._text = staged.read(file) or ""
        self._value = self._parse(self._text).unwrap()

    def get(self, keys: Sequence[str]) -> Any:
        value: Any = self._value
        for key in keys:
            if not isinstance(value, dict):
                raise SkippedError(self._file, f"should hold a table above {key!r}")
            if (value := value.get(key)) is None:
                break
        return value

    def set(self, keys: Sequence[str], value: dict[str, Any]) -> None:
        (parent, name), document = keys, self._parse(self._text)
        if self.get(keys) == value:
            return
        newline = newline_of(self._text)
        table = tomlkit.dumps({parent: {name: value}}).replace("\n", newline)
        if span := self._span(keys):
            text = self._text[: span.start] + table + self._text[span.stop :]
        elif self.get(keys) is not None:
            document[parent][name].update(value)
            text = self._dump(document)
        elif isinstance(document.get(parent), InlineTable):
            document[parent][name] = value
            text = self._dump(document)
        else:
            # Appended, since tomlkit would put it between the next table and the comment above that.
            text = self._text + (newline if self._text else "") + table
        self._save(text, {**self._value, parent: {**self._value.get(parent, {}), name: value}})

    def remove(self, keys: Sequence[str]) -> None:
        parent, name = keys
        others = {key: value for key, value in self._value[parent].items() if key != name}
        if span := self._span(keys):
            before, after = self._text[: span.start], self._text[span.stop :]
            newline = newline_of(self._text)
            if not after or before.endswith(newline * 2):  # The line break that `set` put above it.
                before = before.removesuffix(newline)
            text = before + after
        else:
            document = self._parse(self._text)
            del document[parent][name]
            text = self._dump(document)
            if text.count("#") < self._text.count("#"):
                raise SkippedError(self._file, f"has comments in {parent}.{name}. Delete that table by hand")
        self._save(text, {**self._value, parent: others})

    def _span(self, keys: Sequence[str]) -> slice | None:
        """The fewest lines that read as the table, if they hold no comment.

        tomlkit would count the comments below a table as part of it.
        """
        (parent, name), lines = keys, Lines(self._text)
        numbers = range(1, len(lines) + 1)
        first = next((line for line in numbers if lines.text(line).strip() == f"[{parent}.{name}]"), None)
        if first is None:
            return None
        table = {parent: {name: self.get(keys)}}
        for last in range(first, first + _MAX_TABLE_LINES):
            span = slice(lines.start(first), lines.start(last + 1))
            with suppress(tomllib.TOMLDecodeError):  # These lines end inside a value.
                if tomllib.loads(self._text[span]) == table:
                    return span if self._text[span].count("#") == str(table).count("#") else None
        return None

    def _save(self, text: str, expected: dict[str, Any]) -> None:
        value = self._parse(text).unwrap()
        if _without_empty_tables(value) != _without_empty_tables(expected):
            raise SkippedError(self._file, "is laid out in a way that cannot be edited safely")
        self._text, self._value = text, value
        if text.strip():
            self._staged.write(self._file, text)
        else:
            self._staged.clear(self._file)

    def _dump(self, document: Any) -> str:
        return (BOM if self._text.startswith(BOM) else "") + tomlkit.dumps(document)

    def _parse(self, text: str) -> Any:
        try:
            return tomlkit.parse(text.removeprefix(BOM))
        except (TOMLKitError, RecursionError) as error:
            raise SkippedError(self._file, f"cannot be parsed as TOML: {error}") from error


def _without_empty_tables(tables: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in tables.items() if value != {}}
