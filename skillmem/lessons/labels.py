"""The table of labels, and the ways in which a label is written."""

import re
from functools import lru_cache
from typing import NamedTuple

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


@lru_cache(maxsize=4096)
def field_named(words: str, *, plural: bool = True) -> str | None:
    """The field that these words label, be they a heading, a table's column or a run-in label."""
    if len(words) > 80:
        return None
    key = " ".join(re.split(r"[\s_-]+", simplified(_AROUND.sub("", words).lower())))
    names = _NAMES | _PLURAL_NAMES if plural else _NAMES
    return names.get(key) or names.get(_PADDING.sub("", key)) or names.get(key.partition("/")[0].strip())
