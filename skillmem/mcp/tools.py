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
from skillmem.config.notebooks import describe, note_to_change, scope_of
from skillmem.errors import NotFoundError
from skillmem.mcp.messages import reword_for_tools, tool_calls
from skillmem.mcp.pages import Fields, list_page, note_page, refuse_lost_page

Offset = Annotated[int, Field(ge=0)]
NotebookName = Literal["project", "global"] | None


@dataclass(frozen=True)
class Tools:
    roots: tuple[Path, ...]
    """The project's notebook comes first."""

    def search(
        self,
        query: str,
        top: Annotated[int, Field(ge=1, le=50)] = 5,
        notebook: NotebookName = None,
        offset: Offset = 0,
    ) -> Fields:
        """Find the passages and lessons that match a query, best first."""
        locations = self.locations(notebook)
        found = api.search(locations, query, top=top, cwd=Path.cwd())
        fields, names = api.to_json(found), {location.root: scope_of(location) for location in locations}
        for passage, result in zip(found, fields["results"], strict=True):
            result["notebook"] = passage.root and names[passage.root]
        return list_page(fields, "results", offset) if found else fields | {"looked_in": describe(locations)}

    def read(self, path: str, notebook: NotebookName = None, offset: Offset = 0) -> Fields:
        """Read a note, with the version that write needs. A long one comes in pages: pass next_offset on."""
        note = api.read_note(self.locations(notebook), path)
        if offset == 0:
            with suppress(OSError):
                record_receipt("mcp", "read", note.root or self.roots[0], [note.path])
        return note_page(api.to_json(note), offset)

    def list(self, search: str = "", notebook: NotebookName = None, offset: Offset = 0) -> Fields:
        """List the notes, or those with the search text in their path or content."""
        found = api.list_notes(self.locations(notebook)[0], search=search)
        return list_page(api.to_json(found), "notes", offset)

    def lint(self, notebook: NotebookName = None, offset: Offset = 0) -> Fields:
        """Check for dead links, secrets and malformed lessons."""
        found = api.lint(self.locations(notebook))
        found.sort(key=lambda one: ("error", "warning", "hint").index(one.severity))
        return list_page(api.to_json(found), "diagnostics", offset)

    def review(self, notebook: NotebookName = None, offset: Offset = 0) -> Fields:
        """Find notes and lessons to retire, confirm, merge or correct, the most pressing first."""
        location = self.locations(notebook)[0]
        found, scope = api.review(location), scope_of(location)
        fields = api.to_json(found)
        for finding, shown in zip(found, fields["findings"], strict=True):
            shown["calls"] = tool_calls(found.steps[finding], scope)
            shown["alternative_calls"] = tool_calls(found.alternative_steps[finding], scope)
        return list_page(fields, "findings", offset)

    def write(
        self, path: str, content: str, version: str | None = None, notebook: NotebookName = None
    ) -> Fields:
        """Create a note, or replace the whole of one, given its version from read. Prefer edit or append."""
        locations = self.locations(notebook)
        if version:
            with suppress(NotFoundError):
                note = api.read_note(*note_to_change(locations, path))
                if note.version == version.strip().lower():  # Any other is refused as a conflict.
                    refuse_lost_page(note.path, note.content, content)
        return api.to_json(api.write(locations, path, content, version=version or None))

    def append(self, path: str, content: str, notebook: NotebookName = None) -> Fields:
        """Add lines to the end of a note, creating it if need be."""
        return api.to_json(api.append(self.locations(notebook), path, content))

    def edit(
        self, path: str, old: str, new: str, version: str | None = None, notebook: NotebookName = None
    ) -> Fields:
        """Replace one exact piece of a note's text, which must occur once. The rest stays as it is."""
        done = api.replace_text(self.locations(notebook), path, old, new, version=version or None)
        return api.to_json(done)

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

    def retire_note(
        self, path: str, reason: str | None = None, by: str | None = None, notebook: NotebookName = None
    ) -> Fields:
        """Keep a note that no longer holds, but out of recall. by is the note that takes its place."""
        done = api.retire_note(self.locations(notebook), path, reason=reason or None, by=by or None)
        return api.to_json(done)

    def confirm_note(self, path: str, notebook: NotebookName = None) -> Fields:
        """Record that you checked a note against today's code, and that it holds."""
        return api.to_json(api.confirm_note(self.locations(notebook), path))

    def merge_notes(self, path: str, into: str, notebook: NotebookName = None) -> Fields:
        """Add a note's text to another, repoint the links to it, and delete it."""
        return api.to_json(api.merge_notes(self.locations(notebook), path, into=into))

    def split_index(self, notebook: NotebookName = None) -> Fields:
        """Shorten an index that is too long to load, by moving its last entries into parts."""
        return api.to_json(api.split_index(self.locations(notebook)[0]))

    def locations(self, notebook: NotebookName = None) -> Sequence[Location]:
        """Found anew for each call, since settings may change while the server runs."""
        served = [locate(root) for root in self.roots]
        if named := [location for location in served if notebook in (None, scope_of(location))]:
            return named
        raise NotFoundError(f"This server has no {notebook} notebook, only {describe(served)}.")
