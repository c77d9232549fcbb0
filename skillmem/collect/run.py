"""Run `collect`: read the tools' memory, and apply the plan that copies and indexes it."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skillmem.cache import notebook_key, state_folder
from skillmem.collect.copies import Copies, plan_copies
from skillmem.collect.deleted import settle_missing
from skillmem.collect.images import image_changes, with_image_names
from skillmem.collect.ledger import load_ledger, save_ledger
from skillmem.collect.listings import index_target
from skillmem.collect.sources import Source, find_sources
from skillmem.config.locate import Location, locate
from skillmem.detect.secrets import mask_secrets
from skillmem.edit.index import index_change
from skillmem.edit.starters import create, missing_starters
from skillmem.errors import SkillmemError
from skillmem.git.folders import repository_root
from skillmem.git.ignore import ignore_rules
from skillmem.git.run import Git
from skillmem.notebook.collected import project_at
from skillmem.notebook.note import Note, Unsupported, load, version_of
from skillmem.notebook.private import keep_private, private_paths
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.lock import locked
from skillmem.store.plan import Plan

_LOCAL = re.compile(r"\.local\.md$|^\.claude/agent-memory-local/", re.IGNORECASE)


class Agents(NamedTuple):
    """What `connect` knows of the tools."""

    folders: Mapping[str, Path]
    strip_guidance: Callable[[str], str]


def collect(
    location: Location, agents: Agents, cwd: Path, *, personal: bool, force: bool, dry_run: bool
) -> Applied:
    """`personal` takes all memory into any notebook. `force` also replaces edited and deleted copies."""
    root, warnings, images = location.root, list[str](), dict[str, bytes]()
    project = None if personal or location.is_global else location.host
    sources = _sources(location, project, agents, cwd)
    withheld = partial(_withheld, root, project)
    private = withheld([source.file for source in sources])
    read = _read((source for source in sources if source.file not in private), agents, warnings)
    texts = {one: with_image_names(one, text, withheld, images) for one, text in read.items() if text}
    if not texts and not load_ledger(root):
        return Applied(Plan("collect", "collect"), None, tuple(warnings), dry_run)
    if not (personal or project or location.is_global or load_ledger(root)) and _is_shared(location):
        raise SkillmemError(
            f"{root} is not your global notebook, and others may read it. Nothing was collected. "
            "To put your personal memory of every project there, run `skillmem collect --personal` on it.",
            code="shared-notebook",
        )
    by_file = {str(source.file): texts.get(source, "") for source in read}
    attempts: list[Copies] = []

    def planner(root: Path = root) -> Plan:
        ledger, deleted = settle_missing(root, load_ledger(root), by_file)
        attempts.append(copies := plan_copies(root, texts, ledger, deleted | set(map(str, private)), force))
        if not dry_run:
            keep_private(root, copies.private)
        return _plan(root, copies, images)

    if dry_run:
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as empty:
            plan = planner(root if root.is_dir() else Path(empty))
        return Applied(plan, None, (*warnings, *plan.warnings), dry_run=True)
    if texts and not location.find_index():  # Or OpenClaw's MEMORY.md would become the index.
        create(missing_starters(root))
    with locked(root) as recovered:
        applied = apply_locked(root, planner, [*recovered, *warnings])
        _record(root, attempts[-1], _relink(root, attempts[-1]) or applied)
    return applied


def _sources(location: Location, project: Path | None, agents: Agents, cwd: Path) -> list[Source]:
    sources = find_sources(agents.folders, project or repository_root(cwd) or cwd)
    if project:  # Others read a project's notebook, so nothing from elsewhere goes there.
        keys = set(project_at(project).keys)
        sources = [source for source in sources if source.project and keys & set(source.project.keys)]
    return [source for source in sources if not source.file.resolve().is_relative_to(location.root)]


def _is_shared(location: Location) -> bool:
    is_synced = (state_folder() / "git" / notebook_key(location.root)).exists()
    return is_synced or location.settings.team or bool(repository_root(location.root))


def _withheld(root: Path, project: Path | None, files: list[Path]) -> set[Path]:
    """What a project keeps out of git, or once did, stays out of its notebook, which others read."""
    if not project:
        return set()
    inside = {file.relative_to(project).as_posix(): file for file in files if file.is_relative_to(project)}
    ignored = ignore_rules(Git(project), inside, tracked=False) if repository_root(project) else {}
    withheld = {file for path, file in inside.items() if path in ignored or _LOCAL.search(path)}
    if root.is_relative_to(project):
        outside = {Path(os.path.relpath(file, root)).as_posix(): file for file in inside.values()}
        withheld |= {outside[path] for path in private_paths(root, outside) & outside.keys()}
    return withheld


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


def _plan(root: Path, copies: Copies, images: Mapping[str, bytes]) -> Plan:
    changes = list(copies.changes.values())
    changes[:0] = image_changes(root, changes, images)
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
