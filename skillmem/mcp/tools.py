"""What an agent can do over MCP. Each docstring is a tool's description, paid for in every conversation."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from skillmem import api
from skillmem.agents.receipts import record_receipt
from skillmem.api._memory import change_note, notebook_for, show
from skillmem.config.locate import Location, locate
from skillmem.config.notebooks import describe, existing, scope_of
from skillmem.errors import NotFoundError
from skillmem.mcp.messages import for_tools
from skillmem.recall import find

MAX_ITEMS = 200
Fields = dict[str, object]
Which = Literal["project", "global"] | None
_LESSON = ("id", "confidence", "status", "root", "path", "version", "warnings")


@dataclass(frozen=True)
class Tools:
    roots: tuple[Path, ...]
    """The project's notebook comes first."""

    def search(
        self, query: str, top: Annotated[int, Field(ge=1, le=50)] = 5, notebook: Which = None
    ) -> Fields:
        """Find the passages and lessons that match a query, best first."""
        locations = self.locations(notebook)
        found = find.search(existing(locations), query, top, cwd=Path.cwd())
        names = {location.root: scope_of(location) for location in locations}
        results = [each.as_json() | {"notebook": each.root and names[each.root]} for each in found.passages]
        return {"results": results} if results else {"results": [], "looked_in": describe(locations)}

    def read(self, path: str, notebook: Which = None) -> Fields:
        """Read a note, with the version that write needs."""
        note = show(self.locations(notebook), path)
        with suppress(OSError):
            record_receipt("mcp", "read", note.root or self.roots[0], [note.path])
        return asdict(note)

    def list(self, search: str = "", notebook: Which = None) -> Fields:
        """List the notes, or those with the search text in their path or content."""
        location = self.locations(notebook)[0]
        return _first(location, "notes", api.list_notes(location, search=search))

    def lint(self, notebook: Which = None) -> Fields:
        """Check for dead links, secrets and malformed lessons."""
        location, order = self.locations(notebook)[0], ("error", "warning", "hint")
        found = sorted(api.lint(location), key=lambda one: order.index(one.severity))
        return _first(location, "diagnostics", found)

    def write(self, path: str, content: str, version: str | None = None, notebook: Which = None) -> Fields:
        """Create a note, or replace the whole of one, given its version from read. It is backed up."""
        write = partial(api.write, content=content, version=version or None)
        done = change_note(self.locations(notebook), path, write)
        return _fields(done, "root", "path", "version", "changed", "warnings")

    def learn(
        self,
        title: str,
        conclusion: str,
        context: str | None = None,
        evidence: str | None = None,
        confidence: Literal["low", "medium", "high"] = "low",
        skill: str | None = None,
        supersedes: str | None = None,
        paths: Sequence[str] = (),
        notebook: Which = None,
    ) -> Fields:
        """Record a lesson. The conclusion says what to do next time; supersedes is an older lesson's id."""
        done = api.learn(
            notebook_for(self.locations(notebook), supersedes or None),
            title,
            context=context,
            conclusion=conclusion,
            evidence=evidence,
            confidence=confidence,
            skill=skill or None,
            supersedes=supersedes or None,
            paths=paths,
        )
        nearest = [asdict(near) | {"command": for_tools(f"`{near.command}`")} for near in done.nearest]
        return _fields(done, *_LESSON) | {"nearest": nearest}

    def confirm(self, id: str, evidence: str, notebook: Which = None) -> Fields:
        """Add evidence that a lesson held again, which raises its confidence."""
        location = notebook_for(self.locations(notebook), id)
        return _fields(api.confirm_lesson(location, id, evidence=evidence), *_LESSON)

    def retire(self, id: str, reason: str | None = None, notebook: Which = None) -> Fields:
        """Archive a lesson that no longer holds."""
        location = notebook_for(self.locations(notebook), id)
        return _fields(api.retire_lesson(location, id, reason=reason or None), *_LESSON)

    def locations(self, notebook: Which = None) -> Sequence[Location]:
        """Found anew for each call, since settings may change while the server runs."""
        served = [locate(root) for root in self.roots]
        if named := [location for location in served if notebook in (None, scope_of(location))]:
            return named
        raise NotFoundError(f"This server has no {notebook} notebook, only {describe(served)}.")


def _first(location: Location, name: str, items: Sequence[api.ListedNote | api.Diagnostic]) -> Fields:
    shown = [asdict(item) for item in items[:MAX_ITEMS]]
    return {"root": location.root, name: shown, "left_out": len(items[MAX_ITEMS:])}


def _fields(result: object, *names: str) -> Fields:
    return {name: getattr(result, name) for name in names}
