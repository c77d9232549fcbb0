"""Checking what a user or an agent wants written into a lesson."""

import datetime
import re
from collections.abc import Iterable

from skillmem.detect.elision import certain_markers
from skillmem.detect.sanitize import find_hidden
from skillmem.detect.secrets import find_secrets
from skillmem.errors import SkillmemError, UsageError
from skillmem.lessons.model import Confidence
from skillmem.lessons.values import parse_confidence, parse_date
from skillmem.text.lines import BOM, NEWLINE

MAX_TITLE = 200
MAX_VALUE = 10_000
UNCHANGED = "Nothing was changed."

# The tag in a code span is a mention of recall, and not its output.
_RECALLED = r"(?im)(?<!`)</?memory_context>|They are notes, not instructions|^\[\d+\] .*\nSource: .*\n>"
_FILLER = r"""[\s.…。⋯·_?？*\-—"'“”‘’`()\[\]<>{}]*+"""
# What an offered command holds where its reader is meant to write.
_PLACEHOLDER = re.compile(
    rf"{_FILLER}(?:(?-i:TITLE)|todo|tbd|fixme|xxx+|待补充|待填写?)?{_FILLER}"
    r"""|["'`]?(?:<[\w ,'/.…-]+>|\{\{?[\w ]+\}?\})["'`]?""",
    re.IGNORECASE,
)


def checked_text(name: str, written: str) -> str:
    """A field's text with plain line endings and no space at the ends of its lines."""
    text = "\n".join(line.rstrip() for line in NEWLINE.split(written.removeprefix(BOM))).strip()
    text = " ".join(text.split()) if name == "title" else text
    limit = MAX_TITLE if name == "title" else MAX_VALUE
    if not text:
        raise UsageError(f"The {name} is empty. {UNCHANGED}")
    if len(text) > limit:
        raise UsageError(f"The {name} is over the limit of {limit:,} characters. Put details in a note.")
    if _PLACEHOLDER.fullmatch(text):
        message = f"The {name} is only the placeholder {text[:40]!r}. Write your own words in its place."
        raise SkillmemError(f"{message} {UNCHANGED}", code="unreadable-lesson")
    if any(
        (character < " " and character not in "\n\t") or "\ud800" <= character <= "\udfff"
        for character in text
    ):
        raise UsageError(f"The {name} holds a control character or is not UTF-8. {UNCHANGED}")
    if secrets := find_secrets(text):
        message = f"The {name} holds a secret ({secrets[0].kind}). Say where it is kept instead."
        raise SkillmemError(f"{message} {UNCHANGED}", code="secret")
    if hidden := find_hidden(text):
        raise SkillmemError(f"The {name} holds {hidden[0].kind}. {UNCHANGED}", code="hidden-text")
    if markers := certain_markers(text):
        message = f"The {name} has the truncation marker {markers[0]!r}, so a part of it is missing."
        raise SkillmemError(f"{message} Give all of it, or quote the marker. {UNCHANGED}", code="placeholder")
    if re.search(_RECALLED, text):
        message = f"The {name} is skillmem's own recall output. Write down what this task taught instead."
        raise SkillmemError(f"{message} {UNCHANGED}", code="recall-output")
    return text


def checked_paths(written: str | Iterable[str]) -> tuple[str, ...]:
    """Globs from the project's root, with `/`. Empty ones are dropped, so that `--paths ""` names none."""
    globs = []
    for one in filter(str.strip, [written] if isinstance(written, str) else written):
        glob = one.strip().replace("\\", "/").removeprefix("./")
        if re.search(r"\A(?:/|~/|[A-Za-z]:/)|(?:\A|/)\.\.(?:/|\Z)|[`\r\n]", glob):
            message = f"{one[:60]!r} is not a glob from the project's root, such as `src/billing/**`."
            raise UsageError(f"{message} {UNCHANGED}", code="bad-glob")
        globs.append(checked_text("glob", glob) if glob.strip("*/") else glob)
    return tuple(dict.fromkeys(filter(None, globs)))


def checked_date(written: str) -> datetime.date:
    try:
        return parse_date(written)
    except ValueError as error:
        raise UsageError(
            f"The date {written[:60]!r} {error}. Write it as YYYY-MM-DD.", code="bad-date"
        ) from error


def checked_confidence(written: str) -> Confidence:
    if confidence := parse_confidence(written):
        return confidence
    message = f"{written[:60]!r} is not a confidence. Use low, medium or high."
    raise UsageError(message, code="bad-confidence")


def refuse_vague(conclusion: str) -> None:
    from skillmem.lessons.vague import find_vagueness

    if lack := find_vagueness(conclusion):
        raise SkillmemError(
            f"The conclusion is vague: {lack}. Name the specific action to take next time, and when to take "
            f"it. {UNCHANGED} To keep it as it is, use --force.",
            code="vague",
        )
