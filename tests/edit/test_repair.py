import pytest

from skillmem import api
from skillmem.api import fix
from skillmem.git.run import Git
from tests.soak import cases
from tests.store.notebooks import delete


def texts(root):
    return {file.relative_to(root).as_posix(): file.read_bytes().decode() for file in root.rglob("*.md")}


def test_fix_follows_renames_in_git(make, git):
    index = "[a](one.md#top) [[one|it]] [c](../src/a.py) [d](ops/run.md) [e](gone.md) [f](ops/list.md)\r\n"
    notes = {"INDEX.md": index, "one.md": "# One\n", "gone.md": "Gone\n", "ops/list.md": "List\n"}
    root = make(notes | {"ops/run.md": "[it](list.md)\n", "../src/a.py": "a = 1\n"}, "project/notes")
    git(root.parent, "init")
    git(root.parent, "add", ".")
    for command in (
        "mv ops/run.md start.md",
        "mv one.md two.md",
        "mv two.md 三.md",
        "rm gone.md",
        "mv ../src ../lib",
        "status",
    ):
        git(root, "commit", "-m", "Change")
        git(root, *command.split())
    fix(root)
    assert texts(root)["start.md"] == "[it](ops/list.md)\n"
    assert texts(root)["INDEX.md"] == (
        "[a](三.md#top) [[三|it]] [c](../lib/a.py) [d](start.md) [e](gone.md) [f](ops/list.md)\r\n"
    )


@pytest.mark.parametrize("in_git", [True, False])
def test_an_unsafe_fix_leaves_a_link_that_may_mean_a_deleted_note(make, git, in_git):
    left = "[a](reset.md) [b](重置.md) [c](en/zh/words.md)"
    names = (
        "staging/reset.md",
        "测试/重置.md",
        "prod/reset.md",
        "生产/重置.md",
        "zh/en/words.md",
        "a/run.md",
    )
    root = make({"INDEX.md": f"{left} [d](run.md)", **{name: name for name in names}})
    if in_git:
        for command in ("init", "add .", "commit -m Add", "rm -r staging 测试", "mv a b", "commit -m Change"):
            git(root, *command.split())
    else:
        delete(root, names[0])
        delete(root, names[1])
        api.move(root, "a", "b")
    fix(root, unsafe=True)
    assert texts(root)["INDEX.md"] == f"{left} [d](b/run.md)"


