"""Read a note's links and anchors with pulldown-cmark, which is ten times faster than the parser.

It knows GitHub's Markdown and not our dialect. Where the two might differ, the skim returns None and the
parser decides. A property test compares them.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pyromark import Options, events_with_range, reference_definitions

from skillmem.markdown.frontmatter import body_of, find_front_matter, front_matter_links
from skillmem.markdown.model import Link, Slugs, is_web
from skillmem.markdown.quick_checks import may_link_locally
from skillmem.text.lines import BOM

_OPTIONS = Options.ENABLE_TABLES | Options.ENABLE_STRIKETHROUGH | Options.ENABLE_GFM

# These change which lines are code, so they count wherever they stand.
_OTHER_BLOCKS = re.compile(
    r"""[\r\0!?=](?:(?<=\r)(?!\n)|(?<=\0)"""
    r"""|(?<=!)!! ?\w|(?<=\?)\?\?\+? ?\w|(?<==)==[!+]* +\""""  # An admonition
    r"|(?<=\[!)\w+\]\s*\n(?! *>))"  # An alert whose text is not quoted
)
_DEFINITION = re.compile(r"^[\ufeff \t>*+\d.)-]*+(?:\[[ xX]\] +)?\[(?:[^\[\]\\]|\\[\s\S])*+\]:", re.MULTILINE)
_MAX_TRIED = 8
_DELIMITER_ROW = re.compile(r"\n([ :>|]*+)-[ |:-]*+(?![^\r\n])")
# Starting with one set of characters, and looking back at it, lets the regex engine skip plain text.
_OTHER_INLINES = re.compile(
    r"[<$:w](?:(?<=<)[a-zA-Z][^<>]*=|(?<=<)[!?]"  # HTML that has attributes, or hides text
    r"|(?<=\$)(?:\$|[^$\n`\[\]<]{0,500}+[\[\]<][^$\n`]{0,500}+\$)"  # A formula that holds markup
    r"|(?:(?<=:)(?<!\]\(https:)(?<!\]\(http:)//|(?<=w)(?<!/w)ww\.)[^ \n\[`\\]{0,500}+[^ \n])"  # A bare URL
)
_PLAIN_WIKILINK = re.compile(
    r"(?<![\\\[!\]])(!?)\[\[((\w(?:[\w ./#-]{0,200}\w)?)(?:\|[\w ./-]{0,200})?)\]\](?![(\[])"
)
_DIALECT_IN_HEADING = re.compile(r"[\[${<]|://|www\.")
_LOCAL_LINK = re.compile(r"\](?:\((?!https?://)|[:\]])")
_ID = re.compile(r"(?:id|name)\s*=", re.IGNORECASE)


def skim_links(text: str) -> list[Link] | None:
    """The links that are not to the web."""
    if _has_other_blocks(text):
        return None
    skipped = _first_section_with_links(text)
    # One byte a character, so that offsets carry over.
    body = text[skipped:].encode("ascii", "replace").decode()
    links, prose, code_end, link_end = list[Link](), [], 0, 0
    wiki = "[[" in body
    for event, span in _events(body):
        if "Start" not in event:  # Most events. The test also works on those that are strings.
            if "Code" in event:
                prose.append(body[code_end : span["start"]])
                code_end = span["end"]
            elif wiki and "Text" in event and span["start"] >= max(code_end, link_end):
                links += _wikilinks(text, skipped + span["start"], skipped + span["end"])
        elif type(tag := event["Start"]) is str:
            continue
        elif link := tag.get("Link") or tag.get("Image"):
            written, link_end = link["dest_url"], max(link_end, span["end"])
            if is_web(written):
                continue
            if not body.endswith(f"]({written})", 0, span["end"]):
                return None
            end = skipped + span["end"] - 1
            start = end - len(written)
            links.append(Link("inline", text[start:end], start, end, "Image" in tag))
        elif "CodeBlock" in tag:
            prose.append(body[code_end : span["start"]])
            code_end = span["end"]
    rest = "`".join((*prose, body[code_end:]))
    if _OTHER_INLINES.search(rest) or rest.count("[[") != sum(link.kind == "wikilink" for link in links):
        return None
    return [*front_matter_links(text), *sorted(links, key=lambda link: link.start)]


def _first_section_with_links(text: str) -> int:
    """Where reading can start. Many notes keep their links for a last section."""
    front = find_front_matter(text)
    start = front.end if front else int(text.startswith(BOM))
    heading = text.rfind("\n\n#", start, first.start()) if (first := _LOCAL_LINK.search(text, start)) else -1
    before = text[start : max(heading, 0)]
    return heading if before and not may_link_locally(before) and _is_closed(before) else start


def _wikilinks(text: str, start: int, end: int) -> Iterator[Link]:
    for match in _PLAIN_WIKILINK.finditer(text, start, end + 1):
        if match.end() <= end:
            yield Link("wikilink", match[3], *match.span(3), bool(match[1]))


def skim_anchors(text: str) -> list[str] | None:
    if _has_other_blocks(text):
        return None
    anchors, slugs, body = [], Slugs(), body_of(text)
    events, encoded = _events(body), body.encode()
    for event, span in events:
        match event:
            case {"Html": html} | {"InlineHtml": html} if _ID.search(html):
                return None
            case {"Start": {"Heading": _}}:
                if _DIALECT_IN_HEADING.search(encoded[span["start"] : span["end"]].decode()):
                    return None
                anchors.append(slugs.add("".join(_heading_text(events)).strip()))
    return anchors


def may_end_in_fence(text: str) -> bool:
    """False only when no fence is open at the end."""
    return ("```" in text or "~~~" in text) and not _is_closed(body_of(text))


def _is_closed(text: str) -> bool:
    """Whether no fence or raw HTML is open at the end. Definitions are found without reading inline text."""
    return "end of note" in reference_definitions(text + "\n\n[end of note]: x", options=_OPTIONS)


def _has_other_blocks(text: str) -> bool:
    for row in _DELIMITER_ROW.finditer(text) if "|" in text else ():
        # The two differ on where a table starts unless its first two lines open with a pipe.
        header = text[text.rfind("\n", 0, row.start()) + 1 : row.start()]
        if "|" in header and not ("|" in row[1] and header.lstrip(" >").startswith("|")):
            return True
    return bool(_OTHER_BLOCKS.search(text) or ("]:" in text and _has_definition(text)))


def _has_definition(text: str) -> bool:
    """Code often looks like one, as `[key]: value` does. The parser is spared for the first few."""
    found = list(islice(_DEFINITION.finditer(body := body_of(text)), _MAX_TRIED + 1))
    return len(found) > _MAX_TRIED or not all(_is_fenced(body[: each.start()]) for each in found)


def _is_fenced(before: str) -> bool:
    """Whether what is open at the end is a plain fence, and not raw HTML."""
    return not _is_closed(before) and _is_closed(before + "\n```\n")


def _events(text: str) -> Iterator[tuple[Any, Any]]:
    return events_with_range(text, options=_OPTIONS, merge_text=True)


def _heading_text(events: Iterator[tuple[Any, Any]]) -> Iterator[str]:
    for event, _ in events:
        match event:
            case {"End": {"Heading": _}}:
                return
            case {"Text": text} | {"Code": text}:
                yield text
            case "SoftBreak" | "HardBreak":
                yield " "
