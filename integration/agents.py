"""How to start each tool headless against the mock model, with telemetry and updates off."""

import json
import ssl
from typing import NamedTuple

KEY = "dummy"


class Agent(NamedTuple):
    arguments: list[str]
    """The prompt follows these."""
    environment: dict[str, str]
    files: dict[str, str]
    """The user's own settings, below HOME."""
    instructions: str
    """The user's own global instruction file, below HOME."""
    project_instructions: str | None


def claude(url):
    environment = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY}
    environment |= dict.fromkeys(("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER"), "1")
    return Agent(["-p"], environment, {}, ".claude/CLAUDE.md", "AGENTS.md")


def codex(url):
    config = f"""\
model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false

[model_providers.mock]
name = "mock"
base_url = "{url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
"""
    files = {".codex/config.toml": config}
    return Agent(["exec"], {"MOCK_KEY": KEY}, files, ".codex/AGENTS.md", "AGENTS.md")


def gemini(url):
    environment = {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY, "GEMINI_CLI_TRUST_WORKSPACE": "true"}
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
        "general": {"enableAutoUpdate": False},
    }
    files = {".gemini/settings.json": json.dumps(settings)}
    return Agent(["-m", "gemini-2.5-flash", "-p"], environment, files, ".gemini/GEMINI.md", "GEMINI.md")


def opencode(url):
    off = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
    environment = {f"OPENCODE_DISABLE_{name}": "1" for name in off} | {"npm_config_offline": "true"}
    provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": f"{url}/v1", "apiKey": KEY}}
    config = {"model": "mock/m", "provider": {"mock": provider | {"models": {"m": {}}}}}
    files = {".config/opencode/opencode.json": json.dumps(config)}
    return Agent(["run"], environment, files, ".config/opencode/AGENTS.md", "CLAUDE.md")


def openclaw(url):
    provider = {"baseUrl": f"{url}/v1", "apiKey": KEY, "api": "openai-completions"}
    config = {
        "models": {"providers": {"mock": provider | {"models": [{"id": "m", "name": "m"}]}}},
        "agents": {"defaults": {"model": {"primary": "mock/m"}, "skipBootstrap": True}},
        "update": {"checkOnStart": False},
    }
    files = {".openclaw/openclaw.json": json.dumps(config)}
    arguments = ["agent", "--local", "--agent", "main", "-m"]
    return Agent(arguments, {"DO_NOT_TRACK": "1"}, files, ".openclaw/workspace/AGENTS.md", None)


def copilot(url):
    environment = {
        "COPILOT_OFFLINE": "true",
        "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
        "COPILOT_PROVIDER_API_KEY": KEY,
        "COPILOT_MODEL": "mock",
        "COPILOT_AUTO_UPDATE": "false",
        # It will not start without certificates, even for plain HTTP.
        "SSL_CERT_FILE": ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt",
    }
    return Agent(["-p"], environment, {}, ".copilot/copilot-instructions.md", "AGENTS.md")


def codebuddy(url):
    environment = {"CODEBUDDY_BASE_URL": f"{url}/v1", "CODEBUDDY_API_KEY": KEY}
    environment["CODEBUDDY_REMOTE_CONFIG_DISABLED"] = "1"
    environment |= {
        f"DISABLE_{name}": "1" for name in ("TELEMETRY", "AUTOUPDATER", "GALILEO", "ERROR_REPORTING")
    }
    return Agent(["--model", "mock", "-p"], environment, {}, ".codebuddy/CODEBUDDY.md", "AGENTS.md")


AGENTS = {agent.__name__: agent for agent in (claude, codex, gemini, opencode, openclaw, copilot, codebuddy)}
