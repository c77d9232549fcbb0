"""A forked command cannot be told from one in a new Python."""

import os
import stat

import pytest

NOTES = {"INDEX.md": "# 记忆\n\n[Gone](gone.md)\n"}


@pytest.mark.parametrize("line", ["lint", "show INDEX.md", "list --no-such-flag", "hook claude start"])
def test_output_and_exit_code_are_the_same(cli, make, line):
    root = make(NOTES)
    forked, new = (
        cli(*line.split(), "--dir", ".", cwd=root, stdin="{}", fork=fork) for fork in (True, False)
    )
    assert forked == new
    assert forked.out or forked.err


def test_each_command_gets_its_own_input_and_environment(cli, make, tmp_path):
    text = "# Long\n\n" + "More than a pipe holds.\n" * 10_000
    elsewhere = {"XDG_CONFIG_HOME": tmp_path / "config"}
    make(NOTES, "config/skillmem/memory")
    assert cli("write", "long.md", stdin=text, env=elsewhere).code == 0
    assert cli("show", "long.md", env=elsewhere).out == text
    assert cli("show", "long.md").code == 1


@pytest.mark.posix("file modes")
def test_the_umask_is_the_callers(cli, make):
    root = make(NOTES)
    cli("--version")
    before = os.umask(0o027)
    try:
        assert cli("write", "new.md", "--dir", root, stdin="# New\n").code == 0
    finally:
        os.umask(before)
    assert stat.S_IMODE((root / "new.md").stat().st_mode) == 0o640
