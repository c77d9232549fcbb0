"""The stale rules, `--fix` and `--since` on real projects with their history.

The folder holds a checkout of each repository of `data/stale/sources.csv`, under the repository's name.
`findings` and `fix` draw the samples and score them by `data/stale/labels.csv`; `--show` prints those that
have no label, in context. `since` replays commits in scratch clones. The column `use` says which measure a
project is set aside for. The labels are a model's.
"""

import argparse
import csv
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from measure import report, sandbox

from skillmem import api
from skillmem.config.locate import locate
from skillmem.lint.diagnostic import Diagnostic, Fix, Rewrite
from skillmem.lint.run import lint

DATA = Path(__file__).parent / "data/stale"
SAMPLES = {"stale-reference": 50, "stale-symbol": 50, "stale-command": 50, "fix": 100, "link": 100}
_FIXES = ("fix", "link")
_LINK_RULES = ("dead-link", "dead-wikilink", "outside-link")
_CODE = r"\.(?:[jt]sx?|mjs|py|go|rs|php|cs|cpp|h|lua|java|sh)$"
_DEFINED = re.compile(
    r"(?m)^-.*?\b(?:def|class|function|func|fn|interface|export const) (\w*[a-z](?:_|[A-Z])\w+)"
)


class Case(NamedTuple):
    id: str
    project: str
    shown: str


