"""The names in a project's files: the words of its code, what the code defines, and the commands it offers.

A command is named with its runner, as in `make test`, so it cannot be taken for a word.
"""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from posixpath import basename, splitext
from typing import Any

MAX_SOURCE_BYTES = 8_000_000
MAX_DATA_BYTES = 300_000
_SOURCE = re.compile(
    r"\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|rb|php|go|rs|java|kts?|scala|swift|dart|cs|fs|[ch](?:pp|xx)?|cc|hh"
    r"|mm?|lua|exs?|erl|hs|clj|r|jl|zig|sh|bash|zsh|psm?1|pl|gd|sol|sql|proto|graphql)\Z",
    re.I,
)
# Prose and logs go on naming what is gone. The rest is not text.
_NOT_CODE = re.compile(
    r"\.(?:mdx?|mdc|markdown|rst|adoc|log|jsonl|csv|lock|patch|diff|map|svg|png|jpe?g|gif|webp|ico|pdf|zip|gz"
    r"|woff2?|ttf|mp[34]|wav|ogg)\Z|(?<!CMakeLists)\.txt\Z|-lock\.\w+\Z",
    re.I,
)
_NOT_OWN = re.compile(r"(?:^|/)(?:node_modules|vendor|third[_-]?party|dist|\.?venv)/|\.min\.js\Z", re.I)
_ONLY_WORDS = bytes(c if c < 128 and (chr(c).isalnum() or c == ord("_")) else ord(" ") for c in range(256))
_CMDLET = re.compile(rb"\b[A-Z][a-z]++-[A-Z]\w+")
# Compiled when first used, since that takes longer than the rest of this import.
_DEFINITION = r"""(?xa)
    \b(?:def|class|function\*?|fun|fn|func(?:\ \([^)]*\))?|interface|struct|enum|trait|type|record|define
        |const|let|var|val)\ ++(?:self\.)?([A-Z][a-z]++-[A-Z]\w++|[A-Za-z_]\w*+)(?![.-])
    # An assignment that starts a line, or a field of a class.
    |^(?:export\ |\s++(?=[A-Z_\d]++\b)|\s++(?:self|this)\.)?([A-Za-z_]\w*+)(?::[^=]++)?\s*+=(?!=)
    # A function or field with a type or a modifier before it, or a method without.
    |^\s*+(?:(?!(?:return|await|new|else|throw|if|elif|while|for|with|not|yield|assert|raise|case|import|from)\b)
        [A-Za-z_][\w<>\[\],?*&:]*+\ ++)++[*&]?(?:\w++::)?([A-Za-z_]\w*+)\s*+(?:\(|=(?!=)|;|\{\ get)
    |^\s*+([A-Za-z_]\w*+)\([^()]*+\)(?::[^={;]++)?\s*+\{"""
_COMMENT = re.compile(r"\s*+(?://|/?\*|#(?!define)|--)")
_MAX_LINE = 400

_RULE_FILES = (
    (re.compile(r"(?:gnu)?makefile|.*\.mk"), "make", r"(?m)^([\w-][\w./ -]*+)::?(?!=)"),
    (re.compile(r"\.?justfile|.*\.just"), "just", r"(?m)^(?:alias |@)?([\w-]++)(?=[^:\n]*+:(?!=)| := \w)"),
    (re.compile(r"taskfile(?:\.dist)?\.ya?ml"), "task", r"(?m)^ {2,4}([\w:-]+):"),
)
# `pnpm x` and its like run a script or else a dependency's program.
_TABLES = {
    "package.json": (
        ("npm", "scripts"),
        *(("pnpm", table) for table in ("scripts", "dependencies", "devDependencies")),
    ),
    "composer.json": (("composer", "scripts"),),
    "deno.json": (("deno", "tasks"),),
    "pyproject.toml": (("poe", "tool.poe.tasks"), ("pdm", "tool.pdm.scripts")),
}
_MANIFEST = re.compile("|".join((*map(re.escape, _TABLES), *(each[0].pattern for each in _RULE_FILES))))


def size_limit(path: str) -> int:
    """Up to how many bytes a file's words count. None do for prose and media."""
    return 0 if _NOT_CODE.search(path) else MAX_SOURCE_BYTES if _SOURCE.search(path) else MAX_DATA_BYTES


def is_own_source(path: str) -> bool:
    return bool(_SOURCE.search(path)) and not _NOT_OWN.search(path)


def is_manifest(path: str) -> bool:
    """Whether a file lists commands."""
    return bool(_MANIFEST.fullmatch(basename(path).lower())) and not _NOT_OWN.search(path)


def names_in(path: str, content: bytes) -> set[str]:
    """Every word of a file and of its name, those of comments and strings too, and its commands."""
    if len(content) > size_limit(path):
        return set()
    words = set(content.translate(_ONLY_WORDS).split())
    if path.endswith((".ps1", ".psm1")):
        words.update(_CMDLET.findall(content))
    return {splitext(basename(path))[0], *b" ".join(words).decode().split(), *commands_in(path, content)}


def definitions_in(lines: Iterable[bytes]) -> dict[str, str]:
    """The line that defines each name. The patterns are loose, and serve most languages."""
    texts = (line.decode(errors="replace").removeprefix("\ufeff") for line in lines if len(line) < _MAX_LINE)
    found = (re.search(_DEFINITION, text) for text in texts if not _COMMENT.match(text))
    return {each[each.lastindex or 0]: each.string.strip() for each in found if each}


def commands_in(path: str, content: bytes) -> set[str]:
    return set(_commands(basename(path).lower(), content)) if content and is_manifest(path) else set()


def _commands(name: str, content: bytes) -> Iterator[str]:
    text = content.decode("utf-8-sig", "replace")
    for files, runner, rule in _RULE_FILES:
        if files.fullmatch(name):
            yield from (f"{runner} {target}" for line in re.findall(rule, text) for target in line.split())
            return
    try:
        data = tomllib.loads(text) if name.endswith(".toml") else json.loads(text)
    except (ValueError, RecursionError):
        # A file in the middle of an edit or a merge has not lost its commands.
        keys = re.findall(r"""([\w:.-]++)["']?\s*+[:=]""", text)
        yield from (f"{runner} {key}" for runner, _ in _TABLES[name] for key in keys)
        return
    for runner, place in _TABLES[name]:
        with suppress(LookupError, TypeError):
            table: Any = reduce(lambda above, key: above[key], place.split("."), data)
            yield from (f"{runner} {key}" for key in table)
