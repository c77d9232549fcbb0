from hashlib import sha256

import pytest

FILES = {
    "INDEX.md": b"\xef\xbb\xbf# Home\r\nCAF\xc3\x89\r\n",
    "sub/缓存.MD": "用 Redis".encode(),
    "z.md": b"\xff",
}


def test_list(cli, make):
    root = make({**FILES, ".hidden/a.md": "", "a.txt": ""})
    (root / "link.md").symlink_to("INDEX.md")
    titles, reasons = ["Home", "缓存", "z"], [None, None, "not UTF-8 (byte 0xFF at offset 0)"]
    assert cli("list", "--dir", root, "--json").json["notes"] == [
        {"path": path, "title": title, "version": sha256(content).hexdigest(), "unsupported": reason}
        for (path, content), title, reason in zip(FILES.items(), titles, reasons, strict=True)
    ]


@pytest.mark.parametrize(
    ("text", "path"), [("缓存", "sub/缓存.MD"), ("REDIS", "sub/缓存.MD"), ("cafe\u0301", "INDEX.md")]
)
def test_search(cli, make, text, path):
    notes = cli("list", "--dir", make(FILES), "--search", text, "--json").json["notes"]
    assert [note["path"] for note in notes] == [path]


def test_show_prints_the_exact_text(cli, make):
    result = cli("show", "INDEX.md", "--dir", make(FILES))
    assert result.out.encode() == FILES["INDEX.md"]
    assert result.err == f"version: {sha256(FILES['INDEX.md']).hexdigest()}\n"


@pytest.mark.parametrize(
    ("path", "code", "message"),
    [
        ("idnex.md", "not-found", "Did you mean INDEX.md?"),
        ("z.md", "not-utf8", "z.md is not UTF-8"),
        ("../notes/INDEX.md", "bad-path", "holds '..'"),
        ("link/缓存.MD", "symlink", "link is a symlink"),
    ],
)
def test_show_refuses_with_the_cause(cli, make, path, code, message):
    root = make(FILES)
    (root / "link").symlink_to("sub")
    result = cli("show", path, "--dir", root, "--json")
    assert (result.code, result.json["error"]["code"]) == (1, code)
    assert message in result.json["error"]["message"]


def test_usage_counts_deliveries_and_reads(cli, make):
    from skillmem.agents.receipts import record_receipt

    root = make({"a.md": "# A\n", "b.md": "# B\n"})
    for event in ("prompt", "file", "read"):
        record_receipt("claude", event, root, ["a.md"])
    record_receipt("claude", "read", root.parent, ["b.md"])
    used, unused = cli("list", "--usage", "--json", "--dir", root).json["notes"]
    assert (used["delivered"], used["read"], used["last_read"] >= used["last_delivered"]) == (2, 1, True)
    assert (unused["delivered"], unused["read"], unused["last_read"]) == (0, 0, None)
    assert " ".join(cli("list", "--usage", "--dir", root).out.split()).endswith("delivered 0 read 0 never B")
