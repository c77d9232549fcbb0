"""Run `collect`: read the tools' memory, and apply the plan that copies and indexes it."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from skillmem.collect.copies import Copies, plan_copies
from skillmem.collect.ledger import Copy, load_ledger, save_ledger
from skillmem.collect.listings import index_target
from skillmem.collect.sources import Source, find_sources
from skillmem.config.locate import Location, locate
from skillmem.detect.secrets import mask_secrets
from skillmem.edit.index import index_change
from skillmem.edit.starters import create, missing_starters
from skillmem.git.folders import repository_root
from skillmem.git.ignore import ignore_rules
from skillmem.git.run import Git
from skillmem.notebook.collected import project_at
from skillmem.notebook.note import Note, Unsupported, load, version_of
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.lock import locked
from skillmem.store.plan import Plan


class Agents(NamedTuple):
    """What `connect` knows of the tools."""

    folders: Mapping[str, Path]
    strip_guidance: Callable[[str], str]


def collect(
    location: Location, agents: Agents, cwd: Path, *, force: bool = False, dry_run: bool = False
) -> Applied:
    """`force` also replaces edited copies and brings back deleted ones."""
    root, warnings = location.root, list[str]()
    sources = _sources(location, agents, cwd)
    private = _private_sources(location, sources)
    texts = _read((source for source in sources if source not in private), agents, warnings)
    gone = _deleted_sources(load_ledger(root)) | {
        str(source.file) for source in (*private, *texts) if not texts.get(source)
    }
    texts = {source: text for source, text in texts.items() if text}
    if not texts and not gone & load_ledger(root).keys():
        return Applied(Plan("collect", "collect"), None, tuple(warnings), dry_run)
    has_index = location.find_index()
    if dry_run:
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as empty:
            root = root if root.is_dir() else Path(empty)
            plan = _plan(root, plan_copies(root, texts, load_ledger(root), gone, force))
        return Applied(plan, None, (*warnings, *plan.warnings), dry_run=True)
    if not has_index:  # Or OpenClaw's MEMORY.md would become the index.
        create(missing_starters(root))
    with locked(root) as recovered:
        ledger, attempts = load_ledger(root), list[Copies]()

        def planner() -> Plan:
            attempts.append(plan_copies(root, texts, ledger, gone, force))
            return _plan(root, attempts[-1])

        applied = apply_locked(root, planner, [*recovered, *warnings])
        _record(root, attempts[-1], _relink(root, attempts[-1]) or applied)
    return applied


def _sources(location: Location, agents: Agents, cwd: Path) -> list[Source]:
    project = None if location.is_global else location.host
    sources = find_sources(agents.folders, project or repository_root(cwd) or cwd)
    if project:  # Others read a project's notebook, so nothing from elsewhere goes there.
        keys = set(project_at(project).keys)
        sources = [source for source in sources if source.project and keys & set(source.project.keys)]
    return [source for source in sources if not source.file.resolve().is_relative_to(location.root)]


def _private_sources(location: Location, sources: list[Source]) -> set[Source]:
    """What a project keeps out of git stays out of its notebook, which others read."""
    if location.is_global or not (project := location.host):
        return set()
    inside = {
        source.file.relative_to(project).as_posix(): source
        for source in sources
        if source.file.is_relative_to(project)
    }
    ignored = ignore_rules(Git(project), inside, tracked=False) if repository_root(project) else {}
    local = {source for source in sources if source.name.lower().endswith(".local.md")}
    return local | {inside[path] for path in ignored}


def _deleted_sources(ledger: Mapping[str, Copy]) -> set[str]:
    """The sources that were deleted. Where a tool's whole folder is missing, its copies are the backup."""

    def is_deleted(file: Path, path: str) -> bool:
        below_folder = path.count("/") - index_target(path).count("/")
        return not os.path.lexists(file) and any(map(os.path.isdir, file.parents[: max(below_folder, 0) + 1]))

    return {key for key, copy in ledger.items() if is_deleted(Path(key), copy.path)}


def _read(sources: Iterable[Source], agents: Agents, warnings: list[str]) -> dict[Source, str]:
    """A source with nothing in it but guidance reads as empty."""
    texts = {}
    for source in sources:
        note = load(source.file.parent, source.file.name)
        if isinstance(note, Unsupported):
            warnings.append(f"{source.file} was not collected: it is {note.reason}.")
        elif (text := agents.strip_guidance(note.text)).strip("\ufeff \t\r\n"):
            texts[source] = mask_secrets(text)
            if texts[source] != text:
                warnings.append(f"{source.file} holds a secret, which is left out of its copy.")
        else:
            texts[source] = ""
    return texts


def _plan(root: Path, copies: Copies) -> Plan:
    changes = list(copies.changes.values())
    link = index_change(root, copies.unlisted) if copies.unlisted else None
    if link and link.path not in copies.changes:
        changes.append(link)
    return Plan(
        "collect", f"collect {len(copies.changes)} notes", tuple(changes), warnings=tuple(copies.warnings)
    )


def _relink(root: Path, copies: Copies) -> Applied | None:
    """Where the index is itself a copy, a new one lacks the links to the others."""
    if locate(root).find_index() not in copies.changes:
        return None
    paths = dict.fromkeys(index_target(copy.path) for copy in copies.ledger.values())
    notes = [note for path in paths if isinstance(note := load(root, path), Note)]

    def planner() -> Plan:
        link = index_change(root, notes)
        return Plan("collect", "index the collected notes", (link,) if link else ())

    return apply_locked(root, planner, [])


def _record(root: Path, copies: Copies, last: Applied) -> None:
    """Links that collect added to a copy are no edit of it."""
    ledger = copies.ledger
    for path, before, after, *_ in last.plan.changes:
        if before and after and path == locate(root).find_index():
            unedited = [
                key for key, one in ledger.items() if (one.path, one.version) == (path, version_of(before))
            ]
            ledger |= {key: ledger[key]._replace(version=version_of(after)) for key in unedited}
    if ledger != load_ledger(root):
        save_ledger(root, ledger)
