"""A sync's options and result, and the loop that fetches, merges and pushes until a push is accepted."""

from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic, sleep
from typing import NamedTuple

from skillmem.edit.starters import PIPELINE, plan_cnb_pipeline
from skillmem.errors import SkillmemError
from skillmem.git.objects import Difference, differences, list_files, resolve, text_at
from skillmem.lessons.files import is_change
from skillmem.notebook.paths import is_markdown
from skillmem.store.apply import Applied, transact
from skillmem.sync.address import Address, RemoteError, known_tokens
from skillmem.sync.integrate import Integration
from skillmem.sync.messages import refusals
from skillmem.sync.outgoing import Outgoing
from skillmem.sync.remote import Remote, open_remote, remote_name
from skillmem.sync.state import Decisions

_LONGEST_PAUSE_SECONDS = 10.0


class SyncOptions(NamedTuple):
    remote: str | None = None
    decisions: Decisions = Decisions()
    squash: bool = False
    allow_secrets: bool = False
    cnb_index: bool = False
    dry_run: bool = False
    command: str = "skillmem sync"
    """How the user runs a sync of this notebook, for advice."""


class Synced(NamedTuple):
    remote: str
    branch: str
    applied: tuple[Applied, ...]
    """What came into the notebook: one operation for each merge."""
    sent: tuple[str, ...]
    conflicts: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    dry_run: bool = False
    left_out: tuple[str, ...] = ()
    held: tuple[str, ...] = ()

    @property
    def changed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(path for applied in self.applied for path in applied.changed))


def exchange(local: Integration, address: Address, options: SyncOptions) -> Synced:
    remote, theirs = _open_and_fetch(local, address)
    sent = list[str]()
    for attempt in count():
        started = monotonic()
        head = local.commit_and_merge(theirs)
        if _amend_notebook(local, remote, options, head, theirs):
            head = local.commit_and_merge(theirs)
        if head is None or head == theirs:
            break
        head, outgoing = _outgoing(local, remote, head, theirs, options)
        if head is None or head == theirs:
            break
        if (rejection := remote.push(head)) is None:
            sent, theirs = [difference.path for difference in outgoing], head
            break
        if attempt == local.location.settings.sync.retries:
            raise SkillmemError(
                f"{address.url} rejected the push, also after {attempt} retries: {rejection} "
                "The notes are committed, and the next sync tries again.",
                code="push-rejected",
            )
        import random

        # Competing syncs take about as long for a round as we do, so the pause is measured in rounds.
        longest = max(monotonic() - started, 0.1) * 2 ** (attempt + 2)
        sleep(random.uniform(0, min(longest, _LONGEST_PAUSE_SECONDS)))
        theirs = remote.fetch()
    if theirs:
        local.repository.set_seen(remote.tracking, theirs)
    return _outcome(local, remote, sent)


def dry_run_exchange(local: Integration, address: Address, options: SyncOptions) -> Synced:
    """What `exchange` would do. `local` is in a copy of the repository, and the notebook is only read."""
    remote, theirs = open_remote(local.repository, address, local.location.settings)
    local.tracking = remote.tracking
    plans = [local.plan_merge(theirs)]
    if options.cnb_index and PIPELINE not in plans[0].changed:
        plans.append(plan_cnb_pipeline(local.location.root, remote.branch))
    local.applied += [Applied(plan, dry_run=True) for plan in plans]
    git = local.repository.git
    sides = local.divergence(resolve(git, "HEAD"), theirs)
    is_ahead = sides.head and sides.head != sides.base
    outgoing = _outgoing(local, remote, sides.head, sides.base, options)[1] if sides.head and is_ahead else []
    there = list_files(git, theirs or "")
    sent = [one.path for one in outgoing if there.get(one.path) != (one.new and one.new.id)]
    sent = [path for path in dict.fromkeys((*sent, *options.decisions.shared)) if path not in local.held]
    return _outcome(local, remote, sent)._replace(dry_run=True)


