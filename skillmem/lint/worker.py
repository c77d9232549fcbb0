"""Run extractors in a second process, from the far end of the list that this process works through.

Nothing waits for it: where it cannot start, fails or is slow, this process does the work itself. It is a
plain child, since `multiprocessing` would run the caller's script again where processes are spawned.
"""

import marshal
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import IO

from skillmem.markdown.source import Extractor, Source, fact_name

# `-I` keeps the working folder, which may be a stranger's repository, off the path.
_ARGUMENTS = (
    "-I",
    "-S",
    "-B",
    "-c",
    f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()",
)
_BATCH = 32


@contextmanager
def second_process(sources: Sequence[Source], extractors: Sequence[Extractor[object]]) -> Iterator[None]:
    """While this is open, the `facts` of the sources are filled in, in order."""
    from subprocess import DEVNULL, PIPE, Popen
    from threading import Thread

    child = None
    # In a frozen program `sys.executable` is that program, and no Python.
    if _cores() > 1 and sys.executable and not hasattr(sys, "frozen"):
        with suppress(OSError):
            child = Popen(
                [sys.executable, *_ARGUMENTS, *map(str, sys.path)], stdin=PIPE, stdout=PIPE, stderr=DEVNULL
            )
    if child is None:
        yield
        return
    names = list(map(fact_name, extractors))
    thread = Thread(target=_exchange, args=(child.stdin, child.stdout, sources, names))
    thread.start()
    try:
        yield
    finally:
        child.kill()
        thread.join()
        child.wait()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _exchange(
    to_child: IO[bytes], from_child: IO[bytes], sources: Sequence[Source], names: list[str]
) -> None:
    with suppress(OSError, EOFError, ValueError), from_child:  # The child has ended, perhaps in mid-answer.
        with to_child:
            to_child.write(marshal.dumps((names, [source.text.encode() for source in sources])))
        waiting = iter(sources)
        while True:
            for facts, source in zip(marshal.loads(marshal.load(from_child)), waiting, strict=False):
                source.facts.update(facts)


def main() -> None:
    names, texts = marshal.loads(sys.stdin.buffer.read())
    extractors = [
        getattr(import_module(module), name) for module, name in (each.split(":") for each in names)
    ]
    for start in range(0, len(texts), _BATCH):
        batch = []
        for text in texts[start : start + _BATCH]:
            source = Source(text.decode())
            batch.append({fact_name(extract): source.extracted(extract) for extract in extractors})
        # Wrapped as bytes, which `marshal.load` reads in one call.
        marshal.dump(marshal.dumps(batch), sys.stdout.buffer)
        sys.stdout.buffer.flush()
