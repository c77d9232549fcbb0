"""Run extractors in a second process, from the far end of the list that this process works through.

Nothing waits for it: where it cannot start, fails or is slow, this process does the work itself. It is no
`multiprocessing` child, since that would run the caller's script again on Windows and macOS.
"""

import marshal
import os
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from itertools import islice
from threading import Thread
from typing import IO

from skillmem.markdown.source import Extractor, Source, fact_name

_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"
_BATCH = 16
_BUFFER = 1 << 16
"""After each read the listening thread waits its turn for the interpreter, so it reads a whole pipe."""


@contextmanager
def second_process(sources: Sequence[Source], extractors: Sequence[Extractor[object]]) -> Iterator[None]:
    """While this is open, the `facts` of the sources are filled in, in order."""
    with ExitStack() as stack:
        # In a frozen program `sys.executable` is that program, and no Python.
        if _cores() > 1 and sys.executable and not hasattr(sys, "frozen"):
            with suppress(OSError):
                (_fork if _may_fork() else _spawn)(stack, sources, extractors)
        yield


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _may_fork() -> bool:
    """A fork saves starting Python. It is safe with one thread, and if nobody else reaps the child."""
    if sys.platform != "linux":
        return False
    return len(os.listdir("/proc/self/task")) == 1 and signal.getsignal(signal.SIGCHLD) == signal.SIG_DFL


def _fork(stack: ExitStack, sources: Sequence[Source], extractors: Sequence[Extractor[object]]) -> None:
    reading, writing = os.pipe()
    answers = stack.enter_context(os.fdopen(reading, "rb", _BUFFER))
    with os.fdopen(writing, "wb") as out:
        if not (child := os.fork()):
            try:
                answers.close()
                _answer(sources, extractors, out)
            finally:
                os._exit(0)
    stack.callback(os.waitpid, child, 0)
    _listen(stack, answers, sources)
    stack.callback(os.kill, child, signal.SIGKILL)


def _spawn(stack: ExitStack, sources: Sequence[Source], extractors: Sequence[Extractor[object]]) -> None:
    from subprocess import DEVNULL, PIPE, Popen
    from tempfile import TemporaryFile

    # Writing to a pipe would wait for the child to start.
    with TemporaryFile() as work:
        marshal.dump((list(map(fact_name, extractors)), [source.text.encode() for source in sources]), work)
        work.seek(0)
        # `-I` keeps the working folder, which may be a stranger's repository, off the path.
        command = [sys.executable, "-I", "-S", "-B", "-c", _PROGRAM, *map(str, sys.path)]
        child = stack.enter_context(Popen(command, stdin=work, bufsize=_BUFFER, stdout=PIPE, stderr=DEVNULL))
    assert child.stdout
    _listen(stack, child.stdout, sources)
    stack.callback(child.kill)


def _listen(stack: ExitStack, answers: IO[bytes], sources: Sequence[Source]) -> None:
    def listen() -> None:
        waiting = iter(sources)
        with suppress(OSError, EOFError, ValueError):  # The child has ended, perhaps in mid-answer.
            while True:
                for facts, source in zip(marshal.loads(marshal.load(answers)), waiting, strict=False):
                    source.facts.update(facts)

    thread = Thread(target=listen, daemon=True)
    thread.start()
    stack.callback(thread.join)


def _answer(sources: Iterable[Source], extractors: Sequence[Extractor[object]], out: IO[bytes]) -> None:
    results = (
        {fact_name(extract): source.extracted(extract) for extract in extractors} for source in sources
    )
    while batch := list(islice(results, _BATCH)):
        marshal.dump(marshal.dumps(batch), out)  # As bytes, which `marshal.load` reads in one call.
        out.flush()


def main() -> None:
    names, texts = marshal.loads(sys.stdin.buffer.read())
    extractors = [
        getattr(import_module(module), name) for module, name in (each.split(":") for each in names)
    ]
    _answer((Source(text.decode()) for text in texts), extractors, sys.stdout.buffer)
