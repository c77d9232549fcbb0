"""The git repository that holds a notebook's history, and the checks that syncing it does no harm."""

import os
import platform
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from skillmem.cache import notebook_key
from skillmem.config.folders import private_folder, state_folder
from skillmem.config.locate import Location
from skillmem.config.settings import Settings
from skillmem.errors import SkillmemError
from skillmem.git.copies import borrow
from skillmem.git.folders import plain_url, repository_root
from skillmem.git.run import Git, GitError, error_output
from skillmem.notebook.paths import is_hidden, is_image, is_markdown
from skillmem.store.atomic import replace_file
from skillmem.store.paths import state_path
from skillmem.sync.address import Address
from skillmem.text import shell

FORMAT = "1"
OLDEST_GIT = (2, 31)
_CONFIG = (
    ("core.fileMode", "false"),
    ("core.ignoreStat", "false"),  # Or git would never look at a note again.
    ("core.logAllRefUpdates", "true"),  # The remote branch's log tells when its history was rewritten.
    ("core.safecrlf", "false"),
    ("i18n.commitEncoding", "UTF-8"),
)
_UNFINISHED = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply")
DEFAULT_AUTHOR = "skillmem"
_IDENTITY = {"user.name": DEFAULT_AUTHOR, "user.email": "skillmem@localhost"}
# This file outranks every .gitattributes and core.autocrlf, so notes travel byte for byte.
_ATTRIBUTES = b"* -text -filter -ident -working-tree-encoding\n"


@dataclass(eq=False, repr=False)
class Repository:
    root: Path
    folder: Path
    """Its git directory."""
    git: Git
    config: dict[str, str]
    """Git's settings when it was opened."""
    mark: str = ""
    """The line in a commit's message that tells this copy's commits from those of all others."""

    @property
    def is_ours(self) -> bool:
        """Whether skillmem created it."""
        return "skillmem.format" in self.config

    @property
    def filters(self) -> set[str]:
        """The names of the clean and smudge filters that the user has set up."""
        return {key[len("filter.") :].rpartition(".")[0] for key in self.config if key.startswith("filter.")}

    @property
    def command(self) -> str:
        """How a person runs git on it."""
        outside = [] if os.path.lexists(self.root / ".git") else [f"--git-dir={self.folder}"]
        return shell.join(["git", "-C", str(self.root), *outside])

    @cached_property
    def branch(self) -> str:
        """The local branch, as it was when first asked for."""
        done = self.git.attempt("symbolic-ref", "--quiet", "HEAD")
        if done.returncode == 1:
            raise self.unfinished()
        if done.returncode:
            raise GitError(f"Git cannot read {self.folder}: {error_output(done)}")
        return os.fsdecode(done.stdout).strip().removeprefix("refs/heads/")

    def seen(self, tracking: str) -> str:
        """A remote branch's commit at the last sync with it. Empty if there was none."""
        return self.config.get(f"skillmem.{tracking}.seen", "")

    def set_seen(self, tracking: str, commit: str) -> None:
        if commit != self.seen(tracking):
            self.git.run("config", key := f"skillmem.{tracking}.seen", commit)
            self.config[key] = commit

    def unfinished(self) -> SkillmemError:
        return SkillmemError(
            f"The repository of {self.root} is on no branch, or in the middle of a merge or rebase. "
            f"Finish or abort that first: `{self.command} status` says how.",
            code="git-busy",
        )


def git_folder(location: Location) -> Path:
    """Where the git directory is, or will be: in the notebook unless that is part of something else."""
    inside, outside = location.root / ".git", state_folder() / "git" / notebook_key(location.root)
    if os.path.isfile(inside):
        return Path(Git(location.root).text("rev-parse", "--absolute-git-dir"))
    hosted = repository_root(location.root.parent) or location.host
    return outside if not inside.exists() and (hosted or outside.exists()) else inside


def create_repository(root: Path, folder: Path, aside: Path | None = None) -> None:
    """Build the git directory aside and rename it, so that it is whole or absent."""
    import shutil

    inside = folder.parent == root
    aside = aside or (state_path(root, "new-git") if inside else private_folder("git") / f"{folder.name}.new")
    shutil.rmtree(aside, ignore_errors=True)
    git = Git(aside.parent)
    git.run("init", "--quiet", "--bare", "--template=", "--initial-branch=main", str(aside))
    settings = {"skillmem.format": FORMAT, "core.bare": "false", "core.fileMode": "false"}
    for key, value in (settings if inside else settings | {"core.worktree": str(root)}).items():
        git.run("config", "--file", str(aside / "config"), key, value)
    (aside / "info").mkdir(exist_ok=True)
    replace_file(aside / "info/attributes", _ATTRIBUTES)
    aside.rename(folder)


