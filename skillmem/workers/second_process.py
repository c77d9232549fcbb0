"""Map a function over a list in a second process, while this one works through it from the other end.

Nothing waits for it: where it cannot start, fails or is slow, this process does the work itself. It is no
`multiprocessing` child, since that would run the caller's script again on Windows and macOS.
"""

import marshal
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from itertools import count, islice
from threading import Thread
from typing import IO, Any

_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"
_BATCH = 16
_BUFFER = 1 << 16
"""After each read the listening thread waits its turn for the interpreter, so it reads a whole pipe."""

Work = Callable[[Any], object]
"""A module-level function from plain data to plain data, fit for `marshal`."""
Receive = Callable[[int, Any], None]
"""Takes an item's position and its result."""


@contextmanager
def second_process(work: Work, items: list[Any], receive: Receive) -> Iterator[None]:
    """While this is open, a thread hands the results to `receive`, in order."""
    with ExitStack() as stack:
        # In a frozen program `sys.executable` is that program, and no Python.
        if _cores() > 1 and sys.executable and not hasattr(sys, "frozen"):
            with suppress(OSError):
                (_fork if _may_fork() else _spawn)(stack, work, items, receive)
        yield


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _may_fork() -> bool:
    """A fork saves starting Python. It is safe with one thread, and if nobody else reaps the child."""
    if sys.platform != "linux":
        return False
    return len(os.listdir("/proc/self/task")) == 1 and signal.getsignal(signal.SIGCHLD) == signal.SIG_DFL


def _fork(stack: ExitStack, work: Work, items: list[Any], receive: Receive) -> None:
    reading, writing = os.pipe()
    answers = stack.enter_context(os.fdopen(reading, "rb", _BUFFER))
    with os.fdopen(writing, "wb") as out:
        if not (child := os.fork()):
            try:
                answers.close()
                _answer(work, items, out)
            finally:
                os._exit(0)
    stack.callback(os.waitpid, child, 0)
    _listen(stack, answers, receive)
    stack.callback(os.kill, child, signal.SIGKILL)


def _spawn(stack: ExitStack, work: Work, items: list[Any], receive: Receive) -> None:
    from subprocess import DEVNULL, PIPE, Popen
    from tempfile import TemporaryFile

    # Writing to a pipe would wait for the child to start.
    with TemporaryFile() as file:
        marshal.dump((work.__module__, work.__name__, items), file)
        file.seek(0)
        # `-I` keeps the working folder, which may be a stranger's repository, off the path.
        command = [sys.executable, "-I", "-S", "-B", "-c", _PROGRAM, *map(str, sys.path)]
        child = stack.enter_context(Popen(command, stdin=file, bufsize=_BUFFER, stdout=PIPE, stderr=DEVNULL))
    assert child.stdout
    _listen(stack, child.stdout, receive)
    stack.callback(child.kill)


def _listen(stack: ExitStack, answers: IO[bytes], receive: Receive) -> None:
    def listen() -> None:
        positions = count()
        with suppress(OSError, EOFError, ValueError):  # The child has ended, perhaps in mid-answer.
            while True:
                for result in marshal.loads(marshal.load(answers)):
                    receive(next(positions), result)

    thread = Thread(target=listen, daemon=True)
    thread.start()
    stack.callback(thread.join)


def _answer(work: Work, items: Iterable[object], out: IO[bytes]) -> None:
    results = map(work, items)
    while batch := list(islice(results, _BATCH)):
        marshal.dump(marshal.dumps(batch), out)  # As bytes, which `marshal.load` reads in one call.
        out.flush()


def main() -> None:
    module, name, items = marshal.loads(sys.stdin.buffer.read())
    _answer(getattr(import_module(module), name), items, sys.stdout.buffer)
