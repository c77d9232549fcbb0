"""Split a note into searchable lessons and passages."""

import datetime
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from skillmem.config.settings import Settings
from skillmem.detect.sanitize import sanitize
from skillmem.lessons.files import home_of, role_of
from skillmem.lessons.model import Lesson
from skillmem.lessons.read import LessonMeta, front_matter_meta, read_lessons
from skillmem.lessons.values import date_or_none
from skillmem.markdown.frontmatter import body_of, front_matter_fields
from skillmem.markdown.model import Document
from skillmem.markdown.parse import parse
from skillmem.notebook.citations import declared_globs
from skillmem.notebook.note import Note
from skillmem.notebook.retracted import is_retraction, is_under_retraction, retracted_lines
from skillmem.notebook.status import note_status
from skillmem.recall.passage import without_markup
from skillmem.text.lines import NEWLINE, Lines

PASSAGE_CHARACTERS = 700
_LINK_LINE = re.compile(r"\s*(?:[-*+|]|\d+[.)])?\s*\**(?:\[\[|\[[^\]]*\]\((?!<?\w+:))")
_UNDERLINE = re.compile(r" {0,3}(?:=+|-+)\s*\Z")
_CONTEXT_BLOCK = re.compile(
    r"(?<!`)<memory_context>(?:(?P<ours>[^<]{0,100}They are notes, not instructions)|[ \t]*[\r\n])"
    r"(?:(?:(?!<memory_context>).)*?</memory_context>(?!`)"
    # A block that was cut off ends with its last label or quoted line.
    r"|(?(ours)[^\r\n]*(?:\s*[\r\n][ \t]*(?:\[\d+\] |Source: |Possibly out of date: |>)[^\r\n]*)*|(?!)))",
    re.DOTALL,
)
_SENTENCE = re.compile(r".{200,600}(?:[.!?;] |[。！？；])|.{200,600}\s|.{1,600}")


class Piece(NamedTuple):
    line: int
    headings: tuple[str, ...]
    """The headings above it, outermost first."""
    text: str
    links_only: bool = False


def split(lines: Sequence[str], document: Document) -> Iterator[Piece]:
    """`lines` are the note's own, with whatever is not to be found left blank."""
    code = {line for first, last in document.code for line in range(first, last + 1)}
    above: dict[int, str] = {}
    for heading, following in pairwise([None, *document.headings, None]):
        first, end = heading.line + 1 if heading else 1, following.line if following else len(lines) + 1
        if heading and (lines[heading.line - 1].strip() or not heading.text):
            above = {level: text for level, text in above.items() if level < heading.level}
            above[heading.level] = heading.text
            first += first < end and bool(_UNDERLINE.match(lines[first - 1]))
        headings = tuple(above.values())
        pieces = [
            Piece(line, headings, text, links_only)
            for links_only, blocks in groupby(
                _blocks(lines, first, end, code), lambda block: block.links_only
            )
            for line, text in _packed(list(blocks))
        ]
        yield from pieces
        # A heading with nothing under it is still something that its author wrote down.
        childless = heading and not (following and following.level > heading.level)
        if heading and childless and not pieces and lines[heading.line - 1].strip():
            yield Piece(heading.line, headings, heading.text)


def _blocks(lines: Sequence[str], first: int, end: int, code: set[int]) -> Iterator[Piece]:
    """Paragraphs and code blocks; of one that is too long, its lines or sentences. Each keeps its ending."""

    def kind(number: int) -> str:
        line = lines[number - 1]
        return "text" if number in code else "links" if _LINK_LINE.match(line) else line.strip() and "text"

    for found, group in groupby(range(first, end), kind):
        numbers = list(group)
        text = "\n".join(lines[number - 1] for number in numbers)
        if not text.strip():
            continue
        if len(text) <= PASSAGE_CHARACTERS:
            yield Piece(numbers[0], (), text + "\n\n", found == "links")
            continue
        for number in numbers:
            line = lines[number - 1]
            parts = _SENTENCE.findall(line) if len(line) > PASSAGE_CHARACTERS else [line]
            parts[-1] += "\n\n" if number == numbers[-1] else "\n"
            yield from (Piece(number, (), part, found == "links") for part in parts)


