"""Failures behind a pipe, in the background and at the end of a long output."""

import pytest

from skillmem import api

ERROR = "error: externally-managed-environment"
FIX = "Create `.venv` and use its pip."
LONG = "".join(f"compiling unit {number}\n" for number in range(9000))


@pytest.fixture(autouse=True)
def lesson(root):
    api.learn(root, "Use a venv", context=f"pip install stopped with {ERROR}.", conclusion=FIX, evidence="CI")


@pytest.mark.parametrize(
    ("command", "is_failure"),
    [
        ("pip install httpx 2>&1 | tail -5", True),
        ("cd api && pip install httpx |& grep -i error | head", True),
        ("pip install httpx; echo $?", True),
        ("pip install httpx || true", True),
        ("pip install httpx > out.txt 2>&1; tail -3 out.txt", True),
        ("bash -c 'pip install httpx | tail'", True),
        ("pip install httpx", False),
        ("cat install.log | tail", False),
        ("cat install.log | python summary.py | tail", False),
        ("make clean; tail install.log", False),
        ("ssh build 'cat install.log' | tail", False),
        ("kubectl -n shop logs api | tail", False),
        ("curl -s localhost/log | head", False),
        (f"make clean; echo '{ERROR}' | tail", False),
    ],
)
def test_an_error_counts_if_the_status_is_hidden_and_the_text_is_the_jobs_own(hook, command, is_failure):
    told = hook.context("claude failure", tool_input={"command": command}, tool_response={"stdout": ERROR})
    assert (FIX in told) == is_failure


def test_claude_keeps_a_long_output_in_a_file(hook, tmp_path):
    (saved := tmp_path / "长 output.txt").write_text(f"{LONG}{ERROR}\n")
    response = {"stdout": LONG[:30_000], "persistedOutputPath": str(saved)}
    fields = {"tool_input": {"command": "pip install x | cat"}, "tool_response": response}
    assert FIX in hook.context("claude failure", **fields)


def test_claude_reports_the_end_of_a_command_in_the_background_as_a_prompt(hook, tmp_path):
    def ends(task, status):
        (file := tmp_path / f"{task}.output").write_text(f"{ERROR}\n\n[exited with code 1]\n")
        tags = f"<task-id>{task}</task-id>\n<output-file>{file}</output-file>\n<status>{status}</status>"
        prompt = f"<task-notification>\n{tags}\n</task-notification>"
        return hook("claude prompt --update-mode active", prompt=prompt)

    for task in ("b1", "b2", "b3"):
        started = {"tool_input": {"command": "pip install x"}, "tool_response": {"backgroundTaskId": task}}
        assert hook("claude failure", **started) is None
    assert (ends("subagent", "failed"), ends("b1", "killed")) == (None, None)
    failed, passed = (ends(*one)["hookSpecificOutput"] for one in (("b2", "failed"), ("b3", "completed")))
    assert FIX in failed["additionalContext"] and "lesson confirm" in passed["additionalContext"]
    assert failed["hookEventName"] == passed["hookEventName"] == "UserPromptSubmit"


def copilot(hook, name, text, **arguments):
    fields = {"toolName": name, "toolArgs": arguments, "toolResult": {"textResultForLlm": text}}
    return hook.context("copilot failure", **fields)


def test_copilot_keeps_a_long_output_in_a_file(hook, tmp_path):
    (saved := tmp_path / "17-copilot-tool-output-2-ab.txt").write_text(f"{LONG}{ERROR}\n")
    text = (
        f"Output too large to read at once (1 KB). Saved to: {saved}\n<shellId: 0 completed with exit code 1>"
    )
    assert FIX in copilot(hook, "bash", text, command="pip install x")


def test_copilot_fetches_a_result_with_read_bash(hook):
    assert (
        copilot(hook, "bash", "<command started in background with shellId: 7>", command="pip install x")
        == ""
    )
    assert FIX in copilot(hook, "read_bash", f"{ERROR}\n<shellId: 7 completed with exit code 1>", shellId="7")
