"""Find the notebook's files that git is told to ignore, by the notebook or by the project around it."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from skillmem.git.folders import common_git_folder, repository_root
from skillmem.git.ignore import ignore_rules
from skillmem.store.atomic import read_regular
from skillmem.sync.repository import Repository

_NAME = ".gitignore"
_ANY_NOTE = "skillmem-any-note.md"


def ignored_by_notebook(repository: Repository, paths: Collection[str]) -> set[str]:
    """Tracked files count too: the remote may have a file of the same name as a private one here."""
    return set(ignore_rules(repository.git, paths))


def ignored_by_host(repository: Repository, paths: Collection[str]) -> set[str]:
    """A rule that ignores the notebook as a whole keeps it out of the project, not out of its own remote."""
    root, top = repository.root, repository_root(repository.root.parent)
    if top is None or not paths:
        return set()
    files = {
        above.relative_to(top): _lines(above / _NAME) for above in root.parents if above.is_relative_to(top)
    }
    files[Path()] = _lines(common_git_folder(top / ".git") / "info/exclude") + files[Path()]
    if not any(line.strip() and not line.startswith(b"#") for lines in files.values() for line in lines):
        return set()
    from tempfile import TemporaryDirectory

    prefix = f"{root.relative_to(top).as_posix()}/"
    with TemporaryDirectory() as scratch:
        Path(scratch, prefix).mkdir(parents=True)
        environment = {**repository.git.environment, "GIT_WORK_TREE": scratch}
        git = replace(repository.git, folder=Path(scratch), environment=environment)
        while True:
            for folder, lines in files.items():
                Path(scratch, folder, _NAME).write_bytes(b"\n".join(lines))
            rules = ignore_rules(git, [prefix + path for path in (_ANY_NOTE, *paths)])
            # The repository's own rules, such as those of its info/exclude, are not the project's.
            rules = {path: rule for path, rule in rules.items() if rule[0].parent in files}
            if not (whole := rules.get(prefix + _ANY_NOTE)):
                return {path.removeprefix(prefix) for path in rules}
            files[whole[0].parent][whole[1] - 1] = b""


def _lines(file: Path) -> list[bytes]:
    return (read_regular(file) or b"").split(b"\n")
