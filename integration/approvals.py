"""The steps that `connect` leaves to the user, taken as the user would take them."""

import json
from subprocess import PIPE

OPENCLAW_STEP = "openclaw config set plugins.entries.skillmem.hooks.allowConversationAccess true"


def approve(machine, printed):
    if machine.tool == "openclaw":
        assert OPENCLAW_STEP in printed
        machine.run(*OPENCLAW_STEP.split())
    elif machine.tool == "codex":
        assert "/hooks" in printed
        hooks = [hook for hook in codex_hooks(machine) if hook["trustStatus"] != "trusted"]
        assert hooks
        # What `/hooks` writes when the user says yes.
        with (machine.home / ".codex/config.toml").open("a", encoding="utf-8") as config:
            for hook in hooks:
                config.write(f'\n[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"\n')


def trust_project(machine):
    if machine.tool == "codex":
        with (machine.home / ".codex/config.toml").open("a", encoding="utf-8") as config:
            config.write(f'\n[projects."{machine.project}"]\ntrust_level = "trusted"\n')
    elif machine.tool == "copilot":
        trusted = json.dumps({"trustedFolders": [str(machine.project)]})
        machine.write(machine.home / ".copilot/config.json", trusted)


def codex_hooks(machine):
    requests = {
        "initialize": {"clientInfo": {"name": "skillmem-tests", "version": "1"}},
        "hooks/list": {"cwds": [str(machine.project)]},
    }
    with machine.running("codex", "app-server", stdin=PIPE, stdout=PIPE) as server:
        for method, params in requests.items():
            print(
                json.dumps({"id": method, "method": method, "params": params}), file=server.stdin, flush=True
            )
            answer = next(line for line in map(json.loads, server.stdout) if line.get("id") == method)
    return answer["result"]["data"][0]["hooks"]
