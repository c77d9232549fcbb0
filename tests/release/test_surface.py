"""A program written against a release keeps working. Additions pass; removals and renames fail."""

import json
import re
import subprocess
import sys

import pytest

from tests.release import surface
from tests.release.api_surface import api_facts
from tests.release.stored import FIRST, SECOND, load

RELEASES = {release: load(release, "public") for release in (FIRST, SECOND)}
# One process for all the command lines: starting it takes longer than printing a help.
RUN_EACH = """
import contextlib, io, json, runpy, sys
results = []
for sys.argv[1:] in json.loads(sys.argv[1]):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(out):
        try:
            runpy.run_module("skillmem", run_name="__main__")
        except SystemExit as end:
            results.append([end.code, out.getvalue()])
print(json.dumps(results))
"""


def breaks(old, new):
    """What is gone, and what an old function or tool now requires. It may require less."""
    known = {fact.split()[0] for fact in old}
    lost = [f"lost: {fact}" for fact in old if fact not in new and " requires " not in fact]
    return lost + [f"new: {f}" for f in new if " requires " in f and f not in old and f.split()[0] in known]


def test_python_api(release):
    assert breaks(RELEASES[release]["api"], api_facts()) == []


def test_every_command_takes_its_old_options(release):
    options = {
        command: [each for each in old if each not in ("-h", "--help")]
        for command, old in RELEASES[release]["options"].items()
    }
    # An unknown option is refused before the help is printed, and values are not yet checked.
    lines = [[*command.split(), *old, "--help"] for command, old in options.items()]
    results = json.loads(subprocess.check_output([sys.executable, "-c", RUN_EACH, json.dumps(lines)]))
    for (command, old), (code, text) in zip(options.items(), results, strict=True):
        assert code == 0, (command, text)
        choices = re.findall(r"\w+", " ".join(re.findall(r"=\[(.*?)\]", " ".join(old))))
        assert [each for each in choices if each not in text] == [], command


def test_json_fields_exit_codes_rule_names_and_routes(cli, home):
    today = surface.command_facts(cli, home, SECOND)
    for release, facts in RELEASES.items():
        broken = [
            (line, each) for line, old in facts["commands"].items() for each in breaks(old, today[line])
        ]
        assert broken == [], release


def test_mcp_tools(tmp_path):
    pytest.importorskip("mcp.server")
    today = surface.mcp_facts([sys.executable, "-m", "skillmem"], tmp_path / "n")
    for release, facts in RELEASES.items():
        assert breaks(facts["mcp"], today) == [], release
