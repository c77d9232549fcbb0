"""A file is private once an ignore rule has matched it, and until it is shared."""

import json
import shutil
import time

import pytest

from skillmem import api
from skillmem.cache import cache_folder, state_folder
from skillmem.edit.index import plan_unlisting
from skillmem.errors import SkillmemError
from skillmem.notebook.note import version_of
from skillmem.notebook.private import private_paths, share

PAY = "# Pay\n\nThe raise is due in March.\n工资在三月调整。\n"
NOTES = {"memory/INDEX.md": "# Memory\n", "memory/ops/deploy.md": "# Deploy\n", "memory/ops/工资 单.md": PAY}
SECRET = "ops/工资 单.md"


@pytest.fixture
def root(make, git):
    project = make(NOTES, "project")
    git(project, "init")
    return project / "memory"


def ignore(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text.encode())


def present(root):
    return {path for path in private_paths(root) if (root / path).exists()}


@pytest.fixture
def once_ignored(root):
    ignore(root / ".gitignore", "工资*\n")
    assert private_paths(root) == {SECRET}
    (root / ".gitignore").unlink()
    return root


@pytest.mark.parametrize(
    "file",
    [
        ".gitignore",
        "ops/.gitignore",
        "../.gitignore",
        "../.git/info/exclude",
        "../../home/.config/git/ignore",
    ],
)
def test_every_ignore_file_counts_however_it_was_saved(root, file):
    ignore(root / file, "\ufeff工资*\r\n")
    assert private_paths(root) == {SECRET}


def test_the_file_that_git_is_set_to_use_counts_without_any_repository(make, git, home):
    ignore(home / "rules", "*.private.md\n")
    git(home, "config", "--global", "core.excludesFile", "~/rules")
    assert private_paths(make({"a.md": "a", "b.private.md": "b"})) == {"b.private.md"}


@pytest.mark.parametrize("whole", ["memory/", "*", "*.md", "/memory/*\n!memory/.gitkeep", "memory\n**/*.md"])
def test_a_rule_for_the_whole_notebook_does_not_count_and_hides_no_other(root, whole):
    ignore(root.parent / ".gitignore", f"工资*\n{whole}\n")
    assert private_paths(root) == {SECRET}


@pytest.mark.parametrize(
    ("file", "rules", "public"),
    [("../.gitignore", "memory/*\n!memory/INDEX.md", {"INDEX.md"}), (".gitignore", "*\n!team.md", set())],
)
def test_a_list_of_what_may_travel_makes_the_rest_private(root, file, rules, public):
    ignore(root / file, rules)
    assert private_paths(root) == {"INDEX.md", "ops/deploy.md", SECRET} - public


def test_privacy_outlasts_the_rule_and_the_cache_and_leaves_no_trace_in_the_notebook(once_ignored):
    shutil.rmtree(cache_folder(), ignore_errors=True)
    assert private_paths(once_ignored) == {SECRET}
    assert sorted(each.name for each in once_ignored.iterdir()) == ["INDEX.md", "ops"]


def test_a_note_that_was_written_unseen_under_a_rule_that_has_gone_is_private(root):
    ignore(root.parent / ".gitignore", "mine-*\n")
    assert private_paths(root) == set()
    (root / "mine-1.md").write_text("one\n")
    (root.parent / ".gitignore").unlink()
    assert private_paths(root) == {"mine-1.md"}
    (root / "mine-2.md").write_text("two\n")
    assert private_paths(root) == {"mine-1.md"}


@pytest.mark.parametrize("new", ["pay.md", "ops/deploy.md"])
def test_a_note_that_is_moved_and_edited_by_hand_stays_private(once_ignored, new):
    (once_ignored / SECRET).unlink()
    assert present(once_ignored) == set()
    (once_ignored / new).write_bytes(f"{PAY}More.\n".replace("\n", "\r\n").encode())
    assert present(once_ignored) == {new}


def test_a_move_is_followed_when_a_new_note_takes_the_old_name(once_ignored):
    (once_ignored / SECRET).rename(once_ignored / "pay.md")
    (once_ignored / SECRET).write_text("# Other\n")
    assert present(once_ignored) == {SECRET, "pay.md"}


def test_a_templates_lines_do_not_make_a_new_note_private(make):
    template = "## Done\n## Next\n## Notes\n"
    root = make({".gitignore": "mine.md", "mine.md": f"{template}secret\n", "monday.md": template})
    private_paths(root)
    (root / "mine.md").unlink()
    (root / "tuesday.md").write_text(f"{template}public\n")
    assert present(root) == set()


