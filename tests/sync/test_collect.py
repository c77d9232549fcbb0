"""Collecting the agents' own memory."""

import json
import shutil
import time
from pathlib import Path

import pytest

from skillmem import api
from skillmem.collect.sources import buddy_slug, claude_slug
from skillmem.connect.guidance import add_block, wrap
from skillmem.notebook.collected import named_project, project_at, visible_from
from tests.sync.test_private import on_remote
from tests.sync.test_sync import failure


@pytest.fixture
def notebook(machine):
    return machine("home/.config/skillmem/memory").init()


@pytest.fixture
def project(machine, git, monkeypatch):
    def project(name, files=None, origin=None):
        made = machine(name, {"app.py": "", **(files or {})})
        git(made.root, "init")
        if origin:
            git(made.root, "remote", "add", "origin", origin)
        monkeypatch.chdir(made.root)
        return made

    return project


def memory(machine, project):
    return machine(f"home/.claude/projects/{claude_slug(project.root)}/memory")


def collect(notebook, dry_run=False, **options):
    return api.collect(notebook.root, dry_run=dry_run, **options)


def copies(notebook):
    own = ("INDEX.md", "LEARNED.md")
    return {path: content.decode() for path, content in notebook.files.items() if not path.endswith(own)}


def by_name(notebook):
    return {path.rpartition("/")[2]: text for path, text in copies(notebook).items()}


def test_only_the_allowlist_is_copied_and_all_of_it_is_indexed(machine, project, notebook, home):
    other = project("w/my_proj.x", {"CLAUDE.md": "other\n"})
    shop = project(
        "w/商店",
        {
            "CLAUDE.md": add_block("Use uv.\r\n", wrap("Read the index.", "project", "passive")),
            "CLAUDE.local.md": wrap("Read the index.", "project", "passive"),
            ".claude/rules/py/测试 规则.md": "rule\n",
            ".claude/rules/run.sh": "no",
            ".claude/settings.json": "no",
            ".claude/commands/ship.md": "no",
            ".workbuddy/memory/2026-03-14.md": "day\n",
            ".codebuddy/memories/a.md": "buddy\n",
            ".codebuddy/.mcp.json": "no",
        },
    )
    memory(machine, shop).write(
        {"MEMORY.md": "- [t](t.md)\n", "t.md": "topic\n", "../chat.jsonl": "no", "../x.md": "no"}
    )
    memory(machine, other).write({"MEMORY.md": "elsewhere\n"})
    claw = ("MEMORY.md", "memory/2026-03-14.md")
    not_claw = ("AGENTS.md", "memory/2026-03-14-0930-chat.md", "memory/.dreams/a.md", "memory/imports/a.md")
    machine("home/.openclaw/workspace", dict.fromkeys(claw, "claw\n") | dict.fromkeys(not_claw, "no"))
    machine(
        "home/.claude", {"CLAUDE.md": "all\n", ".credentials.json": "no", "projects/-gone/memory/a.md": "a\n"}
    )
    machine(
        "home",
        {".workbuddy/MEMORY.md": "wb\n", f".codebuddy/projects/{buddy_slug(shop.root)}/memory/m.md": "m\n"},
    )
    sources = shop.files, machine("home/.claude").files
    collect(notebook)
    assert copies(notebook) == {
        "MEMORY.md": "claw\n",
        "memory/2026-03-14.md": "claw\n",
        "claude-code/_global/CLAUDE.md": "all\n",
        "claude-code/gone/memory/a.md": "a\n",
        "claude-code/my_proj.x/CLAUDE.md": "other\n",
        "claude-code/my_proj.x/memory/MEMORY.md": "elsewhere\n",
        "claude-code/商店/CLAUDE.md": "Use uv.\r\n",
        "claude-code/商店/memory/MEMORY.md": "- [t](t.md)\n",
        "claude-code/商店/memory/t.md": "topic\n",
        "claude-code/商店/rules/py/测试 规则.md": "rule\n",
        "workbuddy/_global/MEMORY.md": "wb\n",
        "workbuddy/商店/memories/a.md": "buddy\n",
        "workbuddy/商店/memory/2026-03-14.md": "day\n",
        "workbuddy/商店/memory/m.md": "m\n",
    }
    assert api.lint(notebook.root) == []
    assert (shop.files, machine("home/.claude").files) == sources
    assert collect(notebook).changed == ()
    api.undo(notebook.root)
    assert sorted(notebook.files) == ["INDEX.md", "LEARNED.md"]


