"""The user's cache folder, and files in it that keep one value under a key.

Deleting the folder loses nothing. A file that is missing, damaged, outdated or read-only only costs time.
"""

import marshal
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from skillmem import __version__


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "skillmem"


def state_folder() -> Path:
    """For what belongs to this machine alone and is no cache. Create it with `private_folder`."""
    return Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser() / "skillmem"


def notebook_key(root: Path) -> str:
    """A file name that stands for one notebook in the cache and state folders."""
    from hashlib import sha256

    return sha256(os.fsencode(root.resolve())).hexdigest()[:16]


def notebook_cache(root: Path) -> Path:
    return cache_folder() / "notebooks" / notebook_key(root)


class CacheFile:
    """Holds plain data: numbers, strings, bytes, and exact tuples, lists, sets and dicts of them.

    The key is plain data too, and names all that the value depends on besides the versions of skillmem and
    Python: a format number, say, or the text that the value was made from.
    """

    def __init__(self, file: Path, key: Any) -> None:
        self._file = file
        self._key = (__version__, sys.version, key)

    def load(self) -> Any:
        """The value that was saved under this key, or None."""
        with suppress(OSError, EOFError, ValueError, TypeError):
            stored = memoryview(self._file.read_bytes())
            if stored[:4] == _checksum(stored[4:]):
                key, value = marshal.loads(stored[4:])
                return value if key == self._key else None
        return None

    def save(self, value: Any) -> None:
        """Only the owner can read the file, and a reader never sees half of it."""
        content = marshal.dumps((self._key, value))
        temporary = self._file.with_name(f".{os.urandom(6).hex()}.tmp")
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            temporary.touch(mode=0o600)
            temporary.write_bytes(_checksum(content) + content)
            os.replace(temporary, self._file)
        except OSError:
            with suppress(OSError):
                temporary.unlink()


def _checksum(content: bytes | memoryview) -> bytes:
    """`marshal` does not notice damage."""
    return crc32(content).to_bytes(4)
