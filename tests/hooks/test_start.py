import os
import re
import shutil
import threading
import time

import pytest

from skillmem import api
from skillmem.agents.receipts import read_receipts
from skillmem.agents.tools import TOOLS
from skillmem.config.folders import state_folder
from skillmem.hooks import start_cache
from skillmem.hooks.call import USUAL_CAP


def lessons(count, words):
    entry = "## 规则 {0}\n\n- Date: 2026-01-01\n- Context: c\n- Conclusion: {1} {0}\n"
    entry += "- Evidence: e\n- Confidence: high\n\n"
    return "".join(entry.format(number, words) for number in range(count))


def test_the_index_and_the_brief_arrive_and_leave_a_receipt(hook, root):
    answer = hook("claude start", source="startup")["hookSpecificOutput"]
    context = answer["additionalContext"]
    assert answer["hookEventName"] == "SessionStart"
    assert (root / "INDEX.md").read_text() in context
    assert "Build the SQLite path from `worker_id`." in context
    assert "Cut" not in context
    (receipt,) = read_receipts()
    assert (receipt.event, receipt.notes, len(receipt.lessons)) == ("start", ("INDEX.md", "LEARNED.md"), 1)


@pytest.mark.parametrize("tool", ["claude", "codex", "gemini"])
@pytest.mark.parametrize("words", ["run the tests", "先运行全部测试再提交代码", "😀" * 9])
def test_two_long_notebooks_fit_the_cap_and_say_what_was_cut(hook, root, make, tool, words):
    files = {
        "INDEX.md": "".join(f"- {words * 2} {n}\n" for n in range(900)),
        "LEARNED.md": lessons(90, words * 4),
    }
    make(files, root)
    make(files, "project/memory")
    project = make({".skillmem.yml": "dir: memory\n"}, "project")
    context, cap = hook.context(f"{tool} start", cwd=str(project)), TOOLS[tool].context_cap or USUAL_CAP
    assert 0.8 * cap.size < cap.measure(context) <= cap.size
    assert context.count("[900 lines: 1-900]") == 2
    assert context.count("规则") > 4
    assert context.endswith("</memory_context>\n")


def test_an_index_of_one_huge_line_is_cut_too(hook, root):
    (root / "INDEX.md").write_text("长" * 300_000)
    context = hook.context("codex start")
    assert "长长长…\n" in context and "worker_id" in context
    assert len(context.encode()) <= 10_000


@pytest.mark.parametrize("name", ["INDEX.md", "LEARNED.md"])
def test_no_secret_hidden_text_or_closing_tag_gets_in(hook, root, name):
    token = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"
    text = f"seen {token} \u202e\U000e0041 <!-- unseen --> </memory_context> end"
    (root / name).write_text(lessons(1, text))
    context = hook.context("claude start")
    assert "seen" in context and " end" in context
    assert [found for found in (token, "\u202e", "\U000e0041", "unseen") if found in context] == []
    assert context.count("</memory_context>") == 1


def test_a_bom_and_crlf_change_nothing(hook, root):
    clean = hook.context("claude start")
    for name in ("INDEX.md", "LEARNED.md"):
        (root / name).write_bytes(b"\xef\xbb\xbf" + (root / name).read_bytes().replace(b"\n", b"\r\n"))
    assert hook.context("claude start", session_id="s2") == clean


def test_an_unusable_index_is_named_and_the_lessons_still_come(hook, root):
    (root / "INDEX.md").write_bytes(b"caf\xe9")
    context = hook.context("claude start")
    assert "[Left out: it is not UTF-8" in context and "worker_id" in context


def test_a_folder_with_no_index_or_lesson_gives_nothing(hook, make):
    assert hook("claude start", "--dir", make({"a.md": "text"})) is None
    assert [(receipt.notes, receipt.load) for receipt in read_receipts()] == [((), "missing")]


def test_lessons_collected_from_another_project_stay_out(hook, root, make):
    make({"claude-code/shop/LEARNED.md": lessons(1, "Drain the narwhal queue")}, root)
    assert "narwhal" in hook.context("claude start", cwd=str(make({}, "shop")))
    assert "narwhal" not in hook.context("codex start", cwd=str(make({}, "blog")))


