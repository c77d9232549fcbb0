import asyncio
import json
import os
import re
import subprocess
import sys
from hashlib import sha256

import pytest

from skillmem.agents.receipts import read_receipts
from skillmem.lint.rules import duplicate_note
from skillmem.notebook.status import note_status
from tests.soak import soak

sdk = pytest.importorskip("mcp.client.client")

TOKEN = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"
NOTE = "\ufeff# 灰度发布\r\n\r\n发布之前先备份数据库。\r\n"
SHELL = re.compile(r"(?:`|  )skillmem | --[a-z]")
LESSON = {
    "title": "Pin ruff",
    "context": "CI broke.",
    "conclusion": "Pin ruff with == in tox.ini.",
    "evidence": "Run 4.",
}


@pytest.fixture
def root(make):
    return make({"INDEX.md": "# Memory\n\n- [发布](<运维/a b.md>)\n", "运维/a b.md": NOTE})


@pytest.mark.parametrize(
    ("read_only", "mode"), [(False, "auto"), (True, "legacy"), soak(True, "auto"), soak(False, "legacy")]
)
def test_over_stdio_the_hints_and_the_mode_hold(root, read_only, mode):
    from mcp import StdioServerParameters

    arguments = ["-m", "skillmem", "mcp", "--dir", str(root), *["--read-only"] * read_only]

    async def session():
        server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        async with sdk.Client(server, mode=mode) as client:
            written = await client.call_tool("write", {"path": "new.md", "content": "# New\n"})
            wrong = await client.call_tool("search", {"query": "x", "top": 0})
            return (await client.list_tools()).tools, written, wrong

    tools, written, wrong = asyncio.run(session())
    names = "write append edit learn confirm retire retire_note confirm_note merge_notes split_index"
    changing = {} if read_only else dict.fromkeys(names.split(), False)
    hints = {tool.name: tool.annotations.read_only_hint for tool in tools}
    assert hints == dict.fromkeys(("search", "read", "list", "lint", "review"), True) | changing
    destructive = {tool.name for tool in tools if tool.annotations.destructive_hint}
    assert destructive == set(changing) - {"append", "confirm", "confirm_note"}
    assert [tool.name for tool in tools if tool.annotations.open_world_hint] == ["search"]
    assert all(0 < len(tool.description) < 120 for tool in tools)
    assert (written.is_error, (root / "new.md").exists(), wrong.is_error) == (read_only, not read_only, True)


def test_reading_is_exact_leaves_a_receipt_and_touches_nothing(call, root):
    version = sha256(NOTE.encode()).hexdigest()
    note = {"path": "运维/a b.md", "title": "灰度发布", "version": version}
    assert call("read", path="运维/a b.md") == note | {"content": NOTE, "root": str(root)}
    listing = {"root": str(root), "left_out": 0}
    assert call("list", search="备份") == listing | {"notes": [note | {"unsupported": None}]}
    assert [result["path"] for result in call("search", query="备份")["results"]] == ["运维/a b.md"]
    assert call("lint") == listing | {"diagnostics": []}
    assert [(receipt.tool, receipt.notes) for receipt in read_receipts()] == [("mcp", ("运维/a b.md",))]
    assert sorted(file.name for file in root.iterdir()) == ["INDEX.md", "运维"]


def test_a_file_name_that_is_not_utf8_is_still_listed(call, make):
    make({"caf\udce9.md": "narwhal"})
    assert [note["path"] for note in call("list", search="narwhal")["notes"]] == ["caf?.md"]


def test_a_write_needs_the_current_version(call, root):
    created = call("write", path="a.md", content='{"a": 1}')
    assert (created["changed"], (root / "a.md").read_text()) == (["a.md", "INDEX.md"], '{"a": 1}')
    for stale in (None, "0" * 64):
        error = call("write", path="a.md", content="other", version=stale)["error"]
        assert (error["code"], error["version"]) == ("conflict", created["version"])
    call("write", path="a.md", content="newer\n", version=created["version"])
    assert (root / "a.md").read_text() == "newer\n"


