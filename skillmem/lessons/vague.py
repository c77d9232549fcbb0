"""Find conclusions that cannot be acted on.

A vague conclusion is an attitude ("be careful", "do it properly", "it is tricky") and at most a short topic.
Anything more clears it: a further clause, a number, a contrast. An unlisted word counts as content, so
a gap in the lists lets a vague lesson in, and another language is never called vague.
"""

import re
from collections.abc import Iterator

from skillmem.lessons.model import Lesson
from skillmem.text.vocabulary import STOP_WORDS, is_everyday
from skillmem.text.words import folded, is_run, stem, tokens

_WORDS = {
    "caution": """careful caution cautious attention mindful mind aware beware vigilant eye think
        thought rush underestimate assumptions diligent precautions seriously sloppy lazy
        小心 当心 注意 留意 留心 谨慎 慎重 警惕 重视 关注 细心 仔细 认真 考虑 思考 三思 忽视 想清楚
        想想 想当然 粗心 着急 偷懒 教训""",
    "manner": """proper appropriate thorough gracefully wisely sensible improve improved better good
        best robust maintainable smart harder strive smoothly
        合理 适当 妥善 充分 全面 周全 完善 到位 做好 加强 提高 质量 最佳""",
    "opinion": """tricky confusing important hard complex complicated mess weird fragile unreliable pain
        annoying risky dangerous surprising matters gotchas quirks trouble quality
        重要 复杂 麻烦 奇怪 风险 坑 容易""",
    "filler": """next time future forward extra special take pay keep stay make write handle deal
        remember follow avoid check review twice out work code codebase test mistake error problem issue bug
        detail edge case practice change bit less never don't it's before same happen break lesson learn
        usual common simple clean go right
        下次 以后 今后 后续 一定 务必 记得 尽量 特别 格外 比较 问题 事情 情况 方面 这块 相关 代码 测试
        检查 处理 错误 细节 逻辑 保证 保持 进行 出现 之前 同样 实践 遵循 持续 各种 起来 性能 安全 具体
        分析 多 更 加 点 写 做 改 别 时 前 后 能 对 里 请 犯 错 出 些 应 需 上 少""",
}
_KINDS = dict.fromkeys(STOP_WORDS, "filler") | {
    stem(word) if kind == "filler" else word: kind for kind, words in _WORDS.items() for word in words.split()
}
_LONGEST_TOPIC = 3.3
"""In words, with any condition: `Resource cleanup needs attention`."""
_LONGEST_OBJECT = {"caution": 2, "manner": 1.5, "opinion": 1.5}
"""Where words follow the attitude: `Be careful with imports`."""
_CHARACTER = 0.54
"""A Chinese character, in words."""
_MISSING = {
    "caution": "it urges care, but does not say what to do or what goes wrong",
    "manner": "it asks for something to be done well, but does not say how",
    "opinion": "it passes judgement, but names no cause and no action",
    "abstract": "it names no specific action, thing or condition",
}
MAX_CHARACTERS = 200
"""A longer conclusion is taken to say something."""

_NAMED = "filename"
_NAME = re.compile(r"`[^`]+`|[\w.-]*/[\w./-]+", re.ASCII)
_REFERENCE = re.compile(r"#\d+")
_DEFINITE = re.compile(
    r"```|(?<![\w#.])\d|\b(?:instead|than|only)\b|, not |而不是|而非|否则|不然|只", re.ASCII
)
_BOUNDARY = re.compile(
    r"[,;:!?。\n—]|\.(?!\w)| - |(?<=mind|ware|eful|care|tant) (?=that\b|(?:not |never )?to\b)"
    r"|(?=\b(?:and|but|so|because|when|whenever|before|after|while|unless|if|by|using)\b)"
    r"|(?<=时候)|(?<=[时前后])(?=[要请应需务先再多一])|(?<=[心意])(?=不|别|勿|先|把)"
)
_CONDITION = re.compile(r"^(?:when|whenever|before|after|if|while)\b|^(?:如果|遇到)|(?:时|时候|前|后)$")
_INDEFINITE = re.compile(r"thing|mistake|again|more|next time|your work|下次|以后|今后|多|问题|犯|一切")
# Whichever word fills one of these frames, it reads as the key: `be more deliberate` as `better`.
_FRAMES = {
    "careful": re.compile(r"\btake (?:\w+ )?care\b|\b(?:watch|look) out\b"),
    "better": re.compile(
        r"\b(?:be|stay|get) (?:a \w+ |much )?(?:more|less|extra|very) (?!caref|cauti)\w+|\bmore \w+ly\b"
        r"|\b(?:more|greater) (?!caref|cauti)\w+(?= next time| in (?:the )?future| going forward)"
        r"|(?:更加?(?![新换改])\w\w?(?:一[点些])?|要\w\w一点)$"
    ),
    "tricky": re.compile(r"(?:很|挺|有点|不太|不够)\w\w?的?$|需要?优化$"),
}


