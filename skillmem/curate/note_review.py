"""Find the notes to retire, confirm, merge or link. It builds on lint, so what is silenced there stays so."""

import os
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from skillmem.curate.advice import Advice, Delivery, Steps
from skillmem.lessons.files import role_of
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.rules.orphan_note import MAX_LISTED, link_graph, orphans
from skillmem.lint.stale import stale_citations
from skillmem.notebook.likely_index import likely_index
from skillmem.notebook.paths import is_markdown, name_of
from skillmem.notebook.stale_citations import Stale
from skillmem.notebook.status import is_retired
from skillmem.text.plural import counted

_NAMED = 3
_MIN_GONE = 2
"""One lost citation among others is mostly an example or a piece of history. Lint still reports it."""
_MIN_PROMPTS = 5


def review_notes(
    context: Context, linted: Sequence[Diagnostic], deliveries: Sequence[Delivery] = ()
) -> list[Advice]:
    """No note is retired or merged away by one finding and needed by another, so all can be run in turn."""
    by_rule: dict[str, list[Diagnostic]] = {}
    for each in linted:
        by_rule.setdefault(each.rule, []).append(each)
    stale = list(_stale(context, linted))
    leaving = {advice.notes[0] for advice in stale if advice.kind == "gone"}
    copies = list(_copies(context, by_rule.get("duplicate-note", []), leaving))
    leaving |= {advice.notes[0] for advice in copies}
    found = [*_index(context, by_rule), *_fixable(context, linted), *copies]
    found += [advice for advice in stale if advice.kind == "gone" or advice.notes[0] not in leaving]
    found += _orphans(context, leaving) if "orphan-note" in by_rule else ()
    advised = {path for advice in found if advice.kind != "fix" for path in advice.notes}
    return [*found, *_unused(context, deliveries, advised)]


def _is_open(context: Context, path: str) -> bool:
    """Whether this is a note that the `note` commands take: no lesson file, and not retired."""
    is_ordinary = path in context.notebook.entries and not role_of(path, context.settings.lessons.files)
    return is_ordinary and context.notebook.extracted(path, is_retired) is False


def _note_step(verb: str, path: str, *more: str) -> Steps:
    return (("note", verb, _argument(path), *more),)


