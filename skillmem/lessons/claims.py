"""Parse a conclusion into the terms that carry its meaning, and the links that relate them."""

import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from skillmem.text.vocabulary import QUALIFIERS, STOP_WORDS
from skillmem.text.words import is_run, normalized, stem, tokens

MAX_CHARACTERS = 2000
"""Only this much of a conclusion is compared."""


def _table(text: str) -> dict[str, str]:
    """Each word of a group, mapped to the group's first. A `_` stands for the space in a phrase."""
    return {word.replace("_", " "): group[0] for group in map(str.split, text.split("/")) for word in group}


# A link starts with a space, which no term does.
_LINKS = {
    word: f" {link}"
    for word, link in _table("""
    not never no cannot without unless avoid off disable disabled disabling instead_of rather_than dont
    不 别 勿 没 没有 不要 不能 不用 禁止 严禁 无需 无须 无法 禁用 关闭 关掉 而非 而不是 /
    before prior_to / after / then 再 然后 / 前 之前 以前 / 后 之后 以后 /
    to into 到 成 / from 从 / with use using 用 使用 / than 比 / for / by 被 / in 里 中 /
    on / as / if when whenever 时 的时候 /
    is are 是 为 / and 和 与 及 / all each every 都 所有 每次 一律 / any / may can 可以 能 /
    . , ; ! ? 。 、 because since so but
    """).items()
} | {"\n": " .", ":": " :"}
# Other stop words are links, since one may stand against another: "ours" and "theirs". These never do.
_SILENT = _table("""
    a an the it its them their you must should always instead first make_sure enable enabled
    的 了 要 把 先 在 来 做 必须 应该 应当 务必 一定 记得 需要 应 开启 启用
    """)
# Stricter than the synonyms of search: with one of these exchanged, a lesson is refused as a repeat.
_SAME = _table("""
    change edit modify update alter / delete remove erase / clear purge wipe / run execute invoke /
    repository repo / temporary temp / character char / configuration config / directory folder dir /
    database db / environment env / check verify / strip trim / add put include / show display / store save /
    keep kept / write written / build built / send sent / second sec / minute min / application app /
    < under below less_than 小于 少于 / > over above more_than 大于 超过 /
    <= at_most 最多 / >= at_least 至少 /
    0 zero / 1 one 一 / 2 two twice 二 两 / 3 three 三 / 4 four 四 / 5 five 五 / 6 six 六 / 7 seven 七 /
    8 eight 八 / 9 nine 九 / 10 ten 十 /
    改 修改 更改 改动 编辑 / 删 删除 删掉 移除 去掉 去除 / 清 清理 清除 清空 /
    加 添加 加上 加入 / 跑 运行 执行 / 设 设置 设定 / 存 存储 保存 / 放 放进 放入 放到 / 防 防止 避免 以免
    """)
_SAME = {stem(word): stem(same) for word, same in _SAME.items()}
_PHRASES = frozenset(tuple(phrase.split()) for phrase in (*_LINKS, *_SILENT, *_SAME) if " " in phrase)
_ROLES = frozenset((" to", " from", " with", " than", " for", " by", " in", " on", " as", " if", "<", ">"))
_TIMES = {" before": 1, " after": -1}
_TIMES_CHINESE = {" 前": " before", " 后": " after"}
_SYMBOLS = "<>=!~^+$%&|"
_QUANTITY = re.compile(r"v?(-?\d(?:[\d.-]*\d)?)([a-z]{0,3})")
_UNIT = re.compile(r"m?s|second|minut|hour|day|week|month|year|[kmgt]i?b|px|[cm]m|[秒分天周月年]")
_BRITISH = re.compile(r"(?<=\w{3})is(?=e[ds]?$|ing$|ation)")
_CODE = re.compile(r"`+([^`]+)`+")


class Place(NamedTuple):
    """Where a term stands in its sentence."""

    links: frozenset[str]
    """Those between it and the term before."""
    role: str
    """The preposition that governs it in its clause, or nothing."""
    time: int
    """Larger for what happens later."""
    negated: bool