def test_an_unsafe_fix_takes_only_the_one_likely_target(make):
    names = ("deploy-steps.md", "adr-017-review.md", "a/setup.md", "b/setup.md", "cache-a.md", "cache-b.md")
    left = "[c](adr-014-review.md) [d](setup.md) [e](cache-c.md)\n"
    root = make({"INDEX.md": f"[a](deploy-step.md#x) [[deplyo-steps]] {left}", **dict.fromkeys(names, "")})
    assert fix(root).changed == ()
    fix(root, unsafe=True)
    assert texts(root)["INDEX.md"] == f"[a](deploy-steps.md#x) [[deploy-steps]] {left}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            '\ufeff[a `]` [b]](x.md "t") `[c](x.md)`\r\n[部署\r\n步骤](<x y.md>)',
            "\ufeffa `]` [b] (t) `[c](x.md)`\r\n部署\r\n步骤",
        ),
        ("> [a][q]\r\n>\r\n> [q]: x.md\r\n> More", "> a\r\n>\r\n> \r\n> More"),
        ("[![alt](x.png)](../x.md) [![alt](x.png)](INDEX.md) ![](x.png)", "alt [alt](INDEX.md) x.png"),
        (
            "[[x]] [[x|shown]] ![[x.png|300]]\n\n| a |\n| - |\n| [[x\\|b]] |",
            "x shown x.png\n\n| a |\n| - |\n| b |",
        ),
        (
            "[a][X], [x][], [x] and [x](INDEX.md)\n\n[x]: x.md 't'\nEnd",
            "a (t), x (t), x (t) and [x](INDEX.md)\n\nEnd",
        ),
        ("![[x.png|the valve|300]] ![[plan|冬季 steps]]", "the valve 冬季 steps"),
        (
            "[owner](weekdays-only) [it](Node.js) [负责人](仅工作日)",
            "owner (weekdays-only) it (Node.js) 负责人 (仅工作日)",
        ),
        ("Call handlers[name](event) and[it](x.pdf).", "Call handlers[name]\\(event) andit."),
        ('<img src=x.png alt=valve title="in winter"> [a]\n\n[a]: soon', "valve in winter a (soon)\n\n"),
        ('<a href="x.md">a <a href="x.md">b</a>', '<a href="x.md">a b'),
        (
            '<video src="v.mp4" poster="p.png">a</video> [b](x.md)',
            '<video src="v.mp4" poster="p.png">a</video> b',
        ),
        ('<a href="x.md">a</a> <img alt="b" src="x.png">', "a b"),
        (
            "[shop](www.example.com) [m](/Users/me/a.md) [h](#no)",
            "shop (www.example.com) [m](/Users/me/a.md) [h](#no)",
        ),
        (
            "[a](x.md) <!-- skillmem-ignore -->\n\n```\n[\n```\n[b](x.md)",
            "[a](x.md) <!-- skillmem-ignore -->\n\n```\n[\n```\nb",
        ),
        ('---\nsee: "[[x]]"\nor: "[a: b](x.md)"\n---\n', '---\nsee: "x"\nor: "a: b"\n---\n'),
    ],
)
def test_dead_links_become_their_text(make, before, after):
    root = make({"INDEX.md": before})
    assert fix(root, unlink_dead=True).warnings == ()
    assert texts(root) == {"INDEX.md": after}


def test_every_repair_is_one_operation(make):
    files = {"INDEX.md": "[a](x.md) [b](Deploy.md) [c](deplyo.md)", "deploy.md": "[[x]]"}
    root = make(files)
    assert "+a [b](deploy.md) [c](deploy.md)" in fix(root, unsafe=True, unlink_dead=True, dry_run=True).diff
    assert texts(root) == files
    assert fix(root, unlink_dead=True, select=["dead-wikilink"], dry_run=True).changed == ("deploy.md",)
    assert fix(root, unsafe=True, unlink_dead=True).summary == "repair 2 links and unlink 2 dead links"
    api.undo(root)
    assert texts(root) == files


def test_conflicts_are_settled_in_the_same_operation(make):
    index = "# Memory\n\n<<<<<<< HEAD\n- [A](a.md)\n||||||| base\n=======\n- [B](b.md)\n>>>>>>> other\n"
    root = make({"INDEX.md": index, "a.md": "[b](B.md)", "b.md": ""})
    assert fix(root, select=["dead-link"], dry_run=True).changed == ("a.md",)
    assert fix(root).changed == ("INDEX.md", "a.md")
    assert api.lint(root) == []


def test_the_links_of_a_settled_file_are_repaired_too(make):
    index = "# Memory\n\n<<<<<<< HEAD\n- [A](A.md)\n||||||| base\n=======\n- [B](b)\n>>>>>>> other\n"
    root = make(files := {"INDEX.md": index, "a.md": "", "b.md": ""})
    assert fix(root).summary == "repair 2 links and settle the conflicts in 1 note"
    assert sorted(texts(root)["INDEX.md"].splitlines()) == ["", "# Memory", "- [A](a.md)", "- [B](b.md)"]
    api.undo(root)
    assert texts(root) == files


