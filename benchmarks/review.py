"""How many of `review`'s first ten findings are worth acting on, by the labels in data/review/."""

import argparse
import csv
import re
from collections import Counter
from hashlib import sha256
from pathlib import Path

from skillmem import api
from skillmem.curate.advice import FIRST_SCREEN

DATA = Path(__file__).parent / "data/review"


def rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()))


def id_of(finding: api.Finding) -> str:
    """A finding that covers many notes stays the same when their number changes."""
    about = finding.paths if len(finding.paths) <= 2 else ()
    return sha256("\n".join((finding.kind, *about)).encode()).hexdigest()[:10]


def show(root: Path, finding: api.Finding) -> None:
    print(f"  {id_of(finding)} {finding.kind} {' '.join(finding.paths[:2])}: {finding.message}")
    lines = api.read_note(root, finding.paths[0]).content.splitlines()
    for cited in re.findall("`([^`]+)`", finding.message):
        print("    >", next((line for line in lines if cited in line), "").strip()[:300])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "clones", help="where each repository is checked out, such as 'clones/{owner}/{name}'"
    )
    parser.add_argument("--show", action="store_true", help="print each finding that has no label")
    options = parser.parse_args()
    labels = {(row["repository"], row["id"]): row["verdict"] for row in rows("labels.csv")}
    for source in rows("sources.csv"):
        owner, name = source["repository"].split("/")
        root = Path(options.clones.format(owner=owner, name=name), source["folder"])
        found = api.review(root)
        first = {
            each: labels.get((source["repository"], id_of(each)), "unlabelled")
            for each in found[:FIRST_SCREEN]
        }
        print(
            f"{source['repository']}: {len(found)} findings; of the first {len(first)}:",
            dict(Counter(first.values())),
        )
        for finding, verdict in first.items():
            if options.show and verdict == "unlabelled":
                show(root, finding)


if __name__ == "__main__":
    main()
