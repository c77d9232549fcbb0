"""Running the commands for agent tools in this process, with a global notebook in the temporary home."""

import json
import os
import shlex
import shutil
from types import SimpleNamespace

import pytest

from skillmem.agents.tools import TOOLS
from skillmem.cli.main import run
from skillmem.config.folders import state_folder


class Agents:
    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, line):
        code = run(shlex.split(line))
        out, err = self.capsys.readouterr()
        return SimpleNamespace(
            code=code, out=out, err=err, json=json.loads(out) if "--json" in line else None
        )

    def status(self, name, options=""):
        return self(f"status {name} --json {options}").json["tools"][0]

    @staticmethod
    def tree(folder):
        """Every file, link and folder, apart from skillmem's state and the folders above that."""
        state = state_folder()
        return {
            path.relative_to(folder).as_posix(): (
                os.readlink(path)
                if path.is_symlink()
                else path.is_file() and (path.read_bytes(), path.stat().st_mode)
            )
            for path in folder.rglob("*")
            if not (path.is_relative_to(state) or state.is_relative_to(path))
        }


@pytest.fixture
def agents(capsys, make, monkeypatch):
    # No agent tool of this machine is to be found.
    folders = os.environ["PATH"].split(os.pathsep)
    kept = [folder for folder in folders if not any(shutil.which(name, path=folder) for name in TOOLS)]
    monkeypatch.setenv("PATH", os.pathsep.join(kept))
    make({".config/skillmem/memory/INDEX.md": "# Memory\n"}, "home")
    return Agents(capsys)


@pytest.fixture
def project(make):
    """The working folder: a repository with its notebook in `memory/`."""
    return make({".skillmem.yml": "dir: memory\n", "memory/INDEX.md": "# Memory\n", ".git/HEAD": ""}, "cwd")