@pytest.mark.parametrize(
    ("written", "other"),
    [
        ("staging/reset.md", "prod/reset.md"),
        ("staging/reset.md", "reset.md"),
        ("enable-cache.md", "disable-cache.md"),
        ("install.md", "uninstall.md"),
        ("encrypt-backups.md", "decrypt-backups.md"),
        ("http-proxy.md", "https-proxy.md"),
        ("mysql-setup.md", "mssql-setup.md"),
        ("api.md", "api-v2.md"),
        ("c-style.md", "c++-style.md"),
        ("contact.md", "contract.md"),
        ("trail.md", "trial.md"),
        ("rest.md", "reset.md"),
        ("红烧肉.md", "红烧鱼.md"),
    ],
)
def test_no_fix_picks_a_note_that_means_something_else(make, written, other):
    root = make({"INDEX.md": f"[Contact]({written})\n", other: "# Other\n"})
    assert fix(root, unsafe=True).changed == ()


@pytest.mark.parametrize("witness", ["git", "history"])
def test_a_deleted_note_has_no_successor_and_a_moved_one_is_known_by_its_text(make, git, witness):
    notes = {"ops/INDEX.md": "[a](reset.md) [b](step.md) [c](lost.md)\n", "ops/lost.md": "# Lost\n"}
    root = make(
        notes | {name: f"# {name}\n" for name in ("ops/reset.md", "reset.md", "ops/step.md", "ops/steps.md")}
    )
    if witness == "git":
        for command in ("init", "add .", "commit -m Start"):
            git(root, *command.split())
    else:
        api.snapshot(root)
    (root / "ops/reset.md").unlink()
    (root / "ops/step.md").unlink()
    (root / "db").mkdir()
    (root / "ops/lost.md").rename(root / "db/lost.md")
    fix(root, unsafe=True)
    assert texts(root)["ops/INDEX.md"] == "[a](reset.md) [b](step.md) [c](../db/lost.md)\n"


HISTORIES = {
    "another spelling": ("[a](gone) [b](Gone.md)", "gone.md=A sub/gone.md=B", "rm gone.md"),
    "an older twin": ("[a](a/x.md)", "a/x.md=A b/x.md=A", "unlink a/x.md"),
    "a deleted namesake": ("[[x]]", "x.md=A", "mv x.md y.md", "sub/x.md=B", "rm sub/x.md"),
    "a name used again": ("[a](x.md) [[x]]", "x.md=A", "mv x.md y.md", "rm y.md", "y.md=B"),
    "a namesake in a moved folder": ("[a](a/x.md)", "a/x.md=A a/y.md=B a/z.md=C", "mv a b; b/x.md=D"),
    "empty files": ("[a](x.md) [[x]]", "x.md=", "rm x.md; y.md="),
}


@pytest.mark.parametrize("name", cases(HISTORIES, quick=2))
def test_a_link_to_a_deleted_note_stays_dead(make, git, name):
    links, *commits = HISTORIES[name]
    root = make({"INDEX.md": links})
    git(root, "init")
    for commit in commits:
        if commit.startswith("unlink"):
            (root / commit.split()[1]).unlink()
            continue
        for words in map(str.split, commit.split(";")):
            if "=" in words[0]:
                make({path: f"{text}\n" * 9 * len(text) for path, text in (one.split("=") for one in words)})
            else:
                git(root, *words)
        git(root, "add", ".")
        git(root, "commit", "-m", "Change")
    assert fix(root, unsafe=True).changed == ()


