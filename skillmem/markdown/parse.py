"""Parse text, raw HTML included, into a `Document` with exact source positions."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from markdown_it.helpers import parseLinkDestination
from markdown_it.token import Token

from skillmem.markdown.frontmatter import body_of, front_matter_links
from skillmem.markdown.model import Comment, Document, Heading, Link, LinkKind, Slugs
from skillmem.markdown.parser import shared_parser
from skillmem.text.lines import NEWLINE, Lines

_PIECE = re.compile(
    r"<!--(?P<comment>.*?)(?:-->|\Z)"
    r"|<(?P<opaque>script|style|textarea)\b.*?(?:</(?P=opaque)|\Z)"
    r"""|<(?P<tag>[a-z][a-z0-9-]*+)(?P<attributes>(?:"[^"]*+"|'[^']*+'|[^<>"'])*+)>""",
    re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(r"""([^\s=/"']++)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")
_CANDIDATE = re.compile(r"([^\s,](?:\S*[^\s,])?)(?:\s[^,]*)?")


# Containers only ever strip spaces, `>`, list markers and footnote labels from a line, so the k-th of
# these marks in a block's inline text is the k-th in its source lines.
_LABEL_END = re.compile(r"\]\(")
_WIKILINK = re.compile(r"\[(?=\[)")
_TAG = re.compile(r"<")
_DEFINITION = re.compile(r"(?<!\\)(?:\\\\)*\]:")
_GAP = re.compile(r"[ \t]*(?:(?:\r\n?|\n)[ \t>]*)?")


def parse(text: str) -> Document:
    return _Reader(text).read()


def plain_text(tokens: Iterable[Token]) -> str:
    """The visible text of inline tokens."""
    shown = ("text", "text_special", "code_inline", "wikilink")
    return "".join(" " if t.type.endswith("break") else t.content if t.type in shown else "" for t in tokens)


_HEADING_ID = re.compile(r"\{:?(?: *+[.\w][^\s{}]*+)*+ *#([^\s{}]++)[^{}]*+\}\Z")


def read_heading(opener: Token, children: list[Token], slugs: Slugs) -> tuple[Heading, str]:
    """The heading, and if it ends in an `{#id}`, which is cut from `children`, GitHub's anchor for it too."""
    title = plain_text(children).strip()
    heading = Heading(int(opener.tag[1]), title, slugs.add(title), (opener.map or [0])[0] + 1)
    ending = list(takewhile(lambda token: token.type == "text", reversed(children)))[::-1]
    named = _HEADING_ID.search(plain_text(ending)) if title.endswith("}") else None
    if not named or named[0] == title:
        return heading, ""
    ending[0].content = named.string[: named.start()].rstrip()
    del children[len(children) - len(ending) + 1 :]
    return heading._replace(text=plain_text(children).strip(), slug=named[1]), heading.slug


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = Lines(text)
        self.parser = shared_parser()
        self.env: dict[str, Any] = {}
        self.links = list(front_matter_links(text))
        self.anchors: list[str] = []
        self.comments: list[Comment] = []
        self.labels: set[str] = set()

    def read(self) -> Document:
        tokens: list[Token] = []
        source = NEWLINE.sub("\n", body_of(self.text)).replace("\0", "\ufffd")
        self.parser.block.parse(source, self.parser, self.env, tokens)
        headings, code, definitions, slugs = [], [], [], Slugs()
        row = ""  # The cells of a table row share one source line.
        for index, token in enumerate(tokens):
            if token.map is None:
                continue
            if token.type == "inline":
                opener = tokens[index - 1]
                in_table = opener.type in ("td_open", "th_open")
                if opener.type == "heading_open":
                    heading, alias = read_heading(opener, self.inline(token, ""), slugs)
                    headings.append(heading)
                    self.anchors += [alias] if alias else []
                elif "[" in token.content or "<" in token.content:
                    self.inline(token, row if in_table else "")
                if in_table:
                    row += token.content + "|"
            elif token.type == "tr_open":
                row = ""
            elif token.type in ("fence", "code_block"):
                code.append((token.map[0] + 1, token.map[1]))
            elif token.type == "html_block":
                self.html(*self.span(token))
            elif token.type == "definition":
                definitions.append(token)
        for token in definitions:
            self.definition(token)
        self.links.sort(key=lambda link: link.start)
        return Document(*map(tuple, (self.links, headings, self.anchors, self.comments, code)))  # type: ignore[arg-type]

    def span(self, token: Token) -> tuple[int, int]:
        first, last = token.map or (0, 0)
        return self.lines.start(first + 1), self.lines.start(last + 1)

    def inline(self, token: Token, before: str) -> list[Token]:
        children: list[Token] = []
        self.parser.inline.parse(token.content, self.parser, self.env, children)
        marks: dict[re.Pattern[str], tuple[list[int], list[int]]] = {}

        def in_source(mark: re.Pattern[str], at: int) -> int:
            if mark not in marks:
                inline = [match.start() for match in mark.finditer(before + token.content)]
                marks[mark] = inline, [match.start() for match in mark.finditer(self.text, *self.span(token))]
            inline, source = marks[mark]
            return source[bisect_left(inline, len(before) + at)]

        for child in children:
            meta = child.meta
            if child.type in ("link_open", "image") and "label" in meta:
                self.labels.add(meta["label"])
            elif "at" not in meta:
                continue
            elif child.type == "wikilink":
                start = in_source(_WIKILINK, meta["at"]) + 2 + meta["indent"]
                end = start + len(meta["target"])
                self.links.append(Link("wikilink", meta["target"], start, end, meta["image"]))
            elif child.type == "html_inline":
                start = in_source(_TAG, meta["at"])
                self.html(start, self.tag_end(start, child.content))
            else:
                image = child.type == "image"
                target = str(child.attrs["src" if image else "href"])
                self.destination("inline", target, in_source(_LABEL_END, meta["at"]) + 2, image=image)
        return children

    def tag_end(self, start: int, tag: str) -> int:
        """Where a tag ends in the source, in which its later lines may be indented or quoted."""
        if "\n" not in tag:
            return start + len(tag) + (tag.count("|") if not self.text.startswith(tag, start) else 0)
        line = self.lines.position(start)[0] + tag.count("\n")
        tail = tag.rpartition("\n")[2].lstrip()
        return self.lines.start(line) + self.lines.text(line).find(tail) + len(tail)

    def definition(self, token: Token) -> None:
        label_end = _DEFINITION.search(self.text, *self.span(token))
        if label_end:
            label = token.meta["id"]
            self.destination("definition", token.meta["url"], label_end.end(), used=label in self.labels)
            self.labels.discard(label)  # Only the first definition of a label counts.

    def destination(
        self, kind: LinkKind, target: str, at: int, image: bool = False, used: bool = True
    ) -> None:
        gap = _GAP.match(self.text, at)
        start = gap.end() if gap else at
        found = parseLinkDestination(self.text, start, len(self.text))
        end = found.pos if found.ok else start
        if self.text.startswith("<", start) and found.ok:
            start, end = start + 1, end - 1
        self.links.append(Link(kind, target, start, end, image, used))

    def html(self, start: int, end: int) -> None:
        """Collect each link, comment and anchor name in a stretch of raw HTML."""
        from html import unescape

        for piece in _PIECE.finditer(self.text, start, end):
            if piece["comment"] is not None:
                self.comments.append(Comment(piece["comment"], *piece.span()))
            if not piece["tag"]:
                continue
            tag = piece["tag"].lower()
            for attribute in _ATTRIBUTE.finditer(self.text, *piece.span("attributes")):
                name, group = attribute[1].lower(), attribute.lastindex or 1
                value = attribute[group].strip() if group > 1 else ""
                if value and name in ("href", "src", "poster"):
                    at = self.text.index(value, attribute.start(group))
                    self.links.append(
                        Link("html", unescape(value), at, at + len(value), image=name != "href")
                    )
                elif value and name == "srcset":
                    for candidate in _CANDIDATE.finditer(self.text, *attribute.span(group)):
                        self.links.append(
                            Link("html", unescape(candidate[1]), *candidate.span(1), image=True)
                        )
                elif value and (name == "id" or (name == "name" and tag == "a")):
                    self.anchors.append(unescape(value))
