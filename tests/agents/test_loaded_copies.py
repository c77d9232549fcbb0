"""A copy of a file that a tool loads by itself."""

from skillmem import api
from skillmem.agents.loaded_copies import loaded_by
from skillmem.collect.sources import claude_slug


def test_only_what_this_tool_loads_on_this_machine_counts(make, home, monkeypatch):
    shop = make({"CLAUDE.md": "Use uv.\r\n", ".claude/rules/a.md": "Pad the labels.\n"}, "shop")
    memory = f".claude/projects/{claude_slug(shop)}/memory"
    make({f"{memory}/MEMORY.md": "- [db](db.md)\n", f"{memory}/db.md": "Port 5433.\n"}, "home")
    root = make({"INDEX.md": "# Memory\n", "claude-code/_global/CLAUDE.md": "From another machine.\n"})
    monkeypatch.chdir(shop)
    api.collect(root)
    paths = sorted(file.relative_to(root).as_posix() for file in root.rglob("*.md"))

    def loaded(tool):
        return [path.removeprefix("claude-code/shop/") for path in filter(loaded_by(tool, root, shop), paths)]

    assert loaded("claude") == ["CLAUDE.md", "memory/MEMORY.md", "rules/a.md"]
    assert (loaded("copilot"), loaded("codex")) == (["CLAUDE.md"], [])
