"""Each tool's events, in the shapes that the real tools send, and the answers that they accept."""

import io
import json
from pathlib import Path

import pytest

from skillmem.hooks.protocol import another_turn, injection, read_payload
from skillmem.hooks.tool_call import Result

RUN = {"tool_name": "Bash", "tool_input": {"command": "make"}}


def payload(tool, **fields):
    return read_payload(io.TextIOWrapper(io.BytesIO(json.dumps(fields).encode())), tool)


def gemini(text):
    return {"tool_response": {"llmContent": f"<untrusted_context>\n{text}\n</untrusted_context>"}}


@pytest.mark.parametrize(
    ("tool", "fields", "result"),
    [
        ("claude", {"error": "Exit code 3\nout\nboom", "is_interrupt": False}, ("failed", "out\nboom")),
        ("claude", {"tool_response": {"stdout": "error", "stderr": "x"}}, ("passed", "error\nx")),
        ("claude", {"error": "Interrupted", "is_interrupt": True}, None),
        ("claude", {"tool_response": {"stdout": "", "backgroundTaskId": "b1"}}, ("running", "", "b1")),
        ("claude", {}, None),
        ("codex", {"tool_response": "boom\ud800"}, ("unknown", "boom?")),
        ("codex", {"tool_response": ""}, ("unknown", "")),
        ("gemini", gemini("Output: a\nb\nExit Code: 3\nProcess Group PGID: 7"), ("failed", "a\nb")),
        ("gemini", gemini("Output: a\nSignal: 11\nProcess Group PGID: 7"), ("failed", "a")),
        (
            "gemini",
            gemini("Output: a\nExit Code: 1\nb\nProcess Group PGID: 7"),
            ("passed", "a\nExit Code: 1\nb"),
        ),
        ("gemini", gemini("Output: a\nExit Code: 0\nSignal: (none)"), ("passed", "a")),
        ("gemini", gemini("Command rejected because it could not be parsed safely"), None),
        ("gemini", gemini("Command was cancelled by user before it could complete."), None),
        (
            "copilot",
            {"toolResult": {"textResultForLlm": "a\n<shellId: 0 completed with exit code 3>"}},
            ("failed", "a"),
        ),
        (
            "copilot",
            {"toolResult": {"textResultForLlm": "<shellId: 1 completed with exit code 0>"}},
            ("passed", ""),
        ),
        ("copilot", {"toolResult": {"textResultForLlm": "a\n<command is still running>"}}, None),
        ("codebuddy", {"tool_response": {"exitCode": 3, "error": "boom"}}, ("failed", "boom")),
        ("codebuddy", {"tool_response": {"exitCode": 0}}, ("passed", "")),
        ("cursor", {"error_message": "boom", "failure_type": "error"}, ("failed", "boom")),
        ("cursor", {"error_message": "No.", "failure_type": "permission_denied"}, None),
        ("cursor", {"tool_output": '{"output": "error", "exitCode": 0}'}, ("passed", "error")),
        ("opencode", {"tool_response": {"output": "部署失败", "exitCode": 1}}, ("failed", "部署失败")),
        ("opencode", {"tool_response": [7]}, None),
    ],
)
def test_how_a_command_ended(tool, fields, result):
    assert payload(tool, **RUN, **fields).tool_call.result == (result and Result(*result))


def test_a_failed_edit_is_no_failed_command():
    assert (
        payload("claude", tool_name="Edit", tool_input={"file_path": "a"}, error="No.").tool_call.result
        is None
    )


def test_codexs_exit_code_comes_from_its_transcript(make):
    rows = [{"payload": {"item": {"id": id, "exit_code": code}}} for id, code in (("c1", 2), ("c2", 0))]
    lines = [json.dumps(row, separators=(",", ":")) for row in rows]
    file = make({"rollout.jsonl": "\n".join([*lines, '{"id":"c3", "cut'])}) / "rollout.jsonl"
    calls = (
        payload("codex", **RUN, tool_response="error", tool_use_id=id, transcript_path=str(file)).tool_call
        for id in ("c1", "c2", "c3", "c4")
    )
    assert [call.result.status for call in calls] == ["failed", "passed", "unknown", "unknown"]


PATCH = (
    "*** Begin Patch\r\n*** Update File: a.py\r\n*** Move to: 新 b.py\r\n+*** Add File: no\r\n*** End Patch"
)


