"""The Changes page: on loopback from history, git and the disk; in a built site, names and dates only."""

import itertools
import os
import random
import re
import shlex
import subprocess
import time
from html import unescape

import pytest

from skillmem import api
from skillmem.changes.log import ChangeLog
from skillmem.config.locate import locate
from skillmem.notebook.note import version_of
from skillmem.site.pages.local_changes import PAGE_SIZE, local_changes_page
from skillmem.site.preview import Preview
from skillmem.site.site_data import Options, read_site_data
from skillmem.store.history import operations
from tests.soak import cases

TOKEN = "ghp_" + "x7Kq2mVb9LtR4sWd8NcY1zHf6GpJ3aEu5TiO"
LESSON = {"context": "CI failed.", "conclusion": "Run `make lint` first.", "evidence": "Run 4."}


def cards(root, number=1):
    return local_changes_page(read_site_data(locate(root), Options(local=True)), number).inputs["cards"]


def story(root):
    return [(card.who, *sorted(f"{note.verb} {note.path}" for note in card.notes)) for card in cards(root)]


def version(root, path):
    return api.read_note(root, path).version


def texts(root):
    return {note.path: note.text for note in locate(root).scan().notes()}


def run(command, tmp_path):
    subprocess.run(command, shell=True, check=True, cwd=tmp_path)


def by_hand(root, path, text):
    time.sleep(0.02)  # A file's clock is coarser than history's.
    (root / path).write_bytes(text.encode())
    time.sleep(0.02)


@pytest.fixture
def commit(git):
    def commit(root, message="Save"):
        git(root, "init")
        git(root, "add", "-A")
        git(root, "commit", "--allow-empty", "-m", message)

    return commit


def test_operations_come_newest_first_with_their_tool_and_lessons(make, monkeypatch):
    root = make({})
    monkeypatch.setenv("CLAUDECODE", "1")
    make({"INDEX.md": ""})
    api.write(root, "a.md", "One\n", index=False)
    monkeypatch.setenv("GEMINI_CLI", "1")  # One tool inside another.
    api.append(root, "a.md", "Two\n")
    monkeypatch.delenv("CLAUDECODE")
    api.move(root, "a.md", "d/-b.md", version=version(root, "a.md"))
    monkeypatch.delenv("GEMINI_CLI")
    api.move(root, "d", "e")
    api.delete(root, "e/-b.md", version=version(root, "e/-b.md"))
    assert story(root) == [
        ("skillmem", "deleted e/-b.md"),
        ("skillmem", "moved e/-b.md"),
        ("Gemini CLI", "moved d/-b.md"),
        ("skillmem", "edited a.md"),
        ("Claude Code", "added a.md"),
        ("Outside skillmem", "changed INDEX.md"),
    ]
    assert cards(root)[0].notes[0].diff[-1] == "-Two"


@pytest.mark.parametrize("team", ["false", "true"])
def test_lessons_are_named_as_they_are_added_and_retired(make, team):
    root = make({".skillmem.yml": f"team: {team}\n"})
    name = api.learn(root, "Lint first", **LESSON).id
    api.retire_lesson(root, name)
    assert [card.lessons for card in cards(root)] == [
        [("retired", name, "Lint first", True)],
        [("added", name, "Lint first", True)],
    ]


def test_a_built_site_dates_a_teams_change_and_says_that_the_lesson_file_lacks_it(site, make):
    root = make({".skillmem.yml": "team: true\n", "LEARNED.md": "## Pin\n- Conclusion: Pin `ruff`.\n"})
    api.retire_lesson(root, api.list_lessons(root)[0].id)
    built = site(root)
    assert re.search(
        r'verb retired">retired</span> <a href="lessons.html#lesson-\w+">Pin', built["changes.html"]
    )
    assert built.holding("not yet folded") == ["notes/LEARNED.md.html"]


def lessons(root):
    return {one.title: one.status for one in api.list_lessons(root)}


