"""A `[[name]]` that resolves to nothing.

A name is looked up as a path, as a file name anywhere in the notebook, then as a `name` or alias in
front matter. Letter case does not matter, nor does the choice between space, `-` and `_`.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.repairs import certain_fix

SEVERITY = "warning"
BAD = {"INDEX.md": "See [[releases]].\n", "ops/release-steps.md": "# Release steps\n"}
GOOD = {"INDEX.md": "See [[release steps]].\n", "ops/release-steps.md": "# Release steps\n"}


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