@pytest.mark.parametrize(
    ("name", "given", "files"),
    [
        ("Edit", {"file_path": "src/a.py"}, ["src/a.py"]),
        ("NotebookEdit", {"notebook_path": "new.ipynb"}, ["new.ipynb"]),
        ("Grep", {"path": "src/a.py"}, []),
        ("apply_patch", {"command": PATCH}, ["a.py", "新 b.py"]),
        ("apply_patch", {"patchText": PATCH}, ["a.py", "新 b.py"]),
        ("apply_patch", PATCH, ["a.py", "新 b.py"]),
        ("bash", {"command": "cat a.py", "workdir": "src"}, ["src/a.py"]),
        ("Bash", {"command": "LC_ALL=C sed -n 1,9p src/a.py 2>/dev/null | head"}, ["src/a.py"]),
        ("Bash", {"command": "sed -i s/a/b/ src/*.py 2>&1"}, ["src/a.py"]),
        ("Bash", {"command": "cat > 'new file' <<'END'\ncat src/a.py\nEND\nls src/a.py"}, ["new file"]),
        ("Bash", {"command": "cat src/a.py <<< x\nmake \\\n  cat src/b.txt"}, ["src/a.py"]),
        ("Bash", {"command": "type src\\a.py"}, ["src/a.py"]),
        ("Bash", {"command": "cmd /c type src\\a.py"}, ["src/a.py"]),
        ("Bash", {"command": """pwsh.exe -Command 'Get-Content -Raw ".\\src\\a.py"'"""}, ["src/a.py"]),
    ],
)
def test_the_files_that_a_call_touches(make, name, given, files):
    root = make({"src/a.py": "", "src/b.txt": ""})
    call = payload("codex", tool_name=name, tool_input=given, cwd=str(root)).tool_call
    assert call.files == [root / file for file in files]


@pytest.mark.parametrize(
    ("fields", "prompt", "from_user"),
    [
        ({"prompt": "Deploy", "source": "user"}, "Deploy", True),
        ({"prompt": "Deploy", "source": "sdk"}, "Deploy", True),
        ({"prompt": "Deploy", "source": "loop_wakeup"}, "", False),
        ({"prompt": "<task-notification>\nDeploy"}, "", False),
        ({"prompt": "<memory_context>a</memory_context>\n\nDeploy", "agent_id": "a1"}, "Deploy", False),
    ],
)
def test_who_wrote_the_prompt(fields, prompt, from_user):
    read = payload("claude", **fields)
    assert (read.prompt, read.from_user) == (prompt, from_user)


def test_a_subagent_keeps_one_name_from_its_start_to_its_tool_calls():
    events = [
        payload("copilot", sessionId="parent", agentId="child", parentAgentId="parent"),
        payload("copilot", sessionId="child", agentId="child", parentAgentId="parent"),
        payload("codex", session_id="parent", agent_id="child"),
        payload("cursor", conversation_id="c", subagent_id="child", parent_conversation_id="parent"),
    ]
    assert {(event.session, event.subagent) for event in events} == {("parent", "child")}


def test_cursors_folder_is_the_workspaces_that_has_a_notebook(make):
    plain, shop = make({}, "plain"), make({".skillmem.yml": "dir: memory\n"}, "shop")
    assert payload("claude", workspace_roots=[7, str(plain), str(shop)], cwd="").cwd == shop
    assert payload("cursor", workspace_roots=[str(plain)]).cwd == plain
    assert payload("cursor", workspace_roots=["/c:/shop"]).cwd == Path("c:/shop").absolute()


def test_each_answer_holds_context_and_nothing_else(monkeypatch):
    def answer(tool, event, **fields):
        return json.loads(injection(payload(tool, **fields), event, "x"))

    def nested(name):
        return {"hookSpecificOutput": {"hookEventName": name, "additionalContext": "x"}}

    assert answer("claude", "failure") == nested("PostToolUseFailure")
    assert answer("claude", "failure", hook_event_name="PostToolUse") == nested("PostToolUse")
    assert answer("codex", "file", hook_event_name="PreToolUse") == nested("PreToolUse")
    assert answer("gemini", "file", timestamp="now") == nested("AfterTool")
    assert answer("copilot", "subagent") == answer("opencode", "file") == {"additionalContext": "x"}
    assert answer("cursor", "file") == {"additional_context": "x"}
    assert json.loads(another_turn(payload("cursor"), "x")) == {"followup_message": "x"}
    assert answer("claude", "start", workspace_roots=[]) == nested("SessionStart") | {
        "additional_context": "x"
    }
    monkeypatch.setenv("COPILOT_PROJECT_DIR", "/shop")
    assert answer("claude", "start") == nested("SessionStart") | {"additionalContext": "x"}


@pytest.mark.parametrize(
    ("tool", "own", "as_claude"),
    [
        (
            "copilot",
            {"sessionId": "c", "session_id": ""},
            {"session_id": "c", "timestamp": "2026-03-14T10:00:00Z"},
        ),
        ("cursor", {"workspace_roots": []}, {"workspace_roots": []}),
    ],
)
def test_a_tool_that_also_runs_claudes_hooks_gets_everything_once(hook, root, tool, own, as_claude):
    for event, fields in (
        ("start", {"source": "new"}),
        ("prompt", {"prompt": "rotate the walrus certificate"}),
    ):
        answers = hook(f"claude {event}", **as_claude, **fields), hook(f"{tool} {event}", **own, **fields)
        assert ["walrus.md" in str(answer) for answer in answers] == [True, False]