def test_an_old_lesson_is_taken_back_without_the_later_ones(make, tmp_path):
    root = make({})
    api.learn(root, "Lint first", **LESSON)
    api.learn(root, "Pools", **LESSON | {"conclusion": "Set `pool_size` to 20."})
    run(cards(root)[1].command, tmp_path)
    assert lessons(root) == {"Pools": "active"}
    assert list(api.lint(root)) == []


def test_a_lesson_that_was_confirmed_since_is_retired_and_leaves_no_line_in_another(make, tmp_path):
    root = make({})
    api.learn(root, "Pools", **LESSON | {"conclusion": "Set `pool_size` to 20."})
    api.confirm_lesson(root, api.learn(root, "Lint first", **LESSON).id, evidence="Run 5.")
    run(cards(root)[1].command, tmp_path)
    assert lessons(root) == {"Pools": "active", "Lint first": "retired"}


@pytest.mark.parametrize("team", ["false", "true"])
def test_a_committed_retirement_is_taken_back_and_a_later_one_stays(make, commit, tmp_path, team):
    root = make({".skillmem.yml": f"team: {team}\n"})
    first = api.learn(root, "Lint first", **LESSON).id
    second = api.learn(root, "Pools", **LESSON | {"conclusion": "Set `pool_size` to 20."}).id
    api.learn(root, "Tags", **LESSON | {"conclusion": "Sign tags with `git tag -s`."})
    for name in (first, second):
        commit(root)
        api.retire_lesson(root, name)
    commit(root)
    run(cards(root)[1].command, tmp_path)
    assert lessons(root) == {"Lint first": "active", "Pools": "retired", "Tags": "active"}
    assert len(api.list_lessons(root)) == 3


def test_a_commit_of_text_that_history_has_seen_is_shown_with_its_author(make, commit, git):
    root = make({"a.md": "A\n"})
    commit(root)
    for text in ("B\n", "A\n"):
        api.write(root, "a.md", text, version=version(root, "a.md"), index=False)
        commit(root)
    by_hand(root, "a.md", "B\n")
    git(root, "commit", "-am", "Again", "--author=Bo <bo@example.com>")
    assert story(root) == [("Bo", "edited a.md"), *[("Test", "edited a.md")] * 2, ("Test", "added a.md")]


def test_a_merge_is_credited_with_only_what_it_wrote_itself(make, commit, git):
    root = make({"memory/a.md": "1\n2\n3\n4\n5\n", "memory/b.md": "B\n"}) / "memory"
    commit(root.parent)
    git(root, "checkout", "-b", "side")
    by_hand(root, "a.md", "one\n2\n3\n4\n5\n")
    git(root, "commit", "-am", "First line", "--author=Bo <bo@example.com>")
    git(root, "checkout", "-")
    by_hand(root, "a.md", "1\n2\n3\n4\nfive\n")
    git(root, "commit", "-am", "Last line", "--author=Cy <cy@example.com>")
    git(root, "merge", "--no-ff", "--no-commit", "side")
    by_hand(root, "b.md", "Slipped in\n")
    commit(root.parent, "Merge")
    assert story(root)[0] == ("Test", "edited b.md")
    assert sorted(story(root)[1:3]) == [("Bo", "edited a.md"), ("Cy", "edited a.md")]
    assert [cards(root)[0].command, cards(root)[0].notes[0].command] == [None, None]


def test_a_rename_with_an_edit_is_taken_back_with_its_image_after_a_rebase(make, commit, git, tmp_path):
    root = make({"d/a.md": "1\n2\n3\n4\n5\n6\n", "d/i.png": "image"})
    commit(root)
    git(root, "branch", "upstream")
    git(root, "mv", "d", "e")
    api.append(root, "e/a.md", "7\n")
    commit(root, "Rename")
    git(root, "checkout", "upstream")
    by_hand(root, "d/a.md", "one\n2\n3\n4\n5\n6\n")
    commit(root)
    git(root, "checkout", "-")
    git(root, "rebase", "upstream")
    assert story(root)[0] == ("Test", "moved e/a.md")
    run(cards(root)[0].command, tmp_path)
    assert git(root, "add", "-A") + git(root, "diff", "--cached", "upstream") == ""
    assert not (root / "e").exists()


