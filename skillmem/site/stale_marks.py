"""Mark a note's stale citations where they stand in its rendered text."""

import re
from collections.abc import Iterable, Sequence
from html import escape, unescape
from typing import NamedTuple

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.stale import stale_citations
from skillmem.notebook.stale_citations import Kind
from skillmem.site.masking import masked

_KINDS: dict[str, Kind] = {"stale-reference": "path", "stale-symbol": "symbol", "stale-command": "command"}
_MAX_MARKS = 200
_TAG = re.compile(r"(<[^>]*>)")


class Mark(NamedTuple):
    cited: str
    message: str
    now: str
    """The new name, if there is one."""


def marks_of(context: Context, findings: Iterable[Diagnostic]) -> list[Mark]:
    """One for each thing that lint reports as gone, so what is silenced or confirmed has none."""
    marks = {}
    for each in findings:
        if (kind := _KINDS.get(each.rule)) and each.subject and each.subject not in marks:
            gone = context.shared(stale_citations).find(each.path, kind, each.subject)
            marks[each.subject] = Mark(each.subject, each.message, (gone and gone.now) or "")
    return sorted(marks.values(), key=lambda mark: -len(mark.cited))[:_MAX_MARKS]


def with_marks(html: str, marks: Sequence[Mark]) -> str:
    """The new name is an attribute that the style sheet shows: copying and search get the note's own text."""
    if not marks:
        return html
    pieces = _TAG.split(html)
    texts = [unescape(piece) for piece in pieces[::2]]
    # Highlighting cuts a command into several pieces, so the text is searched without its tags.
    whole = "".join(text + _joint(tag) for text, tag in zip(texts, (*pieces[1::2], ""), strict=True))
    found = list(re.finditer("|".join(f"({_pattern(mark.cited)})" for mark in marks), whole))[::-1]
    start = 0
    for at, text in enumerate(texts):
        end, done, parts = start + len(text), 0, list[str]()
        while found and found[-1].start() < end:
            match = found[-1]
            first, last = max(match.start() - start, 0), match.end() - start
            opening = _opening(marks[(match.lastindex or 1) - 1], is_end=match.end() <= end)
            if text[first:last]:
                parts += escape(text[done:first]), opening, escape(text[first:last]), "</mark>"
            done = last
            if match.end() > end:
                break
            found.pop()
        if parts:
            pieces[2 * at] = "".join(parts) + escape(text[done:])
        start = end + len(_joint("".join(pieces[2 * at + 1 : 2 * at + 2])))
    return "".join(pieces)


def _joint(tag: str) -> str:
    """Only the highlighter's tags can stand inside a word."""
    return "" if tag.startswith(("<span", "</span")) else "\0"


def _pattern(cited: str) -> str:
    """Any spelling of a path, and never a part of a longer path or name."""
    body = r"[/\\]".join(map(re.escape, re.split(r"[/\\]", re.sub(r"^\.[/\\]", "", cited))))
    if cited.removesuffix("()").isidentifier():  # A symbol is also gone in `tax.old_rate`.
        return rf"(?a:(?<![\w/-]){body}(?![\w/-])(?:\(\))?)"
    longer = r"[.:]\w" if " " in cited else r"[./\\]\w"  # `npm run test:unit`, `a.py.bak`
    return rf"(?a:(?<![\w./\\-])(?:\.[/\\])?{body}(?![\w-]|{longer})(?::\d+(?:[:-]\d+)?)?)"


def _opening(mark: Mark, *, is_end: bool) -> str:
    fate = f"→ {mark.now}" if mark.now else "gone"
    title = masked(mark.message).replace("`", "")
    label = f' data-fate="{escape(masked(fate))}"' if is_end else ""
    return f'<mark class="stale" title="{escape(title)}"{label}>'
