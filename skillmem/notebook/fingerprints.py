"""Know a file again under another name: by its lines, or by what the file system knows it by."""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from stat import S_ISREG
from typing import Any
from zlib import crc32

from skillmem.notebook.note import MAX_BYTES

# From <linux/stat.h>: the size of `struct statx`, the flag that asks for the birth time, and its place.
_STATX_SIZE, _STATX_BTIME, _BTIME_OFFSET = 256, 0x800, 80


def stamp(root: Path, path: str) -> str | None:
    """The inode, size and time of a file. None for what is no file."""
    try:
        status = os.stat(f"{root}/{path}")
    except (OSError, ValueError):
        return None
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns}" if S_ISREG(status.st_mode) else None


def inode(stamp_or_identity: str) -> str:
    return stamp_or_identity.partition(" ")[0]


def identity(root: Path, path: str, its_stamp: str) -> str:
    """Stays through moves and edits in place. Linux gives a freed inode to the next file, born later."""
    return f"{inode(its_stamp)} {birth_time(root / path)}"


def birth_time(file: Path) -> int:
    """In nanoseconds, or 0 where the system does not tell."""
    if statx := _statx():
        import ctypes
        import struct

        status = ctypes.create_string_buffer(_STATX_SIZE)
        statx(-1, os.fsencode(file.absolute()), 0, _STATX_BTIME, status)
        seconds, nanoseconds = struct.unpack_from("qI", status, _BTIME_OFFSET)
        return int(seconds * 10**9 + nanoseconds)
    with suppress(OSError):
        return int(getattr(file.stat(), "st_birthtime", 0) * 10**9)
    return 0


@cache
def _statx() -> Any:
    """`os.stat` has no birth time on Linux."""
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        return ctypes.CDLL(None).statx if sys.platform == "linux" else None
    return None


def line_hashes(root: Path, path: str, *, headings: bool = True) -> set[int]:
    """A hash of each line that is not blank, whatever its spacing and line ending."""
    lines = filter(None, map(bytes.split, _read(root, path).splitlines()))
    return {crc32(b" ".join(words)) for words in lines if headings or words[0].strip(b"#")}


def title_hash(root: Path, path: str) -> int:
    """0 for a file without a title."""
    found = re.search(rb"(?m)^# (.*)", _read(root, path))
    return crc32(found[1].strip()) if found else 0


def _read(root: Path, path: str) -> bytes:
    if stamp(root, path):
        with suppress(OSError), open(root / path, "rb") as file:
            return file.read(MAX_BYTES).removeprefix(b"\xef\xbb\xbf")
    return b""


def holds(lines: set[int], sample: set[int]) -> bool:
    return bool(sample) and 2 * len(sample & lines) >= len(sample)
