"""A first guess works, or is answered with what does."""

import shlex

import pytest

from skillmem.cli.group import skillmem
from skillmem.cli.guesses import _LESSON_MEANINGS, _MEANINGS


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("read a.md", "`skillmem show NOTE`"),
        ("confirm abc", "`skillmem lesson confirm ID --evidence T`"),
        ("forget abc", "`skillmem lesson retire ID`"),
        ("check", "`skillmem lint`"),
        ("history a.md", "`skillmem backup list [NOTE]`"),
        ("lesson add x", '`skillmem learn "TITLE"'),
        ("serach x", "Did you mean 'search'?"),
        ("relate", "The commands are init, lint,"),
        ("search x --limit 3", "The options are --top,"),
        ("learn x --dry x", "The options are --title,"),
        ("learn x --conclusoin y", "Did you mean --conclusion?"),
        ("append a.md words", "Example: skillmem append deploy.md --content"),
        ("append a.md", "Use --content TEXT or --from FILE, or pipe it in."),
        ("write a.md --content x --from -", "in one way"),
        ("learn a --title b", "given twice"),
    ],
)
def test_a_wrong_guess_is_told_what_to_run(cli, make, typed, advice):
    root = make({})
    result = cli(*typed.split(), env={"SKILLMEM_DIR": str(root)})
    assert (result.code, advice in result.err, list(root.iterdir())) == (2, True, [])


def test_every_suggestion_is_a_real_command_and_no_guess_is():
    for usage in (*_MEANINGS, *_LESSON_MEANINGS):
        command = skillmem
        for word in shlex.split(usage):
            if word.startswith("--"):
                assert word == "--help" or any(word in param.opts for param in command.params), usage
            elif word.islower():
                command = command.get_command(None, word)
                assert command, usage
    assert not set(" ".join(_MEANINGS.values()).split()) & set(skillmem.list_commands(None))


def test_text_comes_from_a_pipe_or_an_option(cli, make):
    root = make({})
    assert cli("write", "a.md", "--dir", root, stdin="# 缓存\r\n").code == 0
    assert cli("append", "a.md", "--dir", root, "--content", "- 先清空", stdin="ignored").code == 0
    assert (root / "a.md").read_bytes() == "# 缓存\r\n- 先清空\r\n".encode()


@pytest.mark.parametrize("command", [["move", "a.md", "b.md"], ["delete", "a.md"]])
def test_a_missing_version_is_asked_for(cli, make, command):
    result = cli(*command, "--dir", make({"a.md": ""}))
    assert (result.code, "exists" in result.err) == (3, False)
    assert "Give the version of a.md with --version" in result.err
