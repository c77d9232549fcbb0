"""The command lines that tools are given to run skillmem."""

import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any, NamedTuple

from skillmem.agents.tools import Syntax
from skillmem.config.locate import Location

# A shell that cannot find the program exits 127, which makes Gemini swallow the prompt. Cursor carries on
# by itself, and may append a here-document, which has to reach skillmem.
_ENDINGS: dict[Syntax, str] = {"posix": " || exit 0", "portable": "; exit 0", "bare": ""}
_AS_MODULE = ("-P", "-m", "skillmem")
_PROGRAM = re.compile(r"(?:.*[/\\])?skillmem(?:\.exe)?", re.IGNORECASE)


class Launch(NamedTuple):
    program: tuple[str, ...]
    folder: str | None = None
    """A notebook that would not be found from the working folder."""
    sync: bool = False

    @property
    def options(self) -> list[str]:
        return [*(("--dir", self.folder) if self.folder else ()), *(("--sync",) if self.sync else ())]

    def server_command(self) -> dict[str, Any]:
        return {"command": self.program[0], "args": [*self.program[1:], "mcp", *self.options]}

    def hook_command(self, tool: str, event: str, syntax: Syntax) -> str:
        """Apart from `posix`, it means the same to sh, Windows PowerShell 5.1 and PowerShell 7."""
        options = self._replace(sync=self.sync and event in ("start", "stop")).options
        words = [*self.program, "hook", tool, event, *options]
        return " ".join(map(shlex.quote if syntax == "posix" else _quote_portably, words)) + _ENDINGS[syntax]


def _quote_portably(word: str) -> str:
    """`C:/'My Tools/skillmem.exe'`: PowerShell takes a word that opens with a quote for a string."""
    plain = re.match(r"[\w./:-]*\Z|[\w./:-]*/|\w:|", word, re.ASCII)
    head = plain[0] if plain else ""
    # To PowerShell, curly apostrophes are quotes too.
    parts = re.split("(['\u2018-\u201b]+)", word.removeprefix(head))
    return head + "".join(f'"{part}"' if odd % 2 else f"'{part}'" for odd, part in enumerate(parts) if part)


def launch_for(location: Location, project: Path | None) -> Launch:
    """In a user's own files the program is absolute, since an editor's PATH is not the shell's."""
    if project:
        return Launch(("skillmem",))
    return Launch(_this_program(), None if location.is_global else str(location.root))


def read_launch(words: list[str], verb: list[str]) -> Launch | None:
    """The launch behind a command line, if `connect` could have written it for this verb."""
    size = 1 + len(_AS_MODULE) if tuple(words[1:4]) == _AS_MODULE else 1
    program, rest = words[:size], words[size:]
    if rest[: len(verb)] != verb or not program or not _PROGRAM.fullmatch(program[-1]):
        return None
    options = rest[len(verb) :]
    folder = options[1] if len(options) > 1 and options[0] == "--dir" else None
    launch = Launch(tuple(program), folder, "--sync" in options)
    return launch if launch.options == options else None


def read_hook_command(command: object, tool: str, event: str, syntax: Syntax) -> Launch | None:
    """The launch, if the line is just what `connect` writes for it."""
    try:
        words = shlex.split(str(command).removesuffix(_ENDINGS[syntax]))
    except ValueError:
        return None
    launch = read_launch(words, ["hook", tool, event])
    return launch if launch and launch.hook_command(tool, event, syntax) == command else None


def calls_hook(command: object, tool: str, event: str) -> bool:
    """Whether a command runs this hook at all, as one that the user wrote or changed may."""
    return bool(re.search(rf"skillmem\S*\s+hook\s+{tool}\s+{event}\b", str(command)))


def _this_program() -> tuple[str, ...]:
    started = Path(sys.argv[0]).absolute()
    if _PROGRAM.fullmatch(started.name) and (script := shutil.which(started)):
        return (Path(script).as_posix(),)
    if script := shutil.which("skillmem", path=sysconfig.get_path("scripts")):
        return (Path(script).as_posix(),)
    # -P keeps a folder named skillmem in the agent's project from being imported in our place.
    return Path(sys.executable).as_posix(), *_AS_MODULE
