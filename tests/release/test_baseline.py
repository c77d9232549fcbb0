"""A baseline of the second release still holds back what it held back."""

from tests.release.stored import SECOND, write_files


def test_old_findings_are_held_back_and_a_new_one_is_reported(upgrade, cli, root):
    old = {(each["path"], each["rule"]) for each in upgrade(SECOND, "baseline")["held"]}

    def found(*words):
        diagnostics = cli("lint", "--json", *words).json["diagnostics"]
        return [(each["path"], each["rule"]) for each in diagnostics if (each["path"], each["rule"]) in old]

    assert set(found("--no-baseline")) == old
    assert found() == []
    index = (root / "INDEX.md").read_text(encoding="utf-8")
    write_files(root, {"INDEX.md": index.replace("\n\n", "\n\n- [New](new.md)\n")})
    assert found() == [("INDEX.md", "dead-link")]
