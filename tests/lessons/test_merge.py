"""The merge of one file, without git."""

import random

import pytest

from skillmem.config.settings import Settings
from skillmem.lessons.merge.by_entry import Retired
from skillmem.lessons.merge.file import merge_file, with_late_changes
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note
from tests.soak import cases


def merge(path, *texts, retired=None, **settings):
    versions = tuple(text.encode() if isinstance(text, str) else text for text in texts)
    return merge_file(path, versions, Settings(**settings), retired)


def merged(path, *texts, **options):
    result = merge(path, *texts, **options)
    assert (result.conflicts, result.mine) == ((), result.theirs)
    return result.mine.decode()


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
@pytest.mark.parametrize("seed", cases(range(40), quick=15))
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
    expected, disputed = {}, set()
    for name in mine | theirs:
        edits = (mine.get(name, ("", ""))[0], theirs.get(name, ("", ""))[1])
        if name not in base or (name in mine and name in theirs) or any(edits):
            expected[name] = edits
            disputed |= {name} if name in base and not (name in mine and name in theirs) else set()
    texts = [
        "# Lessons\n\n" + gap.join(shape(name, *edits) for name, edits in side.items())
        for side in (base, *sides)
    ]
    newline = rng.choice(["\n", "\r\n"])
    texts[1] = texts[1].replace("\n", newline)
    result = merge("LEARNED.md", *texts)
    assert len(result.conflicts) == len(disputed)
    for side, text in ((mine, result.mine.decode()), (theirs, result.theirs.decode())):
        found = [
            text[one.start : one.end].replace("\r", "") for one in read_lessons(Note("LEARNED.md", text))
        ]
        kept = [
            shape(name, *edits) for name, edits in expected.items() if name in side or name not in disputed
        ]
        assert sorted(found) == sorted(kept)
        assert text.count("\n") == text.count(newline)
    # After a crash, the same merge is made again on top of its own result.
    assert merge("LEARNED.md", texts[0], result.mine, texts[2]).mine == result.mine
    assert merge("LEARNED.md", *result[:3])[1:4] == result[1:4]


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
        ("README.md", "# M\n\nThe door code is 12.\n", "# M\n", "# M\n\nThe gate code is 12.\n"),
        ("INDEX.md", "# M\n\n门禁密码在抽屉里。\n", "# M\n\n门禁密码在柜子里。\n", "# M\n"),
        ("LEARNED.md", "# L\n\n" + section("a"), "# L\n", "# L\n\n" + section("a", " twice")),
        (
            "lessons.md",
            "# L\n\n- Always pin the linter version.\n",
            "# L\n",
            "# L\n\n- Always pin the compiler version.\n",
        ),
    ],
)
def test_true_conflicts(path, base, mine, theirs):
    result = merge(path, base, mine, theirs)
    assert (len(result.conflicts), result.mine.decode(), result.theirs.decode()) == (1, mine, theirs)


def test_lessons_keep_the_date_of_their_heading():
    base = "# Lessons\n\n## 2026-01-01\n\n- Always pin the linter version.\n"
    mine = base + "- Never share one database file.\n"
    theirs = base + "\n## 2026-02-02\n\n- Run migrations before the tests.\n"
    lessons = read_lessons(Note("lessons.md", merged("lessons.md", base, mine, theirs)))
    assert [(one.title[:5], one.date.month) for one in lessons] == [("Alway", 1), ("Never", 1), ("Run m", 2)]


