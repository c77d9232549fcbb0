"""How often an error that an ordinary note quotes brings that note with its fix, and other failures anything.

The errors are picked from the notes by a rule, and each is set among lines that programs print around one.
The other failures are the real outputs of `failures.py` and the errors that the other notebooks quote.
"""

import argparse
import json
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from failures import CASES, MIXED
from measure import copy_corpus, report, sandbox

from skillmem.config.locate import locate
from skillmem.recall.pipeline import recall
from skillmem.recall.request import Failure, RecallRequest

_MOST_ERRORS = 40
_QUOTATION = (
    r'(?ms)^ *```(?:text|txt|console|log)?\n(.*?)^ *```|^ *```\w+\n.*?^ *```|`([^`\n]+)`|["“]([^"”\n`]+)["”]'
)
_STATED = (
    r"(?:\w*(?:Error|Exception)|(?i:error|fatal|panic)(?: ?\[?\w*\d\]?)?|TS\d{4}|\bE[A-Z]{4,}): \S"
    r"|^(?:Cannot|Can't|Could not|Failed to|Unable to|Invalid|Unexpected|Unknown|No such|Missing) "
)
_WORDED = (
    r"(?i)\b(?:cannot|could not|failed|not found|no such|denied|refused|does not exist|timed out"
    r"|is not (?:a function|defined|assignable|recognized|allowed|set|supported|exported|valid))\b"
)
_NO_ERROR = r"=>|->|→|[;{|]|==|^[#*>/-]|\b(?:throw|raise|return|echo|print)\b"
_PLACEHOLDER = r"\.\.\.|…|<[\w -]+>"
NAME = r"""(?<!\w)(['"])[\w@][\w@/-]+\1"""
_FIX_SECTION = (
    r"(?im)^##+ (?:the )?(?:solution|fix|resolution|what fixed it|解决方案|修复)\s*\n+((?:#.*\n+)*)"
)
_AROUND = (
    (
        "npm test",
        "> app@1.4.0 test\n> node run.js\n\n{}\n    at main (/srv/app/run.js:41:9)\n\nnpm error code 1",
    ),
    ("make check", "./scripts/check.sh\n{}\nmake: *** [Makefile:12: check] Error 1"),
    ("./run.sh", "Starting\nLoaded 14 settings\n[12:01:44] {}\nExiting with status 2"),
    ("bun run build", "$ node build.mjs\n{}\nDone in 2.31s"),
    ("./run.sh", "{}"),
)


class Trial(NamedTuple):
    failure: Failure
    quoted: str = ""
    """The error as the notes have it. Empty if nothing should come."""


def quoted_errors(text: str) -> Iterator[str]:
    """Code and quotations of at least three words that read as a program's error."""
    for block, code, prose in re.findall(_QUOTATION, text):
        for line in map(str.strip, (block or code or prose).splitlines()):
            is_error = re.search(_STATED, line) or (code and re.search(_WORDED, line))
            words = re.findall(r"[^\W\d]{2,}", re.sub(_PLACEHOLDER, "", line))
            if is_error and len(words) >= 3 and len(line) < 200 and not re.search(_NO_ERROR, line):
                yield line


def trials(
    corpora: Sequence[Path], split: str, scratch: Path, others: int
) -> Iterator[tuple[Path, list[Trial]]]:
    """A copy of each notebook, with its own errors, and `others` of each kind of failure that it lacks."""
    roots = [copy_corpus(corpus, scratch / f"notebook-{at}") for at, corpus in enumerate(corpora)]
    time.sleep(2)  # Until then, the stamps of new files are not trusted.
    texts = {
        root: [file.read_text("utf-8", "replace") for file in sorted(root.rglob("*.md"))] for root in roots
    }
    random = Random(0)

    def some(items: Sequence[Trial], most: int) -> list[Trial]:
        return random.sample(items, min(most, len(items)))

    def printed(error: str) -> Trial:
        command, output = random.choice(_AROUND)
        return Trial(Failure(command, output.format(re.sub(_PLACEHOLDER, "ledger", error))), error)

    own = {
        root: [printed(error) for error in dict.fromkeys(e for text in notes for e in quoted_errors(text))]
        for root, notes in texts.items()
    }
    cases = [json.loads(line) for file in (CASES, MIXED) for line in file.read_text("utf-8").splitlines()]
    real = [Trial(Failure(case["command"], case["output"])) for case in cases if case["set"] == split]
    for root in roots:
        theirs = [trial for other in roots if other != root for trial in some(own[other], _MOST_ERRORS)]
        # The same words about another module, file or property.
        renamed = [
            printed(re.sub(NAME, "'quokka'", error)) for _, error in own[root] if re.search(NAME, error)
        ]
        unquoted = [
            Trial(other.failure)
            for other in (
                *some(real, others),
                *some(theirs, others),
                *some(renamed, _MOST_ERRORS),
            )
            if not any(error.lower() in other.failure.output.lower() for _, error in own[root])
        ]
        yield root, some(own[root], _MOST_ERRORS) + unquoted


def has_fix(note: str, error: str, block: str) -> bool:
    """Whether the block has the start of the note's fix section, or else the words after the error."""
    section = re.search(_FIX_SECTION, note)
    rest = note[section.end() :] if section else note.partition(error)[2]
    wanted = re.findall(r"\w+", re.sub(r"(?m)^#+ .*", "", rest))[:8]
    return " ".join(wanted) in " ".join(re.findall(r"\w+", re.sub(r"(?m)^> #+ .*", "", block)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="folders of notes; only read")
    parser.add_argument("--set", choices=("tune", "test"), default="test", help="of the real outputs")
    parser.add_argument("--show", action="store_true", help="list the wrong answers")
    arguments = parser.parse_args()
    came, fixed, spoke = [], [], []
    with sandbox() as scratch:
        for root, asked in trials(arguments.corpora, arguments.set, scratch, others=20):
            locations = [locate(root)]
            for failure, error in asked:
                found = recall(RecallRequest(locations, failure=failure, quick=True))
                notes = [(root / one.path).read_text("utf-8", "replace") for one in found.passages]
                if error:
                    came.append(any(error in note for note in notes))
                    fixed.append(any(error in note and has_fix(note, error, found.block) for note in notes))
                else:
                    spoke.append(bool(notes))
                if arguments.show and (not fixed[-1] if error else notes):
                    verdict = ("no fix" if came[-1] else "missed") if error else "spoke"
                    best = [(round(one.score, 2), one.path, one.words) for one, _ in found.candidates[:1]]
                    print(f"    {verdict}: {error or failure.output[-160:]!r} {best}")
    for work, values, target in (
        ("the note comes", came, 0.85),
        ("the note comes with its fix", fixed, 0.85),
        ("other failures get anything", spoke, 0.05),
    ):
        detail = f"{sum(values)} of {len(values)}"
        report(work, sum(values) / len(values), target, at_least=values is not spoke, detail=detail)


if __name__ == "__main__":
    main()
