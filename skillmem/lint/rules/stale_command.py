"""A cited npm script, make target or the like that the project's history had and no longer has.

An agent that runs the command gets an error. Recall marks such a passage as possibly out of date.

The runners are `npm`, `pnpm`, `yarn`, `bun`, `make`, `just`, `task`, `composer`, `deno task`, `poe` and
`pdm`. Code blocks count. A command is not reported while any of the project's files for that runner has it,
in whatever folder. The other exceptions of `stale-reference` hold too, and so does its setting until this
rule has one of its own.
"""

from collections.abc import Iterator

from skillmem.lint import stale
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Edited
from skillmem.markdown.source import Source

SEVERITY = "hint"
_PROJECT = {"../Makefile": Edited("check:\n\tpytest\n", "test:\n\tpytest\n")}
BAD = {"tests.md": "# Tests\n\nRun `make check` before you push.\n", **_PROJECT}
GOOD = {"tests.md": "# Tests\n\nRun `make test` before you push.\n", **_PROJECT}
applies = stale.applies


def extract(source: Source) -> stale.Offsets:
    from skillmem.notebook.cited_names import cited_commands

    return stale.offsets(cited_commands(source.text))


def check(context: Context) -> Iterator[Finding]:
    return stale.findings(context, "command", context.extracted(extract))
