"""Branches whose common version is too old, as after a squash, and lessons that were folded on both."""

import pytest

from skillmem import api
from skillmem.git.run import Git
from tests.soak import soak


class Project:
    def __init__(self, top, git):
        self.top, self.root, self.git = top, top / "memory", lambda line: git(top, *line.split())
        self.git("init -qb main")
        self.commit()

    def commit(self, subject="Work"):
        api.fold_lessons(self.root)
        self.git("add -A")
        self.git(f"commit -qm {subject} --allow-empty")

    def learn(self, name):
        texts = {"context": f"The {name} job failed.", "conclusion": f"Run `{name}` first.", "evidence": "CI"}
        return api.learn(self.root, name, force=True, **texts).id

    def correct(self, lesson, name, **fields):
        api.set_lesson(self.root, lesson, conclusion=f"Run `{name}` first.", **fields)

    def squash(self, work):
        """Do the work on the branch `topic`, and squash that into `main`."""
        self.git("checkout -qb topic")
        result = work()
        self.commit()
        self.git("checkout -q main")
        self.git("merge --squash topic")
        self.commit("Squash")
        return result

    def merge(self, mine, theirs=lambda: None):
        for branch, work in (("topic", theirs), ("main", mine)):
            self.git(f"checkout -q {branch}")
            work()
            self.commit()
        Git(self.top, config=(("user.name", "a"), ("user.email", "a@b"))).attempt("merge", "topic")
        api.fix(self.root)

    def text(self, name="LEARNED.md"):
        return (self.root / name).read_text()

    def replace(self, old, new, name="LEARNED.md"):
        (self.root / name).write_text(self.text(name).replace(old, new))


@pytest.fixture(params=["true", soak("false")], ids=["team", "alone"])
def project(make, git, request):
    files = {".skillmem.yml": f"dir: memory\nteam: {request.param}\n", "memory/LEARNED.md": "# Lessons\n"}
    return Project(make(files | {"memory/INDEX.md": "# M\n\n- [L](LEARNED.md)\n"}, "project"), git)


def corrected_lesson(project):
    project.correct(one := project.learn("alder"), "birch")
    return one


def test_a_later_correction_settles_the_markers(project):
    one = project.squash(lambda: corrected_lesson(project))
    project.merge(lambda: project.correct(one, "cedar"), lambda: project.learn("elm"))
    assert [each.conclusion for each in api.list_lessons(project.root)] == [
        "Run `cedar` first.",
        "Run `elm` first.",
    ]
    assert ("birch" in project.text(), api.lint(project.root, select=["conflict-marker"])) == (False, [])


def test_an_edit_by_hand_is_not_taken_for_an_earlier_wording(project):
    one = project.squash(lambda: corrected_lesson(project))
    project.merge(lambda: project.correct(one, "cedar"), lambda: project.replace("birch", "dogwood"))
    assert all(word in project.text() for word in ("<<<<<<<", "cedar", "dogwood"))


def test_the_driver_does_not_double_a_lesson_that_was_edited_by_hand(project):
    api.install_merge_driver(project.root)
    project.squash(lambda: project.learn("alder"))
    project.merge(lambda: project.replace("Run `alder`", "Skip `alder`"))
    text = project.text()
    assert (text.count("## alder"), "Skip `alder`" in text) == (1, True)
    assert ("<<<<<<<" in text) == ("Run `alder`" in text) == ("lesson-id" not in text)


def test_a_line_that_was_removed_after_the_squash_does_not_return(project):
    project.squash(lambda: api.append(project.root, "INDEX.md", "- Port 81 is open.\n"))
    project.merge(lambda: project.replace("- Port 81 is open.", "- Logs are in `var`.", "INDEX.md"))
    assert "<<<<<<<" in project.text("INDEX.md")


def test_two_records_of_a_retirement_under_two_titles_become_one(project):
    def retire(title):
        project.correct(one, title, title=title)
        api.retire_lesson(project.root, one)
        api.retire_lesson(project.root, project.learn(f"{title}2"))

    one = project.squash(lambda: project.learn("alder"))
    project.merge(lambda: retire("birch"), lambda: retire("cedar"))
    archive = project.text("LEARNED.retired.md")
    assert (archive.count("\n## "), "<<<<<<<" in archive, api.brief(project.root).ids) == (3, False, ())
    assert "Run `birch` first" in archive and "Run `cedar` first" in archive


def test_a_confirmation_of_the_earlier_advice_is_left_to_a_person(project):
    api.install_merge_driver(project.root)
    one = project.squash(lambda: project.learn("alder"))
    project.merge(
        lambda: project.correct(one, "birch"),
        lambda: api.confirm_lesson(project.root, one, evidence="Again."),
    )
    assert ("<<<<<<<" in project.text(), "Run `alder`" in project.text()) == (True, False)


def test_markers_stay_where_git_has_mixed_two_lessons_outside_them(project):
    def write(*names):
        entry = "\n## {0}\n\n- Date: 2026-01-05\n- Conclusion: Run `{0}` first.\n- Confidence: low\n"
        pinned = (entry.format(name) + f"<!-- lesson-id: {name * 7} -->\n" for name in names)
        (project.root / "LEARNED.md").write_text("# Lessons\n" + "".join(pinned))

    write("a", "b")
    project.commit()
    project.git("branch topic")
    project.merge(lambda: write("a", "b", "c"), lambda: write("b", "a", "d"))
    lessons = () if "<<<<<<<" in project.text() else api.list_lessons(project.root)
    assert [one.id for one in lessons] == [one.title * 7 for one in lessons]


@pytest.mark.parametrize("is_retired", [False, soak(True)])
def test_a_fold_that_removes_copies_cannot_be_cherry_picked_into_a_loss(project, is_retired):
    (project.top / ".skillmem.yml").write_text("dir: memory\nteam: true\n")
    one = project.learn("alder")
    if is_retired:
        api.retire_lesson(project.root, one)
    for line in ("add -A", "commit -m Learn", "branch topic"):
        project.git(line)
    project.commit("Fold")
    project.git("checkout topic -- memory/LEARNED.d")
    project.git("commit -m Back")
    project.commit("Tidy")
    project.git("checkout topic")
    Git(project.top).attempt("cherry-pick", "--no-commit", "main")
    assert [each.id for each in api.list_lessons(project.root)] == [one]


def test_the_driver_merges_by_entry_against_a_base_with_markers(tmp_path, cli):
    a, b, c, d = (
        f"\n## {name}\n\n- Date: 2026-01-05\n- Conclusion: Run `{name}` first.\n" for name in "abcd"
    )
    base = f"# Lessons\n<<<<<<<<< branch 1\n{a}=========\n{b}>>>>>>>>> branch 2\n"
    for name, text in {"o": base, "a": f"# Lessons\n{a}{c}", "b": f"# Lessons\n{a}{b}{d}"}.items():
        (tmp_path / name).write_text(text)
    assert cli("merge", "o", "a", "b", "LEARNED.md", cwd=tmp_path).code == 0
    assert (tmp_path / "a").read_text() == f"# Lessons\n{a}{d}{c}"
