"""A `[[name]]` that resolves to nothing.

A name is looked up as a path, as a file name anywhere in the notebook, then as a `name` or alias in
front matter. Letter case does not matter, nor does the choice between space, `-` and `_`. Logseq's
`title::`, `alias::` and namespaces such as `a___b.md` count as names too.

In a Logseq graph, which has a `logseq/config.edn`, a page needs no file, so this rule is silent. Anywhere, a
tag such as `#[[to read]]`, the value of a `key::` and a route such as `app/[[...step]]/` are left alone.
"""

import os
from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.repairs import certain_fix

SEVERITY = "warning"
BAD = {"INDEX.md": "See [[releases]].\n", "ops/release-steps.md": "# Release steps\n"}
GOOD = {"INDEX.md": "See [[release steps]].\n", "ops/release-steps.md": "# Release steps\n"}


def applies(context: Context) -> bool:
    root = context.notebook.root
    graph = root.parent if root.name in ("pages", "journals") else root
    return not os.path.isfile(graph / "logseq/config.edn")


def check(context: Context) -> Iterator[Finding]:
    for each in context.dead_links:
        if each.link.kind == "wikilink":
            help, fix = certain_fix(context, *each) or (_advice(context, each.target.path), None)
            yield context.link_finding(each, f"No note is named `{each.target.path}`", help, fix)


def _advice(context: Context, name: str) -> str:
    likely = context.guesser.guess(name)
    return (
        f"Did you mean `[[{likely.removesuffix('.md')}]]`?"
        if likely
        else "Write the note, or remove the brackets."
    )
