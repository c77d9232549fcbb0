"""The text that a reader sees in rendered HTML, and its language."""

import re
from html import unescape

# The site's script `spot.js` knows the same blocks.
_BLOCK = re.compile(
    r"</?(?:article|blockquote|caption|center|d[dlt]|details|div|fig\w+|h[1-6r]|li|[ou]l|p|pre|section"
    r"|summary|table|t[dhr])\b[^>]*>"
)
_TAG = re.compile(r"<[^>]*>")


def visible_text(html: str) -> str:
    """One line for each block, with single spaces. The HTML is the renderer's, where text holds no `<`."""
    blocks = unescape(_TAG.sub("", _BLOCK.sub("\0", html.replace("<br>", " ")))).split("\0")
    return "\n".join(" ".join(words) for block in blocks if (words := block.split()))


_CODE = re.compile(r"<code>.*?</code>", re.DOTALL)
_SCRIPTS = {"ja": "[\u3041-\u30fa]", "ko": "[\uac00-\ud7a3]", "zh": "[\u3400-\u9fff]"}


def language_of(html: str) -> str:
    """A BCP 47 tag, which picks the font and the screen reader's voice. Spaced scripts count as English."""
    if html.isascii() or not re.search("|".join(_SCRIPTS.values()), html):
        return "en"
    from skillmem.text.words import is_unspaced, simplified

    prose = visible_text(_CODE.sub(" ", html))
    if not is_unspaced(prose):
        return "en"
    counts = {language: len(re.findall(script, prose)) for language, script in _SCRIPTS.items()}
    # Japanese and Korean use Chinese characters too, and simplified text holds a few traditional ones.
    few = counts["zh"] / 10
    language = next((each for each in ("ja", "ko") if counts[each] > 3 * few), "zh")
    traditional = sum(map(str.__ne__, prose, simplified(prose)))
    return language if language != "zh" else "zh-Hant" if traditional > few else "zh-Hans"
