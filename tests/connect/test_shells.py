"""The hooks' command lines, in the real shells that their tools use on each system."""

import json
import os
import shutil
import subprocess

import pytest

from skillmem.connect import hook_settings, launch
from skillmem.connect.launch import Launch, read_hook_command

PWSH = shutil.which("pwsh")
POWERSHELL = (PWSH, "-NoProfile", "-NonInteractive", "-Command")
needs_powershell = pytest.mark.skipif(PWSH is None, reason="PowerShell (pwsh) is not on PATH")
SHELLS = [
    pytest.param(("/bin/sh", "-c"), id="sh"),
    pytest.param(POWERSHELL, id="pwsh", marks=needs_powershell),
]
ODD = "Ann’s 'x'' $HOME; `a` (中) “q” &@#"
STARTS = {
    "claude": (".claude/settings.json", "SessionStart", "command"),
    "codebuddy": (".codebuddy/settings.json", "SessionStart", "command"),
    "gemini": (".gemini/settings.json", "SessionStart", "command"),
    "codex": (".codex/hooks.json", "SessionStart", "commandWindows"),
    "copilot": (".github/hooks/skillmem.json", "sessionStart", "powershell"),
    "cursor": (".cursor/hooks.json", "sessionStart", "command"),
}


@pytest.fixture(autouse=True)
def quiet_powershell(monkeypatch):
    monkeypatch.setenv("POWERSHELL_TELEMETRY_OPTOUT", "1")
    monkeypatch.setenv("POWERSHELL_UPDATECHECK", "Off")


def start_entry(settings, tool):
    [entry] = settings["hooks"][STARTS[tool][1]]
    return entry.get("hooks", [entry])[0]


def run(shell, line, **fields):
    return subprocess.run([*shell, line], input=json.dumps(fields), capture_output=True, encoding="utf-8")


@needs_powershell
@pytest.mark.parametrize("tool", STARTS)
def test_a_projects_hooks_written_here_deliver_in_powershell(agents, project, make, tool):
    make({"memory/INDEX.md": "# 部署 notes\n"}, "cwd")
    agents(f"connect {tool} --hooks --yes")
    file, _, key = STARTS[tool]
    line = start_entry(json.loads((project / file).read_text()), tool)[key]
    assert "||" not in line  # Windows PowerShell 5.1 cannot parse it.
    if tool == "cursor":
        line = f"$input | {line}"
    done = run(POWERSHELL, line, session_id="s", cwd=str(project))
    assert (done.returncode, done.stderr) == (0, "")
    assert "部署 notes" in str(json.loads(done.stdout))


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.posix("sh")
def test_odd_paths_reach_the_program_whole_and_a_missing_program_blocks_nothing(make, shell):
    program = make({"skillmem": '#!/bin/sh\nprintf "%s\\n" "$@"; cat'}, ODD) / "skillmem"
    program.chmod(0o755)
    odd = Launch((str(program),), f"C:\\{ODD}\\notes", sync=True)
    line = odd.hook_command("gemini", "start", "portable")
    assert read_hook_command(line, "gemini", "start", "portable") == odd
    words = ["hook", "gemini", "start", "--dir", odd.folder, "--sync", '{"a": 1}']
    assert run(shell, line, a=1).stdout.splitlines() == words
    program.unlink()
    done = run(shell, line)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.posix("sh")
def test_cursors_here_document_reaches_the_hook(agents, project, home, make):
    make({"memory/INDEX.md": "# Shop notes\n"}, "cwd")
    agents("connect cursor --global --hooks --yes")
    line = start_entry(json.loads((home / ".cursor/hooks.json").read_text()), "cursor")["command"]
    event = json.dumps({"conversation_id": "c", "workspace_roots": [str(project)]})
    done = subprocess.run(f"{line} <<'END'\n{event}\nEND", shell=True, cwd=home, capture_output=True)
    assert "Shop notes" in json.loads(done.stdout)["additional_context"]


@needs_powershell
@pytest.mark.parametrize("tool", ["gemini", "codex", "copilot"])
def test_on_windows_status_fails_the_first_releases_line_and_connect_mends_it(
    agents, home, tmp_path, monkeypatch, tool
):
    program = tmp_path / "Ann Lee/skillmem"
    program.parent.mkdir()
    program.symlink_to(shutil.which("skillmem"))
    monkeypatch.setattr(launch, "_this_program", lambda: (str(program),))
    agents(f"connect {tool} --hooks --yes")
    file = home / STARTS[tool][0].replace(".github", ".copilot")
    settings = json.loads(file.read_text())
    entry = start_entry(settings, tool)
    del entry[STARTS[tool][2]]
    entry["bash" if tool == "copilot" else "command"] = f"'{program}' hook {tool} start || exit 0"
    file.write_text(json.dumps(settings))
    assert agents.status(tool)["hooks"]["runnable"]

    monkeypatch.setattr(hook_settings, "WINDOWS", True)
    status = agents.status(tool)
    assert (status["state"], status["hooks"]["runnable"]) == ("needs-attention", False)
    assert ("no command for Windows" if tool == "copilot" else "fails in pwsh") in status["reason"]
    agents(f"connect {tool} --hooks --yes")
    status = agents.status(tool)
    assert (status["hooks"]["runnable"], status["last_delivery"]) == (True, None)


def test_a_windows_command_of_the_users_own_is_kept_and_never_run(agents, project, monkeypatch):
    agents("connect codex --hooks --yes")
    file = project / ".codex/hooks.json"
    settings = json.loads(file.read_text())
    start_entry(settings, "codex")["commandWindows"] = "touch ran; skillmem hook codex start"
    file.write_text(json.dumps(settings))
    monkeypatch.setattr(hook_settings, "WINDOWS", True)
    assert agents("connect codex --hooks --yes --json").json["changed"] == []
    assert agents.status("codex")["hooks"]["runnable"]
    assert not os.path.exists("ran")
