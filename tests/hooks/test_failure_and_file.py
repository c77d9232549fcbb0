"""The hooks that run while the agent works: failure, file and subagent."""

import os
import subprocess
import sys
import time

import pytest

from skillmem.agents.receipts import read_receipts
from skillmem.notebook import scan
from skillmem.recall import recent

LOCKED = "sqlite3.OperationalError: database is locked"
LESSON = """
## Give each test worker its own file

- Date: 2026-03-14
- Context: The suite failed with "database is locked".
- Conclusion: Build the path from the worker's name.
"""


@pytest.fixture
def shop(make):
    notes = {
        "INDEX.md": "# Shop\n\n- [Tax](tax.md)\n",
        "tax.md": "---\npaths: [billing/**]\n---\n# Tax\n\nRound once, on the invoice's total.\n",
        "LEARNED.md": LESSON,
    }
    make(notes, "shop/memory")
    return make({".skillmem.yml": "dir: memory\n"}, "shop")


@pytest.fixture
def fail(hook, shop):
    def fail(output=LOCKED, command="pytest", **fields):
        fields |= {"tool_name": "Bash", "tool_input": {"command": command}, "error": f"Exit code 1\n{output}"}
        return hook.context("claude failure", cwd=str(shop), **fields)

    return fail


@pytest.fixture
def touch(hook, shop):
    def touch(path="billing/tax.py", **fields):
        fields |= {"tool_name": "Edit", "tool_input": {"file_path": str(shop / path)}}
        return hook.context("claude file", cwd=str(shop), **fields)

    return touch


def test_a_real_failure_brings_its_lesson_once_and_leaves_a_receipt(fail):
    program = (
        "import sqlite3; first = sqlite3.connect('t.db'); first.execute('BEGIN EXCLUSIVE');"
        "sqlite3.connect('t.db', timeout=0).execute('CREATE TABLE t (a)')"
    )
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "Build the path from the worker's name" in fail(output)
    assert fail(output) == ""
    assert "worker's name" in fail(output, session_id="other")
    receipts = [(one.event, one.notes, len(one.lessons)) for one in read_receipts()]
    assert receipts == [("failure", ("LEARNED.md",), 1)] * 2


def test_a_command_that_passed_gets_nothing_whatever_it_printed(hook, shop):
    for command in ("pytest", "cd api && pytest && echo done", "pytest -k 'a|b'"):
        fields = {"tool_input": {"command": command}, "tool_response": {"stdout": LOCKED}}
        assert hook("claude failure", cwd=str(shop), **fields) is None


@pytest.mark.parametrize(
    ("command", "output", "recalls"),
    [
        ("pytest", f"E   {LOCKED}\n1 failed, 3 passed", True),
        ("cd api && python job.py 2>&1 | tail -5", LOCKED, True),
        ("pytest -s", f"{LOCKED}\nretrying\n4 passed", False),
        ("cat server.log", LOCKED, False),
        ("git -P log -1 | head", LOCKED, False),
        ("python status.py", "note: the database is locked at night", False),
    ],
)
def test_without_an_exit_status_the_output_must_state_an_error(hook, shop, command, output, recalls):
    context = hook.context(
        "codex failure", cwd=str(shop), tool_input={"command": command}, tool_response=output
    )
    assert ("worker's name" in context) == recalls


def test_a_file_brings_its_note_once_until_compaction(hook, shop, touch):
    assert touch("web/app.py") == ""
    assert "Round once" in touch()
    assert touch("billing/税 率.py") == ""
    hook("claude start", cwd=str(shop), source="compact")
    assert "Round once" in touch("billing/税 率.py")
    assert [one.notes for one in read_receipts() if one.event == "file"] == [("tax.md",)] * 2


def test_notes_that_found_no_room_come_with_the_next_touch(make, touch):
    make({f"{n}.md": f"---\npaths: ['*.sql']\n---\nRule {n}.\n" for n in range(5)}, "shop/memory")
    assert [touch("a.sql").count("> Rule") for _ in range(3)] == [3, 2, 0]


def test_an_answer_holds_nothing_but_context(hook, shop):
    fields = {"hook_event_name": "PreToolUse", "tool_name": "Edit", "tool_input": {"file_path": "billing/a"}}
    answer = hook("claude file", cwd=str(shop), **fields)
    assert {name: set(value) for name, value in answer.items()} == {
        "hookSpecificOutput": {"hookEventName", "additionalContext"}
    }


