"""No index at the root.

The index is the one note that agents read first: the one that the setting `index` names, else `INDEX.md`,
else `MEMORY.md`, else `README.md`.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rules.orphan_note import link_graph
from skillmem.notebook.likely_index import likely_index

SEVERITY = "warning"
BAD = {"deploy.md": "# Deploying\n"}
GOOD = {"INDEX.md": "- [Deploying](deploy.md)\n", "deploy.md": "# Deploying\n"}


def check(context: Context) -> Iterator[Finding]:
    if context.notebook.index is None and (named := context.settings.index):
        message = f"The setting `index` names `{named}`, which is not a note of this notebook"
        yield Finding(named, 1, 1, message, "Correct the setting, or run `skillmem init` to create the note.")
    elif context.notebook.index is None:
        message = "The notebook has no index (`INDEX.md`, `MEMORY.md` or `README.md`)"
        help = "Run `skillmem init` to create one."
        if likely := likely_index(context.shared(link_graph), context.checked, None):
            help = f"`{likely}` looks like one: set `index: {likely}` in .skillmem.yml."
        yield Finding("INDEX.md", 1, 1, message, help)
