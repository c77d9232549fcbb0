"""One run of a hook: its command line, its input and its answer."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple, NoReturn, get_args

from skillmem.config.locate import Location, Scope
from skillmem.connect.guidance import MODES
from skillmem.connect.tools import TOOLS, Cap, Event
from skillmem.errors import SkillmemError, UsageError
from skillmem.hooks.conversation import Conversation
from skillmem.hooks.protocol import Payload
from skillmem.notebook.scan import require_folder
from skillmem.recall.find import notebooks


class Options(NamedTuple):
    tool: str
    event: Event
    folder: str | None
    scope: Scope | None
    update_mode: str | None
    sync: bool


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"Wrong usage: {message}. See `skillmem hook --help`.")


def parse_options(arguments: Sequence[str]) -> tuple[Options, list[str]]:
    """The options, and the words that mean nothing here: a newer skillmem may have written them."""
    parser = _Parser("skillmem hook", add_help=False, allow_abbrev=False)
    parser.add_argument("tool", type=str.lower, choices=TOOLS)
    parser.add_argument("event", type=str.lower, choices=get_args(Event))
    parser.add_argument("--update-mode", type=str.lower, choices=MODES)
    parser.add_argument("--sync", action="store_true")
    notebook = parser.add_mutually_exclusive_group()
    notebook.add_argument("--dir", dest="folder")
    notebook.add_argument("-p", "--project", dest="scope", action="store_const", const="project")
    notebook.add_argument("-g", "--global", dest="scope", action="store_const", const="global")
    known, unknown = parser.parse_known_args(arguments)
    return Options(**vars(known)), unknown


Answer = Callable[[str], None]
Report = Callable[[str | BaseException], None]
USUAL_CAP = Cap(10_000)
"""For a tool with no known cap: what a hook injects is paid for at every turn."""


class Call:
    def __init__(self, options: Options, payload: Payload, answer: Answer, report: Report) -> None:
        self.options, self.payload, self.answer, self.report = options, payload, answer, report
        self.tool = payload.tool
        self.cap = self.tool.context_cap or USUAL_CAP

    @cached_property
    def notebooks(self) -> list[Location]:
        """The ones that exist, the project's before the global one. There is at least one."""
        meant = notebooks(self.options.folder, self.options.scope, self.payload.cwd)
        found = [location for location in meant if location.root.is_dir()]
        if not found:
            require_folder(meant[0].root)
        return found

    @cached_property
    def conversation(self) -> Conversation | None:
        """None if the tool named none, or nothing can be remembered on this machine."""
        with self.optional():
            if self.payload.session:
                return Conversation(self.tool.name, self.payload.session)
        return None

    @contextmanager
    def optional(self) -> Iterator[None]:
        """A step whose failure is logged and does not keep the memory from the agent."""
        try:
            yield
        except (SkillmemError, OSError) as error:
            self.report(error)
