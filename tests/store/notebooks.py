"""Looking at a notebook from outside, and making the file system fail."""

import errno
import os
import signal
import stat
from hashlib import sha256

from skillmem import api
from skillmem.store import swap
from skillmem.store.atomic import try_exchange


def tree(root):
    """Each file's bytes and mode, and each folder, but for skillmem's own state."""
    return {
        path.relative_to(root).as_posix(): (path.read_bytes(), stat.S_IMODE(path.stat().st_mode))
        if path.is_file()
        else None
        for path in root.rglob("*")
        if ".skillmem" not in path.relative_to(root).parts
    }


def is_private(path):
    """Whether only its owner may use it. Windows has no modes."""
    return path.stat().st_mode & 0o777 == (0o700 if path.is_dir() else 0o600) or os.name == "nt"


def texts(root):
    return {path: file[0].decode() for path, file in tree(root).items() if file}


def version(root, path):
    return sha256((root / path).read_bytes()).hexdigest()


def rewrite(root, path, content, **options):
    return api.write(root, path, content, version=version(root, path), **options)


def move(root, old, new, **options):
    return api.move(root, old, new, version=version(root, old) if (root / old).is_file() else None, **options)


def delete(root, path, **options):
    return api.delete(root, path, version=version(root, path), **options)


def kept(root, path):
    """The content of each backup of a path, newest first."""
    return [api.read_backup(root, path, backup.id) for backup in api.list_backups(root, path)]


FILE_SYSTEMS = ("exchange", "hard links", "no hard links")


def use_file_system(monkeypatch, kind):
    """A local disk of Linux or macOS; NTFS or NFS; or exFAT."""
    if kind != "exchange":
        monkeypatch.setattr(swap, "try_exchange", lambda *_: False)
    if kind == "no hard links":
        refuse_links(monkeypatch)


def just_before_replacing(monkeypatch, file, action):
    pending = [action]

    def watched(real):
        def call(*ends):
            if file in ends and pending:
                pending.pop()()
            return real(*ends)

        return call

    monkeypatch.setattr(os, "replace", watched(os.replace))
    if swap.try_exchange is try_exchange:
        monkeypatch.setattr(swap, "try_exchange", watched(try_exchange))


def refuse_links(monkeypatch):
    """Behave as FAT does: the same lookups as ever, then EPERM."""

    def link(source, destination, **options):
        os.lstat(source)
        code = errno.EEXIST if os.path.lexists(destination) else errno.EPERM
        raise OSError(code, os.strerror(code), source)

    monkeypatch.setattr(os, "link", link)


STEPS = ("open", "write", "fsync", "chmod", "link", "replace", "rename", "unlink", "mkdir", "rmdir")
TAKE_SPACE = ("open", "write", "fsync", "link", "mkdir")


def at_each_step(monkeypatch, action):
    """Call `action(number, name)` before every system call that changes the disk. Returns their names."""
    made = []

    def watched(name, real):
        def call(*arguments, **options):
            if name != "open" or arguments[1] & os.O_CREAT:
                if name == "write" and made[-1:] != ["write"]:  # So that a write can fail half-way.
                    arguments = (arguments[0], arguments[1][: len(arguments[1]) // 2 + 1])
                made.append(name)
                action(len(made) - 1, name)
            return real(*arguments, **options)

        return call

    for name in STEPS:
        monkeypatch.setattr(os, name, watched(name, getattr(os, name)))
    return made


def in_child(work):
    """Run `work` in a forked process, and return a function that waits for its exit code."""
    if (child := os.fork()) == 0:
        code = 70
        try:
            code = work() or 0
        finally:
            os._exit(code)
    return lambda: os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def killed_at(step, monkeypatch, work):
    """Whether `work` was still running at that step, where it gets SIGKILL."""

    def run():
        at_each_step(monkeypatch, lambda number, _: number == step and os.kill(os.getpid(), signal.SIGKILL))
        work()

    code = in_child(run)()
    assert code in (0, -signal.SIGKILL)
    return code != 0
