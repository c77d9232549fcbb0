import sys
from pathlib import Path

import pytest

from tests.release.stored import FIRST, GLOBAL, SECOND, unpack


@pytest.fixture(params=[FIRST, SECOND])
def release(request):
    """The release that wrote the data. A test of what only one wrote names it in `upgrade`."""
    return request.param


@pytest.fixture
def upgrade(home):
    """`upgrade(FIRST, "history")` fills the home with what that release left, and returns its reports."""
    program = Path(sys.executable).with_name("skillmem")
    return lambda release, name: unpack(release, name, home.resolve(), program)


@pytest.fixture
def root(home):
    """The global notebook."""
    return home.resolve() / GLOBAL
