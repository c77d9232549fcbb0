"""An id names one lesson for good, whatever a merge brings back."""

import pytest

from skillmem import api
from skillmem.lessons.model import id_of


@pytest.fixture(params=["true", "false"], ids=["team", "alone"])
def root(make, request):
    files = {".skillmem.yml": f"dir: memory\nteam: {request.param}\n", "memory/LEARNED.md": "# Lessons\n"}
    return make(files, "project") / "memory"


def learn(root):
    texts = {"context": "It jammed.", "conclusion": "Run `lpadmin` after a jam.", "evidence": "CI"}
    return api.learn(root, "Reset the printer", **texts).id


def saved(root):
    return {file: file.read_text() for file in root.rglob("*.md") if "retired" not in file.name}


def bring_back(files):
    """As a merge does that keeps both sides."""
    for file, text in files.items():
        file.parent.mkdir(exist_ok=True)
        with file.open("a") as end:
            end.write(text.removeprefix("# Lessons\n"))


def state(root):
    return [(one.id, one.status, one.conclusion) for one in api.list_lessons(root)]


def conflicts(root):
    return [one.message for one in api.lint(root, select=["lesson-conflict"])]


def test_a_retired_lesson_stays_retired_and_can_be_learned_again(root):
    one, files = learn(root), saved(root)
    api.retire_lesson(root, one)
    api.fold_lessons(root)
    before = state(root)
    bring_back(files)
    assert (state(root), api.search(root, "lpadmin"), conflicts(root)) == (before, [], [])
    assert api.fold_lessons(root).warnings == ()
    assert not any("lpadmin" in text for text in saved(root).values())
    again = learn(root)
    assert api.brief(root).ids == (again,) != (one,)


def test_neither_old_words_nor_an_old_change_undo_a_correction(root):
    one = learn(root)
    if "true" in (root.parent / ".skillmem.yml").read_text():
        api.set_lesson(root, one, conclusion="Run `cupsd` after a jam.", confidence="high")
    files = saved(root)
    api.set_lesson(root, one, conclusion="Run `lpadmin` after a jam.", confidence="low")
    api.set_lesson(root, one, title="打印机", conclusion="Call `support` after a jam.")
    api.fold_lessons(root)
    before = api.list_lessons(root)
    bring_back(files)
    for _ in range(2):
        assert (api.list_lessons(root), api.search(root, "lpadmin cupsd"), conflicts(root)) == (
            before,
            [],
            [],
        )
        assert api.fold_lessons(root).warnings == ()
    assert list(root.glob("LEARNED.d/*.md")) == []


def test_retiring_a_corrected_lesson_does_not_free_its_old_copy(root):
    one, files = learn(root), saved(root)
    api.set_lesson(root, one, conclusion="Call `support` after a jam.")
    api.fold_lessons(root)
    bring_back(files)
    api.retire_lesson(root, one)
    assert state(root) == [(one, "retired", "Call `support` after a jam.")]


def test_correcting_one_of_two_twins_keeps_the_other(root):
    (root / "lessons.md").write_text("# Lessons\n\n" + "- Run `migrate` in a deploy.\n" * 2)
    before = state(root)
    api.set_lesson(root, before[0][0], conclusion="Run `seed` in a deploy.")
    api.fold_lessons(root)
    assert state(root) == [(before[0][0], "active", "Run `seed` in a deploy."), before[1]]


def test_the_same_change_can_be_made_again_after_a_fold(root):
    one = learn(root)
    for confidence in ("high", "low", "high"):
        api.set_lesson(root, one, confidence=confidence)
        api.fold_lessons(root)
        assert api.list_lessons(root)[0].confidence == confidence


def test_a_copy_that_says_something_else_is_reported_and_kept(root):
    one, files = learn(root), saved(root)
    api.retire_lesson(root, one)
    api.fold_lessons(root)
    bring_back({file: text.replace("CI", "A zeppelin") for file, text in files.items()})
    assert (len(conflicts(root)), len(api.fold_lessons(root).warnings), api.brief(root).ids) == (1, 1, ())
    assert any("zeppelin" in text for text in saved(root).values())


def test_a_lesson_typed_over_a_pasted_one_is_its_own(root):
    entry = "## {0}\n\n- Date: 2026-01-05\n- Conclusion: Run `{0}` first.\n<!-- lesson-id: abc1234 -->\n\n"
    (root / "LEARNED.md").write_text(entry.format("alder") + entry.format("birch"))
    api.retire_lesson(root, "abc1234")
    api.fold_lessons(root)
    assert [one.title for one in api.list_lessons(root, status="active")] == ["birch"]


