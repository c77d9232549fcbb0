"""Reduce a conclusion to the words that carry its meaning, in their order."""

import re
from functools import cache, lru_cache

from skillmem.text.words import is_run, normalized, stem, tokens

Claim = tuple[str, ...]
"""Stems, Chinese characters, names such as `api.yaml`, operators, and numbers, which start with `#`."""

NOT = "not"
_MAX_CHARACTERS = 2000


def _groups(text: str) -> dict[str, str]:
    """Each word of a group, mapped to the group's first."""
    return {word: group[0] for group in map(str.split, text.split("/")) for word in group}


_FILLER = _groups("""
    a an the it its them their you do does is are be must should always ever please instead that
    总是 始终 永远 千万 绝对 请 尽量 务请
    的 了 要 把 先 在 来 做 必须 应该 应当 务必 一定 记得 需要 应 一下 , ; : . ! ? 。 、 *
    """).keys()
# Stricter than the synonyms of search: with one of these exchanged, a lesson is refused as a repeat.
_SYNONYMS = _groups("""
    not never no cannot avoid dont
    不 别 勿 没 没有 不能 不用 禁止 严禁 无需 无须 无法 而非 而不是
    切勿 切忌 绝不 决不 从不 永不 不得 不可 不可以 不准 不许 不允许 不必 不再 /
    before 前 之前 以前 / after 后 之后 以后 / then 再 然后 / to into 到 成 / from 从 /
    use 用 使用 采用 / prefer 优先 推荐 /
    in 里 中 / when whenever if 时 的时候 / and 和 与 及 / all each every 都 所有 每次 一律 /
    can may 可以 能 允许 / because since / enable 开启 启用 / disable 禁用 关闭 关掉 /
    change edit modify 改 修改 更改 改动 编辑 / delete remove 删 删除 删掉 移除 去掉 去除 /
    clear purge 清 清理 清除 清空 / run execute 跑 运行 执行 / 加 添加 加上 加入 / 设 设置 设定 /
    存 存储 保存 / 放 放进 放入 放到 / 防 防止 避免 以免 /
    repository repo / configuration config / directory folder / check verify / strip trim /
    < under below 小于 少于 / > above 大于 超过 /
    #1 one 一 / #2 two 二 两 / #3 three 三 / #4 four 四 / #5 five 五 / #6 six 六 / #7 seven 七 /
    #8 eight 八 / #9 nine 九 / #10 ten 十 / #100 百 / #1000 千
    """)
_SYNONYMS = {stem(word): stem(first) for word, first in _SYNONYMS.items()}
_NEGATING_PHRASE = re.compile(
    r"\b(?:instead of|rather than|no longer|refrain from|stop(?= \w+ing )|\w+n't)\b", re.IGNORECASE
)
_NOT_ALWAYS = re.compile("not always|不一定", re.IGNORECASE)
_REASON = re.compile(
    r"(?<=[.!?;:])\s|\s[-–—]+\s|[。—]|[,\s](?:because|since|so that|otherwise)\s|, (?:so|as|it|they|which) "
    r"|,?(?:因为|否则|以免|不然)|[;,](?=这样|会|它)|;(?=[^\x00-\x7f])",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(r"\b(?:only|unless|except|but|applies)\b|除非|除了|但|仅|只", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|[。\n]")
_OPENING_CLAUSE = re.compile(r"((?:before|after|when|whenever|if|in|on|for) [^,]+), (.+)", re.IGNORECASE)
_PASSIVE = re.compile(r"\A([^,]+?) (?:must|should) (not |never )?be (\w+)")
_HAVING_DONE = re.compile(r"完(\w+?)后?(?=[,要再]|需要)")  # 改完配置 is 改配置后.
_QUANTITY = re.compile(r"v?(\d(?:[\d.-]*\d)?)([a-z]{0,3})")
_VALUE = re.compile(r"#\d.*|[<>]=?|[=!]=|%|true|false?")
_BRITISH = re.compile(r"(?<=\w{3})is(?=e[ds]?$|ing$|ation)")


@lru_cache(maxsize=16_384)
def claim_of(conclusion: str | None) -> Claim:
    """Code stays as it is written, and so does the end of a very long conclusion."""
    text = normalized(conclusion or "")
    if len(text) > _MAX_CHARACTERS:
        return (*claim_of(text[:_MAX_CHARACTERS]), text[_MAX_CHARACTERS:])
    text = _NOT_ALWAYS.sub("sometimes not", _NEGATING_PHRASE.sub(NOT, text))
    claim: list[str] = []
    in_code = False
    for sentence in _SENTENCE_END.split(text):
        for token in tokens(_in_plain_order(sentence)):
            if token == "`":
                in_code = not in_code
            elif in_code and not _QUANTITY.fullmatch(token):
                claim.append(token)
            else:
                claim += _words(token)
    return tuple(claim)


def directive_of(conclusion: str | None) -> Claim:
    """The claim of the opening clause, without the reason that follows. An exception is no reason."""
    text = normalized(conclusion or "")
    opening, *rest = _REASON.split(text, 1)
    is_whole = rest and ((opening.endswith(":") and opening.count(" ") < 2) or opening.count("`") % 2)
    return claim_of(text if is_whole or _EXCEPTION.search("".join(rest)) else opening)


def _in_plain_order(sentence: str) -> str:
    """From "After a jam, it must be reset" comes "reset it After a jam"."""
    if opening := _OPENING_CLAUSE.fullmatch(sentence):
        sentence = f"{opening[2]} {opening[1]}"
    if "完" in sentence:
        sentence = _HAVING_DONE.sub(r"\1后", sentence)
    return _PASSIVE.sub(r"\2\3 \1", sentence) if " be " in sentence else sentence


def is_value(word: str) -> bool:
    """Whether a claim's word is a number, a comparison or a truth value."""
    return bool(_VALUE.fullmatch(word))


@lru_cache(maxsize=65_536)
def _words(token: str) -> Claim:
    if is_run(token):
        return tuple(_SYNONYMS.get(word, word) for word in _chinese().findall(token) if word not in _FILLER)
    word = token.casefold()
    if word in _FILLER:
        return ()
    if quantity := _QUANTITY.fullmatch(word):
        return (f"#{quantity[1]}", *(_words(quantity[2]) if quantity[2] else ()))
    if not word.isalpha():
        return (token if word[0] == "-" else word,)  # `-f` is not `-F`.
    word = stem(_BRITISH.sub("iz", word))
    return (_SYNONYMS.get(word, word),)


@cache
def _chinese() -> re.Pattern[str]:
    """Cuts a run into the listed words and single characters. 前端 and 后端 are not "before" and "after"."""
    listed = sorted(filter(is_run, {*_FILLER, *_SYNONYMS}), key=len, reverse=True)
    return re.compile("|".join(("[前后][端缀台]", *listed, ".")))
