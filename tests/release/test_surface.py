"""A program written against the release keeps working. Additions pass; removals and renames fail."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.release import surface
from tests.release.api_surface import api_facts
from tests.release.stored import load

RELEASE = load("public")


def breaks(old, new):
    """What is gone, and what an old function or tool now requires. It may require less."""
    known = {fact.split()[0] for fact in old}
    lost = [f"lost: {fact}" for fact in old if fact not in new and " requires " not in fact]
    return lost + [f"new: {f}" for f in new if " requires " in f and f not in old and f.split()[0] in known]


def test_python_api():
    assert breaks(RELEASE["api"], api_facts()) == []


def test_every_command_takes_its_old_options(cli):
    def problems(command):
        options = [each for each in RELEASE["options"][command] if each not in ("-h", "--help")]
        # An unknown option is refused before the help is printed, and values are not yet checked.
        done = cli(*command.split(), *options, "--help")
        choices = re.findall(r"\w+", " ".join(re.findall(r"=\[(.*?)\]", " ".join(options))))
        return [done.err] if done.code else [each for each in choices if each not in done.out]

    with ThreadPoolExecutor(4) as pool:
        found = dict(zip(RELEASE["options"], pool.map(problems, RELEASE["options"]), strict=True))
    assert {command: each for command, each in found.items() if each} == {}


def test_json_fields_exit_codes_rule_names_and_routes(cli, home):
    today = surface.command_facts(cli, home)
    assert [
        (line, each) for line, old in RELEASE["commands"].items() for each in breaks(old, today[line])
    ] == []


def test_mcp_tools(tmp_path):
    pytest.importorskip("mcp.server")
    assert breaks(RELEASE["mcp"], surface.mcp_facts([sys.executable, "-m", "skillmem"], tmp_path / "n")) == []
