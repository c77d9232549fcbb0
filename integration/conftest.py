"""Each test runs once for each chosen tool, on a machine of its own."""

import socket
import threading

import pytest

from integration.agents import AGENTS
from integration.machine import Machine
from integration.model import Model


def pytest_addoption(parser):
    parser.addoption("--tools", default="", help="the tools to run, separated by spaces (default: all)")


def pytest_generate_tests(metafunc):
    metafunc.parametrize("tool", metafunc.config.getoption("tools").split() or list(AGENTS))


def pytest_configure(config):
    config.addinivalue_line("markers", "only(*tools): a test of what only these tools do")


def pytest_collection_modifyitems(items):
    def applies(item):
        only = item.get_closest_marker("only")
        return only is None or item.callspec.params["tool"] in only.args

    items[:] = filter(applies, items)


@pytest.fixture
def machine(tool, tmp_path):
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.exit("The tools must not reach a network. Start the suite with integration/run.", 2)
    with Model() as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        yield Machine(tool, tmp_path, model)
        model.shutdown()
