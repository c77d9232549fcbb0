"""A note that cannot be reached from the index.

An agent that starts at the index and follows links never finds it. A link to a folder reaches
everything in that folder.
"""

from collections.abc import Iterator
from shlex import quote

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.notebook.note import Note
from skillmem.notebook.paths import encode_path, folder_of

SEVERITY = "hint"
BAD = {"INDEX.md": "# Memory\n", "deploy.md": "# Deploying\n"}
GOOD = {"INDEX.md": "# Memory\n\n- [Deploying](deploy.md)\n", "deploy.md": "# Deploying\n"}


def check(context: Context) -> Iterator[Finding]:
    notebook = context.notebook
    unsupported = {file.path for file in context.unsupported}
    index = notebook.index and notebook.read(notebook.index)
    if not isinstance(index, Note):
        return
    leads_to: dict[str, list[str]] = {}
    for path in notebook.entries:
        leads_to.setdefault(folder_of(path), []).append(path)
    for source, _, target in context.links:
        # A link to the root is a way back up, not a list of every note.
        if target.status == "found" and target.path:
            leads_to.setdefault(source, []).append(target.path)
    reached, pending = {index.path}, [index.path]
    while pending:
        for path in leads_to.get(pending.pop(), ()):
            if path not in reached:
                reached.add(path)
                pending.append(path)
    for path in notebook.paths:
        if not (
            path in reached or path in unsupported or context.is_record(path) or context.is_ignored(path)
        ):
            help = f"Link it from another note, or run `skillmem index add {quote(path)}`."
            if " " in path and f"]({path})" in index.text:
                help = f"A space ends a link's destination: in the index, write `{encode_path(path)}`."
            yield Finding(path, 1, 1, f"No chain of links leads here from `{index.path}`", help)
