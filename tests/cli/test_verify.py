import json
import os
import subprocess
import sys

import pytest

from skillmem.connect.verify import NOTE, pending


@pytest.fixture
def root(make):
    return make(
        {"INDEX.md": "# Memory\r\n", "a.md": "# Deploy\n\nUse make.\n"}, "home/.config/skillmem/memory"
    )


def files(root):
    return {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}


def event(**fields):
    return json.dumps({"session_id": "fresh", **fields})


def test_all_three_are_shown_and_the_word_is_gone_from_notes_and_history(cli, root):
    cli("connect", "claude", "--yes", "--hooks")
    planted = cli("verify")
    word = pending(root).word
    assert word not in planted.out + planted.err
    assert word not in cli("hook", "claude", "start", stdin=event()).out
    assert word in cli("hook", "claude", "prompt", stdin=event(prompt=planted.out)).out
    result = cli("verify", "--answer", "-", "--json", stdin=f"It is **{word.title()}**.\n")
    assert (result.code, result.json) == (
        0,
        dict.fromkeys(("configured", "delivered", "read", "answered"), True),
    )
    assert not [file for file, content in files(root).items() if word.encode() in content]


def test_current_guidance_counts_even_when_the_hooks_are_off(cli, root, make):
    make({".claude/settings.json": '{"disableAllHooks": true}'}, "home")
    cli("connect", "claude", "--yes", "--hooks")
    cli("verify")
    # OpenCode would read Claude's file too, but is not on this machine.
    shown = cli("verify", "--answer", "no idea", env={"PATH": os.path.dirname(sys.executable)}).out
    assert "configured  shown      the guidance is current for claude\n" in shown


def test_a_wrong_answer_shows_nothing_and_leaves_the_notebook_as_it_was(cli, root):
    before = files(root)
    cli("verify")
    result = cli("verify", "--answer", "我不知道")
    assert (result.code, result.out.count("not shown")) == (1, 3)
    assert files(root) == before


def test_only_this_checks_receipts_from_the_named_tool_count(cli, root):
    cli("hook", "claude", "start", stdin=event())
    cli("verify")
    cli("hook", "codex", "start", stdin=event())
    cli("hook", "claude", "read", stdin=event(tool_input={"file_path": str(root / NOTE)}))
    result = cli("verify", "claude", "--answer", "no idea", "--json")
    assert result.json == {"configured": False, "delivered": False, "read": True, "answered": False}


def test_asking_again_keeps_the_word_and_a_new_check_has_a_new_one(cli, root):
    cli("verify")
    first = pending(root)
    assert cli("verify", "--json").json["note"] == NOTE
    assert pending(root) == first
    assert cli("lint", "--strict").code == 0
    assert cli("verify", "--cancel", "--json").json == {"removed": True}
    assert cli("verify", "--answer", first.word, "--json").json["error"]["code"] == "not-found"
    cli("verify")
    assert pending(root).word != first.word


def test_a_users_note_of_that_name_is_never_touched(cli, root):
    (root / NOTE).write_text("# Mine\n")
    assert cli("verify", "--json").json["error"]["code"] == "exists"
    assert cli("verify", "--cancel", "--json").json == {"removed": False}
    assert (root / NOTE).read_text() == "# Mine\n"


def test_what_someone_added_to_the_note_stays(cli, root):
    cli("verify")
    (root / NOTE).write_bytes((root / NOTE).read_bytes().replace(b"\n", b"\r\n") + b"caf\xe9\r\n")
    assert cli("verify", "--answer", pending(root).word).code == 0
    assert (root / NOTE).read_bytes() == b"caf\xe9\r\n"


def test_a_dry_run_changes_nothing_and_tells_no_word(cli, root):
    assert f"+++ b/{NOTE}" in cli("verify", "--dry-run").out
    assert pending(root) is None
    cli("verify")
    diff = cli("verify", "--cancel", "--dry-run").out
    assert f"--- a/{NOTE}" in diff and pending(root).word not in diff


@pytest.mark.parametrize("answers", [True, False])
def test_on_a_terminal_it_asks_for_the_answer_and_always_cleans_up(root, answers):
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "skillmem", "verify"]
    with subprocess.Popen(command, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE) as process:
        assert NOTE.encode() in process.stdout.readline()
        os.write(keyboard, f"{pending(root).word}\n".encode() if answers else b"\x04")
        assert (b"The answer is right" in process.stdout.read()) == answers
    os.close(keyboard)
    os.close(terminal)
    assert not (root / NOTE).exists()
