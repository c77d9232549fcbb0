"""Move a copy aside when another machine has collected a different file of the same name."""

import os
from collections.abc import Callable, Container
from functools import partial
from pathlib import Path

from skillmem.collect.ledger import Copy, load_ledger, save_ledger
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import NotebookPath, folder_of, name_of
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.atomic import read_regular
from skillmem.store.plan import Plan, note_change


def make_room(root: Path, added: Container[str], read: Callable[[str], bytes]) -> list[Applied]:
    """`added` are the remote's new paths, and `read` gives their content. The caller holds the lock."""
    ledger, moves = load_ledger(root), []
    # A move rewrites links in other copies, which may then differ from the remote's too.
    while clash := next((key for key, copy in ledger.items() if _clashes(root, copy, added, read)), None):
        from skillmem.collect.copies import numbered

        old = ledger[clash].path
        names = numbered(
            f"{folder_of(old)}/{name_of(old)[: len(os.path.basename(clash)) - 3]}{old[-3:]}".lstrip("/")
        )
        new = next(
            name
            for name in names
            if not os.path.lexists(root / name)
            and (name not in added or read(name) == read_regular(root / old))
        )
        moves.append(apply_locked(root, partial(_plan, root, ledger, old, new), []))
        rewritten = {
            version_of(change.before): version_of(change.after)
            for change in moves[-1].plan.changes
            if change.before and change.after
        }
        for key, copy in ledger.items():
            is_moved, version = copy.path == old, rewritten.get(copy.version, copy.version)
            version = version_of(read_regular(root / new) or b"") if is_moved else version
            ledger[key] = copy._replace(path=new if is_moved else copy.path, version=version)
        save_ledger(root, ledger)
    return moves


def _clashes(root: Path, copy: Copy, added: Container[str], read: Callable[[str], bytes]) -> bool:
    mine = read_regular(root / copy.path) if copy.path in added else None
    return mine is not None and version_of(mine) == copy.version and read(copy.path) != mine


def _plan(root: Path, ledger: dict[str, Copy], old: str, new: str) -> Plan:
    from skillmem.collect.listings import Listings, index_target
    from skillmem.edit.move import plan_move

    copies = [copy for copy in ledger.values() if copy.path == old]
    plan = plan_move(root, NotebookPath(old), NotebookPath(new), copies[0].version, links=True)
    changes = {change.path: change for change in plan.changes}
    if folder_of(old) and (listing := changes.get(index_target(old))) and listing.before and listing.after:
        listings = Listings(root, {folder_of(listing.path): listing.after.decode()})
        for copy in (copy for copy in copies if copy.claim):
            listings.release(old, copy.claim)
            listings.claim(new, copy.claim)
        changes[listing.path] = note_change(listing.path, listing.before.decode(), listings.notes[0].text)
    return plan._replace(changes=tuple(changes.values()))
