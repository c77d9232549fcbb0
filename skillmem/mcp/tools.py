"""What an agent can do over MCP. Each docstring is a tool's description, paid for in every conversation."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from skillmem import api
from skillmem.config.locate import locate
from skillmem.connect.receipts import record_receipt
from skillmem.notebook.scan import require_folder
from skillmem.recall import find

MAX_ITEMS = 200
Fields = dict[str, object]
_LESSON = ("id", "confidence", "path", "version", "warnings")


@dataclass(frozen=True)
class Tools:
    root: Path

    def search(self, query: str, top: Annotated[int, Field(ge=1, le=50)] = 5) -> Fields:
        """Find the passages and lessons that match a query, best first."""
        require_folder(self.root)
        found = find.search([locate(self.root)], query, top, cwd=Path.cwd())
        return {"results": [passage.as_json() for passage in found.passages]}

    def read(self, path: str) -> Fields:
        """Read a note, such as INDEX.md, with the version that write needs."""
        note = api.read_note(self.root, path)
        with suppress(OSError):
            record_receipt("mcp", "read", self.root, [note.path])
        return asdict(note)

    def list(self, search: str = "") -> Fields:
        """List the notes, or those with the search text in their path or content."""
        return _first("notes", api.list_notes(self.root, search=search))

    def lint(self) -> Fields:
        """Check for dead links, secrets and malformed lessons."""
        order = ("error", "warning", "hint")
        return _first("diagnostics", sorted(api.lint(self.root), key=lambda one: order.index(one.severity)))

    def write(self, path: str, content: str, version: str | None = None) -> Fields:
        """Create a note, or replace the whole of one, given its version from read. It is backed up."""
        done = api.write(self.root, path, content, version=version or None)
        return _fields(done, "path", "version", "changed", "warnings")

    def learn(
        self,
        title: str,
        conclusion: str,
        context: str | None = None,
        evidence: str | None = None,
        confidence: Literal["low", "medium", "high"] = "low",
        skill: str | None = None,
        supersedes: str | None = None,
    ) -> Fields:
        """Record a lesson. The conclusion says what to do next time; supersedes is an older lesson's id."""
        done = api.learn(
            self.root,
            title,
            context=context,
            conclusion=conclusion,
            evidence=evidence,
            confidence=confidence,
            skill=skill or None,
            supersedes=supersedes or None,
        )
        return _fields(done, *_LESSON)

    def confirm(self, id: str, evidence: str) -> Fields:
        """Add evidence that a lesson held again, which raises its confidence."""
        return _fields(api.confirm_lesson(self.root, id, evidence=evidence), *_LESSON)


def _first(name: str, items: Sequence[api.ListedNote | api.Diagnostic]) -> Fields:
    return {name: [asdict(item) for item in items[:MAX_ITEMS]], "left_out": len(items[MAX_ITEMS:])}


def _fields(result: object, *names: str) -> Fields:
    return {name: getattr(result, name) for name in names}
