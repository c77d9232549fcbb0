"""Rules. Each is a module under `rules`, named after it, that holds:

- a docstring: one sentence on what it finds, then the reason and the details, in Markdown;
- `SEVERITY`, its default;
- `BAD` and `GOOD`, example notebooks as `{path: text}`, which `skillmem rule` and the manual show and the
  tests run. `BAD` gives this finding and `GOOD` does not;
- `check(context)`, which yields `Finding`s;
- if it looks at every note's text, `extract(source)`. That depends on the text alone and returns plain data
  (numbers, strings, bytes, tuples, lists, dicts). It is cached by content and may run in another process.
  `check` gets the values from `context.extracted(extract)`, and reads a note only when it must;
- if it has nothing to say about some notebooks, `applies(context)`, which spares those its `extract`.

Every lint imports every rule, so a rule imports anything heavy inside `check`.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding, Severity
from skillmem.markdown.source import Extractor


class Described(NamedTuple):
    """An example file that cannot be printed as it is."""

    description: str
    content: bytes


class Edited(NamedTuple):
    """An example file that changed in git after the notes were committed."""

    before: str
    after: str


class Staged(str):
    """The text of an example file that `git add` has taken."""


Example = Mapping[str, str | Described | Edited]


class Rule(NamedTuple):
    name: str
    severity: Severity
    documentation: str
    bad: Example
    good: Example
    check: Callable[[Context], Iterable[Finding]]
    extract: Extractor[object] | None
    applies: Callable[[Context], bool]

    @property
    def summary(self) -> str:
        return self.documentation.partition("\n")[0]


@cache
def all_rules() -> dict[str, Rule]:
    found = {}
    for file in sorted(os.listdir(os.path.join(os.path.dirname(__file__), "rules"))):
        if file.endswith(".py") and not file.startswith("_"):
            module = import_module(f"{__package__}.rules.{file[:-3]}")
            name, documentation = file[:-3].replace("_", "-"), (module.__doc__ or "").strip()
            steps = module.check, getattr(module, "extract", None), getattr(module, "applies", lambda _: True)
            found[name] = Rule(name, module.SEVERITY, documentation, module.BAD, module.GOOD, *steps)
    return found


def explain(rule: Rule) -> str:
    parts = [f"## {rule.name}", f"Default: {rule.severity}.", rule.documentation]
    parts += ["### Reported", *_files(rule.bad), "### Not reported", *_files(rule.good)]
    return "\n\n".join(parts) + "\n"


def rule_table() -> str:
    rows = [
        f"| [{rule.name}](#{rule.name}) | {rule.severity} | {rule.summary} |" for rule in all_rules().values()
    ]
    return "\n".join(("| Rule | Default | Finds |", "| --- | --- | --- |", *rows)) + "\n"


def _files(example: Example) -> Iterator[str]:
    for path, content in example.items():
        if isinstance(content, Described):
            yield f"`{path}`: {content.description}."
        elif isinstance(content, Edited):
            yield _block(f"`{path}`, when the note was committed", content.before)
            yield _block(f"`{path}` now", content.after)
        else:
            yield _block(f"`{path}`{', staged in git' * isinstance(content, Staged)}", content)


def _block(label: str, content: str) -> str:
    return f"{label}:\n\n````text\n{content.rstrip()}\n````"
