"""A fragment that names no heading or anchor, or a link with no destination at all.

The reader lands at the top of the note instead. Anchors are made as on GitHub: lower case, spaces as
`-`, punctuation dropped, and `-1`, `-2` after a repeated heading. A heading's `{#id}` and an `id`
in raw HTML are anchors too.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rules import secret
from skillmem.markdown.source import anchors
from skillmem.notebook.resolve import Target
from skillmem.notebook.suggest import nearest

SEVERITY = "warning"
BAD = {"INDEX.md": "See [rolling back](#rollback).\n\n## Rolling back\n"}
GOOD = {"INDEX.md": "See [rolling back](#rolling-back).\n\n## Rolling back\n"}


def check(context: Context) -> Iterator[Finding]:
    resolver = context.resolver
    for each in context.links:
        path, link, target = each
        if not link.target:
            help = "Write the destination between the parentheses, or remove the link."
            yield context.link_finding(each, "This link has no destination", help)
        elif (
            target.fragment
            and target.status == "found"
            and resolver.anchor(target.path, target.fragment, link.kind == "wikilink") is None
        ):
            where = "this note" if target.path == path else f"`{target.path}`"
            likely = _likely(context, target)
            help = f"Did you mean `#{likely}`?" if likely else "Add the heading, or drop the fragment."
            message = f"No heading or anchor `#{target.fragment}` in {where}"
            yield context.link_finding(each, message, help)


def _likely(context: Context, target: Target) -> str | None:
    # Made into an anchor, a secret in a heading would no longer be recognised and masked.
    if context.notebook.extracted(target.path, secret.extract):
        return None
    wanted = target.fragment.lower()
    known = sorted(set(context.notebook.extracted(target.path, anchors) or ()))
    likely = context.remembered(nearest, wanted, known)
    return likely or next((each for each in known if each.startswith(wanted)), None)
