"""A private note or attachment that is staged for its first commit, or whose index entry is.

Git knows only today's ignore rules, so `git add -A` takes a private note after a checkout has removed its
rule. Run from a pre-commit hook, this stops that commit.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Staged
from skillmem.notebook.index_entries import private_targets, without_entries
from skillmem.notebook.paths import as_argument
from skillmem.text.lines import NEWLINE

SEVERITY = "error"
BAD = {".gitignore": "pay.md\n", "pay.md": Staged("# My pay\n")}
GOOD = {".gitignore": "pay.md\n", "pay.md": "# My pay\n", "deploy.md": Staged("# Deploying\n")}


def check(context: Context) -> Iterator[Finding]:
    notebook = context.notebook
    # Asked also outside a repository, so that every lint notes down what the rules match.
    if not (private := notebook.private & notebook.entries.keys()) or not notebook.repository:
        return
    from shutil import which

    from skillmem.git.run import Git

    if not which("git"):
        return

    git = Git(notebook.root, {"GIT_LITERAL_PATHSPECS": "1"})
    added = git.output(
        "diff", "--cached", "--name-only", "-z", "--relative", "--no-renames", "--diff-filter=A"
    )
    for path in private.intersection(added.split("\0")):
        # A merge stages what others have committed.
        if not git.output("rev-list", "-1", "--branches", "--remotes", "--", path):
            help = (
                f"Unstage it: in the notebook, run `git rm --cached {as_argument(path)}`. "
                f"If others may read it, run `skillmem sync --share {as_argument(path)}`."
            )
            yield Finding(path, 1, 1, "This file is private, and is staged for a commit", help)
    if (index := notebook.usable(notebook.index)) and index.path not in private:
        unshared = private_targets(notebook, index) - set(git.output("ls-files", "-z").split("\0"))
        kept = set(NEWLINE.split(without_entries(notebook, index, unshared)))
        staged = git.output("diff", "--cached", "--no-color", "--no-ext-diff", "--", index.path).splitlines()
        for number, line in enumerate(NEWLINE.split(index.text), 1):
            if line not in kept and f"+{line}" in staged:
                message = "This entry of a private note is staged for a commit"
                yield Finding(index.path, number, 1, message, "Remove it, and stage the index again.")