def test_edited_and_deleted_copies_are_respected(machine, project, notebook):
    source = memory(machine, project("shop")).write({"a.md": "a\n", "b.md": "b\n", "c.md": "c\n"})
    collect(notebook)
    copy = machine("home/.config/skillmem/memory/claude-code/shop/memory").write(
        {"a.md": "mine\n", "c.md": None}
    )
    source.write({"a.md": "a2\n", "b.md": "b2\n"})
    done = collect(notebook)
    assert copy.files == {"a.md": b"mine\n", "b.md": b"b2\n"}
    assert done.warnings[0].startswith("claude-code/shop/memory/a.md was edited")
    collect(notebook, force=True)
    assert copy.files == source.files


def test_checkouts_of_one_repository_are_one_project(machine, project, notebook, git, tmp_path):
    first = project("one", {"CLAUDE.md": "same\n"}, "git@example.invalid:acme/shop.git")
    git(first.root, "add", ".")
    git(first.root, "commit", "-m", "Code")
    git(first.root, "worktree", "add", tmp_path / "tree")
    git(tmp_path, "clone", first.root, "copy")
    second = project("two", {"CLAUDE.md": "same\n"}, "https://me@example.invalid/acme/shop/")
    memory(machine, first).write({"MEMORY.md": "one\n"})
    memory(machine, second).write({"MEMORY.md": "two\n"})
    collect(notebook)
    assert copies(notebook) == {
        "claude-code/shop/CLAUDE.md": "same\n",
        "claude-code/shop/memory/MEMORY.md": "one\n",
        "claude-code/shop/memory/MEMORY-2.md": "two\n",
    }
    assert project_at(tmp_path / "tree") == project_at(tmp_path / "copy") == project_at(first.root)
    second.write({"CLAUDE.md": "branch\n"})
    assert collect(notebook).changed == ("claude-code/shop/CLAUDE-2.md", "claude-code/shop/INDEX.md")
    assert collect(notebook).changed == ()


def test_namesakes_are_two_projects_and_each_sees_its_own(project, notebook, machine, tmp_path):
    machine("home", {".claude/CLAUDE.md": "all\n"})
    for owner in ("a", "b"):
        project(f"{owner}/api", {"CLAUDE.md": f"{owner}\n", "src/x.py": ""})
        collect(notebook)

    def seen(cwd):
        visible = visible_from(notebook.root, tmp_path / cwd)
        return sorted(text for path, text in copies(notebook).items() if visible(path))

    assert [seen("a/api/src"), seen("b/api"), seen("cwd")] == [["a\n", "all\n"], ["all\n", "b\n"], ["all\n"]]


def test_a_projects_notebook_gets_that_projects_memory_alone(machine, project):
    memory(machine, project("other")).write({"a.md": "private\n"})
    machine("home", {".claude/CLAUDE.md": "private\n", ".openclaw/workspace/MEMORY.md": "private\n"})
    memory(machine, project("shop", {".skillmem.yml": "dir: memory\n"})).write({"a.md": "a\n"})
    collect(machine("shop/memory"))
    assert copies(machine("shop/memory")) == {"claude-code/shop/memory/a.md": "a\n"}


