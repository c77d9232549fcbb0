"""Lay out the real notebooks and prompts that `data/recall/sources.csv` lists, from clones of them.

The result is other people's work, so keep it out of this repository.
"""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from skillmem.recall.passage import Passage
from skillmem.text.words import is_unspaced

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
        prompt = found.replace(" ", "") if kind == "chat" and _has_chinese(found) else found.strip()
        if prompt and len(prompt) < 6000 and "⎿" not in prompt and not prompt.startswith(_NOT_TYPED):
            yield prompt


def write(folder: Path, contents: dict[str, bytes]) -> None:
    for path, content in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
        os.utime(folder / path, (1e9, 1e9))  # The index reads a fresh file again on every call.


class Case(NamedTuple):
    root: Path
    prompt: str
    kind: str
    gold: tuple[str, ...] = ()
    """The notes that answer it, or lessons as `path:line`. None if it should get no block."""
    project: str = ""
    """Where its real words come from."""
    whole: bool = True
    """Whether the notebook is a real one, and not a few notes of it."""


def is_gold(passage: Passage, case: Case) -> bool:
    return passage.path in case.gold or f"{passage.path}:{passage.line}" in case.gold


def prompts_of(corpora: Path, name: str) -> list[str]:
    return list(json.loads((corpora / "prompts" / f"{name}.json").read_bytes()))


def labelled(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


def cases(corpora: Path, split: str) -> list[Case]:
    """For each notebook and for tiny parts of it: prompts that it answers, and others that it does not."""
    listed = [one for one in sources() if one["split"] == split]
    notebooks = {one["name"]: one["repository"] for one in listed if one["kind"] == "notes"}
    notebooks |= {"short": "", "short-zh": ""} if split == "fit" else {}
    written = [one for one in labelled("answerable.jsonl") if one["notebook"] in notebooks]
    found = []
    for name, repository in notebooks.items():
        root, chance = corpora / "notes" / name, Random(name)
        chinese = is_unspaced(" ".join(file.read_text("utf-8")[:300] for file in root.rglob("*.md")))
        real = [
            Case(root, prompt, "chat" if one["kind"] == "chat" else "real", project=one["name"])
            for one in listed
            if one["kind"] != "notes" and one["repository"] != repository
            for prompt in prompts_of(corpora, one["name"])[:3000]
        ]
        chat = [case for case in real if case.kind == "chat" and _has_chinese(case.prompt) == chinese]
        typed = [case for case in real if case.kind == "real"]
        same = [case for case in typed if _has_chinese(case.prompt) == chinese]
        other = [case for case in typed if _has_chinese(case.prompt) != chinese]
        # The same written prompts against other notebooks, so that a model's style earns nothing.
        foreign = [Case(root, one["query"], "written") for one in written if one["notebook"] != name]
        foreign = [case for case in foreign if _has_chinese(case.prompt) == chinese]
        pools = (same, 500), (other, 50), (chat, 200 if chinese else 40), (foreign, 70)
        silent = [case for pool, most in pools for case in chance.sample(pool, min(most, len(pool)))]
        own = [
            Case(root, one["query"], one["kind"], (*one["gold"],))
            for one in written
            if one["notebook"] == name
        ]
        padding = [case for case in same if 20 < len(case.prompt.encode()) < 250]
        for case in [case for case in own if case.kind in ("question", "paraphrase")][::3]:
            around = chance.choice(padding)
            prompt = "\n".join(chance.sample((case.prompt, around.prompt), 2))
            own.append(case._replace(prompt=prompt, kind="padded", project=around.project))
        if own:
            # One word in common is all that a curt reply needs to match a notebook with no rival note.
            curt = [case for case in same + chat if len(case.prompt.encode()) < 40]
            found += (
                own
                + silent
                + list(_tiny(root, own, silent + chance.sample(curt, min(500, len(curt))), chance))
            )
    return found


def _has_chinese(text: str) -> bool:
    return bool(re.search("[\u4e00-\u9fff]", text))


def _tiny(root: Path, own: list[Case], silent: list[Case], chance: Random) -> Iterator[Case]:
    paths = sample((case.gold[0] for case in own if ":" not in case.gold[0]), None)
    for start, end in pairwise((0, 1, 2, 5, 12) if len(paths) > 12 else ()):
        part = root.parent.with_name("parts") / f"{root.name}-{end}"
        for path in paths[start:end]:
            (part / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(root / path, part / path)
        answered = [case for case in own if not set(case.gold).isdisjoint(paths[start:end])]
        for case in answered + chance.sample(silent, 40 + 20 * (end - start)):
            yield case._replace(root=part, whole=False)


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
