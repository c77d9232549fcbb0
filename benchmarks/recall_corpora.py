"""Lay out the real notebooks and prompts that `data/recall/sources.csv` lists, from clones of them.

The result is other people's work, so keep it out of this repository.
"""

import argparse
import csv
import json
import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

DATA = Path(__file__).parent / "data" / "recall"
_PROMPT = {
    "specstory": r"(?ms)^_\*\*User(?! \(sidechain)[^\n]*\*\*_\n\n(.*?)\n\n(?=---|_\*\*)",
    "terminal": r"(?m)^> (.*(?:\n.*\S.*)*)",
    "chat": r"(?m)^(?:[- ] - |(?=.*\t))([^\t\n]+)",
}
_NOT_TYPED = ("/", "<", "Caveat:", "[Request", "This session is", "@agent ", "[Image: ")


def sources() -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / "sources.csv").read_text("utf-8").splitlines()))


def sample(texts: Iterable[str], most: int | None, seed: str = "") -> list[str]:
    """The same ones on every machine."""
    return sorted(set(texts), key=lambda text: sha256(f"{seed}{text}".encode()).digest())[:most]


def files(clone: str, source: dict[str, str]) -> Iterator[tuple[str, bytes]]:
    """The source's files at its commit. Prompt logs that were deleted before it count too."""
    git = ["git", "-C", clone, "-c", "core.quotePath=false"]
    listing = subprocess.check_output([*git, "ls-tree", "-r", source["commit"]], encoding="utf-8")
    blobs = {path: blob for blob, path in re.findall(r"(?m)^\d+ blob (\w+)\t(.*)", listing)}
    if source["kind"] == "specstory":
        log = [*git, "log", "--format=", "--raw", "--no-abbrev", "--no-renames", source["commit"]]
        listing = subprocess.check_output([*log, "--", ".specstory"], encoding="utf-8")
        blobs = {path: blob for blob, path in re.findall(r"(?m)(\w+) 0+ D\t(.*)", listing)} | blobs
    names = {
        found[found.lastindex or 0]: blob
        for path, blob in blobs.items()
        if (found := re.fullmatch(source["files"], path))
    }
    for name in sample(names, int(source["most"]) if source["most"] else None):
        blob = subprocess.run([*git, "cat-file", "blob", names[name]], capture_output=True)
        if not blob.returncode:  # A partial clone lacks its largest files.
            yield name, blob.stdout


def prompts_in(text: str, kind: str) -> Iterator[str]:
    """What a person typed: no slash command, message of the tool's or summary."""
    for found in re.findall(_PROMPT[kind], text.replace("\r\n", "\n")):
        prompt = found.replace(" ", "") if kind == "chat" else found.strip()
        if prompt and len(prompt) < 6000 and "⎿" not in prompt and not prompt.startswith(_NOT_TYPED):
            yield prompt


def write(folder: Path, contents: dict[str, bytes]) -> None:
    for path, content in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
        os.utime(folder / path, (1e9, 1e9))  # The index reads a fresh file again on every call.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", help="where each clone is, such as 'clones/{owner}/{name}'")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    for source in sources():
        owner, name = source["repository"].split("/")
        found = dict(files(arguments.clones.format(owner=owner, name=name), source))
        if source["kind"] == "notes":
            written = {f"notes/{source['name']}/{path}": content for path, content in found.items()}
            print(source["name"], len(found), "notes")
        else:
            texts = (content.decode(errors="replace") for content in found.values())
            prompts = sample((one for text in texts for one in prompts_in(text, source["kind"])), None)
            written = {f"prompts/{source['name']}.json": json.dumps(prompts).encode()}
            print(source["name"], len(prompts), "prompts")
        write(arguments.out, written)
    ours = json.loads((DATA / "short-notes.json").read_bytes())
    write(arguments.out / "notes", {path: text.encode() for path, text in ours.items()})


if __name__ == "__main__":
    main()
