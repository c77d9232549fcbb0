"""Keep private notes out of a report that is made to be posted or uploaded."""

import re
from collections.abc import Iterator, Sequence

from skillmem.lint.diagnostic import Diagnostic
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import name_of, relative_to
from skillmem.notebook.private import private_paths


def private_among(notebook: Notebook, found: Sequence[Diagnostic]) -> set[str]:
    """The notebook's private files, and the private ones among agents' files that have a finding."""
    files = [path for path, kind in notebook.entries.items() if kind in ("note", "file")]
    others = {each.path for each in found} - notebook.entries.keys()
    return private_paths(notebook.root, {*notebook.outside, *others}, files=files)


def public_findings(
    notebook: Notebook, found: Sequence[Diagnostic], private: set[str]
) -> Iterator[Diagnostic]:
    """A finding in a shared note may name a private one too, as its copy or as a link's likely target."""
    for each in found:
        if each.path not in private and not _tells(notebook, each.path, each.message, private):
            yield each._replace(help="") if _tells(notebook, each.path, each.help, private) else each


def _tells(notebook: Notebook, path: str, words: str, private: set[str]) -> bool:
    """Whether the words name a private file that the note at `path` does not name itself."""
    for other in private:
        if (stem := name_of(other).removesuffix(".md")) in words:
            names = "|".join(re.escape(each) for each in (other, relative_to(path, other)))
            wiki = "|".join(re.escape(each) for each in (other.removesuffix(".md"), stem))
            found = re.search(rf"(?<![\w.-])(?:{names})|(?<=[`\[])(?:{wiki})(?=[`\]#])", words)
            if found and not ((note := notebook.usable(path)) and found[0] in note.text):
                return True
    return False
