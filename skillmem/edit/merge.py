"""Plan `note merge`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from textwrap import shorten
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.edit.fields import Value, with_fields
from skillmem.edit.index import escaped, is_index
from skillmem.edit.links import NotebookAfterMove, relink
from skillmem.edit.move import baseline_change, links_to_rewrite
from skillmem.edit.status import ordinary_note, refuse_retired
from skillmem.errors import SkillmemError, UsageError
from skillmem.markdown.frontmatter import body_of, find_front_matter, front_matter_fields
from skillmem.markdown.parse import parse
from skillmem.notebook.citations import declared_globs
from skillmem.notebook.index_entries import entries_of, without
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folder_of
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.retracted import retracted_lines
from skillmem.store.plan import Change, Plan, Rename, note_change
from skillmem.text.lines import NEWLINE, Lines, appended

_DEFINITION = re.compile(r" {0,3}\[([^\[\]]+)\]:\s*(.*?)\s*")
# An entry's bullets, links and cell borders.
_NO_DESCRIPTION = re.compile(
    r"^[ \t]*(?:[-*+]|\d+[.)]) |\**(?:\[\[.*?\]\]|\[(?:\\.|[^\]])*\]\((?:[^()]|\([^()]*\))*\))\**|\|",
    re.MULTILINE,
)
_UNDERLINED = re.compile(r"(?! *[#>]|[-*+] )((?:.+\n)+?) {0,3}(?:=+|-+)[ \t]*$", re.MULTILINE)


class _Section(NamedTuple):
    level: int
    """0 for the text above the first heading."""
    slug: str
    text: str


def plan_merge(location: Location, path: str, into: str) -> Plan:
    note, other = ordinary_note(location, path), ordinary_note(location, into, may_be_index=True)
    if note.path == other.path:
        raise UsageError(f"{note.path} cannot be merged into itself.")
    for each in (note, other):
        refuse_retired(each)
    notebook, rename = location.scan(), Rename(note.path, other.path)
    repeated = _repeated_sections(note, other)
    anchors = _new_anchors(note, other, repeated)
    originals = {each.path: each.text for each in (*notebook.notes(outside=True), note, other)}
    for changed in list(_with_one_entry(notebook, note.path, other.path)):
        notebook.assume(changed)
    for changed in list(_with_new_anchors(notebook, note.path, anchors)):
        notebook.assume(changed)
    preview = NotebookAfterMove(notebook, lambda each: None if each == note.path else each)
    after = Resolver(preview)
    texts = {each: notebook.note(each).text for each in originals}
    for each, targets in links_to_rewrite(notebook, after, rename):
        texts[each.path] = relink(preview, after, Note(rename.follow(each.path), each.text), targets)
    leaving = Note(note.path, texts.pop(note.path))
    staying = Note(other.path, texts.pop(other.path))
    merged = _joined(leaving, staying, repeated)
    _refuse_changed_retractions(leaving, staying, merged)
    referrers = [note_change(at, originals[at], text) for at, text in texts.items() if text != originals[at]]
    private = notebook.private
    _refuse_leak(note.path, [other.path], private)
    _refuse_leak(other.path, [each.path for each in referrers], private)
    # The note goes last, so that its text is somewhere and no link is dead at any moment.
    changes = (
        note_change(other.path, other.text, merged),
        *referrers,
        *(() if other.path in private else baseline_change(location.root, rename)),
        Change(note.path, note.text.encode(), None),
    )
    warnings = tuple(
        f"{each.path} is {each.reason}, so any links in it stay as they are."
        for each in notebook.unsupported()
    )
    return Plan("merge", f"merge {note.path} into {other.path}", changes, warnings=warnings)


def _with_one_entry(notebook: Notebook, path: str, into: str) -> Iterator[Note]:
    """The indexes that list both notes, with the words of the one entry added to the other."""
    indexes = (at for at in notebook.paths if is_index(notebook, at) and at not in (path, into))
    for index in filter(None, map(notebook.usable, indexes)):
        entries = [each for each in entries_of(notebook, index) if each.is_whole_note]
        leaving = [each for each in entries if each.path == path]
        if not leaving or not (kept := next((each for each in entries if each.path == into), None)):
            continue
        entry = index.text[kept.start : kept.end]
        for words in (_description(index.text[each.start : each.end]) for each in leaving):
            if words.casefold() not in entry.casefold():
                end = len(entry.rstrip("| \t\r\n").rstrip(".。"))
                joint = "; " if _description(entry) else ": "
                entry = entry[:end] + joint + words + entry[end:]
        above = without(index.text[: kept.start], (each for each in leaving if each.start < kept.start))
        below = without(index.text, (each for each in leaving if each.start > kept.start))[kept.end :]
        yield index._replace(text=above + entry + below)


def _description(entry: str) -> str:
    return " ".join(_NO_DESCRIPTION.sub(" ", entry).split()).strip(" *_:：—–-.。")


def _refuse_leak(source: str, receivers: list[str], private: set[str]) -> None:
    if source in private and (public := [path for path in receivers if path not in private]):
        raise SkillmemError(
            f"{source} is private, and the merge would put its text or name into {public[0]}, which is not. "
            f"Nothing was changed. `skillmem sync --share {source}` ends its privacy.",
            code="private",
        )


def _refuse_changed_retractions(note: Note, other: Note, merged: str) -> None:
    """A retraction reaches by headings, so in another note it may cover more or less than it did."""
    holding = _holding_lines(note.text) | _holding_lines(other.text)
    written = {line.strip() for each in (note, other) for line in NEWLINE.split(body_of(each.text))}
    if changed := sorted(holding ^ (_holding_lines(merged) & written)):
        effect = "retract" if changed[0] in holding else "bring back the retracted"
        raise SkillmemError(
            f"Merging {note.path} into {other.path} would {effect} line {shorten(changed[0], 60)!r}. "
            "Nothing was changed. Retire the note, or move its text by hand.",
            code="retracted",
        )


def _holding_lines(text: str) -> set[str]:
    """The lines with words that the note does not retract, headings aside."""
    lines = NEWLINE.split(body := body_of(text))
    document = parse(body)
    left_out = retracted_lines(lines, document) | {each.line for each in document.headings}
    return {line.strip() for at, line in enumerate(lines, 1) if at not in left_out and re.search(r"\w", line)}


def _sections(text: str) -> list[_Section]:
    lines = NEWLINE.split(body_of(text))
    starts = [(1, 0, ""), *((each.line, each.level, each.slug) for each in parse(text).headings)]
    return [
        _Section(level, slug, "\n".join(lines[line - 1 : end - 1]).strip("\n"))
        for (line, level, slug), (end, _, _) in pairwise([*starts, (len(lines) + 1, 0, "")])
    ]


def _repeated_sections(note: Note, other: Note) -> dict[int, str]:
    """By position, the sections that the other has word for word, with their anchors there."""
    theirs = {section.text: section.slug for section in reversed(_sections(other.text))}
    is_beside = folder_of(note.path) == folder_of(other.path)
    repeated: dict[int, str] = {}
    kept_level = 0
    for at, section in reversed(list(enumerate(_sections(note.text)))):
        # From another folder, the same link leads elsewhere.
        is_same = section.text in theirs and (is_beside or not re.search(r"\][(:]|=", section.text))
        if is_same and not 0 < section.level < kept_level:  # A heading stays above what is kept.
            repeated[at] = theirs[section.text]
        else:
            kept_level = section.level
    return repeated


def _joined(note: Note, other: Note, repeated: dict[int, str]) -> str:
    """The other's text and then the note's, whose title becomes a section."""
    _refuse_clashing_definitions(note, other)
    kept = [each for at, each in enumerate(_sections(note.text)) if at not in repeated and each.text]
    levels = {each.level for each in kept}
    deeper = 1 in levels and 6 not in levels
    parts = [_deeper(each) if deeper and each.level else each.text for each in kept]
    # Without a heading of its own, the text would become part of the other's last section.
    if kept and not 0 < kept[0].level <= 2:
        parts.insert(0, f"## {escaped(note.title)}")
    text, rest = _with_front_matter(note, other)
    if rest:
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", rest)))
        parts.append(f"{fence}yaml\n{rest}\n{fence}")
    if not parts:
        return text
    joined = appended(text, "\n" + "\n\n".join(parts))
    if "end" not in [each.text for each in parse(f"{text}\n\n# end").headings[-1:]]:
        raise SkillmemError(f"{other.path} ends inside a code block or a comment. Close it.", code="unclosed")
    return joined


def _deeper(section: _Section) -> str:
    """One level down. Underlining has only two levels, so such a heading gets `#` marks."""
    if underlined := _UNDERLINED.match(section.text):
        title = " ".join(underlined[1].split())
        return f"{'#' * (section.level + 1)} {title}{section.text[underlined.end() :]}"
    return re.sub(r"\A {0,3}#", "##", section.text)


def _with_front_matter(note: Note, other: Note) -> tuple[str, str]:
    """The other's text with the note's `paths`, `tags` and `aliases`, and the YAML that would be lost."""
    ours, theirs = front_matter_fields(note.text), front_matter_fields(other.text)
    united: dict[str, Value] = {}
    for key in ("paths", "tags", "aliases"):
        old, new = (_listed(each, key) for each in (other, note))
        if set(new) - set(old):
            united[key] = list(dict.fromkeys(old + new))
    front = find_front_matter(note.text)
    is_kept = ours and all(key in united or theirs.get(key) == value for key, value in ours.items())
    rest = front.source.strip("\r\n") if front and not is_kept else ""
    return with_fields(other, united) if united else other.text, rest


def _listed(note: Note, key: str) -> list[str]:
    if key == "paths":
        return declared_globs(note.text)
    value = front_matter_fields(note.text).get(key)
    values = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else ()
    return [each.strip() for each in values if isinstance(each, str) and each.strip()]


def _refuse_clashing_definitions(note: Note, other: Note) -> None:
    """Of two definitions of one label the first wins, so the note's links would lead somewhere else."""
    theirs = _definitions(other.text)
    for label, value in _definitions(note.text).items():
        if theirs.get(label, value) != value:
            raise SkillmemError(
                f"{note.path} and {other.path} both define [{label}], differently. Rename it in one.",
                code="unlinkable",
            )


