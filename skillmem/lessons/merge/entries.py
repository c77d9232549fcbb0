"""Cut a lesson file or an index into entries, match them with an earlier version's, and order them."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable
from difflib import SequenceMatcher
from heapq import merge
from typing import Literal, NamedTuple
from urllib.parse import unquote

from skillmem.lessons.model import Lesson
from skillmem.lessons.read import read_lessons
from skillmem.lessons.read.blocks import Line, read_lines
from skillmem.markdown.parse import parse
from skillmem.notebook.note import Note
from skillmem.text.lines import Lines
from skillmem.text.merge import split_lines

BODY = 7
"""The level of an entry that is no heading."""
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s|$)")
_ITEM = re.compile(r"\s*(?:[-*+]\s|\d{1,9}[.)]\s|\|)")


class Entry(NamedTuple):
    kind: Literal["lesson", "link", "text"]
    name: str
    """A lesson's id, or where the first link leads. Empty for the rest."""
    text: str
    """Whole lines, each ending in a line feed."""
    gap: str
    """The blank lines and rules above it."""
    lesson: Lesson | None = None
    start: int = 0
    """What the offsets of the lesson's fields count from."""

    @property
    def words(self) -> str:
        return " ".join(self.text.split())

    @property
    def is_item(self) -> bool:
        return bool(_ITEM.match(self.text))

    @property
    def level(self) -> int:
        """Entries of a greater level that follow this one belong to it."""
        heading = _HEADING.match(self.text)
        return len(heading[1]) if heading else BODY


Keyed = dict[Hashable, Entry]


def cut(note: Note, holds_lessons: bool) -> list[Entry]:
    """Every line of the note, in entries. The last one has no text, only the gap at the end."""
    text = "".join(f"{row}\n" for row in split_lines(note.text))
    found = read_lessons(note._replace(text=text)) if holds_lessons else ()
    lessons = {lesson.start: lesson for lesson in found}
    lines, positions = read_lines(text), Lines(text)
    targets = {
        positions.position(link.start)[0]: posixpath.normpath(unquote(link.target))
        for link in reversed(parse(text).links)
    }
    if not lines or lines[0].start:  # Front matter is one block.
        lines.insert(0, Line(1, 0, lines[0].start if lines else len(text), "heading", ""))
    entries: list[Entry] = []
    done, is_open = 0, False
    for line in lines:
        if line.end <= done:
            continue
        gap, source = text[done : line.start], text[line.start : line.end]
        if lesson := lessons.get(line.start):
            source, is_open = text[line.start : lesson.end], False
            entries.append(Entry("lesson", lesson.id, source, gap, lesson, line.start))
        elif line.kind in ("blank", "rule") and not line.enclosed:
            is_open = False
            continue
        elif (entries and line.enclosed) or (is_open and not _starts_entry(line, targets)):
            entries[-1] = entries[-1]._replace(text=entries[-1].text + gap + source)
        else:
            is_open = line.kind != "heading"
            target = targets.get(line.number, "")
            entries.append(Entry("link" if target else "text", target, source, gap))
        done = line.start + len(source)
    return [*entries, Entry("text", "", "", text[done:])]


def _starts_entry(line: Line, targets: Container[int]) -> bool:
    return line.kind in ("heading", "item", "row") or (line.number in targets and not line.indent)


_WORD = re.compile(r"[0-9A-Za-z]+|\w")
# From the surest sign to the weakest. An edit by hand gives a lesson another id.
_SIGNS: tuple[Callable[[Entry], Hashable], ...] = (
    lambda entry: entry.words,
    lambda entry: entry.name and (entry.kind, entry.name),
    lambda entry: entry.lesson and (entry.lesson.title, entry.lesson.conclusion),
    lambda entry: entry.lesson and (entry.lesson.title, entry.lesson.date, entry.lesson.context),
    lambda entry: entry.lesson and (entry.lesson.date, entry.lesson.context, entry.lesson.conclusion),
    lambda entry: entry.lesson and (entry.lesson.title, entry.lesson.date, entry.lesson.evidence),
)


