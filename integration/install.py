"""Install the makers' own command-line tools, at pinned versions, into a cache outside the repository."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from skillmem.cache import cache_folder

NODE = "24.16"
NPM = {
    "claude": "@anthropic-ai/claude-code@2.1.358",
    "codex": "@openai/codex@0.177.3",
    "gemini": "@google/gemini-cli@0.72.0",
    "opencode": "opencode-ai@1.19.5",
    "copilot": "@github/copilot@1.0.102",
    "openclaw": "openclaw@2026.9.6",
}
WHEELS = {"codebuddy": "codebuddy-agent-sdk==0.3.274"}
PACKAGES = NPM | WHEELS
CACHE = Path(os.environ.get("SKILLMEM_AGENTS") or f"{cache_folder()}-integration").resolve()


def folder_of(tool: str) -> Path:
    return CACHE / f"{tool}-{PACKAGES[tool].replace('==', '@').rpartition('@')[2]}"


def program_of(tool: str) -> Path:
    if tool in WHEELS:
        return folder_of(tool) / "codebuddy_agent_sdk/bin/codebuddy-headless"
    return folder_of(tool) / "node_modules/.bin" / tool


def node_program() -> Path:
    """The pinned Node where micromamba can install it, else the one on PATH."""
    if shutil.which("micromamba"):
        return CACHE / f"node-{NODE}/bin/node"
    return Path(shutil.which("node") or sys.exit("Install micromamba, or Node 20 or newer with npm."))


def install_node(folder: Path) -> None:
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder, "--override-channels"]
    subprocess.run([*command, "--channel", "conda-forge", f"nodejs={NODE}"], check=True)


def install_tool(tool: str, folder: Path) -> None:
    if tool in WHEELS:
        command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps", "--python"]
        subprocess.run([*command, sys.executable, "--target", folder, WHEELS[tool]], check=True)
        return
    path = f"{node_program().parent}{os.pathsep}{os.environ['PATH']}"
    command = ["npm", "install", "--no-audit", "--no-fund", "--loglevel=error", "--prefix", folder, NPM[tool]]
    subprocess.run(command, check=True, env={**os.environ, "PATH": path})


def once(folder: Path, install: Callable[[Path], None]) -> None:
    """Run an installer unless it finished before. An interrupted one starts again."""
    done = folder / ".installed"
    if not done.exists():
        print(f"Installing {folder}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        install(folder)
        done.touch()


def main() -> None:
    parser = argparse.ArgumentParser("integration/run", description=__doc__)
    parser.add_argument("tools", nargs="*", metavar="TOOL", help=f"default: {', '.join(PACKAGES)}")
    tools = parser.parse_args().tools or list(PACKAGES)
    if unknown := [tool for tool in tools if tool not in PACKAGES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(PACKAGES)}")
    if node_program().is_relative_to(CACHE):
        once(node_program().parents[1], install_node)
    for tool in tools:
        once(folder_of(tool), lambda folder, tool=tool: install_tool(tool, folder))


if __name__ == "__main__":
    main()
