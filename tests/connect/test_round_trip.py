"""Connecting keeps every byte of the user's, and disconnecting gives the files back as they were."""

import json
import random
import shutil
import tomllib

import json5
import pytest

from skillmem.agents.tools import TOOLS
from skillmem.config.folders import state_folder
from tests.soak import cases

PARAGRAPHS = [
    "# Rules",
    "Be brief.  ",
    "始终使用中文回答。",
    "- one\n  - two\n\t- three",
    "```sh\nmake test\n```",
    "~~~\n<!-- skillmem:memory v=1 scope=global mode=passive sha256=0 -->\n~~~",
    "````md\n```\n<!-- /skillmem:memory -->\n```\n````",
    "    <!-- /skillmem:memory -->",
    "Write `<!-- skillmem:memory -->` to start a block.",
    "<!-- a comment -->",
    "<details>\n<summary>More</summary>",
    "> quoted\n> ```\n> open",
    "```\nnever closed",
    "@missing.md",
    "| a | b |\n|---|---|\n| 1 | 2 |",
    "form\x0cfeed and\u2028separator",
]
GROUPS = [
    {"hooks": [{"type": "command", "command": 'echo "}]" // no comment'}]},
    {"matcher": "Edit", "hooks": []},
]
SETTINGS = {
    "model": "opus",
    "名字": "é \\ \" ' /* */",
    "url": "https://example.com/a,b",
    "limits": [1.5, -2, None, True, [], {}],
    "hooks": {"Stop": GROUPS, "SessionStart": [], "BeforeAgent": GROUPS[:1], "PreToolUse": GROUPS},
    "mcpServers": {"other": {"command": "x", "args": []}},
    "mcp": {"servers": {"other": {"command": "x"}}},
    "plugins": {"load": {"paths": ["/opt/a"]}, "entries": {"a": {"enabled": False}}},
}
TABLES = [
    '[mcp_servers.other]\ncommand = "x"   # mine\nargs = [\n  "a", # first\n]',
    '# about the profile\n[profiles.fast]\nmodel = "m"',
    "[projects.\"/w/项目\"]\ntrust_level='trusted'",
    '[mcp_servers.late]\ncommand = """\n[not.a.table]\n"""',
    '[[notify]]\nname = "a"\n# the end',
]
TOML_TOPS = [
    "",
    '# mine\nmodel = "o3"',
    "a.b = 1",
    "mcp_servers = { x = { command = 'x' } }",
    "mcp_servers = {}",
]
FILES = {
    "claude": (".claude/CLAUDE.md", ".claude/settings.json", ".claude.json"),
    "codex": (".codex/AGENTS.md", ".codex/hooks.json", ".codex/config.toml"),
    "gemini": (".gemini/GEMINI.md", ".gemini/settings.json"),
    "opencode": (".config/opencode/AGENTS.md", ".config/opencode/opencode.jsonc"),
    "copilot": (".copilot/copilot-instructions.md", ".copilot/mcp-config.json"),
    "openclaw": (".openclaw/workspace/AGENTS.md", ".openclaw/openclaw.json"),
    "codebuddy": (".codebuddy/CODEBUDDY.md", ".codebuddy/settings.json", ".codebuddy/.mcp.json"),
}


def saved(rng, text):
    text += rng.choice(["", "\n", "\n", "\n\n\n", "\n  "])
    endings = rng.choice([["\n"], ["\n"], ["\r\n"], ["\n", "\r\n"]])
    lines = text.split("\n")
    return rng.choice(["", "", "\ufeff"]) + "".join(x + rng.choice(endings) for x in lines[:-1]) + lines[-1]


def markdown(rng):
    front = rng.choice(["", "", "---\nname: mine\n---\n"])
    parts = rng.sample(PARAGRAPHS, rng.randint(0, 4))
    return front + "\n\n".join(sorted(parts, key=lambda part: "never closed" in part))


def some_of(rng, value):
    if not isinstance(value, dict) or "command" in value:
        return value
    return {key: some_of(rng, value[key]) for key in rng.sample(list(value), rng.randint(0, len(value)))}


