"""Branches that learn, confirm and retire, merged by plain git."""

import os
import random

import pytest

from skillmem import api
from skillmem.api import fold_lessons
from skillmem.config.locate import locate
from skillmem.curate.learn import nothing_new
from skillmem.errors import SkillmemError
from skillmem.lessons.query import recorded_since
from tests.soak import cases

WORDS = "alder birch cedar dogwood elm fir ginkgo hazel ivy juniper kapok larch maple nutmeg oak pine quince"
NAMES = [*WORDS.split(), "rowan", "spruce", "柳树"]


class Team:
    def __init__(self, top, git):
        self.top, self.root, self.git = top, top / "memory", lambda *arguments: git(top, *arguments)

    def learn(self, name, conclusion=None, **options):
        conclusion = conclusion or f"Run `{name}` first."
        options = {"context": f"The {name} job failed.", "evidence": "CI", "force": True} | options
        return api.learn(self.root, name, conclusion=conclusion, **options).id

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-qm", "Work", "--allow-empty")

    def branches(self, *works):
        """Do each piece of work on a branch of its own, and return the branches."""
        self.commit()
        for at, work in enumerate(works):
            self.git("checkout", "-qB", f"b{at}", "main")
            work()
            self.commit()
        self.git("checkout", "-q", "main")
        return [f"b{at}" for at in range(len(works))]

    def merge(self, *works):
        for branch in self.branches(*works):
            self.git("merge", "-q", "--no-edit", branch)

    @property
    def lessons(self):
        return {one.id: one for one in api.list_lessons(self.root)}

    @property
    def said(self):
        return {key: vars(one) | {"path": None, "line": None} for key, one in self.lessons.items()}

    @property
    def findings(self):
        return [(one.rule, one.message) for one in api.lint(self.root) if one.rule != "lesson-duplicate"]

    @property
    def pending(self):
        return sorted(file.name for file in self.root.glob("**/LEARNED.d/*.md"))

    def fold(self):
        """Folding changes nothing that a lesson says."""
        before = self.said
        done = fold_lessons(self.root)
        assert self.said == before
        return done


@pytest.fixture
def team(make, git):
    files = {".skillmem.yml": "dir: memory\n", "memory/INDEX.md": "# M\n\n- [L](LEARNED.md)\n"}
    team = Team(make(files | {"memory/LEARNED.md": "# Lessons\n"}, "project"), git)
    team.git("init", "-qb", "main")
    team.old = team.learn("vacuum", "Vacuum the database before a backup.")
    (team.top / ".skillmem.yml").write_text("dir: memory\nteam: true\n")
    team.new = team.learn("proxy", "Restart the proxy after a deploy.")
    return team


@pytest.fixture(params=["old", "new"])
def one(request, team):
    """A lesson in LEARNED.md, and one in a file of its own."""
    return getattr(team, request.param)


def test_twenty_branches_that_learn_and_confirm_merge_in_any_order(team):
    def work(name):
        own = team.learn(name, skill="ship" if name < "d" else None)
        for lesson in (team.old, team.new, own):
            api.confirm_lesson(team.root, lesson, evidence=f"Held for {name}.")
        nothing_new(locate(team.root), name)

    branches, results = team.branches(*(lambda name=name: work(name) for name in NAMES)), []
    for seed in range(2):
        team.git("checkout", "-qb", f"order{seed}", "main")
        for branch in random.Random(seed).sample(branches, len(branches)):
            team.git("merge", "-q", "--no-edit", branch)
        results.append(team.lessons)
    assert results[0] == results[1]
    found = {one.title: one for one in results[0].values()}
    assert found.keys() == {*NAMES, "vacuum", "proxy"}
    for name in NAMES:
        assert (found[name].conclusion, found[name].confidence) == (f"Run `{name}` first.", "medium")
        assert [found[title].evidence.count(f"for {name}.") for title in ("vacuum", "proxy", name)] == [1] * 3
    assert (found["vacuum"].confidence, team.findings) == ("high", [])
    assert team.git("diff", "--name-only", "--diff-filter=MD", "main") == ""
    assert (team.fold().warnings, team.pending, team.findings) == ((), [], [])
    assert (team.root / "LEARNED.runs.md").read_text().count("nothing new:") == 20


