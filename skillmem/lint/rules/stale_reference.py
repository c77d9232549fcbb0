"""A cited path that the project's history had and no longer has, or a `paths` glob that matches no file.

The code has moved on, so the note may be wrong. Where git knows the new name, the finding gives it, and
recall marks such a passage as possibly out of date.

These are not reported: a path that never existed or that git ignores; a name that another file still has;
an example, which is a code block or follows "e.g."; a path of which the note says, in English or Chinese,
that it or its folder was or is to be deleted, moved or split; a retired lesson; any path in a shallow clone.
A link is left to `dead-link` and `outside-link`.
"""

from collections.abc import Iterator

from skillmem.config.locate import global_root
from skillmem.lessons.files import is_lesson_file
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons
from skillmem.lint.repairs import stale_paths
from skillmem.lint.rule import Described
from skillmem.markdown.source import Source
from skillmem.notebook.citations import citations, declared_globs, is_link
from skillmem.notebook.globs import Tree

SEVERITY = "hint"
_PROJECT = {"../.git/HEAD": Described("the project's repository", b""), "../billing/tax.py": "RATE = 0.2\n"}
BAD = {"tax.md": "---\npaths: [invoices/*.py]\n---\n# Tax\n", **_PROJECT}
GOOD = {"tax.md": "---\npaths: [billing/*.py]\n---\n# Tax\n", **_PROJECT}


def applies(context: Context) -> bool:
    return bool(context.notebook.project or context.notebook.repository)


def extract(source: Source) -> tuple[dict[str, list[int]], list[str]] | None:
    """The offsets of each cited path, and the globs."""
    cited: dict[str, list[int]] = {}
    for path, start in citations(source.text):
        if not is_link(source.text, start, path):
            cited.setdefault(path, []).append(start)
    globs = declared_globs(source.text)
    return (cited, globs) if cited or globs else None


def check(context: Context) -> Iterator[Finding]:
    extracted = context.extracted(extract)
    yield from _citations(context, {path: cited for path, (cited, _) in extracted.items() if cited})
    yield from _globs(context, {path: globs for path, (_, globs) in extracted.items() if globs})


def _citations(context: Context, by_note: dict[str, dict[str, list[int]]]) -> Iterator[Finding]:
    if not by_note:
        return
    stale = context.shared(stale_paths)
    suspects = set(filter(stale.is_suspect, set[str]().union(*by_note.values())))
    for path, cited in by_note.items():
        gone = [each for each in suspects.intersection(cited) if stale.find(path, each)]
        if not gone or context.is_record(path):
            continue
        text = context.notebook.note(path).text
        for first, end in _parts(context, path, text):
            places = [(each, at - first) for each in gone for at in cited[each] if first <= at < end]
            for start, written, what in stale.in_text(path, text[first:end], places):
                advice = f"Write `{what.now}`, and check" if what.now else "Check"
                message, help = f"`{written}` has been {what.fate}", f"{advice} that the text still holds."
                yield context.finding(path, first + start, len(written), message, help, written)


def _parts(context: Context, path: str, text: str) -> list[tuple[int, int]]:
    """Each active lesson is read apart from the others in its file."""
    if not is_lesson_file(path, context.settings.lessons.files):
        return [(0, len(text))]
    return [(each.start, each.end) for each in context.shared(active_lessons) if each.path == path]


def _globs(context: Context, by_note: dict[str, list[str]]) -> Iterator[Finding]:
    notebook = context.notebook
    top = notebook.project or notebook.repository
    # The globs of a notebook that has no project are about any project.
    if top is None or notebook.root in (top, global_root()):
        return
    declared = [(path, 0, glob) for path, globs in by_note.items() for glob in globs]
    declared += [
        (each.path, each.start, glob) for each in context.shared(active_lessons) for glob in each.paths
    ]
    tree = Tree(top)
    for path, first, glob in declared:
        if not context.is_record(path) and not any(tree.matching([glob.removeprefix("!")])):
            start = max(notebook.note(path).text.find(glob, first), first)
            help = "Correct it. Globs start at the project's root."
            message = f"`{glob}` in `paths` matches no file of the project"
            yield context.finding(path, start, len(glob), message, help, glob)
