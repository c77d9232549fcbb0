"""Start one of skillmem's modules as a process that outlives this one."""

import sys

# Without -P, a folder named skillmem in the agent's project would be imported in our place.
RUN_MODULE = (sys.executable, "-P", "-m")
IN_BACKGROUND = "SKILLMEM_IN_BACKGROUND"
"""The variable that is set for a command whose warnings nobody reads."""


def start_detached(module: str, *arguments: str) -> None:
    """It shares nothing with us: an agent waits for whatever holds its pipes, and may kill our group."""
    import subprocess

    subprocess.Popen(
        [*RUN_MODULE, module, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        # On Windows, a hidden console that its children share. With none, each would open a window.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0)
        | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