def advice(conclusion, confirmed=False):
    evidence = "CI\n  - Confirmed 2026-04-01: again" if confirmed else "CI"
    return (
        f"## Caches\n\n- Date: 2026-03-14\n- Conclusion: {conclusion}\n- Context: A slow build.\n"
        f"- Evidence: {evidence}\n- Confidence: {'medium' if confirmed else 'low'}\n"
        "<!-- lesson-id: abc1234 -->\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Clear the cache before a build.", "Never clear the cache before a build.", False),
        ("Clear the cache before a build.", "Clear the cache after a build.", False),
        ("Clear the cache before a build.", "Keep what was downloaded; it halves the time.", False),
        ("Install with npm.", "Install with pnpm.", False),
        ("构建前清空缓存。", "构建前不要清空缓存。", False),
        ("Clear the cache before a build.", "Before a build, always clear the cache.", True),
        (
            "Clear the cache before a build.",
            "Clear the cache before a build. CI fills it with wheels.",
            True,
        ),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_confirmation_never_raises_other_advice(old, new, is_same, order):
    sides = [advice(old, confirmed=True), advice(new)][::order]
    result = merge("LEARNED.md", advice(old), *sides)
    assert [result.mine.decode(), result.theirs.decode()] == ([advice(new, True)] * 2 if is_same else sides)
    assert len(result.conflicts) == (not is_same)


def test_one_clashing_lesson_holds_up_no_other():
    base, mine, theirs = section("a"), section("a", " twice"), section("a", " never")
    result = merge("LEARNED.md", base, f"{mine}\n{section('m')}", f"{theirs}\n{section('t')}")
    rest = f"\n{section('t')}\n{section('m')}"
    assert [text.decode() for text in result[:3]] == [base + rest, mine + rest, theirs + rest]
    assert result.conflicts[0].endswith("'Lesson a' was changed in two ways")


def archived(status, conclusion="Clear the cache."):
    return advice(conclusion).replace("<!--", f"- Status: {status}\n<!--")


def test_words_that_came_after_a_retirement_go_to_the_archive():
    late = advice("Clear only `.cache/pip`.", confirmed=True)
    texts = "# L\n\n" + advice("Clear the cache."), "# L\n\n" + late, "# L\n"
    result = merge("LEARNED.md", *texts, retired=Retired(theirs=frozenset({"abc1234"})))
    assert (result.mine, result.conflicts) == (b"# L\n", ())
    archive = with_late_changes(archived("retired").encode(), result.late)
    (lesson,) = read_lessons(Note("LEARNED.retired.md", archive.decode()))
    assert (lesson.id, lesson.conclusion, lesson.evidence) == ("abc1234", "Clear the cache.", "CI")
    assert all(line.encode() in archive for line in late.splitlines())
    assert with_late_changes(archive, result.late) == archive


def test_two_retirements_keep_both_reasons_and_wordings():
    mine, theirs = archived("retired on 2026-05-01: wrong", "Mine."), archived("retired on 2026-05-02: old")
    (lesson,) = read_lessons(Note("LEARNED.retired.md", merged("LEARNED.retired.md", None, mine, theirs)))
    assert lesson.conclusion == "Clear the cache.\nMine."
    assert [field.value[-3:] for field in lesson.written("status")] == ["old", "ong"]


def test_two_replacements_conflict_until_one_is_retired():
    mine, theirs = (archived(f"superseded on 2026-05-01 by {new}") for new in ("aaaaaaa", "bbbbbbb"))
    assert (
        "by aaaaaaa here and by bbbbbbb there" in merge("LEARNED.retired.md", None, mine, theirs).conflicts[0]
    )
    mine += "\n" + section("b") + "<!-- lesson-id: bbbbbbb -->\n"
    assert merged("LEARNED.retired.md", None, mine, theirs).count("superseded") == 2


def test_the_index_that_the_settings_name_merges_by_entry():
    texts = (f"- [a](a.md)\n{line}\nEnd.\n" for line in ("", "- [m](m.md)\n", "- [t](t.md)\n"))
    assert merged("map.md", *texts, index="map.md") == "- [a](a.md)\n- [t](t.md)\n- [m](m.md)\n\nEnd.\n"


def test_a_merge_by_line_moves_no_line_to_another_lesson():
    one, other, seen = section("a"), section("b"), "  - Confirmed 2026-03-15: Seen again.\n"
    start = one.removesuffix("- Confidence: low\n")
    result = merge("LEARNED.md", start, f"{start}{seen}- Confidence: medium\n", f"{one}\n{other}")
    assert seen in result.mine.decode().partition("## Lesson b")[0]
