"""Run git in the named repository only, without ever prompting."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from skillmem.errors import SkillmemError

# Inside a git hook or alias these name the caller's repository, or change what our arguments mean.
_INHERITED = re.compile(
    r"GIT_(DIR|CONFIG|PREFIX|NAMESPACE|COMMON_DIR|QUARANTINE_PATH|INTERNAL_SUPER_PREFIX|REPLACE_REF_BASE"
    r"|\w*WORK_TREE|\w+_FILE|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS|TRACE\w*|CURL_VERBOSE|EXTERNAL_DIFF)"
)
_ENVIRONMENT = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    "GIT_OPTIONAL_LOCKS": "0",
    "LANGUAGE": "en",  # Errors are classified by git's English messages.
}
_CONFIG = {"core.fsmonitor": "false", "core.quotePath": "false", "log.showSignature": "false"}
_NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s]+@")


class GitError(SkillmemError):
    """Git is missing (`git-missing`), too old (`git-too-old`), slow (`git-timeout`), or it failed."""

    code = "git-failed"


@dataclass(frozen=True)
class Git:
    """Git, as run in `folder`. `config` travels in the environment, so no process list shows it."""

    folder: Path
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)
    config: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    timeout: float | None = None
    """With a time limit, git is also cut off from the terminal, where ssh would ask its questions."""

    def text(self, *arguments: str, stdin: bytes = b"") -> str:
        """The output, decoded as file names are and without its last newline."""
        return os.fsdecode(self.run(*arguments, stdin=stdin)).removesuffix("\n")

    def output(self, *arguments: str, stdin: bytes = b"") -> str:
        """As `text`, for a command whose failure only means that it has nothing to say."""
        return os.fsdecode(self.attempt(*arguments, stdin=stdin).stdout).removesuffix("\n")

    def run(self, *arguments: str, stdin: bytes = b"") -> bytes:
        """The output of a command that must succeed."""
        done = self.attempt(*arguments, stdin=stdin)
        if done.returncode:
            raise GitError(f"git {arguments[0]} failed in {self.folder}: {error_output(done)}")
        return done.stdout

    def attempt(self, *arguments: str, stdin: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        """Run a command and leave its exit code to the caller."""
        detached = self.timeout is not None
        try:
            process = subprocess.Popen(
                ["git", "-C", self.folder, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=self._environment,
                start_new_session=detached,
                creationflags=_NO_WINDOW,
            )
        except FileNotFoundError as error:
            raise GitError("git was not found on PATH. Install git.", code="git-missing") from error
        with process:
            try:
                output, errors = process.communicate(stdin, self.timeout)
            except BaseException as error:
                (_end_with_children if detached else subprocess.Popen.terminate)(process)
                if isinstance(error, subprocess.TimeoutExpired):
                    message = f"git {arguments[0]} timed out after {self.timeout:g} seconds."
                    raise GitError(message, code="git-timeout") from error
                raise
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def require(self, major: int, minor: int) -> None:
        """Refuse a git older than this version."""
        found = self.text("--version")
        if [int(number) for number in re.findall(r"\d+", found)[:2]] < [major, minor]:
            message = f"This needs git {major}.{minor} or newer, and {found} is too old. Update git."
            raise GitError(message, code="git-too-old")

    @cached_property
    def _environment(self) -> dict[str, str]:
        variables = {name: value for name, value in os.environ.items() if not _INHERITED.fullmatch(name)}
        given = variables.get("GIT_CONFIG_COUNT", "")
        count = int(given) if given.isdecimal() else 0
        for key, value in (*_CONFIG.items(), *self.config):
            variables |= {f"GIT_CONFIG_KEY_{count}": key, f"GIT_CONFIG_VALUE_{count}": value}
            count += 1
        return {**variables, **_ENVIRONMENT, "GIT_CONFIG_COUNT": str(count), **self.environment}


def _end_with_children(process: "subprocess.Popen[bytes]") -> None:
    """End a git that leads a session of its own, and the ssh or credential helper that it started."""
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(command, capture_output=True, creationflags=_NO_WINDOW, check=False)
        process.kill()
        return
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGTERM)  # First, so that git removes its lock files.
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        os.killpg(process.pid, signal.SIGKILL)


def error_output(done: "subprocess.CompletedProcess[bytes]") -> str:
    """What git said on stderr, on one line and without the credentials of any URL."""
    lines = done.stderr.decode(errors="replace").splitlines()
    said = " ".join(line.strip() for line in lines if line.strip() and not line.startswith("hint:"))
    return _URL_CREDENTIALS.sub("", said) or f"exit code {done.returncode}"
