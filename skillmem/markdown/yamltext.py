"""YAML from an untrusted file, read as plain strings, lists and dicts.

Scalars stay strings, so `off` and `2025-02-30` mean what the reader of that key decides.
"""

import re
from collections.abc import Hashable
from typing import Any

import yaml

MAX_DEPTH = 40
MAX_VALUES = 100_000


class YamlError(ValueError):
    def __init__(self, problem: str, line: int) -> None:
        super().__init__(problem)
        self.line = line


class _Loader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    raise YamlError("a key appears twice", key.start_mark.line + 1)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def load_yaml(text: str) -> object:
    try:
        _check_size(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(_problem(error, text), line) from error
    except yaml.YAMLError as error:
        raise YamlError("it holds a control character", 1) from error


def _problem(error: yaml.MarkedYAMLError, text: str) -> str:
    """The parser's message, or a clearer one for two common mistakes."""
    if "alias" in f"{error.context} {error.problem}":
        return "a value that starts with `*` needs quotes"
    if error.problem_mark and re.match(r" *\t", "".join(text.splitlines()[error.problem_mark.line :][:1])):
        return "a tab indents this line, where YAML takes only spaces"
    return error.problem or "a syntax error"


def _check_size(text: str) -> None:
    """Measure the document from its events, before anything recurses into it or expands an alias."""
    total = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before
        total += 1
        line = event.start_mark.line + 1 if event.start_mark else 1
        if len(opened) > MAX_DEPTH:
            raise YamlError(f"it is nested more than {MAX_DEPTH} levels deep", line)
        if total > MAX_VALUES:
            raise YamlError(f"it has more than {MAX_VALUES:,} values once aliases are expanded", line)
