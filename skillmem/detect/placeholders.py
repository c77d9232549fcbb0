"""Telling a credential from what people write in its place."""

import re
from itertools import pairwise

# The patterns are compiled on first use: every lint and recall imports this, and few need it.
_STAND_INS = ("example", "your", "placeholder", "redacted", "dummy", "sample", "fake", "changeme", "replace")
_FILLER = r"([xX0*#._-])\1{5}|([A-Za-z1-9])\2{11}|\.\.\.|…"
_JWT_TUTORIAL = ".eyJzdWIiOiIxMjM0NTY3ODkw"
_TEMPLATE = (
    r"[<>{}\[\]()]|^[$%@:/~.]|^[A-Z0-9]+(?:_[A-Z0-9]+)+$|^\w+(?:\.[A-Za-z_]+\d?)+$|://"
    r"|@(?:\d+(?:\.\d+){3}|[a-z\d-]+(?:\.[a-z]{2,})+)$"  # user@host
)
_NAMES_ITSELF = r"(?i)p[a@][s$]{2}w|secret|s3cr[e3]t$|test|demo|xxx|\*\*\*"
_OBVIOUS = rf"{_NAMES_ITSELF}|admin|12345|abc123|abcdef|qwerty"
# A variable, a type, a size or a year, which also follow the label.
_NO_PASSWORD = (
    r"(?i)(?:pwd?|pass|arg|param|hash|value|user|v|(?:var)?char|str(?:ing)?|u?int|u|bytes?|rsa|[bs]crypt)\d+"
    r"|\d+(?:chars?|digits?|bits?|bytes?|days?|mins?|[hsdx])|(?:19|20)\d\d|\d+00"
)
_WORDS = r"[A-Z]?[a-z]{4,}"
# How a password is made or kept: `Argon2id`, `HS256-signed`, `12-character`.
_DESCRIPTION = (
    r"(?i:argon2|pbkdf2|1password|o?auth[02]|(?:sha|aes|base|utf|md)-?(?:[158]|16|32|64|128|256|384|512)(?!\d))"
    r"(?:[A-Za-z-]|-\d+\b)*$|[A-Z\d]\w*-[a-z]{3,}ed$|^\d+\+?-[a-z-]+$"
)
_WORD_AND_NUMBER = r"[A-Za-z]{3,}\d{3,}[a-z]?"


def is_placeholder(value: str) -> bool:
    """For a value in an issuer's format: whether it is plainly made up."""
    spellings = (form for word in _STAND_INS for form in (word, word.upper(), word.title()))
    counting = sum(ord(second) - ord(first) == 1 for first, second in pairwise(value.lower()))
    return (
        any(form in value for form in spellings)
        or bool(re.search(_FILLER, value))
        or _JWT_TUTORIAL in value
        or counting > 0.7 * len(value)  # `1234567890abcdef`
    )


def looks_like_password(value: str, *, in_prose: bool = False) -> bool:
    """For a value that its label calls a password: whether someone could really be using it.

    In prose, names such as `Win11Pro` and `JIRA-4821` stand in the same place, so capitals prove nothing.
    """
    if len(value) < 8 or _is_made_up(value) or re.search(_DESCRIPTION, value):
        return False
    has_symbol = any(symbol in value[:-1] for symbol in "!@#$%^&*") or value.endswith("!")
    has_capitals = value not in (value.lower(), value.upper())
    is_mixed = any(map(str.isalpha, value)) and any(map(str.isdigit, value))
    scrambled = value.isalnum() and len(re.findall(r"(?=[A-Za-z]\d|\d[A-Za-z])", value)) >= 3
    plain = (scrambled and not re.search(_WORDS, value)) or bool(re.fullmatch(_WORD_AND_NUMBER, value))
    return (
        (is_mixed and (has_symbol or (has_capitals and not in_prose)))
        or (plain and not value.endswith(("123", "1234", "456")))
        or looks_random(value, 12, spacing=4 if in_prose else 10)
    )


def is_labelled_password(value: str) -> bool:
    """For a value that can be nothing else, as after `password:`. It may be short and weak, but no word."""
    return bool(
        re.fullmatch(r"[A-Za-z0-9][\w!@#$%^&*]{3,}", value)
        and re.search(r"\d|[!@#$%^&*].", value)
        and not any(word in value.lower() for word in _STAND_INS)
        and not any(
            re.search(pattern, value) for pattern in (_FILLER, _TEMPLATE, _NAMES_ITSELF, _DESCRIPTION)
        )
        and not re.fullmatch(_NO_PASSWORD, value)
    )


def looks_random(value: str, length: int = 16, spacing: int = 10) -> bool:
    """For a value that its label calls a key or token: whether a machine generated it.

    It changes between letters, digits and capitals at least once in `spacing` characters, and is no path.
    """
    if len(value) < length or max(map(len, re.split(r"[/.]", value))) < 8 or _is_made_up(value):
        return False
    changes = len(re.findall(r"[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z]", value))
    in_words = sum(map(len, re.findall(_WORDS, value)))
    return changes >= max(len(value) / spacing, 3) and in_words < 0.6 * len(value) and len(set(value)) >= 8


def _is_made_up(value: str) -> bool:
    return is_placeholder(value) or bool(re.search(_TEMPLATE, value) or re.search(_OBVIOUS, value))