def _argument(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def _index(context: Context, by_rule: dict[str, list[Diagnostic]]) -> Iterator[Advice]:
    for each in by_rule.get("index-too-long", ()):
        message = f"{each.message}. They never see what follows line {each.line - 1}."
        yield Advice("index", message, (), (("index", "split"),), (each.path,))
    paths = tuple(orphans(context)) if "missing-index" in by_rule else ()
    if any(_is_open(context, path) for path in paths):  # `brief` finds lessons without an index.
        message = f"There is no index, so nothing leads agents to {counted(len(paths), 'note')}."
        yield Advice("index", message + _other_index(context), (), (("index", "build"),), paths)


def _other_index(context: Context) -> str:
    likely = likely_index(context.shared(link_graph), context.checked, context.notebook.index)
    return f" If {likely} is the index, set `index: {likely}` in .skillmem.yml instead." if likely else ""


def _fixable(context: Context, linted: Sequence[Diagnostic]) -> Iterator[Advice]:
    paths = [
        each.path for each in linted if each.fix and not role_of(each.path, context.settings.lessons.files)
    ]
    if paths:
        message = (
            f"There is a certain repair for {counted(len(paths), 'outdated path')} in links and citations."
        )
        yield Advice("fix", message, (), (("lint", "--fix"),), tuple(dict.fromkeys(paths)))


def _stale(context: Context, linted: Sequence[Diagnostic]) -> Iterator[Advice]:
    """The notes that cite what the project no longer has, by how much they lost times its share."""
    reported: dict[str, set[str]] = {}
    for each in linted:
        if not each.fix and (each.rule.startswith("stale-") or each.rule == "outside-link"):
            reported.setdefault(each.path, set()).add(name_of(each.subject))
    scored = []
    for path in [path for path in reported if _is_open(context, path)]:
        stale, holding = context.shared(stale_citations).check(path, context.notebook.note(path).text)
        stale = [each for each in stale if not any(_is_short_for(each.cited, one.cited) for one in stale)]
        lost, total = [each for each in stale if name_of(each.cited) in reported[path]], len(stale) + holding
        if lost and len(lost) >= min(_MIN_GONE, total):
            scored.append((len(lost) ** 2 / (total + _MIN_GONE), _on_stale(context, path, lost, total)))
    return (advice for _, advice in sorted(scored, key=lambda pair: -pair[0]))


def _is_short_for(cited: str, other: str) -> bool:
    """A note may name one file in full and by its last parts, or in a link's label and its destination."""
    return other.endswith(f"/{cited}")


def _on_stale(context: Context, path: str, lost: list[Stale], total: int) -> Advice:
    named = ", ".join(f"`{each.cited}`" for each in lost[:_NAMED]) + ", …" * (len(lost) > _NAMED)
    told = f"Of {counted(total, 'thing')} that it cites, the project has lost {len(lost)}: {named}."
    is_index, confirm = path == context.notebook.index, _note_step("confirm", path)
    deleted = sum(not each.gone.now for each in lost)
    if deleted >= _MIN_GONE and deleted * 2 > total and not is_index:
        message = f"Its code is mostly gone. {told} Retire it, or correct and confirm it."
        retire = _note_step("retire", path, "--reason", "The code that it describes is gone")
        return Advice("gone", message, (), retire, (path,), confirm)
    return Advice("stale", f"{told} Correct what no longer holds, then confirm it.", (), confirm, (path,))


def _copies(context: Context, linted: list[Diagnostic], leaving: set[str]) -> Iterator[Advice]:
    """Of each group of near copies, the one that most notes link to stays, or else the longest."""
    if not linted:
        return
    notebook, groups = context.notebook, dict[str, list[str]]()
    private, first = notebook.private, dict[str, str]()
    for each in linted:
        first[each.path] = first.get(each.twin, each.twin)
        groups.setdefault(first[each.path], [first[each.path]]).append(each.path)
    links = Counter(each.target.path for each in context.links if each.path != each.target.path)
    for group in groups.values():
        paths = [path for path in group if path not in leaving | private and _is_open(context, path)]
        paths.sort(key=lambda path: (path != notebook.index, -links[path], -len(notebook.note(path).text)))
        for path in paths[1:]:
            steps = _note_step("merge", path, "--into", _argument(paths[0]))
            retire = _note_step("retire", path, "--by", _argument(paths[0]))
            yield Advice(
                "merge", f"{path} says nearly the same as {paths[0]}.", (), steps, (path, paths[0]), retire
            )


def _orphans(context: Context, leaving: set[str]) -> Iterator[Advice]:
    # A README beside the index is for people.
    paths = [path for path in orphans(context) if path not in leaving and path.lower() != "readme.md"]
    index = context.notebook.index
    if len(paths) > MAX_LISTED:
        message = f"No chain of links leads from {index} to {len(paths):,} notes.{_other_index(context)}"
        yield Advice("index", message, (), (("index", "build"),), tuple(paths))
        return
    for path in paths:
        retire = _note_step("retire", path) * _is_open(context, path)
        steps = (("index", "add", _argument(path)),)
        yield Advice("orphan", f"No chain of links leads to it from {index}.", (), steps, (path,), retire)


def _unused(context: Context, deliveries: Sequence[Delivery], advised: set[str]) -> Iterator[Advice]:
    """A note counts as unused once recall has answered as many prompts as there are notes."""
    notebook = context.notebook
    prompts = sorted(each.time.timestamp() for each in deliveries if each.event == "prompt")
    needed = max(len(notebook.paths), _MIN_PROMPTS)
    if len(prompts) < needed:
        return
    used = {path for each in deliveries if each.event != "start" for path in each.notes}
    links = Counter(each.path for each in context.links if is_markdown(each.target.path))
    for path in context.checked:
        if path in used or path in advised or path == notebook.index or not _is_open(context, path):
            continue
        if links[path] * 2 > len(notebook.note(path).text.strip().splitlines()):  # An index of a folder.
            continue
        with suppress(OSError):
            since = len(prompts) - bisect(prompts, os.stat(notebook.root / path).st_mtime)
            if since >= needed:
                message = (
                    f"No hook has brought it and no agent has opened it, in {counted(since, 'prompt')} that "
                    "recall answered. Retire it, or give it `paths` or the words that people use."
                )
                yield Advice(
                    "unused", message, (), _note_step("retire", path), (path,), _note_step("confirm", path)
                )
