"""One run of a hook: its command line, its input and its answer."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar, get_args

from skillmem.agents.tools import TOOLS, USUAL_CAP, Event
from skillmem.errors import SkillmemError, UsageError
from skillmem.hooks.conversation import Conversation
from skillmem.hooks.protocol import Payload

if TYPE_CHECKING:
    from skillmem.config.locate import Location, Scope

_Word = TypeVar("_Word", bound=str)
_SCOPES: "dict[str, Scope]" = {"-p": "project", "--project": "project", "-g": "global", "--global": "global"}


class Options(NamedTuple):
    tool: str
    event: Event
    folder: str | None
    scope: "Scope | None"
    update_mode: str | None
    sync: bool


def parse_options(arguments: Sequence[str]) -> tuple[Options, list[str]]:
    """The options, and the words that mean nothing here: a newer skillmem may have written them.

    Not by argparse, which would take a tenth of the time of a hook that runs at every tool call.
    """
    values: dict[str, str] = {}
    rest, pending = [], iter(arguments)
    for word in pending:
        name, joined, value = word.partition("=")
        if name in ("--dir", "--update-mode"):
            values[name] = value if joined else next(pending, "")
            if not values[name] or (values[name][0] == "-" and not joined):
                raise _wrong_usage(f"{name}: expected one argument")
        else:
            rest.append(word)
    scopes = {_SCOPES[word] for word in rest if word in _SCOPES}
    if len(scopes) + ("--dir" in values) > 1:
        raise _wrong_usage("give only one of --dir, --project and --global")
    if len(words := [word for word in rest if word[:1] != "-"]) < 2:
        raise _wrong_usage("these arguments are required: tool, event")
    tool, event, *_ = words
    mode = values.get("--update-mode")
    options = Options(
        _choice("TOOL", tool, list(TOOLS)),
        _choice("EVENT", event, get_args(Event)),
        values.get("--dir"),
        next(iter(scopes), None),
        mode and _choice("--update-mode", mode, ("passive", "active", "always")),
        "--sync" in rest,
    )
    return options, [word for word in rest if word not in (*_SCOPES, "--sync", tool, event)]


def _choice(name: str, word: str, choices: Sequence[_Word]) -> _Word:
    for choice in choices:
        if choice == word.lower():
            return choice
    raise _wrong_usage(f"{name}: invalid choice: {word[:40]!r} (choose from {', '.join(choices)})")


def _wrong_usage(problem: str) -> UsageError:
    return UsageError(f"Wrong usage: {problem}. See `skillmem hook --help`.")


Answer = Callable[[str], None]
Report = Callable[[str | BaseException], None]


class Call:
    def __init__(self, options: Options, payload: Payload, answer: Answer, report: Report) -> None:
        self.options, self.payload, self.answer, self.report = options, payload, answer, report
        self.tool = payload.tool
        self.cap = self.tool.context_cap or USUAL_CAP
        self.started = time.time()

    @cached_property
    def notebooks(self) -> "list[Location]":
        """The ones that exist, the project's before the global one. There is at least one."""
        from skillmem.config.locate import cache_settings
        from skillmem.config.notebooks import existing, notebooks

        found = notebooks(self.options.folder, self.options.scope, self.payload.cwd)
        cache_settings(*found)
        return existing(found)

    def notebooks_for(self, hook: str) -> "list[Location]":
        from skillmem.config.notebooks import enabled_for

        return enabled_for(self.notebooks, hook)

    @cached_property
    def conversation(self) -> Conversation | None:
        """A subagent has its own. None if the tool named none, or nothing can be remembered here."""
        with self.optional():
            if self.payload.session:
                return Conversation(self.tool.name, f"{self.payload.session} {self.payload.subagent}".strip())
        return None

    @property
    def update_mode(self) -> str | None:
        from skillmem.connect.instruction_files import installed_mode

        return self.options.update_mode or installed_mode(self.tool.name, self.payload.cwd)

    @contextmanager
    def optional(self) -> Iterator[None]:
        """A step whose failure is logged and does not keep the memory from the agent."""
        try:
            yield
        except (SkillmemError, OSError) as error:
            self.report(error)
