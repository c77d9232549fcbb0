"""What a sync is asked to do, and what it did."""

from typing import NamedTuple

from skillmem.store.apply import Applied
from skillmem.text.merge import Side


class Request(NamedTuple):
    remote: str | None = None
    keep: Side | None = None
    """The side that wins conflicts: in `notes`, or in every file if there are none."""
    notes: tuple[str, ...] = ()
    squash: bool = False
    allow_secrets: bool = False
    cnb_index: bool = False
    dry_run: bool = False
    command: str = "skillmem sync"
    """How the user runs a sync of this notebook, for advice."""

    def preference(self, path: str) -> Side | None:
        return self.keep if not self.notes or path in self.notes else None


class Synced(NamedTuple):
    remote: str
    branch: str
    applied: tuple[Applied, ...]
    """What came into the notebook: one operation for each merge."""
    sent: tuple[str, ...]
    conflicts: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    dry_run: bool = False

    @property
    def id(self) -> str | None:
        return next((applied.id for applied in reversed(self.applied) if applied.id), None)

    @property
    def changed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(path for applied in self.applied for path in applied.changed))

    @property
    def diff(self) -> str:
        return "".join(applied.diff for applied in self.applied)