def test_bad_sources_are_reported_and_secrets_left_out(machine, project, notebook, tmp_path):
    token = "ghp_" + "k3Zr9TqLw8Xv" * 3
    shop = project("shop", {"../private.md": "no"})
    source = memory(machine, shop).write({"a.md": f"Use {token}\n", "b.md": b"\xe9", "../chat.jsonl": "no"})
    (source.root / "c.md").symlink_to("../chat.jsonl")
    (shop.root / "CLAUDE.md").symlink_to(tmp_path / "private.md")
    warnings = collect(notebook).warnings
    assert copies(notebook) == {"claude-code/shop/memory/a.md": "Use [secret removed]\n"}
    assert [Path(warning.split()[0]).name for warning in warnings] == ["a.md", "b.md"]


def test_an_index_that_is_openclaws_memory_keeps_up(machine, project):
    project("shop", {"CLAUDE.md": "x\n"})
    claw, notebook = (
        machine(name, {"MEMORY.md": "- one\n"}) for name in ("home/.openclaw/workspace", "notes")
    )
    collect(notebook)
    for text in ("- two\n", "- three\n"):
        claw.write({"MEMORY.md": text})
        assert collect(notebook).warnings == ()
        assert (
            notebook.read("MEMORY.md") == f"{text}- [Claude Code memory: shop](claude-code/shop/INDEX.md)\n"
        )


def test_a_dry_run_writes_nothing(machine, project):
    project("shop", {"CLAUDE.md": "Use uv.\n"})
    assert "+Use uv." in collect(machine("notes"), dry_run=True).diff
    assert not machine("notes").root.exists()


def test_what_a_project_keeps_out_of_git_stays_out_of_its_notebook(machine, project):
    private = {"CLAUDE.local.md": "mine\n", ".claude/rules/我的.md": "mine\n", ".gitignore": "我的.md\n"}
    shop = project("shop", {".skillmem.yml": "dir: memory\n", "CLAUDE.md": "ours\n", **private})
    collect(machine("shop/memory"))
    assert copies(machine("shop/memory")) == {"claude-code/shop/CLAUDE.md": "ours\n"}
    shop.write({".gitignore": "我的.md\nCLAUDE.md\n"})
    collect(machine("shop/memory"))
    assert copies(machine("shop/memory")) == {}


def test_a_deleted_or_emptied_memory_goes_unless_its_copy_was_edited(machine, project, notebook, home):
    files = {name: f"{name}\n" for name in ("a.md", "deep/b.md", "c.md", "d.md", "e.md")}
    source = memory(machine, project("shop")).write(files)
    collect(notebook)
    notebook.write({"claude-code/shop/memory/d.md": "mine\n"})
    source.write({"a.md": None, "deep/b.md": None, "c.md": "\n", "d.md": None})
    (source.root / "deep").rmdir()
    collect(notebook)
    left = {"claude-code/shop/memory/d.md": "mine\n", "claude-code/shop/memory/e.md": "e.md\n"}
    assert (copies(notebook), api.lint(notebook.root)) == (left, [])
    shutil.rmtree(home / ".claude")
    assert (collect(notebook).changed, copies(notebook)) == ((), left)


@pytest.mark.parametrize("collects_between", [False, True])
def test_copies_outlast_a_wipe_and_the_new_memory_that_follows_it(
    machine, project, notebook, collects_between
):
    old = {"MEMORY.md": "# Memory\nDeploy on Mondays.\n", "db.md": "Port 5544.\n"}
    source = memory(machine, project("shop")).write(old)
    collect(notebook)
    source.write(dict.fromkeys(old))
    if collects_between:
        assert collect(notebook).changed == ()
    for text in ("# Memory\nFresh.\n", "# Memory\nFresh.\nMore.\n"):
        source.write({"MEMORY.md": text})
        collect(notebook)
        assert by_name(notebook) == {**old, "MEMORY-2.md": text}
    source.write({"db.md": "Port 5544.\nRestored.\n"})
    collect(notebook)
    assert by_name(notebook)["db.md"] == "Port 5544.\nRestored.\n"


def conversation_in(machine, project):
    line = json.dumps({"type": "user", "cwd": str(project.root)})
    memory(machine, project).write({f"../{project.root.name}.jsonl": line})


