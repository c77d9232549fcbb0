"""The prompt and file hooks together: one ranking and one budget for a task."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from skillmem.agents.receipts import read_receipts
from skillmem.config.folders import state_folder
from skillmem.hooks import delivery

CODE = "def total(order):\n    return applyRefundWindow(order.refund_deadline, ledger_entry_id)\n"
NOTES = {
    "refunds.md": "---\ndescription: When money goes back\n---\n# Refunds\n\n`applyRefundWindow` reads "
    "`refund_deadline`, and needs a `ledger_entry_id`. The window closes after thirty days.\n",
    "时区.md": "# 时区换算\n\n`applyRefundWindow`按门店时区换算`refund_deadline`，"
    "结果写入`ledger_entry_id`。\n",
    "fonts.md": "# Fonts\n\nSubset the fonts before each release, or the page loads slowly.\n",
}
RULE = "Rotate the walrus certificate with `make rotate-walrus` before the first day of each month."
WALRUS = "How do I rotate the walrus certificate?"


class Agent:
    def __init__(self, hook, shop):
        self._hook, self._shop = hook, shop

    def event(self, name, **fields):
        return self._hook.context(f"claude {name}", cwd=str(self._shop), **fields)

    def ask(self, prompt, **fields):
        return self.event("prompt", prompt=prompt, **fields)

    def open(self, path, event="file", **options):
        return self.event(
            event, tool_name="Read", tool_input={"file_path": str(self._shop / path), **options}
        )


@pytest.fixture
def agent(hook, make):
    make(NOTES, "shop/memory")
    return Agent(hook, make({".skillmem.yml": "dir: memory\n", "a.py": CODE, "b.py": "print(1)\n"}, "shop"))


def named(block):
    return re.findall(r"(?m)^(?!>).*Source: .*/memory/(.*):\d+$", block)


@pytest.mark.parametrize(
    ("prompt", "first"),
    [
        ("the count of days is off, see to it", "refunds.md"),
        ("帮我看看为什么这个页面的结果不对", "时区.md"),
    ],
)
def test_a_prompt_that_brings_nothing_still_decides_between_a_files_notes(agent, prompt, first):
    assert (agent.ask(prompt), agent.open("b.py")) == ("", "")
    assert named(agent.open("a.py"))[0] == first


def test_what_may_be_relevant_is_one_line_and_comes_as_text_once_it_is_sure(agent, tmp_path):
    block = agent.open("a.py")
    assert f"] Refunds: When money goes back | Source: {tmp_path}/shop/memory/refunds.md:6\n" in block
    assert (sorted(named(block)), "\n>" in block) == (["refunds.md", "时区.md"], False)
    assert agent.open("a.py") == ""
    assert "> `applyRefundWindow` reads" in agent.ask("when does the window for refunds close?")


def test_neither_prompt_nor_code_is_stored(agent):
    agent.ask("refunds window zebrafish")
    agent.open("a.py")
    files = [file for file in state_folder().rglob("*") if file.is_file()]
    stored = b"".join(bytes(file) + file.read_bytes() for file in files)
    assert b"task-scores" in stored and not re.search(b"zebra|window|Window", stored)


@pytest.fixture
def ruled(make):
    """Thirty files, each with a long note of its own."""
    text = "---\npaths: [{0}.sql]\n---\n# Table {0}\n\n" + "Column {0} holds {0} rows. " * 30
    make({f"{n}.md": text.format(f"t{n}") for n in range(30)}, "shop/memory")


def test_a_task_has_one_budget_and_a_new_prompt_gives_fresh_room(agent, ruled):
    agent.ask("go on")
    blocks = [agent.open(f"t{n}.sql") for n in range(16)]
    assert 5000 < len("".join(blocks).encode()) <= 6000
    assert "> Column" in blocks[0] and blocks[-1] == ""
    assert named(blocks[6]) == ["6.md"] and "\n>" not in blocks[6]
    agent.ask("go on")
    assert "> Column t15" in agent.open("t15.sql")


def test_files_that_are_opened_at_once_share_the_budget(agent, ruled):
    agent.ask("go on")
    with ThreadPoolExecutor(12) as pool:
        blocks = list(pool.map(agent.open, [f"t{n}.sql" for n in range(12)]))
    assert 2000 < len("".join(blocks).encode()) <= 6000


def test_near_copies_take_one_place(agent, make):
    make(
        {"a.md": f"# Walrus\n\n{RULE}\n", "b.md": f"# Walrus certificate\n\n{RULE} Thanks.\n"}, "shop/memory"
    )
    assert len(named(agent.ask(WALRUS))) == 1
    assert agent.ask("walrus certificate") == ""


@pytest.mark.parametrize(("options", "comes"), [({}, False), ({"limit": 1}, True)])
def test_a_note_that_the_agent_read_whole_does_not_come(agent, make, options, comes):
    make({"walrus.md": f"# Walrus certificate\n\n{RULE}\n"}, "shop/memory")
    agent.open("memory/walrus.md", "read", **options)
    assert bool(agent.ask(WALRUS)) == comes


@pytest.mark.parametrize(("file", "comes"), [("CLAUDE.md", False), ("GEMINI.md", True)])
def test_text_in_the_tools_own_instructions_does_not_come(agent, make, file, comes):
    make({"memory/walrus.md": f"# Walrus certificate\n\n{RULE}\n", file: f"# Rules\n\n- {RULE}\n"}, "shop")
    assert bool(agent.ask(WALRUS)) == comes


def test_a_lesson_in_the_brief_does_not_come_again_but_counts_as_used(agent, make):
    lesson = f"## Walrus certificate\n\n- Date: 2026-03-14\n- Context: It ran out.\n- Conclusion: {RULE}\n"
    make({"LEARNED.md": lesson}, "shop/memory")
    assert RULE in agent.event("start", source="startup")
    assert agent.ask(WALRUS) == ""
    assert [len(one.lessons) for one in read_receipts() if one.event == "prompt"] == [1]


def test_a_notebook_that_is_not_indexed_in_time_answers_from_titles(agent, make, monkeypatch, tmp_path):
    make({f"{n}.md": f"# Note {n}\n\nText.\n" for n in range(60)}, "shop/memory")
    make({"zz.md": f"\ufeff# Walrus certificate\r\n\r\n{RULE}\r\n"}, "shop/memory")
    launched = []
    monkeypatch.setattr(delivery, "_INDEX_SECONDS", 0)
    monkeypatch.setattr(delivery, "launch", lambda _, command: launched.append(command))
    assert RULE in agent.ask(WALRUS)
    assert launched == [["search", "index", "--dir", str(tmp_path / "shop/memory")]]
