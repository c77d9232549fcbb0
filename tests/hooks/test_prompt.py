import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from skillmem.agents.receipts import read_receipts
from skillmem.config.folders import state_folder

WALRUS = "How do I rotate the walrus certificate?"


@pytest.mark.parametrize(
    ("tool", "event"),
    [(name, "UserPromptSubmit") for name in ("claude", "codex", "codebuddy")] + [("gemini", "BeforeAgent")],
)
def test_the_nested_shape_has_no_extra_key(hook, root, tool, event):
    answer = hook(f"{tool} prompt", prompt=WALRUS)
    context = answer["hookSpecificOutput"]["additionalContext"]
    assert answer == {"hookSpecificOutput": {"hookEventName": event, "additionalContext": context}}
    assert "make rotate-walrus" in context


@pytest.mark.parametrize("tool", ["copilot", "opencode", "openclaw"])
def test_the_flat_shape(hook, root, tool):
    answer = hook(f"{tool} prompt", prompt="灰度发布", session_id=None, sessionId="s2")
    assert list(answer) == ["additionalContext"]
    assert "先备份数据库" in answer["additionalContext"]
    assert hook(f"{tool} prompt", prompt="灰度发布", session_id=None, sessionId="s2") is None


def test_an_unrelated_prompt_gets_nothing_and_leaves_no_receipt(hook, root):
    assert hook("claude prompt", prompt="Write a haiku about autumn") is None
    assert read_receipts() == []


def test_a_passage_comes_once_in_a_conversation_and_again_when_edited(hook, root):
    assert hook("claude prompt", prompt=WALRUS)
    assert hook("claude prompt", prompt="walrus certificate") is None
    assert hook("claude prompt", prompt=WALRUS, session_id="../../other")
    assert hook("codex prompt", prompt=WALRUS)
    (root / "walrus.md").write_text(
        "# Walrus certificate\n\nRotate the walrus certificate with `just new`.\n"
    )
    assert "just new" in hook.context("claude prompt", prompt=WALRUS)


@pytest.mark.parametrize(
    ("start", "again"),
    [
        ({"source": "clear"}, True),
        ({"source": "compact"}, True),
        ({"trigger": "manual"}, True),
        ({"source": "resume"}, False),
        ({"source": "startup"}, False),
    ],
)
def test_a_passage_comes_again_only_after_the_context_is_lost(hook, root, start, again):
    hook("claude prompt", prompt=WALRUS)
    hook("claude start", **start)
    assert bool(hook("claude prompt", prompt=WALRUS)) == again


def test_hooks_that_run_at_once_deliver_once(hook, root):
    hook("claude prompt", prompt=WALRUS, session_id="warm")
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: hook("claude prompt", prompt=WALRUS), range(6)))
    assert sum(map(bool, answers)) == 1


@pytest.mark.parametrize("wrapping", ["{}", "Stop hook feedback:\n{}", "[Fri 12:00] Revise this.\n\n{}"])
def test_our_own_request_recalls_nothing(hook, root, wrapping):
    request = hook("gemini stop --update-mode always")["reason"]
    (root / "asking.md").write_text(f"# Asking for a lesson\n\n{request}\n")
    assert hook("gemini prompt", prompt=wrapping.format(request)) is None


def test_what_gemini_puts_before_the_prompt_is_not_searched(hook, root):
    injected = f"<hook_context>{WALRUS}</hook_context>\n\n"
    assert hook("gemini prompt", prompt=injected + "hi") is None
    assert "备份" in hook.context("gemini prompt", prompt=injected + "灰度发布")


def test_the_receipt_names_notes_and_lessons_but_never_the_prompt(hook, root):
    context = hook.context("claude prompt", prompt="xdist worker database SQLite path, zebrafish")
    (receipt,) = read_receipts()
    assert (receipt.tool, receipt.event, receipt.notebook) == ("claude", "prompt", root)
    assert receipt.notes == ("LEARNED.md",)
    assert f"lesson {receipt.lessons[0]}" in context
    assert not [
        file for file in state_folder().rglob("*") if file.is_file() and b"zebra" in file.read_bytes()
    ]


def test_the_events_folder_chooses_the_project_and_the_global_notebook_joins_it(hook, root, make):
    note = "# Walrus certificate here\n\nRotate the walrus certificate by ticket.\n"
    project = make({".skillmem.yml": "dir: memory\n", "memory/local.md": note, "src/a.py": ""}, "project")
    context = hook.context("claude prompt", prompt=WALRUS, cwd=str(project / "src"))
    assert "by ticket" in context and "make rotate-walrus" in context
    receipts = {receipt.notebook: receipt.notes for receipt in read_receipts()}
    assert receipts == {project / "memory": ("local.md",), root: ("walrus.md",)}
    assert "by ticket" not in hook.context("codex prompt -g", prompt=WALRUS, cwd=str(project))


def test_collected_notes_are_recalled_only_in_their_project(hook, root, make):
    make({"claude-code/shop/narwhal.md": "# Narwhal queue\n\nDrain the narwhal queue first.\n"}, root)
    for name in ("shop", "blog"):
        subprocess.run(["git", "init", "-q", project := make({}, name)], check=True)
        context = hook.context(
            "claude prompt", prompt="drain the narwhal queue", cwd=str(project), session_id=name
        )
        assert ("Drain the narwhal" in context) == (name == "shop")


def test_a_large_budget_still_fits_codex(hook, root, make):
    notes = {f"{n}.md": f"# 海象证书 {n}\n\n" + f"海象证书{n}需要轮换。" * 60 for n in range(12)}
    make({**notes, ".skillmem.yml": "recall: {top: 12, budget: 50000, threshold: 0}\n"}, root)
    assert 8000 < len(hook.context("codex prompt", prompt="海象证书").encode()) <= 10_000


def test_a_knowledge_base_that_is_down_is_logged_and_local_notes_answer(hook, root, monkeypatch):
    (root.parent / "config.yml").write_text("cnb: {recall: true}\n")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CNB_API_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("CNB_MEMORY_REPO", "me/memory")
        monkeypatch.setenv("MY_CNB_TOKEN", "dummy")
        assert "make rotate-walrus" in hook.context("claude prompt", prompt=WALRUS)
    assert "CNB" in hook.log.pop()
