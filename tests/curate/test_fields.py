"""What a lesson's fields accept: globs, and no placeholders."""

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.errors import SkillmemError
from skillmem.lessons.read import all_lessons, read_lessons
from skillmem.notebook.note import Note

TEXTS = {"context": "A cent was lost.", "conclusion": "Round `tax` once, at the end.", "evidence": "CI"}


def paths_in(root):
    return [lesson.paths for lesson in all_lessons(locate(root).scan())]


def test_paths_are_stored_and_leave_the_id_alone(tmp_path):
    globs = ("billing/**", "**/*.{ts,tsx}", "文档/a b.md", "Makefile")
    plain = api.learn(tmp_path, "Tax", **TEXTS, dry_run=True).id
    assert api.learn(tmp_path, "Tax", **TEXTS, paths=globs).id == plain
    assert paths_in(tmp_path) == [globs]
    api.confirm_lesson(tmp_path, plain, evidence="Again.")
    for given, stored in (([".\\src\\*.py"], ("src/*.py",)), ([""], ()), ("a/**", ("a/**",))):
        assert api.set_lesson(tmp_path, plain, paths=given).id == plain
        assert paths_in(tmp_path) == [stored]
    api.retire_lesson(tmp_path, plain)
    assert paths_in(tmp_path) == [("a/**",)]


@pytest.mark.parametrize(
    ("line", "paths"),
    [
        ("- Paths: src/*.py, lib/{a,b}/**", ("src/*.py", "lib/{a,b}/**")),
        ("- **Paths**:\n  - `a/**`\n  - `b.md`", ("a/**", "b.md")),
        ("- Paths: must be absolute in cron jobs.", ()),
    ],
)
def test_paths_written_by_hand(line, paths):
    (lesson,) = read_lessons(Note("LEARNED.md", f"## Tax\n\n- Conclusion: Round once.\n{line}\n"))
    assert lesson.paths == paths


@pytest.mark.parametrize("glob", ["/etc/*", "../other/**", "C:\\src", "a`b", "..."])
def test_a_glob_starts_at_the_projects_root(tmp_path, glob):
    with pytest.raises(SkillmemError, match="glob"):
        api.learn(tmp_path, "Tax", **TEXTS, paths=[glob])


@pytest.mark.parametrize(
    "text", ["...", "…", '"..."', " 。。。", "<what happened>", "TODO", "[...]", "{evidence}"]
)
def test_a_placeholder_is_never_stored(tmp_path, text):
    one = api.learn(tmp_path, "Tax", **TEXTS).id
    for attempt in (
        lambda: api.learn(tmp_path, "Other", **TEXTS | {"evidence": text}, force=True),
        lambda: api.confirm_lesson(tmp_path, one, evidence=text),
        lambda: api.set_lesson(tmp_path, one, context=text),
        lambda: api.retire_lesson(tmp_path, one, reason=text),
    ):
        with pytest.raises(SkillmemError, match="placeholder"):
            attempt()
