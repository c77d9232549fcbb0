"""How many ordinary edits sync holds, when the real history of a notebook is made again by hand.

Two machines take turns at random. Before each commit of the project, the machine syncs; then the commit's
changes to the notes are written as an editor would, and it syncs again. What is held is counted, and sent.
"""

import argparse
import random
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from measure import report, sandbox

from skillmem import api
from skillmem.git.objects import Difference, raw_differences, read_blobs
from skillmem.git.run import Git
from skillmem.store.waiting import REASONS
from skillmem.sync.commit import is_synced


def commits(git: Git, folder: str) -> Iterator[list[Difference]]:
    """Each commit's changes to the Markdown files of the folder, oldest first."""
    options = ("--reverse", "--first-parent", "-m", "--format=%x00%x01", "--raw", "-z", "--no-abbrev")
    log = git.text("log", *options, "--no-renames", f"--relative={folder}".removesuffix("=."), "--", folder)
    for commit in log.split("\0\1")[1:]:
        if found := [
            one for one in raw_differences(commit) if one.path.endswith(".md") and is_synced(one.path)
        ]:
            yield found


def write(git: Git, root: Path, changes: list[Difference]) -> None:
    contents = read_blobs(git, (one.new.id for one in changes if one.new))
    for one in changes:
        file = root / one.path
        if not one.new:
            file.unlink(missing_ok=True)
        elif one.new.id in contents:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents[one.new.id])


def replay(git: Git, folder: str, scratch: Path, last: int, verbose: bool) -> Counter[str]:
    """Counts the files that were written and removed, and those of each that were held."""
    history, counts, rng = list(commits(git, folder)), Counter[str](), random.Random(0)
    machines, remote = [scratch / "a", scratch / "b"], scratch / "remote.git"
    subprocess.run(["git", "init", "--quiet", "--bare", remote], check=True)
    for changes in history[: max(len(history) - last, 0)]:
        write(git, machines[0], changes)
    for root in machines:
        api.sync(root, remote=str(remote), allow_secrets=True)
    previous = machines[0]
    for changes in history[-last:]:
        if (root := rng.choice(machines)) != previous:
            api.sync(previous := root)
        write(git, root, changes)
        kinds = {one.path: "written" if one.new else "removed" for one in changes}
        counts.update(kinds.values())
        counts["changed"] += sum(bool(one.old and one.new) for one in changes)

        def send(path: str, reason: str, diff: str, kinds: dict[str, str] = kinds) -> str:
            counts[f"{kinds.get(path, 'written')} held"] += 1
            if verbose and (kinds.get(path) != "removed" or reason != REASONS["deleted"]):
                print(f"{path} was {reason}:\n{diff[:1500]}")
            return "mine"

        try:
            api.sync(root, allow_secrets=True, ask=send)
        except api.SkillmemError as error:
            if error.code != "conflict-marker":  # A real history has those too.
                raise
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", metavar="REPOSITORY:FOLDER", help="only read")
    parser.add_argument("--last", type=int, default=150, help="how many commits of each to replay")
    parser.add_argument("--verbose", action="store_true", help="show each held edit")
    arguments, total = parser.parse_args(), Counter[str]()
    for notebook in arguments.notebooks:
        repository, _, folder = notebook.rpartition(":")
        git = Git(Path(repository).resolve())
        with sandbox() as scratch:
            counts = replay(git, folder, scratch, arguments.last, arguments.verbose)
        print(f"{notebook}: {dict(sorted(counts.items()))}", flush=True)
        total += counts
    held, removals = total["written held"], total["removed held"]
    detail = f"{held} of {total['written']}, of which {total['changed']} changed a note that existed"
    report("notes written by hand that are held, %", 100 * held / total["written"], 2, detail=detail)
    share = 100 * (held + removals) / (total["written"] + total["removed"])
    report("the same with removals, %", share, 2, detail=f"{removals} of {total['removed']} removals held")


if __name__ == "__main__":
    main()