@pytest.mark.parametrize("names", [("商店", "博客"), ("a-b", "a_b")])
@pytest.mark.parametrize("talked_in", [(), (0,), (0, 1)])
def test_projects_with_one_slug_never_get_each_others_memory(machine, project, names, talked_in):
    both = [project(name, {".skillmem.yml": "dir: memory\n"}) for name in names]
    memory(machine, both[0]).write({"a.md": "a\n"})
    for number in talked_in:
        conversation_in(machine, both[number])
    for each in both:
        api.collect(each.root / "memory")
    collected = [list(each.root.glob("memory/*/*/memory/a.md")) != [] for each in both]
    assert collected == [talked_in == (0,), False]


def test_moved_memory_and_that_of_subagents_codex_and_gemini_is_found(machine, project, notebook, home):
    def moved_to(name):
        machine(name, {"m.md": f"{name}\n"})
        return {".claude/settings.local.json": json.dumps({"autoMemoryDirectory": f"~/../{name}"})}

    blog = project("blog", moved_to("blog-memory"))
    conversation_in(machine, blog)
    shop = project("shop", {".claude/agent-memory/critic/MEMORY.md": "critic\n", **moved_to("shop-memory")})
    files = {
        ".claude/agent-memory/scout/MEMORY.md": "scout\n",
        ".codex/memories/MEMORY.md": "codex\n",
        ".codex/memories/raw_memories.md": "no",
        ".codex/memories/rollout_summaries/a.md": "no",
        ".gemini/projects.json": json.dumps({"projects": {str(shop.root): "shop-1"}}),
        ".gemini/tmp/shop-1/memory/MEMORY.md": "gemini\n",
        ".gemini/tmp/shop-1/chats/a.md": "no",
    }
    machine("home", files)
    collect(notebook)
    assert copies(notebook) == {
        "claude-code/_global/agent-memory/scout/MEMORY.md": "scout\n",
        "claude-code/blog/memory/m.md": "blog-memory\n",
        "claude-code/shop/agent-memory/critic/MEMORY.md": "critic\n",
        "claude-code/shop/memory/m.md": "shop-memory\n",
        "codex-memory/_global/memories/MEMORY.md": "codex\n",
        "gemini-memory/shop/memory/MEMORY.md": "gemini\n",
    }


def test_a_moved_folder_that_two_projects_use_goes_to_neither_notebook(machine, project):
    both = machine("both", {"a.md": "a\n"})
    files = {".claude/settings.local.json": json.dumps({"autoMemoryDirectory": str(both.root)})}
    conversation_in(machine, project("blog", files))
    project("shop", {".skillmem.yml": "dir: memory\n", **files})
    assert collect(machine("shop/memory")).changed == ()


def test_a_cloned_setting_draws_in_no_other_files(machine, project, notebook, git):
    diary = machine("diary", {"a.md": "no"})
    shop = project(
        "shop", {".claude/settings.local.json": json.dumps({"autoMemoryDirectory": str(diary.root)})}
    )
    git(shop.root, "add", ".")
    assert collect(notebook).changed == ()


def test_images_come_along_and_go_with_their_note(machine, project, notebook):
    note = "![a](<img/接线 图.png>) ![b](../../../../other.png)\n"
    source = memory(machine, project("shop")).write({"a.md": note, "img/接线 图.png": "one", "b.md": "b\n"})
    machine("home", {"other.png": "no"})
    for content in ("one", "two"):
        source.write({"img/接线 图.png": content})
        collect(notebook)
        (image,) = notebook.root.rglob("*.png")
        assert image.read_text() == content
        assert (image.parent / "a.md").read_text() == note.replace("img/接线 图.png", image.name)
    source.write({"a.md": None})
    collect(notebook)
    assert by_name(notebook) == {"b.md": "b\n"}


