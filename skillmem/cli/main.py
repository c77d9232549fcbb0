"""The entry point: the one place where exceptions become messages and exit codes."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

from skillmem.errors import SkillmemError, UsageError

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> NoReturn:
    if sys.getfilesystemencoding() == "ascii":  # Links to Chinese file names would all look dead.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would get the system's code page, and a second CR in each line of a CRLF
            # note. A terminal shows only its own encoding.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
    # Most runs are short and free nothing: collecting while they import, and again at exit, is wasted.
    gc.set_threshold(100_000)
    code = run(sys.argv[1:])
    gc.freeze()
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] == "hook" and not {"-h", "--help"} & set(arguments):
        # A hook runs before every prompt and must exit 0 even for wrong usage, so it goes around click.
        from skillmem.cli.hook_entry import run_hook

        run_hook(arguments[1:])
        return 0
    return _run_command(arguments)


def _run_command(arguments: Sequence[str]) -> int:
    import click

    from skillmem.cli.group import skillmem

    as_json = (
        "--json" in arguments or "--format=json" in arguments or ("--format", "json") in pairwise(arguments)
    )
    color = False if os.environ.get("NO_COLOR") else None
    try:
        code = skillmem.main(list(arguments), "skillmem", standalone_mode=False, color=color)
        sys.stdout.flush()
    except click.ClickException as error:
        from skillmem.cli.guesses import with_advice
        from skillmem.cli.output import printable

        failure = with_advice(error) if isinstance(error, click.UsageError) else error
        if as_json:
            return _report(UsageError(failure.format_message()), as_json)
        failure.show(shown := io.StringIO())
        sys.stderr.write(printable(shown.getvalue()))
        return failure.exit_code
    except (click.Abort, KeyboardInterrupt):
        _report(SkillmemError("Interrupted.", code="interrupted"), as_json)
        return _INTERRUPTED
    except SkillmemError as error:
        return _report(error, as_json)
    except BrokenPipeError:
        # Python flushes stdout again at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return _report(SkillmemError(f"{where}{error.strerror or error}.", code="os-error"), as_json)
    return code if isinstance(code, int) else 0


def _report(error: SkillmemError, as_json: bool) -> int:
    from skillmem.cli.output import print_json, remark

    if as_json:
        print_json({"error": {"code": error.code, "message": str(error), **error.details}})
    else:
        remark(f"error: {error}")
    return error.exit_code
