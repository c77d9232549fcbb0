"""Move a copy or a project's folder aside when another machine has collected a different one of that name."""

import os
from collections.abc import Callable, Container, Iterator
from functools import partial
from pathlib import Path

from skillmem.collect.ledger import Copy, load_ledger, numbered, save_ledger, suffix_of
from skillmem.collect.listings import index_target, with_claim, without_claim
from skillmem.config.locate import Location
from skillmem.config.settings import SETTINGS_NAME, is_teams
from skillmem.errors import SkillmemError
from skillmem.notebook.collected import Project, owner_keys
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import NotebookPath, folder_of
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.atomic import read_regular
from skillmem.store.plan import Plan, Rename

Reader = Callable[[str], bytes]


def make_room(location: Location, added: Container[str], read: Reader) -> list[Applied]:
    """`added` are the remote's new paths and settings, and `read` reads them. The caller holds the lock."""
    ledger, moves = load_ledger(root := location.root), []
    is_personal = ledger and location.is_global and not location.settings.team
    if is_personal and SETTINGS_NAME in added and is_teams(read(SETTINGS_NAME)):
        message = f"The remote is a team's notebook, and {root} has your agents' memory. Nothing was sent."
        advice = "Sync the team's in another folder with --dir, or set `team: true` here to share yours."
        raise SkillmemError(f"{message} {advice}", code="shared-notebook")
    # A move rewrites links in other copies, which may then differ from the remote's too.
    while rename := next(_clashes(root, ledger, added, read), None):
        moves.append(apply_locked(root, partial(_plan, root, ledger, rename), []))
        changes = (change for change in moves[-1].plan.changes if change.before and change.after)
        rewritten = {version_of(one.before or b""): version_of(one.after or b"") for one in changes}
        for key, copy in ledger.items():
            moved = read_regular(root / rename.new) if copy.path == rename.old else None
            version = rewritten.get(copy.version, copy.version) if moved is None else version_of(moved)
            ledger[key] = copy._replace(path=rename.follow(copy.path), version=version)
        save_ledger(root, ledger)
    return moves


def _clashes(root: Path, ledger: dict[str, Copy], added: Container[str], read: Reader) -> Iterator[Rename]:
    for path in sorted(filter(added.__contains__, {index_target(copy.path) for copy in ledger.values()})):
        own, other = owner_keys(read_regular(root / path) or b""), owner_keys(read(path))
        new = own and other and not Project("", own).is_same(other) and f"{folder_of(path)}-{own[0]}"
        if new and not os.path.lexists(root / new):
            yield Rename(folder_of(path), new)
    for key, copy in ledger.items():
        mine = read_regular(root / copy.path) if copy.path in added else None
        if mine is not None and version_of(mine) == copy.version and read(copy.path) != mine:
            names = numbered(copy.path[:-3].removesuffix(suffix_of(key, copy)) + copy.path[-3:])
            free = (name for name in names if not os.path.lexists(root / name))
            yield Rename(copy.path, next(name for name in free if name not in added or read(name) == mine))


def _plan(root: Path, ledger: dict[str, Copy], rename: Rename) -> Plan:
    from skillmem.edit.move import plan_move

    copies = [copy for copy in ledger.values() if copy.path == rename.old]
    version = copies[0].version if copies else None
    plan = plan_move(root, NotebookPath(rename.old), NotebookPath(rename.new), version, links=True)
    changes = {change.path: change for change in plan.changes}
    if (listing := changes.get(index_target(rename.old))) and listing.after:
        text = listing.after.decode()
        for claim in (copy.claim for copy in copies if copy.claim):
            text = with_claim(without_claim(text, claim), rename.new, claim)
        changes[listing.path] = listing._replace(after=text.encode())
    return plan._replace(changes=tuple(changes.values()))
