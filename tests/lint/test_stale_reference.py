from datetime import date, timedelta
from pathlib import Path

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.git import history as project_history
from skillmem.lint.lessons import example
from skillmem.lint.run import lint
from skillmem.notebook.stale_citations import StaleCitations

FILES = "src/kept.py src/a.py src/b.py src/配置.py lib/x.py lib/y.py util.py src/util.py local.env"


@pytest.fixture
def project(make, git):
    root = make(
        {name: f"# {name}\n" * 9 for name in FILES.split()} | {".skillmem.yml": "dir: memory"}, "project"
    )
    git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "-m", "Start")
    git(root, "rm", "src/a.py", "src/配置.py", "util.py", "local.env")
    git(root, "mv", "src/b.py", "src/c.py")
    git(root, "mv", "lib", "core")
    (root / ".gitignore").write_text("*.env\n")
    git(root, "commit", "-m", "Change")
    return root


@pytest.fixture
def stale(make, project):
    def stale(text, name="note.md", folder="project"):
        location = locate(make({name: text}, f"{folder}/memory"))
        found = lint(location.scan(), location.settings)
        return [(each.line, each.column, each.message) for each in found if each.rule == "stale-reference"]

    return stale


def test_each_path_is_reported_once_with_its_new_name(stale):
    text = "\ufeff见src/a.py和`src/配置.py`\r\nRun `python ./src/b.py:3`, in lib/ and src/a.py."
    assert stale(text) == [
        (1, 2, "`src/a.py` has been deleted"),
        (1, 12, "`src/配置.py` has been deleted"),
        (2, 13, "`./src/b.py` has been renamed to `src/c.py`"),
        (2, 31, "`lib/` has been renamed to `core/`"),
    ]


def test_what_is_not_reported(stale):
    for text in (
        "`src/kept.py`, `src/never.py`, `local.env`, `util.py` and https://example.com/src/a.py",
        "1. Like this:\n\n   ```sh\n   python src/a.py\n   ```",
        "Name a file, e.g. `src/a.py`.",
        "Edit `src/a.py`.\n\nLater, `src/a.py` was\ndeleted.",
        "See `src/a.py`. It no longer exists.",
        "## Files removed\n\n- `src/kept.py`\n- `src/a.py`",
        "`src/a.py` 已删除。",
        "Delete `src/a.py`.",
        "# Plan\n\n## Files to delete\n\nAll unused.\n\n- `src/kept.py`\n- `src/a.py`",
        "| File | Action |\n| - | - |\n| `src/a.py` | Delete |",
        "`src/a.py` didn't exist.",
        "[`src/a.py:3`](../src/a.py#L3)",
        "`src/b.py` → `src/c.py`",
        "[src/a.py](../src/a.py)",
    ):
        assert stale(text) == [], text
    assert stale("Delete the cache before you run `src/a.py`, and the error has gone.") != []
    assert stale("The cache was removed. Edit `src/a.py`.\n\n```\nx\n```\n") != []


@pytest.mark.parametrize(
    "text",
    [
        "- Delete: `src/kept.py`, `src/never.py` and `src/a.py`",
        "**Files (delete):** src/kept.py,\r\nsrc/a.py",
        "刪除：`src/kept.py`、`src/a.py`",
        "- Delete or empty: `src/a.py`",
        "Start by removing the unused `src/a.py`.",
        "We do not have a separate `src/a.py`.",
        "The service replaces Ann's `src/a.py`.",
        "- `./src/a.py` (remove once the service is up)",
        "- `src/a.py` - **DELETE**\r\n- `src/kept.py`",
        "- `src/a.py` → `tools/start.py`",
        "~~Run `src/a.py` first.~~",
        "Do not create `src/a.py`.",
        "只删了 src/a.py。",
        "`src/a.py` 整层删除；其余不变。",
        "The script generates `src/a.py`.",
        "`src/b.py` was slow.\n\n```\nb.py -> c.py\n```",
        "| Было | Стало |\n| - | - |\n| `src/a.py` | `core/a.py` |",
        "| `src/a.py` | 900 lines | `a/`, in three modules |",
        "Edit `src/a.py`.\n\n- Delete the 90-line `a.py`",
        "Edit `src/a.py`.\n\nWe removed the old [`a.py`](../src/a.py).",
        "Edit `lib/x.py`.\n\nDeleted the whole lib/ folder.",
    ],
)
def test_a_path_that_the_note_removes_or_replaces_is_not_reported(stale, text):
    assert stale(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Remove the timeout from `src/kept.py` and `src/a.py`.",
        "Remove retries in `src/a.py`.",
        "Remove `retry` and `src/a.py` hangs.",
        "Remove logging (`src/a.py`).",
        "Delete `src/kept.py`. `src/a.py` does the same.",
        "- `src/a.py`: remove the timeout",
        "See `src/a.py` → Options.",
        "`src/a.py` reads `data/`.",
        "| `src/a.py` | `tests/test_a.py` |",
        "| `src/a.py` | `build/a.pyc` |",
        "Edit `src/a.py`.\n\nRemoved the imports from `a.py`.",
        "Edit `src/a.py`.\n\nRemoved `tests/a.py`. Removed `data.py`. Removed `a.pyc`.",
        "Edit `src/a.py`.\n\nRemove the `src/` prefix.",
        "There is no `a.py` yet.\n\nCreate `src/a.py`.",
    ],
)
def test_a_removal_of_something_else_does_not_hide_a_path(stale, text):
    assert [message for *_, message in stale(text)] == ["`src/a.py` has been deleted"]