def vagueness_of(lesson: Lesson) -> str | None:
    """As `find_vagueness`. Above a body with no label, the heading is part of the conclusion."""
    if not lesson.conclusion:
        return None
    labelled = any(field.label_start is not None for field in lesson.written("conclusion"))
    is_whole = labelled or lesson.shape != "section"
    return find_vagueness(lesson.conclusion if is_whole else f"{lesson.title}\n{lesson.conclusion}")


def find_vagueness(conclusion: str) -> str | None:
    """What the conclusion lacks, as a clause that starts with "it"; None if it can be acted on."""
    if len(conclusion) > MAX_CHARACTERS or _DEFINITE.search(text := folded(conclusion)):
        return None
    attitude, topic, rest = None, 0.0, 0.0
    for clause in _BOUNDARY.split(_NAME.sub(f" {_NAMED} ", _REFERENCE.sub("", text))):
        words = list(_words(clause.strip()))
        at = next((at for at in range(len(words)) if _is_attitude(words, at)), None)
        size = _size(words)
        if at is not None:
            if _may_name_action(words, at):
                return None
            attitude = attitude or _kind(words[at])
        elif not _CONDITION.search(clause.strip()):
            rest += size
        topic += size
    if attitude:
        return _MISSING[attitude] if rest < 1 and topic <= _LONGEST_TOPIC else None
    return _MISSING["abstract"] if not topic and _INDEFINITE.search(text) else None


def _kind(word: str) -> str:
    """Empty for a word that is not listed."""
    kind = _KINDS.get(word) or _KINDS.get(word.removesuffix("ly"))
    return kind or ("filler" if _KINDS.get(stem(word)) == "filler" else "")


def _is_attitude(words: list[str], at: int) -> bool:
    """`Dates are tricky` is an opinion, and `tricky dates` is a kind of date."""
    kind = _kind(words[at])
    return kind in _LONGEST_OBJECT and (
        kind != "opinion" or all(_kind(word) or word == _NAMED for word in words[at + 1 :])
    )


def _may_name_action(words: list[str], attitude: int) -> bool:
    """Whether the words beside an attitude could be what to do, and not only its topic."""
    word = words[attitude]
    if word.endswith("ly"):  # Close files properly.
        return sum(not _kind(other) for other in words) > 1
    if word == "注意" and is_run(words[-1]) and not _kind(words[-1]):  # 注意加锁, unlike 注意锁的问题.
        return True
    return _size(words[attitude:]) > 0 and _size(words) > _LONGEST_OBJECT[_kind(word)]


def _size(words: list[str]) -> float:
    """How much the words say. An everyday word says half as much as another."""
    unlisted = (word for word in words if not _kind(word))
    return sum(_CHARACTER if is_run(word) else 0.5 if is_everyday(word) else 1 for word in unlisted)


def _words(clause: str) -> Iterator[str]:
    """Without punctuation. Chinese is cut into the longest listed words, and characters between them."""
    for attitude, frame in _FRAMES.items():
        clause = frame.sub(f" {attitude} ", clause)
    for token in tokens(clause):
        while token and is_run(token):
            word = next((token[:size] for size in (4, 3, 2) if token[:size] in _KINDS), token[0])
            token = token[len(word) :]
            yield word
        if any(map(str.isalnum, token)):
            yield token
