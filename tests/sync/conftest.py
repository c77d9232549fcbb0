"""Machines that sync through a bare repository on disk."""

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.curate.learn import Draft, learn
from skillmem.edit.starters import create, missing_starters
from skillmem.lessons.read import all_lessons
from skillmem.notebook.notebook import Notebook


class Machine:
    def __init__(self, root):
        self.root = root

    @property
    def location(self):
        return locate(self.root)

    @property
    def files(self):
        found = (file.relative_to(self.root) for file in self.root.rglob("*") if file.is_file())
        paths = (path for path in found if path.parts[0] not in (".git", ".skillmem"))
        return {path.as_posix(): (self.root / path).read_bytes() for path in paths}

    @property
    def lessons(self):
        return all_lessons(Notebook(self.root))

    def write(self, files):
        for path, content in files.items():
            file = self.root / path
            file.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                file.unlink()
            else:
                file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def init(self):
        create(missing_starters(self.root))
        return self

    def move(self, old, new):
        api.move(self.root, old, new, version=api.read_note(self.root, old).version)

    def learn(self, title, conclusion=None, **options):
        draft = Draft(
            title, f"Context of {title}.", conclusion or f"Run `{title}` first.", f"Seen in {title}."
        )
        learn(self.location, draft, force=True, **options)
        return next(
            lesson.id for lesson in self.lessons if (lesson.title, lesson.status) == (title, "active")
        )

    def sync(self, remote=None, **options):
        return api.sync(self.root, remote=remote and str(remote), **options)


@pytest.fixture
def machine(tmp_path):
    return lambda name, files=None: Machine(tmp_path / name).write(files or {})


@pytest.fixture
def remote(tmp_path, git):
    git(tmp_path, "init", "--bare", "--initial-branch=main", "remote.git")
    return tmp_path / "remote.git"


@pytest.fixture
def pair(machine, remote):
    """`pair(files)` gives two machines that hold these files and are in sync."""

    def pair(files=None):
        first, second = machine("a", files).init(), machine("b")
        first.sync(remote)
        second.sync(remote)
        return first, second

    return pair


@pytest.fixture
def clone(machine, remote, git, tmp_path):
    """`clone(name, files)` is a plain git clone that has committed and pushed these files."""

    def clone(name, files, *options):
        git(tmp_path, "clone", *options, remote, name)
        made = machine(name, files)
        if files:
            git(made.root, "add", "--all")
            git(made.root, "commit", "-m", "By hand")
            git(made.root, "push", "-u", "origin", "HEAD")
        return made

    return clone


@pytest.fixture
def hook(remote):
    """`hook(script)` runs a shell script in the remote before it takes a push."""

    def hook(script):
        file = remote / "hooks/pre-receive"
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)

    return hook
