"""Match a notebook's files against every one of git's ignore rules on this machine.

The rules are copied into an empty scratch repository and git is asked there. So a notebook needs no
repository of its own, and a rule that ignores the whole notebook can be taken out to see what it covers up.
"""

import os
import posixpath
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.cache import CacheFile, notebook_cache, notebook_key, state_folder
from skillmem.git.folders import common_git_folder, repository_root
from skillmem.git.ignore import ignore_rules, without_blocks
from skillmem.git.run import Git, GitError, error_output
from skillmem.notebook.paths import folders_above, folders_of, is_hidden, is_markdown, is_outside

_NAME = ".gitignore"
_ANY_NOTE = "\ufdd0\ufdd0.md"  # No character, so only a rule for every note matches it.
_RULE = re.compile(rb"(?m)^[^#\s]")
_EXCEPTION = re.compile(rb"(?m)^!(?!/?\.)")  # One such as `!.gitkeep` brings back no note.
_Found = dict[str, tuple[Path, int]]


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
        settings = _git_settings(root)
    except GitError as error:
        if error.code != "git-missing":
            raise
        settings = []
    # A repository of dotfiles may be kept anywhere, and only its rules show it.
    ruled = (folder for folder in reversed(root.parents) if os.path.isfile(folder / _NAME))
    top = repository_root(root.parent) or next(ruled, root)
    prefix = "" if top == root else f"{root.relative_to(top).as_posix()}/"
    named = [value for key, value in settings if key == "core.excludesfile"]
    places = _from_top(prefix, [f"{folder}/{_ANY_NOTE}" for folder in folders])
    if not (files := _rule_files(root, top, folders_of(places.values()), named)):
        return Rules({})
    ignore_case = dict(settings).get("core.ignorecase", "false") or "true"
    return Rules(files, prefix, ignore_case, bool(_EXCEPTION.search(_read(root / _NAME))))


def _git_settings(root: Path) -> list[tuple[str, str]]:
    """A repository that git cannot open must not hide the user's own settings."""
    asked = ("config", "-z", "--get-regexp", r"^core\.(excludesfile|ignorecase)$")
    for git in (Git(root), Git(root, {"GIT_DIR": str(root / ".git/none")})):
        if (done := git.attempt(*asked)).returncode <= 1:
            entries = (entry.partition("\n") for entry in os.fsdecode(done.stdout).split("\0"))
            return [(key, value) for key, _, value in entries]
    raise GitError(f"Cannot tell which notes are private: {error_output(done)}")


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
        cache.save(found := _match(rules, paths, folders))
    return found


def _from_top(prefix: str, paths: Collection[str]) -> dict[str, str]:
    full = {path: posixpath.normpath(prefix + path) for path in (_ANY_NOTE, *paths)}
    return {path: full[path] for path in full if not full[path].startswith("../")}


def _match(rules: Rules, paths: Collection[str], folders: Collection[str]) -> dict[str, str]:
    files = {Path(folder): text.split("\n") for folder, text in rules.files.items()}
    from_top = _from_top(rules.prefix, paths)
    notes = [full for path, full in from_top.items() if is_markdown(path) and not is_outside(path)]
    probes = _from_top(rules.prefix, [f"{folder}/{_ANY_NOTE}" for folder in folders if not is_hidden(folder)])
    from_top |= {path.removesuffix(_ANY_NOTE) or path: full for path, full in probes.items()}
    from shutil import which

    match = _ask_git if which("git") else _ask_pathspec
    while True:
        found = match(files, from_top.values(), rules.ignore_case)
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
    tops = (".",) if os.path.exists(top / ".git") else (".", notebook)
    for folder in sorted({".", *folders}):
        sources: list[Path | str] = []
        git, own = f"{top}/{folder}/.git", f"{top}/{folder}/{_NAME}"
        if folder in tops or os.access(git, os.F_OK):
            sources += [*everywhere, common_git_folder(Path(git)) / "info/exclude"]
        if folder == notebook:
            sources.append(state_folder() / "git" / notebook_key(root) / "info/exclude")
        if os.access(own, os.F_OK) and not os.path.islink(own):  # Git follows no such link.
            sources.append(own)
        if _RULE.search(text := b"\n".join(map(_read, sources))):
            files[folder] = text.decode(errors="surrogateescape")
    return files


def _ask_git(files: Mapping[Path, list[str]], paths: Collection[str], ignore_case: str) -> _Found:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch:
        folder = Path(scratch, ".git")
        for each in (folder / "objects", folder / "refs", *files):
            Path(scratch, each).mkdir(parents=True, exist_ok=True)
        (folder / "HEAD").write_bytes(b"ref: refs/heads/main\n")
        for each, lines in files.items():
            Path(scratch, each, _NAME).write_bytes("\n".join(lines).encode(errors="surrogateescape"))
        config = ("core.excludesFile", str(folder / "none")), ("core.ignoreCase", ignore_case)
        git = Git(folder.parent, {"GIT_DIR": str(folder), "GIT_WORK_TREE": scratch}, config)
        return ignore_rules(git, paths)


def _ask_pathspec(files: Mapping[Path, list[str]], paths: Collection[str], _ignore_case: str) -> _Found:
    """For a machine without git. The nearest file that has a word on a path decides."""
    from pathspec import GitIgnoreSpec
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    specs, found = {}, _Found()
    for folder, lines in files.items():
        patterns = [GitIgnoreSpecPattern("#")] * len(lines)
        for number, line in enumerate(lines):
            with suppress(ValueError):  # Git skips a line that is no pattern.
                patterns[number] = GitIgnoreSpecPattern(line.removesuffix("\r"))
        specs[folder.as_posix()] = GitIgnoreSpec(patterns)
    for path in paths:
        # As in git, nothing below an ignored folder can be brought back.
        for part in (*(f"{folder}/" for folder in reversed([*folders_above(path)])), path):
            near = filter(specs.__contains__, (*folders_above(part.rstrip("/")), "."))
            results = ((at, specs[at].check_file(part.removeprefix(f"{at}/"))) for at in near)
            at, result = next((pair for pair in results if pair[1].index is not None), ("", None))
            if result and result.include:
                found[path] = Path(at, _NAME), (result.index or 0) + 1
                break
    return found


def _read(file: Path | str) -> bytes:
    return without_blocks(Path(file).read_bytes().removeprefix(BOM_UTF8)) if os.path.isfile(file) else b""
