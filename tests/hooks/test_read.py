import pytest

from skillmem.agents.receipts import read_receipts

CHINESE = "运维/部署 笔记.md"


def notes_read():
    return [note for receipt in read_receipts() if receipt.event == "read" for note in receipt.notes]


@pytest.mark.parametrize(
    ("tool", "name", "key"),
    [("claude", "Read", "file_path"), ("gemini", "read_file", "file_path"), ("opencode", "read", "filePath")],
)
def test_a_read_tool(hook, root, tool, name, key):
    assert hook(f"{tool} read", tool_name=name, tool_input={key: str(root / CHINESE)}) is None
    assert [(receipt.tool, receipt.notebook, receipt.notes) for receipt in read_receipts()] == [
        (tool, root, (CHINESE,))
    ]


def test_copilot_reports_every_tool_and_only_view_reads(hook, root):
    hook("copilot read", toolName="edit", toolArgs={"path": "INDEX.md"}, cwd=str(root))
    hook("copilot read", toolName="view", toolArgs={"path": "walrus.md"}, cwd=str(root))
    assert notes_read() == ["walrus.md"]


def test_copilots_arguments_may_be_json_text(hook, root):
    hook("copilot read", toolName="view", toolArgs='{"path": "walrus.md"}', cwd=str(root))
    hook("copilot read", toolName="apply_patch", toolArgs="*** Update File: INDEX.md", cwd=str(root))
    assert notes_read() == ["walrus.md"]


def test_only_notes_count_however_they_are_reached(hook, root, make, tmp_path):
    make({".skillmem/draft.md": "", "image.png": ""}, root)
    (tmp_path / "link").symlink_to(root)
    outside = make({"a.md": ""}) / "a.md"
    paths = [
        outside,
        root / "gone.md",
        root / ".skillmem/draft.md",
        root / "image.png",
        tmp_path / "link/walrus.md",
    ]
    for path in [*map(str, paths), "nul\0.md", 7]:
        hook("claude read", tool_name="Read", tool_input={"file_path": path})
    assert notes_read() == ["walrus.md"]


@pytest.mark.parametrize(
    ("command", "notes"),
    [
        ("cat walrus.md", ["walrus.md"]),
        (f"sed -n '1,200p' '{CHINESE}'|head", [CHINESE]),
        ("cd 运维&&cat ../INDEX.md;\nnl ../walrus.md", ["INDEX.md", "walrus.md"]),
        ("/bin/bash -lc 'cat $HOME/.config/skillmem/memory/w*.md'", ["walrus.md"]),
        ("cd /; skillmem show walrus.md --global", ["walrus.md"]),
        ("cat INDEX.md > walrus.md", ["INDEX.md"]),
        ("cat >>walrus.md <<EOF\nit's new\nEOF", []),
        ("sed -i s/a/b/ walrus.md; ls walrus.md; git add walrus.md; echo cat walrus.md", []),
        ("cd; cat '' ~nobody/*.md 'walrus.md", []),
    ],
)
def test_a_shell_command(hook, root, command, notes):
    hook("codex read", tool_name="Bash", tool_input={"command": command}, cwd=str(root))
    assert notes_read() == notes