@pytest.mark.parametrize(
    ("tool", "arguments", "code"),
    [
        ("read", {"path": "../outside.md"}, "bad-path"),
        ("read", {"path": "link.md"}, "symlink"),
        ("read", {"path": "INDX.md"}, "not-found"),
        ("write", {"path": ".skillmem.yml", "content": "x"}, "bad-path"),
        ("write", {"path": "a.md", "content": TOKEN}, "secret"),
        ("write", {"path": "a.md", "content": "x" * 1_048_577}, "too-large"),
        (
            "write",
            {"path": "运维/a b.md", "content": "", "version": sha256(NOTE.encode()).hexdigest()},
            "empty",
        ),
        ("append", {"path": "INDEX.md", "content": TOKEN}, "secret"),
        ("edit", {"path": "INDEX.md", "old": "Memory", "new": TOKEN}, "secret"),
        ("edit", {"path": "INDEX.md", "old": "Memory", "new": "x" * 1_048_570}, "too-large"),
        ("edit", {"path": "INDEX.md", "old": "Memory", "new": "x", "version": "0" * 64}, "conflict"),
        ("edit", {"path": "INDEX.md", "old": "memory", "new": "x"}, "no-match"),
        ("edit", {"path": "INDEX.md", "old": "\n", "new": "x"}, "several-matches"),
        ("edit", {"path": "INDEX.md", "old": "", "new": "x"}, "usage"),
        ("edit", {"path": "运维/a b.md", "old": NOTE, "new": ""}, "empty"),
        ("edit", {"path": "link.md", "old": "outside", "new": "x"}, "symlink"),
        ("edit", {"path": "../outside.md", "old": "outside", "new": "x"}, "bad-path"),
        ("learn", LESSON | {"evidence": TOKEN}, "secret"),
        ("learn", LESSON | {"conclusion": "Be careful with imports."}, "vague"),
        ("confirm", {"id": "ffffff", "evidence": "Again."}, "not-found"),
    ],
    ids=range(20),
)
def test_the_commands_guards_hold(call, root, tool, arguments, code):
    (root.parent / "outside.md").write_text("outside")
    (root / "link.md").symlink_to(root.parent / "outside.md")
    before = {file: file.read_bytes() for file in root.rglob("*.md")}
    error = call(tool, **arguments)["error"]
    assert error["code"] == code and TOKEN not in json.dumps(error)
    assert not SHELL.search(error["message"])
    assert {file: file.read_bytes() for file in root.rglob("*.md")} == before


def test_a_repeated_lesson_points_at_the_one_to_confirm(call):
    learned = call("learn", **LESSON)
    assert (learned["path"], learned["confidence"]) == ("LEARNED.md", "low")
    assert call("learn", **LESSON)["error"]["id"] == learned["id"]
    assert call("confirm", id=learned["id"], evidence="Run 9.")["confidence"] == "medium"


def test_without_the_extra_it_names_the_sdks_own_package(root):
    code = "import sys; sys.modules['mcp'] = None; from skillmem.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "mcp", "--dir", root], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "pip install 'mcp>=2,<3'" in done.stderr


def test_learn_asks_for_the_fields_that_the_settings_require(call, root):
    short = {name: LESSON[name] for name in ("title", "conclusion")}
    assert call("learn", **short)["error"]["code"] == "usage"
    (root / ".skillmem.yml").write_text("lessons: {required: [date, conclusion]}\n")
    assert call("learn", **short)["path"] == "LEARNED.md"


def test_search_hides_the_collected_notes_of_other_projects(call, make):
    make({f"claude-code/{project}/a.md": "# Walrus\n" for project in ("cwd", "other")})
    assert [each["path"] for each in call("search", query="walrus")["results"]] == ["claude-code/cwd/a.md"]


def test_refusals_and_warnings_name_tools(call, root):
    first = call("write", path="a.md", content="# A\n\nRun `skillmem undo`, with --version 2.\n" * 2)
    learned = call("learn", **LESSON)
    messages = [
        call("write", path="a.md", content="Other.\n")["error"]["message"],
        call("write", path="a.md", content="(rest unchanged)", version=first["version"])["error"]["message"],
        call("learn", **LESSON)["error"]["message"],
        call("learn", title="T", conclusion="Use uv.")["error"]["message"],
        call("read", path="zzz.md")["error"]["message"],
        *call("learn", **LESSON | {"conclusion": "Never pin ruff with == in tox.ini."})["warnings"],
    ]
    quoted = "-Run `skillmem undo`, with --version 2."
    assert messages[0].count(quoted) == 2 and "call `write` again" in messages[0]
    assert f"the `confirm` tool with `id` {learned['id']} and `evidence`" in messages[2]
    assert f"the `learn` tool with `supersedes` {learned['id']}" in messages[5]
    assert [message for message in messages if SHELL.search(message.replace(quoted, ""))] == []


