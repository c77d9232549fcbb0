import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.errors import NotFoundError, SettingsError, SkillmemError
from skillmem.lint.lessons import example
from skillmem.store.paths import target


def test_the_nearest_project_wins_over_the_global_notebook(make, home):
    project = make({".skillmem.yml": "dir: docs/memory", "src/a.py": ""}, "project")
    found = locate(cwd=project / "src")
    assert (found.root, found.project, found.is_global) == (project / "docs/memory", project, False)
    assert locate(scope="global", cwd=project).root == locate().root == home / ".config/skillmem/memory"


def test_flags_win_over_the_environment(make, monkeypatch, tmp_path):
    project = make({".skillmem.yml": "dir: memory"}, "project")
    monkeypatch.setenv("SKILLMEM_DIR", str(tmp_path / "named"))
    assert locate(cwd=project).root == tmp_path / "named"
    assert locate(scope="project", cwd=project).root == project / "memory"


def test_asking_for_a_project_never_gives_the_global_notebook(make, home):
    make(
        {".config/skillshare/extras/memory/INDEX.md": "", ".config/skillmem/memory/.skillmem.yml": ""}, "home"
    )
    for folder in (home, home / ".config", home / ".config/skillmem/memory"):
        with pytest.raises(NotFoundError, match="No project notebook"):
            locate(scope="project", cwd=folder)


@pytest.mark.parametrize("folder", [".skillshare/extras/memory", "skillshare/extras/memory"])
def test_a_skillshare_project_is_used_in_place(make, folder):
    project = make({f"{folder}/INDEX.md": ""}, "project")
    assert locate(cwd=project).root == project / folder


def test_the_global_skillshare_folder_is_used_until_there_is_one_of_ours(make, home):
    make({".config/skillshare/extras/memory/INDEX.md": ""}, "home")
    assert locate().root == home / ".config/skillshare/extras/memory"
    make({".config/skillmem/memory/INDEX.md": ""}, "home")
    assert locate().root == home / ".config/skillmem/memory"


def test_user_settings_map_a_project_to_a_notebook_elsewhere(make, home):
    project = make({".skillmem.yml": "dir: memory\nignore: drafts"}, "home/shop")
    make({".config/skillmem/config.yml": "projects:\n  ~/shop: ~/notes/shop"}, "home")
    found = locate(cwd=project)
    assert (found.root, found.settings.ignore) == (home / "notes/shop", ("drafts",))
    assert locate(home / "notes/shop") == found


def test_settings_are_layered_and_the_same_however_the_notebook_is_named(make):
    make({".config/skillmem/config.yml": "rules: {secret: hint, dead-link: hint, too-large: hint}"}, "home")
    project = make(
        {
            ".skillmem.yml": "dir: memory\nrules: {dead-link: warning, too-large: warning}",
            "memory/.skillmem.yml": "rules: {too-large: off}",
        },
        "project",
    )
    found = locate(cwd=project)
    assert found.settings.rules == {"secret": "hint", "dead-link": "warning", "too-large": "off"}
    assert locate(project / "memory") == locate(cwd=project / "memory") == found


@pytest.mark.parametrize("named", ["../elsewhere", "/etc", "link", ".git/hooks"])
def test_a_cloned_project_cannot_reach_outside_itself(make, tmp_path, named):
    project = make({".skillmem.yml": f"dir: {named}"}, "project")
    (project / "link").symlink_to(tmp_path)
    with pytest.raises(SettingsError, match="leads outside"):
        locate(cwd=project)


@pytest.fixture
def worktree(make, git):
    """`worktree(ignored, place)` commits a project and returns it with a linked worktree."""

    def worktree(ignored, place="../feature"):
        files = {".skillmem.yml": "dir: memory\nindex: home.md", "memory/home.md": "", "memory/.keep": ""}
        main = make({**files, ".gitignore": ignored, "src/a.py": ""}, "main")
        git(main, "init")
        git(main, "add", ".")
        git(main, "commit", "-m", "Start")
        git(main, "worktree", "add", "--detach", place)
        return main, (main / place).resolve()

    return worktree


@pytest.mark.parametrize("place", ["../my 分支", ".claude/worktrees/a"])
@pytest.mark.parametrize("ignored", ["memory", "memory\n.skillmem.yml", "memory/*.md"])
def test_a_worktree_shares_a_notebook_that_git_ignores(worktree, ignored, place):
    main, linked = worktree(ignored, place)
    found = locate(cwd=linked / "src")
    assert (found.root, found.project, found.settings.index) == (main / "memory", linked, "home.md")


@pytest.mark.parametrize("ignored", ["", ".skillmem.yml"])
def test_a_worktree_uses_its_own_copy_of_a_committed_notebook(worktree, ignored):
    _, linked = worktree(ignored)
    assert locate(cwd=linked) == locate(linked / "memory")
    assert (locate(cwd=linked).root, locate(cwd=linked).settings.index) == (linked / "memory", "home.md")


def test_a_worktree_changes_its_own_copy_of_an_outside_lesson(worktree):
    main, linked = worktree("memory")
    for tree in (main, linked):
        (tree / ".skillmem.yml").write_text("dir: memory\nlessons: {outside: [src/lessons.md]}")
        (tree / "src/lessons.md").write_text(example())
    location = locate(cwd=linked)
    api.confirm_lesson(location, api.list_lessons(location)[0].id, evidence="Seen again.")
    assert ["Seen again." in (tree / "src/lessons.md").read_text() for tree in (main, linked)] == [
        False,
        True,
    ]
    with pytest.raises(SkillmemError, match="inside the notebook"):
        target(location.root, "../../feature/src/other.md")


def test_a_mapping_covers_the_worktrees_that_git_lists(worktree, make, home):
    main, linked = worktree("memory\n.skillmem.yml")
    make({".config/skillmem/config.yml": f"projects:\n  {main / 'src'}: ~/notes"}, "home")
    assert locate(cwd=linked / "src").root == home / "notes"
    copy = make({".git": (linked / ".git").read_text(), "src/a.py": ""}, "unpacked")
    assert locate(cwd=copy / "src").is_global
