import sys
from pathlib import Path

import pytest

from tests.release.stored import GLOBAL, unpack


@pytest.fixture
def upgrade(home):
    """`upgrade("history")` fills the home with what the release left there, and returns what it reported."""
    return lambda name: unpack(name, home.resolve(), Path(sys.executable).with_name("skillmem"))


@pytest.fixture
def root(home):
    """The global notebook."""
    return home.resolve() / GLOBAL
