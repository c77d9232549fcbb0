"""The merge of one file, without git."""

import random

import pytest

from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note
from skillmem.sync.merge import MergeConflict, merge_file


def merged(path, *texts, **options):
    return merge_file(
        path, tuple(text if text is None else text.encode() for text in texts), **options
    ).decode()


def section(name, conclusion="", evidence=""):
    return (
        f"## Lesson {name}\n\n- Date: 2026-03-14\n- Context: The same for all.\n"
        f"- Conclusion: 运行 `{name}`{conclusion}.\n- Evidence: tests{evidence}\n- Confidence: low\n"
    )


def fenced(name, conclusion="", evidence=""):
    code = "```\n## no lesson\n\nx\n```"
    return f"### {name}\n**Problem**: p{evidence}\n\n{code}\n\n**Fix**: use {name}{conclusion}\n"


def item(name, conclusion="", evidence=""):
    return f"- **{name}**\n  - Rule: always use {name}{conclusion}\n  - Evidence: tests{evidence}\n"


@pytest.mark.parametrize(("shape", "gap"), [(section, "\n"), (fenced, "\n---\n\n"), (item, "")])
@pytest.mark.parametrize("seed", range(40))
def test_no_lesson_is_lost_doubled_or_mixed(shape, gap, seed):
    rng = random.Random(seed)
    base = {f"old{number}": ("", "") for number in range(rng.randrange(7))}
    sides = []
    for field, prefix in enumerate(("mine", "theirs")):
        lessons = []
        for name in base:
            edit = tuple(f" {prefix}" * (at == field) for at in range(2))
            lessons += rng.choice([[], [(name, edit)], [(name, ("", ""))], [(name, ("", ""))]])
        if rng.random() < 0.2:
            rng.shuffle(lessons)
        for name in [f"{prefix}{number}" for number in range(rng.randrange(4))] + ["both"] * rng.randrange(2):
            lessons.insert(rng.choice([len(lessons), rng.randint(0, len(lessons))]), (name, ("", "")))
        sides.append(dict(lessons))
    mine, theirs = sides
    expected = {}
    for name in mine | theirs:
        edits = (mine.get(name, ("", ""))[0], theirs.get(name, ("", ""))[1])
        if name not in base or (name in mine and name in theirs) or any(edits):
            expected[name] = edits
    texts = [
        "# Lessons\n\n" + gap.join(shape(name, *edits) for name, edits in side.items())
        for side in (base, *sides)
    ]
    newline = rng.choice(["\n", "\r\n"])
    texts[1] = texts[1].replace("\n", newline)
    result = merged("LEARNED.md", *texts)
    found = [
        result[one.start : one.end].replace("\r", "") for one in read_lessons(Note("LEARNED.md", result))
    ]
    assert sorted(found) == sorted(shape(name, *edits) for name, edits in expected.items())
    assert result.count("\n") == result.count(newline)
    # After a crash, the same merge is made again on top of its own result.
    assert merged("LEARNED.md", texts[0], result, texts[2]) == result


@pytest.mark.parametrize(
    ("path", "base", "mine", "theirs", "expected"),
    [
        (
            "INDEX.md",
            "# M\n",
            "# M\n\n- [a](a.md)\n",
            "# M\n\n- [b](b.md)\n",
            "# M\n\n- [b](b.md)\n- [a](a.md)\n",
        ),
        (
            "INDEX.md",
            "- [a](a.md)\n- [b](b.md)",
            "- [a](a.md): x\n- [b](b.md)",
            "- [a](a.md)",
            "- [a](a.md): x",
        ),
        (
            "MEMORY.md",
            "# M\n- a\n",
            "# M\n- a\n- b\n",
            "# M\n- a\n\n## N\n- c\n",
            "# M\n- a\n- b\n\n## N\n- c\n",
        ),
        ("MEMORY.md", "## A\n## B\n", "## A\n- x\n## B\n", "## A\n## B\n- x\n", "## A\n- x\n## B\n- x\n"),
        ("README.md", "|a|\n|-|\n", "|a|\n|-|\n|1|\n", "|a|\n|-|\n|2|\n", "|a|\n|-|\n|2|\n|1|\n"),
        ("INDEX.md", "- a\n", "\ufeff- a\r\n- b\r\n", "- a\n- c\n", "\ufeff- a\r\n- c\r\n- b\r\n"),
        ("LEARNED.runs.md", None, "# R\n\n- 1\n", "# R\n\n- 2\n", "# R\n\n- 2\n- 1\n"),
        ("log.md", "a\n", "a\nb\n", "a\nc\n", "a\nc\nb\n"),
        ("log.md", None, "a\n", "a\nb\n", "a\nb\n"),
        ("n.md", "a\nb\nc\n", "A\r\nb\r\nc\r\n", "a\nb\nC\n", "A\r\nb\r\nC\r\n"),
    ],
)
def test_changes_that_add_up(path, base, mine, theirs, expected):
    assert merged(path, base, mine, theirs) == expected


@pytest.mark.parametrize(
    ("path", "base", "mine", "theirs"),
    [
        ("INDEX.md", "- [a](a.md)\n", "- [a](a.md): x\n", "- [a](a.md): y\n"),
        ("MEMORY.md", "# M\n\nPort 80.\n", "# M\n\nPort 81.\n", "# M\n\nPort 82.\n"),
        ("LEARNED.md", section("a"), section("a", " twice"), section("a", " never")),
        ("n.md", None, "mine\n", "theirs\n"),
    ],
)
def test_true_conflicts(path, base, mine, theirs):
    with pytest.raises(MergeConflict):
        merged(path, base, mine, theirs)
    assert [merged(path, base, mine, theirs, prefer=side) for side in ("mine", "theirs")] == [mine, theirs]


def test_lessons_keep_the_date_of_their_heading():
    base = "# Lessons\n\n## 2026-01-01\n\n- Always pin the linter version.\n"
    mine = base + "- Never share one database file.\n"
    theirs = base + "\n## 2026-02-02\n\n- Run migrations before the tests.\n"
    lessons = read_lessons(Note("lessons.md", merged("lessons.md", base, mine, theirs)))
    assert [(one.title[:5], one.date.month) for one in lessons] == [("Alway", 1), ("Never", 1), ("Run m", 2)]
