"""A cited path that the project's history had and no longer has, or a `paths` glob that matches no file.

The code has moved on, so the note may be wrong. The path may be cited whole or by its last parts. Where git
knows the new name, the finding gives it, and `lint --fix` writes it if it is certain. Recall marks such a
passage as possibly out of date.

These are not reported: a path that never existed or that git ignores; a name that another file still has;
an example, which is a code block or follows "e.g."; a path of which the note says, in English or Chinese,
that it or its folder was or is to be deleted, moved or split; a file that it calls generated; what was
already gone when the note was confirmed, or over 30 days before it was first committed; a retired note or
lesson; any path in a shallow clone. A link is left to `dead-link` and `outside-link`.
"""

import os
import re
from collections.abc import Iterator

from skillmem.config.locate import global_root
from skillmem.lint import stale
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons
from skillmem.lint.rule import Described
from skillmem.markdown.source import Source
from skillmem.notebook.citations import citations, declared_globs, is_link
from skillmem.notebook.globs import Tree, matches
from skillmem.notebook.status import note_status

SEVERITY = "hint"
_PROJECT = {"../.git/HEAD": Described("the project's repository", b""), "../billing/tax.py": "RATE = 0.2\n"}
BAD = {"tax.md": "---\npaths: [invoices/*.py]\n---\n# Tax\n", **_PROJECT}
GOOD = {"tax.md": "---\npaths: [billing/*.py]\n---\n# Tax\n", **_PROJECT}
applies = stale.applies


def extract(source: Source) -> tuple[stale.Offsets, list[str]] | None:
    """The cited paths, and the globs."""
    text = source.text
    cited = stale.offsets(each for each in citations(text) if not is_link(text, each[1], each[0]))
    globs = declared_globs(text)
    return (cited, globs) if cited or globs else None


def check(context: Context) -> Iterator[Finding]:
    extracted = context.extracted(extract)
    paths = list(stale.findings(context, "path", {path: cited for path, (cited, _) in extracted.items()}))
    globs = _globs(context, {path: globs for path, (_, globs) in extracted.items() if globs})
    places = {each[:3] for each in paths}
    yield from paths
    yield from (each for each in globs if each[:3] not in places)


def _globs(context: Context, by_note: dict[str, list[str]]) -> Iterator[Finding]:
    notebook = context.notebook
    top = notebook.project or notebook.repository
    # The globs of a notebook that has no project are about any project.
    if top is None or notebook.root in (top, global_root()):
        return
    declared = [(path, 0, glob) for path, globs in by_note.items() for glob in globs]
    declared += [
        (each.path, next((field.start for field in each.written("paths")), each.start), glob)
        for each in context.shared(active_lessons)
        for glob in each.paths
    ]
    tree = Tree(top)
    # `--since` also asks about an earlier commit.
    changed = (
        {os.path.relpath(path, top).replace(os.sep, "/"): was for path, was in notebook.existed.items()}
        if declared
        else {}
    )
    for path, first, glob in declared:
        globs = [glob.removeprefix("!")]
        has_match = any(changed.get(each, True) for each in tree.matching(globs))
        if (
            context.is_record(path)
            or has_match
            or any(was and matches(each, globs) for each, was in changed.items())
        ):
            continue
        text = notebook.note(path).text
        if not (status := note_status(text)).retired and not status.excuses(glob):
            help = "Correct it. Globs start at the project's root."
            message = f"`{glob}` in `paths` matches no file of the project"
            yield context.finding(path, _offset(text, first, glob), len(glob), message, help, glob)


def _offset(text: str, first: int, glob: str) -> int:
    """Where a glob is declared. The same characters may stand in a title, or inside another glob."""
    if not first and (key := re.search(r"""(?m)^["']?paths\b""", text)):
        first = key.start()
    whole = re.compile(rf"(?<![\w./*!-]){re.escape(glob)}(?![\w/*{{-]|\.[\w*{{])", re.ASCII).search(
        text, first
    )
    return whole.start() if whole else first
