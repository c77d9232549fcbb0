import re

import pytest

from skillmem import api
from skillmem.hooks.attempts import Attempt, Attempts
from skillmem.hooks.conversation import Conversation
from skillmem.hooks.job import Job
from skillmem.hooks.remember import request_in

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


def struggle(run, command="make dist", error="no space left", **options):
    assert [run(command, error, **options) for _ in range(2)] == ["", ""]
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
    attempts, job = Attempts(Conversation("claude", "s1")), Job(("0f3a",), False, False)
    for _ in range(2):
        attempts.add_failure(job, Attempt(0, "", ""))
    assert len(attempts.take_failures(job)) == 1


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


def test_never_more_than_twice_in_a_conversation(run):
    told = [struggle(run, f"make {job}", f"no {job} left") for job in ("disk", "memory", "time")]
    assert [bool(text) for text in told] == [True, True, False]


@pytest.mark.parametrize("why", ["passive", "setting", "subagent"])
def test_no_reminder(run, say, root, make, why):
    make({".skillmem.yml": f"hooks:\n  reminders: {why != 'setting'}\n"}, root)
    options = {"passive": {"mode": "passive"}, "subagent": {"agent_id": "a1"}}.get(why, {})
    assert (say("no, always use pnpm", **options), struggle(run, **options)) == ("", "")


def test_the_mode_is_that_of_the_guidance_block(hook, root, cli):
    assert hook("claude prompt", prompt="always use pnpm") is None
    assert cli("connect", "claude", "--update-mode", "active", "--yes").code == 0
    assert "skillmem learn" in hook.context("claude prompt", prompt="always use pnpm")


def test_each_request_to_remember_is_passed_on_once_even_in_passive_mode(say):
    requests = [f"Remember that we deploy only on {day}s" for day in ("Monday", "Tuesday", "Friday")]
    told = [say(prompt, mode="passive") for prompt in (*requests, requests[0])]
    assert ["skillmem learn" in text for text in told] == [True, True, True, False]


def test_a_request_that_no_person_typed_is_not_passed_on(say):
    request = "Remember that we deploy only on Tuesdays"
    assert say(request, agent_id="a1") == say(f"<system-reminder>{request}</system-reminder> go on") == ""


@pytest.mark.parametrize(
    "prompt",
    [
        "remember that we deploy only on Tuesdays",
        "Good. Please remember: staging is read-only.",
        "Remember we use pnpm here",
        "remember the staging database is shared",
        "Can you remember that I prefer tabs?",
        "Remember to always sign commits",
        "Looks fine.\r\nFrom now on, commit after each step",
        "In the future, don’t touch the lock file",
        "next time, ask before you push",
        "add this to your memory: the VPN drops at noon",
        "记住，我们只在周二部署",
        "请记住我们只在周二部署。",
        "這點要記住：先備份",
        "以后提交信息都用英文",
        "从现在开始用 pnpm",
    ],
)
def test_requests_to_remember(prompt):
    assert request_in(prompt) == "request"


@pytest.mark.parametrize(
    "prompt",
    [
        "Do you remember that we deploy on Tuesdays?",
        "do you remember that bug",
        "Remember that bug from last week?",
        "remember to run the tests",
        "I can't remember that option's name",
        "Add a remember me checkbox",
        "Remember the last tab that the user opened",
        "The app should remember that setting",
        'Translate "from now on" into French',
        "Fix this:\n```\n# remember that x is 1\n```",
        "We may add search in the future",
        "no, use the other file",
        "never mind, go on",
        "always fails on Mondays",
        "你记住了吗？",
        "你还记得那个问题吗",
        "加一个记住密码的功能",
        "记得跑测试",
        "登录以后都会跳转到首页",
        "以后再说",
    ],
)
def test_other_prompts(prompt):
    assert request_in(prompt) is None
