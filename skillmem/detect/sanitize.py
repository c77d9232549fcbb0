"""What any text goes through before an agent reads it as memory."""

import re

from skillmem.detect.hidden import strip_hidden
from skillmem.detect.secrets import mask_secrets

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# A model reads a tag through spacing, letter case and full-width brackets.
_TAG = re.compile(r"(?i)[<＜](?=[^\w<＜]{0,40}memory[\W_]{0,4}context)")


def sanitize(text: str) -> str:
    """The text without secrets and invisible characters. Line numbers stay the same."""
    # Invisible characters go first, since one inside a token would hide it from the scan.
    return mask_secrets(strip_hidden(_CONTROL.sub("", text)))


def guard(text: str) -> str:
    """`sanitize`, and the text can neither open nor close a `<memory_context>` block."""
    return _TAG.sub("&lt;", sanitize(text))
