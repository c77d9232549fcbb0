"""YAML from an untrusted file, read as plain strings, lists and dicts.

Scalars stay strings, so `off` and `2025-02-30` mean what the reader of that key decides.
"""

import re
from collections.abc import Hashable
from contextlib import suppress
from textwrap import dedent
from typing import Any

import yaml

MAX_DEPTH = 40
MAX_VALUES = 100_000
MAX_LINES_BY_KEY = 1000
_KEY = r"""(["']?)([^\s#:"'{\[-][^:]*?)\1[ \t]*:(?:\s(.*)|)"""
_MISTAKES = (
    (r" *\t", "a tab indents this line, where YAML takes only spaces"),
    (r" *[\w.-]+:\xa0", "a no-break space follows the colon, where YAML takes only a plain space"),
    (r"```", "a Markdown code fence is not YAML, so remove this line"),
)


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
        raise _explained(error, text, line) from error
    except yaml.YAMLError as error:
        raise YamlError("it holds a control character", 1) from error


def load_by_key(text: str, nested: bool = False) -> dict[str, object]:
    """A mapping that is not YAML. Each key is read alone, and a value that still fails stays as written."""
    blocks: list[list[str]] = [[]]
    for line in dedent("\n".join(text.splitlines()[:MAX_LINES_BY_KEY])).expandtabs(2).splitlines():
        if not line or line.startswith((" ", "- ", "#", "]", "}")):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    fields: dict[str, object] = {}
    for first, *rest in blocks[1:]:
        if key := re.fullmatch(_KEY, first):
            fields[key[2]] = _value((key[3] or "").strip(), rest, nested)
    return fields


def _value(inline: str, below: list[str], nested: bool) -> object:
    with suppress(YamlError):
        if isinstance(loaded := load_yaml("\n".join([f"key: {inline}", *below, ""])), dict):
            return loaded["key"]
    lines = [line for line in map(str.strip, below) if line and not line.startswith("#")]
    if not inline and lines and lines[0].startswith("- "):
        return [_scalar(line[2:]) for line in lines if line.startswith("- ")]
    if not inline and not nested and lines and re.fullmatch(_KEY, lines[0]):
        return load_by_key("\n".join(below), nested=True)
    written = " ".join([inline, *lines]).strip()
    if items := re.fullmatch(r"\[([^\[\]]*)\]?", written):
        return [_scalar(item) for item in re.findall(r"(?:\{[^{}]*\}|[^,])+", items[1]) if item.strip()]
    # After a quoted value, an indented line is a stray one.
    return _scalar(inline if re.fullmatch(r"""(["']).*\1""", inline) else written)


def _scalar(written: str) -> str:
    written = written.strip()
    quoted = re.fullmatch(r"""(["'])(.*)\1""", written)
    return quoted[2] if quoted else written.partition(" #")[0].rstrip()


def _explained(error: yaml.MarkedYAMLError, text: str, line: int) -> YamlError:
    """The parser's message, or a clearer one for a common mistake."""
    if "alias" in f"{error.context} {error.problem}":
        return YamlError("a value that starts with `*` needs quotes", line)
    lines = text.splitlines()
    # A key that was read as plain text fails only at the next key.
    for number in (line, line - 1):
        for pattern, problem in _MISTAKES if 0 < number <= len(lines) else ():
            if re.match(pattern, lines[number - 1]):
                return YamlError(problem, number)
    return YamlError(error.problem or "a syntax error", line)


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
