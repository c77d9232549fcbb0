import errno

import pytest

from skillmem.agents.tools import TOOLS
from skillmem.config.folders import state_folder
from skillmem.config.locate import locate
from skillmem.connect import plan
from skillmem.connect.plan import plan_connect
from skillmem.connect.staging import ConnectOptions
from tests.store.notebooks import is_private


def test_nothing_changes_without_consent_or_in_a_dry_run(agents, home):
    before = agents.tree(home)
    refused, dry = agents("connect claude"), agents("connect claude --dry-run --yes")
    assert (refused.code, dry.code, refused.out) == (1, 0, dry.out)
    assert "--yes" in refused.err
    lines = agents("instructions").out.count("\n")
    assert f"+++ {home / '.claude/CLAUDE.md'}\n@@ -0,0 +1,{lines} @@\n+<!-- skillmem:memory" in dry.out
    assert (agents.tree(home), state_folder().exists()) == (before, False)


def test_with_no_tool_named_those_found_are_offered(agents, home):
    assert agents("connect --yes --json").json["error"]["code"] == "not-found"
    (home / ".gemini").mkdir()
    assert agents("connect --yes --json").json["changed"] == [str(home / ".gemini/GEMINI.md")]


def test_the_diff_does_not_show_a_key(agents, make):
    key = "ghp_" + "k3Jd8sLq0ZxV5bNm2WcR7tYh1GfA9pUe4iOo"
    make({".claude/settings.json": f'{{\n  "key": "{key}"\n}}\n'}, "home")
    shown = agents("connect claude --hooks --dry-run").out
    assert '"key"' in shown
    assert key not in shown


def test_a_full_disk_midway_leaves_every_file_as_it_was(agents, home, make, monkeypatch):
    make({".claude/CLAUDE.md": "mine"}, "home")
    before, replace = agents.tree(home), plan.replace_file

    def filling(file, *arguments, **options):
        if file.name == "GEMINI.md":
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(file, *arguments, **options)

    monkeypatch.setattr(plan, "replace_file", filling)
    with pytest.raises(OSError, match="No space"):
        plan.apply_proposal(plan_connect(ConnectOptions(locate(), tuple(TOOLS.values())), None))
    assert agents.tree(home) == before


def test_a_backup_is_private_and_restores_and_is_itself_undone(agents, home, make):
    make({".claude/CLAUDE.md": "mine\r\n"}, "home")
    before = agents.tree(home)
    first = agents("connect claude --hooks --yes --json").json["backup"]
    (home / ".claude/CLAUDE.md").write_bytes(b"\xff damaged")
    damaged = agents.tree(home)
    second = agents(f"disconnect --restore {first} --yes --json").json["backup"]
    assert agents.tree(home) == before
    assert [backup["id"] for backup in agents("status --backups --json").json["backups"]] == [second, first]
    assert {is_private(path) for path in (state_folder() / "agent-files" / first).iterdir()} == {True}
    agents(f"disconnect --restore {second} --yes")
    assert agents.tree(home) == damaged
    assert agents("disconnect --restore nope --json").json["error"]["code"] == "not-found"


def test_what_the_user_wrote_since_connecting_survives_disconnect(agents, home, make):
    make({".claude/CLAUDE.md": "mine\n"}, "home")
    agents("connect claude --hooks --yes")
    notes, settings = home / ".claude/CLAUDE.md", home / ".claude/settings.json"
    notes.write_text(f"first\n{notes.read_text()}last\n")
    settings.write_text(settings.read_text().replace("{", '{\n  "model": "x",', 1))
    agents("disconnect claude --yes")
    assert (notes.read_text(), settings.read_text()) == ("first\nmine\nlast\n", '{\n  "model": "x"\n}\n')
