"""A credential: a token, an API key, a private key or a password.

Notes go into prompts, git and the site. The finding never repeats the secret, and the site masks it
even where this rule is off. Tokens are known by their issuer's format; other values count when a label
such as `password` or `api_key` precedes them and they look real. A password also counts in a sentence
("the password was changed to ...") and after a flag such as `sshpass -p`. Placeholders, variables,
descriptions such as `PBKDF2-derived` and documented example keys do not, nor does a phrase of plain
words. A short or weak password counts where it is plainly labelled, as after `password:` or `p/w:`,
in a URL or under a table's heading; so does one uncommon word, if it is quoted or stands alone.
"""

from collections.abc import Iterator

from skillmem.detect.secrets import find_secrets
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Described
from skillmem.markdown.source import Source

SEVERITY = "error"
BAD = {
    "ci.md": Described("`GH_TOKEN=` and a real token", b"GH_TOKEN=ghp" + b"_" + b"k3Zr9TqLw8Xv" * 3 + b"\n")
}
GOOD = {"ci.md": "Set `GH_TOKEN=<your token>`; it is in the team's vault.\n"}


def extract(source: Source) -> list[tuple[int, int, int, str]]:
    return [
        (*source.lines.position(start), end - start, kind) for kind, start, end in find_secrets(source.text)
    ]


def check(context: Context) -> Iterator[Finding]:
    for path, secrets in context.extracted(extract).items():
        for line, column, width, kind in secrets:
            help = "Revoke it, and write down where it is kept instead."
            yield Finding(path, line, column, f"A credential ({kind})", help, width)