def as_json5(rng, value):
    def gap():
        return rng.choice(["", "", " ", "\n  ", " // 注释, } \n", "/* ] */", "\n\t/* a\n * b */\n"])

    if isinstance(value, dict):
        keys = {key: rng.choice([key, f"'{key}'", f'"{key}"']) for key in value}
        members, ends = [f"{keys[k]}{gap()}:{gap()}{as_json5(rng, v)}" for k, v in value.items()], "{}"
    elif isinstance(value, list):
        members, ends = [as_json5(rng, item) for item in value], "[]"
    else:
        return json.dumps(value, ensure_ascii=False)
    trailing = rng.choice(["", ","]) if members else ""
    return ends[0] + ",".join(gap() + member + gap() for member in members) + trailing + gap() + ends[1]


def spelled(rng, tool, name):
    if name.endswith(".md"):
        return markdown(rng)
    if name.endswith(".toml"):
        top = rng.choice(TOML_TOPS)
        tables = [table for table in TABLES if "mcp_servers" not in table or "mcp_servers" not in top]
        return rng.choice(["\n", "\n\n"]).join([top, *rng.sample(tables, rng.randint(0, 3))])
    value = some_of(rng, SETTINGS)
    if tool.comments and rng.random() < 0.6:
        return rng.choice(["", "// top\n"]) + as_json5(rng, value)
    layout = rng.choice([{"indent": 2}, {"indent": 4}, {"indent": "\t"}, {}, {"separators": (",", ":")}])
    return json.dumps(value, ensure_ascii=rng.random() < 0.5, **layout) if rng.random() < 0.95 else ""


def parsed(name, content):
    text = content.decode("utf-8-sig")
    if name.endswith(".toml"):
        return tomllib.loads(text)
    return json5.loads(text) if text.strip() else {}


def contains(whole, part):
    if isinstance(part, dict):
        return [key for key in whole if key in part] == list(part) and all(
            contains(whole[key], part[key]) for key in part
        )
    return whole[: len(part)] == part if isinstance(part, list) else whole == part


def is_subsequence(part, whole):
    rest = iter(whole)
    return all(byte in rest for byte in part)


def fill(rng, make, name):
    files = {path: saved(rng, spelled(rng, TOOLS[name], path)) for path in FILES[name] if rng.random() < 0.9}
    make(files, "home")
    return {path: text.encode() for path, text in files.items()}


@pytest.mark.parametrize("seed", cases(range(70), quick=14))
def test_connect_keeps_every_byte_and_disconnect_restores_them(seed, agents, home, make):
    rng, name = random.Random(seed), list(FILES)[seed % len(FILES)]
    originals = fill(rng, make, name)
    before = agents.tree(home)
    for step in rng.choice([["--hooks --mcp"], ["--mcp", "--hooks --sync --update-mode always"]]):
        assert agents(f"connect {name} {step} --yes").code == 0
    for path, original in originals.items():
        now = (home / path).read_bytes()
        assert is_subsequence(original, now)
        assert path.endswith(".md") or contains(parsed(path, now), parsed(path, original))
        assert b"\r\n" in now or b"\r\n" not in original
    assert agents(f"connect {name} --hooks --mcp --json").json["changed"] == []
    status = agents.status(name)
    assert (status["state"], status["hooks"]["installed"], status["mcp"]["installed"]) == (
        "needs-attention" if name in ("codex", "openclaw") else "configured",  # They wait for approval.
        True,
        True,
    )
    assert agents(f"disconnect {name} --yes").code == 0
    assert agents.tree(home) == before


@pytest.mark.parametrize("seed", cases(range(1000, 1056), quick=14))
def test_without_backups_disconnect_still_leaves_all_that_the_user_wrote(seed, agents, home, make):
    rng, name = random.Random(seed), list(FILES)[seed % len(FILES)]
    originals = fill(rng, make, name)
    agents(f"connect {name} --hooks --mcp --yes")
    shutil.rmtree(state_folder())
    assert agents(f"disconnect {name} --yes").code == 0

    def filled(value):
        if not isinstance(value, dict):
            return value
        return {key: kept for key, item in value.items() if (kept := filled(item)) not in ({}, [])}

    for path, original in originals.items():
        now = (home / path).read_bytes() if (home / path).exists() else b""
        if path.endswith(".md"):
            assert now == (original if original.decode("utf-8-sig").strip() else b"")
        else:
            assert filled(parsed(path, now)) == filled(parsed(path, original))
            for comment in ("注释", "/* ] */", "* b", "// top", "# mine", "# about", "# the end"):
                assert now.count(comment.encode()) == original.count(comment.encode())
