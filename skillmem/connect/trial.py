"""Try a hook or server as its tool would start it, in a way that delivers and records nothing."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from skillmem.agents.settings import settings_file
from skillmem.agents.tools import Tool
from skillmem.connect import hook_settings
from skillmem.connect.hook_settings import Hook
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch
from skillmem.connect.migration import read_installed_hook
from skillmem.connect.staging import StagedFiles

_START_SECONDS = 20


def program_problem(staged: StagedFiles, launch: Launch) -> str | None:
    if staged.project and launch.program != ("skillmem",):  # A clone's settings must not choose what we run.
        return f"{launch.program[0]} is a path of one machine, in a file that the repository shares"
    found = _find(launch.program[0])
    if found is None:
        return f"{launch.program[0]} is {'not on PATH' if launch.program == ('skillmem',) else 'missing'}"
    return None if _prints_usage(found, *launch.program[1:], "hook", "--help") else f"{found} does not start"


def shell_problem(staged: StagedFiles, tool: Tool, hook: Hook) -> str | None:
    """Run the entry's own line for this system in the tool's shell, with `--help` put in."""
    file = settings_file(tool, tool.hooks, staged.project)
    if not (file and hook.trigger):
        return None
    entry = JsonFile(staged, file, tool.comments).get(hook.keys)
    key, syntax = tool.command_keys[-1 if hook_settings.WINDOWS else 0]
    line = entry.get(key, entry.get("command"))
    if line is None:
        return f"{file} has no command for Windows"
    launch = read_installed_hook(line, tool, hook.trigger.event, syntax)
    if launch is None or (staged.project and launch != Launch(("skillmem",))):
        return None  # Not ours to run.
    shell, verb = _shell(tool), f" hook {tool.name} {hook.trigger.event}"
    if not shell:
        return "PowerShell is not on PATH"
    if _prints_usage(*shell, line.replace(verb, f"{verb} --help")):
        return None
    return f"`{line}` fails in {Path(shell[0]).stem}"


def _shell(tool: Tool) -> tuple[str, ...]:
    if not hook_settings.WINDOWS:
        return ("bash" if tool.name in ("gemini", "copilot") else "/bin/sh"), "-c"
    git = _find("git")
    # Not the bash on PATH, which is that of WSL.
    bash = os.environ.get("CLAUDE_CODE_GIT_BASH_PATH") or (git and str(Path(git).parents[1] / "bin/bash.exe"))
    if tool.name in ("claude", "codebuddy") and bash and os.path.isfile(bash):
        return bash, "-c"
    powershell = _find("pwsh") or _find("powershell")
    return (powershell, "-NoProfile", "-NonInteractive", "-Command") if powershell else ()


def _find(program: str) -> str | None:
    """On Windows, `which` alone would prefer a program in the working folder, which may be a clone."""
    folders = [""] if os.path.isabs(program) else filter(os.path.isabs, os.get_exec_path())
    endings = ("", ".exe", ".cmd") if os.name == "nt" else ("",)
    files = (os.path.join(folder, program + ending) for folder in folders for ending in endings)
    return next(filter(None, map(shutil.which, files)), None)


@cache
def _prints_usage(*command: str) -> bool:
    try:
        done = subprocess.run(command, input=b"", capture_output=True, timeout=_START_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0 and done.stdout.startswith(b"Usage: skillmem")
