"""Read `<!-- skillmem-ignore -->` comments."""

import re

from skillmem.markdown.source import Source

_DIRECTIVE = r"(?is)\s*skillmem-ignore(-note)?(?![\w-]):?(.*?)(?:\s--\s.*)?"


def ignore_comments(source: Source) -> list[tuple[int, int, list[str]]]:
    """The first and last line that each covers, and the rules that it silences there; none means all."""
    text, found = source.text, []
    for comment in source.document.comments if "<!--" in text and "skillmem-ignore" in text.lower() else ():
        if not (directive := re.fullmatch(_DIRECTIVE, comment.text)):
            continue
        lines = source.lines
        first, last = lines.position(comment.start)[0], lines.position(comment.end - 1)[0]
        beside = text[lines.start(first) : comment.start] + text[comment.end : lines.start(last + 1)]
        if directive[1]:
            first, last = 1, len(lines)
        elif not beside.strip(" \t\r\n>"):
            # Alone on its line it covers the next line with text, or the code block that starts there.
            last = next((n for n in range(last + 1, len(lines) + 1) if lines.text(n).strip()), last)
            last = dict(source.document.code).get(last, last)
        found.append((first, last, re.findall(r"[\w-]+", directive[2].lower().replace("_", "-"))))
    return found
