"""Know a file again under another name: by its lines, or by what the file system knows it by."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from stat import S_ISREG
from typing import Any
from zlib import crc32

from skillmem.notebook.note import MAX_BYTES

# From <linux/stat.h>: the size of `struct statx`, the flag that asks for the birth time, and its place.
_STATX_SIZE, _STATX_BTIME, _BTIME = 256, 0x800, slice(80, 92)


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
    born = b""
    if statx := _statx():
        import ctypes

        status = ctypes.create_string_buffer(_STATX_SIZE)
        statx(-1, os.fsencode(root / path), 0, _STATX_BTIME, status)
        born = status.raw[_BTIME]
    return f"{inode(its_stamp)} {born.hex()}"


@cache
def _statx() -> Any:
    """`os.stat` has no birth time on Linux."""
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        return ctypes.CDLL(None).statx if sys.platform == "linux" else None
    return None


def line_hashes(root: Path, path: str) -> set[int]:
    """A hash of each line that is not blank, whatever its spacing and line ending."""
    if stamp(root, path):
        with suppress(OSError), open(root / path, "rb") as file:
            lines = file.read(MAX_BYTES).removeprefix(b"\xef\xbb\xbf").splitlines()
            return {crc32(b" ".join(words)) for words in map(bytes.split, lines) if words}
    return set()


def holds(lines: set[int], sample: set[int]) -> bool:
    return bool(sample) and 2 * len(sample & lines) >= len(sample)
