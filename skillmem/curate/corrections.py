"""Tell whether a prompt corrects the agent, and whether a lesson already says the same."""

import re
from collections.abc import Sequence
from pathlib import Path

from skillmem.config.locate import Location
from skillmem.text.words import folded, index_terms, pairs, stem, words

_MAX_CHARACTERS = 200
"""A correction comes early. Rules further down are mostly part of a task, or of pasted text."""
_QUOTED = r'(?s)```.*?(?:```|\Z)|(?m:^>[^\n]*)|"[^"\n]{25,}"'
_CLAUSE = r"(?:^|[.!?;]\s+|, | - )(?:(?:please|and|but|also|remember|actually|we|you)[ ,:]+){0,2}"
_ENGLISH = (
    # A refusal, and what to do instead.
    r"^(?:(?:no|nope|nah|wrong|stop)(?: ?[-,.!:;—]| (?=use|always|never|don't))|not like that|that's not how"
    r"|that(?:'s| is) wrong)[^?]{0,100}?\b(?:always|never(?! ?mind)|(?<!can )use|instead|must|, not"
    r"|should(?:n't)?(?! be (?:fine|ok|enough))|(?<!\bi )(?:don't|do not)(?! (?:worry|need|bother)))\b",
    # A rule.
    rf"{_CLAUSE}(?:(?:should |must )?(?:always|never) (?!mind|been|seen|have|had)\w+(?<!ed)(?<![^s]s)\b"
    r"|(?:don't|do not) (?:use|ever)\b|(?:stop|quit) \w+ing\b)",
    r"^(?:we |please )?use [^\s,]+(?: \w+)?, (?:not|never) ",
    r"\b(?:i(?:'ve| have| already| just)* told you|how many times (?:do|have|must) i|from now on)\b",
)
_CHINESE = (
    r"^(?:不对|不是这样|错了|你又|不行|不是?(?=[,!。 ]))"
    r".{0,60}?(?:应该|要用|改用|请用|[, ]用|不要|别再?用|不是|必须|一律|都用)",
    r"(?:^|[,。!;:\n ]|请)(?:不要再|别再|不要使?用|别用|不[准许]使?用|禁止使?用|永远不要|千万不要|千万别)",
    r"(?:以后|今后|下次|从现在开始)[^,。?]{0,12}(?:都|一律|不要|别|必须|记得|统一|[要请只]用)",
    r"说过?了?(?:多少|好几|很多)[次遍]|(?:跟|和)你说过|我说过",
)


def correction_in(prompt: str) -> str | None:
    """The sentence that corrects the agent or gives it a rule. A bare "no" is not enough."""
    text = re.sub(_QUOTED, " ", folded(prompt[: 10 * _MAX_CHARACTERS]))[:_MAX_CHARACTERS].strip()
    text = text.replace("dont ", "don't ")
    for pattern in _ENGLISH if text.isascii() else _CHINESE + _ENGLISH:
        if found := re.search(pattern, text):
            return found[0] + re.split(r"[.!?] |[。\n]", text[found.end() :])[0]
    return None


def is_covered(correction: str, locations: Sequence[Location], cwd: Path) -> bool:
    from skillmem.lessons.query import active_lessons
    from skillmem.notebook.collected import visible_from
    from skillmem.text.vocabulary import STOP_CHINESE, STOP_WORDS, is_everyday

    spaced, runs = words(correction)
    terms = {stem(word[0]) for word in spaced if word[0] not in STOP_WORDS and not is_everyday(word[0])}
    terms = terms or {pair for run in runs for pair in pairs(run) if pair not in STOP_CHINESE}
    for location in locations:
        visible = visible_from(location.root, cwd)
        for lesson in active_lessons(location.scan(), location.settings.lessons.files):
            said = index_terms(f"{lesson.title}\n{lesson.conclusion or lesson.context or ''}")
            if visible(lesson.path) and len(terms.intersection(said)) > len(terms) / 2:
                return True
    return False
