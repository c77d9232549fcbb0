"""Find the lines that a note takes back, by a heading or by a line at the top of the note or a section.

The word must stand as a label. "Deprecated APIs" and "Remove the obsolete flag" are advice like any other.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, takewhile

from skillmem.markdown.model import Document

_WORD = (
    r"(?:obsoleted?|deprecated|supers?[sc]eded|retracted|retired|withdrawn|outdated|out[ -]of[ -]date"
    r"|no longer (?:appl(?:ies|y|icable)|valid|true|accurate|correct|current|relevant|holds?|in use|used)"
    r"|(?:已经?|已被|被)?(?:失效|[废廢][弃棄止]|作[废廢]|[过過][时時]|[弃棄]用|撤回)|已?被?取代"
    r"|已?不再(?:适用|適用|有效|成立|使用))"
)
_TEXT = (
    r"(?:(?:note|page|doc|document|file|section|advice|guidance|guide|approach|memory|entry|content|rule"
    r"|procedure|workaround|fix|solution|information|instruction|step|decision|method|way|detail|specific)s?"
    r"|笔记|筆記|文档|文檔|文件|文|页|节|章节|条|内容|內容|做法|方案|方法|记录|建议|规则|结论|部分)"
)
_QUALIFIER = r"(?: (?:by|since|as of|on|in favou?r of|after)\b| \d{4}-)"
_LABEL = rf"{_WORD}(?:{_QUALIFIER}| ?[:.,;!()\[\]/。，：；！（）【】—–]| -|$)"
_HEADING = (
    rf"^\W*(?:\d+\W+)?(?:(?:old|historical|status|状态)\W+)?(?:{_LABEL}|{_WORD}[ 的]?{_TEXT}(?: ?[:：(（]|$))"
    rf"|[(\[（【]{_WORD}(?:{_QUALIFIER}|[^\w ]| \W)|(?:[—–:：,，]| -) ?{_WORD}(?:{_QUALIFIER}.*|\W*)$"
)
_REMARK = r"(?:(?:note|update|edit|warning|caution|important|注意?|更新|警告)[^a-z:：\]]{0,20}[:：\]]\W*)*"
_SUBJECT = (
    rf"(?:(?:this|these|the following|the|everything|all of this) (?:{_TEXT} )?(?:below |here )?"
    rf"(?:(?:is|are|was|were|has been|have been) )?(?:now )?|(?:本|此|该|該|这篇|以下|下面的?)[篇条]?{_TEXT})"
)
_START = rf"\W*(?:[\d-]{{10}}\W+)?{_REMARK}"
_ABOUT_ITSELF = (
    rf"\W*(?:status|状态|狀態) ?[:：]\W*{_WORD}"
    rf"|{_START}{_SUBJECT}(?:{_LABEL}|{_WORD} (?:and|because|now)\b|replaced by)"
)
_BARE_LABEL = rf"(?![-+] ){_START}{_LABEL}"
_PREAMBLE = r"\W*(?:\[!\w+\]|\w+(?: \w+)? ?[:：].{0,60})$"
"""A callout's opening, or a line such as `Author: Ann`."""
_TOP_LINES = 4
_LINE_CHARACTERS = 200


def retracted_lines(lines: Sequence[str], document: Document) -> set[int]:
    """The numbers of the lines in each retracted section, with its subsections."""
    retracted: set[int] = set()
    last = len(lines) + 1
    for at, (heading, following) in enumerate(pairwise([None, *document.headings, None])):
        start = heading.line if heading else 0
        if start in retracted:
            continue
        own = range(start + 1, following.line if following else last)
        top = (lines[n - 1] for n in own if lines[n - 1].strip("> =-") and not document.in_code(n))
        by_heading = heading and (is_retraction(heading.text) or _is_struck(lines[start - 1]))
        if by_heading or _opens_with_retraction(islice(top, _TOP_LINES)):
            ends = (one.line for one in document.headings[at:] if heading and one.level <= heading.level)
            retracted.update(range(start, next(ends, last)))
    return retracted


def is_under_retraction(line: int, document: Document, retracted: set[int]) -> bool:
    """For the lesson at a line. It has a status of its own, so only the text around it can retract it."""
    if line not in retracted:
        return False
    above = [heading for heading in document.headings if heading.line <= line]
    level = above[-1].level if above and above[-1].line == line else 7
    return next((heading.line for heading in reversed(above) if heading.level < level), 0) in retracted


def may_retract(text: str) -> bool:
    """A quick test of whether a text is worth parsing for `retracted_lines`."""
    return "~~" in text or bool(re.search(rf"{_WORD}|replaced by", text.lower()))


def retracts_itself(body: str) -> bool:
    """Whether a note's only title, or what opens it, takes back all of it. This needs no parser."""
    lines = [line for line in body.splitlines() if line.strip("> =-")]
    title = lines.pop(0) if lines and lines[0].startswith("# ") else ""
    top = takewhile(lambda line: not line.startswith(("#", "```", "~~~")), lines[:_TOP_LINES])
    is_retracted = is_retraction(title[2:]) or _opens_with_retraction(top)
    return bool(title) and is_retracted and not any(line.startswith("# ") for line in lines)


def is_retraction(heading: str) -> bool:
    return bool(re.search(_HEADING, _plain(heading)))


def _is_struck(line: str) -> bool:
    return bool(re.fullmatch(r"#* *~~[^~]+~~", line))


def _opens_with_retraction(top: Iterable[str]) -> bool:
    """Below the first line, a bare "Deprecated:" is about one thing and not about the whole text."""
    is_first = True
    for line in map(_plain, top):
        if re.match(_ABOUT_ITSELF, line) or (is_first and re.match(_BARE_LABEL, line)):
            return True
        is_first = is_first and bool(re.match(_PREAMBLE, line))
    return False


def _plain(line: str) -> str:
    unmarked = re.sub(r"^\s*\* ", "- ", line[:_LINE_CHARACTERS]).replace("*", "")
    return " ".join(unmarked.lower().split()).strip("_")