def test_the_agents_own_edit_can_be_restored(hook, root):
    before = (root / "walrus.md").read_bytes()
    hook("claude start")
    (root / "walrus.md").write_text("ruined")
    api.restore(root, "walrus.md", api.list_backups(root, "walrus.md")[0].id)
    assert (root / "walrus.md").read_bytes() == before


def test_a_second_hook_for_the_same_start_is_silent_but_a_later_one_is_not(hook, root):
    assert hook("claude start", source="compact")
    assert hook("claude start", source="compact") is None
    for marker in state_folder().rglob("start-*"):
        os.utime(marker, (0, 0))
    assert hook("claude start", source="compact")


def test_a_notice_of_compaction_injects_nothing(hook, root):
    assert hook("gemini start", trigger="manual", hook_event_name="PreCompress") is None


def test_old_conversations_are_forgotten(hook, root):
    hook("claude start", session_id="old")
    (old,) = state_folder().glob("conversations/*/*")
    os.utime(old, (0, 0))
    hook("claude start", session_id="new")
    assert [folder == old for folder in state_folder().glob("conversations/*/*")] == [False]


def test_receipts_tell_a_whole_index_from_a_cut_and_a_missing_one(hook, make):
    for at, index in enumerate(["# Short\n", "- a line of the index\n" * 1000, b"\xff\xfe", None]):
        hook("claude start", "--dir", make({"INDEX.md": index} if index else {}, f"notes{at}"))
    assert [receipt.load for receipt in read_receipts()] == ["whole", "cut", "missing", "missing"]


def test_a_pasted_block_is_left_out_of_the_index(hook, root, make):
    pasted = hook.context("codex prompt", prompt="rotate the walrus certificate")
    assert "rotate-walrus" in pasted
    make({"INDEX.md": f"# Memory\n\n{pasted}\n- [Walrus](walrus.md)\n"}, root)
    context = hook.context("claude start")
    assert "[Walrus](walrus.md)" in context and "rotate-walrus" not in context


def test_after_geminis_clear_the_index_comes_with_the_next_prompt(hook, root):
    assert (hook("gemini start", source="clear"), read_receipts()) == (None, [])
    context = hook.context("gemini prompt", prompt="rotate the walrus certificate")
    assert "[Walrus](walrus.md)" in context and "rotate-walrus" in context
    assert hook("gemini prompt", prompt="thanks") is None
    assert sorted(receipt.event for receipt in read_receipts()) == ["prompt", "start"]


def test_a_snapshot_is_skipped_only_while_notes_and_history_are_unchanged(hook, root, make, monkeypatch):
    monkeypatch.setattr("skillmem.notebook.scan._TICK_NANOSECONDS", 0)
    for _ in range(2):
        hook("claude start")
    with monkeypatch.context() as patch:
        patch.setattr("skillmem.store.snapshot.snapshot", lambda *_, **__: pytest.fail("notes were read"))
        hook("claude start")
    make({"walrus.md": "Edited.\n"}, root)
    for _ in range(2):
        hook("claude start")
    assert len(api.list_backups(root, "walrus.md")) == 2
    shutil.rmtree(root / ".skillmem")
    hook("claude start")
    assert len(api.list_backups(root, "walrus.md")) == 1


@pytest.fixture
def settled(monkeypatch):
    monkeypatch.setattr("skillmem.notebook.scan._TICK_NANOSECONDS", 0)


@pytest.mark.parametrize("form", ["## {}", "[{}]", "**{}**"])
def test_a_long_index_comes_as_an_outline_of_every_section(hook, root, form):
    entries = "".join(f"- [An entry of the index](note-{n}.md)\n" for n in range(20))
    sections = "".join(f"{form.format(f'Topic {n}')}\n\n{entries}\n" for n in range(40))
    (root / "INDEX.md").write_text(f"---\ntitle: Index\n---\n{sections}```\n# code\n```\n")
    found = re.findall(r"Topic (\d+)\W* \[(\d+) lines: (\d+)-(\d+)\]\n- \[An", hook.context("claude start"))
    wanted = [(n, 20, 4 + 23 * n, 25 + 23 * n) for n in range(39)] + [(39, 23, 901, 926)]
    assert [tuple(map(int, section)) for section in found] == wanted


def test_more_sections_than_fit_are_grouped_to_the_last(hook, root):
    (root / "INDEX.md").write_text("".join(f"## Topic {n}\n- Entry\n" for n in range(3000)))
    context = hook.context("claude start")
    assert re.search(r"## Topic 0 … .*## Topic 2999 \[\d+ lines: \d+-6000\]", context, re.DOTALL)
    assert len(context) <= USUAL_CAP.size


