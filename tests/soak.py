"""Split a test's cases between `make test`, which runs a few, and `make soak`, which runs the rest."""

import pytest


def soak(*values):
    """One case of `parametrize` that only `make soak` runs."""
    return pytest.param(*values, marks=pytest.mark.soak)


def cases(values, *, quick):
    """The first `quick` values are for `make test`, as in `cases(range(40), quick=5)`."""
    return [value if number < quick else soak(value) for number, value in enumerate(values)]


def strides(quick):
    """For a test with a long loop: `make test` takes one step in `quick`, and `make soak` every step."""
    return pytest.mark.parametrize("stride", [quick, soak(1)])
