"""The baseline file: the findings that a notebook is allowed to keep for now.

One sorted line for each, with no line numbers or totals, so that git merges two people's changes.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from skillmem.errors import SkillmemError
from skillmem.notebook.note import file_in
from skillmem.notebook.paths import NotebookPath, encode_path

NAME = ".skillmem-baseline"
VERSION = 1
MAX_BYTES = 32 * 1_048_576
_HEADER = "# skillmem baseline, version {}. `skillmem lint --write-baseline` writes it."
_NEWER = re.compile(rf"# skillmem baseline, version (?!{VERSION}\b)\d+")
_REWRITE = "`skillmem lint --write-baseline` writes it afresh, and `--no-baseline` passes it over."


class Entry(NamedTuple):
    path: str
    rule: str
    fingerprint: str


def read_baseline(root: Path) -> bytes | None:
    file = file_in(root, str.__new__(NotebookPath, NAME))
    if not os.path.isfile(file):
        return None
    if file.stat().st_size > MAX_BYTES:
        raise SkillmemError(f"{file} is over the limit of {MAX_BYTES:,} bytes.", code="bad-baseline")
    return file.read_bytes()


def parse_baseline(content: bytes) -> list[Entry]:
    entries = []
    for number, line in enumerate(content.decode("utf-8-sig", "surrogateescape").splitlines(), 1):
        fields = line.split()
        if newer := _NEWER.match(line):
            raise SkillmemError(f"{NAME} is a {newer[0][2:]}. Upgrade skillmem.", code="bad-baseline")
        if not fields or fields[0].startswith("#"):
            continue
        if len(fields) != 3:
            problem = (
                "holds a merge conflict" if line.startswith("<<<<<<<") else "is not `path rule fingerprint`"
            )
            raise SkillmemError(f"Line {number} of {NAME} {problem}. {_REWRITE}", code="bad-baseline")
        entries.append(Entry(unquote(fields[0]), *fields[1:]))
    return entries


def format_baseline(entries: Iterable[Entry], like: bytes | None) -> bytes:
    """`like` is the file so far, whose line endings are kept."""
    lines = sorted(f"{encode_path(path)} {rule} {fingerprint}" for path, rule, fingerprint in entries)
    newline = "\r\n" if b"\r\n" in (like or b"") else "\n"
    return newline.join((_HEADER.format(VERSION), *lines, "")).encode(errors="surrogateescape")