def sources(split: str) -> list[dict[str, str]]:
    with (DATA / "sources.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["use"] == split]


def labels() -> dict[str, bool]:
    with (DATA / "labels.csv").open(encoding="utf-8") as file:
        return {row["id"]: row["verdict"] == "true" for row in csv.DictReader(file)}


def git(folder: Path, *arguments: str) -> str:
    command = ["git", "-c", "core.quotePath=false", "-C", str(folder), *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", check=False
    ).stdout


def case(kind: str, project: str, path: str, text: str, line: int, column: int, message: str) -> Case:
    lines = text.split("\n")
    shown = f"{path[-50:]}: {message}\n    {lines[line - 1][max(column - 170, 0) : column + 170].strip()}"
    return Case(
        sha256(f"{kind} {project} {path} {line} {column} {message}".encode()).hexdigest()[:10], project, shown
    )


def cases_in(project: Path, folder: str) -> Iterator[tuple[str, Case]]:
    location = locate(project / folder)
    notebook = location.scan()
    found: list[Diagnostic] = lint(notebook, location.settings, select=["stale", *_LINK_RULES])
    for each in found:
        text, path = notebook.note(each.path).text, f"{folder}/{each.path}"
        if each.rule in _LINK_RULES:
            if isinstance(each.fix, Fix):
                said = f"{each.fix.link.target} -> {each.fix.target}"
                yield "link", case("link", project.name, path, text, each.line, each.column, said)
            continue
        yield each.rule, case(each.rule, project.name, path, text, each.line, each.column, each.message)
        for start, old, new in each.fix.edits if isinstance(each.fix, Rewrite) else ():
            line, column = notebook.source(notebook.note(each.path)).lines.position(start)
            yield "fix", case("fix", project.name, path, text, line, column, f"{old} -> {new}")


def drawn(cases: list[Case], count: int) -> list[Case]:
    """The projects take turns, each in the order of its hashes, so that no large one fills the sample."""
    by_project: dict[str, list[Case]] = {}
    for each in sorted(set(cases)):
        by_project.setdefault(each.project, []).append(each)
    return [each for turn in zip_longest(*by_project.values()) for each in turn if each][:count]


def score(name: str, cases: list[Case], show: bool) -> list[bool]:
    known = labels()
    for each in (each for each in cases if show and each.id not in known):
        print(each.id, name, each.project, each.shown)
    return [known[each.id] for each in cases if each.id in known]


def findings(projects: Path, split: str, show: bool) -> None:
    """Notebooks come first. Where they give too few, the projects' other documents fill the sample."""
    notes: dict[str, list[Case]] = {kind: [] for kind in SAMPLES}
    documents: dict[str, list[Case]] = {kind: [] for kind in SAMPLES}
    for row in sources(split) + (sources("commands") if split == "findings" else []):
        project = projects / row["repository"].split("/")[1]
        for pool, folders in ((notes, row["notes"].split()), (documents, row["documents"].split())):
            for kind, each in (pair for folder in folders for pair in cases_in(project, folder)):
                if row["use"] != "commands" or kind == "stale-command":
                    pool[kind].append(each)
    for kind, size in SAMPLES.items():
        if (kind in _FIXES) != (split == "fix") and split != "tune":
            continue
        sample = drawn(notes[kind], size)
        from_notes = len(sample)
        sample += drawn([each for each in documents[kind] if each not in sample], size - from_notes)
        verdicts = score(kind, sample, show)
        detail = (
            f"{sum(verdicts)} of {len(verdicts)} labelled; {len(sample)} drawn, {from_notes} from notebooks"
        )
        share = sum(verdicts) / max(len(verdicts), 1)
        report(f"{kind}: true", share, 0.99 if kind in _FIXES else 0.9, at_least=True, detail=detail)


def notes_hit(project: Path, commit: str, folder: str) -> set[str]:
    """The notes that cite what a commit takes away, by plain searches that share nothing with skillmem.

    That is the whole path of a deleted or renamed file, or a function or class that no code has afterwards.
    """
    change = (f"{commit}^", commit, "--", ".", f":!{folder}")
    gone = git(project, "diff", "--no-renames", "--name-only", "--diff-filter=D", *change).splitlines()
    cited = git(project, "grep", "-h", "-I", "", commit, "--", f"{folder}/*.md")
    patterns = [path for path in gone if "/" in path and path in cited]
    changed = git(project, "diff", "--no-renames", "--name-only", "--diff-filter=DM", *change).splitlines()
    code = [path for path in changed if re.search(_CODE, path)][:500]
    diff = git(project, "diff", "--no-renames", "-U0", f"{commit}^", commit, "--", *code) if code else ""
    for name in set(_DEFINED.findall(diff)):
        is_cited = f"`{name}`" in cited or f"`{name}(" in cited
        if is_cited and not git(project, "grep", "-lIwF", name, commit, "--", ":!*.md"):
            patterns += [f"`{name}`", f"`{name}("]
    options = [word for pattern in patterns for word in ("-e", pattern)]
    hits = git(project, "grep", "-lF", *options, commit, "--", f"{folder}/*.md") if patterns else ""
    return {line.removeprefix(f"{commit}:{folder}/") for line in hits.splitlines()}


def since(projects: Path, split: str, show: bool, scratch: Path, commits: int, plain: int) -> None:
    counts, reported = Counter[str](), dict[str, list[Case]]()
    for row in (each for each in sources(split) if each["notes"]):
        project, folder = projects / row["repository"].split("/")[1], row["notes"]
        touching = git(project, "rev-list", "--first-parent", row["commit"], "--", folder).split()
        line = git(project, "rev-list", "--first-parent", f"{touching[-1]}..{row['commit']}").split()[
            :commits
        ]
        hits = {commit: notes for commit in line if (notes := notes_hit(project, commit, folder))}
        quiet = [commit for commit in line if commit not in touching][:plain]
        clone = scratch / project.name
        git(scratch, "clone", "--shared", "--no-checkout", str(project), clone.name)
        for commit in (each for each in reversed(line) if each in hits or each in quiet):
            git(clone, "checkout", "--force", "--detach", commit)
            if git(clone, "rev-parse", "HEAD").strip() != commit or not (clone / folder).is_dir():
                counts["not checked out"] += 1
                continue
            found = api.lint(clone / folder, since="HEAD~1")
            named = {each.path for each in (*found, *(found.affected or ()))}
            if notes := hits.get(commit):
                counts.update(commits=1, any=bool(notes & named), all=notes <= named)
                counts.update(notes=len(notes), named=len(notes & named))
                if show and notes - named:
                    print("missed", project.name, commit[:10], sorted(notes - named)[:3], len(notes))
            # A copy may lack large files, which then look deleted.
            lacking = [Path(path).name for path in git(clone, "ls-files", "--deleted").splitlines()]
            if commit in quiet and not any(name in each.message for name in lacking for each in found):
                reported[commit] = []
                for each in found:
                    text = (clone / folder / each.path).read_text(encoding="utf-8")
                    place = each.path, text, each.line, each.column, each.message
                    reported[commit].append(case(commit, project.name, *place))
    detail = f"{counts['commits']} commits, {counts['not checked out']} more could not be checked out"
    for name, work in (("any", "a citing note is named"), ("all", "every citing note is named")):
        report(
            f"--since: {work}", counts[name] / max(counts["commits"], 1), 0.9, at_least=True, detail=detail
        )
    print(f"{counts['named']} of {counts['notes']} citing notes are named")
    verdicts = {commit: score("since", cases, show) for commit, cases in reported.items() if cases}
    # A finding without a label counts as false.
    false = sum(sum(each) < len(reported[commit]) for commit, each in verdicts.items())
    detail = f"{false} of {len(reported)} commits; {len(verdicts)} get a finding"
    report("--since: commits with a false finding, %", 100 * false / max(len(reported), 1), 2, detail=detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", type=lambda path: Path(path).resolve(), help="only read")
    parser.add_argument("part", choices=("findings", "fix", "since"))
    parser.add_argument(
        "--split", choices=("tune", "findings", "since"), help="other projects than the part's own"
    )
    parser.add_argument("--show", action="store_true", help="print what has no label, and what was missed")
    parser.add_argument("--commits", type=int, default=120, help="of each project, to search for removals")
    parser.add_argument("--plain", type=int, default=12, help="of each project, that touch no note")
    options = parser.parse_args()
    with sandbox() as scratch:
        if options.part != "since":
            findings(options.projects, options.split or options.part, options.show)
        else:
            since(
                options.projects,
                options.split or options.part,
                options.show,
                scratch,
                options.commits,
                options.plain,
            )


if __name__ == "__main__":
    main()
