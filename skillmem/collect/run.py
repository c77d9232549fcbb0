"""Run `collect`: read the tools' memory, and apply the plan that copies and indexes it."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from skillmem.cache import notebook_key, state_folder
from skillmem.collect.copies import Copies
from skillmem.collect.deleted import settle_missing
from skillmem.collect.ledger import load_ledger, save_ledger
from skillmem.collect.links import with_images
from skillmem.collect.sources import Source, find_sources
from skillmem.config.locate import Location
from skillmem.detect.secrets import mask_secrets
from skillmem.edit.starters import create, missing_starters
from skillmem.errors import SkillmemError
from skillmem.git.folders import repository_root
from skillmem.git.ignore import ignore_rules
from skillmem.git.run import Git
from skillmem.notebook.collected import project_root
from skillmem.notebook.note import Unsupported, load
from skillmem.notebook.private import keep_private, private_paths
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.lock import locked
from skillmem.store.plan import Plan

_LOCAL = re.compile(r"\.local\.md$|^\.claude/agent-memory-local/", re.IGNORECASE)


def collect(
    location: Location,
    folders: Mapping[str, Path],
    strip_guidance: Callable[[str], str],
    *,
    personal: bool,
    force: bool,
    dry_run: bool,
) -> Applied:
    """`personal` takes all memory into any notebook. `force` also replaces edited and deleted copies."""
    root, warnings, images = location.root, list[str](), dict[str, bytes]()
    project = None if personal or location.is_global else location.host
    sources = find_sources(folders, project or project_root(Path.cwd()) or Path.cwd(), alone=bool(project))
    withheld = partial(_withheld, root, project)
    private = withheld([source.file for source in sources])
    elsewhere = [source for source in sources if not source.file.resolve().is_relative_to(root)]
    read = _read([source for source in elsewhere if source.file not in private], strip_guidance, warnings)
    texts = {one: with_images(one, text, withheld, images) for one, text in read.items() if text}
    if texts and not (personal or project) and _is_shared(location):
        raise SkillmemError(
            f"{root} is not a personal notebook, and others may read it. Nothing was collected. "
            "To put your personal memory of every project there, run `skillmem collect --personal` on it.",
            code="shared-notebook",
        )
    by_file, attempts = {str(source.file): texts.get(source, "") for source in read}, list[Copies]()

    def planner() -> Plan:
        ledger, deleted = settle_missing(root, load_ledger(root), by_file)
        attempts.append(copies := Copies(location, ledger, force))
        copies.plan(texts, deleted | set(map(str, private)), images)
        keep_private(root, () if dry_run else copies.private)
        changes = tuple(copies.changes.values())
        return Plan("collect", f"collect {len(changes)} files", changes, warnings=tuple(copies.warnings))

    if dry_run or not (texts or load_ledger(root)):
        return Applied(plan := planner(), None, (*warnings, *plan.warnings), dry_run)
    if texts and not location.find_index():  # Or OpenClaw's MEMORY.md would become the index.
        create(missing_starters(root))
    with locked(root) as recovered:
        applied = apply_locked(root, planner, [*recovered, *warnings])
        if attempts[-1].ledger != load_ledger(root):
            save_ledger(root, attempts[-1].ledger)
    return applied


def _is_shared(location: Location) -> bool:
    """One that is synced is personal if it has been collected into before."""
    root, is_teams = location.root, location.settings.team
    if location.is_global:
        is_projects = location.host is not None and location.host == project_root(root)
        return (is_teams or is_projects) and not load_ledger(root)
    is_synced = (state_folder() / "git" / notebook_key(root)).exists() or (root / ".git").exists()
    return is_teams or bool(repository_root(root.parent)) or (is_synced and not load_ledger(root))


def _withheld(root: Path, project: Path | None, files: list[Path]) -> set[Path]:
    """What a project keeps out of git, or once did, stays out of its notebook, which others read."""
    if not project:
        return set()
    names = {name for file in files for name in (file, file.resolve()) if name.is_relative_to(project)}
    inside = {name.relative_to(project).as_posix(): name for name in names}
    ignored = ignore_rules(Git(project), inside, tracked=False) if repository_root(project) else {}
    kept = {name for path, name in inside.items() if path in ignored or _LOCAL.search(path)}
    outside = {Path(os.path.relpath(name, root)).as_posix(): name for name in names}
    kept |= {outside[path] for path in private_paths(root, outside) & outside.keys()}
    return {file for file in files if {file, file.resolve()} & kept}


def _read(
    sources: list[Source], strip_guidance: Callable[[str], str], warnings: list[str]
) -> dict[Source, str]:
    """A source with nothing in it but guidance reads as empty."""
    texts = {}
    for source in sources:
        note = load(source.file.parent, source.file.name)
        if isinstance(note, Unsupported):
            warnings.append(f"{source.file} was not collected: it is {note.reason}.")
            continue
        masked = mask_secrets(text := strip_guidance(note.text))
        texts[source] = masked if text.strip("\ufeff \t\r\n") else ""
        if masked != text:
            warnings.append(f"{source.file} holds a secret, which is left out of its copy.")
    return texts
