"""Read a heading or a first line: its title, date and confidence, and whether it names a lesson."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from skillmem.lessons.model import Field
from skillmem.lessons.values import DATE
from skillmem.text.words import simplified

SHORT_LINE = 120
"""Bytes, in which a line of Chinese counts about as much as its translation."""
_MAX_TAIL = 120
_MAY_STATE = re.compile(r"\d{4}|[)）\]】]")
_BEFORE_DATE = re.compile(r"[\W_]{0,6}")
_AFTER_DATE = re.compile(r"[\])）】*_`]*(?:\s*(?:[-–—:：|·,，、/]+(?=\s)|[–—:：|，、]+))?(?:\*\*(?=\s))?\s*")
_TRAILING_REMARK = re.compile(r"[*_]?[(（\[【][^()（）\[\]【】]*[)）\]】][*_]?$")
_ID = re.compile(
    r"\[?[A-Z]{1,6}-(?P<day>\d{8})?[\w-]*\d[\w-]*\]|\[?[A-Z]{1,6}-(?P<also>\d{8})-|[A-Z]{1,4}-?\d+[:：]"
)
_CONFIDENCE = re.compile(
    r"(?:confidence|置信度)\s*[:：=]\s*([^\s()（）\[\],，]+)|([a-z-]+)(?:-|\s+)confidence|([高中低]+)置信度",
    re.IGNORECASE,
)


class Title(NamedTuple):
    text: str
    start: int
    end: int
    """Where it lies in the content, without the date and remarks before and after it."""
    fields: tuple[Field, ...]
    """The date and the confidence that it states."""

    @property
    def is_dated(self) -> bool:
        return any(field.name == "date" for field in self.fields)


def has_id(title: str) -> bool:
    return bool(_ID.match(title))


def starts_with_date(content: str) -> bool:
    return _leading_date(content) is not None


def read_title(content: str, offset: int, *, heading: bool) -> Title:
    """Take a line apart. In a heading any date counts; in a sentence only one at either end."""
    start, end = 0, len(content)
    fields: list[Field] = []

    def note(name: str, found: re.Match[str], group: int | str = 0) -> None:
        fields.append(Field(name, found[group], offset + found.start(group), offset + found.end(group)))

    if not _MAY_STATE.search(content):
        return Title(content.strip(), start, end, ())
    if date := _leading_date(content):
        note("date", date)
        after = _AFTER_DATE.match(content, date.end())
        start = after.end() if after else date.end()
    while remark := _TRAILING_REMARK.search(content, max(start, end - _MAX_TAIL), end):
        date, level = DATE.search(content, *remark.span()), _CONFIDENCE.search(content, *remark.span())
        if not date and not level:
            break
        if date:
            note("date", date)
        if level:
            note("confidence", level, level.lastindex or 0)
        end = len(content[: remark.start()].rstrip())
    if not any(field.name == "date" for field in fields):
        date = DATE.search(content, 0 if heading else max(0, end - _MAX_TAIL), end)
        before = content[: date.start()].rstrip() if date else ""
        if date and date.end() == end and before.endswith(tuple("-–—|·:：,，")):
            note("date", date)
            end = len(before.rstrip("-–—|·:：,， "))
        elif date and heading:
            note("date", date)
        elif (named := _ID.match(content)) and named.lastgroup:
            note("date", named, named.lastgroup)
    return Title(content[start:end].strip(), start, max(start, end), tuple(fields))


def stated_confidence(title: str) -> str | None:
    """The confidence that a group's heading gives to all below it: `High-confidence rules`."""
    found = _CONFIDENCE.search(title[:_MAX_TAIL])
    return found[found.lastindex or 0] if found else None


def _leading_date(content: str) -> re.Match[str] | None:
    before = _BEFORE_DATE.match(content)
    return DATE.match(content, before.end() if before else 0)