def test_an_uncommitted_write_and_its_undo_are_both_shown(make, commit, monkeypatch):
    root = make({"a.md": "A\n"})
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-01-01T00:00:00Z")
    commit(root)
    api.append(root, "a.md", "B\n")
    api.undo(root)
    assert [(card.who, card.undone) for card in cards(root)] == [
        *(("skillmem", False), ("skillmem", True), ("Test", False))
    ]


def test_without_git_a_served_note_that_is_deleted_in_an_editor_can_be_restored(make, tmp_path):
    root = make({"a.md": "Only copy\r\n", "b.md": "B\n"})
    Preview(locate(root), tmp_path / "out", Options(local=True))
    assert sorted(os.listdir(root)) == ["a.md", "b.md"]
    (root / "a.md").unlink()
    Preview(locate(root), tmp_path / "out", Options(local=True))
    assert story(root)[0] == ("Outside skillmem", "deleted a.md")
    run(cards(root)[0].notes[0].command, tmp_path)
    assert texts(root) == {"a.md": "Only copy\r\n", "b.md": "B\n"}


def test_a_folder_renamed_by_hand_is_dated_today(make, commit, site, monkeypatch):
    root = make({"d/deep/a.md": "A\n"})
    for path in ("d/deep/a.md", "d/deep", "d"):
        os.utime(root / path, (1e9, 1e9))
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2001-01-01T00:00:00Z")
    commit(root)
    (root / "d").rename(root / "e")
    assert story(root)[0] == ("Outside skillmem", "moved e/deep/a.md")
    assert abs(cards(root)[0].time.timestamp() - time.time()) < 600
    assert "2001-" not in site(root)["changes.html"]


def test_every_note_of_a_large_commit_has_its_diff_on_some_page(make, commit, tmp_path):
    root = make({f"{number:02}.md": f"Text {number}\n" for number in range(60)})
    commit(root)
    preview = Preview(locate(root), tmp_path / "out", Options(local=True))
    listing = unescape(preview.read("changes.html")[0].decode())
    change, page = re.search(r'href="\?change=(\w+)&page=(\d+)">59.md', listing).groups()
    assert "+Text 59" not in listing
    assert "+Text 59" in preview.read("changes.html", {"change": change, "page": page})[0].decode()


def test_revert_refuses_what_a_later_change_builds_on(make, commit, git, cli):
    root = make({"a.md": "A\n"})
    for text in ("B\n", "C\n"):
        commit(root)
        by_hand(root, "a.md", text)
    refused = cli("revert", git(root, "rev-parse", "--short", "HEAD").strip(), "--dir", root)
    assert (refused.code, "builds on it" in refused.err, texts(root)) == (3, True, {"a.md": "C\n"})
    assert cli("revert", "0000000", "--dir", root).code == 1


def all_words(root):
    return {word for text in texts(root).values() for word in text.split()}


