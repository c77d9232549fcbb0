"""Read git blobs, and the differences between two commits."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from skillmem.store.git import Git


class Blob(NamedTuple):
    mode: str
    id: str

    @property
    def is_file(self) -> bool:
        """False for a symlink or a submodule."""
        return self.mode.startswith("100")


class Difference(NamedTuple):
    old_path: str
    path: str
    old: Blob | None
    new: Blob | None


def differences(git: Git, old: str | None, new: str) -> list[Difference]:
    """Each file that differs between two commits or trees, with renames found. None is an empty tree."""
    old = old or git.text("hash-object", "-t", "tree", "--stdin")
    output = git.text("diff-tree", "-r", "-z", "-M", "-l5000", "--ignore-submodules=none", old, new)
    words, found = iter(output.split("\0")[:-1]), []
    for header in words:
        old_mode, new_mode, old_id, new_id, status = header[1:].split()
        old_path = next(words)
        before = None if status == "A" else Blob(old_mode, old_id)
        after = None if status == "D" else Blob(new_mode, new_id)
        found.append(Difference(old_path, next(words) if status[0] == "R" else old_path, before, after))
    return found


def read_blobs(git: Git, ids: Iterable[str], kinds: tuple[bytes, ...] = (b"blob",)) -> dict[str, bytes]:
    """The content of each object that exists and is of one of these kinds."""
    wanted = "".join(f"{name}\n" for name in dict.fromkeys(ids))
    stream = BytesIO(git.run("cat-file", "--batch", "--buffer", stdin=wanted.encode()) if wanted else b"")
    contents = {}
    while header := stream.readline().split():
        if header[-1] != b"missing":
            content = stream.read(int(header[2]))
            stream.read(1)
            if header[1] in kinds:
                contents[header[0].decode()] = content
    return contents


def resolve(git: Git, name: str) -> str | None:
    """The object that a name stands for, if there is one."""
    return git.attempt("rev-parse", "--verify", "--quiet", name).stdout.decode().strip() or None