_MAX_CHARACTERS = 200
# Each pattern is compiled when it is first used: a file in skillmem's own shape needs few of them.
_COLLECTIONS = (
    "lessons|learnings|learned|gotchas|patterns|pitfalls|mistakes|rules|insights|notes|tips|entries|"
    "practices|constraints|preferences|observations|takeaways|findings|discoveries|corrections|conventions|"
    "decisions|quirks|traps|principles"
)
_GROUP_WORD = (
    rf"{_COLLECTIONS}|issues|problems|errors|fixes|known|common|key|general|other|misc|recent|active|new|"
    r"best|anti|project|specific|session|log|day|week|and|of|the|md|morning|afternoon|evening|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|"
    r"经验|教训|记录|学习|总结|踩坑|常见|已知|问题|注意事项|规则|通用|其他|会话"
)
_GROUP = rf"(?:{_GROUP_WORD}|[\W\d_])*+"
_TOPIC = (
    rf"(?:\S+[ -]){{0,3}}(?:{_COLLECTIONS})"
    rf"|what (?:\S+ ){{0,3}}(?:work(?:s|ed)?|fail(?:s|ed)|learned|well|avoid|do)"
    rf"|(?:things|{_COLLECTIONS}) (?:to|that|the|not|made|we|i|for|from|about|on|by) .*"
    r"|\w{0,6}(?:经验|教训|记录|事项|相关)"
)
_LEGEND = (
    r"(?:(?:entry|lesson|file|log|record|status|priority|confidence|category) )?"
    r"(?:format|template|legend|definitions|levels)(?: for .*| \d.*)?|(?:\w+ ){1,2}fields|"
    r"(?:table of )?contents|toc|overview|introduction|about(?: this \w+)?|purpose|open questions|see also|"
    r"how to (?:use|add|write|record|maintain)(?: (?:this|these|an?|new) ?\w* ?\w*)?|"
    r"how this (?:file )?works|change ?log|to-?dos?|references|related|(?:next|future) (?:steps|work)|"
    r"(?:current|project) status|what was accomplished|stat(?:istic)?s|example (?:entry|lesson)|"
    r"统计|参考(?:资料|链接)?|待办(?:事项)?|(?:更新|变更)(?:日志|历史)|何时不?(?:写|记录)|目录|"
    r"(?:记录|条目|单条|使用|填写|状态|字段)?(?:模板|模版|格式|说明|图例|定义)"
)
_LEGEND_INTRO = (
    r"\b(?:format|template|legend|how to use|(?:each|every|an?|new) (?:entry|lesson)|entries|this file)\b"
    r"|^(?:\w+ )?(?:levels|categories|statuses|fields)$|格式|模板|每条|本文件"
)
_ON_THE_FILE = r"\b(?:(?:each|every|per) (?:entry|lesson)|this file)\b|本文件|每条(?:记录|教训|经验)"
_NOTHING = (
    r"(?:(?:none|nothing|empty|n/?a|tbd|todo|coming soon|placeholder|to be (?:added|filled(?: in)?)"
    r"|no (?:new )?(?:lessons?|learnings?|entries|insights?|items?|patterns?))"
    r"(?: (?:yet|here|new|so|far|recorded|logged|learned|added|captured|to|report|record|add|note|this|today|"
    r"session|run|time|for|now|was|were|in|from|of|observed|found|identified|discovered|noted))*"
    r"|todo\W+add (?:lessons|learnings|entries)"
    r"|add (?:new |your )?(?:lessons|learnings|entries) (?:here|below|above).*"
    r"|(?:本次|今天|今日|本轮)?(?:会话|运行)?(?:暂无|暫無|尚无|无|無|没有|沒有|待补充|待補充)"
    r"(?:新增?的?)?(?:记录|内容|內容|教训|经验|发现|条目|收获)?)?"
)
# Plain enough to stay a nothing-new line when a remark goes with it.
_NOTHING_NEW = (
    r"(?:nothing (?:new|to (?:add|record|report))|no (?:new )?(?:lessons?|learnings?|insights?))"
    r"(?: (?:yet|today|learned|recorded|to|add|record|report|in|from|this|run|session|time|so|far))*"
    r"|\w{0,4}(?:暂无|没有|无)新增?的?(?:教训|经验|发现|收获)"
)
_SLOT = r"(?:<[^<>:]*>|\[[^\[\]]*\]|\{[^{}]*\}+|y{4}\W?mm\W?dd|[\W_])*+"
_STARTER = r"y{4}\W?mm\W?dd|y{4}m{2}|^(?:a )?(?:short |lesson |example )*(?:title|标题)$|^template\]"
_ORDER = r"(?:never|always|do not|don't|use|avoid|prefer|lesson \d+)\b|不要|必须|禁止|[^，]+，"
_NEGATIVE = r"\b(?:never|not?|avoid|stop|wrong|bad|anti|fail\w*|mistakes?)\b|n['’]t|[不禁勿别別错錯❌]|避免"


