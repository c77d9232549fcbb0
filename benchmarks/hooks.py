"""The prompt hook beside `recall` on the same prompt, and the other hooks beside `import click`.

Each corpus is a project's notebook, with 50 lessons added.
"""

import argparse
import json
import shutil
import subprocess
import time
from pathlib import Path

from failures import CASES, write_lessons
from measure import IMPORT_CLICK, Job, copy_corpus, program, race, report_ratio, sandbox

PROMPT = "How do I join the template repository when git refuses unrelated histories?"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="folders of notes, such as til and serena")
    parser.add_argument("--times", type=int, default=10, help="also run on so many copies of the first")
    arguments = parser.parse_args()
    runs = [(corpus, 1) for corpus in arguments.corpora] + [(arguments.corpora[0], arguments.times)]
    for corpus, times in dict.fromkeys(runs):
        with sandbox() as scratch:
            _measure(f"{corpus.name} x{times}", copy_corpus(corpus, scratch / "shop/memory", times))


def _measure(name: str, notes: Path) -> None:
    project, skillmem = notes.parent, program("skillmem")
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    (project / ".skillmem.yml").write_text("dir: memory\n")
    write_lessons(notes, [case for case in cases if case["lesson"]][:50], "en")
    if first := next(notes.glob("copy-0/README.md"), None):
        shutil.copy(first, notes)

    def hook(event: str, **fields: object) -> Job:
        payload = json.dumps({"session_id": "benchmark", "cwd": str(project), **fields})
        return Job([skillmem, "hook", "claude", event], _new_conversation, payload)

    def failure(command: str) -> Job:
        output = next(case["output"] for case in cases if case["command"] == command)
        return hook("failure", tool_input={"command": command}, error=f"Exit code 1\n{output}")

    (project / "src").mkdir()
    code = Path(argparse.__file__).read_bytes() + Path(shutil.__file__).read_bytes()
    for file in ("large.py", "cited.py"):
        (project / "src" / file).write_bytes(code[:100_000])
    (notes / "cited.md").write_text("# Parser\n\nKeep the options of `src/cited.py` sorted.\n")
    large, cited = (
        hook("file", tool_name="Read", tool_input={"file_path": f"src/{file}"})
        for file in ("large.py", "cited.py")
    )
    touched = {"tool_name": "Read", "tool_input": {"file_path": str(project / "src/unmentioned.py")}}
    silent = {
        "failure": failure("pytest --color=yes"),
        "passed command's": hook("failure", tool_input={"command": "npm test"}, tool_response={"stdout": ""}),
        "piped command's": hook(
            "failure", tool_input={"command": "npm test | tail"}, tool_response={"stdout": "12 passed"}
        ),
        "file": hook("file", **touched),
        "read": hook("read", **touched),
    }
    prompt, start = hook("prompt", prompt=PROMPT), hook("start", source="startup")
    recall = Job([skillmem, "recall"], stdin=PROMPT, cwd=project)
    for command in (["backup", "snapshot"], ["search", "index"]):
        subprocess.run([skillmem, *command], cwd=project, check=True, capture_output=True)
    time.sleep(2)  # Until then, the stamps of new files are not trusted.
    # A hook that fails is quick and exits 0, so only its answer shows that it did the work.
    for job in (recall, prompt, start, failure("git merge o"), cited, *silent.values()):
        _new_conversation()
        done = subprocess.run(job.arguments, input=job.stdin, cwd=job.cwd, capture_output=True, text=True)
        if done.stderr or ("memory_context" in done.stdout) == (job in silent.values()):
            raise SystemExit(f"{job.arguments[1:]} gave an unexpected answer:\n{done.stdout}{done.stderr}")
    report_ratio(f"{name}: prompt hook / recall", *race(prompt, recall), 1.2)
    *costs, peer = race(large, cited, Job(IMPORT_CLICK))
    for case, cost in zip(("a 100 KB file", "one that a note cites"), costs, strict=True):
        report_ratio(f"{name}: file hook, {case} / import click", cost, peer, 2)
    *costs, started, peer = race(*silent.values(), start, Job(IMPORT_CLICK))
    for event, cost in zip(silent, costs, strict=True):
        report_ratio(f"{name}: {event} hook, silent / import click", cost, peer, 1.5)
    report_ratio(f"{name}: start hook / import click", started, peer, 2.5)


def _new_conversation() -> None:
    shutil.rmtree(Path.home() / ".local/state/skillmem/conversations", ignore_errors=True)


if __name__ == "__main__":
    main()
