"""Every test runs in a temporary home, with none of this machine's agent or git settings."""

import gc
import json
import os
import signal
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from importlib.util import find_spec

import pytest

from tests.forkserver import TIMEOUT, ForkServer

INHERITED = (
    *("SKILLMEM_", "XDG_", "CLAUDE", "CODEX", "GEMINI", "COPILOT", "CODEBUDDY", "WORKBUDDY", "OPENCLAW"),
    "CURSOR",
    *("OPENCODE", "ANTHROPIC", "CNB_", "MY_CNB", "KB_", "GIT_", "GITHUB_", "NO_COLOR", "EDITOR", "VISUAL"),
)

WITHOUT_ROOT_POWERS = ("setpriv", "--inh-caps=-all", "--bounding-set=-dac_override,-dac_read_search")

# A shell's background job ignores Ctrl-C, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = [] if sys.platform == "linux" else ["tests.portability"]

# On a Python for which pyproject.toml leaves onnxruntime out, the tests that need it are left out too.
WITHOUT_ONNXRUNTIME = sys.version_info >= (3, 15) and find_spec("onnxruntime") is None
collect_ignore = ["recall/test_semantic.py"] * WITHOUT_ONNXRUNTIME


def pytest_collection_modifyitems(config, items):
    if WITHOUT_ONNXRUNTIME:
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("onnxruntime")]
        )
        items[:] = (item for item in items if not item.get_closest_marker("onnxruntime"))


def pytest_addoption(parser):
    parser.addoption("--no-fork", action="store_true", help="Start a new Python for every command.")


def pytest_collection_finish():
    gc.freeze()  # What is loaded by now stays to the end, and every full collection would go through it.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(INHERITED) and name != "GIT_SSL_CAINFO":
            monkeypatch.delenv(name)
    home = tmp_path / "home"
    home.mkdir()
    (tmp_path / "cwd").mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("PATH", f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Tests start the program many times.
    monkeypatch.chdir(tmp_path / "cwd")
    return home


@pytest.fixture
def make(tmp_path):
    """`make({"a.md": "text"})` writes the files byte for byte and returns their folder."""

    def make(files, folder="notes"):
        root = tmp_path / folder
        root.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        listed = (found.relative_to(root).as_posix() for found in root.rglob("*"))
        if pytest_plugins and {path for path in files if ".." not in path}.difference(listed):
            raise NotImplementedError("a disk that keeps every name as it is spelled")
        return root

    return make


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run_new_python(prefix, arguments, stdin, cwd, env):
    command = [*prefix, sys.executable, "-m", "skillmem", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=cwd, env=env, timeout=TIMEOUT)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture(scope="session")
def fork_server(request, tmp_path_factory):
    """None with --no-fork, and on other systems: Windows has no fork, and on macOS it is not safe."""
    if sys.platform != "linux" or request.config.getoption("--no-fork"):
        yield None
        return
    env = {name: value for name, value in os.environ.items() if not name.startswith(INHERITED)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    server = ForkServer(env | {"HOME": str(tmp_path_factory.mktemp("home"))})
    yield server
    server.close()


@pytest.fixture
def cli(fork_server):
    """`cli("lint", root, "--json")` runs the real program in a process of its own.

    The process is a fork of one that has imported the package. `fork=False` starts a new Python.
    """

    def cli(*arguments, stdin="", cwd=None, env=None, obey_permissions=False, fork=True):
        if obey_permissions and os.name == "nt":
            raise NotImplementedError("file modes")
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        demoted = WITHOUT_ROOT_POWERS if obey_permissions and is_root else ()
        arguments = list(map(str, arguments))
        stdin = stdin if isinstance(stdin, bytes) else stdin.encode()
        env = os.environ | {name: os.fspath(value) for name, value in (env or {}).items()}
        forked = fork and fork_server and not demoted and fork_server.run(arguments, stdin, cwd, env)
        code, out, err = forked or run_new_python(demoted, arguments, stdin, cwd, env)
        result = Result(code, out.decode(), err.decode())
        assert "Traceback (most recent call last)" not in result.err, result.err
        return result

    return cli


@pytest.fixture
def git():
    """`git(folder, "commit", "-m", "x")` runs git with an identity and returns its output."""

    def git(folder, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        command = ["git", *identity, "-C", str(folder), *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    return git
