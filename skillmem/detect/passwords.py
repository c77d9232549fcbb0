"""Find the password that a label such as `password` or `密码` stands for."""

import re
from collections.abc import Iterator

from skillmem.detect.placeholders import (
    is_labelled_password,
    is_numbered_name,
    is_password_word,
    looks_like_password,
)

WORD = r"([!#-&(-+\--:<-_a-~À-ɏ]{4,500})"
"""A value: printable ASCII and Latin letters, up to a quote, comma or semicolon."""
_BEFORE, _AFTER = 300, 700
# What a Chinese keyboard types, with each character in its place.
_NARROW = {
    **{code + 0xFEE0: code for code in range(0x21, 0x7F) if chr(code).isalnum() or chr(code) in "=@#"},
    **dict.fromkeys((0x09, 0xA0, 0x3000), 0x20),
}
_MARKUP = r"""(?:["'`*_“”‘「『【(]|</?(?:code|b|strong|kbd|td)>|\x1b\[[\d;]*m){0,4}+"""
_SUFFIX = r"(?i:s|_?\d|_(?:prod(?:uction)?|staging|dev|live|old|new))?"
_ASSIGNED = rf"{_SUFFIX}{_MARKUP} *(?::=|=>|[-=]?>|[:=：是为→]|[-–—]+ ){_MARKUP} *{_MARKUP}"
_ON_NEXT_LINE = (
    rf"{_MARKUP}[:：]?{_MARKUP}(?: \|-?)? *[\r\n]\s*(?:```\w*\s+|- )?{_MARKUP}(?=\S+ *(?![^\r\n]))"
)
# The second of a pair, as in `user/password: bob / X`.
_PAIRED = r"(?i)(?:user(?: ?name)?|login|account|[账帐][号户]|用户名?) ?(?:[/&、和]|and)? ?\w{2,8}$"
_AFTER_USER = rf"{_ASSIGNED}[\w.@-]{{1,60}}{_MARKUP} ?/ ?{_MARKUP}"
# `--password X` and a table's next cell, where ordinary words stand too.
_LOOSE = r"""[`*]{0,2}(?: is | +\| +| )["'`]?"""
# `the password for staging was changed to X`, `密码已经改成了 X`. No noun may follow the label, since
# `the password column is X` is about something else.
_IN_SENTENCE = (
    r"[`*]{0,2}(?: ?[(（\[][^()（）\[\]\r\n]{1,30}[)）\]]|,[a-z ]{1,30},)?"
    r"(?: (?:for|of|on|in|at|to)(?: [\w.@`'-]{1,40}){1,4}?"
    r"(?=:| (?:is|was|has|to|=) ))?(?:,? (?:it|which))?(?:['’]s)?"
    r"(?: (?:is|was|has|been|will|be|got|became|now|still|always|just|[a-z]+ly|(?:re)?set|changed"
    r"|rotated|updated|to)\b)*+"
    r"(?:[，已经經现現在目前被都也还還统統一改换換更修重置设設定新就是为為成到回了请請用填]"
    r"|默[认認]|[暂暫][时時]|同[样樣]|[依仍]然|通常|般|直|如下|使用|[输輸]入)*+"
    rf"(?:[:：= ]+|(?<![ -~])){_MARKUP}"
)
_BEFORE_LABEL = (
    rf"""(?<![^\s"'`用以]){WORD}["'`]?"""
    r"(?: (?:as|is) (?:the|my|our|its) (?:\w+ )?password| ?(?:[作做][为為]|[当當]作?)\w{0,3}密[码碼])$"
)
# Between a label and its value, these leave no doubt. `send the password to user2` has none of them.
_ASSIGNS = (
    r"[:=：是为為成|]|[用填入] ?$|^【|"
    r"\b(?:is|was|became|(?:(?:re)?set|changed|rotated|updated) to)\b|^['’]s"
)
# After these, a space is enough. `the password field2` has none of them.
_ANNOUNCES = (
    r"(?i)(?:(?:--|with (?:the )?|using |and |[,(/] ?|login \S+ )password"
    r"|requirepass|identified by|[码碼令])\Z"
)
_GOES_ON = r" \w+(?:\.\.\.|…)"
_UNIT = r" ?(?:[位个個天秒次]|char|digit|bit|byte|day|second|time|iteration|round)"
_ENDS = r"""[*_.]*(?:["'`”’」』】<，。]| *(?:[\r\n|(（#]|\Z))"""
_RULE = r"[ :-]*+\|[ |:-]*+\r?\n"
_TABLE = rf"[^\r\n|]{{0,6}}(?:\|[^\r\n]{{0,300}}+)?\r?\n{_RULE}((?:(?!{_RULE})(?=.*\|).*\n?)+)"