@pytest.mark.parametrize("seed", cases(range(30), quick=3))
def test_an_offered_command_takes_back_its_change_and_nothing_else(make, commit, cli, seed):
    """Each word is written once, so the words that should remain are known without merging anything."""
    chance, numbers = random.Random(seed), itertools.count()

    def words(count):
        return [f"w{next(numbers)}-{chance.random()}\n" for _ in range(count)]

    root = make({name: "".join(words(12)) for name in ("a.md", "b.md", "d/c.md")})
    keep = commit if seed % 3 else api.snapshot
    keep(root)
    for _ in range(8):
        path, action = chance.choice(sorted(texts(root))), chance.randrange(7)
        lines, new = texts(root)[path].splitlines(True), f"n{next(numbers)}.md"
        at = chance.randrange(len(lines))
        edited = "".join(lines[:at] + words(1) + lines[at + chance.randrange(2) :])
        if action == 0:
            api.write(root, path, edited, version=version(root, path), index=False)
        elif action == 1:
            api.move(root, path, new, version=version(root, path))
        elif action == 2 and len(texts(root)) > 2:
            (root / path).unlink()
        elif action == 3:
            (root / path).unlink()
            by_hand(root, new, edited)
        else:
            by_hand(root, *((new, "".join(words(12))) if action == 4 else (path, edited)))
        if chance.random() < 0.5:
            keep(root)
    for _ in range(3):
        shown = cards(root)
        offers = [(card.command, card.notes) for card in shown]
        offers += [(note.command, [note]) for card in shown for note in card.notes]
        command, notes = chance.choice([offer for offer in offers if offer[0]])
        changed = [line for note in notes for line in note.diff]
        expected = all_words(root) - {line[1:] for line in changed if line[0] == "+"}
        expected |= {line[1:] for line in changed if line[0] == "-"}
        assert cli(*shlex.split(command)[1:]).code == 0
        assert all_words(root) == expected, command
        assert all((root / note.moved_from).exists() for note in notes if note.moved_from)


@pytest.mark.parametrize("kept_by", ["history", "git"])
def test_what_other_programs_did_is_shown_and_can_be_taken_back(make, commit, tmp_path, kept_by):
    before = {"-edited.md": "Old\r\n", "it's `gone`.md": "Gone\n", "旧.md": "Moves\n"}
    root = make(before)
    (api.snapshot if kept_by == "history" else commit)(root)
    by_hand(root, "-edited.md", "New\r\n")
    by_hand(root, "new.md", "Added\n")
    (root / "it's `gone`.md").unlink()
    (root / "旧.md").rename(root / "新.md")
    notes = [note for card in cards(root) if card.who == "Outside skillmem" for note in card.notes]
    assert sorted((note.verb, note.path) for note in notes) == [
        ("added", "new.md"),
        ("deleted", "it's `gone`.md"),
        ("edited", "-edited.md"),
        ("moved", "新.md"),
    ]
    for note in notes:
        run(note.command, tmp_path)
    assert texts(root) == before


def test_git_tells_what_is_committed_and_history_the_rest(make, commit, git):
    root = make({"memory/a.md": "A\n", "memory/b.md": "B\n", "code.md": "x"}) / "memory"
    commit(root.parent, "Start")
    by_hand(root, "b.md", "B2\n")
    api.append(root, "a.md", "A2\n")
    commit(root.parent, "Both\n\nCo-Authored-By: Claude <c@example.com>")
    api.append(root, "a.md", "A3\n")
    assert story(root) == [
        ("skillmem", "edited a.md"),
        ("Test, Claude", "edited a.md", "edited b.md"),
        ("Test", "added a.md", "added b.md"),
    ]
    git(root, "checkout", "HEAD~", "--", "b.md")
    assert story(root)[0] == ("Outside skillmem", "edited b.md")


def test_a_commit_in_the_second_of_an_operation_shows_no_change_backwards(make, commit, monkeypatch):
    root = make({"a.md": "A\n"})
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-01-01T00:00:00Z")
    commit(root)
    by_hand(root, "a.md", "B\n")
    first = version_of(b"A\n")
    api.append(root, "a.md", "C\n")
    monkeypatch.setenv("GIT_COMMITTER_DATE", f"@{int(operations(root)[-1].time.timestamp())} +0000")
    commit(root)
    edits = [edit for event in ChangeLog(locate(root).scan()).events() for edit in event.edits]
    assert [(edit.before, edit.after) for edit in edits] == [(first, version(root, "a.md")), (None, first)]


def test_line_endings_that_git_converts_are_no_change(make, commit, git):
    root = make({"a.md": "A\r\n", ".gitattributes": "* text\n"})
    commit(root)
    assert story(root) == [("Test", "added a.md")]