@pytest.mark.parametrize(("old", "new", "moved"), [(SECRET, "a.md", "a.md"), ("ops", "b", "b/工资 单.md")])
def test_a_move_by_skillmem_keeps_a_note_private_whatever_it_then_says(root, cli, old, new, moved):
    ignore(root / ".gitignore", "ops/工资*\n")
    version = ["--version", version_of(PAY.encode())] if old == SECRET else []
    assert cli("move", old, new, *version, "--dir", root).code == 0
    (root / moved).write_text("All new.\n")
    assert present(root) == {moved}


def test_a_note_that_skillmem_wrote_is_known_after_a_move_by_hand(root, cli):
    ignore(root / ".gitignore", "mine/\n")
    assert cli("write", "mine/a.md", "--content", "# Layoffs", "--dir", root).code == 0
    (root / "mine/a.md").rename(root / "a.md")
    assert present(root) == {"a.md"}


def test_privacy_follows_a_notebook_that_is_moved(once_ignored, tmp_path):
    assert private_paths(once_ignored.rename(tmp_path / "elsewhere")) == {SECRET}


def test_sharing_overrules_the_rule_that_matched_but_not_a_new_one(root):
    ignore(root / ".gitignore", "工资*\n")
    assert share(root, ["ops"], dry_run=True) == [SECRET] == sorted(private_paths(root))
    assert share(root, [SECRET, "INDEX.md"]) == [SECRET]
    assert private_paths(root) == set()
    ignore(root / ".gitignore", "*单.md\n")
    assert private_paths(root) == {SECRET}


def test_a_damaged_record_is_an_error_and_not_an_empty_one(once_ignored):
    next((state_folder() / "private").glob("*.json")).write_text("{")
    with pytest.raises(SkillmemError, match="lists the private notes"):
        private_paths(once_ignored)


@pytest.mark.parametrize(
    ("rule", "old", "new"),
    [
        ("pay.md", "ops/pay.md", "layoffs.md"),
        ("ops/", "ops", "layoffs"),
        ("lay*", "ops/pay.md", "layoffs.md"),
    ],
)
def test_a_move_writes_no_private_name_into_a_shared_file(make, rule, old, new):
    link = "See [pay](ops/pay.md).\n"
    notes = {"INDEX.md": "- [A](a.md)\n- [Pay](ops/pay.md)\n", "a.md": link, "mine.md": link}
    root = make({**notes, "ops/pay.md": PAY, ".gitignore": f"mine.md\n{rule}\n"})
    result = api.move(root, old, new, version=version_of(PAY.encode()) if old != "ops" else None)
    assert (root / "INDEX.md").read_text() == "- [A](a.md)\n"
    assert (root / "a.md").read_text() == link
    assert "layoffs" in (root / "mine.md").read_text()
    assert "not written into a.md" in result.warnings[0]


def test_links_follow_a_private_note_in_a_shared_folder(make):
    root = make({"a.md": "[P](ops/pay.md)\n", "ops/pay.md": PAY, "ops/b.md": "", ".gitignore": "pay.md"})
    api.move(root, "ops", "run")
    assert (root / "a.md").read_text() == "[P](run/pay.md)\n"


def test_the_link_to_a_part_of_the_index_names_no_private_note(make):
    index = "# Memory\n\n" + "- [A](a.md)\n" * 210 + "- [Layoffs](pay.md)\n"
    root = make({"INDEX.md": index, "a.md": "# A\n", "pay.md": PAY, ".gitignore": "pay.md"})
    api.split_index(root)
    assert (root / "INDEX.md").read_text().endswith("(INDEX-part-1.md): A\n")


@pytest.mark.parametrize("format", ["markdown", "sarif"])
def test_a_report_for_others_leaves_private_notes_out(make, git, format):
    body = "# Tax\n\nThe rate is in `src/tax.py`. " + "Round each line before adding them up. " * 9
    notes = {"INDEX.md": "[T](tax.md) [L](layofs.md)\n", "tax.md": body}
    project = make({"src/tax.py": "RATE = 1\n", ".gitignore": "layoffs*\n"}, "project")
    root = make(notes, "project/memory")
    git(project, "init")
    git(project, "add", ".")
    git(project, "commit", "-m", "Start")
    make({"layoffs.md": body, "layoffs-2.md": "[X](none.md)\n"}, "project/memory")
    assert "layoffs" in api.lint(root).render("text")
    assert "layofs.md" in api.lint(root).render(format)
    assert "layoffs" not in api.lint(root).render(format)
    (project / ".gitignore").unlink()
    (project / "src/tax.py").write_text("RATE = 2\n")
    assert "layoffs" not in api.lint(root, since="HEAD").render(format)