def test_retiring_one_of_two_twins_keeps_the_other_and_the_archive_keeps_the_headings(root):
    (root / "lessons.md").write_text(
        "# Lessons\n\n## Mistakes to avoid\n\n" + "- Running `migrate` in a deploy.\n" * 2
    )
    first, second = api.list_lessons(root)
    added = api.learn(
        root, "X", context="A", conclusion="Never run `migrate` in a deploy.", evidence="B", dry_run=True
    )
    assert added.nearest[0].title == f"Mistakes to avoid > {first.title}"
    api.retire_lesson(root, first.id)
    api.fold_lessons(root)
    found = {one.id: (one.status, one.headings, one.conclusion) for one in api.list_lessons(root)}
    assert found == {
        first.id: ("retired", ("Mistakes to avoid",), first.conclusion),
        second.id: ("active", ("Mistakes to avoid",), first.conclusion),
    }


def test_a_fold_takes_what_fits_and_says_how_to_make_room(root, monkeypatch):
    monkeypatch.setattr("skillmem.curate.fold.MAX_BYTES", 400)
    entry = "## Job {0}\n\n- Date: 2026-01-05\n- Conclusion: Run `job{0}` 之前先备份数据库和配置文件。\n"
    bring_back({root / f"LEARNED.d/{number}.md": entry.format(number) for number in range(5)})
    before = sorted(state(root))
    [warning] = api.fold_lessons(root).warnings
    assert len(list(root.glob("LEARNED.d/*.md"))) == 2 and "2 files" in warning
    old, new = warning.split("skillmem move ")[1].split()[:2]
    api.move(root, old, new, version=api.read_note(root, old).version)
    assert (api.fold_lessons(root).warnings, sorted(state(root))) == ((), before)


def test_a_full_file_takes_the_changes_that_fit(make, monkeypatch):
    root = make({".skillmem.yml": "team: true\n", "LEARNED.md": "- Pin `ruff`.\n- Sign `wheels`.\n"})
    first, second = (one.id for one in api.list_lessons(root))
    api.set_lesson(root, first, conclusion="Pin `mypy`.")
    api.set_lesson(root, second, conclusion="Sign `wheels`" + " and more" * 30)
    monkeypatch.setattr("skillmem.curate.fold.MAX_BYTES", 200)
    [warning] = api.fold_lessons(root).warnings
    assert ("1 lesson stay" in warning, "mypy" in (root / "LEARNED.md").read_text()) == (True, True)


@pytest.mark.parametrize("principle", ["Test each change.", "Edited since."])
def test_a_change_of_release_0_2_replaces_the_parts_that_it_meant_unless_they_changed(root, principle):
    parts = "**Method**: Keep a list of checks.\n**Key**: Read the code itself."
    text = f"## Check the work of every agent\n\n**Principle**: {principle}\n{parts}\n"
    (root / "lessons.md").write_text(text)
    [lesson] = api.list_lessons(root)
    was = id_of(parts, "Test each change.")
    record = f"<!-- skillmem change, format 1: set {lesson.id} on 2026-04-01, place 0, was {was} -->"
    fields = "- Conclusion: Run `make check`.\n- Context: A slip.\n"
    bring_back({root / "LEARNED.d/x-set-1234567.change.md": f"# Set\n\n{fields}\n{record}\n"})
    for _ in range(2):
        [now] = api.list_lessons(root)
        applied = (now.context, now.conclusion) == ("A slip.", "Run `make check`.")
        assert applied == (conflicts(root) == []) == (principle == "Test each change.")
        assert (api.fold_lessons(root).warnings == ()) == applied


@pytest.mark.parametrize(
    ("reworded", "clashes"),
    [
        ("On staging, restart the proxy with `pctl`.", 0),
        ("With `pctl`, restart the staging proxy.", 0),
        ("Restart `pctl` with the proxy on staging.", 1),
    ],
)
def test_a_confirmation_outlives_another_order_of_the_same_words(make, reworded, clashes):
    root = make({".skillmem.yml": "team: true\n"})
    one = api.learn(
        root, "Proxy", context="A", conclusion="Restart the proxy with `pctl` on staging.", evidence="B"
    )
    api.confirm_lesson(root, one.id, evidence="Again.")
    file = root / one.path
    file.write_text(file.read_text().replace("Restart the proxy with `pctl` on staging.", reworded))
    assert len(conflicts(root)) == clashes


def test_an_old_copy_with_an_edit_by_hand_outlives_a_fold(root):
    one = learn(root)
    api.set_lesson(root, one, conclusion="Run `cupsd` after a jam.")
    api.fold_lessons(root)
    files = saved(root)
    api.set_lesson(root, one, conclusion="Call `support` after a jam.")
    api.fold_lessons(root)
    bring_back({file: text.replace("cupsd", "zeppelin") for file, text in files.items()})
    assert state(root) == [(one, "active", "Call `support` after a jam.")]
    assert len(api.fold_lessons(root).warnings) == len(conflicts(root)) == 1


