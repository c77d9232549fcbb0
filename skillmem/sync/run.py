"""Run `sync`: lock the repository, clean up after a killed sync, exchange commits and report conflicts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from skillmem.config.locate import Location
from skillmem.errors import ConflictError, SkillmemError
from skillmem.git.locks import marked_as_running
from skillmem.git.objects import read_blobs
from skillmem.git.run import Git
from skillmem.notebook.scan import require_folder
from skillmem.store.paths import create_state, state_path
from skillmem.store.plan import file_diff
from skillmem.store.waiting import REASONS
from skillmem.sync import messages
from skillmem.sync.address import GIT_TOKEN_VARIABLE, Address, parse_address
from skillmem.sync.exchange import Synced, SyncOptions, dry_run_exchange, exchange
from skillmem.sync.files import Files
from skillmem.sync.integrate import Integration, MakeRoom
from skillmem.sync.remote import configured_address
from skillmem.sync.repository import (
    OLDEST_GIT,
    Repository,
    check_repository,
    create_repository,
    dry_run_copy,
    git_folder,
    open_repository,
    refuse_host,
)
from skillmem.sync.state import Decisions
from skillmem.text.merge import Side
from skillmem.workers.lock import file_lock

_SYNC_LOCK_WAIT_SECONDS = 600


Ask = Callable[[str, str, str], Side | None]
"""Takes a held change's path, reason and diff, and gives the side to keep, or None to leave it waiting."""


def sync(location: Location, options: SyncOptions, make_room: MakeRoom, ask: Ask | None = None) -> Synced:
    """Raises for conflicts and for changes that need a decision, once everything else has been exchanged."""
    local, synced = _run(location, options, make_room)
    # No lock is held while a person thinks.
    if ask and not options.dry_run and (answers := _answers(local, synced.held, ask)):
        decided = options._replace(decisions=Decisions(notes=tuple(answers), answers=answers))
        first, (local, synced) = synced, _run(location, decided, make_room)
        synced = synced._replace(
            applied=first.applied + synced.applied,
            sent=tuple(dict.fromkeys(first.sent + synced.sent)),
            warnings=tuple(dict.fromkeys(first.warnings + synced.warnings)),
        )
    refusals = messages.refusals(local.held, local.marked, options.command)
    if (synced.conflicts or refusals) and not options.dry_run:
        raise _unfinished(local, synced, refusals)
    return synced._replace(warnings=(*synced.warnings, *refusals.values()))


def _answers(local: Integration, paths: Sequence[str], ask: Ask) -> dict[str, Side]:
    """An answer is void if the file has changed since it was shown."""
    ids = {path: blob.id for path in paths if (blob := local.held[path].theirs)}
    contents, files = read_blobs(local.repository.git, ids.values()), Files(local.location.root)
    answers = {}
    for path in paths:
        diff = file_diff(contents.get(ids.get(path, "")), files.read(path), f"remote/{path}", f"here/{path}")
        if side := ask(path, REASONS[local.held[path].kind], diff):
            answers[path] = side
    return {path: side for path, side in answers.items() if Files(files.root).read(path) == files.read(path)}


def _run(location: Location, options: SyncOptions, make_room: MakeRoom) -> tuple[Integration, Synced]:
    given = parse_address(options.remote) if options.remote is not None else None
    no_remote = f"{location.root} has no remote yet. Run `{options.command} --remote URL` once."
    if given or not git_folder(location).exists():
        Git(Path(location.root.anchor)).require(*OLDEST_GIT)
    if given:
        refuse_host(location.root, given)
    elif not git_folder(location).exists() and not _default_address(location):
        raise SkillmemError(no_remote, code="no-remote")
    with (_dry_run_session if options.dry_run else _session)(location) as repository:
        check_repository(repository, location.settings)
        address = given or configured_address(repository) or _default_address(location)
        if address is None:
            raise SkillmemError(no_remote, code="no-remote")
        location = location._replace(root=repository.root)
        local = Integration(repository, location, options.decisions, options.command, make_room)
        if address.token:
            local.warnings.append(
                "The URL holds a token. skillmem stores none, and git should not: "
                f"put it in {GIT_TOKEN_VARIABLE} or a git credential helper."
            )
        return local, (dry_run_exchange if options.dry_run else exchange)(local, address, options)


def has_remote(location: Location) -> bool:
    folder = git_folder(location)
    exists = location.root.is_dir() and folder.exists()
    known = exists and configured_address(open_repository(location.root, folder))
    return bool(known or _default_address(location))


@contextmanager
def _session(location: Location) -> Iterator[Repository]:
    root = location.root
    if not root.exists():
        root.mkdir(parents=True, exist_ok=True)
    create_state(root)
    # A lock of its own: notes can be written while a sync waits for the network.
    with file_lock(state_path(root, "sync.lock"), _SYNC_LOCK_WAIT_SECONDS):
        if not (folder := git_folder(location)).exists():
            create_repository(root, folder)
        repository = open_repository(root, folder)
        with marked_as_running(folder, is_ours=repository.is_ours):
            yield repository


@contextmanager
def _dry_run_session(location: Location) -> Iterator[Repository]:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch, TemporaryDirectory() as empty:
        root = location.root if location.root.exists() else Path(empty)
        require_folder(root)
        yield dry_run_copy(root, git_folder(location), Path(scratch))


def _default_address(location: Location) -> Address | None:
    # The variable names one repository for a whole machine, and that holds the user's personal memory.
    repository = location.is_global and location.settings.cnb.repository()
    return Address("/".join(repository)) if repository else None


def _unfinished(local: Integration, synced: Synced, refusals: dict[str, str]) -> SkillmemError:
    """The error that names what waits for a person: conflicts, and changes that were not sent."""
    root, held = local.location.root, local.held
    lines = [
        *["Both sides changed the same thing."] * bool(synced.conflicts),
        *(messages.conflict(root, path, held[path].detail, local.command) for path in synced.conflicts),
        *refusals.values(),
        f"Everything else is synced{', except as the warnings say' * bool(synced.warnings)}.",
        *(f"warning: {warning}" for warning in synced.warnings),
    ]
    names = ("conflicts", "changed", "sent", "left_out", "held")
    details: dict[str, Any] = {name: list(getattr(synced, name)) for name in names}
    if synced.conflicts:
        return ConflictError("\n".join(lines), **details)
    return SkillmemError("\n".join(lines), code=next(iter(refusals)), **details)