@lru_cache(maxsize=64)
def is_collection(title: str) -> bool:
    """Whether a heading stands for many lessons: `Known gotchas`, `What has worked`, or a bare date."""
    title = title[:_MAX_CHARACTERS]
    if re.fullmatch(_GROUP, _key(DATE.sub("", title))):
        return True
    return bool(re.fullmatch(_TOPIC, _key(_TRAILING_REMARK.sub("", title)))) and not is_order(title)


def is_file_title(title: str) -> bool:
    """Whether a top heading only says that lessons follow, and need not be shown with each."""
    return bool(re.search("lesson|learn|教训|经验|学习", _key(title))) and not is_negative(title)


def is_negative(text: str) -> bool:
    return bool(re.search(_NEGATIVE, text, re.IGNORECASE))


def announces_lessons(line: str) -> bool:
    """Whether a short line speaks of what follows it: `Things that bit us while building.`"""
    opening = rf"(?:\S+ ){{0,2}}(?:{_COLLECTIONS}|things)\b (?:that|which|we|i|from|about|for|on|to|\w+ed)\b"
    return len(line) < _MAX_TAIL and bool(re.match(opening, _key(line))) and not is_order(line)


def is_statement(title: str) -> bool:
    """Whether a heading is long or blunt enough to be a lesson by itself."""
    key = _key(title)
    size = len(re.findall(r"[a-z][\w'.-]*", key, re.ASCII)) + len(re.findall(r"[\u3400-\u9fff]", key)) / 2
    return (size >= 4 and not re.search(r"&| and |/|[与和及、]", key)) or size >= 6 or is_order(title)


def is_order(text: str) -> bool:
    return bool(re.match(_ORDER, _key(text)))


def is_legend(title: str) -> bool:
    parts = re.split(r" (?:/|&|and) ", _TRAILING_REMARK.sub("", title[:_MAX_CHARACTERS]))
    return all(re.fullmatch(_LEGEND, _key(part)) for part in parts)


def is_aside(text: str) -> bool:
    """Whether the whole text is in italics or brackets, as a footer or a hint to the writer is."""
    return bool(re.fullmatch(r"_[^_]+_|\*[^*]+\*|[(（][^()（）]+[)）]", text))


def is_introduction(line: str) -> bool:
    return line.rstrip("*_").endswith((":", "："))


def describes_file(line: str, items: Sequence[str] = ()) -> bool:
    """Whether this line and the list after it are about the file itself: `Each entry has:`."""
    return is_introduction(line) and bool(
        re.search(_LEGEND_INTRO, _key(line)) or any(re.search(_ON_THE_FILE, _key(item)) for item in items)
    )


def is_placeholder(text: str) -> bool:
    """Whether this is `(none yet)`, a nothing-new line or a template's `<slot>`."""
    if len(text) > _MAX_CHARACTERS:
        return False
    if re.fullmatch(_SLOT, text.lower()) or re.fullmatch(_NOTHING, _key(text)):
        return True
    first, *rest = re.split(r" *(?:[—–;,.:(（，。；：]| - ) *", _key(text))
    # `If the diff is empty, nothing to report` is a rule.
    clauses = [first, *(last for last in rest[-1:] if "new" in last or "新" in last)]
    return any(re.fullmatch(_NOTHING_NEW, clause) for clause in clauses)


def is_starter(text: str) -> bool:
    """Whether a title or a date is still the template's."""
    is_slots = text.count("[") > 1 and re.fullmatch(_SLOT, text) and not re.search(r"\d", text)
    return bool(is_slots or re.search(_STARTER, _key(text)))


@lru_cache(maxsize=64)
def _key(text: str) -> str:
    key = " ".join(text[:_MAX_CHARACTERS].lower().split())
    return re.sub(r"^[\W\d_]+|[\W_]+$", "", simplified(key))
