"""Replay real prompts and commands, and score the reminders against `data/reminders/labels.csv`.

The labels are hashes with a model's verdicts. Whatever has none yet is printed, to be labelled.
"""

import argparse
import csv
import io
import json
import os
import re
import tempfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import conversations
import recall_corpora

from skillmem.hooks.cause import cause_of
from skillmem.hooks.dispatch import respond
from skillmem.hooks.job import job_of
from skillmem.hooks.remember import request_in
from skillmem.hooks.tool_call import ToolCall
from skillmem.recall.user_text import user_text

Steps = list[dict[str, Any]]
_CANDIDATE = (
    r"(?i)remember|memori[sz]e|(?:to|in|your) memory|from (?:now|here) on|(?:going|moving) forward|next time"
    r"|in (?:the )?future|for future|keep in mind|n.t forget"
    r"|(?:make|take) a note|^\W*(?:no\W+)?(?:always|never) "
    r"|记[住得着下]|牢记|记忆|以后|今后|下次|从现在"
)
"""Far wider than what the hook looks for. Each prompt that matches is labelled, and no other is a request."""
_NOT_TYPED = ("<task-notification>", "<teammate-message", "[Request interrupted", "This session is being")


class Labels:
    def __init__(self) -> None:
        rows = csv.DictReader((conversations.DATA / "labels.csv").read_text("utf-8").splitlines())
        self._known = {row["hash"]: row["verdict"] == "yes" for row in rows}

    def verdict(self, kind: str, text: str, shown: str) -> bool:
        name = sha256(text.encode(errors="replace")).hexdigest()[:12]
        if name not in self._known:
            print(f"unlabelled {kind} {name} {' '.join(shown.split())}")
        return self._known.setdefault(name, False)


def score_prompts(prompts: set[str], labels: Labels) -> None:
    asked, reminded = set(), {prompt for prompt in prompts if request_in(prompt)}
    for prompt in sorted(prompts):
        found = [prompt[max(0, at.start() - 70) : at.end() + 110] for at in re.finditer(_CANDIDATE, prompt)]
        if (found or prompt in reminded) and labels.verdict(
            "prompt", prompt, " … ".join(found[:3]) or prompt
        ):
            asked.add(prompt)
    unasked = len(reminded - asked)
    print(f"Prompts with a reminder that was not asked for: {unasked} of {len(prompts)}", end=" ")
    print(f"({unasked / len(prompts):.2%}; target: under 0.3%)")
    print(f"Requests that get a reminder: {len(asked & reminded)} of {len(asked)} (target: 85%)")


def replay(steps: Steps, folder: Path) -> Iterator[tuple[str, str, str]]:
    """The conversation, kind and errors of each reminder, with a notebook that stays empty."""
    folder.mkdir()
    (folder / "INDEX.md").write_text("# Memory\n", "utf-8")
    causes: dict[tuple[str, str], list[str]] = {}
    # A call that was refused or cancelled has an error too, but no hook hears of it.
    for step in (
        one for one in steps if "tool_response" in one or str(one.get("error")).startswith("Exit code")
    ):
        session, answers = step["sessionId"], list[str]()
        stdin = io.TextIOWrapper(io.BytesIO(json.dumps(step | {"cwd": str(folder)}).encode()))
        options = ["claude", "failure", "--dir", str(folder), "--update-mode", "active"]
        respond(options, stdin, answers.append, print)
        call = ToolCall("claude", step, folder)
        keys = job_of(call.command, folder).keys
        if answers:
            errors = max((causes.pop((session, key), []) for key in keys), key=len)
            kind = "recurring" if "conversations" in answers[0] else "repeated"
            yield session, kind, f"{keys[0]}: {' // '.join(dict.fromkeys(errors[-2:]))}"
        elif call.result and (cause := cause_of(call.result.output)):
            for key in keys:
                causes.setdefault((session, key), []).append(cause)


def score_failures(projects: dict[str, Steps], labels: Labels) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({f"XDG_{name}_HOME": f"{home}/{name}" for name in ("CONFIG", "STATE", "CACHE")})
        found = [one for name, steps in projects.items() for one in replay(steps, Path(home, name))]
    total = len({step["sessionId"] for steps in projects.values() for step in steps})
    for kind in ("recurring", "repeated"):
        own = [(session, errors) for session, its_kind, errors in found if its_kind == kind]
        worth = sum(labels.verdict("failure", errors, errors) for _, errors in own)
        print(f"Reminders for {kind} failures that are worth a lesson: {worth} of {len(own)} (target: half)")
        print(f"Conversations with one: {len(dict(own))} of {total} (target: at most one in five)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", type=Path, help="the folder that conversations.py wrote")
    parser.add_argument("corpora", type=Path, help="the folder that recall_corpora.py wrote")
    parser.add_argument("--split", choices=("fit", "report"), default="report")
    options, labels = parser.parse_args(), Labels()
    projects = {
        source["name"]: json.loads((options.steps / f"{source['name']}.json").read_bytes())
        for source in conversations.sources()
        if source["split"] == options.split
    }
    prompts = [step["prompt"] for steps in projects.values() for step in steps if "prompt" in step]
    for source in recall_corpora.sources():
        if options.split == "fit" and source["kind"] in ("specstory", "terminal"):
            prompts += recall_corpora.prompts_of(options.corpora, source["name"])
    score_prompts({user_text(one) for one in prompts if not one.startswith(_NOT_TYPED)} - {""}, labels)
    score_failures(projects, labels)


if __name__ == "__main__":
    main()