def test_the_last_item_under_a_heading_keeps_its_id(root):
    items = "- **The flags were too few.** `-v` is required.\n- **The order differs.** `result` comes last.\n"
    (root / "lessons.md").write_text(f"# Lessons\n\n## Assumptions that proved wrong\n\n{items}")
    first, second = api.list_lessons(root)
    api.retire_lesson(root, second.id)
    api.fold_lessons(root)
    assert api.brief(root).ids == (first.id,)


def test_a_change_that_cannot_be_spliced_in_is_folded_as_labelled_fields(root):
    parts = "- **Challenge**: Notes get skipped\n- **Solution**: Send reminders\n"
    parts += "- **Example**: Listed the items to include\n- **Impact**: Ensures that knowledge is kept\n"
    (root / "lessons.md").write_text(f"### Documentation\n{parts}")
    [lesson] = api.list_lessons(root)
    was = id_of("Send reminders\n**Example**: Listed the items to include")
    record = f"<!-- skillmem change, format 1: set {lesson.id} on 2026-04-01, place 0, was {was} -->"
    bring_back({root / "LEARNED.d/x-set-1234567.change.md": f"- Conclusion: Run `docs`.\n\n{record}\n"})
    before = state(root)
    assert (api.fold_lessons(root).warnings, state(root), before[0][2]) == ((), before, "Run `docs`.")
    assert "Ensures that knowledge is kept" in (root / "lessons.md").read_text()


def test_files_by_hand_neither_take_nor_give_a_heading_in_a_fold(root):
    (root / "LEARNED.md").write_text(
        "# Lessons\n\n## Mistakes to avoid\n\n- Running `migrate` in a deploy.\n"
    )
    files = {
        "a.md": "- Pin `ruff` in the lock file.\n",
        "b.md": "# Pitfalls\n\n- Using `sudo`.\n- Using `su`.\n",
    }
    files["c.md"] = "### Sign wheels\n\n- Date: 2026-01-05\n- Conclusion: Sign each `wheel`.\n"
    bring_back({root / "LEARNED.d" / name: text for name, text in files.items()})
    assert api.fold_lessons(root).warnings == ()
    headings = [("Mistakes to avoid",), ("Lessons",), ("Pitfalls",), ("Pitfalls",), ()]
    assert [one.headings for one in api.list_lessons(root)] == headings


def test_show_names_the_lessons_that_its_text_has_out_of_date(make, cli):
    root = make(
        {".skillmem.yml": "team: true\n", "LEARNED.md": "- Pin `ruff`.\n- Sign `wheels`.\n- 先备份。\n"}
    )
    assert "warnings" not in cli("show", "LEARNED.md", "--json", cwd=root).json
    first, second, third = (one.id for one in api.list_lessons(root))
    api.retire_lesson(root, first, reason="wrong")
    api.set_lesson(root, second, conclusion="Sign `sdists` too.")
    api.confirm_lesson(root, third, evidence="Again.")
    learn(root)
    shown = cli("show", "LEARNED.md", cwd=root)
    assert shown.out == (root / "LEARNED.md").read_text()
    assert f"{first} is retired (line 1), {second} is corrected (line 2)." in shown.err
    assert all(words in shown.err for words in (": wrong", "Sign `sdists` too.", "lacks 1 lesson in"))


def test_a_file_by_hand_that_returns_after_its_fold_doubles_and_revives_nothing(root):
    items = "- Pin `ruff` in the lock file.\n- Sign each `wheel`.\n- Build `docs` last.\n- Tag `v1` first.\n"
    bring_back(files := {root / "LEARNED.d/x.md": items})
    first, second, *_ = (one.id for one in api.list_lessons(root))
    api.set_lesson(root, second, conclusion="Sign each `sdist`.")
    api.fold_lessons(root)
    (root / "LEARNED.md").write_text((root / "LEARNED.md").read_text().replace("`docs` last", "`docs` first"))
    api.retire_lesson(root, first)
    before = sorted(state(root))
    bring_back(files)
    for _ in range(2):
        assert (sorted(state(root)), conflicts(root), api.fold_lessons(root).warnings) == (before, [], ())
    assert list(root.glob("LEARNED.d/*.md")) == []


def test_two_wordings_under_the_pin_of_a_settled_conflict_are_one_lesson(root):
    entry = "## {0}\n\n- Date: 2026-01-05\n- Context: It jammed.\n- Conclusion: Run `{0}` first.\n"
    entry += "<!-- lesson-id: abc1234 --> <!-- folded: set:1111111 set:2222222 -->\n"
    (root / "LEARNED.md").write_text(entry.format("alder"))
    (root / "LEARNED.retired.md").write_text(entry.format("birch"))
    assert (state(root), len(conflicts(root))) == ([("abc1234", "retired", "Run `birch` first.")], 1)
