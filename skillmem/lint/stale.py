"""What the rules for stale paths, symbols and commands share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from skillmem.lessons.files import is_lesson_file
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding, Rewrite
from skillmem.lint.lessons import active_lessons

if TYPE_CHECKING:
    from skillmem.markdown.source import Source
    from skillmem.notebook.stale_citations import Kind, Stale, StaleCitations

Offsets = dict[str, list[int]]
"""Where a note cites each thing."""
_PLAIN_PATH = re.compile(r"[\w./@+-]+")


def applies(context: Context) -> bool:
    return bool(context.notebook.project or context.notebook.repository)


def stale_citations(context: Context) -> StaleCitations:
    """Ask for it through `context.shared`."""
    from skillmem.notebook.stale_citations import StaleCitations

    notebook = context.notebook
    notes = ("", *notebook.outside) if notebook.entries else ()
    return StaleCitations(notebook.root, notebook.project, notes=notes, call=context.remembered)


def offsets(cited: Iterable[tuple[str, int]]) -> Offsets:
    found: Offsets = {}
    for written, start in cited:
        found.setdefault(written, []).append(start)
    return found


def findings(context: Context, kind: Kind, by_note: dict[str, Offsets]) -> Iterator[Finding]:
    if not by_note:
        return
    stale = context.shared(stale_citations)
    suspects = {each for each in set[str]().union(*by_note.values()) if stale.is_suspect(kind, each)}
    for path, cited in by_note.items():
        gone = [each for each in suspects.intersection(cited) if stale.find(path, kind, each)]
        if gone and not context.is_record(path):
            places = [(kind, each, start) for each in gone for start in cited[each]]
            text = context.notebook.note(path).text
            for part in _parts(context, path):
                yield from (_finding(context, path, each) for each in stale.stale(path, text, part, places))


def _finding(context: Context, path: str, stale: Stale) -> Finding:
    advice = f"Write `{stale.gone.now}`, and check" if stale.gone.now else "Check"
    if stale.gone.now and not (stale.gone.is_certain or stale.gone.file):
        advice = f"If `{stale.gone.now}` is what the text means, write that. Check"
    message, help = f"`{stale.cited}` has been {stale.gone.fate}", f"{advice} that the text still holds."
    found = context.finding(path, stale.start, len(stale.cited), message, help, stale.cited)
    return found._replace(fix=_rewrite(context, path, stale))


def _rewrite(context: Context, path: str, stale: Stale) -> Rewrite | None:
    """Each citation of a renamed path, spelled as its author did."""
    now = stale.gone.now
    if not now or not stale.gone.is_certain or not _PLAIN_PATH.fullmatch(now):
        return None
    source, edits = context.notebook.source(context.notebook.note(path)), []
    places = [(stale.start, stale.cited), *stale.repeats]
    for start, old in context.remembered(_about_today, source.text, places, now):
        # `v1.2:src/a.py` is the file as it was then.
        is_pinned = re.fullmatch(r"[\w~^]:", source.text[max(start - 2, 0) : start], re.ASCII)
        if (
            not is_pinned
            and not _is_in_anchor(context, path, source, start)
            and not context.is_silenced("stale-reference", path, source.lines.position(start)[0])
        ):
            new = f"./{now}" if old.startswith(("./", ".\\")) and not now.startswith("../") else now
            edits.append((start, old, new.replace("/", "\\") if "\\" in old else new))
    return Rewrite(tuple(edits)) if edits else None


def _about_today(text: str, places: list[tuple[int, str]], now: str) -> list[tuple[int, str]]:
    from skillmem.notebook.prose import Prose

    prose = Prose(text)
    return [
        place for place in places if not (prose.means_old_place(*place) or prose.is_about_name(*place, now))
    ]


def _is_in_anchor(context: Context, path: str, source: Source, start: int) -> bool:
    """Whether an offset is in a heading that a link may name."""
    is_heading = source.lines.text(source.lines.position(start)[0]).lstrip("\ufeff ").startswith("#")
    return is_heading and any(each.target.path == path and each.target.fragment for each in context.links)


def _parts(context: Context, path: str) -> list[tuple[int, int] | None]:
    """Each active lesson is read apart from the others in its file."""
    if not is_lesson_file(path, context.settings.lessons.files):
        return [None]
    return [(each.start, each.end) for each in context.shared(active_lessons) if each.path == path]
