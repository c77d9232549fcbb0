"""Tell the findings that a branch caused from those that were there before it.

The notebook is linted a second time as it was at the merge base. Nothing is checked out for that: it is
today's scan, with git's changes taken back in memory.
"""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from skillmem.cache import CacheFile, notebook_cache
from skillmem.errors import UsageError
from skillmem.git.changes import Changed, changed_since, contents, merge_base
from skillmem.git.code_names import MAX_SOURCE_BYTES, names_in, size_limit
from skillmem.git.history import local_git
from skillmem.lint.baseline import entry_of, held_back
from skillmem.lint.cache import code_version
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.rules.orphan_note import orphans
from skillmem.lint.run import run_rules
from skillmem.lint.stale import stale_citations
from skillmem.notebook.baseline import Entry
from skillmem.notebook.note import decode
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folders_above, is_hidden, is_markdown, name_of, relative_to


class Branch:
    """The changes since HEAD left `ref`, uncommitted ones included."""

    def __init__(self, context: Context, ref: str, like: "Branch | None" = None) -> None:
        """`like` is the same branch in another context, which has asked git already."""
        self.context, self.paths = context, context.shared(stale_citations).paths
        removed = self.paths.removed
        if not removed.repository:
            raise UsageError(f"--since needs git, and {context.notebook.root} is in no repository.")
        self.ref, self._git = ref, local_git(removed.repository)
        self.base: str = like.base if like else merge_base(self._git, ref)
        self.changes: list[Changed] = (
            like.changes if like else changed_since(self._git, self.base, removed.uncommitted)
        )
        if removed.error:
            raise removed.error

    @cached_property
    def code(self) -> list[tuple[Changed, bytes, bytes]]:
        """The changes to anything but prose and media, with the old and the new content."""
        code = [each for each in self.changes if size_limit(each.old_path) or size_limit(each.path)]
        return list(contents(self._git, code, MAX_SOURCE_BYTES))

    def in_notebook(self, path: str) -> str | None:
        """A path from the repository's root as one from the notebook's, if the repository holds that."""
        folder = self.paths.in_repository("")
        return folder and relative_to("_" if folder == "." else f"{folder}/_", path)

    def marked(self, found: list[Diagnostic], select: Collection[str], cached: bool) -> list[Diagnostic]:
        """Today's findings, with `is_old` set on those that the merge base had too."""
        if not found or not self.changes:
            return [each._replace(is_old=True) for each in found]
        # Files that git does not track count as unchanged. Where one matters, it shows in today's findings.
        inputs = [(each.path, each.line, each.rule, each.message) for each in found], self.context.settings
        key = code_version(), self.base, sha256(ascii(inputs).encode()).digest(), self._edits_with(found)
        file = CacheFile(
            notebook_cache(self.context.notebook.root) / f"since-{type(self.context).__name__}", key
        )
        if (positions := file.load() if cached else None) is None:
            positions = self._caused(found, select)
            if cached:
                file.save(positions)
        new = set(positions)
        return [each._replace(is_old=at not in new) for at, each in enumerate(found)]

    def _edits_with(self, found: Sequence[Diagnostic]) -> list[tuple[str, str, str]]:
        """The old path and today's version of each changed note that has a finding."""
        paths, notebook = {each.path for each in found}, self.context.notebook
        changed = ((each, self.in_notebook(each.path)) for each in self.changes if is_markdown(each.path))
        notes = ((each, notebook.usable(path)) for each, path in changed if path in paths)
        return [(each.old_path, note.path, note.version) for each, note in notes if note]

    def _caused(self, found: Sequence[Diagnostic], select: Collection[str]) -> list[int]:
        before, today = self.before, self.context.notebook
        earlier = run_rules(before, select=select)
        # Many orphans are reported as one finding, and a few each on its own.
        if any(each.rule == "orphan-note" for each in earlier):
            unlisted = set(orphans(before)) - {each.path for each in earlier if each.rule == "orphan-note"}
            earlier += (Diagnostic("orphan-note", "hint", path, 1, 1, "", "") for path in unlisted)
        lines = {(self._moved(each.path), each.rule, _line(before.notebook, each)) for each in earlier}
        is_old_line = [(each.path, each.rule, _line(today, each)) in lines for each in found]
        allowed = Counter[Entry](entry_of(each._replace(path=self._moved(each.path))) for each in earlier)
        # Of findings that are alike, those on a line that was there are the old ones. A secret on any other
        # line is new, even if it takes an old one's place.
        order = sorted(range(len(found)), key=lambda at: not is_old_line[at])
        new = set(
            held_back(
                [found[at] for at in order if is_old_line[at] or found[at].rule != "secret"], allowed
            ).new
        )
        return [
            at
            for at, each in enumerate(found)
            if each in new or (each.rule == "secret" and not is_old_line[at])
        ]

    def _moved(self, path: str) -> str:
        return self.moves.get(path, path)

    @cached_property
    def moves(self) -> dict[str, str]:
        """Today's path of each note that was renamed. Git finds no old name for an untracked file."""
        pairs = [(each.old_path, each.path) for each, _, _ in self._notes if each.old_path != each.path]
        deleted = [(each.path, old) for each, old, _ in self._notes if self._existed.get(each.path)]
        added = {each.path: new for each, _, new in self._notes if not each.old}
        for path, old in deleted:
            alike = [other for other, new in added.items() if new == old or name_of(other) == name_of(path)]
            pairs += [(path, alike[0])] if len(alike) == 1 else []
        return {self.in_notebook(old) or old: self.in_notebook(new) or new for old, new in pairs}

    @cached_property
    def before(self) -> Context:
        today = self.context.notebook
        entries, outside = dict(today.entries), set(today.outside)
        lists_hidden = any(path.startswith(".") for path in entries)  # As that of agents' files does.
        for path, existed in self._existed.items():
            if not (inside := self.in_notebook(path)):
                continue
            if not existed:
                entries.pop(inside, None)
                outside.discard(inside)
            elif not is_hidden(inside) or (lists_hidden and not inside.startswith("../")):
                entries[inside] = (
                    "folder" if path in self._folders else "note" if is_markdown(path) else "file"
                )
        notebook = Notebook(
            today.root,
            dict(sorted(entries.items())),
            index=today.named_index,
            outside=sorted(outside),
            project=today.project,
        )
        notebook.facts, notebook.known = today.facts, dict(today.known)
        notebook.existed = {
            os.path.normpath(self._git.folder / path): was for path, was in self._existed.items()
        }
        for each, old, _ in self._notes:
            if each.old and (inside := self.in_notebook(each.old_path)) and notebook.has_note(inside):
                notebook.assume(decode(inside, old))
        context = self._context_for(notebook)
        context.earlier_results = self.context.results
        stale = context.shared(stale_citations)
        stale.paths.removed.existed = self._existed
        stale.names.existed = {
            name for each, old, _ in self.code if old for name in names_in(each.old_path, old)
        }
        return context

    def _context_for(self, notebook: Notebook) -> Context:
        from skillmem.lint.agent_files import AgentContext

        if not isinstance(self.context, AgentContext):
            return Context(notebook, self.context.settings)
        texts: dict[Path, str | None] = {self._git.folder / each.path: None for each, *_ in self._notes}
        # The tools keep their settings in hidden folders.
        for each, old, _ in (*self._notes, *(one for one in self.code if is_hidden(one[0].old_path))):
            texts[self._git.folder / each.old_path] = old.decode(errors="replace") if each.old else None
        return self.context.over(notebook, texts)

    @cached_property
    def _notes(self) -> list[tuple[Changed, bytes, bytes]]:
        notebook = self.context.notebook
        markdown = (
            (each, self.in_notebook(each.old_path) or "../")
            for each in self.changes
            if is_markdown(each.old_path)
        )
        own = [
            each
            for each, old in markdown
            if not old.startswith("../")
            or old in notebook.outside
            or notebook.has_note(self.in_notebook(each.path) or "")
        ]
        return list(contents(self._git, own, MAX_SOURCE_BYTES))

    @cached_property
    def _existed(self) -> dict[str, bool]:
        """Whether the merge base had it, for each file and folder that has come or gone since."""
        old = {each.old_path for each in self.changes if each.old}
        new = {each.path for each in self.changes} - old
        old_folders = {folder for path in old for folder in folders_above(path)}
        gone = {path for path in old | old_folders if not self.paths.removed.on_disk(path)}
        added = {folder for path in new for folder in folders_above(path)} - old_folders
        return dict.fromkeys(new | (added and added - self._folders), False) | dict.fromkeys(gone, True)

    @cached_property
    def _folders(self) -> set[str]:
        return set(self._git.text("ls-tree", "-rdz", "--name-only", self.base).split("\0"))


def _line(notebook: Notebook, finding: Diagnostic) -> str:
    note = notebook.usable(finding.path)
    return notebook.source(note).lines.text(finding.line).strip() if note else ""