def write(root, path, text="# New\n"):
    ignore(root / path, text)


@pytest.mark.parametrize("rule", ["ops/", "/ops", "ops/*", "ops/**/*.md"])
def test_a_folder_outlasts_its_rule_until_it_is_shared(root, rule):
    ignore(root / ".gitignore", rule)
    (root / "ops/empty").mkdir()
    private_paths(root)
    (root / ".gitignore").unlink()
    private_paths(root)
    for path in ("ops/a.md", "ops/empty/b.md", "ops/new/c.md", "d.md"):
        write(root, path)
    assert present(root) == {SECRET, "ops/deploy.md", "ops/a.md", "ops/empty/b.md", "ops/new/c.md"}
    share(root, ["ops/new", "ops/a.md"])
    write(root, "ops/new/e.md")
    assert present(root) == {SECRET, "ops/deploy.md", "ops/empty/b.md"}
    share(root, ["ops"])
    write(root, "ops/f.md")
    assert present(root) == set()


@pytest.mark.parametrize("how", ["rename", "copy and delete", "skillmem"])
def test_a_private_folder_is_followed_and_its_exceptions_too(root, how):
    ignore(root / ".gitignore", "/ops/*\n!deploy.md\n")
    assert private_paths(root) == {SECRET}
    if how == "skillmem":
        api.move(root, "ops", "old/日记")
    else:
        (root / "old").mkdir()
        (shutil.move if how == "rename" else shutil.copytree)(root / "ops", root / "old/日记")
        shutil.rmtree(root / "ops", ignore_errors=True)
    write(root, "old/日记/new.md")
    write(root, "old/other.md")
    assert present(root) == {"old/日记/工资 单.md", "old/日记/new.md"}


def test_a_rule_for_some_names_makes_no_folder_private(root):
    ignore(root / ".gitignore", "*note*\nskillmem*\n工资*\n")
    private_paths(root)
    (root / ".gitignore").unlink()
    write(root, "ops/a.md")
    assert present(root) == {SECRET}


def test_a_moved_note_is_known_by_its_file_or_its_name_whatever_it_says(once_ignored):
    (once_ignored / SECRET).rename(once_ignored / "a.md").write_text("All new.\n")
    assert present(once_ignored) == {"a.md"}
    write(once_ignored, "ops/a.md", "Newer still.\n")
    (once_ignored / "a.md").unlink()
    assert present(once_ignored) == {"ops/a.md"}


@pytest.mark.parametrize("lost", ["state", "copy", "damaged state", "damaged copy"])
def test_the_record_or_its_copy_is_enough(root, lost):
    ignore(root / ".gitignore", "ops/\n")
    api.append(root, "INDEX.md", "More.\n")
    (root / ".gitignore").unlink()
    private_paths(root)
    file = root / ".skillmem/private.json" if "copy" in lost else next(state_folder().glob("private/*.json"))
    file.write_text("{") if "damaged" in lost else file.unlink()
    (root / SECRET).rename(root / "a.md")
    write(root, "ops/new.md")
    assert present(root) == {"a.md", "ops/deploy.md", "ops/new.md"}
    share(root, ["a.md"])
    assert present(root) == {"ops/deploy.md", "ops/new.md"}


def test_a_cloned_record_shares_nothing_and_has_no_other_file_read(root):
    ignore(root / ".gitignore", "工资*\n")
    forged = {"format": 1, "private": {"../key": []}, "shared": {SECRET: "工资*"}, "rules": [{"/x": "y"}]}
    for path, text in {"../key": "key\n", ".skillmem/.gitignore": "*"}.items():
        write(root, path, text)
    write(root, ".skillmem/private.json", json.dumps(forged))
    assert SECRET in private_paths(root)
    assert json.loads((root / ".skillmem/private.json").read_text())["private"]["../key"] == []


