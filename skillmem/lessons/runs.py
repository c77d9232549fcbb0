"""The log of runs that taught nothing new."""

import datetime
import re
from collections.abc import Sequence
from typing import NamedTuple

from skillmem.lessons.files import home_of, is_pending, record_of, role_of
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.text.lines import NEWLINE

HEADER = "# Runs with nothing new\n\n<!-- skillmem run log, format 1. Agents are not given this file. -->\n\n"
_RUN = re.compile(r"\s*[-*+] +(\S+) +nothing new(?:: *(.*))?", re.IGNORECASE)


class Run(NamedTuple):
    path: str
    """The log that it is in, or is to be folded into."""
    line: int
    time: datetime.datetime
    task: str = ""
    file: str = ""
    """The note that holds it today."""


def run_text(time: datetime.datetime, task: str = "") -> str:
    """To the millisecond, so that two machines' lines differ and a merge keeps both."""
    return f"- {time.isoformat(timespec='milliseconds')} nothing new{task and ': '}{task}\n"


def read_runs(notebook: Notebook, patterns: Sequence[str] = ()) -> list[Run]:
    """Every logged run, oldest first."""
    logs = (notebook.read(path) for path in notebook.paths if role_of(path, patterns) == "runs")
    return sorted(
        (run for log in logs if isinstance(log, Note) for run in runs_in(log)), key=lambda run: run.time
    )


def runs_in(log: Note) -> list[Run]:
    runs = []
    path = record_of(home_of(log.path), "runs") if is_pending(log.path) else log.path
    for number, line in enumerate(NEWLINE.split(log.text), 1):
        if found := _RUN.match(line):
            try:
                time = datetime.datetime.fromisoformat(found[1])
                runs.append(
                    Run(path, number, time if time.tzinfo else time.astimezone(), found[2] or "", log.path)
                )
            except (ValueError, OverflowError):
                continue
    return runs
