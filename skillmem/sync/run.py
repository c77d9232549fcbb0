"""Run `sync`: lock the repository, clean up after a killed sync, exchange commits and report conflicts."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillmem.config.locate import Location
from skillmem.errors import ConflictError, SkillmemError
from skillmem.git.folders import common_git_folder
from skillmem.git.run import Git
from skillmem.notebook.scan import require_folder
from skillmem.store.paths import create_state, state_path
from skillmem.sync import messages
from skillmem.sync.address import GIT_TOKEN_VARIABLE, Address, cnb_address, parse_address
from skillmem.sync.exchange import Synced, SyncOptions, dry_run_exchange, exchange
from skillmem.sync.integrate import Integration, MakeRoom
from skillmem.sync.remote import configured_address
from skillmem.sync.repository import (
    Repository,
    check_repository,
    create_repository,
    dry_run_copy,
    git_folder,
    open_repository,
    refuse_host,
)
from skillmem.workers.lock import file_lock

_GIT_LOCK_WAIT_SECONDS = 2.0


@contextmanager
def marked_as_running(repository: Repository) -> Iterator[None]:
    """Mark the repository as in use. A leftover mark means that git's lock files are a killed sync's."""
    mark = repository.folder / "skillmem-running"
    deadline = time.monotonic() + _GIT_LOCK_WAIT_SECONDS
    # The git of a killed sync may still be at work, and then removes its own.
    while (locks := _locks(repository)) and time.monotonic() < deadline:
        time.sleep(0.05)
    for lock in locks:
        if not (repository.is_ours or mark.exists()):
            message = f"Another git is at work in {repository.root}. If none is, remove {lock}."
            raise SkillmemError(message, code="git-busy")
        lock.unlink(missing_ok=True)
    mark.touch()
    try:
        yield
    finally:
        if not _locks(repository):
            mark.unlink(missing_ok=True)


def _locks(repository: Repository) -> list[Path]:
    common = common_git_folder(repository.folder)
    named = [repository.folder / "index.lock", repository.folder / "HEAD.lock", common / "config.lock"]
    named.append(common / "packed-refs.lock")
    return [*filter(Path.exists, named), *(common / "refs").rglob("*.lock")]


OLDEST_GIT = (2, 31)
_SYNC_LOCK_WAIT_SECONDS = 600


def sync(location: Location, options: SyncOptions, make_room: MakeRoom) -> Synced:
    """Raises for conflicts and for changes that need a decision, once everything else has been exchanged."""
    given = parse_address(options.remote) if options.remote is not None else None
    Git(Path(location.root.anchor)).require(*OLDEST_GIT)
    if given:
        refuse_host(location.root, given)
    elif not git_folder(location).exists() and not _default_address(location):
        raise _no_remote(location, options)
    with (_dry_run_session if options.dry_run else _session)(location) as repository:
        check_repository(repository, location.settings)
        address = given or configured_address(repository) or _default_address(location)
        if address is None:
            raise _no_remote(location, options)
        local = Integration(
            repository,
            location._replace(root=repository.root),
            options.preference,
            options.allow_deletes,
            options.command,
            make_room,
        )
        if address.token:
            local.warnings.append(
                "The URL holds a token. skillmem stores none, and git should not: "
                f"put it in {GIT_TOKEN_VARIABLE} or a git credential helper."
            )
        synced = (dry_run_exchange if options.dry_run else exchange)(local, address, options)
    refusals = messages.refusals(local.held, local.marked, options.command)
    if (synced.conflicts or refusals) and not options.dry_run:
        raise _unfinished(local, synced, refusals)
    return synced._replace(warnings=(*synced.warnings, *refusals.values()))


def has_remote(location: Location) -> bool:
    folder = git_folder(location)
    known = (
        location.root.is_dir()
        and folder.exists()
        and configured_address(open_repository(location.root, folder))
    )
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
        with marked_as_running(repository):
            yield repository


@contextmanager
def _dry_run_session(location: Location) -> Iterator[Repository]:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch, TemporaryDirectory() as empty:
        root = location.root if location.root.exists() else Path(empty)
        require_folder(root)
        yield dry_run_copy(root, git_folder(location), Path(scratch))


def _default_address(location: Location) -> Address | None:
    # The variable names one repository for a whole machine, and a project's notes do not belong in that.
    return None if location.host else cnb_address(location.settings.cnb)


def _no_remote(location: Location, options: SyncOptions) -> SkillmemError:
    message = f"{location.root} has no remote yet. Run `{options.command} --remote URL` once."
    return SkillmemError(message, code="no-remote")


def _unfinished(local: Integration, synced: Synced, refusals: dict[str, str]) -> SkillmemError:
    """The error that names what waits for a person: conflicts, and changes that were not sent."""
    root, held = local.location.root, local.held
    lines = [
        *["Both sides changed the same thing."] * bool(synced.conflicts),
        *(messages.conflict(root, path, held[path].detail, local.command) for path in synced.conflicts),
        *refusals.values(),
        "Everything else is synced, except as the warnings say."
        if synced.warnings
        else "Everything else is synced.",
        *(f"warning: {warning}" for warning in synced.warnings),
    ]
    return (ConflictError if synced.conflicts else SkillmemError)(
        "\n".join(lines),
        code=None if synced.conflicts else next(iter(refusals)),
        **{name: list(getattr(synced, name)) for name in ("conflicts", "changed", "sent", "left_out")},
    )
