"""Run skillmem in a process of its own, without paying for Python's start and the imports each time.

A server imports the package once, runs none of it, and forks for each command. The child gets the caller's
pipes, environment, working folder and umask.
"""

import atexit
import gc
import importlib
import os
import pickle
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

TIMEOUT = 300
# Python or a library reads these as it starts, so a fork cannot take another value.
READ_AT_START = ("PYTHON", "LANG", "LC_", "TZ", "LD_")
# These take long to import, or start threads, which a fork would lose.
NOT_PRELOADED = ("mcp", "numpy", "onnxruntime", "tokenizers", "huggingface_hub")
# The package imports these only where it uses them.
LAZY_IMPORTS = ("difflib", "merge3", "pathspec", "rapidfuzz.fuzz")


def start_up_variables(env):
    return {name: value for name, value in env.items() if name.startswith(READ_AT_START)}


class ForkServer:
    """Starts on first use, and ends when it is closed or its owner dies."""

    def __init__(self, env):
        self.env, self.process, self.lock = env, None, threading.Lock()

    def run(self, arguments, stdin, cwd, env):
        """The exit code, stdout and stderr, or None if only a newly started Python can run this."""
        if start_up_variables(env) != start_up_variables(self.env) or not self.lock.acquire(blocking=False):
            return None
        try:
            return self._run(arguments, stdin, os.path.abspath(cwd or "."), env)
        except BaseException:
            self.close()  # Its answer would be taken for that of the next command.
            raise
        finally:
            self.lock.release()

    def close(self):
        if self.process:
            self.socket.close()
            self.process.kill()
            self.process.communicate()
            self.process = None

    def _start(self):
        self.socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            # Pipes, since a child keeps what `sys.stdin` and `sys.stdout` have found out about their files.
            self.process = subprocess.Popen(
                [sys.executable, "-P", __file__, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env=self.env,
            )

    def _run(self, arguments, stdin, cwd, env):
        if not self.process:
            self._start()
        umask = os.umask(0o022)
        os.umask(umask)
        (their_in, our_in), (our_out, their_out), (our_err, their_err) = os.pipe(), os.pipe(), os.pipe()
        with tempfile.TemporaryFile() as request:
            pickle.dump((arguments, cwd, env, umask), request)
            request.seek(0)
            socket.send_fds(self.socket, [b"run"], [their_in, their_out, their_err, request.fileno()])
        for descriptor in (their_in, their_out, their_err):
            os.close(descriptor)
        with ThreadPoolExecutor() as pool:
            pool.submit(write_pipe, our_in, stdin)
            out, err = pool.map(read_pipe, (our_out, our_err))
        code = int(self.socket.recv(16))
        if code == -signal.SIGALRM:
            raise subprocess.TimeoutExpired(arguments, TIMEOUT, out, err)
        return code, out, err


def write_pipe(descriptor, content):
    with suppress(BrokenPipeError), open(descriptor, "wb") as pipe:
        pipe.write(content)


def read_pipe(descriptor):
    with open(descriptor, "rb") as pipe:
        return pipe.read()


def preload():
    """Import each module of the package that does without the libraries in NOT_PRELOADED."""
    sys.modules.update(dict.fromkeys(NOT_PRELOADED))
    package = importlib.import_module("skillmem")
    for module in pkgutil.walk_packages(package.__path__, "skillmem."):
        if module.name != "skillmem.__main__":
            with suppress(Exception):  # The command that needs it shows the error.
                importlib.import_module(module.name)
    for name in LAZY_IMPORTS:
        importlib.import_module(name)
    for name in NOT_PRELOADED:
        del sys.modules[name]
    gc.freeze()


def serve(connection):
    """Returns only in a child, with the descriptors that came with its request."""
    while descriptors := socket.recv_fds(connection, 16, 4)[1]:
        child = os.fork()
        if not child:
            return descriptors
        for descriptor in descriptors:
            os.close(descriptor)
        connection.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    sys.exit()


def become_skillmem(streams, request):
    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    arguments, cwd, env, umask = pickle.loads(read_pipe(request))
    os.chdir(cwd)
    os.umask(umask)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:], sys.orig_argv[1:] = arguments, ["-m", "skillmem", *arguments]
    signal.alarm(TIMEOUT)
    try:
        runpy.run_module("skillmem", run_name="__main__", alter_sys=True)
    except SystemExit as end:
        exit_quickly(end.code)


def exit_quickly(code):
    """End as Python does, but free no object: that would copy every page that the fork shares."""
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


if __name__ == "__main__":
    preload()
    with socket.socket(fileno=int(sys.argv[1])) as connection:
        *streams, request = serve(connection)
    become_skillmem(streams, request)
