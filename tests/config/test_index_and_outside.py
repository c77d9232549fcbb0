"""The settings `index` and `lessons.outside`, through every command that they bear on."""

import json

import pytest

from skillmem import api
from skillmem.lint.lessons import example

SETTINGS = "dir: memory\nindex: nav/start.md\nlessons: {outside: [tasks/*.md, .claude/skills/*/*.md]}\n"
WALRUS = example("Rotate the walrus certificate", Conclusion="Run `make rotate-walrus` each March.")
FILES = {
    ".skillmem.yml": SETTINGS,
    "memory/nav/start.md": "# Start\n\n- [Readme](../README.md)\n",
    "memory/README.md": "# Not the index\n",
    "tasks/教训.md": WALRUS,
    ".claude/skills/photos/Learnings.md": example(),
}


@pytest.fixture
def project(make):
    return make(FILES, "shop")


def test_every_command_follows_the_named_index(project, cli):
    root = project / "memory"
    assert api.write(root, "a b.md", "# A\n").changed == ("a b.md", "nav/start.md")
    assert "- [A](../a%20b.md)\n" in (root / "nav/start.md").read_text()
    assert api.lint(root) == []
    assert "nav/start.md" in cli("instructions", cwd=project).out
    assert "# Start" in cli("hook", "claude", "start", stdin=json.dumps({"cwd": str(project)})).out
    cli("init", "--project", cwd=project)
    assert not (root / "INDEX.md").exists()


def test_the_site_starts_at_the_named_index(project, tmp_path):
    import nh3  # noqa: F401  Its library does not load under Wine 8.

    assert ">Start<" in (api.build(project / "memory", tmp_path / "site").out / "index.html").read_text()


def test_a_named_index_that_is_missing_is_reported_and_no_other_takes_its_place(project):
    (project / "memory/nav/start.md").unlink()
    assert [(each.rule, each.path) for each in api.lint(project / "memory")] == [
        ("missing-index", "nav/start.md")
    ]
    assert api.write(project / "memory", "a.md", "# A\n").changed == ("a.md", "nav/start.md")


def test_outside_lessons_are_listed_briefed_recalled_and_linted(project, cli):
    root = project / "memory"
    paths = [each.path for each in api.list_lessons(root)]
    assert paths == ["../.claude/skills/photos/Learnings.md", "../tasks/教训.md"]
    assert (len(api.brief(root).ids), len(api.brief(root, skill="photos").ids)) == (1, 2)
    assert [each.path for each in api.recall(root, "rotate the walrus certificate")] == ["../tasks/教训.md"]
    (project / "tasks/教训.md").write_text(WALRUS + "\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n")
    assert "file=tasks/教训.md," in cli("lint", "--format", "github", cwd=project).out
    assert [each.path for each in api.list_notes(root)] == ["README.md", "nav/start.md"]


def test_an_outside_lesson_is_confirmed_retired_and_restored_where_it_lies(project):
    root, file = project / "memory", project / "tasks/教训.md"
    lesson = api.list_lessons(root)[1]
    api.confirm_lesson(root, lesson.id, evidence="It held.")
    assert "It held." in file.read_text()
    api.retire_lesson(root, lesson.id)
    assert (api.list_lessons(root)[1].path, api.brief(root).ids) == ("../tasks/教训.retired.md", ())
    api.undo(root)
    api.undo(root)
    assert [each.read_text() for each in file.parent.iterdir()] == [WALRUS]


def test_nothing_is_read_from_outside_the_project(project, make):
    (project / "tasks/leak.md").symlink_to(make({"private.md": example("Private")}) / "private.md")
    assert "Private" not in [each.title for each in api.list_lessons(project / "memory")]


@pytest.mark.parametrize(
    "setting",
    [
        "index: ../a.md",
        "index: a.txt",
        *(f"lessons: {{outside: '{glob}'}}" for glob in ("../*.md", "/a.md", "~/a.md")),
    ],
)
def test_a_path_that_leaves_is_refused(make, setting):
    with pytest.raises(api.SettingsError, match="must be"):
        api.lint(make({".skillmem.yml": setting}))


def move(root, old, new):
    return api.move(root, old, new, version=api.read_note(root, old).version if old.endswith(".md") else None)


def test_links_in_outside_lessons_are_checked_moved_and_restored(project):
    root, file = project / "memory", project / "tasks/教训.md"
    text = (
        WALRUS
        + "\n[a](../memory/README.md#not-the-index) [[README]] [b](#nowhere) [c](../memory/READMI.md)\n"
    )
    file.write_text(text)
    assert [(each.rule, each.help) for each in api.lint(root)] == [
        ("dead-anchor", "Add the heading, or drop the fragment."),
        ("dead-link", "Did you mean `../memory/README.md`?"),
    ]
    assert "../tasks/教训.md" in move(root, "README.md", "about/us.md").changed
    assert "[a](../memory/about/us.md#not-the-index) [[us]] [b]" in file.read_text()
    api.undo(root)
    assert file.read_text() == text
    gone = api.delete(root, "README.md", version=api.read_note(root, "README.md").version)
    assert [each.path for each in gone.dead_links] == ["nav/start.md", *["../tasks/教训.md"] * 2]


@pytest.mark.parametrize(
    ("file", "before", "old", "new", "after"),
    [
        (
            ".skillmem.yml",
            "dir: memory\nindex: nav/start.md",
            "nav/start.md",
            "首页.md",
            "dir: memory\nindex: 首页.md",
        ),
        (
            ".skillmem.yml",
            '\ufeffindex: "nav/start.md"  # Ours\r\ndir: memory\r\n',
            "nav",
            "it's #1",
            "\ufeffindex: 'it''s #1/start.md'  # Ours\r\ndir: memory\r\n",
        ),
        (
            "memory/.skillmem.yml",
            "index: ./nav/start.md # Ours\n",
            "nav",
            "a b",
            "index: a b/start.md # Ours\n",
        ),
    ],
)
def test_the_setting_follows_an_index_that_moves(project, file, before, old, new, after):
    (project / file).write_bytes(before.encode())
    move(project / "memory", old, new)
    assert ((project / file).read_bytes().decode(), api.lint(project / "memory")) == (after, [])
    api.undo(project / "memory")
    assert (project / file).read_bytes().decode() == before


def test_a_setting_that_cannot_be_rewritten_gets_a_warning(project):
    (project / ".skillmem.yml").write_text("{dir: memory, index: nav/start.md}")
    assert (
        "Change the setting `index` to other/start.md." in move(project / "memory", "nav", "other").warnings
    )