@pytest.mark.parametrize("seed", cases(range(6), quick=2))
def test_every_change_shown_happened_and_the_last_one_is_shown(make, commit, seed):
    chance, root = random.Random(seed), make({"a.md": "a\n", "b.md": "b\n"})
    (commit if seed % 2 else api.snapshot)(root)
    states = [ChangeLog(locate(root).scan()).current]
    for step in range(12):
        path, action = chance.choice(["a.md", "b.md", "c.md"]), chance.randrange(5)
        if action == 0:
            api.append(root, path, f"{step}\n")
        elif action == 1:
            by_hand(root, path, f"{step}\n")
        elif action == 2 and (root / path).exists():
            api.delete(root, path, version=version(root, path))
        else:
            (commit if seed % 2 and action == 3 else api.snapshot)(root)
        states.append({note.path: note.version for note in locate(root).scan().notes()})
    edits = [edit for event in ChangeLog(locate(root).scan()).events() for edit in event.edits]
    for path in ("a.md", "b.md", "c.md"):
        real = [None, *(state.get(path) for state in states)]
        own = [edit for edit in edits if edit.path == path]
        for edit in own:
            assert edit.after in real[real.index(edit.before or None) + 1 :]
        assert real[-1] == real[1] or real[-1] in [edit.after for edit in own]
        assert len({edit for edit in own if edit.after}) == len([edit for edit in own if edit.after])


def test_an_operation_since_the_last_build_is_told_once(make):
    root = make({"a.md": "A\n"})
    api.snapshot(root)
    site = read_site_data(locate(root), Options(local=True))
    api.append(root, "a.md", "B\n")
    assert [card.what for card in local_changes_page(site, 1).inputs["cards"]] == ["append to a.md"]


def test_older_changes_are_on_further_pages(make):
    root = make({f"{number}.md": str(number) for number in range(PAGE_SIZE + 1)})
    for number in range(PAGE_SIZE + 1):
        os.utime(root / f"{number}.md", (1e9 + number * 60,) * 2)
    assert [
        [(note.verb, note.path, note.diff, note.command) for note in one.notes] for one in cards(root, 2)
    ] == [[("changed", "0.md", None, None)]]


def test_texts_stay_text_and_secrets_and_the_check_word_stay_out(make, commit, cli, tmp_path):
    markup = "<img src=x>"
    root = make({f"{markup}.md": f"{markup} {TOKEN}\n"})
    cli("verify", "--dir", root)
    word = re.search(r"memory is (\w+)", (root / "skillmem-check.md").read_text())[1]
    commit(root, markup)
    (root / f"{markup}.md").unlink()
    html = Preview(locate(root), tmp_path / "out", Options(local=True)).read("changes.html")[0].decode()
    assert f"-{markup} [secret removed]" in unescape(html)
    assert [text for text in (markup, TOKEN, word) if text in html] == []


def test_a_line_of_history_without_a_tool_is_read(make):
    root = make({})
    api.write(root, "a.md", "A\n")
    log = root / ".skillmem/history.jsonl"
    log.write_text(log.read_text().replace(',"tool":null', ""))
    assert "tool" not in log.read_text() and [one.tool for one in operations(root)] == [None]


def test_a_built_site_lists_notes_and_lessons_by_day_and_no_removed_text(site, make, commit):
    lesson = "## Pin ruff\n- Date: 2020-01-02\n- Evidence: x\n  - Confirmed 2020-02-03: y\n"
    lesson += "- Status: retired on 2020-03-04\n"
    root = make({"a.md": "# A\nFORMER\n", "FORMER.md": "FORMER", "LEARNED.md": lesson})
    commit(root, "FORMER")
    api.write(root, "a.md", "# A\n", version=version(root, "a.md"))
    api.delete(root, "FORMER.md", version=version(root, "FORMER.md"))
    built = site(root)
    assert built.holding("FORMER") == []
    rows = re.findall(r'<time>(2020[-\d]+)|verb (\w+)".*?<small>([\w.]+)', built["changes.html"])
    assert ["".join(row) for row in rows if row[2] != "LEARNED.md"] == [
        *("changeda.md", "2020-03-04", "retiredlesson", "2020-02-03", "confirmedlesson"),
        *("2020-01-02", "addedlesson"),
    ]