def test_each_active_lesson_is_reported(stale):
    lessons = [example(title, Evidence="`src/a.py`") for title in ("One", "Delete the cache first")]
    text = "\n".join((*lessons, example("Three", Evidence="`src/a.py`", Status="retired")))
    assert [line for line, *_ in stale(text, "LEARNED.md")] == [6, 14]


def test_shallow_and_sparse_clones_give_nothing(stale, project, git):
    git(project, "clone", "--sparse", project, "../sparse")
    git(project, "commit", "--allow-empty", "-m", "More")
    git(project, "clone", "--depth=2", project.as_uri(), "../cut")
    assert stale("`src/a.py`", folder="cut") == []
    assert stale("`src/kept.py` `src/`", folder="sparse") == []


def test_history_is_read_only_when_the_commit_changes(stale, project, git, monkeypatch):
    text = "`src/b.py` `src/a.py`"
    before = stale(text)
    with monkeypatch.context() as patch:
        patch.delattr(project_history, "_updated")
        assert stale(text) == before
    git(project, "mv", "src/c.py", "src/d.py")
    assert stale(text)[0][2] == "`src/b.py` has been renamed to `src/d.py`"
    git(project, "checkout", "HEAD~", "--", "src/a.py")
    git(project, "commit", "-m", "Again")
    assert stale(text) == [(1, 2, "`src/b.py` has been renamed to `src/d.py`")]
    git(project, "reset", "--hard", "HEAD~")
    assert stale(text) == before


def test_a_hurried_reader_leaves_a_slow_history_to_the_background(project, monkeypatch):
    started = []
    monkeypatch.setattr(project_history, "_HURRIED_TIMEOUT", 0)
    monkeypatch.setattr(
        "skillmem.workers.detached.start_detached", lambda *arguments: started.append(arguments)
    )
    assert StaleCitations(project, project, hurried=True).stale("a.md", "src/a.py") == []
    project_history.read_history(Path(started[0][1]))
    assert StaleCitations(project, project, hurried=True).stale("a.md", "src/a.py")[0].cited == "src/a.py"


def test_a_glob_that_matches_nothing(stale):
    text = "---\npaths:\n  - src/**/*.{py,ts}\n  - core\n  - '*.py'\n"
    text += "  - ./src/kept.py\n  - old/*.py\n  - ../*\n---\n"
    assert stale(text) == [
        (7, 5, "`old/*.py` in `paths` matches no file of the project"),
        (8, 5, "`../*` in `paths` matches no file of the project"),
    ]


def test_recall_marks_the_passage(cli, make, project):
    text = "# Walrus certificate\n\nRotate the walrus certificate with `src/{}.py`.\n"
    for name, marked in (("b", True), ("kept", False)):
        make({"walrus.md": text.format(name)}, "project/memory")
        block = cli("recall", "rotate the walrus certificate", "--threshold=0", cwd=project).out
        assert "Rotate the walrus" in block
        assert ("Possibly out of date: `src/b.py` has been renamed to `src/c.py`" in block) == marked


def test_a_renamed_note_is_reported_by_its_path_and_not_by_its_bare_name(stale, make, project, git):
    make({"ops/old.md": "# Steps\n", "plan.md": "# Plan\n"}, "project/memory")
    git(project, "add", ".")
    git(project, "commit", "-m", "Notes")
    git(project / "memory", "mv", "ops/old.md", "ops/new.md")
    git(project / "memory", "mv", "plan.md", "plans.md")
    assert stale("`ops/old.md`, `plan.md`") == [(1, 2, "`ops/old.md` has been renamed to `ops/new.md`")]


