"""Read and write git's blobs and trees, and compare two commits."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from skillmem.git.run import Git


class Blob(NamedTuple):
    mode: str
    id: str

    @property
    def is_file(self) -> bool:
        """False for a symlink or a submodule."""
        return self.mode.startswith("100")


def regular_file(name: str | None) -> Blob | None:
    return Blob("100644", name) if name else None


class Difference(NamedTuple):
    old_path: str
    path: str
    old: Blob | None
    new: Blob | None


def differences(git: Git, old: str | None, new: str) -> list[Difference]:
    """Each file that differs between two commits or trees. None is an empty tree."""
    old = old or git.text("hash-object", "-t", "tree", "--stdin")
    return list(raw_differences(git.text("diff-tree", "-r", "-z", "--ignore-submodules=none", old, new)))


def raw_differences(output: str) -> Iterator[Difference]:
    """Parse what git prints for `--raw -z`. Only a rename has two paths."""
    words = iter(output.split("\0"))
    for header in filter(None, map(str.strip, words)):
        old_mode, new_mode, old_id, new_id, status = header[1:].split()
        old_path = next(words)
        before = None if status == "A" else Blob(old_mode, old_id)
        after = None if status == "D" else Blob(new_mode, new_id)
        yield Difference(old_path, next(words) if status[0] == "R" else old_path, before, after)


def read_blob(git: Git, name: str) -> bytes:
    """The content of a blob that must exist, named by its id or as `COMMIT:PATH`."""
    return git.run("cat-file", "blob", name)


def text_at(git: Git, commit: str | None, path: str) -> str:
    """A file's text in a commit. Empty if either is missing."""
    return git.output("cat-file", "blob", f"{commit}:{path}") if commit else ""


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


class Blobs:
    """Contents by their ids, read in one call. None stands for no file, as an id and as a content."""

    def __init__(self, git: Git, ids: Iterable[str | None] = ()) -> None:
        self._git, self._contents = git, read_blobs(git, filter(None, ids))

    def __getitem__(self, name: str | None) -> bytes | None:
        return self._contents.get(name or "")

    def store(self, content: bytes | None) -> str | None:
        """The id of a content, which is written to git unless it came from there."""
        if content is None:
            return None
        known = (name for name, other in self._contents.items() if other == content)
        return next(known, None) or store_blob(self._git, content)


def read_objects(git: Git, names: Iterable[str]) -> dict[str, bytes]:
    """As `read_blobs`, for names such as `COMMIT:PATH`."""
    asked = [name for name in dict.fromkeys(names) if "\n" not in name]
    lines = os.fsencode("".join(f"{name}\n" for name in asked))
    stream, contents = BytesIO(git.run("cat-file", "--batch", "--buffer", stdin=lines)), {}
    for name in asked:
        if (size := stream.readline().split()[-1]).isdigit():
            contents[name] = stream.read(int(size) + 1)[:-1]
    return contents


def blob_id(content: bytes, like: str) -> str:
    """The id that git gives this content, in a repository that has an id such as `like`."""
    blob = b"blob %d\0%b" % (len(content), content)
    return hashlib.new("sha1" if len(like) == 40 else "sha256", blob, usedforsecurity=False).hexdigest()


def store_blob(git: Git, content: bytes) -> str:
    return git.text("hash-object", "-w", "--no-filters", "--stdin", stdin=content)


def commit_versions(git: Git, ref: str, files: Mapping[str, Sequence[bytes | None]], message: str) -> None:
    """Add commits to `ref` that take each file through these contents. None removes it."""
    stream: list[bytes] = []
    for at in range(max(map(len, files.values()), default=0)):
        stream.append(f"commit {ref}\ncommitter skillmem <> now\ndata <<END\n{message}\nEND\n".encode())
        if at == 0 and (parent := resolve(git, ref)):
            stream.append(f"from {parent}\n".encode())
        for path, contents in files.items():
            name = b"".join(b"\\%03o" % byte for byte in os.fsencode(path))
            for content in contents[at : at + 1]:
                stream.append(b'D "%b"\n' % name)
                if content is not None:
                    stream.append(b'M 100644 inline "%b"\ndata %d\n%b\n' % (name, len(content), content))
    if stream:
        git.run("fast-import", "--quiet", "--date-format=now", stdin=b"".join(stream))


def list_files(git: Git, commit: str) -> dict[str, str]:
    """The blob of each file below git's working folder. Empty if there is no such commit."""
    entries = _entries(git.output("ls-tree", "-r", "-z", commit) if commit else "")
    return {path: header.split()[2] for path, header in entries.items() if header.startswith("100")}


def _entries(listing: str) -> dict[str, str]:
    """The mode, kind and id of each path in the output of `ls-tree -z`."""
    return {path: header for header, path in (entry.split("\t", 1) for entry in listing.split("\0")[:-1])}


def with_file(git: Git, tree: str | None, path: str, blob: Blob) -> str:
    """The tree with one more file, added without the index, which refuses some names."""
    entries = _entries(git.text("ls-tree", "-z", tree)) if tree else {}
    name, _, rest = path.partition("/")
    if rest:
        inner = entries[name].split()[2] if " tree " in entries.get(name, "") else None
        entries[name] = f"040000 tree {with_file(git, inner, rest, blob)}"
    else:
        entries[name] = f"{blob.mode} blob {blob.id}"
    lines = "".join(f"{header}\t{name}\0" for name, header in entries.items())
    return git.text("mktree", "-z", stdin=os.fsencode(lines))


def resolve(git: Git, name: str) -> str | None:
    """The object that a name stands for, if there is one."""
    return git.output("rev-parse", "--verify", "--quiet", name) or None


def merge_base(git: Git, *arguments: str) -> str | None:
    return git.output("merge-base", *arguments) or None
