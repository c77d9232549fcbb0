"""A remote's address, token and errors. The token reaches git only through the environment."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote

from skillmem.config.settings import HOST, TOKEN_VARIABLE, CnbSettings
from skillmem.detect.secrets import MASK, mask_secrets
from skillmem.errors import SkillmemError, UsageError
from skillmem.git.run import Git

GIT_TOKEN_VARIABLE = "SKILLMEM_GIT_TOKEN"
_WEB = re.compile(r"(?P<scheme>https?://)(?:(?P<login>[^/]*)@)?(?P<host>[^/@]+)(?P<path>.*)", re.IGNORECASE)
_NOT_A_PATH = re.compile(r"[^/\\]{2,}:")
_SHORTEST_TOKEN = 20
_HELPER = (
    '!f() { test "$1" != get || '
    'printf "username=%s\\npassword=%s\\n" "$SKILLMEM_GIT_USER" "$SKILLMEM_GIT_PASSWORD"; }; f'
)


@dataclass(frozen=True)
class Address:
    url: str
    """Safe to store and to print."""
    user: str = ""
    token: str = field(default="", repr=False)


def parse_address(written: str) -> Address:
    """Take any credentials out of a URL, and make a path absolute."""
    url = written.strip()
    if not url or url.startswith("-") or not url.isprintable() or re.match(r"\w+::", url):
        raise UsageError("--remote takes the URL or the path of a git repository.")
    if web := _WEB.fullmatch(url):
        user, colon, password = (unquote(part) for part in (web["login"] or "").partition(":"))
        bare = web["scheme"] + web["host"] + web["path"]
        if len(user) >= _SHORTEST_TOKEN and password in ("", "x-oauth-basic") and "@" not in user:
            return Address(bare, "", user)
        return Address(bare, user, password) if colon else Address(url, user)
    return Address(url if _NOT_A_PATH.match(url) else str(Path(url).expanduser().resolve()))


def with_token(address: Address, settings: CnbSettings) -> Address:
    """The address with the environment's token for it. CNB's goes to CNB alone."""
    if address.token:
        return address
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if token and _server(address.url) in (HOST, (settings.repository() or (HOST,))[0].lower()):
        return replace(address, user="cnb", token=token)
    return replace(address, token=os.environ.get(GIT_TOKEN_VARIABLE, "").strip())


def with_credentials(git: Git, address: Address) -> Git:
    """Git that gives the token to this server only, and to no helper that would store it."""
    server = address.token and _server(git.text("ls-remote", "--get-url", address.url))
    if not server:
        return git
    user = address.user or ("cnb" if server == HOST else "x-access-token")
    environment = {**git.environment, "SKILLMEM_GIT_USER": user, "SKILLMEM_GIT_PASSWORD": address.token}
    config = (*git.config, ("credential.helper", ""), (f"credential.{server}.helper", _HELPER))
    return replace(git, environment=environment, config=config)


def known_tokens(address: Address) -> list[str]:
    """The tokens in use. They may match no secret pattern, so they are looked for literally."""
    tokens = (address.token, *(os.environ.get(name, "") for name in (TOKEN_VARIABLE, GIT_TOKEN_VARIABLE)))
    return [token.strip() for token in tokens if len(token.strip()) >= 8]


def _server(url: str) -> str:
    web = _WEB.fullmatch(url)
    return (web["scheme"] + web["host"]).lower() if web else ""


_CREDENTIALS = f"a git credential helper, an SSH agent, {GIT_TOKEN_VARIABLE} or, for CNB, MY_CNB_TOKEN"
_CAUSES = (
    (
        "no-credentials",
        r"could not read (?:Username|Password)|terminal prompts disabled|unable to get password",
        f"Authentication is needed for {{}}, and sync never asks. Credentials come from {_CREDENTIALS}.",
    ),
    (
        "authentication",
        r"Authentication failed|error: 40[13]|HTTP 40[13]|Permission denied \(|Access denied|Permission to",
        "Authentication failed for {}: the token or key is wrong, has expired or may not write there.",
    ),
    (
        "unknown-host",
        r"Host key verification failed",
        "ssh does not know the host key of {}. Connect once with ssh itself and accept it.",
    ),
    (
        "remote-not-found",
        r"does not appear to be a git repo|[Rr]epository.* not (?:found|exist)|error: 404|not valid: is this",
        "The remote {} is unreachable: no repository was found there. Check the address, or create it.",
    ),
    (
        "unreachable",
        r"unable to (?:access|connect|look up)|Could not resolve|Connection|timed out|unreachable|hung up",
        "The remote {} is unreachable. Check the network and the address.",
    ),
    (
        "push-hook",
        r"failed to push some refs",
        "A pre-push hook of yours stopped the push to {}. The notes are committed here.",
    ),
    ("git-failed", "", "Git could not sync with {}."),
)


class RemoteError(SkillmemError):
    """The remote could not be reached or refused the credentials."""


def remote_failure(output: str, address: Address) -> RemoteError:
    code, _, message = next(cause for cause in _CAUSES if re.search(cause[1], output))
    said = without_tokens(output, address)
    return RemoteError(f"{message.format(address.url)} Git said: {said}", code=code)


def without_tokens(output: str, address: Address) -> str:
    """A server may repeat the token that it was sent."""
    for token in known_tokens(address):
        output = output.replace(token, MASK)
    return mask_secrets(output)[:1000]
