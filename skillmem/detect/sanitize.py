"""Find characters that a model reads and a person cannot see, and sanitize text before an agent gets it."""

import re
import unicodedata
from typing import NamedTuple

from skillmem.detect.escapes import hiding_escapes, without_concealed
from skillmem.detect.secrets import mask_secrets

_CHARACTER = (
    "[\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb"
    "\U000e0000-\U000e007f\U000e0100-\U000e01ef]"
)
_INVISIBLE = re.compile(f"{_CHARACTER}{_CHARACTER}*")  # Searched for several times faster than with `+`.
_IN_A_TOKEN = f"{_CHARACTER}(?<=[!-~].){_CHARACTER}*(?=[!-~])"
# The flags of England, Scotland and Wales are a black flag, a region code in tag letters, and a cancel tag.
_FLAG = re.compile(
    "\U0001f3f4[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,3}\U000e007f"
)
_TAGS = re.compile("[\U000e0000-\U000e007f]")
_OVERRIDES = re.compile("[\u202d\u202e]")
_EMBEDDINGS = re.compile("[\u202a\u202b\u2066-\u2068]")
_MAX_EMOJI_RUN = 2
"""An emoji needs at most a variation selector and a joiner in a row."""


class Hidden(NamedTuple):
    kind: str
    start: int
    end: int


def find_hidden(text: str) -> list[Hidden]:
    """Each escape that hides text, and each run of invisible characters that no emoji or script explains."""
    runs = () if text.isascii() else ((_hidden_kind(text, run), run) for run in _INVISIBLE.finditer(text))
    found = [Hidden(kind, *run.span()) for kind, run in runs if kind]
    found += (Hidden(*escape[:3]) for escape in hiding_escapes(text))
    return sorted(found, key=lambda hidden: hidden.start)


def strip_hidden(text: str) -> str:
    """Remove the invisible characters that `find_hidden` finds, and any inside an ASCII token."""
    if text.isascii():
        return text
    visible = _INVISIBLE.sub(lambda run: "" if _hidden_kind(text, run) else run[0], text)
    return re.sub(_IN_A_TOKEN, "", visible)


def _hidden_kind(text: str, run: re.Match[str]) -> str | None:
    start, end = run.span()
    if _TAGS.search(run[0]):
        return None if _FLAG.fullmatch(text[max(start - 1, 0) : end].rstrip("\ufe0f")) else "tag characters"
    if _OVERRIDES.search(run[0]):
        return "a bidirectional override"
    if _EMBEDDINGS.search(run[0]) and not _has_right_to_left(text[max(start - 80, 0) : end + 80]):
        return "a bidirectional control"
    if len(run[0]) > _MAX_EMOJI_RUN:
        return "a run of invisible characters"
    around = text[max(start - 1, 0) : start] + text[end : end + 1]
    if len(around) == 2 and around.isascii() and around.isalpha():
        return "an invisible character inside a word"
    return None


def _has_right_to_left(text: str) -> bool:
    return any(
        character.isalpha() and unicodedata.bidirectional(character) in ("R", "AL") for character in text
    )


_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# A model reads a tag through spacing, letter case and full-width brackets.
_TAG = re.compile(r"(?i)[<＜](?=[^\w<＜]{0,40}memory[\W_]{0,4}context)")


def sanitize(text: str) -> str:
    """The text without secrets and hidden text. Line numbers stay the same."""
    # Invisible characters go first, since one inside a token would hide it from the scan.
    return mask_secrets(strip_hidden(_CONTROL.sub("", without_concealed(text))))


def guard(text: str) -> str:
    """`sanitize`, and the text can neither open nor close a `<memory_context>` block."""
    return _TAG.sub("&lt;", sanitize(text))
