"""Extract the prompts and commands of the public conversations that `data/reminders/sources.csv` lists.

They are Claude Code's transcripts, on the branch `entire/checkpoints/v1`. The result is other people's
work, so keep it out of this repository.
"""

import argparse
import csv
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data" / "reminders"
_NOT_TYPED = ("isMeta", "isCompactSummary", "isSidechain")


def sources() -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / "sources.csv").read_text("utf-8").splitlines()))


def transcripts(clone: str, commit: str) -> Iterator[bytes]:
    """Each checkpoint holds a conversation so far. A partial clone lacks the largest."""
    listing = subprocess.check_output(["git", "-C", clone, "ls-tree", "-r", commit], encoding="utf-8")
    for blob in sorted(set(re.findall(r"(?m)(\w+)\t.*/full\.jsonl$", listing))):
        yield subprocess.run(["git", "-C", clone, "cat-file", "blob", blob], capture_output=True).stdout


def steps_in(transcript: bytes, seen: set[bytes]) -> Iterator[dict[str, Any]]:
    """The prompts, and the commands with their results, from the records that are not in `seen`."""
    commands: dict[str, str] = {}
    for line in transcript.splitlines():
        is_call = b'"name":"Bash"' in line
        if not is_call and b'"role":"user"' not in line:
            continue
        found = re.search(rb'"uuid":"([\w-]+)"', line)
        if not found or (not is_call and found[1] in seen):
            continue
        seen.add(found[1])
        try:
            record = json.loads(line)
            content = record["message"]["content"]
            step = {key: record[key] for key in ("sessionId", "timestamp", "cwd")}
        except (ValueError, LookupError):
            continue
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        for part in parts:
            if part["type"] == "tool_use" and part["name"] == "Bash":
                commands[part["id"]] = part["input"].get("command", "")
            elif part["type"] == "tool_result" and part.get("tool_use_id") in commands:
                result = record.get("toolUseResult") or {"stdout": part["content"]}
                ending = {"error": part["content"]} if part.get("is_error") else {"tool_response": result}
                yield step | {"tool_input": {"command": commands[part["tool_use_id"]]}} | ending
        typed = "\n".join(part["text"] for part in parts if part["type"] == "text")
        if typed and record["type"] == "user" and not any(map(record.get, _NOT_TYPED)):
            yield step | {"prompt": typed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", help="the path of each clone, with {owner} and {name} in it")
    parser.add_argument("folder", type=Path, help="where to write one file of steps for each project")
    options = parser.parse_args()
    for source in sources():
        owner, name = source["repository"].split("/")
        seen: set[bytes] = set()
        logs = transcripts(options.clones.format(owner=owner, name=name), source["commit"])
        steps = sorted(
            (step for log in logs for step in steps_in(log, seen)), key=lambda one: one["timestamp"]
        )
        options.folder.mkdir(parents=True, exist_ok=True)
        (options.folder / f"{source['name']}.json").write_text(json.dumps(steps), "utf-8")
        print(source["name"], len({step["sessionId"] for step in steps}), "conversations")


if __name__ == "__main__":
    main()
