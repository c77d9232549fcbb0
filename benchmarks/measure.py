"""Timing whole processes side by side, and printing each ratio beside its target."""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import skillmem

Arguments = Sequence[str | Path]
IMPORT_CLICK = (sys.executable, "-c", "import click")

# A child's peak memory starts at its parent's, so a bare interpreter starts it and reports.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - started, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
print(usage.ru_utime + usage.ru_stime)
"""


@dataclass(frozen=True)
class Job:
    arguments: Arguments
    before: Callable[[], object] | None = None
    """Untimed preparation before each run."""
    stdin: str = ""
    cwd: Path | None = None
    exit_codes: tuple[int, ...] = (0,)


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    cpu_seconds: float = 0.0


def program(name: str) -> str:
    """A program installed beside this Python, or on PATH."""
    found = shutil.which(name, path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    return found or sys.exit(f"{name} is not installed. `make bench` installs the peers.")


def run_once(job: Job) -> Cost:
    if job.before:
        job.before()
    command = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, job.arguments)]
    done = subprocess.run(command, input=job.stdin, capture_output=True, encoding="utf-8", cwd=job.cwd)
    figures = done.stdout.split()
    if done.returncode or int(figures[2]) not in job.exit_codes or "Traceback" in done.stderr:
        sys.exit(f"{' '.join(map(str, job.arguments))} failed:\n{done.stderr}")
    return Cost(float(figures[0]), float(figures[1]), float(figures[3]))


def race(*jobs: Job, rounds: int = 11) -> list[Cost]:
    """Median time and peak memory of each job. They take turns, so that a busy moment hits all."""
    runs = [[run_once(job) for job in jobs] for _ in range(rounds)]
    return [
        Cost(
            statistics.median(cost.seconds for cost in costs),
            max(cost.megabytes for cost in costs),
            statistics.median(cost.cpu_seconds for cost in costs),
        )
        for costs in zip(*runs, strict=True)
    ]


def report(work: str, value: float, target: float, *, at_least: bool = False, detail: str = "") -> None:
    met = value >= target if at_least else value <= target
    bound = "at least" if at_least else "at most"
    print(
        f"{work:<58} {value:8.2f}  {bound} {target:<6g} {'ok' if met else 'MISSED':<6} {detail}", flush=True
    )


def report_ratio(work: str, ours: Cost, peer: Cost, target: float) -> None:
    times = f"{ours.seconds:.3f} s / {peer.seconds:.3f} s"
    cpu = f", CPU {ours.cpu_seconds:.3f} s / {peer.cpu_seconds:.3f} s" if peer.cpu_seconds else ""
    report(work, ours.seconds / peer.seconds, target, detail=times + cpu)


def corpus_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=lambda path: Path(path).resolve(), help="a folder of notes; only read")
    return parser


@contextmanager
def sandbox() -> Iterator[Path]:
    """A scratch folder that also holds HOME, with skillmem's bytecode compiled."""
    compileall.compile_dir(Path(skillmem.__file__).parent, quiet=2)
    # A hook's background backup may still be writing when the run ends.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch, "home")
        home.mkdir()
        for name in [name for name in os.environ if name.startswith(("XDG_", "SKILLMEM_"))]:
            del os.environ[name]
        os.environ["HOME"] = str(home)
        yield Path(scratch)


def clear_cache() -> None:
    shutil.rmtree(Path.home() / ".cache" / "skillmem", ignore_errors=True)


def copy_corpus(corpus: Path, to: Path, times: int = 1, flat: bool = False) -> Path:
    """A writable copy, or several side by side or in one folder. Its files are an hour old."""
    past = time.time() - 3600
    files = [file for file in corpus.rglob("*") if file.is_file() and ".git" not in file.parts]
    for copy in range(times):
        for file in files:
            path = file.relative_to(corpus)
            if flat:
                path = Path("-".join((str(copy), *path.parts)))
            elif times > 1:
                path = f"copy-{copy}" / path
            content = file.read_bytes()
            (to / path).parent.mkdir(parents=True, exist_ok=True)
            # Copies differ, so that nothing keyed by content gets nine of ten for free.
            (to / path).write_bytes(content + f"\nCopy {copy}.\n".encode() if copy else content)
            os.utime(to / path, (past, past))
    return to
