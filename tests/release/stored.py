"""A home folder as one YAML file, which can be unpacked anywhere.

`files` maps each path below the home to its content, or to null for an empty folder. The other keys say what
the release reported or was given. Whatever depends on the machine is stored as a placeholder.
"""

import os
import re
from hashlib import sha256
from pathlib import Path

import yaml

FIRST, SECOND = "2d8b668", "ec2a02e"
DATA = {FIRST: Path(__file__).parent / "data", SECOND: Path(__file__).parent / "data" / SECOND}
GLOBAL = ".config/skillmem/memory"
STATE = ".local/state/skillmem"
TOOLS = (
    "claude",
    "codex",
    "gemini",
    "opencode",
    "copilot",
    "cursor",
    "windsurf",
    "openclaw",
    "codebuddy",
    "workbuddy",
)
BLOCK = re.compile(r"(<!-- skillmem:memory v=1 [^>]* sha256=)(\S+)( -->)(.*?)(?=<!-- /skillmem:memory)", re.S)


def short_hash(text):
    return sha256(text.encode()).hexdigest()[:16]


def placeholders(home, program):
    """The git directory of a notebook inside a project is named by a hash of the notebook's path."""
    return {"@PROGRAM@": str(program), "@HOME@": str(home), "@SHOP_KEY@": short_hash(f"{home}/shop/memory")}


def relocated(text, values):
    """Fill in the placeholders. A guidance block's checksum covers the notebook's path, so it comes last."""

    def with_checksum(block):
        checksum = short_hash(" ".join(block[4].split())) if block[2] == "@CHECKSUM@" else block[2]
        return block[1] + checksum + block[3] + block[4]

    for placeholder, value in values.items():
        text = text.replace(placeholder, value)
    return BLOCK.sub(with_checksum, text)


def neutral(text, values):
    stored = text
    for placeholder, value in values.items():
        stored = stored.replace(value, placeholder)
    stored = BLOCK.sub(lambda b: f"{b[1]}@CHECKSUM@{b[3]}{b[4]}" if "@HOME@" in b[4] else b[0], stored)
    assert relocated(stored, values) == text
    return stored


def map_strings(value, change):
    if isinstance(value, dict):
        return {map_strings(key, change): map_strings(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [map_strings(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def load(release, name):
    content = (DATA[release] / f"{name}.yml").read_bytes()
    return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def unpack(release, name, home, program):
    values = placeholders(home, program)
    stored = map_strings(load(release, name), lambda text: relocated(text, values))
    write_files(home, stored["files"])
    return stored


def write_files(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            (root / path).mkdir(exist_ok=True)
        else:
            (root / path).write_bytes(content if isinstance(content, bytes) else content.encode())


def read_files(root, skip=(".git", ".skillmem", ".cache")):
    """Each file's exact text, or its bytes if it is not text."""
    files = {}
    for folder, folders, names in os.walk(root):
        folders[:] = set(folders) - set(skip)
        for file in (Path(folder, name) for name in names):
            content = file.read_bytes()
            is_text = b"\0" not in content and content.decode(errors="ignore").encode() == content
            files[file.relative_to(root).as_posix()] = content.decode() if is_text else content
    return dict(sorted(files.items()))
