"""A tool's TOML settings, edited so that every other byte stays."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from skillmem.connect.staging import SkippedError, StagedFiles
from skillmem.text.lines import BOM, newline_of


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
        if old := self._own_lines(keys):
            text = self._text[: old.start("table")] + table + self._text[old.end() :]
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
        if table := self._own_lines(keys):
            before, after = self._text[: table.start()], self._text[table.end() :]
            text = before + (newline_of(self._text) if after and before[-1:] not in "\n" else "") + after
        else:
            document = self._parse(self._text)
            del document[parent][name]
            text = self._dump(document)
            if text.count("#") < self._text.count("#"):
                raise SkippedError(self._file, f"has comments in {parent}.{name}. Delete that table by hand")
        self._save(text, {**self._value, parent: others})

    def _own_lines(self, keys: Sequence[str]) -> re.Match[str] | None:
        """The table, if it has no comment. tomlkit would count the comments below it as part of it."""
        header, count = re.escape(f"[{'.'.join(keys)}]"), len(self.get(keys) or ())
        line = r'(?:[^#"\n]|"(?:[^"\\\n]|\\.)*")*?'
        entry = rf"\w+ *= *(?:\[\r?\n(?:[ \t]{line}\n)*\]|{line})[ \t]*(?:\r?\n|\Z)"
        return re.search(rf"(?:\A|\r?\n)(?P<table>{header}[ \t]*\r?\n(?:{entry}){{{count}}})", self._text)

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
