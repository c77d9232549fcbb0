"""Find the terminal escapes and control characters that hide text from a person who prints a note."""

import re
from collections.abc import Iterator
from math import dist
from typing import NamedTuple

SEQUENCE = (
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # Styles, cursor movement and erasing
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\r\n]*(?:\x07|\x1b\\|\x9c)?"  # Unseen strings
    r"|\x1b[ -/]*[0-~]"
)
_STYLE = r"(?:\x1b\[|\x9b)([\d;:]*)m"
# Coloured output also erases the empty rest of a line, resets the character set and hides the cursor.
_HARMLESS = rf"{_STYLE}|(?<!\r)\x1b\[0?K|\x1b\(B|\x1b\[\?25[hl]"
# A lone \x90 or \x9d, and one before \x80, is a quotation mark that was decoded as Latin-1.
_ESCAPE = rf"(?=[\x1b\x9b]|(?<![\x80-\xff])[\x90\x9d-\x9f][ -~]+[\x07\x9c])(?:{SEQUENCE}|\x1b)"
_MOVES = r"(?:\x1b\[|\x9b)(?:(?P<up>\d{0,4})[AF]|[\d;]*[DGHJKf])|\x1b[8Mc]"
_OVERWRITES = r"\r(?<=[^\r\n]\r)(?=[^\r\n])"
_COLOUR = r"[34]8[;:]5[;:]\d+|[34]8[;:]2(?:[;:]+\d+){3}|\d+"
_LEAST_CONTRAST = 24
"""The distance between two colours, in steps of red, green and blue, below which text is not seen."""


class Escape(NamedTuple):
    kind: str
    start: int
    end: int
    hides: tuple[int, int]
    """The span of the text that a terminal does not show."""


def hiding_escapes(text: str) -> Iterator[Escape]:
    """Colours alone, as in pasted output, hide nothing."""
    if "\x1b" in text or "\x9b" in text or "\x9c" in text or "\x07" in text:
        yield from _sequences(text)
    for found in re.finditer(r"\x08+", text) if "\b" in text else ():
        yield Escape("a backspace", *found.span(), (max(found.start() - len(found[0]), 0), found.end()))
    # In a note with next to no LF, a bare CR is the line ending.
    returns = list(re.finditer(_OVERWRITES, text)) if "\r" in text else []
    for found in returns if returns and text.count("\n") >= min(len(returns), 3) else ():
        yield Escape("a carriage return inside a line", *found.span(), _line_before(text, found.start()))


def without_concealed(text: str) -> str:
    """The text without what its escapes hide, and without them. Line numbers stay the same."""
    kept, at = list[str](), 0
    for start, end in sorted(escape.hides for escape in hiding_escapes(text)):
        kept += text[at:start], re.sub(r"[^\r\n]", "", text[max(start, at) : end])
        at = max(at, end)
    text = "".join(kept) + text[at:]
    return re.sub(SEQUENCE, "", text) if "\x1b" in text else text


def _sequences(text: str) -> Iterator[Escape]:
    style: dict[str, str] = {}
    concealing: re.Match[str] | None = None
    for found in re.finditer(_ESCAPE, text):
        if not (harmless := re.compile(_HARMLESS).match(text, found.start())):
            moves = re.fullmatch(_MOVES, found[0])
            up = int(moves["up"] or 1) if moves and moves["up"] is not None else 0
            start = _line_before(text, found.start(), up)[0] if moves else found.start()
            yield Escape("a terminal escape", *found.span(), (start, found.end()))
        elif harmless[1] is not None:
            is_hidden = _conceals(harmless[1], style)
            if concealing and not is_hidden:
                yield Escape("a terminal escape", *concealing.span(), (concealing.start(), found.start()))
                concealing = None
            elif is_hidden and not concealing and not re.compile(_STYLE).match(text, found.end()):
                concealing = found
    if concealing:
        yield Escape("a terminal escape", *concealing.span(), (concealing.start(), len(text)))


def _line_before(text: str, at: int, up: int = 0) -> tuple[int, int]:
    """The span from the start of the line, or of one further up, to `at`. It looks back 2,000 characters."""
    before = text[max(at - 2000, 0) : at]
    return at - len("\n".join(before.rsplit("\n", up + 1)[-up - 1 :])), at


def _conceals(codes: str, style: dict[str, str]) -> bool:
    """Whether text is concealed, or has its background's colour. `style` carries what is set so far."""
    for code in re.findall(_COLOUR, codes or "0"):
        if not (code := code.lstrip("0")):
            style.clear()
        elif code in ("8", "28"):
            style["concealed"] = code
        elif code == "1":
            style["bold"] = code
        elif colour := re.fullmatch(r"(?:([39])|4|10)([0-79]|8.+)", code):
            is_bright = code[0] in "19" and colour[2] in "01234567"
            style["text" if colour[1] else "background"] = (
                f"8;5;{int(colour[2]) + 8}" if is_bright else colour[2]
            )
    # Most terminals are dark, and show bold black as grey.
    text, background = style.get("text", "9"), style.get("background", "9" if "bold" in style else "0")
    is_alike = "9" not in (text, background) and dist(_rgb(text), _rgb(background)) < _LEAST_CONTRAST
    return style.get("concealed") == "8" or is_alike


def _rgb(colour: str) -> list[int]:
    """As xterm shows a colour that is given as `N`, `8;5;N` or `8;2;R;G;B`."""
    numbers = [int(number[-4:]) for number in re.findall(r"\d+", colour)]
    if len(numbers) > 3:
        return numbers[-3:]
    if (index := numbers[-1]) >= 232:
        return [8 + 10 * (index - 232)] * 3
    if index >= 16:
        return [(step := (index - 16) // place % 6) and 55 + 40 * step for place in (36, 6, 1)]
    return [127 if index == 8 else (index >> bit & 1) * (255 if index > 8 else 205) for bit in range(3)]
