import json
import os


def test_collected_notes_go_to_the_global_notebook_and_are_recalled_in_their_project(cli, make, git, home):
    note = "# Invoices\n\nRegenerate the invoice fixtures with `make ledger-fixtures`.\n"
    shop = make({".skillmem.yml": "dir: memory\n", "memory/a.md": "a\n", "CLAUDE.md": note}, "shop")
    other = make({}, "other")
    result = cli("collect", "--json", cwd=shop).json
    assert result["root"] == str(home / ".config/skillmem/memory")
    assert result["changed"] == ["claude-code/shop/CLAUDE.md", "claude-code/shop/INDEX.md", "INDEX.md"]
    assert os.listdir(shop / "memory") == ["a.md"]

    def recalled(cwd, tool="codex"):
        event = {"session_id": cwd.name, "cwd": str(cwd), "prompt": "regenerate the invoice fixtures"}
        return "ledger-fixtures" in cli("hook", tool, "prompt", stdin=json.dumps(event), cwd=cwd).out

    assert (recalled(shop), recalled(other)) == (True, False)
    assert not recalled(shop, "claude"), "Claude Code loads its CLAUDE.md by itself"
    assert "claude-code/shop/CLAUDE.md" in cli("search", "invoice fixtures", cwd=other).out


def test_personal_memory_enters_a_shared_notebook_only_when_asked_for(cli, make, git, tmp_path):
    make({".claude/CLAUDE.md": "My salary talk is on Friday.\n"}, "home")
    git(tmp_path, "init", "--bare", "remote.git")
    team = make({"INDEX.md": "# Memory\n"}, "team")
    assert cli("sync", "--collect", "--dir", team, "--remote", tmp_path / "remote.git").code == 0
    assert cli("collect", env={"SKILLMEM_DIR": team}).code == 0
    refused = cli("collect", "--dir", team)
    assert (refused.code, "--personal" in refused.err) == (1, True)
    assert not (team / "claude-code").exists()
    assert cli("collect", "--dir", team, "--personal").code == 0
    assert (team / "claude-code/_global/CLAUDE.md").exists()
