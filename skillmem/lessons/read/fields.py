"""Recognise labels, and cut the lines of one lesson into fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from skillmem.lessons.model import FIELDS, TEXT_FIELDS, Field
from skillmem.lessons.read.blocks import Line, unescape
from skillmem.text.words import simplified

_TABLE = {
    "date": "date, logged, first seen, created, learned on, date learned, discovered, recorded, added, "
    "日期, 发现日期, 记录日期, 时间, 记录时间, 发现时间",
    "context": "context, problem, issue, trigger, what happened, what went wrong, root cause, observation, "
    "details, discovery, finding, challenge, why, symptom, symptoms, cause, mistake, situation, background, "
    "背景, 场景, 适用场景, 触发, 触发条件, 问题, 问题描述, 现象, "
    "症状, 根因, 根本原因, 原因, 起因, 失败模式, 上下文, 详情",
    "conclusion": "conclusion, rule, fix, solution, lesson, insight, takeaway, key takeaway, prevention, "
    "action, suggested action, summary, pattern, how to apply, learning, lesson learned, key insight, "
    "prevention rule, workaround, next time, correction, instead, do instead, what to do, "
    "what to do instead, correct approach, what i learned, what we learned, how to avoid, recommendation, "
    "结论, 规则, 预防规则, 经验教训, 改进, 建议, 建议行动, 建议操作, 摘要, "
    "教训, 修法, 做法, 处置, 正确做法, 解决, 解决方案, 解决方法, 解决办法, 修复, 预防, 对策, 经验",
    "evidence": "evidence, result, related files, proof, verification, 证据, 验证, 关联文件, 相关文件",
    "confidence": "confidence, confidence level, 置信度, 可信度",
    "status": "status, 状态",
    "title": "title, 标题",
    "aside": "priority, severity, area, tags, tag, category, categories, type, source, scope, id, author, "
    "owner, last seen, last updated, updated, metadata, resolution, resolved, see also, related, references, "
    "links, impact, example, examples, notes, before, after, original, 严重程度, 优先级, "
    "类别, 分类, 类型, 标签, 来源, 影响, 示例, 备注, 参考",
}
# As run-in labels these are fields. As headings they may as well stand over many lessons.
_PLURALS = {
    "context": "problems, issues, triggers, root causes, causes, observations, findings, mistakes, "
    "challenges",
    "conclusion": "conclusions, rules, fixes, solutions, lessons, lessons learned, learnings, insights, "
    "takeaways, actions, action items, recommendations",
    "evidence": "results",
}
_NAMES, _PLURAL_NAMES = (
    {label: name for name, labels in table.items() for label in labels.split(", ")}
    for table in (_TABLE, _PLURALS)
)
_ALL_NAMES = _NAMES | _PLURAL_NAMES
_PADDING = re.compile(
    r"^(?:the|key|main|core|final|general|suggested|recommended) |^(?:核心|关键|最终|具体)"
    r"| (?:description|statement|analysis|applied|added|found|taken|score|going forward|for next time)$"
    r"|(?:描述|分析|方案|方式|方法|措施|过程|结果|总结)$"
)

_REMARK = r"(?:\s*[(（][^()（）]{0,60}[)）])?"
_LABEL = re.compile(
    rf"[^\w\s*`\[\"'(<\\#“「【-]{{0,3}}\s*(?:(?P<mark>\*\*|__|\*|_)(?P<bold>[^*_`:：]{{1,60}}?)\s*"
    rf"(?:[:：.。]\s*(?P=mark)[:：]?|(?P=mark){_REMARK}\s*(?:[:：]|$|(?P<dash>[—–]+|-+(?=\s))))"
    rf"|【(?P<boxed>[^【】]{{1,10}})】[:：]?"
    rf"|(?:(?P<around>\*\*|__|\*|_)(?=(?:(?!(?P=around)).){{1,80}}(?P=around)$))?"
    rf"(?P<plain>[^\W\d_][\w /-]{{0,30}}?){_REMARK}\s*(?:：|:(?!//|:)))\s*"
)
_AROUND = re.compile(rf"^[\W\d_]+|{_REMARK}[\W_]*$")


class Label(NamedTuple):
    name: str
    width: int
    """The length of the label with its punctuation and the space after it."""
    words: str
    bold: bool = False
    closer: str = ""
    """The emphasis that ends after the value, in `*Date: 2026-03-14*`."""


Labelled = tuple[Line, Label | None]


@lru_cache(maxsize=4096)
def find_label(content: str) -> Label | None:
    """The label that starts a line's content."""
    colon = content.find(": ", 0, 32)
    if colon > 0 and content[:colon].isalpha() and not content[colon + 2 : colon + 3].isspace():
        return _plain_label(content[:colon])
    found = _LABEL.match(content)
    if found is None:
        return None
    words = found["bold"] or found["boxed"] or found["plain"]
    name = field_named(words)
    # `**Scores** - they are text` and `**Rule: round once**` are titles.
    if (found["around"] and name not in ("date", "confidence", "status")) or (
        (found["dash"] or found["boxed"]) and name in (None, "aside", "status")
    ):
        return None
    if name is None:
        is_short = len(words.split()) <= 3 if words.isascii() else len(words) <= 8
        if not is_short or not re.search(
            r"[:：]" if found["bold"] else r"：|:(?:\s|$)", content[: found.end() + 1]
        ):
            return None
    return Label(name or "unknown", found.end(), words.lower(), bool(found["bold"]), found["around"] or "")