def test_a_private_copy_is_not_listed(machine, project, notebook):
    notebook.write({".gitignore": "pay.md\n"})
    memory(machine, project("shop")).write({"pay.md": "pay\n", "a.md": "a\n"})
    collect(notebook)
    listing = notebook.read("claude-code/shop/INDEX.md")
    assert ("a.md" in listing, "pay" in listing, by_name(notebook)["pay.md"]) == (True, False, "pay\n")


def test_a_source_that_was_once_ignored_stays_out_of_the_projects_notebook(machine, project):
    files = {".skillmem.yml": "dir: memory\n", "memory/INDEX.md": "# Memory\n", "CLAUDE.md": "mine\n"}
    shop = project("shop", files)
    for rules in ("CLAUDE.md\n", None):
        shop.write({".gitignore": rules})
        assert collect(machine("shop/memory")).changed == ()


def test_a_home_folders_name_stays_out_of_paths_and_titles(machine, notebook, tmp_path, monkeypatch):
    alice = tmp_path / "alice"
    monkeypatch.setenv("HOME", str(alice))
    slugs = (claude_slug(alice), "-Users-alice-work-shop", "C--Users-alice-api")
    machine("alice", {f".claude/projects/{slug}/memory/a.md": "a\n" for slug in slugs})
    collect(notebook)
    assert sorted(path.split("/")[1] for path in copies(notebook)) == ["api", "home", "work-shop"]
    assert not any(b"alice" in content for content in notebook.files.values())


@pytest.fixture
def collectors(machine, remote, monkeypatch, tmp_path):
    """Two machines, each a function that changes its agent's memory, collects and syncs."""

    def collector(name):
        notebook = machine(f"{name}/notes")
        notebook.root.mkdir(parents=True)

        def step(files=None, edits=None):
            monkeypatch.setenv("HOME", str(tmp_path / name))
            machine(f"{name}/.claude/projects/-srv-shop/memory", files)
            notebook.write(
                {f"claude-code/srv-shop/memory/{path}": text for path, text in (edits or {}).items()}
            )
            collect(notebook, personal=True)
            api.sync(notebook.root, remote=str(remote))
            assert [each for each in api.lint(notebook.root) if each.severity != "hint"] == []
            return by_name(notebook)

        return step

    return collector("a"), collector("b")


@pytest.mark.parametrize("receives_first", [False, True])
def test_two_machines_memories_of_one_name_stay_apart_with_their_links(collectors, receives_first):
    a, b = collectors
    index = "- [db](db.md#top), [[db]]\n"
    a({"MEMORY.md": index, "db.md": "# Top\nPostgres\n"})
    if receives_first:
        b()
    b({"MEMORY.md": index, "db.md": "# Top\nMySQL\n"})
    a({"db.md": "# Top\nPostgres 16\n"})
    b({"db.md": "# Top\nMySQL 8\n"})
    expected = {
        "MEMORY.md": index,
        "db.md": "# Top\nPostgres 16\n",
        "MEMORY-2.md": "- [db](db-2.md#top), [[db-2]]\n",
        "db-2.md": "# Top\nMySQL 8\n",
    }
    assert a() == b() == expected


def test_a_copy_that_two_machines_share_parts_and_joins_again(collectors):
    a, b = collectors
    rest = {"rest.md": "rest\n"}
    a({"db.md": "one\n", **rest}), b({"db.md": "one\n", **rest}), a()
    assert a({"db.md": "two\n"}) == b() == {"db.md": "one\n", "db-2.md": "two\n", **rest}
    assert b({"db.md": "two\n"}) == a() == {"db-2.md": "two\n", **rest}
    assert a({"db.md": None}) == b() == {"db-2.md": "two\n", **rest}
    assert b({"db.md": None}) == a() == rest


def test_a_copy_that_was_edited_elsewhere_does_not_multiply(collectors):
    a, b = collectors
    a({"db.md": "one\n"}), b()
    for number in range(3):
        b(edits={"db.md": f"edit {number}\n"}), a()
        assert a({"db.md": f"source {number}\n"}) == {"db.md": f"edit {number}\n"}


