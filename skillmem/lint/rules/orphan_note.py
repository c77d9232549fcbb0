"""A note that cannot be reached from the index.

An agent that starts at the index and follows links never finds it. A link to a folder reaches
everything in that folder. A retired note needs no link. A private note is no orphan, since a shared index
must not name it.

When most notes are orphans, the index is the problem. If there are more than ten, or another note looks like
the real index, there is one finding at the index in place of one for each.
"""

from collections.abc import Iterator

from skillmem.lessons.files import LEARNED, home_of, needs_no_link
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.notebook.likely_index import Graph, likely_index, reachable
from skillmem.notebook.paths import as_argument, encode_path, folder_of
from skillmem.notebook.status import is_retired
from skillmem.resources import is_starter

SEVERITY = "hint"
BAD = {"INDEX.md": "# Memory\n", "deploy.md": "# Deploying\n"}
GOOD = {"INDEX.md": "# Memory\n\n- [Deploying](deploy.md)\n", "deploy.md": "# Deploying\n"}

MAX_LISTED = 10


def check(context: Context) -> Iterator[Finding]:
    if not (index := context.notebook.usable(context.notebook.index)):
        return
    lost, total = orphans(context), len(context.checked)
    if len(lost) * 2 > total:
        likely = likely_index(context.shared(link_graph), context.checked, index.path)
        if likely or len(lost) > MAX_LISTED:
            message = (
                f"Most notes are orphans: {len(lost):,} of {total:,} cannot be reached from `{index.path}`"
            )
            help = "`skillmem index build` links them all."
            if likely:
                message += f". `{likely}` looks like the real index"
                help = f"If it is, set `index: {likely}` in .skillmem.yml. Otherwise {help}"
            yield Finding(index.path, 1, 1, message, help)
            return
    for path in lost:
        help = f"Link it from another note, or run `skillmem index add {as_argument(path)}`."
        if " " in path and f"]({path})" in index.text:
            help = f"A space ends a link's destination: in the index, write `{encode_path(path)}`."
        yield Finding(path, 1, 1, f"No chain of links leads here from `{index.path}`", help)


def orphans(context: Context) -> list[str]:
    notebook = context.notebook
    fine = reachable(context.shared(link_graph), notebook.index) if notebook.index else set()
    fine |= {file.path for file in context.unsupported}
    lost = [
        path
        for path in notebook.paths
        if not (
            path in fine
            or needs_no_link(path, context.settings.lessons.files)
            or context.is_ignored(path)
            or notebook.extracted(path, is_retired)
            or context.is_silenced("orphan-note", path, 1)
        )
    ]
    return [path for path in lost if path not in notebook.private and not _is_starter(context, path)]


def _is_starter(context: Context, path: str) -> bool:
    """The empty lessons file that `init` adds beside an index that it leaves alone. `learn` links it."""
    note = context.notebook.usable(path) if path == LEARNED else None
    return note is not None and is_starter(LEARNED, note.text)


def link_graph(context: Context) -> Graph:
    leads_to: dict[str, list[str]] = {}
    for path in context.notebook.entries:
        leads_to.setdefault(folder_of(path), []).append(path)
        if (home := home_of(path)) != path:
            leads_to.setdefault(home, []).append(path)
    for source, _, target in context.links:
        # A link to the root is a way back up, not a list of every note.
        if target.status == "found" and target.path:
            leads_to.setdefault(source, []).append(target.path)
    return leads_to
