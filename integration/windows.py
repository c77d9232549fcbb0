"""Run the core tests on a Windows Python under Wine: `integration/run windows [PYTEST ARGUMENTS]`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen

from integration.install import CACHE, once

VERSION = "3.11"
CORE = ("lint", "edit", "store", "lessons", "curate", "recall", "hooks", "connect", "config", "text")
PREFIX = CACHE / f"windows-python-{VERSION}"
PYTHON = ("wine", PREFIX / "python.exe")
ENVIRONMENT = os.environ | {"WINEPREFIX": str(CACHE / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}


def run(*command: str | Path) -> None:
    """Through a pipe, since Python does not start under Wine when its output is a file."""
    with Popen(command, env=ENVIRONMENT, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, bufsize=0) as process:
        while chunk := process.stdout.read(4096):
            os.write(1, chunk)
    if process.returncode:
        sys.exit(process.returncode)


def install_python(folder: Path) -> None:
    channel = ("--override-channels", "--channel", "conda-forge", "--platform", "win-64")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *channel, f"python={VERSION}")


def start_wine(_: Path) -> None:
    run("wine", "wineboot", "--init")
    run("wine", "winecfg", "-v", "win10")


def install_skillmem(scratch: Path) -> None:
    uv = (sys.executable, "-m", "uv", "--quiet")
    run(*uv, "build", "--wheel", "--out-dir", scratch)
    (wheel,) = scratch.glob("*.whl")
    target = ("--target", PREFIX / "Lib/site-packages", "--python-platform", "x86_64-pc-windows-msvc")
    packages = (f"{wheel}[mcp]", "jsonschema", "pip", "pytest")
    run(*uv, "pip", "install", *target, "--python-version", VERSION, *packages)
    # Only an installer that runs on Windows makes skillmem.exe.
    again = ("--force-reinstall", "--no-deps", "--no-index", "--no-warn-script-location")
    run(*PYTHON, "-m", "pip", "--isolated", "install", "--quiet", *again, f"Z:{wheel}")
    stand_in = Path(__file__).with_name("wine_pyromark.py")
    library = PREFIX / "Lib/site-packages/pyromark/__init__.py"
    library.unlink()  # It may be a hard link into uv's cache.
    shutil.copy(stand_in, library)


def main() -> None:
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first. On Debian, Wine is the packages wine and wine64.")
    once(PREFIX, install_python)
    once(CACHE / "wine", start_wine)
    with tempfile.TemporaryDirectory() as scratch:
        install_skillmem(Path(scratch))
        base = f"Z:{scratch}/测试 tests"  # So every path has Chinese and a space.
        command = [*PYTHON, "-m", "pytest", "-p", "no:cacheprovider", "--basetemp", base]
        command.append("--ignore=tests/recall/test_semantic.py")  # It needs an extra and a model.
        arguments = sys.argv[1:] or [f"tests/{name}" for name in CORE]
        run(*command, *arguments)


if __name__ == "__main__":
    main()
