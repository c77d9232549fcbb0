"""The line that names why a command failed, unless the failure is an ordinary red test or build."""

import re

from skillmem.recall.error_text import error_lines, has_error_word, without_noise

_SHORT = 3
"""An output of so few lines is the error, whatever its words."""
_SENTENCE_WORDS = 4
_ASSERTION = (
    r"AssertionError|(?m:^E +assert )|expect\(|(?i:assertion.{0,40}failed)|Expected:|Error Trace:"
    r"|_test\.go:\d+: "
)
_VERDICT_ON_CODE = (
    # A count of failed tests or of findings, a failed test or check, a mistake in a source file, a conflict.
    r"(?i:\b[1-9]\d* (?:fail|(?:error|problem|issue)s?\b))|Found \d+ warning"
    r"|(?m:^[^\w\n]*(?:FAIL|\(fail\)|not ok))|\[FAILED\]|\t(?:fail|pending)\t"
    r"|\w\.[a-z]{1,6}(?::\d+:\d|\(\d+,\d+\)|:\d+: )|error\[E\d+\]|could not compile|CONFLICT \("
    r"|\b(?:Syntax|Indentation|Name|Type|Attribute|Reference)Error\b"
)
_ENVIRONMENT = (
    r"(?i)connection refused|ECONNREFUSED|EADDRINUSE|already in use|permission denied|is locked|no space left"
    r"|no module named|command not found|too many open files|out of memory|certificate verify"
)
_NO_CAUSE = (
    # What a runner says of the program that it ran, and a wrong turn into a folder.
    r"(?i)exit(?:ed)?(?: with)? (?:code|status)|^g?make.*\] Error$|(?:task|script) failed|^Traceback| --error"
    r"|^npm (?:error|ERR!) (?:Lifecycle|A complete log)|^For more information|\bcd:|error\(s\)"
)


def cause_of(output: str) -> str:
    """Without paths and numbers, so that it is the same each time. Empty if there is none."""
    text = without_noise(output)
    if re.search(_ASSERTION, text):
        return ""
    lines = [line for line in error_lines(output) if not re.search(_NO_CAUSE, line)]
    if re.search(_VERDICT_ON_CODE, text):
        lines = [line for line in lines if re.search(_ENVIRONMENT, line)]
    elif len(text.strip().splitlines()) > _SHORT:
        lines = list(filter(has_error_word, lines))
    # A test runner repeats the error after each test's name.
    lines.sort(key=lambda line: line.startswith(("FAILED ", "ERROR ")))
    words = [re.sub(r"(?a)\w*\d\w*", "", word) for word in lines[0].split()] if lines else []
    return " ".join(word for word in words if any(map(str.isalpha, word)))


def is_error_message(cause: str) -> bool:
    """Whether it is particular enough to be known again in another conversation, as "Checking..." is not."""
    if cause.startswith(('"', "'")):  # A field of a report.
        return False
    is_sentence = len(cause.split()) >= _SENTENCE_WORDS or not cause.isascii()
    is_signed = re.match(r"(?:\S+ )?\S+: \S", cause)  # As in "git: message".
    return bool(is_signed or re.search(_ENVIRONMENT, cause) or (is_sentence and has_error_word(cause)))
