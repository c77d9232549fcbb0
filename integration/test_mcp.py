"""A long note on its way through the MCP server, the tool and the model, and back."""

import json

import pytest

from integration.replies import Call
from integration.user import connect
from skillmem.mcp.tools import Tools

# The widest text in bytes, the text that JSON lengthens most, and a line longer than a page.
PARTS = (
    [f"第{n}步：发布之前先备份数据库，再灰度发布。🦭\r\n" for n in range(1_000)],
    [f'{n}\t"C:\\a\\b" = "\\\\"\r\n' for n in range(1_000)],
    [f"word{n} " for n in range(2_000)],
    [f"\r\nStep {n}: drain the node, and wait until its last request has ended." for n in range(1_400)],
)
NOTE = "\ufeff# Runbook\r\n\r\n" + "".join(line for part in PARTS for line in part)
OLD, NEW = "ended.\nStep 700: drain the node", "ended.\nStep 700: 先排空节点"


def last_result(turn):
    """The newest result of a tool, as the model was given it."""
    request = json.loads(turn)
    if "input" in request:
        *_, given = (item["output"] for item in request["input"] if item["type"] == "function_call_output")
    else:
        blocks = (block for message in request["messages"] for block in message["content"])
        *_, given = (
            block["content"] for block in blocks if isinstance(block, dict) and "tool_use_id" in block
        )
    text = given if isinstance(given, str) else "".join(part["text"] for part in given)
    return json.JSONDecoder().raw_decode(text, text.index("{"))[0]


@pytest.mark.only("claude", "codex")
def test_a_note_of_200_kb_is_read_changed_in_one_place_and_kept_whole(machine, monkeypatch):
    def call(name, **arguments):
        separator = {"claude": "__", "codex": "."}[machine.tool]
        return Call(f"mcp__skillmem{separator}{name}", {"path": "runbook.md", **arguments})

    root = connect(machine, "--global", "--mcp")
    file = root / "runbook.md"
    assert file.write_bytes(NOTE.encode()) > 200_000
    monkeypatch.setenv("HOME", str(machine.home))
    sent = [Tools((root,)).read("runbook.md")]
    while "next_offset" in sent[-1]:
        sent.append(Tools((root,)).read("runbook.md", offset=sent[-1]["next_offset"]))
    calls = [call("read", offset=page["offset"]) for page in sent]
    calls.append(call("write", content=sent[0]["content"], version=sent[0]["version"]))
    calls.append(call("edit", old=OLD, new=NEW, version=sent[0]["version"]))

    # The user allows the server's tools. A command comes first, while the server is still starting.
    consent = {
        "claude": ("--allowedTools", "Bash", "mcp__skillmem"),
        "codex": ("-c", 'mcp_servers.skillmem.default_tools_approval_mode="approve"'),
    }
    monkeypatch.setattr("integration.model.MAX_TURNS", len(calls) + 2)
    turns = machine.ask("Carry on.", *consent[machine.tool], calls=[machine.calls.run("sleep 5"), *calls])
    *pages, refused, edited = map(last_result, turns[2:])

    assert pages == sent
    assert "".join(page["content"] for page in pages) == NOTE
    assert (refused["error"]["code"], edited["changed"]) == ("partial", ["runbook.md"])
    assert file.read_bytes() == NOTE.replace("Step 700: drain the node", "Step 700: 先排空节点").encode()