def open_repository(root: Path, folder: Path) -> Repository:
    # With optional locks, `git status` saves what it learned of the files for the next run.
    git = Git(root, {"GIT_DIR": str(folder), "GIT_WORK_TREE": str(root), "GIT_OPTIONAL_LOCKS": "1"})
    probe = replace(git, config=(("skillmem.probe", "true"),))
    listed = (entry.partition("\n") for entry in probe.text("config", "--list", "-z").split("\0"))
    repository = Repository(root, folder, git, {key: value for key, _, value in listed})
    if "skillmem.probe" not in repository.config:  # An older git takes no settings from the environment.
        git.require(*OLDEST_GIT)
    config = [*_CONFIG, *((key, value) for key, value in _IDENTITY.items() if not repository.config.get(key))]
    nowhere = str(folder / "none")  # Git for Windows rejects `nul`, which is its `os.devnull`.
    if repository.is_ours:  # What the global rules match is private, and is named when it is left out.
        config.append(("core.excludesFile", nowhere))
    # A remote chooses the attributes and the files, so neither may choose a program to run.
    for name in repository.filters:
        config += [(f"filter.{name}.{key}", "") for key in ("clean", "smudge", "process", "required")]
    hooks = (root / os.path.expanduser(repository.config.get("core.hookspath", folder))).resolve()
    if hooks.is_relative_to(root) and not hooks.is_relative_to(folder):
        config.append(("core.hooksPath", nowhere))
    # Not stored, or a copy of the git directory would share it.
    place = sha256(os.fsencode(f"{platform.node()} {folder} {folder.stat().st_ino}")).hexdigest()[:12]
    return replace(repository, git=replace(git, config=tuple(config)), mark=f"Sync-copy: {place}")


def dry_run_copy(root: Path, folder: Path, scratch: Path) -> Repository:
    """A repository for a dry run, which borrows the real one's objects and leaves it as it is."""
    copy = scratch / "git"
    if not folder.exists():
        create_repository(root, copy, scratch / "new")
        return open_repository(root, copy)
    borrow(folder, copy)
    return replace(open_repository(root, copy), mark=open_repository(root, folder).mark)


def check_repository(repository: Repository, settings: Settings) -> None:
    root, git = repository.root, repository.git
    if repository.config.get("skillmem.format", FORMAT) != FORMAT:
        raise SkillmemError(f"A newer skillmem has synced {root}. Update skillmem.", code="newer-format")
    if any(os.path.exists(repository.folder / name) for name in _UNFINISHED):
        raise repository.unfinished()
    if repository.is_ours:
        return
    if repository.filters:
        # With no index, git reads only the attributes on disk, not those that a remote has sent.
        no_index = {"GIT_INDEX_FILE": str(repository.folder / "none")}
        blind = replace(git, environment={**git.environment, **no_index})
        filtered = [f":(attr:filter={name})" for name in repository.filters]
        if path := blind.text("ls-files", "-z", "--others", "--", *filtered).partition("\0")[0]:
            raise SkillmemError(
                f"The repository at {root} passes {path} through a git filter, such as LFS or git-crypt. "
                "sync runs no filter and would store such files as they are, so use git itself here.",
                code="git-filter",
            )
    if repository.config.get("skillmem.notebook") != "true":
        paths = [path for path in git.text("ls-files", "-z").split("\0") if path and not is_hidden(path)]
        # A project that names its own top as its notebook is still a project.
        notes = 0 if settings.dir else sum(map(is_markdown, paths))
        if sum(not is_markdown(path) and not is_image(path) for path in paths) > notes:
            raise SkillmemError(
                f"{root} is the top of a repository that looks like a project's, and sync never commits "
                "to one of those. Keep the notebook in a folder of its own, or, if this is a "
                f"notebook, run `{repository.command} config skillmem.notebook true`.",
                code="host-repository",
            )


def refuse_host(root: Path, address: Address) -> None:
    """The notebook's remote must not be the project around it, nor a remote of that project."""
    host = repository_root(root.parent)
    if host is None:
        return
    listed = Git(host).output("config", "--get-regexp", r"^remote\..*\.(push)?url$")
    urls = [str(host), *(line.partition(" ")[2] for line in listed.splitlines())]
    urls += [os.path.realpath(host / url) for url in urls]
    if plain_url(address.url) in map(plain_url, urls):
        message = f"{address.url} is the repository of the project at {host}, and sync never pushes to that."
        raise SkillmemError(f"{message} Give the notebook a repository of its own.", code="host-repository")
