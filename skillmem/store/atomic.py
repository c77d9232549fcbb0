"""Write files so that a crash leaves the old bytes or the new ones, never a mixture."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

NO_SPACE = (errno.ENOSPC, errno.EDQUOT)
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
# How FAT, exFAT, SMB shares and FUSE mounts say that they lack hard links, modes or folder flushes.
_UNSUPPORTED = {
    *(errno.EPERM, errno.EACCES, errno.EINVAL, errno.ENOSYS),
    *(errno.ENOTSUP, errno.EOPNOTSUPP, errno.EMLINK, errno.EXDEV),
}
_AT_FDCWD = -100
_EXCHANGE = 2
"""`RENAME_EXCHANGE` on Linux, and `RENAME_SWAP` on macOS."""
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.4, 0.8, 1.0)
Value = TypeVar("Value")


def is_locked_by_other(error: OSError) -> bool:
    """Whether Windows says that another program has the file open, or else that it is read-only."""
    return isinstance(error, PermissionError) and (os.name == "nt" or hasattr(error, "winerror"))


def with_retries(action: Callable[..., Value], *arguments: object) -> Value:
    """Try for three seconds, since a virus scanner or an indexer holds each new file for a moment."""
    for pause in _PAUSES:
        try:
            return action(*arguments)
        except OSError as error:
            if not is_locked_by_other(error):
                raise
            time.sleep(pause)
    return action(*arguments)


def replace_file(file: Path, content: bytes, *, mode: int | None = None, durable: bool = True) -> None:
    """Create or replace a file in an existing folder. It keeps its mode and owner unless `mode` is given.

    A symlink is replaced, not followed: resolve the path first to write through one. `durable=False` skips
    the flushes, for what may be lost in a power cut. Notes are changed through `store.apply` instead.
    """
    temporary = file.with_name(f".skillmem-{os.urandom(6).hex()}.tmp")
    try:
        write_new(temporary, content, like=regular_status(file), mode=mode, durable=durable)
        with_retries(os.replace, temporary, file)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise
    if durable:
        flush_folder(file.parent)


def write_new(
    file: Path,
    content: bytes,
    *,
    like: os.stat_result | None = None,
    mode: int | None = None,
    durable: bool = True,
) -> None:
    """Write a file that must not exist, with the mode and owner of `like`."""
    if mode is None and like is not None:
        mode = stat.S_IMODE(like.st_mode)
    descriptor = os.open(file, _CREATE, 0o666 if mode is None else 0o600)
    try:
        write_all(descriptor, content)
        if like is not None and hasattr(os, "fchown"):
            with suppress(OSError):  # Only root may change a file's owner.
                os.fchown(descriptor, like.st_uid, like.st_gid)
        if mode is not None:
            try:
                os.chmod(file, mode)
            except OSError as error:
                _raise_unless_unsupported(error)
        if durable:
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_all(descriptor: int, content: bytes) -> None:
    rest = memoryview(content)
    while rest:
        rest = rest[os.write(descriptor, rest) :]


def try_link(file: Path, link: Path) -> bool:
    """Make a hard link; False where the file system has none."""
    try:
        os.link(file, link)
    except OSError as error:
        _raise_unless_unsupported(error)
        return False
    return True


def try_exchange(one: Path, other: Path) -> bool:
    """Swap two files' names in one step; False, with nothing changed, if that fails or is not supported."""
    call, first, second = _exchange_call(), os.fsencode(one), os.fsencode(other)
    arguments = (first, second) if sys.platform == "darwin" else (_AT_FDCWD, first, _AT_FDCWD, second)
    return call is not None and call(*arguments, _EXCHANGE) == 0


@cache
def _exchange_call() -> Callable[..., int] | None:
    if name := {"linux": "renameat2", "darwin": "renamex_np"}.get(sys.platform):
        with suppress(ImportError, OSError):  # Python can be built without ctypes, or linked statically.
            import ctypes

            return getattr(ctypes.CDLL(None), name, None)
    return None


def _flush(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def flush_file(file: Path) -> None:
    _flush(with_retries(os.open, file, os.O_RDWR))  # Windows flushes no file that is open to read only.


def flush_folder(folder: Path) -> None:
    """Make a rename in the folder survive a power cut. Windows cannot open a folder, and needs no flush."""
    try:
        _flush(os.open(folder, os.O_RDONLY))
    except OSError as error:
        if error.errno not in NO_SPACE:  # The rename itself is made, and may be part of rolling back.
            _raise_unless_unsupported(error)


def regular_status(file: Path | str) -> os.stat_result | None:
    """The status of a regular file; None for nothing, a symlink, a folder or a special file."""
    try:
        status = os.lstat(file)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status if stat.S_ISREG(status.st_mode) else None


def read_regular(file: Path) -> bytes | None:
    """The bytes of a regular file, or None if there is none."""
    try:
        return with_retries(file.read_bytes) if regular_status(file) else None
    except FileNotFoundError:
        return None


def _raise_unless_unsupported(error: OSError) -> None:
    if error.errno not in _UNSUPPORTED:
        raise error