def _outgoing(
    local: Integration, remote: Remote, head: str, theirs: str | None, options: SyncOptions
) -> tuple[str | None, list[Difference]]:
    outgoing = Outgoing(local.repository, head, theirs, remote.name, local.private, local.waiting)
    tokens = None if options.allow_secrets else known_tokens(remote.address)
    commit = outgoing.commit(tokens, options.squash, options.command)
    if not options.dry_run:
        if commit != head:
            local.record(commit)
        for code, message in refusals({}, outgoing.marked(), local.command).items():
            raise SkillmemError(f"Nothing was pushed. {message}", code=code)
    return commit, outgoing.changes


def _open_and_fetch(local: Integration, address: Address) -> tuple[Remote, str | None]:
    """The remote and its newest commit. If it cannot be reached, the notes are still committed."""
    try:
        remote, theirs = open_remote(local.repository, address, local.location.settings)
    except RemoteError as error:
        if not (head := local.commit_and_merge(None)):
            raise
        if local.private:  # Or the user's own `git push` could send a note that has since become private.
            unsent = Outgoing(local.repository, head, None, remote_name(local.repository), local.private, ())
            with suppress(SkillmemError):
                local.record(unsent.commit(None, False, "") or head)
        kept = "The notes are committed here, and the next sync sends them."
        raise RemoteError(f"{error}\n{kept}", code=error.code) from error
    local.tracking = remote.tracking
    return remote, theirs


def _amend_notebook(
    local: Integration, remote: Remote, options: SyncOptions, head: str | None, theirs: str | None
) -> bool:
    """Make the changes that go with this push. Returns whether there were any."""
    root, git = local.location.root, local.repository.git
    planners = [lambda: plan_cnb_pipeline(root, remote.branch)] if options.cnb_index else []
    if local.joined:
        from skillmem.edit.index import plan_joined_indexes

        planners.insert(0, lambda: plan_joined_indexes(root))
    if head and head != theirs and any(map(is_markdown, local.private)):
        from skillmem.lessons.merge.file import is_merged_by_entry

        paths = (one.path for one in differences(git, theirs, head))
        if any(is_merged_by_entry(path, local.location.settings) for path in paths):
            from skillmem.edit.index import plan_unlisting

            # A note may have been listed before a rule made it private.
            sent = {*list_files(git, theirs or ""), *local.waiting}
            planners.append(lambda: plan_unlisting(root, sent, partial(text_at, git, theirs)))
    added = [transact(root, planner) for planner in planners]
    local.applied += added
    local.warnings += [warning for applied in added for warning in applied.warnings]
    return any(applied.changed for applied in added)


def _outcome(local: Integration, remote: Remote, sent: list[str]) -> Synced:
    if any(is_change(path) for applied in local.applied for path in applied.changed if not applied.dry_run):
        from skillmem.lessons.read import lessons_and_unapplied

        # In a team's notebook, two changes to one lesson are two files, which never conflict.
        unapplied = lessons_and_unapplied(local.location.scan(), local.location.settings.lessons.files)[1]
        local.warnings += [f"{path} is not applied. {reason}." for path, reason in unapplied]
    held = local.held.items()
    unwritten = {path: one.detail for path, one in held if one.kind == "unwritable"}
    local.warnings += [f"{path} was not brought in: {reason}." for path, reason in unwritten.items()]
    unsent = {path: reason for path, reason in local.left_out.items() if path not in unwritten}
    local.warnings += [f"{path} is not synced: {reason}." for path, reason in sorted(unsent.items())]
    return Synced(
        remote.address.url,
        remote.branch,
        tuple(local.applied),
        tuple(sent),
        tuple(sorted(path for path, one in held if one.is_conflict)),
        tuple(dict.fromkeys(local.warnings)),
        left_out=tuple(sorted({*unwritten, *unsent, *local.marked, *local.waiting})),
        held=tuple(sorted(local.waiting)),
    )