def test_changes_to_different_fields_add_up(team, one):
    team.merge(
        lambda: api.set_lesson(team.root, one, title="新标题", paths=["src/**"]),
        lambda: api.set_lesson(
            team.root, one, context="Two\n\n- Date: lines\n```\n## x\n```", date="2026-01-02"
        ),
        lambda: api.confirm_lesson(team.root, one, evidence="Again,\n\nand again."),
    )
    lesson = team.lessons[one]
    assert (lesson.title, lesson.paths, str(lesson.date)) == ("新标题", ("src/**",), "2026-01-02")
    assert (lesson.context, lesson.confidence) == ("Two\n\n- Date: lines\n```\n## x\n```", "medium")
    assert (team.fold().warnings, team.pending) == ((), [])


def test_a_retired_lesson_keeps_both_reasons_and_a_late_confirmation(team, one):
    team.merge(
        lambda: api.retire_lesson(team.root, one, reason="wrong"),
        lambda: api.retire_lesson(team.root, one, reason="过时"),
        lambda: api.confirm_lesson(team.root, one, evidence="Again."),
    )
    assert (team.lessons[one].status, team.findings) == ("retired", [])
    assert one not in api.brief(team.root).ids
    assert [advice for advice in api.review(team.root) if one in advice.ids] == []
    with pytest.raises(SkillmemError, match="already retired"):
        api.retire_lesson(team.root, one)
    team.fold()
    assert all(word in (team.root / "LEARNED.retired.md").read_text() for word in ("wrong", "过时", "Again."))


CLASHES = {
    "another way": lambda team, one: api.set_lesson(team.root, one, conclusion="Ask `ops` for a window."),
    "another conclusion": lambda team, one: api.confirm_lesson(team.root, one, evidence="Again."),
    "retired by someone": lambda team, one: api.retire_lesson(team.root, one),
}


@pytest.mark.parametrize("reason", CLASHES)
def test_a_clash_is_reported_and_outlives_a_fold(team, one, reason):
    team.merge(
        lambda: api.set_lesson(team.root, one, conclusion="Never touch `prod` on a Friday."),
        lambda: CLASHES[reason](team, one),
    )
    for _ in range(2):
        ((rule, message),) = team.findings
        assert (rule, reason in message, team.lessons[one].confidence) == ("lesson-conflict", True, "low")
        assert len(team.fold().warnings) == len(team.pending) == 1


@pytest.mark.parametrize("field", cases(["title", "context", "evidence"], quick=1))
def test_a_clash_on_another_field_does_not_keep_the_old_advice(team, one, field):
    advice = "Never touch `prod` on a Friday."
    team.merge(
        lambda: api.set_lesson(team.root, one, conclusion=advice, **{field: "Ours"}),
        lambda: (api.set_lesson(team.root, one, **{field: "Theirs"}), team.fold()),
    )
    for _ in range(2):
        assert (team.lessons[one].conclusion, getattr(team.lessons[one], field)) == (advice, "Theirs")
        assert [rule for rule, _ in team.findings] == ["lesson-conflict"]
        team.fold()


def test_two_replacements_are_reported_until_one_is_retired(team, one):
    ids = []
    team.merge(*(lambda name=name: ids.append(team.learn(name, supersedes=one)) for name in ("yes", "no")))
    ((_, message),) = team.findings
    assert all(each in message for each in ids)
    team.fold()
    api.retire_lesson(team.root, ids[0])
    assert (team.findings, team.fold().warnings, team.pending) == ([], (), [])
    assert [team.lessons[each].status for each in (one, *ids)] == ["superseded", "retired", "active"]


def test_a_fold_merges_with_a_branch_that_went_on(team):
    api.retire_lesson(team.root, team.new)
    team.merge(team.fold, lambda: api.confirm_lesson(team.root, team.old, evidence=team.learn("elm")))
    assert [(one.title, one.confidence) for one in team.lessons.values() if one.status == "active"] == [
        ("vacuum", "medium"),
        ("elm", "low"),
    ]


def test_a_fold_leaves_its_folder_so_that_git_sees_no_move_of_it(team):
    team.fold()
    assert [file.name for file in (team.root / "LEARNED.d").iterdir()] == [".gitkeep"]