def test_a_subagent_gets_a_short_brief_and_uses_up_nothing_of_its_parents(hook, shop, make, fail, touch):
    more = "".join(f"\n## Rule {n}\n\n- Date: 2025-01-01\n- Conclusion: {'word ' * 30}\n" for n in range(60))
    make({"LEARNED.md": LESSON + more}, "shop/memory")
    brief = hook.context("claude subagent", cwd=str(shop), agent_id="a1")
    assert "worker's name" in brief and str(shop / "memory/INDEX.md") in brief
    assert len(brief) <= 2000 and "summarise" not in brief
    assert hook.context("claude subagent", cwd=str(shop), agent_id="a2") == brief
    prompt = {"cwd": str(shop), "prompt": "how is the tax on an invoice's total rounded?"}
    assert "Round once" in hook.context("codex prompt", agent_id="a1", **prompt)
    assert "Round once" in hook.context("codex prompt", **prompt)
    assert all([fail(agent_id="a1"), touch(agent_id="a1"), fail(), touch()])


@pytest.mark.parametrize("event", ["start", "prompt", "failure", "file", "subagent"])
def test_a_setting_turns_one_event_off(hook, shop, make, fail, touch, event):
    make({".skillmem.yml": f"dir: memory\nhooks:\n  {event}: false\n"}, shop)
    said = {
        "start": hook("claude start", cwd=str(shop)),
        "prompt": hook("codex prompt", cwd=str(shop), prompt="how is the tax on an invoice's total rounded?"),
        "failure": fail(),
        "file": touch(),
        "subagent": hook("claude subagent", cwd=str(shop)),
    }
    assert [name for name, answer in said.items() if not answer] == [event]


def test_no_command_or_output_is_stored_or_sent(home, make, fail, monkeypatch):
    make({"config.yml": "cnb:\n  recall: true\n  repo: team/memory\n"}, home / ".config/skillmem")
    monkeypatch.setattr("skillmem.recall.cnb.remote_passages", lambda *_: pytest.fail("CNB was asked"))
    assert fail(f"narwhal\n{LOCKED}", "pytest narwhal")
    assert not fail("error: narwhal is tired", "narwhal")
    files = [file for file in home.rglob("*") if file.is_file()]
    assert files and [file for file in files if b"narwhal" in bytes(file) + file.read_bytes()] == []


class TestARecentIndex:
    @pytest.fixture(autouse=True)
    def watching(self, monkeypatch, make, shop, touch):
        monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 0)
        monkeypatch.setattr(recent, "WATCHED_NOTES", 1)
        make({"deep/er/old.md": "# Old\n"}, "shop/memory")
        time.sleep(0.02)
        make({"newest.md": "# New\n"}, "shop/memory")
        assert touch("web/app.py") == ""
        time.sleep(0.02)

    @pytest.mark.parametrize("note", ["deep/er/added.md", "deep/a/b.md", "newest.md", "LEARNED.md"])
    def test_sees_likely_changes_at_once(self, make, touch, note):
        make({note: "## App\n\nKeep `web/app.py` thin.\n"}, "shop/memory")
        assert "thin" in touch("web/app.py")

    def test_sees_a_folders_first_note_in_a_small_notebook(self, make, shop, touch, monkeypatch):
        monkeypatch.setattr(recent, "WATCHED_NOTES", 300)
        (shop / "memory/empty/too").mkdir(parents=True)
        assert touch("web/app.py") == ""
        time.sleep(0.02)
        make({"empty/too/first.md": "Keep `web/app.py` thin.\n"}, "shop/memory")
        assert "thin" in touch("web/app.py")

    def test_sees_any_other_edit_after_a_while(self, make, touch, monkeypatch):
        make({"deep/er/old.md": "Keep `web/app.py` thin.\n"}, "shop/memory")
        assert touch("web/app.py") == ""
        monkeypatch.setattr(recent, "RECHECK_SECONDS", 0)
        assert "thin" in touch("web/app.py")

    def test_drops_a_deleted_note_and_outlives_a_deleted_index(self, home, shop, touch, fail):
        os.remove(shop / "memory/tax.md")
        assert touch() == ""
        next(home.rglob("search.sqlite")).unlink()
        assert "worker's name" in fail()
