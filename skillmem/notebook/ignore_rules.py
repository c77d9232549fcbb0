"""Match a notebook's files against every one of git's ignore rules on this machine.

The rules are copied into an empty scratch repository and git is asked there. So a notebook needs no
repository of its own, and a rule that ignores the whole notebook can be taken out to see what it covers up.
"""

import os
import posixpath
import re
from codecs import BOM_UTF8
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from skillmem.cache import CacheFile, notebook_cache, notebook_key, state_folder
from skillmem.git.folders import common_git_folder, repository_root
from skillmem.git.ignore import ignore_rules
from skillmem.git.run import Git, GitError
from skillmem.notebook.paths import folder_of, is_markdown, is_outside

_NAME = ".gitignore"
_ANY_NOTE = "skillmem-any-note.md"
_RULE = re.compile(rb"(?m)^[^#\s]")
_EXCEPTION = re.compile(rb"(?m)^!(?!/?\.)")  # One such as `!.gitkeep` brings back no note.


class Rules(NamedTuple):
    """A notebook's ignore rules at one time, as plain data."""

    files: dict[str, str]
    """The rules of each folder, from the top of the repository that holds the notebook."""
    prefix: str = ""
    """The notebook's place there."""
    ignore_case: str = "false"
    is_allowlist: bool = False
    """Whether the notebook's own file lists what may travel, which need not exist yet."""


def read_rules(root: Path, paths: Collection[str]) -> Rules:
    """The rules that may apply to these paths."""
    try:
        config = Git(root).output("config", "-z", "--get-regexp", r"^core\.(excludesfile|ignorecase)$")
    except GitError as error:
        if error.code != "git-missing":
            raise
        return Rules({})
    settings = [(key, value) for key, _, value in (entry.partition("\n") for entry in config.split("\0"))]
    top = repository_root(root.parent) or root
    prefix = "" if top == root else f"{root.relative_to(top).as_posix()}/"
    named = [value for key, value in settings if key == "core.excludesfile"]
    files = _rule_files(root, top, _from_top(prefix, paths).values(), named)
    ignore_case = dict(settings).get("core.ignorecase", "false") or "true"
    return Rules(files, prefix, ignore_case, bool(_EXCEPTION.search(_read(root / _NAME))))


def matching_rules(root: Path, rules: Rules, paths: Collection[str]) -> dict[str, str]:
    """The rule that ignores each path, if one does. `paths` holds all the notebook's notes, and any more."""
    if not rules.files:
        return {}
    cache = CacheFile(notebook_cache(root) / "ignored", (tuple(rules), sorted(paths)))
    found: dict[str, str] | None = cache.load()
    if found is None:
        cache.save(found := _ask_git(rules, _from_top(rules.prefix, paths)))
    return found


def _from_top(prefix: str, paths: Collection[str]) -> dict[str, str]:
    full = {path: posixpath.normpath(prefix + path) for path in (_ANY_NOTE, *paths)}
    return {path: full[path] for path in full if not full[path].startswith("../")}


def _ask_git(rules: Rules, from_top: dict[str, str]) -> dict[str, str]:
    from tempfile import TemporaryDirectory

    files = {Path(folder): text.split("\n") for folder, text in rules.files.items()}
    notes = [full for path, full in from_top.items() if is_markdown(path) and not is_outside(path)]
    with TemporaryDirectory() as scratch:
        git = _empty_repository(Path(scratch), rules.ignore_case)
        while True:
            for folder, lines in files.items():
                Path(scratch, folder).mkdir(parents=True, exist_ok=True)
                Path(scratch, folder, _NAME).write_bytes("\n".join(lines).encode(errors="surrogateescape"))
            found = ignore_rules(git, from_top.values())
            if not all(note in found for note in notes):
                break
            file, line = found[from_top[_ANY_NOTE]]
            if rules.is_allowlist and file.parent == Path(rules.prefix):
                break
            files[file.parent][line - 1] = ""  # It ignores the whole notebook.
    places = {path: found[full] for path, full in from_top.items() if full in found and path != _ANY_NOTE}
    return {path: files[file.parent][line - 1].strip() for path, (file, line) in places.items()}


def _rule_files(root: Path, top: Path, paths: Collection[str], named: list[str]) -> dict[str, str]:
    """The lines that apply in each folder below `top`, the weakest first. `named` are the global files."""
    folders = {""}
    for path in paths:
        while (path := folder_of(path)) not in folders:
            folders.add(path)
    default = os.path.join(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "git/ignore")
    everywhere = [top / os.path.expanduser(name) for name in named or [default]]
    sources: dict[Path, list[Path]] = {top / folder: [] for folder in sorted(folders)}
    for tree in {top, root}:
        if tree == top or os.path.exists(tree / ".git"):
            sources[tree] += [*everywhere, common_git_folder(tree / ".git") / "info/exclude"]
    sources[root].append(state_folder() / "git" / notebook_key(root) / "info/exclude")
    files = {}
    for folder, weaker in sources.items():
        own = [] if os.path.islink(folder / _NAME) else [folder / _NAME]  # Git follows no such link.
        if _RULE.search(text := b"\n".join(map(_read, (*weaker, *own)))):
            files[folder.relative_to(top).as_posix()] = text.decode(errors="surrogateescape")
    return files


def _empty_repository(folder: Path, ignore_case: str) -> Git:
    for name in ("objects", "refs"):
        (folder / ".git" / name).mkdir(parents=True)
    (folder / ".git/HEAD").write_bytes(b"ref: refs/heads/main\n")
    config = ("core.excludesFile", str(folder / ".git/none")), ("core.ignoreCase", ignore_case)
    return Git(folder, {"GIT_DIR": str(folder / ".git"), "GIT_WORK_TREE": str(folder)}, config)


def _read(file: Path) -> bytes:
    return file.read_bytes().removeprefix(BOM_UTF8) if os.path.isfile(file) else b""
