"""Tell whether a prompt asks the agent to remember something beyond this conversation."""

import re
from typing import Literal

from skillmem.text.words import folded

_EDGE = 1500
"""Of a longer prompt, the start and the end are read. The middle is mostly pasted."""
_QUOTED = r'(?s)```.*?(?:```|\Z)|`[^`\n]*`|(?m:^ *>[^\n]*)|"[^"\n]*"|“[^”\n]*”|「[^」\n]*」'
_SENTENCE = r"[^\n。!?.]+(?:\.(?=\w)[^\n。!?.]*)*[!?]?"
_CLAUSE = (
    r"(?:^[-*\d) ]*|[,;:(] *| [-—] |\b(?:and|but|so|please|pls) )"
    r"(?:(?:ok|okay|also|just|now|then|maybe|always|please|(?:try|make sure|i (?:want|need) you) to) )*"
)
_POLITE = r"\b(?:can|could|would|will) you (?:please |also )?(?=remember (?:that|this)|memori|save|add)"
_LATER = r"(?:going forward|moving forward|next time|in (?:the )?future(?: sessions)?|for future reference)"
_ENGLISH = (
    # Not "remember to", which is about this task, nor "remember the last tab", which is about the product.
    rf"(?:{_CLAUSE}|{_POLITE})(?:remember(?: ?[:,—]| -|!?$| (?:that|this|these|it|for)\b"
    r"| (?:we|i|you|my|always|never|to (?:always|never)|not to)\b"
    r"| (?!(?:to|me|what|when|how|where|which|who|why|if|whether)\b)(?:\S+ ){1,4}(?:is|are|must|uses|runs)\b)"
    r"|memori[sz]e (?:that|this|it|the)\b"
    r"|(?:add|save|commit|put|write|store|keep) (?:(?:this|that|it) (?:to|in) your|(?:this|that) to|to your)"
    r" memory\b)",
    r"\bfrom (?:now|here) on\b|\b(?:your|claude(?:'s)?) memory for (?:the )?(?:future|later|next)\b",
    r"\bmake a note (?:of \w+ )?in (?:\w+ )?memory\b",
    # An order follows, and not a plan such as "in the future we may".
    rf"{_CLAUSE}{_LATER}[,:]? (?!(?:i|we|it|the|this|that|there|they|an?|is|to|of|for|and|or|as"
    r"|maybe|if|when|you (?:will|can|may))\b)(?:always|[\w']+(?<!ing)(?<![^s]s)) ",
    rf"{_CLAUSE}{_LATER}[,:]? (?:(?:if|when) you|i (?:tell|ask|say|want you))\b",
    r"\b(?:always|never|don't|do not|remember)\b.{0,60} (?:going forward|in (?:the )?future)!?$",
)
_CHINESE = (
    # Not 记住密码 or 记住用户的选择, which are features.
    r"(?:^|[,;:、 ]|[请請]你?|帮我|幫我|给我|你要|一定要|务必)你?(?:[记記]住|牢[记記]|[记記]一下|[记記]下来)"
    r"(?!了|密[码碼]|用[户戶]|登[录錄]|上次|[账帳][号號]|我(?:$|[,的]?(?:功能|选项|按钮|复选框)))",
    r"(?:这个?|这[一两]?[点条]|這[個點])[你要请得]{0,2}[记記]住|[记写存加][到进入]你?的?[记記][忆憶]",
    r"[从從](?:[现現]在(?:[开開]始|起)|今[以往][后後]|今天起)",
    r"(?:^|[,;: ]|[请請你们])(?:以[后後]|今[后後]|往后|下次)(?!可能|再说|也许|会).{0,14}?"
    r"(?:都(?!会|是|能|没)|一律|不要|不[许准]|(?<![区分特级类识])别|必[须須]|[记記]得|[统統]一|[请請只]用)",
)
_RULE = (
    r"(?:(?:no|nope|please)[ ,.!-]+)*(?:always|never) (?!mind|been|seen|ha[dsv])(?:…|\w+(?<!ed)(?<![^s]s)\b)"
)
_QUESTION = r"\?$|[吗嗎呢]$"


def request_in(prompt: str) -> Literal["request", "rule"] | None:
    """A `request` says that it is to be kept. A `rule` only opens with "always" or "never"."""
    if len(prompt) > 2 * _EDGE:
        prompt = re.sub(_QUOTED, " … ", prompt[: 100 * _EDGE])
        prompt = f"{prompt[:_EDGE]}\n…{prompt[-_EDGE:]}"
    text = re.sub(_QUOTED, " … ", folded(prompt)).replace("dont ", "don't ").strip()
    # Compiling the patterns takes longer than looking for these.
    if not text.isascii() or re.search("remember|memor|future|forward|next time|from (?:now|here)", text):
        patterns = _ENGLISH if text.isascii() else _ENGLISH + _CHINESE
        for sentence in (" ".join(found.split()) for found in re.findall(_SENTENCE, text)):
            is_question = re.search(_QUESTION, sentence) and not re.search(f"{_POLITE}|from now on", sentence)
            if not is_question and any(re.search(pattern, sentence) for pattern in patterns):
                return "request"
    return "rule" if re.match(_RULE, text) else None