def test_a_change_comes_after_one_whose_predecessors_were_folded(team, one):
    for number in range(3):
        api.set_lesson(team.root, one, context=f"Take {number}.")
    team.merge(team.fold, lambda: api.set_lesson(team.root, one, context="On a branch."))
    api.set_lesson(team.root, one, context="Afterwards.")
    assert (team.lessons[one].context, team.findings) == ("Afterwards.", [])


def test_a_fold_is_undone_as_one_and_keeps_links_true(team):
    (team.root / "ops.md").write_text("# Ops\n")
    linked = team.learn("elm", evidence="See [ops](ops.md#ops) and [web](https://example.com).")
    api.confirm_lesson(team.root, team.old, evidence="[ops](ops.md)")
    (team.root / "ops.md").write_text(f"# Ops\n\n[elm]({team.lessons[linked].path})\n")
    before = team.pending
    assert team.findings == []
    fold_lessons(team.root)
    assert (team.findings, (team.root / "ops.md").read_text()) == ([], "# Ops\n\n[elm](LEARNED.md)\n")
    assert (team.root / "LEARNED.md").read_text().count("[ops](ops.md") == 2
    api.undo(team.root)
    assert team.pending == before


def test_changes_outlive_an_edit_by_hand_and_other_line_endings(team, one):
    api.retire_lesson(team.root, one)
    title = team.lessons[one].title
    for file in team.root.glob("**/*.md"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"job", b"task").replace(b"\n", b"\r\n"))
    assert [each.title for each in team.lessons.values() if each.status == "retired"] == [title]
    assert (team.fold().warnings, team.pending) == ((), [])


def test_search_follows_the_changes(team, one):
    def found(query):
        return [passage.lesson for passage in api.search(team.root, query)]

    title = team.lessons[one].title
    assert found(title) == [one]
    api.set_lesson(team.root, one, conclusion="Rotate the `zeppelin` keys monthly.")
    assert found("zeppelin") == [one]
    api.retire_lesson(team.root, one)
    assert found("zeppelin") == found(title) == []
    api.undo(team.root)
    assert found("zeppelin") == [one]


def test_a_lesson_file_is_held_to_the_schema_and_a_damaged_change_is_kept(team):
    (team.root / "LEARNED.d/by hand.md").write_text("# Tags\n\n- Conclusion: Push `v1` tags last.\n")
    (team.root / "LEARNED.d/x.change.md").write_text("<!-- skillmem change, format 2: ? -->\n")
    rules = {rule for rule, _ in team.findings}
    assert rules == {"lesson-missing-field", "lesson-missing-confidence", "lesson-conflict"}
    team.fold()
    assert team.pending == ["x.change.md"]


def test_a_confirmation_counts_as_something_recorded(team):
    since = max(file.stat().st_mtime for file in team.root.glob("**/*.md")) + 0.021
    assert not recorded_since(locate(team.root), since)
    path = api.confirm_lesson(team.root, team.old, evidence="Again.").path
    os.utime(team.root / path, (since, since))
    assert recorded_since(locate(team.root), since)


@pytest.mark.parametrize("is_team", ["true", "false"])
def test_lessons_outside_the_notebook(team, is_team):
    (team.top / ".skillmem.yml").write_text(
        f"dir: memory\nteam: {is_team}\nlessons:\n  outside: [tasks/*.md]\n"
    )
    (team.top / "tasks").mkdir()
    rules = ("Pin `ruff` in the lock file.", "Sign each `wheel` before upload.", "Be careful with imports.")
    (team.top / "tasks/lessons.md").write_text("# Lessons\n\n" + "".join(f"- {rule}\n" for rule in rules))
    pin, sign, vague = (key for key, each in team.lessons.items() if each.path == "../tasks/lessons.md")
    assert [advice.ids for advice in api.review(team.root)] == [(vague,)]
    api.confirm_lesson(team.root, pin, evidence="Again.")
    api.set_lesson(team.root, pin, confidence="high")
    api.retire_lesson(team.root, vague)
    team.learn("sign", supersedes=sign)
    assert api.brief(team.root).ids[0] == pin
    assert (team.fold().warnings, team.pending) == ((), [])
    assert [(team.lessons[key].path, team.lessons[key].status) for key in (pin, sign, vague)] == [
        ("../tasks/lessons.md", "active"),
        ("../tasks/lessons.retired.md", "superseded"),
        ("../tasks/lessons.retired.md", "retired"),
    ]
