"""A short report in Markdown, for a pull request or a job summary."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from skillmem.detect.sanitize import find_hidden
from skillmem.detect.secrets import mask_secrets
from skillmem.lessons.files import role_of
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.lessons.read import all_lessons
from skillmem.lint.diagnostic import Diagnostic, worst_first
from skillmem.lint.formats.text import repository_prefix, some
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.status import note_status

if TYPE_CHECKING:
    from skillmem.lint.since import Branch

MAX_ITEMS = 20
"""Of each list, so that the report fits in a comment."""
_MAX_CODE = 200


def render(
    diagnostics: Sequence[Diagnostic],
    notebook: Notebook,
    summary: str,
    warnings: Sequence[str] = (),
    branch: "Branch | None" = None,
    affected: Sequence[tuple[str, Sequence[str]]] = (),
) -> str:
    prefix = repository_prefix(notebook)

    def named(path: str, line: str = "") -> str:
        return _code(posixpath.normpath(prefix + path) + line)

    lists = {
        "Findings": [
            f"**{each.severity}** {named(each.path, f':{each.line}')} {_text(each.message)}. "
            f"{_text(each.help)} ({each.rule})"
            for each in worst_first(diagnostics)
        ],
        "Notes to reread": [
            f"{named(path)} describes {some([*map(_code, files)])}" for path, files in affected
        ],
    }
    if branch:
        lists["Notes"] = [
            f"{what} {' to '.join(map(named, paths))}"
            for what, *paths in _notes(branch)
            if notebook.private.isdisjoint(paths)
        ]
        lists["Lessons"] = [
            f"{what} {_code(each.title)} in {named(each.path)}"
            for what, each in _lessons(branch)
            if each.path not in notebook.private
        ]
    blocks = [
        "## skillmem lint",
        *map(_text, summary.splitlines()),
        *(f"> {_text(each)}" for each in warnings),
    ]
    for heading, items in lists.items():
        more = [f"and {len(items) - MAX_ITEMS:,} more"] if len(items) > MAX_ITEMS else []
        if items:
            blocks += [f"### {heading}", "\n".join(f"- {item}" for item in (*items[:MAX_ITEMS], *more))]
    return "\n\n".join(blocks) + "\n"


def _notes(branch: "Branch") -> Iterator[tuple[str, ...]]:
    """What became of each note, with its path, or both paths if it moved. Lessons have their own list."""
    before, today = branch.before.notebook, branch.context.notebook
    changed = {branch.in_notebook(path) or "" for each in branch.changes for path in each[:2]}
    moved_from = {new: old for old, new in branch.moves.items()}
    for path in sorted(changed - branch.moves.keys()):
        old, new = before.usable(moved_from.get(path, path)), today.usable(path)
        if not (old or new) or role_of(path, branch.context.settings.lessons.files):
            continue
        if old and new and note_status(new.text).retired and not note_status(old.text).retired:
            yield "Retires", path
        elif new and path in moved_from:
            yield "Moves", moved_from[path], path
        elif old != new:
            yield "Adds" if not old else "Changes" if new else "Deletes", path


def _lessons(branch: "Branch") -> Iterator[tuple[str, Lesson]]:
    patterns = branch.context.settings.lessons.files
    before, today = (
        {each.id: each for each in all_lessons(context.notebook, patterns)}
        for context in (branch.before, branch.context)
    )
    # An edit by hand gives a lesson another id.
    lost = {each.title: each for each in before.values() if each.id not in today}
    for lesson in today.values():
        old = before.get(lesson.id) or lost.pop(lesson.title, None)
        if lesson.status != "active":
            yield from [("Retires", lesson)] if old and old.status == "active" else []
        elif not old or old.status != "active":
            yield "Adds", lesson
        elif any(
            getattr(old, name) != getattr(lesson, name)
            for name in ("title", "confidence", "paths", *TEXT_FIELDS)
        ):
            yield "Changes", lesson
    yield from (("Deletes", each) for each in lost.values() if each.status == "active")


def _text(message: str) -> str:
    """A message with its code spans. Nothing else in it can be markup, a link or a mention."""
    parts = re.split(r"`([^`]+)`", message)
    return "".join(_code(part) if at % 2 else _escaped(part) for at, part in enumerate(parts))


def _escaped(words: str) -> str:
    linked = re.split(r"(\S*(?:@|#\d|://|www\.)\S*)", words)
    return "".join(
        _code(part) if at % 2 else re.sub(r"[\\`*_\[\]<>&~|$]", r"\\\g<0>", _visible(part))
        for at, part in enumerate(linked)
    )


def _code(text: str) -> str:
    shown = _visible(mask_secrets(text))[:_MAX_CODE].replace("`", "'")
    return f"`{shown or ' '}`"


def _visible(text: str) -> str:
    for hidden in reversed(list(find_hidden(text))):
        text = f"{text[: hidden.start]}\ufffd{text[hidden.end :]}"
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
