from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from skillmem.agents import receipts
from skillmem.agents.receipts import (
    failure_log,
    last_delivery,
    read_failures,
    read_receipts,
    record_failure,
    record_receipt,
)
from skillmem.config.folders import state_folder
from tests.store.notebooks import is_private

NOTES, OTHER = Path("/notes"), Path("/other")


def test_nothing_recorded_reads_as_nothing_and_creates_nothing():
    assert (read_receipts(), read_failures(), last_delivery("claude")) == ([], [], None)
    assert not state_folder().exists()


def test_a_read_is_no_delivery():
    record_receipt("claude", "prompt", NOTES, ["部署 笔记.md", "a.md", "a.md"], ["ab12"])
    record_receipt("claude", "read", NOTES, ["b.md"])
    delivery = last_delivery("claude")
    assert delivery._replace(time=None) == (
        "claude",
        None,
        "prompt",
        NOTES,
        ("部署 笔记.md", "a.md"),
        ("ab12",),
        None,
    )
    assert (datetime.now(UTC) - delivery.time).total_seconds() >= 0
    assert last_delivery("codex") is None


def test_receipts_are_chosen_by_tool_and_notebook():
    record_receipt("claude", "start", NOTES, ["a.md"])
    record_receipt("codex", "start", OTHER, ["b.md"])
    assert [receipt.notes for receipt in read_receipts("codex")] == [("b.md",)]
    assert [receipt.notes for receipt in read_receipts(notebook=NOTES)] == [("a.md",)]
    assert len(read_receipts()) == 2


def test_a_busy_tool_stays_bounded_and_keeps_the_quiet_one(monkeypatch):
    monkeypatch.setattr(receipts, "MAX_RECEIPT_BYTES", 1000)
    record_receipt("codex", "start", NOTES, ["quiet.md"])
    for number in range(200):
        record_receipt("claude", "prompt", NOTES, [f"{number}.md"])
        assert last_delivery("claude").notes == (f"{number}.md",)
    assert sum(log.stat().st_size for log in (state_folder() / "receipts").iterdir()) < 2600
    assert last_delivery("codex").notes == ("quiet.md",)


def test_concurrent_receipts_all_arrive():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: record_receipt("claude", "read", NOTES, [f"{number}.md"]), range(200)))
    assert {receipt.notes[0] for receipt in read_receipts()} == {f"{number}.md" for number in range(200)}


def test_damaged_and_newer_lines_are_passed_over():
    record_receipt("claude", "start", NOTES, ["a.md"])
    with (state_folder() / "receipts/claude.jsonl").open("ab") as log:
        log.write(b'{"version": 2}\n[1]\n\xff\x00\n{"version": 1, "time": "2026-01-01"}\n{"vers\n')
    record_receipt("claude", "read", NOTES, ["b.md"])
    assert [receipt.notes for receipt in read_receipts()] == [("a.md",), ("b.md",)]


def test_a_failure_is_one_private_line_without_secrets():
    record_failure("gemini", "prompt", "refused\n" + "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6")
    assert [(failure.event, failure.message) for failure in read_failures("gemini")] == [
        ("prompt", "refused [secret removed]")
    ]
    assert read_failures("claude") == []
    assert is_private(failure_log())
