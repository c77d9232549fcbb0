"""Each documented way to install, on a fresh resolve, used outside the checkout."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

pytestmark = pytest.mark.install


@pytest.fixture
def install(released, run, tmp_path):
    def install(installer, source, extra=""):
        requirement, folder = f"git+{released.as_uri()}", tmp_path / "installed"
        if source == "wheel":
            run("uv", "build", "--python", sys.executable, released)  # By way of the sdist.
            requirement = f"{next((released / 'dist').glob('*.whl'))}{extra}"
        if installer == "pip":
            run(sys.executable, "-m", "venv", folder)
            run(folder / "bin/pip", "install", requirement)
        else:
            environment = os.environ | {"UV_TOOL_BIN_DIR": str(folder / "bin")}
            run("uv", "tool", "install", "--python", sys.executable, requirement, env=environment)
        return folder / "bin/skillmem"

    return install


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_the_core_runs_and_names_what_an_extra_needs(install, released, run, installer, source):
    skillmem = install(installer, source)
    run(skillmem, "init", "--project")
    assert "no problems" in run(skillmem, "lint", "--strict")
    run(skillmem, "build", "--strict")
    assert "Lessons" in Path("site/index.html").read_text(encoding="utf-8")

    command = [skillmem, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            url = next(
                match[0] for line in server.stdout if (match := re.search(r"http://[\w.]+:\d+/", line))
            )
            assert b"Lessons" in build_opener(ProxyHandler({})).open(url, timeout=60).read()
        finally:
            server.terminate()

    extras = tomllib.loads((released / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    for name, extra in (("embed", "semantic"), ("mcp", "mcp")):
        advice = run(skillmem, name, code=1, stdin=subprocess.DEVNULL)
        assert all(requirement.partition(";")[0] in advice for requirement in extras[extra]), advice


@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize("platform", ["linux", "x86_64-unknown-linux-musl", "windows", "macos"])
def test_no_dependency_needs_a_compiler(released, run, python, platform):
    # watchdog, which MkDocs needs, has no wheel for musl. Its source has C only for macOS.
    source = ["--no-binary", "watchdog"] * platform.endswith("musl")
    target = ["--python", sys.executable, "--python-version", python, "--python-platform", platform]
    wanted = ["--extra", "mcp", released / "pyproject.toml"]
    pinned = run("uv", "pip", "compile", "--only-binary", ":all:", *source, *target, *wanted)
    assert ("pystemmer==" in pinned) != ("snowballstemmer==" in pinned)


@pytest.mark.onnxruntime
def test_the_semantic_extra(install, make, run):
    skillmem = install("uv", "wheel", "[semantic]")
    root = make(
        {"money.md": "# Prices\n\nStore amounts as integer cents.", "pets.md": "# Pets\n\nWalk the dog."}
    )
    run(skillmem, "embed", "--model", "Xenova/all-MiniLM-L6-v2", "--dir", root)
    results = json.loads(run(skillmem, "search", "currency datatype", "--json", "--dir", root))["results"]
    assert results[0]["path"] == "money.md"


def test_the_mcp_extra(install, make):
    skillmem = install("pip", "wheel", "[mcp]")
    client = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    }
    request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": client}
    command = [skillmem, "mcp", "--dir", make({"INDEX.md": ""})]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        print(json.dumps(request), file=server.stdin, flush=True)
        assert json.loads(server.stdout.readline())["result"]["serverInfo"]["name"] == "skillmem"
