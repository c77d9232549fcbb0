"""The user's config and state folders.

They follow XDG on every system, so that one dotfiles repository serves them all. Importing platformdirs to
ask would add a tenth to the time of every prompt's hook.
"""

import os
from pathlib import Path

from skillmem.cache import state_folder as state_folder


def config_home() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config").expanduser()


def user_settings_file() -> Path:
    return config_home() / "skillmem" / "config.yml"


def private_folder(*parts: str) -> Path:
    """A folder below the state folder, created if need be, that only its owner can enter."""
    state = state_folder()
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = state.joinpath(*parts)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
