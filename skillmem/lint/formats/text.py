"""Findings for the terminal: position, message, the source line and help, then a summary."""

import posixpath
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from skillmem.detect.sanitize import find_hidden
from skillmem.detect.secrets import find_secrets
from skillmem.lint.baseline import Compared
from skillmem.lint.diagnostic import Diagnostic, severity_counts
from skillmem.lint.rules import secret
from skillmem.notebook.notebook import Notebook
from skillmem.text.lines import Lines
from skillmem.text.plural import counted


def repository_prefix(notebook: Notebook) -> str:
    """The prefix that makes a note's path relative to its repository, or else to the working folder."""
    return _prefix(notebook.root, notebook.repository or Path.cwd())


def _prefix(root: Path, base: Path) -> str:
    return root.relative_to(base).as_posix() + "/" if base in root.parents else ""


FOLD_AFTER = {"error": 25, "warning": 10, "hint": 5}
_EXCERPT = 100
_MAX_NAMED = 3

Paint = Callable[[str, str], str]
"""Takes a text and its role (a severity, `path` or `frame`), and returns what to print."""


def render(
    diagnostics: Sequence[Diagnostic],
    notebook: Notebook,
    fold: bool = True,
    paint: Paint = lambda text, _: text,
    closing: str = "",
    affected: Sequence[tuple[str, Sequence[str]]] = (),
) -> str:
    """`closing` is the `summary`. `affected` has the notes to reread, with the files that changed."""
    prefix, seen, blocks = _prefix(notebook.root, Path.cwd()), Counter[str](), []
    folded = Counter[str]()
    sources: dict[str, Lines] = {}
    for each in diagnostics:
        seen[each.rule] += 1
        if fold and seen[each.rule] > FOLD_AFTER[each.severity]:
            folded[each.rule] += 1
            continue
        if each.path not in sources:
            sources[each.path] = Lines(_safe_text(notebook, each.path))
        position = paint(f"{posixpath.normpath(prefix + each.path)}:{each.line}:{each.column}:", "path")
        label = paint(f"{each.severity}[{each.rule}]", each.severity)
        excerpt = _excerpt(sources[each.path].text(each.line), each, paint)
        help = paint(f"{'':{len(str(each.line))}} = help: ", "frame") + paint(each.help, "text")
        blocks.append("\n".join((f"{position} {label} {paint(each.message, 'text')}", *excerpt, help)))
    blocks += [
        f"... and {count:,} more {rule}. `skillmem lint --all` shows them." for rule, count in folded.items()
    ]
    if affected:
        named = (f"  {posixpath.normpath(prefix + path)}: {some(files)}" for path, files in affected)
        heading = "Worth rereading, since the code that they describe changed:"
        blocks.append("\n".join((heading, *(paint(line, "text") for line in named))))
    return "\n\n".join((*blocks, closing or summary(diagnostics, notebook))) + "\n"


def some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MAX_NAMED:,} more" if len(names) > _MAX_NAMED else ""
    return ", ".join(names[:_MAX_NAMED]) + more


def _safe_text(notebook: Notebook, path: str) -> str:
    """The note with secrets and hidden text masked character by character, so that columns stay right."""
    if not (note := notebook.usable(path)):
        return ""
    secrets = find_secrets(note.text) if notebook.extracted(path, secret.extract) else ()
    masks = [(each.start, each.end, "*") for each in secrets]
    masks += [(hidden.start, hidden.end, "\ufffd") for hidden in find_hidden(note.text)]
    if not masks:
        return note.text
    characters = list(note.text)
    for start, end, mask in masks:
        characters[start:end] = (each if each in "\r\n" else mask for each in characters[start:end])
    return "".join(characters)


def _excerpt(line: str, diagnostic: Diagnostic, paint: Paint) -> Iterator[str]:
    if not line.strip():
        return
    at = diagnostic.column - 1
    first = max(0, min(at - _EXCERPT // 3, len(line) - _EXCERPT))
    before = ("..." if first else "") + line[first:at]
    rest = line[at : first + _EXCERPT] + ("..." if len(line) > first + _EXCERPT else "")
    number = str(diagnostic.line)
    yield paint(f"{number} | ", "frame") + paint((before + rest).replace("\t", " "), "text")
    carets = "^" * max(columns(rest[: diagnostic.width]), 1)
    yield (
        paint(f"{'':{len(number)}} | ", "frame") + " " * columns(before) + paint(carets, diagnostic.severity)
    )


def columns(text: str) -> int:
    """How wide a text is on a terminal."""
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def summary(
    diagnostics: Sequence[Diagnostic],
    notebook: Notebook,
    compared: Compared | None = None,
    since: str | None = None,
) -> str:
    counts = severity_counts(diagnostics)
    found = ", ".join(counted(count, severity) for severity, count in counts.items() if count)
    nothing = "no new problems" if compared and compared.held else "no problems"
    others = notebook.agent_files
    checked = [counted(len(notebook.paths), "note")] if notebook.paths or others is None else []
    checked += [counted(len(others or ()), "agent file")] if others or not checked else []
    text = f"Found {found or nothing}{f' since {since}' if since else ''} in {' and '.join(checked)}."
    if fixable := sum(each.fix is not None for each in diagnostics):
        text += f" `skillmem lint --fix` repairs {fixable:,}."
    if compared:
        text += f"\nBaseline: {len(compared.held):,} held back, {compared.fixed:,} fixed."
        if compared.fixed and not diagnostics:
            text += " `skillmem lint --write-baseline` drops the fixed ones."
    return text


class Statistic(NamedTuple):
    rule: str
    severity: str
    count: int  # type: ignore[assignment]  # Hides tuple.count.
    fixable: int


def statistics(diagnostics: Sequence[Diagnostic]) -> list[Statistic]:
    """One row for each rule with findings, the most frequent first."""
    counts = Counter(sorted((each.rule, each.severity) for each in diagnostics))
    fixable = Counter(each.rule for each in diagnostics if each.fix)
    return [
        Statistic(rule, severity, count, fixable[rule]) for (rule, severity), count in counts.most_common()
    ]


def statistics_table(rows: Sequence[Statistic]) -> str:
    digits = max((len(str(row.count)) for row in rows), default=0)
    letters = max((len(row.rule) for row in rows), default=0)
    return "".join(
        f"{count:>{digits}}  {rule:<{letters}}  {severity}{f', {fixable} fixable' if fixable else ''}\n"
        for rule, severity, count, fixable in rows
    )