def test_git_passes_over_what_no_rule_covers_any_more_until_it_is_shared(root, git):
    exclude = root.parent / ".git/info/exclude"
    ignore(exclude, "*.log")
    ignore(root / ".gitignore", "ops/\n")
    private_paths(root)
    assert exclude.read_text() == "*.log"
    api.move(root, SECRET, "[a] 单.md", version=version_of(PAY.encode()))
    (root / ".gitignore").unlink()
    private_paths(root)
    write(root, "ops/new.md")
    git(root, "add", "-A")
    assert git(root, "ls-files").split() == ["INDEX.md"]
    share(root, ["ops", "[a] 单.md"])
    assert exclude.read_text() == "*.log\n"


def test_lint_fails_on_a_private_note_that_is_staged_for_the_first_time(once_ignored, git):
    def staged():
        return [each.path for each in api.lint(once_ignored) if each.rule == "private-note"]

    git(once_ignored, "add", "-A")
    assert staged() == [SECRET]
    git(once_ignored, "commit", "-m", "All")
    write(once_ignored, SECRET, "More.\n")
    git(once_ignored, "add", "-A")
    assert staged() == []


def test_the_rules_of_a_repository_inside_the_notebook_count(root, git):
    git(root / "ops", "init")
    ignore(root / "ops/.git/info/exclude", "工资*\n")
    assert private_paths(root) == {SECRET}


def test_a_moved_note_is_known_by_its_title_and_a_copy_with_more_lines_too(once_ignored):
    write(once_ignored, "copy.md", f"{PAY}More.\n")
    assert present(once_ignored) == {SECRET, "copy.md"}
    write(once_ignored, "new.md", "# Pay\n\nAll new.\n")
    (once_ignored / SECRET).unlink()
    assert present(once_ignored) == {"copy.md", "new.md"}


@pytest.mark.parametrize("whole", ["", "memory/\n"])
def test_rules_count_on_a_machine_without_git(root, monkeypatch, whole):
    ignore(root.parent / ".gitignore", f"!\n\n# Mine\r\nops/*\r\n{whole}")
    ignore(root / ".gitignore", "ops/*\r\n!deploy.md\r\n")
    monkeypatch.setenv("PATH", "")
    assert private_paths(root) == {SECRET}


def test_the_global_rules_count_in_a_repository_that_git_cannot_open(root, git, home):
    ignore(home / "rules", "工资*\n")
    git(home, "config", "--global", "core.excludesFile", "~/rules")
    ignore(root.parent / ".git/config", "[oops")
    assert private_paths(root) == {SECRET}


@pytest.mark.parametrize(
    "entry",
    [
        "1. [P](pay.md)",
        "| [P](pay.md) | x |",
        "- **[[pay]]**: x",
        "- 🔒 [P](pay.md): x\n  and y",
        "- [[pay]] [[a]]",
        "- [P](pay.md)\n\n  A second paragraph.",
        "> - [P](pay.md)\n>   and y",
        '- <a href="pay.md">P</a>',
        "- [P][My  Ref]\n\n[my ref]: pay.md",
    ],
)
def test_an_index_entry_of_any_shape_is_neither_sent_nor_committed(make, git, entry):
    kept = "- [A](a.md), and [P](pay.md)\n"
    root = make({"INDEX.md": f"{entry}\n{kept}", "a.md": "", "pay.md": PAY, ".gitignore": "pay.md"})
    assert plan_unlisting(root, ()).changes[0].after.decode().lstrip() == kept
    git(root, "init")
    git(root, "add", "-A")
    assert api.lint(root, select=["private-note"])[0].line == 1


@pytest.mark.parametrize("entry", ["- [Pay][p]: x", "- [P][]", "- [p]", "| [Pay][p] | x |", "- [A](a.md)"])
@pytest.mark.parametrize("definition", ["[p]: pay.md", '[P]: <pay.md> "Pay"', "[p]:\r\n  pay.md\r\n  'Pay'"])
def test_a_reference_link_to_a_private_note_goes_with_its_definition(make, entry, definition):
    kept = "- [p][a]\r\n\r\n[a]: a.md\r\n"
    root = make({"INDEX.md": f"{entry}\r\n{kept}{definition}\r\n".encode(), "a.md": "", "pay.md": PAY})
    ignore(root / ".gitignore", "pay.md")
    after = plan_unlisting(root, ()).changes[0].after.decode()
    assert after.removeprefix("- [A](a.md)\r\n") == kept