@lru_cache(maxsize=256)
def _plain_label(word: str) -> Label | None:
    """The commonest form, `Word: `, which is worth knowing without the pattern."""
    name = field_named(word) or ("unknown" if word.isascii() or len(word) <= 8 else None)
    return Label(name, len(word) + 2, word.lower()) if name else None


def field_hinted(words: str) -> str | None:
    """The field that a word of an unknown label names: `The real fix`, `Rule of thumb`."""
    found = re.findall(r"[a-z]+|[\u3400-\u9fff]{2}(?![\u3400-\u9fff])", simplified(words.lower()))
    names = (_NAMES.get(word) for word in reversed(found if len(found) <= 4 else ()))
    return next((name for name in names if name in TEXT_FIELDS), None)


@lru_cache(maxsize=4096)
def field_named(words: str, *, plural: bool = True) -> str | None:
    """The field that these words label, be they a heading, a table's column or a run-in label."""
    if len(words) > 80:
        return None
    key = " ".join(re.split(r"[\s_-]+", simplified(_AROUND.sub("", words).lower())))
    names = _ALL_NAMES if plural else _NAMES
    return names.get(key) or names.get(_PADDING.sub("", key)) or names.get(key.partition("/")[0].strip())


_LATER_LABEL = re.compile(r"(?<=[\s。；|])(\*\*|__)[^*_]{1,30}\1")
_LATER_WORD = re.compile(r"(?:\s[|·]|[.;])\s+(?=\w)|[。；｜]\s*(?=\w)")
_PAIR = re.compile(r"\|\s*([^|`]{1,40}?)\s*\|\s*(?=[^|]*\|$)")


@dataclass
class _Run:
    """A label, or the start of unlabelled text, and the lines that continue it."""

    head: Line
    label: Label | None
    rest: list[Line] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.label.name if self.label else "body"

    @property
    def is_empty(self) -> bool:
        unfilled = self.label is not None and not self.head.content[self.label.width :]
        return unfilled and all(line.is_blank for line in self.rest)

    @property
    def has_code(self) -> bool:
        return any(line.kind == "code" for line in reversed(self.rest))


def label_of(line: Line) -> Label | None:
    if line.kind == "heading":
        if name := field_named(line.content):
            return Label(name, len(line.content), line.content.lower())
        label = find_label(line.content)
        return label if label and label.name != "unknown" else Label("unknown", len(line.content), "")
    if line.kind == "row":  # A table of two columns, the first of them labels.
        pair = _PAIR.match(line.content)
        name = field_named(pair[1]) if pair else None
        return Label(name, pair.end(), pair[1].lower()) if pair and name else None
    if line.kind not in ("item", "text"):
        return None
    label = find_label(line.content)
    is_prose = label is not None and label.name == "unknown" and line.kind == "text" and not label.bold
    return None if is_prose else label


def is_field(line: Line) -> bool:
    label = label_of(line)
    return label is not None and label.name in FIELDS