def test_in_a_project_the_global_notebook_is_reached_too(call, roots, make):
    roots.append(own := make({"editor.md": "# Editor\n\nzeppelin\n"}, "home/.config/skillmem/memory"))
    (found,) = call("search", query="zeppelin")["results"]
    assert (found["notebook"], call("read", path=found["path"])["root"]) == ("global", str(own))
    assert call("search", query="zeppelin", notebook="project")["results"] == []
    learned = call("learn", **LESSON, notebook="global")
    assert call("confirm", id=learned["id"], evidence="Run 9.")["root"] == learned["root"] == str(own)
    assert call("retire", id=learned["id"])["status"] == "retired"
    written = call("write", path="editor.md", content="New.\n")
    assert (written["root"], 'give `notebook` as "global"' in written["warnings"][0]) == (str(roots[0]), True)


def test_history_records_that_a_change_came_through_mcp(call, root):
    from skillmem.store.history import operations

    call("write", path="new.md", content="# New\n")
    assert [operation.tool for operation in operations(root)] == ["mcp"]


def test_learn_offers_to_supersede_the_nearest_lesson_with_its_tool(call):
    old = call("learn", **LESSON)["id"]
    learned = call("learn", **LESSON | {"title": "Pin black", "conclusion": "Pin black with == in tox.ini."})
    assert [(near["id"], near["command"]) for near in learned["nearest"]] == [
        (old, f"the `learn` tool with `supersedes` {old}")
    ]


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (
            NOTE,
            "发布\n\n发布之前",
            "发布\n\n注意：\n上线之前",
            NOTE.replace("发布之前", "注意：\r\n上线之前"),
        ),
        (NOTE, "\ufeff# 灰度", "# 全量", NOTE.replace("灰度", "全量")),
        ("a\r\nb", "\nb", "\nc\nd", "a\r\nc\r\nd"),
        ("a\nb\r\nc\n", "a\nb\r\nc", "A\nb\r\nc", "A\nb\r\nc\n"),
        ("keep [1].* \\1", "[1].*", "null", "keep null \\1"),
        ("keep, drop", ", drop", "", "keep"),
    ],
    ids=range(6),
)
def test_edit_changes_one_piece_and_no_other_byte(call, make, root, before, old, new, after):
    make({"a.md": before})
    assert call("edit", path="a.md", old=old, new=new)["version"] == sha256(after.encode()).hexdigest()
    assert (root / "a.md").read_bytes() == after.encode()


def test_append_keeps_the_notes_line_endings(call, root):
    assert call("append", path="运维/a b.md", content="再观察。")["changed"] == ["运维/a b.md"]
    assert (root / "运维/a b.md").read_bytes() == f"{NOTE}再观察。\r\n".encode()


def test_the_calls_that_review_gives_settle_its_findings(call, root, make):
    text = duplicate_note.BAD["deploy.md"]
    entries = "".join(f"- [Entry {n}](a.md)\n" for n in range(250))
    make(
        {"a.md": text, "b.md": text, "INDEX.md": f"# Memory\n\n- [B](b.md)\n- [C](<运维/a b.md>)\n{entries}"}
    )
    calls = [each for finding in call("review")["findings"] for each in finding["calls"]]
    assert [each["tool"] for each in calls] == ["split_index", "merge_notes"]
    assert all(call(each["tool"], **each["arguments"])["changed"] for each in calls)
    assert call("review")["findings"] == []


def test_a_note_is_confirmed_and_retired(call, root, make):
    make({"new.md": "# New\n"})
    call("confirm_note", path="new.md")
    call("retire_note", path="运维/a b.md", reason="Moved on", by="new.md")
    new, old = (note_status(call("read", path=path)["content"]) for path in ("new.md", "运维/a b.md"))
    assert (bool(new.confirmed), new.retired, old.retired, old.reason) == (True, False, True, "Moved on")
