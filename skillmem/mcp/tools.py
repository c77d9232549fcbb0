"""What an agent can do over MCP. Each docstring is a tool's description, paid for in every conversation."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from skillmem import api
from skillmem.agents.receipts import record_receipt
from skillmem.config.locate import Location, locate
from skillmem.config.notebooks import describe, scope_of
from skillmem.errors import NotFoundError
from skillmem.mcp.messages import reword_for_tools

MAX_ITEMS = 200
Fields = dict[str, object]
NotebookName = Literal["project", "global"] | None


@dataclass(frozen=True)
class Tools:
    roots: tuple[Path, ...]
    """The project's notebook comes first."""

    def search(
        self, query: str, top: Annotated[int, Field(ge=1, le=50)] = 5, notebook: NotebookName = None
    ) -> Fields:
        """Find the passages and lessons that match a query, best first."""
        locations = self.locations(notebook)
        found = api.search(locations, query, top=top, cwd=Path.cwd())
        fields, names = api.to_json(found), {location.root: scope_of(location) for location in locations}
        for passage, result in zip(found, fields["results"], strict=True):
            result["notebook"] = passage.root and names[passage.root]
        return fields if found else fields | {"looked_in": describe(locations)}

    def read(self, path: str, notebook: NotebookName = None) -> Fields:
        """Read a note, with the version that write needs."""
        note = api.read_note(self.locations(notebook), path)
        with suppress(OSError):
            record_receipt("mcp", "read", note.root or self.roots[0], [note.path])
        return api.to_json(note)

    def list(self, search: str = "", notebook: NotebookName = None) -> Fields:
        """List the notes, or those with the search text in their path or content."""
        return _cut_short(api.list_notes(self.locations(notebook)[0], search=search))

    def lint(self, notebook: NotebookName = None) -> Fields:
        """Check for dead links, secrets and malformed lessons."""
        found = api.lint(self.locations(notebook))
        found.sort(key=lambda one: ("error", "warning", "hint").index(one.severity))
        return _cut_short(found)

    def write(
        self, path: str, content: str, version: str | None = None, notebook: NotebookName = None
    ) -> Fields:
        """Create a note, or replace the whole of one, given its version from read. It is backed up."""
        return api.to_json(api.write(self.locations(notebook), path, content, version=version or None))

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
        notebook: NotebookName = None,
    ) -> Fields:
        """Record a lesson. The conclusion says what to do next time; supersedes is an older lesson's id."""
        done = api.learn(
            self.locations(notebook),
            title,
            context=context,
            conclusion=conclusion,
            evidence=evidence,
            confidence=confidence,
            skill=skill or None,
            supersedes=supersedes or None,
            paths=paths,
        )
        fields = api.to_json(done)
        for near in fields["nearest"]:
            near["command"] = reword_for_tools(f"`{near['command']}`")
        return fields

    def confirm(self, id: str, evidence: str, notebook: NotebookName = None) -> Fields:
        """Add evidence that a lesson held again, which raises its confidence."""
        return api.to_json(api.confirm_lesson(self.locations(notebook), id, evidence=evidence))

    def retire(self, id: str, reason: str | None = None, notebook: NotebookName = None) -> Fields:
        """Archive a lesson that no longer holds."""
        return api.to_json(api.retire_lesson(self.locations(notebook), id, reason=reason or None))

    def locations(self, notebook: NotebookName = None) -> Sequence[Location]:
        """Found anew for each call, since settings may change while the server runs."""
        served = [locate(root) for root in self.roots]
        if named := [location for location in served if notebook in (None, scope_of(location))]:
            return named
        raise NotFoundError(f"This server has no {notebook} notebook, only {describe(served)}.")


def _cut_short(found: api.Notes | api.Diagnostics) -> Fields:
    left_out = len(found[MAX_ITEMS:])
    del found[MAX_ITEMS:]
    return api.to_json(found) | {"left_out": left_out}
