"""Recognise what stands in for missing text: a model's "(rest unchanged)", or a tool's truncation marker."""

import re
from collections.abc import Iterator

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
# Brackets, a comment or an ellipsis mark a remark as not being part of the text. A link's target is none.
_ASIDE = (
    r"(?<!\w\])[(\[（【<{]([^()\[\]（）【】<>{}]+)[)\]）】>}]\W*$"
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

_TRUNCATED = r"(?<![a-z])(?:truncated|clipped|elided)|截[断斷]"
_AMOUNT = (
    r"\d ?k? ?(?:more |additional |total )?(?:tokens?|char(?:acter)?s?|lines?|bytes?|words?|[km]i?b)(?![a-z])"
    r"|\d ?[个個]? ?(?:行|字|token)|\blines \d"
)
_LEFT_OUT = r"omitted|not shown|(?<![可能以])省略|未[显顯展]示|折[叠疊]"
# Whatever a tool calls its cut, it mostly says how much it took.
_COUNT = (
    r"\d\d ?(?:[a-z]+ )?(?:lines|tokens|char(?:acter)?s|bytes)\b"
    r"|\blines \d+ ?[-–] ?\d|\d\d ?[个個]?(?:行|字符)"
)
_CUT = (
    rf"{_TRUNCATED}|{_LEFT_OUT}|\bsnip|\bcapped\b|\[cut\b|cut off|too (?:large|long)|limit reached|中略"
    r"|content (?:cleared|continues)|(?:has|\d) more (?:lines|char|tokens|bytes)|\+\d+ (?:lines|more)"
    r"|(?:lines|bytes) (?:hidden|skipped)|showing (?:only |the )?(?:lines|first|\d)|only part of"
    r"|\btrunc\b|abridged|(?:output|content|text) (?:trimmed|shortened)|(?:length|limit) exceeded|--more--"
    r"|output lines:|[仅只][显顯]示|[还還]有 ?\d+ ?[行字]"
)
# Text that is set apart, as a tool's marker is and a sentence about logs is not. A link's label is neither.
_SET_APART = (
    r"(?=\[(?P<square>[^\[\]\n]{1,200})\](?![(\[:])|[<【](?P<angle>[^<>【】\n]{1,200})[>】]"
    r"|[(（](?P<round>[^()（）\n]{1,200})[)）]|(?:\.\.\.|[…⋯]) ?(?P<dots>[^…⋯\n]{1,50}?)(?:\.\.\.|[…⋯]|$)"
    r"|^(?:warning|important|note): (?P<banner>.{1,120}))"
)
_OUTPUT = r"(?:the )?(?:output|results?|response|file|content)\b"
# In round brackets, "logs are truncated" is an ordinary remark.
_PLAIN_IN_ROUND = rf"{_AMOUNT}|^\W*(?:{_CUT})\W*$|^{_OUTPUT}|^[^ -~]{{1,12}}$"
_WORD = r"[A-Za-z0-9,.]+|[^\W\d]{1,2}"
_SHORT_MARKER = 5
_UNCHANGED = rf"^{_REST}\b[a-z ]{{0,40}} {_SAME}$"
# A span in which a marker follows other text has been cut itself.
_CODE_SPAN = r"`(?!\w[^`\n]*?(?:…|\.\.\. ?|\[)\d)[^`\n]{1,200}`"
_CUT_OUTPUT = rf"^\W*(?:(?:{_OUTPUT}|tool|输出|[内內]容|文件).*)?[已被]*(?:{_TRUNCATED})"
_IN_SENTENCE = r"(?<=\w )[\[(<][^\[\]()<>.…\n]+[\])>](?:[,.;]\s| [a-z])"
_FENCED = r"(?ms)^[ \t>]*(```|~~~).*?^[ \t>]*\1"
_MENTIONED = (
    r"""(?i)(?:["'“‘「]|\b(?:(?:print|show|say|emit|add|insert|read)s|see|like|such as|marker|e\.g\.)"""
    r"|[显顯]示|出现|提示|标记|如)[:：]?[ .…⋯(\[<（【]*\Z"
)


def truncation_markers(text: str) -> list[str]:
    """What looks like `…5123 tokens truncated…`, anywhere in a line. One in a code span is a mention."""
    return [found[found.lastgroup or 0] for found in _markers(text)]


def markers_in_code(text: str, original: str) -> list[str]:
    """Those in a code span that has only the original's text around it, or none, on its line.

    Whoever writes about a marker brings words of their own. A tool only joins what is left.
    """
    lines, found = f"\n{original}\n", []
    for line in text.split("\n"):
        for span in re.finditer(r"(?<=`)[^`]+(?=`)", line):
            if markers := truncation_markers(span[0]):
                head, tail = line[: span.start()].rstrip("` "), line[span.end() :].lstrip("` ")
                found += markers if f"\n{head}" in lines and f"{tail}\n" in lines else []
    return found


def certain_markers(text: str) -> list[str]:
    """Those that only a tool writes, where they are neither quoted nor in a code block."""
    certain = []
    for found in _markers(re.sub(_FENCED, "", text)):
        inside, before = found[found.lastgroup or 0], found.string[max(found.start() - 20, 0) : found.start()]
        is_counted = _has(_AMOUNT, inside) and _has(f"{_TRUNCATED}|{_LEFT_OUT}", inside)
        is_bracketed = found.lastgroup in ("square", "angle") and _has(_CUT_OUTPUT, inside)
        is_remark = found.lastgroup in ("banner", "round") and len(re.findall(_WORD, inside)) > _SHORT_MARKER
        is_mention = re.search(_MENTIONED, before) or re.compile(_IN_SENTENCE).match(
            found.string, found.start()
        )
        if (is_counted or is_bracketed) and not (is_remark or is_mention):
            certain.append(inside)
    return certain


def words_for_a_cut(text: str) -> list[str]:
    """Each word such as "truncated" or count of lines, and each ellipsis that joins two pieces of a line."""
    pattern = rf"{_CUT}|{_COUNT}|\[ ?(?:\.\.\.|…) ?\]|(?<=\S)(?:\.\.\.|…| +(?:\.\.\.|…) +)(?=\w)|[⋮⋯]"
    return re.findall(pattern, re.sub(_CODE_SPAN, " ", text), re.IGNORECASE)


def _markers(text: str) -> Iterator[re.Match[str]]:
    for found in re.finditer(_SET_APART, re.sub(_CODE_SPAN, " ", text), re.IGNORECASE | re.MULTILINE):
        inside = found[found.lastgroup or 0].replace("_", " ")
        is_plain = found.lastgroup != "round" or _has(_PLAIN_IN_ROUND, inside)
        is_count = found.lastgroup in ("square", "angle", "dots") and _has(_COUNT, inside)
        is_short = len(re.findall(_WORD, inside)) <= _SHORT_MARKER
        if (is_plain and _has(_CUT, inside)) or (is_count and is_short) or _has(_UNCHANGED, inside):
            yield found


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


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
