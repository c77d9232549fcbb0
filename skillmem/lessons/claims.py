"""A conclusion as the terms that carry its meaning, whatever the wording around them."""

import re
from functools import cached_property, lru_cache
from unicodedata import normalize

from skillmem.lessons import english
from skillmem.text.words import simplified

MAX_CHARACTERS = 2000
"""Only this much of a conclusion is compared."""

NOT, BREAK = "¬", ";"
_SYNONYMS = """change edit modify update alter; delete remove erase; clear purge flush wipe; run execute
    invoke; repository repo; temporary temp tmp; character char; under below; above over; configuration
    config; directory folder dir; database db; environment env; check verify confirm; start launch;
    restart reboot; create make; strip trim; add put include; show display; store save; keep kept; write
    written wrote; build built; send sent; give given; second sec; minute min; documentation doc;
    application app; dependency dep; parameter param argument arg; 2 two twice; 3 three; 4 four; 5 five; 6
    six; 7 seven; 8 eight; 9 nine; 10 ten; 0 zero"""
_SAME = {
    english.stem(word): english.stem(group.split()[0])
    for group in _SYNONYMS.split(";")
    for word in group.split()
}
_PHRASES = {
    f" {NOT} ": r"\b(?:not|never|no|cannot|without|instead of|rather than|dont|disabl\w+)\b|\b\w+n['’]t\b"
    r"|(?:^|(?<=[.;] ))avoid\b"
    "|不(?![然同过])|(?<![分区类级识特个性])别|勿|禁止|严禁|无需|无须|无法|没有?|禁用|关闭|关掉|^避免|而非",
    f" {BREAK} ": r"[,;:.!?](?=\s|$)|[,;:!?。、\n](?![\x21-\x7e])|\b(?:because|since|so|but|or)\b|否则|不然",
    " before ": r"\bprior to\b|[之以]前|(?<![提当目])前(?![端缀台面])",
    " after ": r"[之以]后|(?<![然最])后(?![端缀台面])|(?<=改)完",
    " ": r"\b(?:enabl\w+|instead)\b|开启|启用|打开|需要|必须|应该|应当|务必|一定|一律|记得|可以|使用|进行|"
    "每次|所有|的时候|然后|统一|同一个|一个|一下",
    "改": "修改|更改|改动|编辑",
    "删": "删除|删掉|移除|去掉|去除",
    "清": "清理|清除|清空",
    "加": "添加|加上|加入|增加",
    "跑": "运行|执行",
    "设": "设置|设定",
    "存": "存储|保存",
    "放": "放进|放入|放到",
    "防": "防止|避免|以免",
}
_REPLACEMENTS = list(_PHRASES)
_PHRASE = re.compile("|".join(f"({pattern})" for pattern in _PHRASES.values()))
_TERM = re.compile(
    rf"(?<![a-z\d])--?[a-z][a-z\d-]*|\.?[a-z\d]+(?:[./_:=@+-]+[a-z\d]+)+|[a-z\dß-ԯ]+|[{NOT}{BREAK}]"
    r"|[一二两三四五六七八九十百千万半]+(?=[次秒分小天周个条行台位倍份层页张])|[^\W_]"
)
_UNIT = re.compile(r"(?<=\d) (?=(?:ms|[kmg]i?b|px|[cm]m)\b)")
_QUANTITY = re.compile(r"v?(\d[\d.:/-]*)([a-z]{0,3})")
_CHINESE_DIGITS = dict(zip("一二两三四五六七八九十", "1 2 2 3 4 5 6 7 8 9 10".split(), strict=True))  # noqa: SIM905
_CHINESE_GRAMMAR = frozenset("的了着是在要会能得地把被对和与及也都就还请这那个些里中时先给来做用为应需将到成")
_PIVOTS = frozenset(("before", "after", "to", "from", "into", "than", "then", "再", "到", "成"))


class Claim:
    """Terms are stems, single Chinese characters, names such as `api.yaml`, and numbers marked with `#`."""

    def __init__(self, text: str) -> None:
        self.text = text[:MAX_CHARACTERS]
        plain = self.text.lower()
        if not plain.isascii():
            plain = simplified(normalize("NFKC", plain.replace("，", "、")))
        plain = _PHRASE.sub(lambda found: _REPLACEMENTS[(found.lastindex or 1) - 1], plain)
        self._words: list[str] = _TERM.findall(_UNIT.sub("", plain))
        self.sequence = [term for term in map(_term, self._words) if term]
        self.terms = frozenset(self.sequence)

    @cached_property
    def numbers(self) -> list[str]:
        return [term for term in self.sequence if term[0] == "#"]

    @cached_property
    def names(self) -> frozenset[str]:
        """The terms that have no synonym: code, paths, flags and capitalised words inside a sentence."""
        spelled = re.findall(r"`([^`]+)`|(?<=[^.!?:] )([A-Z]\w+)", self.text)
        words = _TERM.findall(" ".join(code or name for code, name in spelled).lower())
        marked = {*map(_term, words), *(term for term in self.terms if not term.replace("-", "").isalpha())}
        return frozenset(term for term in marked & self.terms if term[0] != "#")

    @cached_property
    def size(self) -> float:
        return weight(self.terms)

    @cached_property
    def scopes(self) -> dict[str, list[list[str]]]:
        """For a negation, and for a word such as `before`, the terms that follow it in its clause."""
        scopes: dict[str, list[list[str]]] = {}
        for at, word in enumerate(self._words):
            if word == NOT or word in _PIVOTS:
                scope: list[str] = []
                for later in self._words[at + 1 : at + 30]:
                    if later == BREAK or (word != NOT and later in _PIVOTS):
                        break
                    scope += filter(None, [_term(later)])
                scopes.setdefault(word, []).append(scope)
        return scopes


def weight(terms: frozenset[str]) -> float:
    """A count in words, of which a Chinese character is half."""
    return sum(0.5 if term >= "㐀" else 1 for term in terms)


@lru_cache(maxsize=65_536)
def _term(word: str) -> str:
    if (
        (word in english.GRAMMAR and len(word) > 1)
        or word in _CHINESE_GRAMMAR
        or word in (NOT, BREAK, "a", "s")
    ):
        return ""
    if quantity := _QUANTITY.fullmatch(word):
        return "#" + quantity[1] + quantity[2].removeprefix("s")
    if word[0] in "一二两三四五六七八九十百千万半":
        return "#" + _CHINESE_DIGITS.get(word, word)
    if not word.isalpha():
        return word
    term = _SAME.get(english.stem(word), english.stem(word))
    return "#" + term if term.isdigit() else term