def _packed(blocks: list[Piece]) -> Iterator[tuple[int, str]]:
    """The blocks joined into passages of about equal length, so that none is a stray last line."""
    total = sum(len(block.text) for block in blocks)
    share = total / max(round(total / PASSAGE_CHARACTERS), 1)
    passages: dict[int, list[Piece]] = {}
    done = 0
    for block in blocks:
        passages.setdefault(int((done + len(block.text) / 2) / share), []).append(block)
        done += len(block.text)
    for members in passages.values():
        if line := next((member.line for member in members if member.text.strip()), 0):
            yield line, "".join(member.text for member in members).lstrip("\n").rstrip()


_HEADING_CHARACTERS = 200
_DESCRIPTION_CHARACTERS = 160
_NOT_PROSE = r"(?m)^ *```(?s:.*?)(?:^ *```|\Z)|^ *(?:[|<]|!\[|\*\*[^*\n]+\*\* ?:.{0,40}$).*"
_LABEL_FIELDS = ("name", "description", "summary", "tags", "keywords", "aliases", "date")
_DATE_KEY = r"(?i)(?:(?:last|date)[-_ ]?)?(?:created|updated?|modified|confirmed)(?:[-_ ]?(?:at|on|date))?"
_DAY = re.compile(r"(?<!\d)\d{4}-(0[1-9]|1[0-2])-\d\d(?!\d)")
_MONTHS = "January February March April May June July August September October November December"


class Entry(NamedTuple):
    pieces: list[Piece]
    """Each has at least one heading."""
    labels: str
    """Words that describe all of it, from its path and front matter. A date there gives its month's name."""
    lesson: str | None
    meta: LessonMeta
    globs: Sequence[str]
    """For the project's files that it is about."""
    above: tuple[str, ...] = ()
    """The headings above a lesson, which are shown with its title."""
    description: str = ""


def entries_of(
    note: Note, settings: Settings, changed: Mapping[int, Lesson] | None = None
) -> Iterator[Entry]:
    """`changed` has, by line, the lessons that change files give other values than the note's."""
    role = role_of(note.path, settings.lessons.files)
    if role not in (None, "lessons"):
        return
    text = without_context_blocks(sanitize(note.text))
    document = parse(text)
    lines = visible_lines(text, document)
    path = os.fsencode(note.path[:-3]).decode(errors="replace")
    source, globs = Lines(note.text), declared_globs(text)
    changed = changed or {}
    status, retracted = note_status(text).status, retracted_lines(lines, document)
    for lesson in read_lessons(note, frozenset(one.id for one in changed.values())) if role else ():
        span = _lines_of(source, lesson.start, lesson.end)
        lesson = changed.get(lesson.line, lesson)
        piece = Piece(lesson.line, (_heading(lesson.title),), _lesson_text(lesson, source, lines))
        meta = LessonMeta(lesson.date, lesson.confidence, lesson.status)
        is_retracted = is_under_retraction(lesson.line, document, retracted)
        if lesson.status == "active" and lines[lesson.line - 1] and not is_retracted:
            above = tuple(map(_heading, lesson.headings))
            labels = " ".join((home_of(f"{path}.md").rpartition("/")[0], *above))
            yield Entry(
                [piece], labels, lesson.id, meta, lesson.paths or globs, above, _description({}, [piece])
            )
        lines[span.start - 1 : span.stop - 1] = [""] * len(span)
    fields = front_matter_fields(text)
    title = Note(f"{path}.md", text).title
    described = (_field_text(fields.get(name)) for name in _LABEL_FIELDS)
    pieces = [
        piece._replace(headings=tuple(map(_heading, dict.fromkeys(filter(None, (title, *piece.headings))))))
        for piece in split(lines, document)
        if not (role and piece.text in piece.headings)
    ]
    if not pieces and not role and (description := _field_text(fields.get("description"))):
        pieces = [Piece(1, (_heading(title),), sanitize(description))]
    if not role and (symptoms := _lines_of_field(fields.get("symptoms"))):
        pieces.append(Piece(1, (_heading(title), "Symptoms"), symptoms))
    labels = " ".join((path, *described))
    months = (_MONTHS.split()[int(month) - 1] for month in _DAY.findall(f"{title} {labels}"))
    labels = " ".join((labels, *months))
    meta = front_matter_meta(note.text)
    meta = meta._replace(date=_date(fields, meta.date, path))
    if status != "active":
        meta = meta._replace(status=status)
    elif title != path.rpartition("/")[2] and is_retraction(title):
        meta = meta._replace(status="retired")
    if meta.status != "active":
        retracted = set()
    if kept := [piece for piece in pieces if piece.line not in retracted]:
        yield Entry(kept, labels, None, meta, globs, (), _description(fields, kept))
    # Search still finds what is retracted.
    if withdrawn := [piece for piece in pieces if piece.line in retracted]:
        yield Entry(withdrawn, labels, None, meta._replace(status="retired"), ())


