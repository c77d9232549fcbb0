"""Nothing of a private note goes into the index, an archive, `LEARNED.d/` or the baseline."""

import pytest

from skillmem import api
from skillmem.edit.index import plan_unlisting

FIELDS = {"context": "HIDDEN billing", "evidence": "It was paid."}


def learn(root, title="HIDDEN rule", conclusion="Run `bill HIDDEN` before the 5th.", **options):
    return api.learn(root, title, conclusion=conclusion, **FIELDS, **options)


def holding_hidden(root):
    files = (file for file in root.rglob("*") if file.is_file() and ".skillmem" not in file.parts)
    return {file.relative_to(root).as_posix() for file in files if "HIDDEN" in file.read_text("utf-8")}


@pytest.mark.parametrize("team", ["false", "true"])
def test_a_private_lesson_is_changed_and_retired_in_its_own_file(make, team):
    root = make({"INDEX.md": "# Memory\n", ".gitignore": "LEARNED.md\n", ".skillmem.yml": f"team: {team}\n"})
    first = learn(root).id
    api.confirm_lesson(root, first, evidence="HIDDEN again")
    second = learn(root, "HIDDEN later", "Send `invoice HIDDEN` on Mondays.", supersedes=first).id
    api.retire_lesson(root, second, reason="HIDDEN reason")
    assert holding_hidden(root) == {"LEARNED.md"}
    assert "HIDDEN reason" in (root / "LEARNED.md").read_text()
    assert (list(api.list_lessons(root, status="active")), api.lint(root)) == ([], [])


def test_a_private_lesson_cannot_supersede_a_shared_one(make):
    root = make({"INDEX.md": "# Memory\n", ".gitignore": "skills/\n"})
    shared = learn(root, "Billing", "Run `bill` before the 9th.").id
    with pytest.raises(api.SkillmemError, match="is private"):
        learn(root, skill="mine", supersedes=shared)
    assert [(one.id, one.status) for one in api.list_lessons(root)] == [(shared, "active")]


def test_a_private_lesson_is_not_folded_into_a_shared_file(make):
    root = make({"INDEX.md": "# Memory\n", ".skillmem.yml": "team: true\n", ".gitignore": "*-hidden-*\n"})
    path = learn(root).path
    assert "is private" in api.fold_lessons(root).warnings[0]
    assert holding_hidden(root) == {path}


def test_no_command_names_a_private_note_in_the_index_or_the_baseline(make):
    index = "# Memory\n\n- [Pay](pay.md)\n"
    root = make({"INDEX.md": index, ".gitignore": "mine/\n", "mine/HIDDEN.md": "# HIDDEN\n\n[a](gone.md)\n"})
    api.write(root, "mine/pay.md", "# HIDDEN pay\n")
    assert "is private" in api.add_to_index(root, "mine/pay.md").warnings[0]
    api.build_index(root)
    found = api.lint(root, fix=True, unsafe=True, write_baseline=True)
    assert [(each.path, each.rule) for each in found] == [("mine/HIDDEN.md", "dead-link")]
    assert (root / "INDEX.md").read_text() == index
    assert holding_hidden(root) == {"mine/HIDDEN.md", "mine/pay.md"}


def test_only_the_entries_of_a_note_that_became_private_leave_the_index(make):
    kept = "# Memory\r\n\r\n- [A](a.md), not [that](pay.md)\r\n"
    root = make({"INDEX.md": f"{kept}- [Pay \\[1\\]](pay.md): x\r\n* [[pay]]\r\n", "pay.md": "", "a.md": ""})
    (root / ".gitignore").write_text("pay.md\n")
    assert [change.after for change in plan_unlisting(root, ()).changes] == [kept.encode()]