def test_a_write_notices_a_new_rule_in_a_folder_that_had_not_changed(root, monkeypatch):
    monkeypatch.setattr("skillmem.notebook.scan._TICK_NANOSECONDS", 0)
    assert private_paths(root, ["INDEX.md"]) == set()
    time.sleep(0.02)  # A tick of the file system's clock.
    write(root, "ops/new/a.md")
    ignore(root / "ops/new/.gitignore", "a.md")
    assert private_paths(root, ["INDEX.md"]) == {"ops/new/a.md"}


@pytest.mark.parametrize(
    ("entry", "left"),
    [
        ("- [Pay](ops/)\n", ""),
        ("- [Pay](pay.md)\n", ""),
        ("- [Offer 报价](moved.md)\n", ""),
        ("### [Pay](ops/pay.md)\n\nWhat I earn.\n\nNever force-push.\n", "\nNever force-push.\n"),
        ("### [Pay](ops/pay.md)\n\n[a]: a.md\n", "\n[a]: a.md\n"),
        ("- [A](a.md); [Pay](ops/pay.md) is old.\n- [[pay]]\n", "- [A](a.md); [Pay](ops/pay.md) is old.\n"),
        ("### [Pay](ops/pay.md)\n- [A](a.md)\n", "- [A](a.md)\n"),
        ("- Team: [A](a.md), [Pay](ops/pay.md)、[[pay]]\n", "- Team: [A](a.md)\n"),
    ],
)
def test_the_entry_of_a_private_folder_or_of_an_earlier_name_goes_too(make, entry, left):
    start = "# M\n- [Gone](gone.md)\n"
    root = make({"INDEX.md": start + entry, "ops/pay.md": "# Offer 报价\n", "a.md": "", ".gitignore": "ops/"})
    assert plan_unlisting(root, ()).changes[0].after.decode() == start + left


def test_the_entry_of_a_shared_note_that_is_missing_stays_beside_its_private_backup(make):
    root = make({"INDEX.md": "- [Pay](pay.md)\n", "old/pay.md": PAY, ".gitignore": "old/"})
    assert plan_unlisting(root, {"pay.md"}).changes == ()


def test_a_new_readme_is_not_the_private_one_that_has_gone(make):
    root = make({"diary/README.md": PAY, "a.md": "", ".gitignore": "diary/"})
    assert private_paths(root) == {"diary/README.md"}
    write(root, "README.md", "# About\n")
    (root / "diary/README.md").unlink()
    assert "README.md" not in private_paths(root)


def test_moving_the_last_note_out_of_a_private_folder_makes_no_other_folder_private(make):
    root = make({".gitignore": "diary/", "diary/pay.md": PAY})
    api.move(root, "diary/pay.md", "ops/pay.md", version=version_of(PAY.encode()))
    write(root, "ops/a.md")
    assert present(root) == {"ops/pay.md"}


def test_sync_names_a_private_note_that_no_rule_matches(make, git, tmp_path):
    root = make({".gitignore": "diary/", "diary/pay.md": PAY, "a.md": "A"})
    git(tmp_path, "init", "--bare", "remote.git")
    api.lint(root)
    (root / "diary").rename(root / "日记")
    api.sync(root, remote=str(tmp_path / "remote.git"))
    write(root, "日记/new.md")
    assert "日记/new.md is not synced: it is private." in api.sync(root).warnings


def test_the_records_of_a_lesson_file_become_private_with_it(make):
    own = {f"acme/LEARNED{end}" for end in (".md", ".retired.md", ".runs.md", ".d/a.md", ".d/a.change.md")}
    root = make({**dict.fromkeys(own, ""), "LEARNED.retired.md": "", ".gitignore": "acme/LEARNED.md"})
    assert private_paths(root) == own
    assert (share(root, ["acme/LEARNED.md"]), private_paths(root)) == (sorted(own), set())
    make({"new/LEARNED.d/a.md": "", "new/.gitignore": "LEARNED.md"})
    assert "new/LEARNED.d/a.md" in private_paths(root)


def test_a_rule_above_counts_though_its_repository_is_kept_elsewhere(make, home):
    root = make({"pay.md": PAY, "a.md": "", "b.md": "", "../../.gitignore": "x/notes/pay.md"}, "top/x/notes")
    ignore(home / ".config/git/ignore", "/b.md")
    assert private_paths(root) == {"pay.md", "b.md"}
