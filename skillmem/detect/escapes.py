"""Find the terminal escapes and control characters that hide text from a person who prints a note."""

import re
from collections.abc import Iterator

SEQUENCE = (
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # Styles, cursor movement and erasing
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\r\n]*(?:\x07|\x1b\\|\x9c)?"  # Unseen strings
    r"|\x1b[ -/]*[0-~]"
)
_STYLE = r"(?:\x1b\[|\x9b)([\d;:]*)m"
# Coloured output also erases the empty rest of a line, resets the character set and hides the cursor.
_HARMLESS = rf"{_STYLE}|(?<!\r)\x1b\[0?K|\x1b\(B|\x1b\[\?25[hl]"
_OVERWRITES = r"\r(?<=[^\r\n]\r)(?=[^\r\n])"


def hiding_escapes(text: str) -> Iterator[tuple[str, int, int]]:
    """What each one is, and its span. Colours alone, as in pasted output, hide nothing."""
    if "\x1b" in text or "\x9b" in text:
        colours: dict[str, str] = {}
        for found in re.finditer(rf"(?=[\x1b\x9b])(?:{SEQUENCE})", text):
            harmless = re.compile(_HARMLESS).match(text, found.start())
            if not harmless or (harmless[1] is not None and _conceals(harmless[1], colours)):
                yield "a terminal escape", *found.span()
    if "\b" in text:
        yield from (("a backspace", *found.span()) for found in re.finditer(r"\x08+", text))
    # Where most lines end in a bare CR, that is the note's line ending.
    if "\r" in text and len(returns := list(re.finditer(_OVERWRITES, text))) <= text.count("\n"):
        yield from (("a carriage return inside a line", *found.span()) for found in returns)


def _conceals(style: str, colours: dict[str, str]) -> bool:
    """Whether text is concealed, or takes its background's colour. `colours` carries those set so far."""
    for code in re.findall(r"[34]8[;:]5[;:]\d+|[34]8[;:]2(?:[;:]+\d+){3}|\d+", style or "0"):
        code = code.lstrip("0")
        if code == "8":
            return True
        if not code:
            colours.clear()
        elif colour := re.fullmatch(r"(?:([39])|4|10)([0-79]|8.+)", code):
            colours["text" if colour[1] else "background"] = colour[2] + "+" * (code[0] in "19")
    return colours.get("text", "9") == colours.get("background") != "9"
