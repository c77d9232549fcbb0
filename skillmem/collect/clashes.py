"""Move a copy aside when another machine has collected a different file of the same name."""

import os
from collections.abc import Callable, Container
from functools import partial
from pathlib import Path

from skillmem.collect.ledger import Copy, load_ledger, numbered, save_ledger, suffix_of
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import NotebookPath
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.atomic import read_regular
from skillmem.store.plan import Plan


def make_room(root: Path, added: Container[str], read: Callable[[str], bytes]) -> list[Applied]:
    """`added` are the remote's new paths, and `read` gives their content. The caller holds the lock."""
    ledger, moves = load_ledger(root), []
    # A move rewrites links in other copies, which may then differ from the remote's too.
    while clash := next((key for key, copy in ledger.items() if _clashes(root, copy, added, read)), None):
        old = ledger[clash].path
        names = numbered(old[:-3].removesuffix(suffix_of(clash, ledger[clash])) + old[-3:])
        free = (name for name in names if not os.path.lexists(root / name))
        new = next(name for name in free if name not in added or read(name) == read_regular(root / old))
        moves.append(apply_locked(root, partial(_plan, root, ledger, old, new), []))
        changes = (change for change in moves[-1].plan.changes if change.before and change.after)
        rewritten = {version_of(one.before or b""): version_of(one.after or b"") for one in changes}
        for key, copy in ledger.items():
            if copy.path == old:
                ledger[key] = copy._replace(path=new, version=version_of(read_regular(root / new) or b""))
            else:
                ledger[key] = copy._replace(version=rewritten.get(copy.version, copy.version))
        save_ledger(root, ledger)
    return moves


def _clashes(root: Path, copy: Copy, added: Container[str], read: Callable[[str], bytes]) -> bool:
    mine = read_regular(root / copy.path) if copy.path in added else None
    return mine is not None and version_of(mine) == copy.version and read(copy.path) != mine


def _plan(root: Path, ledger: dict[str, Copy], old: str, new: str) -> Plan:
    from skillmem.collect.listings import index_target, with_claim, without_claim
    from skillmem.edit.move import plan_move

    copies = [copy for copy in ledger.values() if copy.path == old]
    plan = plan_move(root, NotebookPath(old), NotebookPath(new), copies[0].version, links=True)
    changes = {change.path: change for change in plan.changes}
    if (listing := changes.get(index_target(old))) and listing.after:
        text = listing.after.decode()
        for claim in (copy.claim for copy in copies if copy.claim):
            text = with_claim(without_claim(text, claim), new, claim)
        changes[listing.path] = listing._replace(after=text.encode())
    return plan._replace(changes=tuple(changes.values()))
