"""Lessons: how well vague ones and passwords are found, and what `lint`, `learn` and `brief` cost."""

import argparse
import json
import random
from pathlib import Path

from measure import IMPORT_CLICK, Job, clear_cache, program, race, report, report_ratio, sandbox

from skillmem.detect.secrets import MASK, mask_secrets
from skillmem.lessons.vague import find_vagueness

DATA = Path(__file__).parent / "data"
VERBS = "Restart Rebuild Compress Validate Archive Rotate Encrypt Throttle Index Refresh Lock Drain".split()  # noqa: SIM905
NOUNS = """gateway worker ledger invoice thumbnail catalogue cursor replica bucket manifest webhook session
    tenant queue snapshot receipt roster timetable barcode sensor""".split()  # noqa: SIM905
CHINESE = "网关 队列 账本 发票 缩略图 目录 游标 副本 清单 回调 会话 租户 快照 收据 名单 条码".split()  # noqa: SIM905


def rows(file: Path, part: str | None = None) -> list[dict]:
    read = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return [row for row in read if part in (None, row.get("part"))]


def vagueness(name: str, labelled: list[dict]) -> None:
    """A row without a label is a real rule, and any refusal of one counts as false."""
    for language in ("English", "Chinese"):
        own = [row for row in labelled if (max(row["text"]) >= "㐀") == (language == "Chinese")]
        if caught := [bool(find_vagueness(row["text"])) for row in own if row.get("vague")]:
            print(f"vague caught, {name}, {language}: {sum(caught)} of {len(caught)}")
        if refused := [bool(find_vagueness(row["text"])) for row in own if not row.get("vague")]:
            work, detail = f"false refusals in %, {name}, {language}", f"{sum(refused)} of {len(refused)}"
            report(work, 100 * sum(refused) / len(refused), 1, detail=detail)


def passwords(labelled: list[dict]) -> None:
    found = [
        mask_secrets(row["text"]) == row["text"].replace(row["password"], MASK)
        for row in labelled
        if row["password"]
    ]
    alarms = [mask_secrets(row["text"]) != row["text"] for row in labelled if not row["password"]]
    print(f"passwords found: {sum(found)} of {len(found)}; false alarms: {sum(alarms)} of {len(alarms)}")


def notebook(root: Path, count: int) -> Path:
    """Lessons from a small vocabulary, the hard case for finding repeats, 500 to a file."""
    choose = random.Random(count)
    paths = ["LEARNED.md", *(f"skills/s{number}/LEARNED.md" for number in range(1, count // 500))]
    for file, path in enumerate(paths):
        entries = ["# Lessons\n"]
        for number in range(file * 500, file * 500 + 500):
            first, second, third = choose.sample(NOUNS, 3)
            conclusion = f"{choose.choice(VERBS)} the {first} {second} before the {third} job reads it."
            if number % 4 == 0:
                conclusion = "修改{}之后先重建{}，再刷新{}。".format(*choose.sample(CHINESE, 3))
            entries.append(
                f"## The {first} and the {third}, case {number}\n\n"
                f"- Date: 2026-{choose.randint(1, 9):02}-{choose.randint(1, 28):02}\n"
                f"- Context: The {third} job failed on run {number} with a stale {second}.\n"
                f"- Conclusion: {conclusion}\n"
                f"- Evidence: `tests/test_{first}.py` passed {choose.randint(2, 200)} times afterwards.\n"
                f"- Confidence: {choose.choice(('low', 'medium', 'high'))}\n"
            )
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text("\n".join(entries), encoding="utf-8")
    (root / "INDEX.md").write_text("".join(f"- [{path}]({path})\n" for path in paths), encoding="utf-8")
    return root


def speed() -> None:
    with sandbox() as scratch:
        skillmem = program("skillmem")
        small, large = notebook(scratch / "small", 500), notebook(scratch / "large", 5000)
        few, many = race(*(Job([skillmem, "lint", root], clear_cache) for root in (small, large)), rounds=5)
        report_ratio("lint of 5,000 lessons / of 500", many, few, 12)
        report("lint of 5,000 lessons, MB", many.megabytes, 300)
        original = (small / "LEARNED.md").read_bytes()
        fields = [
            "--context",
            "It timed out.",
            "--conclusion",
            "Drain the ledger queue at night.",
            "--evidence",
            "CI",
        ]
        click, learn, brief = race(
            Job(IMPORT_CLICK),
            Job(
                [skillmem, "learn", "Drain at night", *fields, "--dir", small],
                lambda: (small / "LEARNED.md").write_bytes(original),
            ),
            Job([skillmem, "brief", "--dir", small]),
        )
        report_ratio("learn on 500 lessons / import click", learn, click, 5)
        report_ratio("brief on 500 lessons / import click", brief, click, 5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--vague", type=Path, help="more labelled conclusions: JSON lines with text and vague"
    )
    parser.add_argument("--rules", type=Path, help="real rules: JSON lines with text and part")
    parser.add_argument("--quality-only", action="store_true", help="skip the timings")
    arguments = parser.parse_args()
    if arguments.vague:
        vagueness(arguments.vague.name, rows(arguments.vague))
    for part in ("tuning", "held-out", "fresh"):
        vagueness(part, rows(DATA / "vague.jsonl", part))
        if arguments.rules:
            vagueness(f"{part} rules", rows(arguments.rules, part))
    passwords(rows(DATA / "passwords.jsonl"))
    if not arguments.quality_only:
        speed()


if __name__ == "__main__":
    main()
