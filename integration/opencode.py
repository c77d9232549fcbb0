"""OpenCode as a server. Alone, `opencode run` exits before the end of its turn reaches a plugin."""

import time
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE

from integration.machine import PATIENCE


@contextmanager
def server(machine):
    with machine.running("opencode", "serve", stdin=DEVNULL, stdout=PIPE) as process:
        yield next(word for line in process.stdout for word in line.split() if word.startswith("http://"))
        time.sleep(10)  # For a further turn, which must not come.


def wait_for_turns(machine, count):
    deadline = time.monotonic() + PATIENCE / 5
    while len(machine.model.turns) < count and time.monotonic() < deadline:
        time.sleep(0.2)


def ask_a_server(machine, prompt, *options):
    with server(machine) as url:
        machine.ask(prompt, "--attach", url, *options)
        wait_for_turns(machine, 2)
    return machine.model.turns
