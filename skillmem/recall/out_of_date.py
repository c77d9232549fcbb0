"""Mark the passages that cite a file which the project no longer has."""

from collections.abc import Sequence

from skillmem.config.locate import Location
from skillmem.git.folders import repository_root
from skillmem.recall.passage import Passage

_NAMED = 2


def marked(passages: Sequence[Passage], locations: Sequence[Location]) -> list[Passage]:
    """The passages, with `stale` set where it applies. The history is cached, and never waited for."""
    found = list(passages)
    for location in locations:
        own = [at for at, passage in enumerate(found) if passage.root == location.root]
        if not own or location.is_global or not repository_root(location.host or location.root):
            continue
        from skillmem.notebook.stale import StalePaths

        paths = StalePaths(location.root, location.host, hurried=True)
        for at in own:
            stale = paths.in_text(found[at].path, found[at].text)[:_NAMED]
            reason = "; ".join(f"`{each.cited}` has been {each.gone.fate}" for each in stale)
            found[at] = found[at]._replace(stale=reason) if reason else found[at]
    return found