def test_a_glob_is_reported_where_it_is_declared(stale):
    text = "---\ntitle: The old/*.py files\npaths:\n  - src/*.py\n  - rc/*.py\n  - old/*.py\n---\n"
    assert [place for *place, _ in stale(text)] == [[5, 5], [6, 5]]
    lesson = example("Keep old/*.py small", Paths="`old/*.py`")
    assert [line for line, *_ in stale(lesson, "LEARNED.md")] == [8, 5, 6]


def test_a_path_cited_by_its_last_parts(stale, make, project, git):
    make({f"app/billing/{name}.py": f"# {name}\n" * 9 for name in ("tax", "fee", "kept", "new")}, "project")
    git(project, "add", ".")
    git(project, "commit", "-m", "Add")
    git(project, "mv", "app/billing/tax.py", "app/billing/vat.py")
    git(project, "rm", "app/billing/fee.py")
    git(project, "commit", "-m", "Change")
    (project / "app/billing/new.py").rename(project / "src/new.py")
    text = "`billing/tax.py` `fee.py` `billing/kept.py` `illing/fee.py` `./fee.py` `new.py` `billing/new.py`"
    assert [message for *_, message in stale(text)] == [
        "`billing/tax.py` has been renamed to `billing/vat.py`",
        "`fee.py` has been deleted",
        "`billing/new.py` has been deleted or moved",
    ]


def test_a_path_that_went_before_the_note_was_written(stale, make, project, git):
    assert len(stale("`a.py` `src/b.py`")) == 2
    git(project, "add", ".")
    git(project, "commit", "-m", "Note", f"--date={date.today() + timedelta(5)}T12:00:00")
    assert [message for *_, message in stale("`a.py` `src/b.py`")] == [
        "`src/b.py` has been renamed to `src/c.py`"
    ]
    assert api.fix(project / "memory").changed == ()
    git(project, "commit", "--amend", "-m", "Note", f"--date={date.today() + timedelta(40)}T12:00:00")
    assert stale("`a.py` `src/b.py`") == []


def test_a_confirmed_or_retired_note(stale):
    assert stale("---\nstatus: retired\npaths: [old/*]\n---\n`src/a.py`") == []
    text = (
        '---\nlast_confirmed: 2020-01-01\nknown_gone: ["src/a.py"]\n---\n`src/a.py`, `./src/a.py`, `src/b.py`'
    )
    assert [message for *_, message in stale(text)] == ["`src/b.py` has been renamed to `src/c.py`"]


def test_confirming_covers_what_is_gone_by_then(stale, project, git):
    assert len(stale("---\npaths: [old/*]\n---\n`src/a.py` `src/kept.py`\n")) == 2
    api.confirm_note(project / "memory", "note.md")
    git(project, "rm", "src/kept.py")
    found = api.lint(project / "memory", select=["stale"])
    assert [each.message for each in found] == ["`src/kept.py` has been deleted or moved"]


def test_fix_follows_renames_and_leaves_what_tells_of_them(cli, make, project, git):
    git(project, "mv", "src/c.py", "core/d.py")
    git(project, "commit", "-m", "Again")
    told = "We moved `src/b.py` to `core/d.py`.\r\n\r\n"
    told += "```\r\nsrc/b.py\r\n```\r\n\r\nSee `git show v1:src/b.py`.\r\n"
    told += "\r\n`src/b.py` <!-- skillmem-ignore -->\r\n"
    told += "\r\n## In src/b.py\r\n\r\n[Up](#in-srcbpy)\r\n"
    text = "\ufeff见`{0}:3`和 ./{0}。[x](X.md)\r\n\r\nIn `{1}/`, `{1}\\x.py` and `src/a.py`.\r\n\r\n" + told
    root = make({"note.md": text.format("src/b.py", "lib"), "x.md": "# X\n"}, "project/memory")
    before = (root / "note.md").read_bytes()
    assert "+In `core/`" in cli("lint", "--fix", "--dry-run", cwd=project).out
    assert (root / "note.md").read_bytes() == before
    assert "repair 1 link and update 4 cited paths" in cli("lint", "--fix", cwd=project).err
    assert (root / "note.md").read_bytes().decode() == text.format("core/d.py", "core").replace(
        "X.md", "x.md"
    )
    cli("undo", cwd=project)
    assert (root / "note.md").read_bytes() == before


