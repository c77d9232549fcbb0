"""Run the core tests on a Windows Python under Wine: `integration/run windows [PYTEST ARGUMENTS]`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from integration.install import CACHE, once

PYTHON = "3.11"
CORE = ("lint", "edit", "store", "lessons", "curate", "recall", "hooks", "connect", "config", "cli")
PREFIX = CACHE / f"windows-python-{PYTHON}"
WINE = {"WINEPREFIX": str(CACHE / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, env=os.environ | WINE)


def install_python(folder: Path) -> None:
    channel = ("--override-channels", "--channel", "conda-forge", "--platform", "win-64")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *channel, f"python={PYTHON}")


def start_wine(_: Path) -> None:
    run("wine", "wineboot", "--init")
    run("wine", "winecfg", "-v", "win10")


def main() -> int:
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first. On Debian, Wine is the packages wine and wine64.")
    once(PREFIX, install_python)
    once(CACHE / "wine", start_wine)
    target = ("--target", PREFIX / "Lib/site-packages", "--python-platform", "x86_64-pc-windows-msvc")
    packages = ("--python-version", PYTHON, "--reinstall-package", "skillmem", ".", "pytest", "jsonschema")
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", *target, *packages)
    with tempfile.TemporaryDirectory() as scratch:
        base = "Z:" + f"{scratch}/测试 tests".replace("/", "\\")  # So every path has Chinese and a space.
        arguments = sys.argv[1:] or [f"tests/{name}" for name in CORE]
        command = [
            "wine",
            PREFIX / "python.exe",
            "-m",
            "pytest",
            "-p",
            "no:cacheprovider",
            "--basetemp",
            base,
        ]
        return subprocess.run(
            [*command, *arguments], env=os.environ | WINE, stdin=subprocess.DEVNULL
        ).returncode


if __name__ == "__main__":
    sys.exit(main())