def passwords_near(text: str, at: int, *, is_abbreviated: bool = False) -> Iterator[tuple[int, int]]:
    """Their spans. `at` is the end of the label. Abbreviated, as `pass`, it means other things too."""
    offset = max(at - _BEFORE, 0)
    near = text[offset : at + _AFTER].translate(_NARROW)
    if span := _password(near, at - offset, is_abbreviated):
        yield span[0] + offset, span[1] + offset
    yield from _column(text, at)


def _password(text: str, at: int, is_abbreviated: bool) -> tuple[int, int] | None:
    before = text[:at]
    for form, match in _candidates(text, at, is_abbreviated):
        value, start = _bare(match[1]), match.start(1)
        gap, rest = text[at:start], text[start + len(value) :]
        if is_abbreviated and not (value[:1].isalpha() and not value.isalpha() and re.match(_ENDS, rest)):
            continue
        is_assigned = form is _ASSIGNED and bool(re.search(_ASSIGNS, gap))
        if looks_like_password(value, in_prose=not is_assigned):
            return start, start + len(value)
        if form is _BEFORE_LABEL:
            is_plain = True
        elif form in (_IN_SENTENCE, _LOOSE):
            is_plain = bool(
                re.search(_ASSIGNS, gap) or (not gap.strip(" \"'`") and re.search(_ANNOUNCES, before))
            )
        else:
            is_plain = True
        is_doubtful = is_abbreviated or not re.search(_ASSIGNS, gap)
        if (
            is_plain
            and _is_short_password(value, before, gap, rest)
            and not (is_doubtful and is_numbered_name(value))
        ):
            return start, start + len(value)
    return None


def _candidates(text: str, at: int, is_abbreviated: bool) -> Iterator[tuple[str, re.Match[str]]]:
    """Each form that fits, with the value that it finds."""
    forms = [_AFTER_USER, _ASSIGNED] if re.search(_PAIRED, text[max(at - 40, 0) : at]) else [_ASSIGNED]
    if not is_abbreviated or text.startswith(" is ", at):
        forms += _IN_SENTENCE, _LOOSE
        if re.match(rf"{_MARKUP}[:：]", text[at:]) or re.search(r"(?m)^#+ \w+\Z", text[:at]):
            forms.append(_ON_NEXT_LINE)
    for form in forms:
        if match := re.compile(form + WORD).match(text, at):
            yield form, match
    if match := re.compile(_BEFORE_LABEL).search(text, max(at - 80, 0), at):
        yield _BEFORE_LABEL, match


def _is_short_password(value: str, before: str, gap: str, rest: str) -> bool:
    if re.match(_UNIT if re.fullmatch(r"[\d~]+", value) else _GOES_ON, rest):
        return False
    if is_labelled_password(value):
        return True
    # A word must be quoted, or be all that follows the colon. In `password = word` it is a variable.
    is_quoted = bool(re.fullmatch(r"""[^`]*["'`“「]""", gap))
    is_alone = bool(re.fullmatch(r"[^\s`]*(?:[:：]\** ?|=)", gap)) and (
        value.islower() or value.endswith("!")
    )
    # One that also names the user or the product is a default, as in `RABBITMQ_PASSWORD=rabbitmq`.
    is_default = value.lower() in f"{before} {rest[:_BEFORE]}".lower()
    is_word = (is_quoted or is_alone) and bool(re.match(_ENDS, rest)) and not is_default
    return is_word and is_password_word(value.removesuffix("!"))


def _bare(value: str) -> str:
    """Without the end of its sentence, and of the markup around it."""
    value = value.partition("</")[0].rstrip(".*|_")
    return value[:-1] if value.endswith(")") and "(" not in value else value


def _column(text: str, at: int) -> Iterator[tuple[int, int]]:
    """The passwords below a table's heading."""
    if table := re.compile(_TABLE).match(text, at):
        left = text.count("|", text.rfind("\n", 0, at) + 1, at)
        cells = re.compile(rf"(?m)^(?:[^|\r\n]*\|){{{left}}} *{_MARKUP}{WORD}{_MARKUP} *(?:\||\r?$)")
        for cell in cells.finditer(text, *table.span(1)):
            if is_labelled_password(value := _bare(cell[1])) or looks_like_password(value):
                yield cell.start(1), cell.start(1) + len(value)
