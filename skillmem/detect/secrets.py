"""Find credentials in text. This reads every note on every lint, so each search starts from a literal."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from skillmem.detect.passwords import WORD, passwords_near
from skillmem.detect.placeholders import (
    is_labelled_password,
    is_placeholder,
    looks_like_password,
    looks_random,
)

_BASE64URL = r"[A-Za-z0-9_-]"
# Markdown formatters put a backslash before `_`.
_FORMATS = {
    "GitHub token": r"gh[pousr]\\?_[A-Za-z0-9]{30,255}|github\\?_pat(?:\\?_|[A-Za-z0-9]){50,255}",
    "GitLab token": rf"gl(?:pat|dt|rt|ptt)-{_BASE64URL}{{20,}}",
    "AWS access key": r"(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])",
    "Anthropic key": rf"sk-ant-[a-z]{{3,8}}\d\d-{_BASE64URL}{{24,}}",
    "OpenAI key": rf"sk-(?:proj|svcacct|admin)-{_BASE64URL}{{24,}}",
    "API key": r"sk-(?:[a-z0-9]{2,8}-){0,2}[A-Za-z0-9]{32,}|(?:gsk\\?_|xai-|pplx-|r8\\?_)[A-Za-z0-9]{36,}",
    "Google key": rf"AIza{_BASE64URL}{{35}}|GOCSPX-{_BASE64URL}{{28}}|ya29\.{_BASE64URL}{{40,}}",
    "Slack token": r"(?:xox[abeprs]|xapp-\d)-[A-Za-z0-9]{8,}-[A-Za-z0-9-]{10,}",
    "Stripe key": r"[sr]k\\?_live\\?_[A-Za-z0-9]{20,}|whsec\\?_[A-Za-z0-9]{32,}",
    "npm token": r"npm\\?_[A-Za-z0-9]{36}",
    "PyPI token": rf"pypi-AgE{_BASE64URL}{{50,}}",
    "Hugging Face token": r"hf\\?_[A-Za-z0-9]{34,}",
    "SendGrid key": rf"SG\.{_BASE64URL}{{22}}\.{_BASE64URL}{{43}}",
    "DigitalOcean token": r"do[opr]\\?_v1\\?_[a-f0-9]{64}",
    "Docker token": rf"dckr\\?_pat\\?_{_BASE64URL}{{27,}}",
    "Shopify token": r"shp(?:at|ca|pa|ss)\\?_[a-fA-F0-9]{32}",
    "Vault token": rf"hv[sb]\.{_BASE64URL}{{24,}}",
    "Alibaba Cloud access key": r"LTAI[A-Za-z0-9]{16,26}",
    "Tencent Cloud access key": r"AKID[A-Za-z0-9]{32}",
    "Telegram bot token": rf"(?<=\d{{8}}:)AA{_BASE64URL}{{33}}",
    "age key": r"AGE-SECRET-KEY-1[A-Z0-9]{58}",
    "JSON Web Token": rf"eyJ{_BASE64URL}{{10,500}}+\.eyJ{_BASE64URL}{{10,}}+\.{_BASE64URL}{{20,}}",
}
KINDS = tuple(_FORMATS)
_BOUNDARY = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"  # Also `\n` in JSON, and `%3D` in a URL


@cache
def token_pattern() -> re.Pattern[str]:
    """Group `n` matches a token of `KINDS[n - 1]`."""
    return re.compile(_BOUNDARY + "(?:" + "|".join(f"({form})" for form in _FORMATS.values()) + ")")


MASK = "[secret removed]"
_MOST_REPEATED = 200
_SHORT = 8
"""A value below this length also occurs by chance, inside other words and numbers."""
_LONG_TEXT = 20_000
"""One run asks about a long note, such as an index, several times."""

# A token is a long run of these, letters and digits, and is never a slug or a hash.
_HASH_CHARACTERS = b"0123456789abcdef"
_SLUG_CHARACTERS = b"abcdefghijklmnopqrstuvwxyz_.-\\"
_SHAPE = bytes(
    ord("a" if byte in _SLUG_CHARACTERS or bytes([byte]).isalnum() else " ") for byte in range(256)
)
_LONG_RUN = b"a" * 20

_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
_KEY_BODY = (
    r"(?:(?:\s|>|\\[rn])++(?:[A-Z][A-Za-z-]+: [^\r\n]*+))*+"
    r"((?:(?:\s|>|\\[rn])++[A-Za-z0-9+/=]{20,}+)++(?:(?:\s|>|\\[rn])++[A-Za-z0-9+/=]++){0,2}?"
    r"(?=(?:\s|>|\\[rn])*-----END)|(?:(?:\s|>|\\[rn])++[A-Za-z0-9+/=]{40,}+)++)"
)
_URL_PASSWORD = re.compile(r"://[^\s:/@]{0,100}:([^\s/]{4,200})@([\w\[.-]+)")
_MADE_UP_HOST = r"localhost|127\.0\.0\.1|host(?:name)?|(?:.*\.)?example(?:\.\w+)?"
_WEBHOOK = (
    r"://(?:hooks\.slack\.com/services/\w+/\w+/|discord(?:app)?\.com/api/webhooks/\d+/"
    r"|open\.feishu\.cn/open-apis/bot/v2/hook/|qyapi\.weixin\.qq\.com/cgi-bin/webhook/send\?key=)([\w-]{20,})"
)

# A pass over the text costs the same for one label as for several, so those that share a letter share one.
_LABELS = (
    re.compile(
        rb"p(?:(?P<password>ass(?:[ -]?(?:word|phrase)|wd(?<!nopasswd)|code|(?<=_pass)|(?<=requirepass))"
        rb"|s?wd|/w(?<![\w/]p/w)(?![\w/]))"
        # `?` stands for any character outside ASCII, such as a Chinese colon.
        rb"|(?P<abbreviated>(?:ass(?<![a-z-]pass)(?<![a-z] pass)|(?<![a-z]p)s?w)(?=[\"'*]{0,2} ?[:=?])"
        rb"|w(?<= pw)(?= is )))"
    ),
    re.compile(rb"cret(?<=secret)(?P<secret>(?:[ _-]?(?:access[ _-]?)?key(?:_base)?)?)"),
    re.compile(rb"b(?:earer(?P<token>(?= ))|y(?P<password>(?<=identified by)(?= ')))"),
    re.compile(
        rb"ke(?:n(?P<token>(?<=token)(?<!(?:page|next)token)(?<!(?:page|next|csrf)_token))"
        rb"|y(?P<key>(?<=apikey)|(?<=ap[ip][_-]key)|(?<=api key)|(?<=accesskey)|(?<=access[ _-]key)"
        rb"|(?<=accountkey)))"
    ),
)
_CHINESE_LABELS = {
    "密码": "password",
    "密碼": "password",
    "口令": "password",
    "密钥": "key",
    "密鑰": "key",
    "令牌": "token",
}
_VALUE = re.compile(
    r"""(?:["'`*]{0,2}[ \t]*(?::=|=>|[:=：是为])(?:\*\*)?[ \t]*["'`]?|(?<=[Bb]earer) )""" + WORD
)
# `--token X`, `the token is X` and a table's next cell, where ordinary words stand too.
_LOOSE_VALUE = re.compile(r"""[`*]{0,2}(?: is | +\| +| )["'`]?""" + WORD)
_PORTS = 65_536
_PASSWORD_FLAG = re.compile(r"-(?<= -)(?:[pau]|-user|-pass)")
_OPTIONS = r"[^\r\n]{0,300}?(?<= )"
_IN_COMMAND = {
    "curl ": rf"curl {_OPTIONS}(?:-u|--user)[ =]?[^\s:]{{1,100}}:",
    "mysql": rf"mysql[a-z]{{0,8}}+ {_OPTIONS}-p",
    "sshpass": r"sshpass +-p *",
    "redis-cli": rf"redis-cli {_OPTIONS}(?:-a|--pass) +",
    " login ": r" login (?:[\w.:@/=$-]+ ){0,6}?-p +",
}


class Secret(NamedTuple):
    kind: str
    start: int
    end: int


def find_secrets(text: str) -> list[Secret]:
    """Each credential, in order and without overlaps."""
    return _find(text) if len(text) < _LONG_TEXT else list(_find_in_long(text))


def _find(text: str) -> list[Secret]:
    narrow = text.encode("ascii", "replace")  # One byte a character, so offsets carry over.
    seen = [*_by_format(text, narrow), *_by_label(text, narrow.lower())]
    found: list[Secret] = []
    for secret in sorted((*seen, *_repeats(text, seen)) if seen else (), key=lambda s: s.start):
        if found and secret.start < found[-1].end:
            found[-1] = found[-1]._replace(end=max(secret.end, found[-1].end))
        else:
            found.append(secret)
    return found


_find_in_long = lru_cache(maxsize=8)(_find)


def mask_secrets(text: str) -> str:
    """The text with each credential replaced by `MASK`. Line numbers stay the same."""
    kept, at = [], 0
    for secret in find_secrets(text):
        kept += [text[at : secret.start], MASK, re.sub(r"[^\r\n]", "", text[secret.start : secret.end])]
        at = secret.end
    return "".join(kept) + text[at:]


def _repeats(text: str, seen: list[Secret]) -> Iterator[Secret]:
    """A password that one line gives away is as much a secret where it stands without its label."""
    values = {text[secret.start : secret.end]: secret.kind for secret in seen}
    for value, kind in islice(values.items(), _MOST_REPEATED):
        at = -len(value)
        while (at := text.find(value, at + len(value))) >= 0:
            around = text[at - 1 : at] + text[at + len(value) : at + len(value) + 1]
            if len(value) >= _SHORT or not (value.isdecimal() or re.search("[A-Za-z0-9]", around)):
                yield Secret(kind, at, at + len(value))


def _by_format(text: str, narrow: bytes) -> Iterator[Secret]:
    shape, end = narrow.translate(_SHAPE) + b" ", 0
    while (start := shape.find(_LONG_RUN, end)) >= 0:
        end = shape.index(b" ", start)
        run = narrow[start:end]
        if run.translate(None, _SLUG_CHARACTERS) and run.strip(_HASH_CHARACTERS):
            for token in token_pattern().finditer(text, start, end):
                if not is_placeholder(token[0]):
                    yield Secret(KINDS[(token.lastindex or 1) - 1], *token.span())
    if "PRIVATE KEY" in text:
        for header in _PRIVATE_KEY.finditer(text):
            body = re.compile(_KEY_BODY).match(text, header.end())
            if body and len(set(body[1])) > 16:
                yield Secret("private key", header.start(), body.end())
    if "://" in text:
        for url in _URL_PASSWORD.finditer(text) if "@" in text else ():
            is_made_up = url[1].isdecimal() or re.fullmatch(_MADE_UP_HOST, url[2])
            if looks_like_password(url[1]) or (is_labelled_password(url[1]) and not is_made_up):
                yield Secret("password in a URL", *url.span(1))
        for url in re.finditer(_WEBHOOK, text) if "hook" in text else ():
            if not is_placeholder(url[1]):
                yield Secret("webhook address", *url.span(1))
    for program, pattern in _IN_COMMAND.items() if _PASSWORD_FLAG.search(text) else ():
        for command in re.finditer(f"{pattern}[\"']?{WORD}", text) if program in text else ():
            is_port = command[1].isdecimal() and int(command[1]) < _PORTS
            if looks_like_password(command[1]) or (is_labelled_password(command[1]) and not is_port):
                yield Secret("password in a command", *command.span(1))


def _by_label(text: str, lowered: bytes) -> Iterator[Secret]:
    for pattern in _LABELS:
        for label in pattern.finditer(lowered):
            yield from _value_after(text, label.end(), label.lastgroup or "")
    for chinese, kind in _CHINESE_LABELS.items() if "密" in text or "令" in text else ():
        for found in re.finditer(chinese, text):
            yield from _value_after(text, found.end(), kind)


def _value_after(text: str, at: int, kind: str) -> Iterator[Secret]:
    if kind in ("password", "abbreviated"):
        spans = passwords_near(text, at, is_abbreviated=kind == "abbreviated")
        yield from (Secret("password", *span) for span in spans)
    elif match := _VALUE.match(text, at) or _LOOSE_VALUE.match(text, at):
        value = match[1].partition("&")[0].rstrip(".*|)")
        if looks_random(value, spacing=10 if match.re is _VALUE else 4):
            yield Secret(kind, match.start(1), match.start(1) + len(value))
