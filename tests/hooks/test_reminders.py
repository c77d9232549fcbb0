import re

import pytest

from skillmem import api
from skillmem.curate.corrections import correction_in
from skillmem.hooks.conversation import Conversation

LOCKED = "sqlite3.OperationalError: database is locked"


@pytest.fixture
def run(hook, root):
    """`run("make", "error text")` fails, and `run("make")` passes. It returns what the agent is told."""

    def run(command, error=None, mode="active", printed="", **fields):
        fields |= {"error": error} if error else {"tool_response": {"stdout": printed}}
        return hook.context(
            "claude failure", "--update-mode", mode, tool_input={"command": command}, **fields
        )

    return run


@pytest.fixture
def say(hook, root):
    return lambda prompt, mode="active", **fields: hook.context(
        "claude prompt", "--update-mode", mode, prompt=prompt, **fields
    )


def struggle(run, command="make dist", **options):
    assert [run(command, "no space left", **options) for _ in range(2)] == ["", ""]
    return run(command, **options)


def test_repeated_failures_and_a_pass_bring_one_reminder_and_write_nothing(run, root):
    before = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    assert 'skillmem learn "TITLE"' in struggle(run)
    assert (run("make dist"), struggle(run)) == ("", "")
    assert {file: file.read_bytes() for file in root.rglob("*") if file.is_file()} == before


def test_a_fix_may_change_options_and_environment_but_not_the_job(run):
    run("DB=/tmp/a python3 -m pytest tests/a.py", "boom")
    run("cd api && pytest -x tests/a.py 2>&1", "boom")
    assert run("pytest tests/b.py") == ""
    assert run("pytest tests/a.py | tail", printed="FAILED tests/a.py::test_a") == ""
    assert "failed 2 times" in run("TZ=UTC .venv/bin/pytest -q tests/a.py | tail -3")


def test_one_failure_or_a_search_that_found_nothing_is_no_lesson(run):
    run("make dist", "typo")
    assert (run("make dist"), struggle(run, "grep -r walrus src")) == ("", "")
    assert struggle(run, "python - <<EOF\nprint(1)\nEOF") == ""


def test_two_hooks_for_one_failure_count_it_once():
    conversation = Conversation("claude", "s1")
    for _ in range(2):
        conversation.add_failure("make", "", since=0)
    assert len(conversation.take_failures("make")) == 1


def test_no_reminder_once_the_agent_has_recorded_a_lesson(run, root):
    for _ in range(2):
        run("make dist", "no space left")
    api.learn(
        root, "Clean first", context="The disk filled up.", conclusion="Run `make clean`.", evidence="CI"
    )
    assert run("make dist") == ""


def test_a_lesson_that_came_before_the_pass_can_be_confirmed_as_offered(run, root, cli):
    lesson = api.learn(
        root, "One file each", context=LOCKED, conclusion="Set `DB_PATH` per job.", evidence="CI"
    )
    assert lesson.id in run("pytest", LOCKED)
    assert run("pytest", LOCKED) == ""
    (offer,) = re.findall(r"`skillmem (.*)`", run("pytest"))
    assert offer == f'lesson confirm {lesson.id} --evidence "..."'
    assert cli(*offer.replace('"..."', "passed").split()).code == 0


def test_never_more_than_twice_in_a_conversation(run, say):
    told = [say("no, always use pnpm"), say("no, never use tabs"), struggle(run), struggle(run, "cargo test")]
    assert [bool(text) for text in told] == [True, False, True, False]


@pytest.mark.parametrize("why", ["passive", "setting", "subagent"])
def test_no_reminder(run, say, root, make, why):
    make({".skillmem.yml": f"hooks:\n  reminders: {why != 'setting'}\n"}, root)
    options = {"passive": {"mode": "passive"}, "subagent": {"agent_id": "a1"}}.get(why, {})
    assert (say("no, always use pnpm", **options), struggle(run, **options)) == ("", "")


def test_the_mode_is_that_of_the_guidance_block(hook, root, cli):
    assert hook("claude prompt", prompt="不要用 npm") is None
    assert cli("connect", "claude", "--update-mode", "active", "--yes").code == 0
    assert "skillmem learn" in hook.context("claude prompt", prompt="不要用 npm")


@pytest.mark.parametrize("prompt", ["no, always use pnpm", "不要用 npm，用 pnpm", "以后注释一律写中文"])
def test_a_correction_that_a_lesson_covers_needs_no_reminder(say, root, prompt):
    assert "skillmem learn" in say(prompt, session_id="before")
    api.learn(
        root,
        "Install with pnpm",
        context="Lock files clashed.",
        conclusion="Run `pnpm i`, not `npm i`.",
        evidence="CI",
    )
    api.learn(
        root,
        "注释写中文",
        context="评审看不懂。",
        conclusion="代码注释一律写中文，写在 `src/` 里。",
        evidence="评审",
    )
    assert "skillmem learn" not in say(prompt)


@pytest.mark.parametrize(
    "prompt",
    [
        "No, always use pnpm",
        "nope - the tests should run in Docker",
        "we dont use npm here",
        "Don’t use mocks for the database.",
        "Use uv, not pip",
        "Stop adding comments everywhere",
        "I already told you to run the linter",
        "Looks fine. From now on, commit after each step",
        "不要用 print，用 logging",
        "不對，應該先備份",
        "以后提交信息都用英文",
        "说了多少次了，先跑测试",
    ],
)
def test_corrections(prompt):
    assert correction_in(prompt)


@pytest.mark.parametrize(
    "prompt",
    [
        "no",
        "No, that should be fine",
        "no, I don't have a key",
        "no worries, use whatever you like",
        "never mind, go on",
        "Why does it always fail on Mondays?",
        "the button never works, and always returns 500",
        "Fix this:\n```\nnever use this function\n```",
        "Stop the server and rebuild",
        "要不要用 Redis？",
        "这个不对吗？",
    ],
)
def test_other_prompts(prompt):
    assert correction_in(prompt) is None
