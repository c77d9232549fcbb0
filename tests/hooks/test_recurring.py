"""A failure that comes back in another conversation."""

import os
import re
import shlex

import pytest

from skillmem import api
from skillmem.cache import state_folder
from skillmem.hooks.cause import cause_of

LOCK = "fatal: Unable to create '/home/{0}/shop/.git/index.lock': File exists (process {1})."


@pytest.fixture
def overcome(hook, root):
    """One conversation in which a command fails and then passes. It returns the reminder."""

    def overcome(session, error=None, command="git pull", fixed=None, mode="active"):
        error = error or LOCK.format(session, len(session))
        line = f"claude failure --update-mode {mode}"
        hook(line, session_id=session, tool_input={"command": command}, error=f"Exit code 1\n{error}")
        passed = {"tool_input": {"command": fixed or command}, "tool_response": {"stdout": ""}}
        return hook.context(line, session_id=session, **passed)

    return overcome


def recurring(root):
    return [finding.message for finding in api.review(root) if finding.kind == "recurring"]


def test_the_second_conversation_is_asked_for_a_lesson_that_then_covers_the_failure(overcome, root, cli):
    assert (overcome("ann"), recurring(root)) == ("", [])
    (offer,) = re.findall(r"`skillmem (.*)`", overcome("bruno"))
    assert recurring(root)[0].startswith("1 failure that no note covers came up in 2 conversations.")
    assert "1 failure that no note covers" in cli("status", "claude").out
    for blank, text in (
        ("TITLE", "Stale lock"),
        ("...", LOCK.format("x", 1)),
        ("...", "Delete `index.lock`."),
    ):
        offer = offer.replace(blank, text, 1)
    assert cli(*shlex.split(offer)).code == 0
    assert (recurring(root), api.status(root, ["claude"]).recurring) == ([], ())
    assert "lesson confirm" in overcome("carla")
    assert recurring(root) == []


def test_agents_are_asked_twice_and_the_count_goes_on(overcome, root):
    assert [bool(overcome(session)) for session in "abcd"] == [False, True, True, False]
    assert api.status(root, ["claude"]).recurring == (4,)


def test_passive_mode_counts_and_does_not_ask(overcome, root):
    assert [overcome(session, mode="passive") for session in "ab"] == ["", ""]
    assert api.status(root, ["claude"]).recurring == (2,)


def test_the_fix_may_be_another_runner_but_not_another_job(overcome):
    error = "error: externally-managed-environment"
    fixes = "pip install httpx", "pip --version", "uv pip install httpx", "pipx install httpx"
    told = [overcome(fix, error, "pip3 install httpx", fix) for fix in fixes]
    assert [bool(text) for text in told] == [False, False, True, True]


def test_another_error_of_the_same_command_is_another_failure(overcome):
    assert (overcome("a"), overcome("b", "fatal: refusing to merge unrelated histories")) == ("", "")


def test_only_salted_hashes_are_kept_and_not_for_ever(overcome, hook, root):
    overcome("ann")
    (first,) = state_folder().glob("recurring/v1/*/*")
    (state_folder() / "recurring/v1/salt").unlink()
    assert overcome("bruno") == ""
    assert {file.stat().st_size for file in state_folder().glob("recurring/v1/*/*/*")} == {0}
    os.utime(first, (1e9, 1e9))
    hook("claude start")
    (kept,) = state_folder().glob("recurring/v1/*/*")
    assert kept != first


@pytest.mark.parametrize(
    "output",
    [
        "E   assert 1 == 2\nFAILED tests/test_a.py::test_a - assert 1 == 2\n1 failed in 0.1s",
        "E   KeyError: 'id'\ntests/test_a.py:3: KeyError\n1 failed, 3 passed",
        "--- FAIL: TestTax (0.00s)\n    tax_test.go:12: got 3, want 4\nFAIL",
        "error: permission denied\nerror: expect(received).toBe(expected)",
        "src/a.ts(3,1): error TS2322: Type 'string' is not assignable to type 'number'.",
        "make: *** [Makefile:3: test] Error 1",
        "Checking formatting...",
        '{\n  "status": "fail",\n  "findings": []\n}',
    ],
)
def test_an_ordinary_red_test_never_asks(overcome, root, output):
    assert [overcome(session, output, "make test") for session in "ab"] == ["", ""]
    assert api.status(root, ["claude"]).recurring == ()


def test_a_test_that_fails_on_its_surroundings_has_a_cause():
    error = "sqlite3.OperationalError: database is locked"
    outputs = (f"E   {error}\nFAILED tests/a.py::test_{name} - {error}\n2 failed" for name in ("tax", "fee"))
    assert set(map(cause_of, outputs)) == {"E .OperationalError: database is locked"}