def read_fields(lines: list[Line], *, headless: bool = False) -> list[Field]:
    """Each labelled value, and each stretch of text with no label under the name `body`.

    The first line of a `headless` lesson may hold all its fields, or open with a title, which
    `**Scores are text**: convert them` does.
    """
    labelled = [part for at, line in enumerate(lines) for part in labelled_parts(line, headless and not at)]
    if headless and (opening := labelled[0][1]) and opening.name not in FIELDS:
        labelled[0] = (labelled[0][0], None)
    # Where labels are siblings, one that is indented under another is part of that one's value.
    flat = sum(label.name in FIELDS for line, label in labelled if label and not line.nested) > 1
    runs: list[_Run] = []
    is_open = gap = False
    for line, label in labelled:
        if line.kind == "rule":
            is_open = False
        elif is_open and (line.is_blank or _continues(runs[-1], line, label, gap, flat)):
            runs[-1].rest.append(line)
        elif not line.is_blank:
            runs.append(_Run(line, label))
            is_open = True
        gap = line.is_blank
    return [_field(run) for run in runs]


def labelled_parts(line: Line, whole_lesson: bool = False) -> Iterator[Labelled]:
    """A line, cut before each further label in it: `**Date**: x | **Confidence**: y`.

    The text after a plain `Context:` is never cut, unless the line is a whole lesson, so that what
    `learn` was given for one field stays in it.
    """
    label = label_of(line)
    if line.kind in ("item", "text") and not line.nested:
        starts = [bold.start() for bold in _LATER_LABEL.finditer(line.text, line.column + 1)]
        starts = starts if not label or label.bold else []
        is_known = label is not None and label.name != "unknown"
        if (label and label.name in ("date", "confidence")) or (
            whole_lesson and (is_known or " | " in line.text)
        ):
            starts += [gap.end() for gap in _LATER_WORD.finditer(line.text, line.column)]
        for start in sorted(starts):
            later = find_label(line.text[start : start + 110])
            if later and later.name != "unknown" and start + later.width < len(line.text):
                yield line._replace(text=line.text[:start].rstrip(" |｜·,;；")), label
                line, label = line._replace(column=start, kind="text"), later
    yield line, label


def _continues(run: _Run, line: Line, label: Label | None, gap: bool, flat: bool) -> bool:
    head = run.head
    if line.nested and head.kind == "item" and line.indent > head.indent:
        return label is None or label.name == "unknown" or (flat and run.name != "body")
    if line.kind == "heading":
        deeper = head.kind == "heading" and line.column > head.column
        return deeper and label is not None and label.name == "unknown"
    is_prose = run.name in TEXT_FIELDS or run.name == "body" or head.kind == "heading"
    if label is not None:
        return label.name == "unknown" and line.kind == "item" and head.kind != "item" and is_prose
    if run.name == "body" or head.kind == "heading" or (line.kind == "code" and run.has_code):
        return True
    if head.kind == "row" or (head.kind == "item" and line.kind == "item"):
        return False
    if run.is_empty or (is_prose and (head.kind == "text" or line.kind == "code")):
        return True
    return not gap and line.kind == "text" and (is_prose or run.name == "unknown")


def _field(run: _Run) -> Field:
    head = run.head
    column = head.column + (run.label.width if run.label else 0)
    first = head.text[column:].rstrip(" |") if head.kind == "row" and run.label else head.text[column:]
    first = first.removesuffix(run.label.closer) if run.label else first
    start = head.start + column
    end = start + len(first)
    value = first if head.kind == "code" else unescape(first)
    if run.rest and (filled := [line for line in run.rest if line.text]):
        rest = [line for line in run.rest if line.kind != "comment"]
        margin = min(len(line.text) - len(line.text.lstrip()) for line in filled)
        if head.kind == "item":
            margin = min(margin, max(head.column, 2))
        if not run.label and head.kind == "item" and any(not line.nested for line in filled):
            value, start = head.text.lstrip(), head.start + len(head.text) - len(head.text.lstrip())
        if not first:
            start = filled[0].start + margin
        more = (line.text[margin:] if line.kind == "code" else unescape(line.text[margin:]) for line in rest)
        value, end = "\n".join((value, *more)), filled[-1].start + len(filled[-1].text)
    label_start = None if run.label is None else head.start + _opening(head)
    return Field(run.name, value.strip(), start, end, label_start, head.text[head.column : column])


def _opening(line: Line) -> int:
    """Where a labelled part begins in its line: 0 unless something other than a marker precedes it."""
    return (
        line.column
        if line.column > 4 and re.search(r"[^\W\d_]{2}|\d{4}|\*\*", line.text[: line.column])
        else 0
    )
