"""A dead link that leaves the notebook, or a link to an absolute path of one machine.

A link to the project's own files is fine while the file exists. An absolute path breaks on every other
machine, even if it works on this one.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.repairs import certain_fix

SEVERITY = "warning"
BAD = {"INDEX.md": "- [Settings](file:///Users/me/shop/settings.md)\n"}
GOOD = {"INDEX.md": "- [Settings](settings.md)\n", "settings.md": "# Settings\n"}


def check(context: Context) -> Iterator[Finding]:
    for each in context.links:
        if each.target.status == "machine":
            # The site shows findings, and must not show the path.
            message = "Link to an absolute path, which exists on one machine at most"
            yield context.link_finding(each, message, "Write the path relative to this note.")
    for each in context.dead_links:
        path, link, target = each
        if target.status == "dead-outside":
            message = f"Link to `{link.target}`, which is outside the notebook and does not exist"
            advice = "Correct the path, or write it as code if it need not be a link."
            help, fix = certain_fix(context, path, link, target) or (advice, None)
            yield context.link_finding(each, message, help, fix)
