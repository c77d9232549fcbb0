"""Make a throwaway copy of a repository."""

import os
from dataclasses import replace
from pathlib import Path

from skillmem.git.folders import common_git_folder
from skillmem.git.run import Git


def borrow(folder: Path, copy: Path) -> None:
    """Copy a git directory, but for its objects, which the copy reads where they are."""
    import shutil

    common = common_git_folder(folder)
    skipped = shutil.ignore_patterns("objects", "commondir", "worktrees", "modules", "lfs", "*.lock", "*.ipc")
    for source in dict.fromkeys((common, folder)):
        shutil.copytree(source, copy, ignore=skipped, dirs_exist_ok=True)
    (copy / "objects/info").mkdir(parents=True)
    (copy / "objects/info/alternates").write_bytes(os.fsencode(common / "objects"))


def unborn_default(git: Git, url: str) -> str:
    """Only a clone learns what an empty repository calls its default branch, and in git 2.31 no bare one."""
    from tempfile import TemporaryDirectory

    unbound = {name: value for name, value in git.environment.items() if not name.startswith("GIT_")}
    config = (*git.config, ("init.defaultBranch", "main"))
    git = replace(git, environment=unbound, config=config)
    with TemporaryDirectory() as clone:
        git.attempt("clone", "--quiet", "--no-checkout", "--template=", "--", url, clone)
        return git.output(f"--git-dir={clone}/.git", "symbolic-ref", "--short", "HEAD").lstrip("-")
