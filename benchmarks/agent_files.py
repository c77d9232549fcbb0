"""How many findings of `lint --agent-files` are true, in the public repositories of `data/agent-files`.

CLONES holds a clone of each, bare or not, named OWNER+NAME, OWNER+NAME/repo or NAME. The labels name a
finding by its place, and hold none of the repository's text.
"""

import argparse
import csv
import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from skillmem import api

DATA = Path(__file__).parent / "data" / "agent-files"
_NEEDED_FOR_NOT_LOADED = ("*.md", "*.mdc", ".*/", "/.cursorrules", "/opencode.json*")


def rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / name).read_text("utf-8").splitlines()))


@contextmanager
def work_tree(clones: Path, source: dict[str, str], sparse: bool) -> Iterator[Path]:
    """The repository at its commit: the clone itself if it is there already."""
    owner, name = source["repository"].split("/")
    clone = next(
        filter(Path.exists, (clones / f"{owner}+{name}/repo", clones / f"{owner}+{name}", clones / name))
    )
    head = subprocess.check_output(["git", "-C", clone, "rev-parse", "HEAD"], text=True)
    if (clone / ".git").exists() and head.startswith(source["commit"]):
        yield clone
        return
    with tempfile.TemporaryDirectory() as folder:
        git = ["git", "-C", folder]
        subprocess.run(
            [*git, "clone", "--quiet", "--shared", "--no-checkout", clone.resolve(), "."], check=True
        )
        if sparse:
            subprocess.run([*git, "sparse-checkout", "set", "--no-cone", *_NEEDED_FOR_NOT_LOADED], check=True)
        # It fails for a large file that a mirror lacks, and checks out the rest.
        subprocess.run([*git, "checkout", "--quiet", source["commit"]], capture_output=True, check=False)
        yield Path(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", metavar="CLONES", type=Path)
    parser.add_argument("--split", choices=("tune", "report"), default="report")
    parser.add_argument("--other-rules", action="store_true", help="measure these, not `not-loaded`")
    parser.add_argument(
        "--most", type=int, default=5, help="findings of one rule that count in one repository"
    )
    options = parser.parse_args()
    labels = {(row["repository"], row["rule"], row["place"]): row["label"] for row in rows("labels.csv")}
    counts = Counter[tuple[str, str]]()
    column = "other_rules" if options.other_rules else "not_loaded"
    sources = [row for row in rows("sources.csv") if row[column] == options.split]
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"), home)
        )
        for source in sources:
            with work_tree(options.clones, source, sparse=not options.other_rules) as tree, chdir(tree):
                found = api.lint(None, agent_files=True, select=() if options.other_rules else ["not-loaded"])
            for rule in sorted(
                {each.rule for each in found} - ({"not-loaded"} if options.other_rules else set())
            ):
                of_rule = [each for each in found if each.rule == rule]
                counts[rule, "found"] += len(of_rule)
                counts[rule, "repositories"] += 1
                # Evenly spaced, so that one repository's habit does not decide the figure.
                for each in of_rule[:: -(-len(of_rule) // options.most)]:
                    place = f"{each.path}:{each.line}:{each.column}"
                    label = labels.get((source["repository"], rule, place), "unlabelled")
                    counts[rule, label] += 1
                    if label != "true":
                        print(label, source["repository"], rule, place, each.message, sep="\t")
    columns = ("found", "repositories", "true", "false", "unlabelled")
    print(f"\n{len(sources)} repositories\n{'rule':<18}", *(f"{name:>12}" for name in columns))
    for rule in sorted({rule for rule, _ in counts}):
        print(f"{rule:<18}", *(f"{counts[rule, name]:>12}" for name in columns))


if __name__ == "__main__":
    main()