STEPS = "".join(f"{number}. Check that replica {number} has caught up.\n" for number in range(1, 9))
PAIRS = {
    "one template": ("staging/reset.md", "# Reset\nOn staging.", "prod/reset.md", "# Reset\nOn prod.", False),
    "a move and more text": ("a/reset.md", "# Reset\nDo it.", "b/wipe.md", "# Reset\r\nDo it twice.", True),
    "one folder": ("reset-eu.md", "Use db-1.", "reset-us.md", "Use db-2.", False),
    "a word less": ("staging/reset.md", "Drop the staging data.", "prod/reset.md", "Drop the data.", False),
    "a longer name": ("reset.md", "Use db-1.", "reset-prod.md", "Use db-2.", False),
    "a longer title": ("a/reset.md", "\ufeff# Reset", "b/reset.md", "\ufeff# Reset production", False),
    "another title": ("reset.md", "# Reset staging", "prod/reset.md", "# Reset production", False),
    "Chinese": ("测试/重置.md", "# 重置\n清空测试库。", "生产/重置.md", "# 重置\n清空生产库。", False),
    "a host": ("a/reset.md", "[Do](https://a.test/x)", "b/reset.md", "[Do](https://b.test/x)", False),
    "into a folder": ("reset.md", "# Reset\nWipe it.", "prod/reset.md", "# Reset\nKeep it.", False),
    "its imports follow": ("a/x.ts", 'import db from "./db"', "b/y.ts", 'import db from "@core"', True),
    "code that was edited": ("a/x.py", "# X\nclass Cache: ...", "a/y.py", "# Y\nclass Store: ...", True),
    "other code": ("a/x.py", "add_users " * 6, "a/y.py", "drop_orders " * 6, False),
    "a filled-in setting": ("a/x.yml", "host: db-1", "b/x.yml", "host: db-2", False),
    "its links follow": ("a/reset.md", "[It](../b/x.md)", "b/reset.md", "[It](x.md)", True),
    "a setting in a folder": ("x.yml", "host: db-1", "ops/x.yml", "host: db-2", True),
}


@pytest.mark.parametrize("name", cases(PAIRS, quick=2))
def test_a_similar_note_is_a_moved_one_only_if_it_keeps_its_text(make, git, name):
    old, before, new, after, is_moved = PAIRS[name]
    root = make({"INDEX.md": f"[It]({old})\n", "b/x.md": "", old: f"{before}\n{STEPS}"})
    for command in ("init", "add .", "commit -m Start", f"rm {old}"):
        git(root, *command.split())
    make({new: f"{after}\n{STEPS}"})
    git(root, "add", ".")
    for command in ("status", "commit -m Replace", f"mv {new} last{new[-3:]}"):
        git(root, *command.split())
        assert ("INDEX.md" in fix(root, unsafe=True, dry_run=True).changed) == is_moved


@pytest.mark.parametrize("reused", ["a.md", "b.md"])
def test_a_move_does_not_speak_for_a_later_note_of_the_same_name(make, reused):
    root = make({"INDEX.md": "[it](a.md)\n", "a.md": "# First\n"})
    api.move(root, "a.md", "b.md", version=api.read_note(root, "a.md").version, links=False)
    if reused == "a.md":
        api.append(root, "a.md", "# Second\n")
    api.delete(root, reused, version=api.read_note(root, reused).version)
    api.append(root, "b.md", "# Third\n")
    assert fix(root).changed == ()


@pytest.mark.parametrize("then", ["add .", "commit -am Markers"])
@pytest.mark.parametrize("kept", ["", "- [Old](old.md)\n"])
def test_settling_markers_brings_no_removed_line_back(make, git, then, kept):
    root = make({"INDEX.md": "# M\n\n- [Old](old.md)\n", "old.md": "", "a.md": "", "b.md": ""})
    for command in ("init -b main", "add .", "commit -m Start", "checkout -b other"):
        git(root, *command.split())
    for lines, branch in (("- [Old](old.md)\n- [A](a.md)\n", "main"), (f"{kept}- [B](b.md)\n", "main")):
        (root / "INDEX.md").write_text(f"# M\n\n{lines}")
        git(root, "commit", "-am", "Edit")
        git(root, "checkout", branch)
    assert Git(root).attempt("-c", "user.name=a", "-c", "user.email=a@b", "merge", "other").returncode == 1
    git(root, *then.split())
    fix(root)
    assert (root / "INDEX.md").read_text() == f"# M\n\n{kept}- [A](a.md)\n- [B](b.md)\n"
