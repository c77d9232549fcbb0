"""From a hook's command line and input to the handler of its event."""

from collections.abc import Sequence
from importlib import import_module
from typing import TextIO

from skillmem.hooks.background import launch
from skillmem.hooks.call import Answer, Call, Report, parse_options
from skillmem.hooks.protocol import read_payload


def respond(arguments: Sequence[str], stdin: TextIO | None, answer: Answer, report: Report) -> None:
    """`answer` is called at most once, and before any work that the agent does not need."""
    options, unknown = parse_options(arguments)
    if unknown:
        report(f"Ignored the unknown arguments {' '.join(unknown)}.")
    call = Call(options, read_payload(stdin, options.tool), answer, report)
    if options.sync and options.event in ("start", "stop") and not call.payload.before_compaction:
        with call.optional():
            # With `--project`, the user's own memory of the project would go to the team.
            scope = [] if options.scope == "project" else ["--global"]
            notebook = ["--dir", options.folder] if options.folder else scope
            launch(options.tool, ["sync", "--collect", *notebook])
    import_module(f"skillmem.hooks.events.{options.event}").handle(call)
