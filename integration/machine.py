"""A user's machine: an empty HOME, a cleared environment, a git project and one freshly installed tool."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from integration.agents import AGENTS
from integration.calls import CALLS
from integration.install import node_program, program_of

PATIENCE = 600
SYSTEM_PROGRAMS = "/usr/bin:/bin"


class Machine:
    def __init__(self, tool, folder, model):
        self.tool, self.model, self.agent = tool, model, AGENTS[tool](model.url)
        self.calls = CALLS[tool]
        self.home, self.project, self.programs = folder / "home", folder / "project", folder / "bin"
        for made in (self.home, self.project, self.programs, folder / "tmp"):
            made.mkdir()
        (self.programs / "node").symlink_to(node_program())
        (self.programs / tool).symlink_to(program_of(tool))
        (self.programs / "skillmem").symlink_to(Path(sys.executable).with_name("skillmem"))
        self.environment = self.agent.environment | {
            "HOME": str(self.home),
            "TMPDIR": str(folder / "tmp"),
            "PATH": f"{self.programs}:{SYSTEM_PROGRAMS}",
            "LANG": "C.UTF-8",
            "GIT_CONFIG_NOSYSTEM": "1",
        }
        for path, text in self.agent.files.items():
            self.write(self.home / path, text)
        self.run("git", "init", "--quiet")

    def write(self, file, text):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    @contextmanager
    def running(self, *command, **streams):
        """A process that ends with the block, as does whatever it has started."""
        with subprocess.Popen(
            command, cwd=self.project, env=self.environment, text=True, start_new_session=True, **streams
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    def run(self, *command):
        """The output of a command that must succeed."""
        # A file, because a pipe would stay open for as long as the command's children live.
        with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
            with self.running(*command, stdin=subprocess.DEVNULL, stdout=output) as process:
                code = process.wait(PATIENCE)
            output.seek(0)
            text = output.read()
        print("$", *command, f"\n{text}")
        assert code == 0, f"{command[0]} exited {code}"
        return text

    def ask(self, prompt, *options, calls=()):
        """One conversation. Returns what the model was sent at each turn, and saves it beside HOME."""
        self.model.turns, self.model.calls, self.model.prompt = [], list(calls), prompt
        self.run(self.tool, *self.agent.arguments, prompt, *options)
        self.write(self.home.parent / "turns.jsonl", "\n".join(self.model.turns))
        assert self.model.turns, "The prompt never reached the model."
        return self.model.turns
