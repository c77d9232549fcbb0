"""Recognise what stands in for missing text: a model's "(rest unchanged)", or a tool's truncation marker."""

import re

_MAX_LENGTH = 200
_REST = r"(?:rest|remainder|remaining|existing|previous|prior|original|others?|earlier|everything|all else)"
_TEXT = r"(?:content|note|file|doc|document|text|section|part|code|entry|entrie|item|lesson|line|step)s?"
_SAME = (
    r"(?:un(?:changed|modified|touched)|(?:the )?same(?: as (?:before|above))?|as (?:before|above|it was)"
    r"|as is|omitted|truncated|elided|not changed|no changes?|kept|preserved|continues?)"
)
_VERB = r"(?:(?:is|are|remains?|stays?|left|kept|goes|go) )*"
_REST_ZH = "(?:其余|其餘|其他|其它|剩余|剩下|以下|以上|后续|后面|前面|原有|现有|原文|余下|此处)"
_SAME_ZH = "(?:不变|不變|省略|同上|同前|照旧|原样|未改动?|无变化|没有变化|略|[与和同]之前(?:相同|一致|一样))"
_TEXT_ZH = "(?:内容|內容|部分|章节|条目|文本|代码)"
_SENTENCE_END = r"(?<=[.!;])\s+|(?<=[。！；])"

# A bare line counts only when it can be about nothing but the note itself.
_WHOLE_LINE = (
    rf"(?:keep |the |all )*{_REST}(?: else| above| below)?(?: of)?(?: the| this)?(?: \w+ {_TEXT}| {_TEXT})?"
    rf" {_VERB}{_SAME}(?: for brevity| here| below| above)?"
    rf"(?: (?:from|as in) (?:before|the {_REST} (?:version|{_TEXT})))?"
    rf"|no changes? (?:to|in) the {_REST}(?: of the| of this)?(?: {_TEXT})?"
    rf"|(?:{_TEXT} (?:\d+ (?:to |and )?)*{_VERB})?(?:unchanged|omitted|truncated|same as before)"
    r"(?: for brevity)?"
    rf"|{_REST_ZH}的?{_TEXT_ZH}?[均都]?(?:保持|维持)?{_SAME_ZH}"
)
# Brackets, a comment or an ellipsis mark a remark as not being part of the text.
_ASIDE = (
    r"[(\[（【<{]([^()\[\]（）【】<>{}]+)[)\]）】>}]\W*$"
    r"|(?:^\W*?(?:\.\.\.|…|//|/\*))(.*)|(.*)(?:\.\.\.|…)\W*$"
)
_IN_ASIDE = (
    rf"\b{_REST}\b.{{0,60}}\b{_SAME}\b|^(?:keep |the |all )*{_REST}(?: of)?(?: the| this)? {_TEXT}\b"
    rf"|^(?:{_WHOLE_LINE})$|{_REST_ZH}.{{0,20}}{_SAME_ZH}|^(?:内容)?(?:保持)?{_SAME_ZH}$"
)
# After other words, these are ordinary remarks: "Use rsync (permissions preserved)".
_ASIDE_ALONE = (
    rf"(?:\w+ ){{0,3}}(?:{_SAME}|snip)(?: \w+){{0,3}}|\d+ (?:more|other) {_TEXT}|{_REST_ZH}的?{_TEXT_ZH}"
    rf"|(?:see|insert) (?:the )?{_REST} (?:version|{_TEXT})(?: here)?"
)

_CUT = r"(?:truncated|omitted|elided|clipped|snipped|skipped|hidden|not shown|cut off)"
_AMOUNT = (
    r"\d[\d,.]{0,12} ?k? ?(?:more |additional )?(?:tokens?|char(?:acter)?s?|lines?|bytes?|words?|[km]i?b)"
)
_WHAT = r"(?:(?:the|this|tool|middle|rest|of|remaining|output|contents?|file|text|response|results?|lines?) )"
_OPENS = r"(?:[(\[<{（【]|\.\.\.|…|^[ \t]*(?:[-=*]{2,}|warning:|important:|note:)?)[ .…]{0,6}"
_CLOSES = r"(?=[ .…]{0,6}(?:[)\]>}）】]|\.\.\.|…|[-=*]{2}|$))"
# A marker is set apart, by brackets, an ellipsis or a line of its own, as a sentence about logs is not.
_MARKER = _OPENS + (
    rf"(?:{_AMOUNT} (?:of )?{_WHAT}{{0,2}}(?:were |have been )?{_CUT}(?:{_CLOSES}|[,;:]| for | to )"
    rf"|{_CUT}:? (?:lines )?(?:\d+(?: of |-)\d+(?: lines)?|{_AMOUNT}){_CLOSES}"
    rf"|\+{_AMOUNT} \(|\d+ more lines{_CLOSES}"
    rf"|{_WHAT}{{0,4}}(?:truncated|clipped|elided)(?: for \w+| output| here)?(?:{_CLOSES}|:| [-(—]| due to)"
    rf"|{_WHAT}{{1,4}}(?:omitted{_CLOSES}|(?:ha(?:s|ve) been|was|were|is|are) truncated"
    r"|exceed(?:ed|s) [^.\n]{1,60}truncated|truncated (?:at|after) \d|too large[ .]\W)"
    r"|file has more lines|showing (?:lines \d+-\d+|(?:the )?first \d+ \w+) of "
    rf"|{_REST}\b[a-z ]{{0,40}} {_SAME}(?=[ .…]*[)\]>…]| ?\.\.\.)"
    rf"|[\u4e00-\u9fff，]{{0,8}}(?:截[断斷]|(?<![可能以])省略)了?"
    rf"(?: ?\d+ ?个?(?:行|字符?|tokens?))?{_CLOSES})"
)


def truncation_markers(text: str) -> list[str]:
    """Each marker such as `…5123 tokens truncated…`, anywhere in a line. One in a code span is a mention."""
    return re.findall(_MARKER, re.sub(r"`[^`\n]{1,80}`", " ", text), re.IGNORECASE | re.MULTILINE)


def stands_for_omitted_text(line: str) -> bool:
    if len(line) > _MAX_LENGTH:
        return False
    if not _words(line):
        return "..." in line or "…" in line
    aside = re.search(_ASIDE, line)
    remark = _words(aside[aside.lastindex or 0]) if aside else ""
    if re.search(_IN_ASIDE, remark) or (remark == _words(line) and re.fullmatch(_ASIDE_ALONE, remark)):
        return True
    return any(re.fullmatch(_WHOLE_LINE, _words(part)) for part in re.split(_SENTENCE_END, line))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))