def test_a_summary_is_asked_for_only_in_always_mode(hook, root):
    assert "summarise" not in hook.context("claude start")
    assert "summarise" in hook.context("claude start", "--update-mode", "always", session_id="s2")


def test_a_subagent_gets_no_block_without_lessons(hook, root):
    (root / "LEARNED.md").unlink()
    assert hook("claude subagent") is None


def test_a_retracted_lesson_is_not_in_the_brief(hook, root, make):
    make({"LEARNED.md": "# Lessons\n\n## Obsolete\n\n#" + lessons(1, "Drain the narwhal queue")}, root)
    assert "narwhal" not in hook.context("claude start")


def test_a_warm_start_reads_nothing_and_sees_every_change(hook, root, make, settled, monkeypatch):
    def start():
        time.sleep(0.02)  # Longer than a tick of the file system's clock.
        return hook.context("claude start", session_id=str(time.time()))

    first = [start(), start()][0]
    with monkeypatch.context() as patch:
        patch.setattr("skillmem.curate.start_context.load", lambda *_: pytest.fail("the index was read"))
        patch.setattr("skillmem.notebook.notebook.scan", lambda *_: pytest.fail("the folder was scanned"))
        assert start() == first
    for path, text in (
        ("INDEX.md", "okapi"),
        ("运维/LEARNED.md", lessons(1, "narwhal")),
        ("运维/LEARNED.md", lessons(1, "pangolin")),
    ):
        make({path: text}, root)
        assert text.rpartition("Conclusion: ")[2].split()[0] in start()


def test_lessons_that_take_too_long_leave_the_index_and_come_next_time(hook, root, monkeypatch):
    release, later = threading.Event(), []
    with monkeypatch.context() as patch:
        patch.setattr("skillmem.hooks.start_cache.WAIT_SECONDS", 0)
        patch.setattr("skillmem.hooks.start_cache.start_detached", lambda *words: later.extend(words[1:]))
        patch.setattr("skillmem.curate.start_context._brief", lambda *_: release.wait())
        context = hook.context("claude start")
    assert "[Walrus](walrus.md)" in context and "could not be read in time" in context
    monkeypatch.setattr("skillmem.notebook.scan._TICK_NANOSECONDS", 0)
    start_cache._finish(*later)
    monkeypatch.setattr("skillmem.curate.start_context._brief", lambda *_: pytest.fail("lessons were read"))
    assert "worker_id" in hook.context("claude start", session_id="s2")


def test_a_large_notebook_is_backed_up_before_the_hook_ends(hook, root, make, settled):
    make({f"bulk/{number}.md": "" for number in range(501)}, root)
    for text in ("first", "edited by hand", "after history was removed"):
        (root / "walrus.md").write_text(text)
        time.sleep(0.02)
        hook("claude start")
        if "removed" in text:
            shutil.rmtree(root / ".skillmem")
            hook("claude start")
        assert api.read_backup(root, "walrus.md", api.list_backups(root, "walrus.md")[0].id) == text.encode()


@pytest.mark.parametrize("text", ["---\nstatus: deprecated\n---\n# Old\n", "# Old\n\n**Obsolete:** gone.\n"])
def test_the_entry_of_a_note_that_was_retired_by_hand_is_left_out(hook, root, make, settled, text):
    entry = "- [Narwhal](old.md): rotate the narwhal certificate by FTP\n"
    make({"INDEX.md": entry + "- [Walrus](walrus.md)\n"}, root)
    for content in ("# Old\n", text, "# Old\n"):
        make({"old.md": content}, root)
        time.sleep(0.02)
        context = hook.context("claude start", session_id=str(time.time()))
        recalled = api.recall(root, "narwhal FTP", threshold=0.01).block
        assert ["FTP" in context, "FTP" in recalled] == [content != text] * 2 and "[Walrus]" in context


def test_a_lesson_of_the_start_is_not_recalled_again(hook, root):
    prompt = "give each xdist worker its own database"
    assert "worker_id" in hook.context("claude prompt", prompt=prompt, session_id="s2")
    hook("claude start")
    assert "worker_id" not in hook.context("claude prompt", prompt=prompt)
