"""Whether agent tools are connected, and whether memory reaches them."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from skillmem.agents.receipts import Receipt, read_failures
from skillmem.agents.tools import TOOLS
from skillmem.api._connect import project_for, tools_named
from skillmem.api._notebooks import Notebooks, location_of
from skillmem.api._results import Listing, Record, copy_as
from skillmem.config.locate import Scope
from skillmem.connect import verify as checks
from skillmem.errors import UsageError
from skillmem.store.waiting import waiting_paths

if TYPE_CHECKING:
    from skillmem.connect.status import ToolStatus

_FAILURES_SHOWN = 5


@dataclass(frozen=True, kw_only=True)
class HookFailure:
    tool: str
    time: datetime.datetime
    event: str
    message: str


@dataclass(frozen=True, kw_only=True)
class Status:
    root: Path
    project: Path | None
    """The project whose files were looked at. None for the user's own."""
    tools: tuple["ToolStatus", ...]
    failures: tuple[HookFailure, ...]
    """The latest, newest first."""
    waiting: tuple[str, ...] = ()
    """The files that the last sync held, or left in conflict."""
    recurring: tuple[int, ...] = ()
    """For each failure that keeps coming back with no note, in how many conversations it came up."""


@dataclass(frozen=True, kw_only=True)
class AgentBackup:
    """Agents' files from before a `connect` or a `disconnect`."""

    id: str
    time: str
    reason: str
    files: tuple[str, ...]


class AgentBackups(Listing[AgentBackup]):
    _items_name = "backups"


class Verification(Record):
    """One step of `verify`. It has the fields of that step only."""

    _not_in_json = ("evidence",)
    root: Path
    note: str
    prompt: str
    removed: bool
    configured: bool
    delivered: bool
    read: bool
    answered: bool
    evidence: dict[str, str]
    """What shows `configured`, `delivered` and `read`, or an empty text."""
    dry_run: bool = False
    diff: str = ""


def status(notebook: Notebooks, tools: Iterable[str] = (), *, scope: Scope | None = None) -> Status:
    """The guidance, hooks and server of the tools, or of all. `scope` is as for `connect`."""
    from skillmem.connect.status import tool_status
    from skillmem.curate.recurring import recurring_failures
    from skillmem.notebook.private import private_paths

    location, named = location_of(notebook), tools_named(tools)
    project = project_for(location, scope)
    statuses = tuple(tool_status(tool, location, project) for tool in named or TOOLS.values())
    names = {tool.name for tool in named}
    failures = [copy_as(HookFailure, each) for each in read_failures() if not names or each.tool in names]
    latest = tuple(failures[::-1][:_FAILURES_SHOWN])
    private_paths(location.root)  # Noted down, in case their rules go.
    waiting = tuple(waiting_paths(location.root))
    recurring = tuple(one.conversations for one in recurring_failures(location))
    return Status(
        root=location.root,
        project=project,
        tools=statuses,
        failures=latest,
        waiting=waiting,
        recurring=recurring,
    )


def list_agent_backups() -> AgentBackups:
    """The backups that `disconnect` can restore, newest first."""
    from skillmem.connect.backups import list_backups

    return AgentBackups(
        copy_as(AgentBackup, each, files=tuple(saved.file for saved in each.files)) for each in list_backups()
    )


def verify(
    notebook: Notebooks,
    tools: Iterable[str] = (),
    *,
    answer: str | None = None,
    cancel: bool = False,
    dry_run: bool = False,
) -> Verification:
    """Plant a random word and give the `prompt` for an agent. `answer` and `cancel` end that check."""
    from skillmem.store.plan import file_diff

    if cancel and answer is not None:
        raise UsageError("Give either --answer or --cancel.")
    location, named = location_of(notebook), tools_named(tools)
    check = checks.pending(location.root)
    if dry_run:
        text = (check or checks.new_check())._replace(word="(a random word)").text.encode()
        before, after = text if check else None, None if cancel or answer is not None else text
        return Verification(
            dry_run=True, diff=file_diff(before, after, f"a/{checks.NOTE}", f"b/{checks.NOTE}")
        )
    if cancel:
        checks.remove(location.root)
        return Verification(removed=bool(check))
    if answer is None:
        if check is None:
            checks.write_check(location.root, checks.new_check())
        return Verification(root=location.root, note=checks.NOTE, prompt=checks.PROMPT)
    proof = checks.check_answer(location, named, answer)
    checks.remove(location.root)
    evidence = _evidence(proof)
    shown = {level: bool(text) for level, text in evidence.items()}
    return Verification(**shown, answered=proof.answered, evidence=evidence)


def _evidence(proof: checks.Proof) -> dict[str, str]:
    def tools(receipts: list[Receipt]) -> str:
        return ", ".join(dict.fromkeys(receipt.tool for receipt in receipts))

    configured, delivered = ", ".join(proof.configured), tools(proof.deliveries)
    read = ["the answer holds the word"] if proof.answered else []
    read += [f"{tools(proof.reads)} opened {checks.NOTE}"] if proof.reads else []
    return {
        "configured": configured and f"the guidance is current for {configured}",
        "delivered": delivered and f"a hook gave this notebook's notes to {delivered}",
        "read": "; ".join(read),
    }