def test_a_private_copy_stays_private_when_its_project_gets_another_name(machine, project, notebook, git):
    notebook.write({".gitignore": "claude-code/shop/memory/pay.md\n"})
    source = memory(machine, shop := project("shop")).write({"pay.md": "pay\n"})
    collect(notebook)
    git(shop.root, "remote", "add", "origin", "git@example.invalid:acme/store.git")
    source.write({"pay.md": "other\n"})
    collect(notebook)
    assert "pay" not in notebook.read("claude-code/store/INDEX.md")


@pytest.mark.parametrize("where", ["worktree", "symlink"])
def test_local_files_reach_a_projects_notebook_by_no_other_way(machine, project, git, where):
    shop = project("shop", {".skillmem.yml": "dir: memory\n", ".gitignore": "mine/\n*.local.md\n"})
    git(shop.root, "commit", "--allow-empty", "-m", "Start")
    git(shop.root, "worktree", "add", "../tree")
    tree = machine("tree" if where == "worktree" else "shop", {"CLAUDE.local.md": "no", "mine/a.md": "no"})
    (tree.root / "CLAUDE.md").symlink_to("mine/a.md")
    memory(machine, tree).write({"a.md": "a\n"})
    collect(machine("shop/memory"))
    assert copies(machine("shop/memory")) == {"claude-code/shop/memory/a.md": "a\n"}


def test_a_projects_notebook_that_a_checkout_leaves_unnamed_gets_no_personal_memory(machine, project):
    shop = project("shop", {".skillmem.yml": "dir: memory\n", "CLAUDE.md": "ours\n"})
    collect(machine("shop/memory"))
    shop.write({".skillmem.yml": None})
    with pytest.raises(api.SkillmemError, match="others may read it"):
        collect(machine("shop/memory"))


def test_a_teams_notebook_gets_no_personal_memory_as_the_global_one(machine, notebook):
    machine("home/.claude", {"CLAUDE.md": "Mine.\n"})
    with pytest.raises(api.SkillmemError, match="others may read it"):
        collect(notebook.write({".skillmem.yml": "team: true\n"}))


def test_the_only_rule_outlasts_a_wipe_that_leaves_its_folder_empty(machine, notebook):
    rules = machine("home/.claude/rules", {"a.md": "Mine.\n"}).root
    collect(notebook)
    rules.rename(rules.parent.with_name("trash"))
    time.sleep(0.02)  # File times are coarser than the clock.
    rules.mkdir()
    assert collect(notebook).changed == ()


def test_a_repository_of_dotfiles_does_not_join_the_projects_below_it(machine, notebook, git, home):
    git(home, "init")
    for name in ("shop", "blog"):
        memory(machine, machine(f"home/{name}", {"x": ""})).write({"a.md": name})
    collect(notebook)
    assert copies(notebook) == {f"claude-code/{name}/memory/a.md": name for name in ("blog", "shop")}


def test_the_only_memory_of_a_folder_that_is_made_anew_keeps_its_copy(machine, project, notebook):
    source = memory(machine, project("shop")).write({"MEMORY.md": "old\n"})
    collect(notebook)
    time.sleep(0.02)  # A tick of the file system's clock.
    shutil.rmtree(source.root)
    source.write({"MEMORY.md": "fresh\n"})
    collect(notebook)
    assert by_name(notebook) == {"MEMORY.md": "old\n", "MEMORY-2.md": "fresh\n"}


def test_namesakes_in_one_place_on_two_machines_part_by_their_remotes():
    work, hobby, local = (named_project("api", *names, "api") for names in (["work/api"], ["me/api"], []))
    folders = [one.folder("x", lambda _: f"{work.mark}\n{hobby.mark}") for one in (work, hobby, local)]
    assert folders == ["x/api", f"x/api-{hobby.keys[0]}", "x/api"]


