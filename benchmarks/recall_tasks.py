"""How often the prompt and file hooks bring a note that a real task touched, and how much they print.

Each task is also run against another project's notebook, which should give it nothing.
"""

import io
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from measure import report, sandbox
from task_replay import Checkout, Task, clones_parser, foreign_notebooks, projects

from skillmem.config.locate import locate
from skillmem.hooks.dispatch import respond
from skillmem.recall.index import with_index


class Outcome(NamedTuple):
    right: bool
    notes: int
    size: int
    only_index: bool
    """Whether the commit edited only an index, such as `memory-index.md`, as it does to list a new note."""


def run(task: Task, project: Path, notes: Path, session: str) -> Outcome:
    """The prompt, and then each file in turn."""
    with_index(locate(notes) if not notes.is_relative_to(project) else locate(cwd=project), lambda _: None)
    options = [] if notes.is_relative_to(project) else ["--dir", str(notes)]
    reads = [{"tool_name": "Read", "tool_input": {"file_path": str(project / path)}} for path in task.files]
    answers: list[str] = []
    for event, fields in (("prompt", {"prompt": task.prompt}), *(("file", one) for one in reads)):
        payload = json.dumps({"session_id": session, "cwd": str(project), **fields}).encode()
        respond(["claude", event, *options], io.TextIOWrapper(io.BytesIO(payload)), answers.append, _fail)
    text = "".join(json.loads(answer)["hookSpecificOutput"]["additionalContext"] for answer in answers)
    named = set(re.findall(rf"(?m)^(?!>).*Source: {re.escape(str(notes))}/(.*):\d+$", text))
    only_index = all(note.endswith("index.md") for note in task.gold)
    return Outcome(not named.isdisjoint(task.gold), len(named), len(text.encode()), only_index)


def _fail(problem: str | BaseException) -> None:
    raise SystemExit(f"A hook failed: {problem}")


def summary(own: Sequence[Outcome], foreign: Sequence[Outcome]) -> str:
    return (
        f"{len(own):3} tasks, right {mean(one.right for one in own):.2f}, "
        f"notes {mean(one.notes for one in own):.1f}, bytes {mean(one.size for one in own):,.0f}, "
        f"most {max(one.size for one in own):,}, foreign {sum(one.size > 0 for one in foreign)}"
    )


def main() -> None:
    parser = clones_parser(__doc__)
    parser.add_argument("--split", choices=("report", "fit"), default="report")
    parser.add_argument("--last", type=int, default=40, help="how many tasks of each project, at most")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="these projects alone")
    parser.add_argument("--model", help="measure with this model, and not by keywords")
    arguments = parser.parse_args()
    listed = projects(arguments.clones, arguments.split)
    listed = [one for one in listed if not arguments.only or one.name in arguments.only]
    os.environ.setdefault("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
    own, foreign = list[Outcome](), list[Outcome]()
    with sandbox() as scratch:
        notebooks = foreign_notebooks(listed, scratch)
        for project in listed:
            checkout, first = Checkout(project, scratch), len(own)
            others = [notes for name, notes in notebooks.items() if name != project.name]
            for number, task in enumerate(checkout.replay(arguments.last)):
                for notes, outcomes in ((checkout.notes, own), (others[number % len(others)], foreign)):
                    if arguments.model:
                        from skillmem.recall.semantic.embed import embed

                        embed(locate(notes), arguments.model, lambda done, total: None)
                    outcomes.append(run(task, checkout.top, notes, f"{len(own)} {len(foreign)}"))
            print(f"{project.name:<28} {summary(own[first:], foreign[first:])}", flush=True)
    report(
        "Tasks with a right note", mean(one.right for one in own), 0.8, at_least=True, detail=f"of {len(own)}"
    )
    others_right = [one.right for one in own if not one.only_index]
    print(f"The same, less tasks that edited only an index: {sum(others_right)} of {len(others_right)}")
    report("Notes a task", mean(one.notes for one in own), 4)
    report("Bytes a task, mean", mean(one.size for one in own), 2500)
    report("Bytes a task, most", max(one.size for one in own), 6000)
    report("Tasks that get anything from another notebook", mean(one.size > 0 for one in foreign), 0.1)


if __name__ == "__main__":
    main()
