"""Skip the tests that Windows or macOS cannot set up, and say what is missing. Linux never loads this.

An error that passed through skillmem's own code is no reason to skip, unless it refuses a name that the test
gives and Windows forbids.
"""

import errno
import os
import signal
import subprocess
import traceback
from pathlib import Path

import pytest

import skillmem

PRODUCT = Path(skillmem.__file__).parent
FORBIDDEN = "a file name that this system forbids"


def missing(error, item):
    """What the test's own code asked for and did not get, if that is why it stopped."""
    given = getattr(item, "callspec", None)
    if given and any(
        f"Windows does not allow the path {name!r}" in str(error) for name in given.params.values()
    ):
        return FORBIDDEN
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if any(Path(frame.f_code.co_filename).is_relative_to(PRODUCT) for frame in frames):
        return None
    match error:
        case AttributeError() if error.obj in (os, signal):
            return f"{error.obj.__name__}.{error.name}"
        case ImportError() if error.name and not error.name.startswith(("skillmem", "tests")):
            return f"the module {error.name}"
        case OSError() if frames[-1].f_code.co_name == "_execute_child":
            return f"the program {Path(frames[-1].f_locals['args'].split()[0]).name}"
        case OSError() if error.errno in (errno.EINVAL, errno.EILSEQ) and error.filename:
            return FORBIDDEN
        case NotImplementedError():
            return str(error)
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if os.name == "nt" and (mark := item.get_closest_marker("posix")):
        pytest.skip(f"needs {mark.args[0]}")
    try:
        return (yield)
    except Exception as error:
        if reason := missing(error, item):
            pytest.skip(f"needs {reason}")
        raise


pytest_runtest_setup = pytest_runtest_call


@pytest.fixture(autouse=True)
def same_files_as_elsewhere(monkeypatch):
    """Tests read and write UTF-8 with LF. Those of other line endings and encodings use bytes."""
    read, write, symlink = Path.read_text, Path.write_text, os.symlink

    def read_text(file, encoding="utf-8", *arguments, **options):
        return read(file, encoding, *arguments, **options)

    def write_text(file, text, encoding="utf-8", errors=None, newline="\n"):
        return write(file, text, encoding, errors, newline)

    def checked_symlink(target, link, *arguments, **options):
        symlink(target, link, *arguments, **options)
        if not os.path.islink(link):  # Wine reports success.
            raise NotImplementedError("symlinks")

    monkeypatch.setattr(Path, "read_text", read_text)
    monkeypatch.setattr(Path, "write_text", write_text)
    monkeypatch.setattr(os, "symlink", checked_symlink)


@pytest.fixture(autouse=True, scope="session")
def real_powershell():
    """`status` tries hooks in PowerShell. Wine's runs nothing, and reports success."""
    with pytest.MonkeyPatch.context() as patch:
        if os.name == "nt" and subprocess.call(["powershell", "-NoProfile", "-Command", "exit 7"]) != 7:
            patch.setattr("skillmem.connect.trial._shell", lambda _: pytest.skip("needs PowerShell"))
        yield
