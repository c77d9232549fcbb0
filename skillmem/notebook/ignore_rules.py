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
from skillmem.git.ignore import ignore_rules, without_blocks
from skillmem.git.run import Git, GitError
from skillmem.notebook.paths import folders_of, is_markdown, is_outside

_NAME = ".gitignore"
_ANY_NOTE = "\ufdd0\ufdd0.md"  # No character, so only a rule for every note matches it.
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


def read_rules(root: Path, folders: Collection[str]) -> Rules:
    """The rules that may apply to the files of the root and of these folders."""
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
    places = _from_top(prefix, [f"{folder}/{_ANY_NOTE}" for folder in folders])
    if not (files := _rule_files(root, top, folders_of(places.values()), named)):
        return Rules({})
    ignore_case = dict(settings).get("core.ignorecase", "false") or "true"
    return Rules(files, prefix, ignore_case, bool(_EXCEPTION.search(_read(root / _NAME))))


def matching_rules(
    root: Path, rules: Rules, paths: Collection[str], folders: Collection[str]
) -> dict[str, str]:
    """The rule that ignores each path, and any note in each `folder/`. `paths` holds every note, and more."""
    if not rules.files:
        return {}
    key = tuple(rules), "\0".join(dict.fromkeys(sorted(paths))), sorted(folders)
    cache = CacheFile(notebook_cache(root) / "ignored", key)
    found: dict[str, str] | None = cache.load()
    if found is None:
        cache.save(found := _ask_git(rules, paths, folders))
    return found


def _from_top(prefix: str, paths: Collection[str]) -> dict[str, str]:
    full = {path: posixpath.normpath(prefix + path) for path in (_ANY_NOTE, *paths)}
    return {path: full[path] for path in full if not full[path].startswith("../")}


def _ask_git(rules: Rules, paths: Collection[str], folders: Collection[str]) -> dict[str, str]:
    from tempfile import TemporaryDirectory

    files = {Path(folder): text.split("\n") for folder, text in rules.files.items()}
    from_top = _from_top(rules.prefix, paths)
    notes = [full for path, full in from_top.items() if is_markdown(path) and not is_outside(path)]
    probes = _from_top(
        rules.prefix, [f"{folder}/{_ANY_NOTE}" for folder in folders if "/." not in f"/{folder}"]
    )
    from_top |= {path.removesuffix(_ANY_NOTE) or path: full for path, full in probes.items()}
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


def _rule_files(root: Path, top: Path, folders: Collection[str], named: list[str]) -> dict[str, str]:
    """The lines that apply in each folder below `top`, the weakest first. `named` are the global files."""
    default = os.path.join(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "git/ignore")
    everywhere = [top / os.path.expanduser(name) for name in named or [default]]
    files, notebook = {}, root.relative_to(top).as_posix()
    for folder in sorted({".", *folders}):
        sources: list[Path | str] = []
        git, own = f"{top}/{folder}/.git", f"{top}/{folder}/{_NAME}"
        if folder == "." or os.access(git, os.F_OK):
            sources += [*everywhere, common_git_folder(Path(git)) / "info/exclude"]
        if folder == notebook:
            sources.append(state_folder() / "git" / notebook_key(root) / "info/exclude")
        if os.access(own, os.F_OK) and not os.path.islink(own):  # Git follows no such link.
            sources.append(own)
        if _RULE.search(text := b"\n".join(map(_read, sources))):
            files[folder] = text.decode(errors="surrogateescape")
    return files


def _empty_repository(folder: Path, ignore_case: str) -> Git:
    for name in ("objects", "refs"):
        (folder / ".git" / name).mkdir(parents=True)
    (folder / ".git/HEAD").write_bytes(b"ref: refs/heads/main\n")
    config = ("core.excludesFile", str(folder / ".git/none")), ("core.ignoreCase", ignore_case)
    return Git(folder, {"GIT_DIR": str(folder / ".git"), "GIT_WORK_TREE": str(folder)}, config)


def _read(file: Path | str) -> bytes:
    return without_blocks(Path(file).read_bytes().removeprefix(BOM_UTF8)) if os.path.isfile(file) else b""
