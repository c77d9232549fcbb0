"""Hold back the findings that the baseline lists, and plan a new baseline."""

from collections import Counter
from collections.abc import Collection, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillmem.detect.secrets import find_secrets
from skillmem.lessons.files import home_of
from skillmem.lint.diagnostic import Diagnostic
from skillmem.notebook.baseline import NAME, Entry, format_baseline, parse_baseline, read_baseline
from skillmem.text.plural import counted

if TYPE_CHECKING:
    from skillmem.store.plan import Plan


class Compared(NamedTuple):
    new: list[Diagnostic]
    held: list[Diagnostic]
    fixed: int
    """How many of the baseline's findings are gone."""


def entry_of(diagnostic: Diagnostic) -> Entry:
    """The subject is hashed, since it is a piece of the note and could be part of a secret.

    A lesson in `LEARNED.d` counts as being in the file that `lesson fold` will put it in.
    """
    digest = sha256(diagnostic.subject.encode(errors="surrogatepass")).hexdigest()
    return Entry(home_of(diagnostic.path), diagnostic.rule, digest[:8])


def compare(root: Path, diagnostics: Sequence[Diagnostic], rules: Collection[str]) -> Compared | None:
    """None without a baseline. `rules` are those that checked everything, so what they lack is fixed."""
    if (content := read_baseline(root)) is None:
        return None
    return held_back(
        diagnostics, Counter(each for each in parse_baseline(content) if each.rule != "secret"), rules
    )


def held_back(
    diagnostics: Sequence[Diagnostic], allowed: Counter[Entry], rules: Collection[str] = ()
) -> Compared:
    """Of findings that are alike, the last are new."""
    # `move` can change which of a group of copies are reported, so the group shares what is left over.
    groups: dict[tuple[str, str], str] = {}
    for each in diagnostics:
        if each.twin:
            groups[each.path, each.rule] = groups.get((each.twin, each.rule), each.twin)
    new, held = list(diagnostics), list[Diagnostic]()
    for first in ({}, groups) if groups else ({},):
        allowed = Counter(_in_group(each, first) for each in allowed.elements())
        unmatched, new = new, []
        for diagnostic in unmatched:
            entry = _in_group(entry_of(diagnostic), first)
            (held if allowed[entry] > 0 else new).append(diagnostic)
            allowed[entry] -= 1
    return Compared(new, held, sum(each.rule in rules for each in allowed.elements()))


def _in_group(entry: Entry, first: dict[tuple[str, str], str]) -> Entry:
    return Entry(first.get(entry[:2], entry.path), *entry[1:])


def plan_baseline(root: Path, diagnostics: Sequence[Diagnostic], only: Collection[str] | None) -> "Plan":
    """With `only`, the rules that could check everything, what the baseline holds for others stays."""
    from skillmem.notebook.private import private_paths
    from skillmem.store.plan import Change, Plan

    before = read_baseline(root)
    private = private_paths(root, [NAME, *(each.path for each in diagnostics)])
    listed = (each for each in diagnostics if each.path not in private or NAME in private)
    entries = [entry_of(each) for each in listed if each.rule != "secret" and not find_secrets(each.path)]
    entries = [each for each in entries if only is None or each.rule in only]
    if before and only is not None:
        entries += (each for each in parse_baseline(before) if each.rule not in only)
    after = format_baseline(entries, before)
    summary = f"write a baseline of {counted(len(entries), 'finding')}"
    return Plan("baseline", summary, () if after == before else (Change(NAME, before, after),))
