"""Long results. The `call` fixture checks the size of each."""

import pytest

from skillmem.errors import SkillmemError
from skillmem.lint.rules import duplicate_note
from skillmem.mcp.pages import MAX_BYTES, as_text, note_page, refuse_lost_page

LONG = "# Runbook\n\n" + "".join(f"Step {n}: drain node {n}, 再观察十分钟。\n" for n in range(500))
TEXTS = {
    "lines": LONG,
    "chinese and CRLF": "\ufeff" + "".join(f"第{n}步：发布之前先备份数据库。🦭\r\n" for n in range(500)),
    "escapes": "".join(f'{n}\t"\\\x1b"\n' for n in range(1_500)),
    "one line": "# " + "".join(f"word{n} " for n in range(3_000)),
    "one line, repeated": "The same line.\n" * 2_000,
    "a CRLF at the limit": "x" * 7_996 + "\r\n" + "y" * 9_000,
    "just over a page": LONG[:6_000],
}


@pytest.fixture
def root(make):
    return make({"INDEX.md": "# Memory\n", "long.md": LONG})


def pages_from(ask):
    pages = [ask(0)]
    while "next_offset" in pages[-1]:
        assert f"`offset` {pages[-1]['next_offset']}" in pages[-1]["more"]
        pages.append(ask(pages[-1]["next_offset"]))
    assert len(pages) > 1
    return pages


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_pages_fit_add_up_to_the_note_and_none_may_be_left_out(text):
    note = {"path": "a.md", "title": text.partition("\n")[0], "version": "0" * 64, "content": text}
    pages = pages_from(lambda offset: note_page(note, offset))
    assert all(len(as_text(page).encode()) <= MAX_BYTES for page in pages)
    assert {page["version"] for page in pages} == {note["version"]}
    parts = [page["content"] for page in pages]
    assert "".join(parts) == text
    assert not any(part.endswith("\r") for part in parts)
    refuse_lost_page("a.md", text, text[:50] + "Changed.\n" + text[90:])
    for at, part in enumerate(parts):
        for partial in (part + "One more line.\n", "".join(parts[:at] + parts[at + 1 :])):
            with pytest.raises(SkillmemError, match="leaves out part"):
                refuse_lost_page("a.md", text, partial)


def test_a_page_is_refused_as_the_whole_note_and_all_pages_are_not(call, root):
    pages = pages_from(lambda offset: call("read", path="long.md", offset=offset))
    version = pages[0]["version"]
    for path, given in (("long.md", version), (str(root / "long.md"), f" {version.upper()}")):
        refused = call("write", path=path, content=pages[0]["content"], version=given)
        assert refused["error"]["code"] == "partial"
    assert (root / "long.md").read_text(encoding="utf-8") == LONG
    whole = "".join(page["content"] for page in pages).replace("Step 7:", "Last:")
    call("write", path="long.md", content=whole, version=version)
    assert (root / "long.md").read_text(encoding="utf-8") == LONG.replace("Step 7:", "Last:")
    assert call("read", path="long.md", offset=len(LONG) + 1)["error"]["code"] == "usage"


def test_a_long_refusal_keeps_its_version_and_its_advice(call):
    refused = call("write", path="long.md", content="Other.\n")
    assert refused["error"]["version"] == call("read", path="long.md")["version"]
    assert refused["error"]["message"].endswith("call `write` again.") and "shortened" in refused


@pytest.mark.parametrize(
    ("tool", "arguments", "name", "count"),
    [
        ("list", {}, "notes", 43),
        ("lint", {}, "diagnostics", 41),
        ("search", {"query": "walrus", "top": 30}, "results", 30),
    ],
)
def test_lists_come_in_pages(call, make, root, tool, arguments, name, count):
    notes = {f"{'海象' * 20}{n}.md": f"# Walrus {n}\n\n[x](gone{n}.md) {f'tusk{n} ' * 30}" for n in range(40)}
    make(notes | {"title.md": f"# {'长' * 9_000}\n", "INDEX.md": "[a](long.md)"})
    pages = pages_from(lambda offset: call(tool, offset=offset, **arguments))
    items = [as_text(item) for page in pages for item in page[name]]
    assert len(set(items)) == len(items) == len(pages[0][name]) + pages[0]["left_out"] == count
    if tool == "lint":
        assert pages[0][name][0]["rule"] == "dead-link"


def test_review_comes_in_pages(call):
    text, names = duplicate_note.BAD["deploy.md"], [f"{'海象' * 30}{letter}.md" for letter in "abcdef"]
    for name in names:
        call("write", path=name, content=text)
    call("append", path="INDEX.md", content="- [Long](long.md)")
    pages = pages_from(lambda offset: call("review", offset=offset))
    assert [finding["kind"] for page in pages for finding in page["findings"]] == ["merge"] * 5
