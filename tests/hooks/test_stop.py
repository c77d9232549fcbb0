import time

import pytest

from skillmem.text.shell import quote

ALWAYS = "claude stop --update-mode always"
LESSON = [
    "Pin ruff",
    "--context",
    "CI broke.",
    "--conclusion",
    "Pin ruff with == in tox.ini.",
    "--evidence",
    "Run 4.",
]


def test_it_asks_once_in_a_conversation(hook, root):
    answer = hook(ALWAYS, stop_hook_active=False)
    assert answer == {"decision": "block", "reason": answer["reason"]}
    assert "`skillmem learn --nothing-new`" in answer["reason"]
    hook("claude start", source="compact")
    assert [hook(ALWAYS, stop_hook_active=False) for _ in range(3)] == [None] * 3
    assert hook(ALWAYS, session_id="s2")


def test_it_never_asks_where_it_could_loop(hook, root, home):
    assert hook(ALWAYS, stop_hook_active=True) is None
    assert hook(ALWAYS, session_id=None) is None
    (home / ".local").write_text("in the way")
    assert hook(ALWAYS) is None
    assert isinstance(hook.log.pop(), OSError)


def test_the_mode_is_the_one_in_the_tools_guidance(hook, root, cli):
    assert hook("claude stop") is None
    for mode in ("passive", "active", "always"):
        assert cli("connect", "claude", "--update-mode", mode, "--yes").code == 0
        assert bool(hook("claude stop", session_id=mode)) == (mode == "always")
    assert hook("claude stop --update-mode passive") is None
    assert hook("codex stop") is None


@pytest.mark.parametrize("recorded", [LESSON, ["--nothing-new"]])
def test_it_does_not_ask_after_something_was_recorded_in_this_conversation(hook, root, cli, recorded):
    hook("claude start")
    assert cli("learn", *recorded).code == 0
    assert hook(ALWAYS) is None
    time.sleep(0.1)  # File times are too coarse to order what happens within a few milliseconds.
    hook("claude prompt", prompt="hi", session_id="later")
    assert hook(ALWAYS, session_id="later")


def test_the_request_names_a_notebook_that_learn_would_not_find(hook, make):
    root = make({"a.md": ""}, "my notes")
    assert f"`skillmem learn --nothing-new --dir {quote(str(root))}`" in hook(ALWAYS, "--dir", root)["reason"]
