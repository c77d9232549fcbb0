"""The lines of a command's output that say what went wrong, without what differs from run to run."""

import re

MAX_LINES = 12
_FEW_LINES = 5
_MAX_CHARACTERS = 100_000
"""Of a longer output, the start and the end are read."""
_LINE_CHARACTERS = 300
_ESCAPES = r"\x1b(?:\[[0-9;?]*[A-Za-z]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\(B)"
# A stack frame, quoted source or a summary of usage. Python's source lines go with their frame.
_NOISE = (
    r'(?m)^[ \t]*(?:(?:File "|Usage:).*(?:\n  (?!File ").*)*'
    r"|(?:at |#\d+ |\d+: |--> |\d* ?\| |LINE \d+:|from \S+:\d+:in ).*)"
)
_ANY_FAILURE = r"Traceback \(|[=_-]{3,} .* [=_-]{3,}$|\S*make\S*: \*\*\* \[.*\] Error|npm \S+ A complete log"
"""Lines that a program prints around every failure, and that come along when a note pastes one."""
_ERROR_WORDS = (
    *("error", "fatal", "exception", "fail", "panic", "err!", "err_", "***"),
    *("denied", "refus", "reject", "conflict"),
    *("cannot", "can't", " not ", "no such", "unable", "invalid", "undefined", "missing"),
    *("错误", "失败", "无法"),
)
_STATED_ERROR = (
    r"(?:\[?(?:ERROR|FATAL|FAILED)\b|npm (?:error|ERR!)|\S+: \*\*\* |panic: |thread .* panicked"
    r"|(?:\S+ ){0,2}(?:[Ee]rror(?: ?\[\w+\]| TS\d+)?|[Ff]atal):"
    r"|(?:E +|Exception in thread \S+ )?[\w.]+(?:Error|Exception)(?: \[\w+\])?:"
    r"|.*: (?:(?:command )?not found|Permission denied)$)"
)
_SUCCESS = r"(?i)\b(?:\d+ passed|success(?:ful|fully)?|ok|done|0 errors)\b"
_SOME_FAILED = r"(?i)\b[1-9]\d* (?:failed|errors?)\b"


def error_sentences(output: str) -> dict[str, bool]:
    """Each sentence that may be about the failure, and whether it states it, as advice and context do not."""
    sentences = {}
    for at, line in enumerate(error_lines(output)):
        for place, sentence in enumerate(re.split(r"(?<=[.;]) ", line)):
            # Some programs start every line so.
            unmarked = sentence.removeprefix("[ERROR]").removeprefix("npm error")
            sentences[sentence] = at == place == 0 or has_error_word(unmarked)
    return sentences


def error_lines(output: str) -> list[str]:
    """The lines with a word of failure, then the two after each, and any others if those are few."""
    lines = dict.fromkeys(line.strip()[: 4 * _LINE_CHARACTERS] for line in without_noise(output).splitlines())
    ranked: list[list[str]] = [[], [], []]
    follows = 0
    for line in (line for line in lines if line and not re.match(_ANY_FAILURE, line)):
        # Not a warning, nor a test that passed and has such a word in its name.
        is_error = (
            has_error_word(line) and "warn" not in line[:12].lower() and not line.endswith(("ok", "%]"))
        )
        ranked[0 if is_error else 1 if follows > 0 else 2].append(line)
        follows = 2 if is_error else follows - 1
    kept: dict[str, None] = {}
    for group, most in zip(ranked, (MAX_LINES, MAX_LINES, _FEW_LINES), strict=True):
        # The cause is near the start of a compiler's errors, and near the end of a traceback.
        for line in (line for pair in zip(group[:50], group[::-1], strict=False) for line in pair):
            if len(kept) < most and (plain := without_variable_parts(line)):
                kept[plain] = None
    return list(kept)


def has_error_word(text: str) -> bool:
    lower = text.lower()
    return text.startswith("E ") or any(sign in lower for sign in _ERROR_WORDS)


def looks_failed(output: str) -> bool:
    """For output with no exit status: whether it states an error as programs do, and ends in no success."""
    lines = [line[:_LINE_CHARACTERS] for line in without_noise(output).rstrip().splitlines()[-40:]]
    stated = [at for at, line in enumerate(lines) if re.match(_STATED_ERROR, line)]
    after = "\n".join(lines[stated[-1] + 1 :]) if stated else ""
    return bool(stated) and bool(re.search(_SOME_FAILED, after) or not re.search(_SUCCESS, after))


def without_noise(output: str) -> str:
    if len(output) > _MAX_CHARACTERS:
        output = f"{output[: _MAX_CHARACTERS // 2]}\n{output[-_MAX_CHARACTERS // 2 :]}"
    if "\x1b" in output:
        output = re.sub(_ESCAPES, "", output)
    return re.sub(_NOISE, "", output.replace("\r\n", "\n"))


def without_variable_parts(line: str) -> str:
    """Without addresses, folders, positions and numbers. A file's name, like `index.lock`, stays."""
    kept = []
    for word in line.split():
        if "://" not in word and not re.search(r"\.\w+[:(]\d|\d{5}|0x", word):
            name = word.replace("\\", "/").rpartition("/")[2]
            kept += [name] if any(map(str.isalpha, name)) and not name[0].isdigit() else []
    return " ".join(kept)[:_LINE_CHARACTERS]
