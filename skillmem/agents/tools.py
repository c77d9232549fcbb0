"""The table of facts about agent tools. Hooks read it before every prompt, so it imports little."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from skillmem.config.folders import config_home

Event = Literal["start", "prompt", "stop", "read", "failure", "file", "subagent"]
Syntax = Literal["posix", "portable", "bare"]
"""How a hook's command line is written: see `Launch.hook_command`."""


class Cap(NamedTuple):
    """How much text a tool takes, and what it does with more."""

    size: int
    unit: Literal["characters", "bytes"] = "characters"
    beyond: Literal["cuts the end", "cuts the middle", "drops the file"] = "cuts the end"

    def measure(self, text: str) -> int:
        if self.unit == "bytes":
            return len(text.encode(errors="replace"))
        return len(text.encode("utf-16-le", "replace")) // 2  # As JavaScript counts: an emoji is two.


USUAL_CAP = Cap(10_000)
"""For a tool with no known cap: what a hook injects is paid for at every turn."""


class Instructions(NamedTuple):
    """A tool loads the files of the first tier that has any, so a new file can hide a later tier."""

    tiers: tuple[tuple[str, ...], ...]
    also: tuple[str, ...] = ()
    """Files that load whatever else exists."""
    new: tuple[str, ...] = ()
    """The files to create when none exists, best first."""
    cap: Cap | None = None
    one_tier: bool = False
    """Whether the folders above take part in the choice of a tier, or each folder makes its own."""


class Imports(NamedTuple):
    """How a tool reads `@file` in an instruction file."""

    hops: int
    start: str = "."
    """A pattern for the first character of the name."""
    trims: bool = False
    """Whether punctuation after the name is left out of it."""
    escapes: bool = False
    """Whether it takes `#anchor` after the name, and a backslash before a space."""


class Trigger(NamedTuple):
    """One of a tool's hook events, and the skillmem hook that handles it."""

    name: str
    event: Event
    matcher: str = ""


class Files(NamedTuple):
    """A file below the tool's folder and below a project; empty where there is none.

    Of several names, separated by spaces, the first that exists is used, else the first.
    """

    user: str = ""
    project: str = ""


class Tool(NamedTuple):
    name: str
    title: str
    folder: Callable[[], Path]
    """The tool's own folder for this user, after its environment overrides."""
    user: Instructions | None
    project: Instructions | None
    former_folder: Callable[[], Path] | None = None
    """Another folder that it may read, where skillmem's settings stay once they are there."""
    imports: Imports | None = None
    signs: str = ""
    """Files and folders, separated by spaces, which show that a project is worked on with this tool."""
    settings: Files = Files()
    """Every file of general settings is read, and the first prevails."""
    hooks: Files = Files()
    hook_style: Literal["groups", "flat", "plugin", "package"] = "groups"
    triggers: tuple[Trigger, ...] = ()
    command_keys: tuple[tuple[str, Syntax], ...] = (("command", "portable"),)
    """Where a hook's entry holds its command. A second key is for Windows."""
    timeout_key: str = "timeout"
    timeout_units: int = 1
    """How many of the tool's time-out units make a second."""
    context_cap: Cap | None = None
    """The most that one hook may inject."""
    mcp: Files = Files()
    mcp_key: tuple[str, ...] = ("mcpServers",)
    comments: bool = False
    """Whether the tool's JSON settings may hold comments."""
    hook_step: str = ""
    """What the tool asks of its user before it runs new hooks."""
    project_step: str = ""
    """The same for a project's hooks and servers."""


def named_folder(variable: str, default: Path | str) -> Path:
    return Path(os.path.expanduser(os.environ.get(variable, "").strip() or default)).absolute()


def _folder(variable: str, default: str) -> Callable[[], Path]:
    return lambda: named_folder(variable, default)


def _openclaw_folder() -> Path:
    profile = os.environ.get("OPENCLAW_PROFILE", "").strip()
    suffix = "" if profile.lower() in ("", "default") else f"-{profile}"
    return openclaw_path(
        os.environ.get("OPENCLAW_STATE_DIR", "").strip() or f"~/.openclaw{suffix}"
    ).absolute()


def openclaw_path(written: str) -> Path:
    """For OpenClaw, `~` is `OPENCLAW_HOME`."""
    path = Path(written)
    return named_folder("OPENCLAW_HOME", "~").joinpath(*path.parts[1:]) if path.parts[:1] == ("~",) else path


def _opencode_folder() -> Path:
    return config_home().absolute() / "opencode"


def _windsurf_folder() -> Path:
    return Path.home() / ".codeium/windsurf"


def _devin_folder() -> Path:
    """Windsurf's new name, if this user has that version."""
    homes = config_home().absolute(), Path.home() / ".config", named_folder("APPDATA", "~/.config")
    return next(filter(os.path.isdir, (home / "devin" for home in homes)), _windsurf_folder())


def _tiers(*tiers: str, also: str = "", new: str = "", cap: Cap | None = None) -> Instructions:
    names = tuple(tuple(tier.split()) for tier in tiers)
    return Instructions(names, tuple(also.split()), tuple(new.split()) or names[0][:1], cap)


