"""A link or image to something missing inside the notebook.

An agent that follows it finds nothing. A wrong letter case counts, because the link then works on macOS
and Windows only. Code, comments, formulas and template placeholders such as `{{url}}` hold no links, and
nothing on the web is checked.

`lint --fix` repairs a link when there is one certain answer: it resolves from the notebook's or the
repository's root, differs only in letter case, lacks `.md`, has `\\` for `/`, or names a note that
was moved. A note counts as moved when skillmem's history says so, when git pairs it with a file that kept its
title and either its words or its path, or when one file has both its name and its last known text.
A link to a note that was deleted is never pointed at another.
"""

import posixpath
import re
from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.repairs import certain_fix
from skillmem.notebook.paths import folder_of, is_markdown

SEVERITY = "error"
BAD = {"INDEX.md": "- [Deploying](deploy.md)\n", "ops/deploy.md": "# Deploying\n"}
GOOD = {"INDEX.md": "- [Deploying](ops/deploy.md)\n", "ops/deploy.md": "# Deploying\n"}

_SITE = re.compile(r"www\.|[a-z0-9.-]+\.(?:com|org|net|io|dev|cn)(?:/|$)", re.IGNORECASE)
_ADDRESS = re.compile(r"[\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)+", re.IGNORECASE)


def check(context: Context) -> Iterator[Finding]:
    for each in context.dead_links:
        path, link, target = each
        if target.status != "dead" or link.kind == "wikilink":
            continue
        certain = certain_fix(context, path, link, target)
        help, fix = certain or (_advice(context, path, link.target, target.path), None)
        message = f"{'Image' if link.image else 'Link'} to `{link.target}`, which does not exist"
        yield context.link_finding(each, message, help, fix)


def _advice(context: Context, source: str, written: str, path: str) -> str:
    if (literal := posixpath.join(folder_of(source), written)) in context.notebook.entries:
        return f"`#`, `?` and `%` have a meaning in a link: write `{context.destination(source, literal)}`."
    if _SITE.match(written):
        return "A link to the web starts with `https://`."
    if _ADDRESS.fullmatch(written) and not is_markdown(written):
        return "A link to an email address starts with `mailto:`."
    if likely := context.guesser.guess(path):
        return f"Did you mean `{context.destination(source, likely)}`?"
    return "Create the file, or remove the link."