@pytest.mark.soak
@pytest.mark.parametrize("has_synced", [False, True])
def test_namesakes_that_two_machines_collect_at_once_never_share_a_folder(
    machine, project, remote, monkeypatch, tmp_path, has_synced
):
    notebooks = [machine(f"{name}/notes").init() for name in "ab"]
    for notebook in notebooks * has_synced:
        notebook.sync(remote)
    for name, notebook in zip("ab", notebooks, strict=True):
        monkeypatch.setenv("HOME", str(tmp_path / name))
        files = {"CLAUDE.md": f"Rules of {name}. ![plan](plan.png)\n", "plan.png": name.encode()}
        project(f"{name}/api", files, origin=f"https://example.com/{name}/api")
        collect(notebook, personal=True)
        notebook.sync(remote)
    assert collect(notebook, personal=True).changed == ()
    notebooks[0].sync()
    for notebook in notebooks:
        folders = {
            path.split("/")[1]: text[:10] for path, text in copies(notebook).items() if "CLAUDE" in path
        }
        assert list(map(folders.get, sorted(folders))) == ["Rules of a", "Rules of b"]
        assert [each for each in api.lint(notebook.root) if each.severity != "hint"] == []


@pytest.mark.soak
@pytest.mark.parametrize("has_synced", [False, True])
def test_a_personal_notebook_does_not_join_a_teams_remote_unasked(machine, notebook, remote, has_synced):
    if has_synced:
        machine("team", {".skillmem.yml": "team: no\n"}).sync(remote)
        notebook.sync(remote)
    machine("team", {".skillmem.yml": "team: yes\n"}).sync(remote)
    machine("home", {".claude/CLAUDE.md": "My salary.\n"})
    assert [failure(notebook, remote, collect_into=notebook.root).code for _ in "ab"] == [
        "shared-notebook"
    ] * 2
    assert "My salary" not in on_remote(remote)
    assert "claude-code/_global/CLAUDE.md" in notebook.write({".skillmem.yml": "team: yes\n"}).sync().sent


def test_a_project_whose_conversations_have_expired_still_counts(machine, project):
    blog, shop = project("w/博客"), project("w/商店", {".skillmem.yml": "dir: memory\n"})
    memory(machine, shop).write({"a.md": "Of the blog.\n", "../1.jsonl": json.dumps({"cwd": str(shop.root)})})
    machine("home", {".claude.json": json.dumps({"projects": {str(blog.root): {}}})})
    assert collect(machine("w/商店/memory")).changed == ()


def test_new_memory_that_repeats_a_line_of_a_backup_does_not_replace_it(machine, project, notebook):
    kept, old = memory(machine, project("shop")), "Project: shop\nUse uv.\n"
    for text in (old, None, "Project: shop\nUse tox.\n"):
        kept.write({"MEMORY.md": text})
        collect(notebook)
    assert by_name(notebook) == {"MEMORY.md": old, "MEMORY-2.md": text}


def test_a_projects_notebook_under_the_global_ones_name_gets_no_personal_memory(machine, project, home):
    shop = project("shop", {".skillmem.yml": "dir: memory\n", "memory/INDEX.md": "# Shop\n"})
    machine("home", {".claude/CLAUDE.md": "My salary.\n", ".config/skillmem/x": ""})
    (home / ".config/skillmem/memory").symlink_to(shop.root / "memory")
    with pytest.raises(api.SkillmemError, match="not a personal notebook"):
        api.collect(home / ".config/skillmem/memory")


@pytest.mark.parametrize(
    ("before", "after", "is_wiped"), [("Shop.\n- [db](db.md)\n", "Shop.\n", False), ("# M\n", "New.\n", True)]
)
def test_the_index_of_a_tools_memory_tells_a_deletion_from_a_wipe(
    machine, project, notebook, before, after, is_wiped
):
    kept = memory(machine, project("shop"))
    for files in ({"MEMORY.md": before, "db.md": "Postgres.\n"}, {"MEMORY.md": after, "db.md": None}):
        kept.write(files)
        collect(notebook)
    assert ("db.md" in by_name(notebook)) == is_wiped
