"""Branches that edit one LEARNED.md: the merge driver, and the repair of git's own markers."""

import subprocess
from contextlib import suppress

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.lint.markers import resolved_conflicts


def learn(root, name):
    evidence = "Ran:\n```\nmake\n```" if name.endswith("code") else "CI"
    conclusion = f"Run `{name}` first."
    api.write(root, f"{name}.md", f"# {name}\n")
    return api.learn(
        root, name, context="It failed.", conclusion=conclusion, evidence=evidence, force=True
    ).id


@pytest.fixture
def project(make, git):
    files = {".skillmem.yml": "dir: 团队 [notes]\n", "团队 [notes]/INDEX.md": "# M\n"}
    top = make(files, "project")
    root = top / "团队 [notes]"
    git(top, "init", "-qb", "main")
    one = learn(root, "first")

    def merge(mine, theirs, *options):
        for start, work in ((["-B", "main"], lambda: None), (["-b", "other"], theirs), (["main"], mine)):
            git(top, "checkout", "-q", *start)
            work()
            git(top, "add", "-A")
            git(top, "commit", "-qm", "Work", "--allow-empty")
        with suppress(subprocess.CalledProcessError):
            git(top, *options, "merge", "-q", "--no-edit", "other")
        return [
            path.rpartition("/")[2]
            for path in git(top, "diff", "--name-only", "--diff-filter=U", "-z").split("\0")[:-1]
        ]

    return root, one, merge


def whole(root):
    return sorted(
        (one.title, one.conclusion, one.confidence) for one in api.list_lessons(root) if one.evidence
    )


def test_the_driver_merges_by_entry(project, cli):
    root, one, merge = project
    (root.parent / ".gitattributes").write_bytes(b"*.png binary")
    assert cli("merge", "--install", "--json", cwd=root).json["changed"] == [".gitattributes", ".git/config"]
    assert cli("merge", "--install", "--json", cwd=root).json["changed"] == []
    assert (root.parent / ".gitattributes").read_bytes().startswith(b"*.png binary\n")

    def work(name):
        return lambda: (learn(root, name), api.confirm_lesson(root, one, evidence=name))

    assert merge(work("mine"), work("theirs")) == []
    assert [title for title, _, _ in whole(root)] == ["first", "mine", "theirs"]
    assert (api.list_lessons(root)[0].evidence.count("Confirmed"), api.lint(root)) == (2, [])


def test_the_driver_marks_only_what_conflicts(project, cli):
    root, one, merge = project
    cli("merge", "--install", cwd=root)

    def work(name):
        return lambda: (learn(root, name), api.set_lesson(root, one, conclusion=f"Set `port` to {name}."))

    assert merge(work("mine"), work("theirs")) == ["LEARNED.md"]
    text = (root / "LEARNED.md").read_text()
    line = "- Conclusion: Set `port` to"
    hunk = f"<<<<<<< ours\n{line} mine.\n=======\n{line} theirs.\n>>>>>>> theirs\n"
    assert (hunk in text, text.count("<<<<<<<"), text.count("## ")) == (True, 1, 3)
    assert settled(root) == {}


@pytest.mark.parametrize("arguments", [[], ["--install"], ["no", "such", "files", "LEARNED.md"]])
def test_wrong_use_is_refused(cli, arguments):
    assert cli("merge", *arguments).code == (1 if arguments == ["--install"] else 2)


def settled(root):
    location = locate(root)
    return resolved_conflicts(location.scan(), location.settings)


@pytest.mark.parametrize("style", ["merge", "diff3", "zdiff3"])
@pytest.mark.parametrize("is_staged", [False, True])
@pytest.mark.parametrize("kind", ["", "-code"])
def test_markers_are_settled_where_both_only_added(project, git, style, is_staged, kind):
    root, one, merge = project

    def work(name):
        return lambda: (learn(root, name + kind), api.confirm_lesson(root, one, evidence=name))

    assert merge(work("mine"), work("theirs"), "-c", f"merge.conflictStyle={style}") == [
        "INDEX.md",
        "LEARNED.md",
    ]
    if is_staged:
        git(root, "add", "-A")
    for path, text in settled(root).items():
        (root / path).write_text(text)
    added = [(name + kind, f"Run `{name}{kind}` first.", "low") for name in ("mine", "theirs")]
    assert whole(root) == [("first", "Run `first` first.", "medium"), *added]
    assert (api.list_lessons(root)[0].evidence.count("Confirmed"), api.lint(root)) == (2, [])


def conflict(mine, theirs, base=None):
    common = "" if base is None else f"||||||| base\n{base}"
    return f"<<<<<<< HEAD\n{mine}{common}=======\n{theirs}>>>>>>> b\n"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("INDEX.md", conflict("- [a](a.md): x\n", "- [a](a.md): y\n")),
        ("INDEX.md", conflict("- [b](b.md)\n", "- [a](a.md)\n")),
        ("INDEX.md", conflict("- [b](b.md)\n", "- [old](old.md)\n- [a](a.md)\n", "- [old](old.md)\n")),
        ("INDEX.md", conflict("Port 81.\n", "Port 82.\n")),
        ("INDEX.md", conflict("", "- [a](a.md): x\n")),
        ("INDEX.md", conflict("- [b](b.md)\n", "- [a](a.md): x\n", "- [a](a.md)\n")),
        ("INDEX.md", conflict("- [a](a.md)\n", "- [b](b.md)\n").removesuffix(">>>>>>> b\n")),
        ("INDEX.md", "```\n" + conflict("- [a](a.md)\n", "- [b](b.md)\n") + "```\n"),
        (
            "LEARNED.md",
            "## A\n\n- Context: c\n" + conflict("- Conclusion: Use npm.\n", "- Conclusion: Avoid it.\n"),
        ),
        (
            "LEARNED.md",
            "## A\n\n- Conclusion: Use npm.\n" + conflict("- Confidence: low\n", "- Confidence: high\n"),
        ),
        ("lessons.md", conflict("- Always pin the linter version.\n", "- Never pin the linter version.\n")),
        ("notes.md", conflict("- [a](a.md)\n", "- [b](b.md)\n")),
    ],
)
def test_other_markers_are_left(make, path, text):
    assert settled(make({path: text})) == {}


def test_settling_keeps_line_endings(make):
    text = "\ufeff" + conflict("- [a](a.md)\n", "- [b](b.md)\n", "").replace("\n", "\r\n")
    assert settled(make({"INDEX.md": text})) == {"INDEX.md": "\ufeff- [b](b.md)\r\n- [a](a.md)\r\n"}