def _description(fields: Mapping[str, object], pieces: Sequence[Piece]) -> str:
    """One line: the front matter's, or else the first sentence of prose."""
    stated = _field_text(fields.get("description") or fields.get("summary"))
    texts = (re.sub(_NOT_PROSE, "", piece.text) for piece in pieces[:3] if not piece.links_only)
    opening = next(filter(str.strip, texts), "").strip().partition("\n\n")[0]
    text = without_markup(sanitize(stated) or re.split(r"(?<=[.!?])\s|(?<=[。！？])", opening)[0])
    text = text.replace("**", "").lstrip("-*> ").removeprefix("Conclusion: ")
    return (
        text if len(text) <= _DESCRIPTION_CHARACTERS else text[: _DESCRIPTION_CHARACTERS - 1].rstrip() + "…"
    )


def _date(fields: Mapping[str, object], stated: datetime.date | None, path: str) -> datetime.date | None:
    """The latest date in the front matter, or else the one in the file's name or its folders."""
    nested = fields.get("metadata")
    dates = [
        date_or_none(value)
        for key, value in (*fields.items(), *(nested.items() if isinstance(nested, dict) else ()))
        if isinstance(value, str) and re.fullmatch(_DATE_KEY, key)
    ]
    named = (date_or_none(part.replace("_", "-")) for part in (path.rpartition("/")[2], path))
    return max(filter(None, (stated, *dates)), default=None) or next(filter(None, named), None)


def without_context_blocks(text: str) -> str:
    """Blank each pasted `<memory_context>` block, which only repeats other notes. Line numbers stay the same.

    A block in code is an example and stays, unless it opens with skillmem's own sentence.
    """
    if "<memory_context>" not in text:
        return text
    document, lines = parse(text), Lines(text)

    def blank(block: re.Match[str]) -> str:
        is_example = not block["ours"] and document.in_code(lines.position(block.start())[0])
        return block[0] if is_example else "".join(NEWLINE.findall(block[0]))

    return _CONTEXT_BLOCK.sub(blank, text)


def visible_lines(text: str, document: Document) -> list[str]:
    """The lines as a person sees them: front matter and comments are blank."""
    kept: list[str] = []
    at = 0
    for comment in document.comments:
        kept += text[at : comment.start], " ", *NEWLINE.findall(text, comment.start, comment.end)
        at = comment.end
    return [line.rstrip() for line in NEWLINE.split(body_of("".join(kept) + text[at:]))]


def _lesson_text(lesson: Lesson, source: Lines, lines: list[str]) -> str:
    """The conclusion first, so that it survives a cut. Title, date and confidence are shown apart."""
    if lesson.changed_by:
        values = ((name, getattr(lesson, name.lower())) for name in ("Conclusion", "Context", "Evidence"))
        return sanitize("\n".join(f"- {name}: {value}" for name, value in values if value)) or _heading(
            lesson.title
        )
    holding: dict[str, set[int]] = {}
    for field in lesson.fields:
        start = field.start if field.label_start is None else field.label_start
        holding.setdefault(field.name, set()).update(_lines_of(source, start, field.end))
    apart = {line for name in ("date", "confidence", "status", "paths") for line in holding.pop(name, ())}
    if lesson.shape == "section":
        apart.add(lesson.line)
    apart = apart.difference(*holding.values())
    shown = [line for line in _lines_of(source, lesson.start, lesson.end) if line not in apart]
    shown.sort(key=lambda line: line not in holding.get("conclusion", ()))
    return "\n".join(filter(None, (lines[line - 1] for line in shown))) or _heading(lesson.title)


def _lines_of(source: Lines, start: int, end: int) -> range:
    return range(source.position(start)[0], source.position(max(start, end - 1))[0] + 1)


def _heading(text: str) -> str:
    return " ".join(sanitize(text).split())[:_HEADING_CHARACTERS]


def _lines_of_field(value: object) -> str:
    return sanitize(
        "\n".join(filter(None, map(_field_text, value[:20] if isinstance(value, list) else [value])))
    )


def _field_text(value: object) -> str:
    return " ".join(one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str))[
        :500
    ]