def _definitions(text: str) -> dict[str, str]:
    lines, document = Lines(text), parse(text)
    found = (
        _DEFINITION.fullmatch(lines.text(at)) for at in range(1, len(lines) + 1) if not document.in_code(at)
    )
    return {" ".join(each[1].casefold().split()): each[2] for each in found if each}


def _new_anchors(note: Note, other: Note, repeated: dict[int, str]) -> dict[str, str]:
    """Each heading's anchor after the merge: one that the other has too gets a number."""
    sections = list(enumerate(_sections(note.text)))[1:]
    kept = [section.slug for at, section in sections if at not in repeated]
    merged = parse(_joined(note, other, repeated)).headings
    anchors = {old: new.slug for old, new in zip(reversed(kept), reversed(merged), strict=False)}
    return anchors | {section.slug: repeated[at] for at, section in sections if at in repeated}


def _with_new_anchors(notebook: Notebook, path: str, anchors: dict[str, str]) -> Iterator[Note]:
    """The notes that link to a heading of the note at `path` whose anchor changes."""
    resolver = Resolver(notebook)
    for note in notebook.notes(outside=True):
        text = note.text
        for link in sorted(notebook.links(note), key=lambda link: -link.start):
            target = resolver.resolve(note.path, link)
            if target[:2] == ("found", path) and target.fragment:
                old = resolver.anchor(path, target.fragment, link.kind == "wikilink") or ""
                if anchors.get(old, old) != old and (mark := text.find("#", link.start, link.end)) >= 0:
                    text = f"{text[:mark]}#{anchors[old]}{text[link.end :]}"
        if text != note.text:
            yield note._replace(text=text)
