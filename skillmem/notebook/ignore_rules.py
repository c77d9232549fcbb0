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

from skillmem.cache import notebook_key, state_folder
from skillmem.git.folders import common_git_folder, repository_root
from skillmem.git.ignore import ignore_rules
from skillmem.git.run import Git, GitError
from skillmem.notebook.paths import folder_of, is_markdown, is_outside

_NAME = ".gitignore"
_ANY_NOTE = "skillmem-any-note.md"
_RULE = re.compile(rb"(?m)^[^#\s]")
_EXCEPTION = re.compile(rb"!(?!/?\.)")  # One for a hidden file, such as `!.gitkeep`, brings back no note.


def matching_rules(root: Path, paths: Collection[str]) -> dict[str, str]:
    """The rule that ignores each path, if one does. `paths` holds all the notebook's notes, and any more."""
    try:
        config = Git(root).output("config", "-z", "--get-regexp", r"^core\.(excludesfile|ignorecase)$")
    except GitError as error:
        if error.code != "git-missing":
            raise
        return {}
    settings = [(key, value) for key, _, value in (entry.partition("\n") for entry in config.split("\0"))]
    top = repository_root(root.parent) or root
    prefix = "" if top == root else f"{root.relative_to(top).as_posix()}/"
    from_top = {path: posixpath.normpath(prefix + path) for path in (_ANY_NOTE, *paths)}
    from_top = {path: full for path, full in from_top.items() if not full.startswith("../")}
    named = [value for key, value in settings if key == "core.excludesfile"]
    files = _rule_files(root, top, from_top.values(), named)
    if not files:
        return {}
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch:
        git = _empty_repository(Path(scratch), dict(settings).get("core.ignorecase", "false"))
        notes = [full for path, full in from_top.items() if is_markdown(path) and not is_outside(path)]
        while True:
            for folder, lines in files.items():
                Path(scratch, folder).mkdir(parents=True, exist_ok=True)
                Path(scratch, folder, _NAME).write_bytes(b"\n".join(lines))
            found = ignore_rules(git, from_top.values())
            if not all(note in found for note in notes):
                break
            file, line = found[from_top[_ANY_NOTE]]
            if top / file.parent == root and any(map(_EXCEPTION.match, _read(root / _NAME).split(b"\n"))):
                break  # The notebook lists what may travel, and none of that exists yet.
            files[file.parent][line - 1] = b""
    rules = {path: found[full] for path, full in from_top.items() if full in found and path != _ANY_NOTE}
    return {path: os.fsdecode(files[file.parent][line - 1].strip()) for path, (file, line) in rules.items()}


def _rule_files(root: Path, top: Path, paths: Collection[str], named: list[str]) -> dict[Path, list[bytes]]:
    """The lines that apply in each folder below `top`, the weakest first. `named` are the global files."""
    folders = {""}
    for path in paths:
        while (path := folder_of(path)) not in folders:
            folders.add(path)
    default = os.path.join(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "git/ignore")
    everywhere = [top / os.path.expanduser(name) for name in named or [default]]
    sources: dict[Path, list[Path]] = {top / folder: [] for folder in folders}
    for tree in {top, root}:
        if tree == top or os.path.exists(tree / ".git"):
            sources[tree] += [*everywhere, common_git_folder(tree / ".git") / "info/exclude"]
    sources[root].append(state_folder() / "git" / notebook_key(root) / "info/exclude")
    files = {}
    for folder, weaker in sources.items():
        own = [] if os.path.islink(folder / _NAME) else [folder / _NAME]  # Git follows no such link.
        if _RULE.search(text := b"\n".join(map(_read, (*weaker, *own)))):
            files[folder.relative_to(top)] = text.split(b"\n")
    return files


def _empty_repository(folder: Path, ignore_case: str) -> Git:
    for name in ("objects", "refs"):
        (folder / ".git" / name).mkdir(parents=True)
    (folder / ".git/HEAD").write_bytes(b"ref: refs/heads/main\n")
    config = ("core.excludesFile", str(folder / ".git/none")), ("core.ignoreCase", ignore_case or "true")
    return Git(folder, {"GIT_DIR": str(folder / ".git"), "GIT_WORK_TREE": str(folder)}, config)


def _read(file: Path) -> bytes:
    return file.read_bytes().removeprefix(BOM_UTF8) if os.path.isfile(file) else b""