class Claim:
    """Terms are stems, Chinese characters, names such as `api.yaml`, numbers and operators."""

    def __init__(self, text: str) -> None:
        self.text = normalized(text[:MAX_CHARACTERS])
        self.is_whole = len(text) <= MAX_CHARACTERS
        self.parts = [part for token in _joined(tokens(self.text.rstrip(" .。!"))) for part in _parts(token)]
        """Terms and links, in order."""
        self.sequence = [part for part in self.parts if part[0] != " "]
        self.terms = frozenset(self.sequence)

    @cached_property
    def links(self) -> list[str]:
        return [_TIMES_CHINESE.get(part, part) for part in self.parts if part[0] == " "]

    @cached_property
    def code(self) -> list[str]:
        return _CODE.findall(self.text)

    @cached_property
    def names(self) -> frozenset[str]:
        """The terms that have no synonym: code, paths, flags and capitalised words inside a sentence."""
        spelled = " ".join((*self.code, *re.findall(r"(?<=[^.!?] )[A-Z]\w+", self.text)))
        marked = {part for token in tokens(spelled) for part in _parts(token)}
        return frozenset(term for term in self.terms if term in marked or not term.replace("-", "").isalpha())

    @cached_property
    def values(self) -> frozenset[str]:
        """Numbers with their units, operators, truth values, and what a key is set to."""
        values = set()
        assigns = (" is", " to") if self.terms & {"set", "设"} else (" is",)
        for before, term, after in zip(
            ["  ", *self.parts], self.parts, [*self.parts[1:], " ."], strict=False
        ):
            is_assigned = before == " :" or (before in assigns and (term in self.names or len(assigns) > 1))
            if term[0] != " " and (
                term[0] in f"#{_SYMBOLS}"
                or term in ("true", "fals")
                or before in ("=", "==")
                or (before[0] == "#" and _UNIT.fullmatch(term))
                or (is_assigned and after[0] == " ")
            ):
                values.add(term)
        return frozenset(values)

    @cached_property
    def clauses(self) -> list[list[str]]:
        clauses: list[list[str]] = [[]]
        for part in self.parts:
            if part == " .":
                clauses.append([])
            elif part in _TIMES_CHINESE:  # It follows the words that it governs.
                clauses[-1].insert(0, _TIMES_CHINESE[part])
                clauses.append([])
            else:
                clauses[-1].append(part)
        return clauses

    @cached_property
    def places(self) -> dict[str, Place]:
        """Where each term first stands."""
        places: dict[str, Place] = {}
        step = 0
        for clause in self.clauses:
            role, shift, links = "", 0, frozenset[str]()
            negated = clause[-1:] == [" not"]  # "Turn the cache off."
            for part in clause:
                if part[0] != " ":
                    places.setdefault(part, Place(links, role, step + shift, negated))
                links = links | {part} if part[0] == " " else frozenset()
                role = part if part in _ROLES else role
                shift = _TIMES.get(part, shift)
                step += 2 * (part == " then")
                negated ^= part == " not"
        return places

    @cached_property
    def loose_links(self) -> frozenset[str]:
        return frozenset(self.links).difference([" ."], *(place.links for place in self.places.values()))

    @cached_property
    def negations(self) -> list[list[str]]:
        """For each negation, the terms that it is about: those after it in its clause, or else before it."""
        return [
            [term for term in clause[at:] if term[0] != " "] or [term for term in clause if term[0] != " "]
            for clause in self.clauses
            for at, part in enumerate(clause)
            if part == " not"
        ]


def weight(terms: frozenset[str]) -> float:
    """A count in words, of which a Chinese character is half."""
    return sum(0.5 if term >= "㐀" else 1 for term in terms)


def _joined(found: list[str]) -> list[str]:
    """The tokens, with a phrase such as `rather than` and a number such as `-1` as one each."""
    joined: list[str] = []
    for token in found:
        if joined and (joined[-1].lower(), token.lower()) in _PHRASES:
            joined[-1] += f" {token}"
        elif joined[-1:] == ["-"] and token[0].isdigit():
            joined[-1] += token
        else:
            joined.append(token)
    return joined


@lru_cache(maxsize=65_536)
def _parts(token: str) -> tuple[str, ...]:
    """The terms and links of one token. A number starts with `#`."""
    if not is_run(token):
        return _word_parts(token)
    pieces = _chinese().finditer(token)
    return tuple(part for piece in pieces for part in _chinese_parts(piece[0], piece.lastgroup))


def _chinese_parts(piece: str, kind: str | None) -> tuple[str, ...]:
    if kind == "number":
        return ("#" + _SAME.get(piece, piece),)
    if kind == "done":
        return ("改", " 后")
    return tuple(piece) if kind == "word" or piece in "一二两三四五六七八九十" else _word_parts(piece)


def _word_parts(token: str) -> tuple[str, ...]:
    word = token.casefold()
    if word in _LINKS or word.endswith("n't"):
        return (_LINKS.get(word, " not"),)
    if word.startswith("--no-"):
        return (" not", f"--{word[5:]}")
    if quantity := _QUANTITY.fullmatch(word):
        return (f"#{quantity[1]}", *(_word_parts(quantity[2]) if quantity[2] else ()))
    if word[0] == "-" and word.strip("->"):
        return (token,)  # `-f` is not `-F`.
    if word[0] in _SYMBOLS or word == "->":
        return (word,)
    word = word.partition("'")[0]
    if word in _SILENT or not any(map(str.isalnum, word)):
        return ()
    is_keyword = len(word) > 2 and token.isupper()  # GET is no stop word, and ALTER no synonym of UPDATE.
    if word in STOP_WORDS and word not in QUALIFIERS and not is_keyword:
        return (f" {word}",)
    term = stem(_BRITISH.sub("iz", word)) if word.replace("-", "").replace(" ", "").isalpha() else word
    term = term if is_keyword else _SAME.get(term, term)
    return (f"#{term}" if term.isdigit() else term,)


@cache
def _chinese() -> re.Pattern[str]:
    """Cuts a run into the words of the tables, and single characters."""
    known = sorted(
        (word for word in {*_LINKS, *_SAME, *_SILENT, *STOP_WORDS} if is_run(word)), key=len, reverse=True
    )
    return re.compile(
        "(?P<number>[一二两三四五六七八九十百千万半]+(?=[次秒分小天周条行台位倍份层页张])|(?<=周)[一二三四五六])"
        # In these, a character that is otherwise a link is part of a word.
        "|(?P<word>[分区类级识特个性]别|[提当目]前|最后|[前后][端缀台面]|不[然同]|用户|[超定]时|时[间区钟]|中[文间])"
        f"|(?P<done>改完)|{'|'.join(known)}|."
    )