def identify(base: list[Entry], side: list[Entry], other: list[Entry], retired: Container[str]) -> Keyed:
    """The side's entries by key: the position in `base`, or for a new one what makes it the same anywhere.

    A lesson that this side has `retired` is never taken for the one that replaced it.
    """
    origins: dict[int, int] = {}
    matcher = SequenceMatcher(None, [entry.words for entry in base], [entry.words for entry in side])
    blocks = matcher.get_opcodes()
    for tag, old, old_end, new, new_end in blocks:
        if tag == "equal":
            origins.update(zip(range(new, new_end), range(old, old_end), strict=True))
    free = {at for at, entry in enumerate(base) if entry.name not in retired} - set(origins.values())
    unknown = [at for at, entry in enumerate(side) if at not in origins]
    for sign in _SIGNS:
        waiting = defaultdict(list)
        for at in sorted(free):
            waiting[sign(base[at])].append(at)
        for at in unknown:
            if at not in origins and (mark := sign(side[at])) and waiting[mark]:
                origins[at] = waiting[mark].pop(0)
                free.remove(origins[at])
    # What both sides have in the same words is one entry, wherever each has put it.
    twins = {entry.words for entry in other}
    for _, old, old_end, new, new_end in blocks:
        gone = (at for at in range(old, old_end) if at in free)
        come = [at for at in range(new, new_end) if at not in origins and side[at].words not in twins]
        pairs = zip(come, gone, strict=False)
        origins |= {now: then for now, then in pairs if _is_rewording(base[then], side[now])}
    keys = _new_keys(side, origins)
    return {origins.get(at, keys.get(at)): entry for at, entry in enumerate(side)}


def _is_rewording(old: Entry, new: Entry) -> bool:
    """Whether an entry that stands where another stood is that one, changed."""
    if old.lesson and new.lesson:
        one, other = old.lesson, new.lesson
        if (
            one.date == other.date
            and resembles(one.title, other.title)
            and resembles(one.conclusion, other.conclusion)
        ):
            return True
        short, long = sorted((_WORD.findall(old.text), _WORD.findall(new.text)), key=len)
        rest = iter(long)
        return all(word in rest for word in short)
    return not old.name and (old.kind, old.level) == (new.kind, new.level)


def paired(base: Keyed, mine: Keyed, theirs: Keyed) -> Keyed:
    """Theirs, with my key for a lesson that both added and one then edited by hand, as after a squash."""
    ours, others = (
        {key: entry for key, entry in side.items() if entry.lesson and key not in base and key not in other}
        for side, other in ((mine, theirs), (theirs, mine))
    )
    keys: dict[Hashable, Hashable] = {}
    for sign in _SIGNS[2:]:
        free = {sign(entry): key for key, entry in ours.items() if key not in keys.values()}
        for key, entry in others.items():
            twin = free.pop(sign(entry), None) if key not in keys else None
            if twin and not all(one.lesson and one.lesson.pinned_id for one in (entry, ours[twin])):
                keys[key] = twin
    return {keys.get(key, key): entry for key, entry in theirs.items()}


def resembles(one: str | None, other: str | None) -> bool:
    """Whether two texts have most of their words in common, in the same order."""
    return SequenceMatcher(None, _WORD.findall(one or ""), _WORD.findall(other or "")).ratio() >= 0.6


def _new_keys(side: list[Entry], known: Container[int]) -> dict[int, Hashable]:
    keys: dict[int, Hashable] = {}
    seen: Counter[Hashable] = Counter()
    sections: list[Entry] = []
    for at, entry in enumerate(side):
        sections = [above for above in sections if above.level < entry.level]
        if at not in known:
            # The same words under two headings are two entries; a lesson or a link is one wherever it is.
            place = [above.words for above in sections if above.level > 1 and not entry.name]
            name = entry.name if entry.lesson else (entry.words, *place)
            keys[at] = name, seen[name]
            seen[name] += 1
        sections.append(entry)
    return keys


def weave(
    base: Iterable[Hashable],
    mine: Collection[Hashable],
    theirs: Collection[Hashable],
    level: Callable[[Hashable], int],
) -> list[Hashable]:
    """Every key of either side. One that a single side has stays behind the shared key that it follows.

    Where both add in one place, theirs come first, unless a heading would then capture the other's entries.
    """
    shared = {key for key in mine if key in theirs}
    old = dict.fromkeys(key for key in base if key in shared)
    leader = theirs if [key for key in mine if key in old] == list(old) else mine
    runs = [_runs(side, shared) for side in (theirs, mine)]
    woven: list[Hashable] = []
    for anchor in (None, *(key for key in leader if key in shared)):
        woven += [anchor, *merge(*(run[anchor] for run in runs), key=level, reverse=True)]
    return woven[1:]


def _runs(keys: Iterable[Hashable], shared: set[Hashable]) -> dict[Hashable, list[Hashable]]:
    runs: dict[Hashable, list[Hashable]] = defaultdict(list)
    anchor = None
    for key in keys:
        if key in shared:
            anchor = key
        else:
            runs[anchor].append(key)
    return runs
