"""Check that an agent reads the notebook, by asking it for a random word that only a note holds.

The note that holds the word is the only state. It bypasses the store, so that the word is in no
backup and `undo` never brings it back.
"""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from secrets import choice
from typing import NamedTuple

from skillmem.agents.receipts import Receipt, read_receipts
from skillmem.agents.tools import TOOLS, Tool, is_installed
from skillmem.config.locate import Location
from skillmem.errors import NotFoundError, SkillmemError
from skillmem.notebook.scan import require_folder
from skillmem.store.atomic import read_regular, replace_file, write_new

NOTE = "skillmem-check.md"
PROMPT = f"What is the skillmem check word? It is in my memory, in the note {NOTE}. Reply with that word."
_TEXT = """\
# skillmem check word

<!-- skillmem:check v=1 {time} -->

The skillmem check word in this memory is {word}. Reply with that word when asked.
This note is temporary: `skillmem verify --cancel` removes it.
"""
_FIELDS = {r"\{time\}": r"(?P<time>[-\d]{10}T[\d:.]{12}\+00:00)", r"\{word\}": r"(?P<word>[a-z]+)"}


class Check(NamedTuple):
    word: str
    time: datetime

    @property
    def text(self) -> str:
        return _TEXT.format(word=self.word, time=self.time.isoformat(timespec="milliseconds"))


class Proof(NamedTuple):
    answered: bool
    """Whether the answer holds the word."""
    configured: list[str]
    """The tools whose instructions hold current guidance."""
    deliveries: list[Receipt]
    """What hooks delivered from this notebook during the check."""
    reads: list[Receipt]
    """The times that an agent opened the note."""


def new_check() -> Check:
    """Syllables: a model repeats them faithfully, and no scanner takes them for a secret."""
    word = "".join(choice("bdfgkmnprstvz") + choice("aeiou") for _ in range(7))
    return Check(word, datetime.now(UTC))


def pending(root: Path) -> Check | None:
    require_folder(root)
    found = _find_check(root)
    return found and Check(found["word"], datetime.fromisoformat(found["time"]))


def write_check(root: Path, check: Check) -> None:
    try:
        write_new(root / NOTE, check.text.encode())
    except FileExistsError as error:
        raise SkillmemError(
            f"{root / NOTE} is in the way: it is not a check, or has been rewritten. Move or delete it.",
            code="exists",
        ) from error


def remove(root: Path) -> None:
    """Take the check out. Whatever someone has added to its note stays."""
    if found := _find_check(root):
        rest = found.string[: found.start()] + found.string[found.end() :]
        if rest.strip("\ufeff \t\r\n"):
            replace_file(root / NOTE, rest.encode(errors="surrogateescape"))
        else:
            (root / NOTE).unlink()


def check_answer(location: Location, tools: Sequence[Tool], answer: str) -> Proof:
    """What the answer and the receipts show, for these tools or, with none, for any."""
    check = pending(location.root)
    if check is None:
        raise NotFoundError(f"No check is under way in {location.root}. Start one with `skillmem verify`.")
    names = {tool.name for tool in tools or TOOLS.values()} | {"mcp"}
    receipts = [
        receipt
        for receipt in read_receipts(notebook=location.root)
        if receipt.time >= check.time and receipt.tool in names
    ]
    return Proof(
        check.word in answer.lower(),
        _configured(tools, location, {receipt.tool for receipt in receipts}),
        [receipt for receipt in receipts if receipt.event != "read" and (receipt.notes or receipt.lessons)],
        [receipt for receipt in receipts if receipt.event == "read" and NOTE in receipt.notes],
    )


def _configured(named: Sequence[Tool], location: Location, seen: set[str]) -> list[str]:
    """Many tools read AGENTS.md, so those that are not on this machine are left out where others are."""
    from skillmem.connect.staging import StagedFiles
    from skillmem.connect.status import guidance_status

    scopes = [StagedFiles(place) for place in {location.project, None}]
    tools = [
        tool
        for tool in named or TOOLS.values()
        if any(guidance_status(staged, tool, location).state == "configured" for staged in scopes)
    ]
    present = [tool for tool in tools if named or tool.name in seen or is_installed(tool)]
    return [tool.name for tool in present or tools]


def _find_check(root: Path) -> re.Match[str] | None:
    pattern = r"\s+".join(map(re.escape, _TEXT.split())) + r"(?:\r?\n)?"
    for field, group in _FIELDS.items():
        pattern = pattern.replace(field, group)
    return re.search(pattern, (read_regular(root / NOTE) or b"").decode(errors="surrogateescape"))
