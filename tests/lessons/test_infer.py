"""No text of a lesson is lost because its label is unknown."""

import pytest

from skillmem import api
from skillmem.lessons.read import read_lessons
from skillmem.lessons.write import Splice
from skillmem.notebook.note import Note

STALE, PURGE = "The page was stale.", "Run make purge."
STORY = "The import ran all night and stopped at one row, which nobody could explain. " * 7
# Each holds one lesson: its title, context and conclusion follow.
CASES = [
    (f"## Cache\n\n**Context:** {STALE}\n\n**Going forward:** {PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n**Context:** {STALE}\n**Going forward:** {PURGE}", "Cache", STALE, PURGE),
    (f"## Cache\n\n- Context: {STALE}\n- Going forward: {PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n\n**Context:** {STALE}\n\n### The real fix\n\n{PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n\n### Context\n\n{STALE}\n\n### The real fix\n\n{PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n\n{STALE}\n\n### The real fix\n\n{PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n\n{STALE}\n\n### Key takeaway\n\n{PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n\n{STALE}\n\n**Takeaway.** {PURGE}\n", "Cache", STALE, PURGE),
    (f"## Cache\n\n**Setting:** {STALE}\n\n**Rule:** {PURGE}\n", "Cache", STALE, PURGE),
    (
        "#### Huge commits\n\n**Setting:** One commit had 90 files\n\n"
        "**Policy:** At most 10 files per commit.\n",
        "Huge commits",
        "One commit had 90 files",
        "At most 10 files per commit.",
    ),
    *(
        (f"#### {title}\n{gap}**{first}** {context}\n{gap}**{second}** {rule}\n", title, context, rule)
        for gap in ("", "\n")
        for title, first, context, second, rule in (
            ("Riesige Commits", "Kontext:", "Ein Commit hatte 90 Dateien", "Regel:", "Höchstens 10 Dateien."),
            ("Cache", "Contexte :", "La page était périmée.", "Règle :", "Lancer make purge."),
            ("Кэш", "Ситуация:", "Страница устарела.", "Правило:", "Запускать make purge."),
            ("缓存", "当时：", "页面一直是旧的。", "今后：", "发布后运行 make purge。"),
            ("キャッシュ", "状況：", "ページが古いままだった。", "対策：", "make purge を実行する。"),
            ("캐시", "상황:", "페이지가 오래되었다.", "규칙:", "make purge 를 실행한다."),
        )
    ),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(("text", "title", "context", "conclusion"), CASES)
def test_unknown_labels_are_read_by_their_place(text, title, context, conclusion, newline):
    (lesson,) = read_lessons(Note("lessons.md", f"# Lessons\n\n{text}".replace("\n", newline)))
    assert (lesson.title, lesson.context, lesson.conclusion) == (title, context, conclusion)


@pytest.mark.parametrize("label", ["**Takeaway.**", "**Merke:**", "### From here on\n\n"])
def test_brief_gives_the_advice_after_a_long_story(tmp_path, label):
    text = f"# Lessons\n\n## The import stopped\n\n{STORY}\n\n{label} {PURGE}\n"
    (tmp_path / "lessons.md").write_text(text, encoding="utf-8")
    assert PURGE in api.brief(tmp_path).text


@pytest.mark.parametrize(("text", "title", "context", "conclusion"), CASES[:10])
def test_a_lesson_with_unknown_labels_can_be_changed(tmp_path, text, title, context, conclusion):
    (tmp_path / "lessons.md").write_text(f"# Lessons\n\n{text}", encoding="utf-8")
    (before,) = api.list_lessons(tmp_path)
    api.confirm_lesson(tmp_path, before.id, evidence="It happened again.")
    api.set_lesson(tmp_path, before.id, conclusion="Run make clean.")
    api.retire_lesson(tmp_path, before.id)
    (after,) = api.list_lessons(tmp_path)
    assert (after.id, after.title, after.context) == (before.id, title, context)
    assert (after.conclusion, after.status) == ("Run make clean.", "retired")


@pytest.mark.parametrize(
    "above",
    [
        STALE,
        STORY,
        f"**Context:** {STALE}",
        f"**Context:** {STALE}\n\n**Fix:** {PURGE}",
        f"- Context: {STALE}",
    ],
    ids=["prose", "story", "context", "fix", "list"],
)
@pytest.mark.parametrize("form", ["**{}:** {}", "- {}: {}", "- **{}**: {}"])
@pytest.mark.parametrize(
    ("label", "advice"),
    [("Policy", "Never force-push"), ("Regel", "Cache leeren"), ("今后", "先备份"), ("Avoid", "globals")],
)
def test_advice_of_a_few_words_is_kept(above, form, label, advice):
    text = f"## The deploy served an old page\n\n{above}\n\n{form.format(label, advice)}\n"
    (lesson,) = read_lessons(Note("lessons.md", text))
    continues_context = above == f"**Context:** {STALE}" and form.startswith("-")
    assert advice in (lesson.context if continues_context else lesson.conclusion)


@pytest.mark.parametrize("remark", ["**Reviewer:** Ann Lee", "**Ticket:** 4711", "**File:** `ci.yml`"])
def test_a_name_or_a_number_is_no_advice(remark):
    (lesson,) = read_lessons(Note("lessons.md", f"## Cache\n\n**Fix:** {PURGE}\n\n{remark}\n"))
    assert (lesson.context, lesson.conclusion) == (None, PURGE)


def test_a_few_words_do_not_displace_a_long_text():
    (lesson,) = read_lessons(Note("lessons.md", f"## Import\n\n{STORY}\n\n**Seen in:** code review\n"))
    assert lesson.conclusion.startswith(STORY.strip())


def test_a_remark_before_a_plain_fix_is_kept():
    (lesson,) = read_lessons(Note("lessons.md", f"## Cache\n{STALE}\nFix: {PURGE}\n"))
    assert lesson.conclusion == f"{STALE}\n{PURGE}"
    (lesson,) = read_lessons(Note("lessons.md", f"- **Cache.** {STALE}\n  - Fix: {PURGE}\n"))
    assert (lesson.context, lesson.conclusion) == (f"**Cache.** {STALE}", PURGE)


def only_lesson(text):
    (lesson,) = read_lessons(Note("lessons.md", text))
    return lesson


@pytest.mark.parametrize("label", ["Notes", "Impact", "Example", "Resolution", "备注"])
def test_prose_under_a_minor_label_continues_the_field_above(label):
    lesson = only_lesson(
        f"## Cache\n\n**Fix:** {PURGE}\n\n**{label}:** {STALE}\n\n**Tags:** cdn, the web site\n"
    )
    assert lesson.conclusion == f"{PURGE}\n**{label}:** {STALE}"


def test_a_resolution_is_advice():
    lesson = only_lesson(f"## Cache\n\n- Problem: {STALE}\n- Resolution: {PURGE}\n- Lesson: Purge last.\n")
    assert (lesson.context, lesson.conclusion) == (STALE, f"Resolution: {PURGE}\nPurge last.")


def test_a_value_in_the_middle_of_the_prose_is_kept():
    lesson = only_lesson(f"## Cache\n\n- Problem: {STALE}\n- Header: `max-age`\n- Fix: {PURGE}\n")
    assert lesson.context == f"{STALE}\nHeader: `max-age`"


def test_a_last_remark_does_not_displace_long_advice():
    lesson = only_lesson(
        f"## Import\n\n**Problem:** {STALE}\n\n**Approach:** {STORY}\n\n**Caveat:** It takes an hour.\n"
    )
    assert lesson.context == STALE


def test_a_label_that_gives_an_order_is_no_story():
    lesson = only_lesson(
        "## Locks\n\n**NEVER:**\n- Edit the lock file\n\n**ALWAYS:**\n- Commit the lock file\n"
    )
    assert lesson.context is None
    assert "**NEVER:** - Edit the lock file" in lesson.conclusion


def test_italics_are_a_footer_only_below_a_rule():
    assert only_lesson(f"## Cache\n\n{PURGE}\n\n---\n\n*Kept by the agent.*\n").conclusion == PURGE
    assert only_lesson(f"## Cache\n\n- Context: {STALE}\n\n*{PURGE}*\n").conclusion == f"*{PURGE}*"


def test_a_paragraph_between_numbered_items_belongs_to_the_first():
    text = f"1. **Purge last**\n\n{STALE}\n\n2. **Pin the runner**\n\nThat is all.\n"
    conclusions = [lesson.conclusion for lesson in read_lessons(Note("lessons.md", text))]
    assert conclusions == [f"**Purge last**\n\n{STALE}", "**Pin the runner**\n\nThat is all."]


@pytest.mark.parametrize("status", ["Open. Print from the old driver.", "未解决。先用旧驱动打印。"])
def test_a_status_that_goes_on_to_advise_is_the_conclusion(status):
    lesson = only_lesson(f"## Blank labels\n\n- **Cause:** A driver bug.\n- **Status:** {status}\n")
    assert (lesson.context, lesson.conclusion, lesson.status) == ("A driver bug.", status, "active")


def test_a_lesson_whose_status_advises_can_be_withdrawn():
    note = Note("lessons.md", f"## Cache\n\n- **Cause:** {STALE}\n- **Status:** Open. {PURGE}\n")
    editor = Splice(note, *read_lessons(note))
    editor.set("status", "retired")
    assert (editor.lesson.status, editor.lesson.conclusion) == ("retired", f"Open. {PURGE}")


@pytest.mark.parametrize("status", ["Fixed in v2.1.", "Deprecated. The cache is gone."])
def test_a_plain_or_withdrawing_status_is_no_advice(status):
    assert only_lesson(f"## Cache\n\n{PURGE}\n\n**Status:** {status}\n").conclusion == PURGE


def test_a_new_value_cannot_open_a_lesson_after_a_rule():
    note, value = Note("lessons.md", f"## Cache\n\n**Fix:** {PURGE}\n"), "Look for:\n---## Runner"
    editor = Splice(note, *read_lessons(note))
    editor.set("conclusion", value)
    assert only_lesson(editor.note.text).conclusion == value
