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
_SAYS_PASSWORD = r"(?i)passw(?:or)?d|secret|_s3cr|test|demo|xxx|\*\*\*"
_OBVIOUS = rf"{_SAYS_PASSWORD}|p[a@][s$]{{2}}w|s3cr[e3]t$|admin|12345|abc123|abcdef|qwerty"
# A dot elsewhere makes it a file's name or a version, `JIRA-4821` is a ticket, and `vault-prod-1` a name.
_SHORT_PASSWORD = (
    r"(?:[!#](?=\d*[A-Za-z])(?=\D*\d))?[^\W_][\w!@#$%^&*+?~]+"
    r"|[a-z]+-(?:[a-z]{3,})?\d+"
    r"|(?![A-Z]+-\d+$|[a-z\d]+-[a-z\d-]+$)[A-Za-z](?:[\w!@#$%^&*+?~]|-(?=\w)|(?<=[A-Za-z])\.(?=\d))+"
)
_EVERYDAY, _UNCOMMON = 42, 46
"""Levels of rarity in prompts: `step` and `phase` are everyday words, and `tiger` is uncommon."""
# An adjective, a type, or where the password is kept.
_ABOUT_A_PASSWORD = (
    r"\w*(?:ed|ing|[ai]ble|ory|ary|al|ly|less|ous|ive|en|crypt|text|pass|word|char|chain|store|vault)"
    r"|(?:un|pass|foo|hash|user|new|old)\w+|blank|empty|ditto|nil|weak|strong|wrong|invalid|bool|boolean"
)
# A variable, a type, a size or a year, which also follow the label.
_NO_PASSWORD = (
    r"(?i)(?:pwd?|pass|arg|param|hash|value|user|v|min|max|(?:var)?char|str(?:ing)?|u?int|u|bytes?|rsa|[bs]crypt)\d+"
    r"|\d+(?:chars?|digits?|bits?|bytes?|days?|mins?|[hsdx])|v\d\w+|(?:19|20)\d\d|\d+00"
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
        len(value) >= 4
        and re.fullmatch(_SHORT_PASSWORD, value)
        and re.search(r"\d|[!@#$%^&*].", value)
        and not _stands_in(value)
        # Such as `min-8` and `db-creds-v2`.
        and not re.fullmatch(_NO_PASSWORD, value.replace("-", ""))
        and not any(re.fullmatch(_NO_PASSWORD, part) for part in re.findall(r"-(\d*[A-Za-z]\w*)", value))
    )


def is_password_word(value: str) -> bool:
    """For a word that stands where only a password can: whether it says nothing about one instead."""
    is_word = re.fullmatch(r"[A-Za-z][a-z]{3,}", value) and not re.fullmatch(_ABOUT_A_PASSWORD, value.lower())
    return bool(is_word) and not _stands_in(value) and not _is_common(value, _UNCOMMON)


def is_numbered_name(value: str) -> bool:
    """Such as `step2`, which only a label that leaves no doubt makes a password."""
    name = re.fullmatch(r"([A-Za-z]+)[-.]?\d\d?", value)
    return name is not None and _is_common(name[1], _EVERYDAY)


def _is_common(word: str, limit: int) -> bool:
    from skillmem.text.rarity import level
    from skillmem.text.words import stem

    return (level(stem(word.lower())) or limit) < limit


def _stands_in(value: str) -> bool:
    return any(word in value.lower() for word in _STAND_INS) or any(
        re.search(pattern, value) for pattern in (_FILLER, _TEMPLATE, _SAYS_PASSWORD, _DESCRIPTION)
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