_TURN = Trigger("SessionStart", "start"), Trigger("UserPromptSubmit", "prompt"), Trigger("Stop", "stop")
_SHELL_TOOLS, _FILE_TOOLS = "Bash|PowerShell", "Read|Edit|MultiEdit|Write|NotebookEdit"

_CURSOR_RULE, _WINDSURF_RULE = ".cursor/rules/skillmem.mdc", ".windsurf/rules/skillmem.md"
RULE_HEADERS = {
    _CURSOR_RULE: "---\nalwaysApply: true\n---\n",
    _WINDSURF_RULE: "---\ntrigger: always_on\n---\n",
}
"""What a new rule file must start with to be loaded in every conversation."""

_CODEBUDDY_CAP = Cap(40_000, beyond="drops the file")
_TABLE = (
    Tool(
        "claude",
        "Claude Code",
        _folder("CLAUDE_CONFIG_DIR", "~/.claude"),
        _tiers("CLAUDE.md"),
        _tiers("CLAUDE.md .claude/CLAUDE.md CLAUDE.local.md", "AGENTS.md .claude/AGENTS.md")._replace(
            one_tier=True
        ),
        imports=Imports(4, r"[A-Za-z0-9._~/-]", trims=True, escapes=True),
        signs=".claude CLAUDE.md CLAUDE.local.md",
        settings=Files("settings.json", ".claude/settings.local.json .claude/settings.json"),
        hooks=Files("settings.json", ".claude/settings.json"),
        triggers=(
            *_TURN,
            Trigger("PostToolUse", "read", "Read"),
            Trigger("PostToolUseFailure", "failure", _SHELL_TOOLS),
            Trigger("PostToolUse", "failure", _SHELL_TOOLS),
            Trigger("PreToolUse", "file", _FILE_TOOLS),
            Trigger("SubagentStart", "subagent"),
        ),
        context_cap=Cap(10_000),
        mcp=Files(".claude.json", ".mcp.json"),
        project_step="Trust this folder, and its MCP server if any, when Claude Code asks.",
    ),
    Tool(
        "codex",
        "Codex",
        _folder("CODEX_HOME", "~/.codex"),
        _tiers("AGENTS.override.md", "AGENTS.md", new="AGENTS.md"),
        _tiers(
            "AGENTS.override.md", "AGENTS.md", new="AGENTS.md AGENTS.override.md", cap=Cap(32_768, "bytes")
        ),
        signs=".codex",
        settings=Files("config.toml", ".codex/config.toml"),
        hooks=Files("hooks.json", ".codex/hooks.json"),
        triggers=(
            *_TURN,
            Trigger("PostToolUse", "read", "Bash"),
            Trigger("PostToolUse", "failure", "Bash"),
            Trigger("PreToolUse", "file", "Bash|apply_patch"),
            Trigger("SubagentStart", "subagent"),
        ),
        command_keys=(("command", "posix"), ("commandWindows", "portable")),
        context_cap=Cap(10_000, "bytes", "cuts the middle"),
        mcp=Files("config.toml", ".codex/config.toml"),
        mcp_key=("mcp_servers",),
        hook_step="Start Codex, run /hooks and approve each skillmem hook. Until then Codex skips them.",
        project_step="Trust this folder when Codex asks.",
    ),
    Tool(
        "gemini",
        "Gemini CLI",
        lambda: named_folder("GEMINI_CLI_HOME", "~") / ".gemini",
        _tiers("GEMINI.md"),
        _tiers("GEMINI.md"),
        imports=Imports(5, r"[A-Za-z./]"),
        signs=".gemini GEMINI.md",
        settings=Files("settings.json", ".gemini/settings.json"),
        hooks=Files("settings.json", ".gemini/settings.json"),
        triggers=(
            Trigger("SessionStart", "start"),
            Trigger("PreCompress", "start", "manual"),
            Trigger("BeforeAgent", "prompt"),
            Trigger("AfterAgent", "stop"),
            Trigger("AfterTool", "read", "read_file"),
            Trigger("AfterTool", "failure", "run_shell_command"),
            Trigger("AfterTool", "file", "read_file|write_file|replace"),
        ),
        timeout_units=1000,
        mcp=Files("settings.json", ".gemini/settings.json"),
        comments=True,
        project_step="Trust this folder, and accept its changed hooks, when Gemini CLI asks.",
    ),
    Tool(
        "opencode",
        "OpenCode",
        lambda: named_folder("OPENCODE_CONFIG_DIR", _opencode_folder()),
        _tiers("AGENTS.md", "~/.claude/CLAUDE.md"),
        _tiers("AGENTS.md", "CLAUDE.md")._replace(one_tier=True),
        signs=".opencode opencode.json opencode.jsonc",
        former_folder=_opencode_folder,
        hooks=Files("plugins/skillmem.js", ".opencode/plugins/skillmem.js"),
        hook_style="plugin",
        mcp=Files("opencode.json opencode.jsonc", "opencode.json opencode.jsonc"),
        mcp_key=("mcp",),
        comments=True,
    ),
    Tool(
        "copilot",
        "Copilot CLI",
        _folder("COPILOT_HOME", "~/.copilot"),
        _tiers("copilot-instructions.md"),
        _tiers(".github/copilot-instructions.md AGENTS.md CLAUDE.md GEMINI.md"),
        imports=Imports(8, trims=True),
        signs=".github/copilot-instructions.md .github/instructions .github/skills .github/copilot",
        settings=Files(
            "settings.json config.json", ".github/copilot/settings.local.json .github/copilot/settings.json"
        ),
        hooks=Files("hooks/skillmem.json", ".github/hooks/skillmem.json"),
        hook_style="flat",
        triggers=(
            Trigger("sessionStart", "start"),
            Trigger("preCompact", "start"),
            Trigger("userPromptSubmitted", "prompt"),
            Trigger("agentStop", "stop"),
            Trigger("postToolUse", "read"),
            Trigger("postToolUse", "failure", "bash|powershell|read_bash|read_powershell"),
            Trigger("preToolUse", "file", "view|edit|create|apply_patch"),
            Trigger("subagentStart", "subagent"),
        ),
        command_keys=(("bash", "posix"), ("powershell", "portable")),
        timeout_key="timeoutSec",
        mcp=Files("mcp-config.json"),
        project_step="Trust this folder when Copilot CLI asks.",
    ),
    Tool(
        "cursor",
        "Cursor",
        lambda: Path.home() / ".cursor",
        None,
        _tiers("AGENTS.md", also=_CURSOR_RULE, new=f"AGENTS.md {_CURSOR_RULE}"),
        signs=".cursor",
        hooks=Files("hooks.json", ".cursor/hooks.json"),
        hook_style="flat",
        triggers=(
            Trigger("sessionStart", "start"),
            Trigger("preCompact", "start"),
            Trigger("beforeSubmitPrompt", "prompt"),
            Trigger("stop", "stop"),
            Trigger("postToolUse", "read", "^Read$"),
            Trigger("postToolUseFailure", "failure", "^Shell$"),
            Trigger("postToolUse", "failure", "^Shell$"),
            Trigger("preToolUse", "file", "^(Read|Write|Delete)$"),
            Trigger("subagentStart", "subagent"),
        ),
        command_keys=(("command", "bare"),),
        context_cap=Cap(10_000),
        mcp=Files("mcp.json", ".cursor/mcp.json"),
        comments=True,
    ),
    Tool(
        "windsurf",
        "Windsurf",
        _devin_folder,
        _tiers("memories/global_rules.md", cap=Cap(6_000)),
        _tiers("AGENTS.md", also=_WINDSURF_RULE, new=f"AGENTS.md {_WINDSURF_RULE}", cap=Cap(12_000)),
        former_folder=_windsurf_folder,
        signs=".windsurf .devin",
        mcp=Files("mcp_config.json"),
    ),
    Tool(
        "openclaw",
        "OpenClaw",
        _openclaw_folder,
        _tiers("workspace/AGENTS.md", cap=Cap(20_000, beyond="cuts the middle")),
        None,
        hooks=Files("skillmem-plugin"),
        hook_style="package",
        mcp=Files("openclaw.json"),
        mcp_key=("mcp", "servers"),
        comments=True,
        hook_step="Run `openclaw config set plugins.entries.skillmem.hooks.allowConversationAccess true` "
        "and restart OpenClaw. Until then the hooks never run.",
    ),
    Tool(
        "codebuddy",
        "CodeBuddy",
        _folder("CODEBUDDY_CONFIG_DIR", "~/.codebuddy"),
        _tiers("CODEBUDDY.md", cap=_CODEBUDDY_CAP),
        _tiers(
            "CODEBUDDY.md", "AGENTS.md", also=".codebuddy/CODEBUDDY.md CODEBUDDY.local.md", cap=_CODEBUDDY_CAP
        ),
        imports=Imports(4),
        signs=".codebuddy CODEBUDDY.md",
        hooks=Files("settings.json", ".codebuddy/settings.json"),
        # It discards the answers to PreToolUse and SubagentStart.
        triggers=(
            *_TURN,
            Trigger("PostToolUse", "read", "Read"),
            Trigger("PostToolUse", "failure", _SHELL_TOOLS),
            Trigger("PostToolUse", "file", _FILE_TOOLS),
        ),
        mcp=Files(".mcp.json mcp.json", ".mcp.json mcp.json"),
        comments=True,
    ),
    Tool(
        "workbuddy",
        "WorkBuddy",
        _folder("WORKBUDDY_CONFIG_DIR", "~/.workbuddy"),
        None,
        None,
        mcp=Files("mcp.json"),
    ),
)

TOOLS = {tool.name: tool for tool in _TABLE}
ALIASES = {"devin": "windsurf"}


def is_installed(tool: Tool) -> bool:
    from shutil import which

    return os.path.isdir(tool.folder()) or which(tool.name) is not None