def test_fix_leaves_a_path_that_is_cited_for_its_old_place(make, project):
    left = [
        "| x | `lib/x.py` | local, needs promotion |",
        "`lib/x.py` has the parser.\n\nNext: relocate all of `lib/` to the shared package.",
        "Never import `lib/x.py`; it belongs in the shared package.",
        "把 `lib/x.py` 移到共享目录。",
        "计划将 `lib/x.py` 迁移至共享目录。",
        "## Before\r\n\r\n`lib/x.py`\r\n\r\n## After\r\n\r\n`core/x.py`",
        "**Wrong:** `lib/x.py`\n\n**Right:** `core/x.py`",
        "Run `cd tools && python lib/x.py`.",
        "Old layout:\n\n- `lib/x.py`",
        "| What | 旧路径 |\n| - | - |\n| Parser | `lib/x.py` |",
    ]
    mended = ["数据库迁移在 `lib/x.py`。", "## Before you start\n\n`lib/x.py` extracts the text to parse."]
    root = make({f"{at}.md": text for at, text in enumerate(mended + left)}, "project/memory")
    assert api.fix(root).changed == ("0.md", "1.md")


def test_fix_leaves_a_name_that_the_text_is_about(make, project, git):
    make({"db/003_users.sql": "users\n" * 9, "sdk/target.test.ts": "test\n" * 9}, "project")
    git(project, "add", ".")
    git(project, "commit", "-m", "Add")
    git(project, "mv", "db/003_users.sql", "db/004_users.sql")
    git(project, "mv", "sdk/target.test.ts", "sdk/provider.test.ts")
    git(project, "commit", "-m", "Rename")
    texts = [
        "`db/003_users.sql` makes the table.",
        "Two migrations share `003`: `db/003_users.sql` and another.",
        "Files: `sdk/target.test.ts`, and perhaps `sdk/provider.ts`.",
    ]
    root = make({f"{at}.md": text for at, text in enumerate(texts)}, "project/memory")
    assert [each.fixable for each in api.lint(root, select=["stale"])] == [True, False, False]


def test_fix_sends_no_reader_into_an_archive(make, project, git):
    (project / "archive").mkdir()
    git(project, "mv", "src/kept.py", "archive/kept.py")
    git(project, "commit", "-m", "Retire")
    root = make({"note.md": "Add each route to `src/kept.py`."}, "project/memory")
    assert [each.fixable for each in api.lint(root, select=["stale"])] == [False]


def test_fix_leaves_a_new_name_that_is_in_doubt(make, project, git):
    make({f"old/{name}.py": f"# {name}\n" * 9 for name in "abc"} | {"one/pay/x.ts": "x\n" * 9}, "project")
    git(project, "add", ".")
    git(project, "commit", "-m", "Add")
    git(project, "rm", "-r", "old", "one")
    moved = {"new/a.py": "# a\n" * 9, "new/b.py": "# b\n" * 9, "other/c.py": "# c\n" * 9}
    make(moved | {"copy/x.ts": "x\n" * 9, "two/pay/x.ts": "x\n" * 8 + "y\n"}, "project")
    git(project, "add", ".")
    git(project, "commit", "-m", "Split")
    root = make({"note.md": "`old/`\n\n`one/pay/x.ts`\n\n`old/c.py`\n"}, "project/memory")
    assert [each.fixable for each in api.lint(root, select=["stale"])] == [False, False, True]


def test_a_file_that_was_rewritten_as_its_folder_moved(stale, make, project, git):
    make({"core/z.py": "# z\n" * 9}, "project")
    git(project, "add", ".")
    git(project, "commit", "-m", "Add")
    git(project, "mv", "core", "engine")
    assert stale("`core/`") == [(1, 2, "`core/` has been renamed to `engine/`")]
    (project / "engine/z.py").write_text("all new\n")
    git(project, "commit", "-am", "Move")
    assert stale("`core/z.py`") == [(1, 2, "`core/z.py` has been renamed to `engine/z.py`")]


def test_a_shallow_clone_is_told_what_it_lacks_and_claims_nothing_as_fixed(cli, stale, project, git):
    stale("`src/a.py`")
    cli("lint", "--write-baseline", cwd=project)
    git(project, "add", ".")
    git(project, "commit", "-m", "Baseline")
    git(project, "clone", "--depth=1", project.as_uri(), "../cut")
    cut = project.parent / "cut"
    found = cli("lint", "--json", cwd=cut).json
    assert (found["baseline"]["fixed"], "git fetch --unshallow" in found["warnings"][0]) == (0, True)
    cli("lint", "--write-baseline", cwd=cut)
    assert "stale-reference" in (cut / "memory/.skillmem-baseline").read_text()
