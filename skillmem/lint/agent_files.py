"""Show a project's instruction files, rules and skills to the rules, as a notebook at the project's root."""

import os
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Self

from skillmem.agents.faults import Fault
from skillmem.agents.files import real_path
from skillmem.agents.imports import find_imports
from skillmem.agents.listing import INSTRUCTION_FILE, agent_files, installed_skills, project_files
from skillmem.agents.not_loaded import ProjectCheck
from skillmem.config.settings import LessonSettings, Settings
from skillmem.git.folders import is_in_work_tree
from skillmem.git.ignore import ignore_rules
from skillmem.git.run import Git, GitError
from skillmem.lint.context import Context, ResolvedLink
from skillmem.lint.diagnostic import Diagnostic
from skillmem.markdown.model import Link
from skillmem.markdown.source import Source
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folder_of, is_markdown
from skillmem.notebook.resolve import Target, written_path
from skillmem.notebook.scan import Kind

RULES = (
    "conflict-marker",
    "dead-anchor",
    "dead-link",
    "hidden-text",
    "not-loaded",
    "not-utf8",
    "outside-link",
    "secret",
    "stale-",
)
"""The names, or their starts, of the rules that find what breaks in any Markdown file."""


class AgentContext(Context):
    def __init__(self, project: Path, settings: Settings) -> None:
        self._project, listed = project, project_files(project)
        named = [path for path in agent_files(project, listed) if self._own_path(project / path)]
        self._check = ProjectCheck(project, named)
        imported = (
            file for *_, loading in self._check.loadings for file in loading.files if is_markdown(file.name)
        )
        paths = set(filter(None, map(self._own_path, (*(project / path for path in named), *imported))))
        self._listed, self._installed = set(listed), installed_skills(project)
        self._with_imports = {
            self._own_path(project / path) for path in named if INSTRUCTION_FILE.fullmatch(path)
        }
        notebook = Notebook(project, _entries(listed, paths), project=project)
        super().__init__(notebook, settings._replace(lessons=LessonSettings()))

    def _own_path(self, file: Path) -> str | None:
        """Where a file really is, unless a symlink leads out of the project or nowhere."""
        real = real_path(file)
        inside = is_in_work_tree(real, self._project) and os.path.isfile(real)
        return real.relative_to(self._project).as_posix() if inside else None

    def over(self, notebook: Notebook, texts: Mapping[Path, str | None]) -> Self:
        """The context for an earlier state. `texts` are those of the files that have changed since."""
        other = copy(self)
        for name in vars(self):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(other, name)
        Context.__init__(other, notebook, self.settings)
        other._check = self._check.supposing(texts)
        return other

    def is_silenced(self, rule: str, path: str, line: int) -> bool:
        """A skill that was installed from elsewhere does not speak of this project's code."""
        is_foreign = rule.startswith("stale-") and any(f"skills/{name}/" in path for name in self._installed)
        return is_foreign or super().is_silenced(rule, path, line)

    def not_loaded(self) -> list[tuple[str, Fault]]:
        found = ((self._own_path(file), fault) for file, fault in self._check.faults())
        return list(
            dict.fromkeys((path, fault) for path, fault in found if path and self.notebook.usable(path))
        )

    @cached_property
    def dead_links(self) -> list[ResolvedLink]:
        """With the imports of missing files, and without what an agent can follow or is not meant to."""
        links = (each for each in super().dead_links if self._is_meant(each))
        dead = [each for each in (*links, *self._imports()) if self._is_missing(each)]
        generated = self._git_ignores({each.target.path for each in dead})
        return [each for each in dead if each.target.path not in generated]

    def _is_meant(self, each: ResolvedLink) -> bool:
        """Instructions show what to write, as in `[title](url)`, far more often than notes do."""
        written = written_path(each.link)
        names_a_file = "." in posixpath.basename(written) or written.startswith(("./", "../"))
        return each.link.kind != "wikilink" and names_a_file and not set("<>{}[]*$") & set(written)

    def _imports(self) -> Iterator[ResolvedLink]:
        for path, mentions in self.extracted(_markdown_imports).items():
            for name, start, _, _ in mentions if path in self._with_imports else ():
                target = Target(*self.resolver.locate(posixpath.join(folder_of(path), name)))
                yield ResolvedLink(path, Link("inline", f"@{name}", start - 1, start + len(name)), target)

    def _is_missing(self, each: ResolvedLink) -> bool:
        """An agent also finds a path from the project's root. A submodule may not be checked out."""
        places = [each.target.path, posixpath.normpath(written_path(each.link).removeprefix("@").lstrip("/"))]
        in_submodule = any(above.as_posix() in self._listed for above in Path(each.target.path).parents)
        exists = any(self.notebook.exists(os.path.normpath(self._project / place)) for place in places)
        return each.target.status == "dead" and not (exists or in_submodule)

    def _place(self, each: ResolvedLink) -> tuple[int, int, bool]:
        for _, start, line, column in self.notebook.extracted(each.path, _markdown_imports) or ():
            if start - 1 == each.link.start:
                return line, column, True
        return super()._place(each)

    def _git_ignores(self, paths: set[str]) -> Iterable[str]:
        with suppress(GitError):
            if self.notebook.repository:
                return ignore_rules(Git(self._project), paths)
        return ()

    def merged(self, notebook: Notebook, own: list[Diagnostic], found: list[Diagnostic]) -> list[Diagnostic]:
        """A notebook's findings and these, with paths from its root. It learns of the files, to show them."""

        def rebased(path: str) -> str:
            return Path(os.path.relpath(self._project / path, notebook.root)).as_posix()

        # A key in a file that git ignores has not leaked.
        unshared = self._git_ignores({each.path for each in found if each.rule == "secret"} - self._listed)
        kept = (each for each in found if each.rule != "secret" or each.path not in unshared)
        moved = (_softened(each)._replace(path=rebased(each.path), fix=None) for each in kept)
        added = [each for each in moved if each.rule == "not-loaded" or not notebook.has_note(each.path)]
        notebook.agent_files = [path for path in map(rebased, self.checked) if not notebook.has_note(path)]
        return sorted((*own, *added), key=lambda each: (each.path, each.line, each.column, each.rule))


def _softened(each: Diagnostic) -> Diagnostic:
    """Instructions often name a file that is gone on purpose: to forbid it, or as one of any project."""
    is_doubtful = each.rule == "stale-reference" and each.fix is None and each.severity == "warning"
    return each._replace(severity="hint") if is_doubtful else each


def _markdown_imports(source: Source) -> list[tuple[str, int, int, int]]:
    """The name, offset, line and column of each `@word` that can only mean a file of the project."""
    return [
        (each.name, each.start, *source.lines.position(each.start - 1))
        for each in find_imports(source.text)
        if is_markdown(each.name)
        and not each.name.startswith(("~", "/"))
        and not set("<>{}[]*$") & set(each.name)
    ]


def _entries(listed: list[str], notes: set[str]) -> dict[str, Kind]:
    entries: dict[str, Kind] = dict.fromkeys(listed, "file")
    entries |= dict.fromkeys(notes, "note")
    for folder in {folder_of(path) for path in entries}:
        while folder and folder not in entries:
            entries[folder], folder = "folder", folder_of(folder)
    return dict(sorted(entries.items()))
