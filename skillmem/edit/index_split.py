"""Plan `index split`: move the last entries of an index that agents cut into parts that it links.

The parts lie beside the index, so a line moves as it is. Only a link to a heading that moves is rewritten.
"""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from skillmem.edit.index import escaped, require_linked
from skillmem.edit.index_blocks import block_at, blocks_of, joined, with_context
from skillmem.errors import NotFoundError, SkillmemError
from skillmem.markdown.parse import parse
from skillmem.notebook.index_size import ROOMY_LINES, fits, is_cut, part_path
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import destination_for, fold, name_of
from skillmem.notebook.private import private_paths
from skillmem.notebook.resolve import Resolver
from skillmem.store.plan import Plan, note_change
from skillmem.text.lines import BOM, appended, newline_of

_MORE = "## More notes"
_MAX_TOPICS = 240
_LINK_LABEL = re.compile(r"\[+([^\[\]]+)\]")


class _Part(NamedTuple):
    path: str
    blocks: set[int]
    text: str


def plan_split(notebook: Notebook) -> Plan:
    if not notebook.index:
        raise NotFoundError("The notebook has no index. `skillmem index build` makes one.")
    index = notebook.note(notebook.index)
    if not is_cut(index.text):
        return Plan("index", f"split {index.path}")
    splitter = _Splitter(notebook, index)
    kept, parts, root = splitter.split()
    texts = {part.path: part.text for part in parts} | {index.path: root}
    private = private_paths(notebook.root, texts)
    if odd := next((path for path in texts if (path in private) != (index.path in private)), None):
        raise SkillmemError(
            f"Only one of {index.path} and its new part {odd} would be private. Make git's ignore rules "
            "match both or neither.",
            code="private",
        )
    require_linked(notebook.root, Note(index.path, root), [part.path for part in parts])
    texts |= _with_moved_anchors(notebook, index, texts, splitter.anchors(kept, parts, root))
    if is_cut(texts[index.path]):
        raise _too_long(index)
    changes = tuple(
        note_change(path, notebook.note(path).text if notebook.has_note(path) else None, text)
        for path, text in texts.items()
    )
    return Plan("index", f"split {index.path}", changes)


class _Splitter:
    def __init__(self, notebook: Notebook, index: Note) -> None:
        self._notebook, self._index = notebook, index
        self._blocks = blocks = blocks_of(notebook.source(index))
        self._definitions = {block.defines: at for at, block in enumerate(blocks) if block.defines}
        headings = [at for at, block in enumerate(blocks) if block.kind == "heading"]
        self._title = {at for at in headings[:1] if blocks[at].text.startswith("# ")}
        # Headings and definitions are not chosen. They go wherever a block needs them.
        self._context = {above for block in blocks for above in block.above}
        self._context |= {self._definitions.get(label, -1) for block in blocks for label in block.labels} - {
            -1
        }

    def split(self) -> tuple[set[int], list[_Part], str]:
        """The blocks that stay, the parts and the new index. As little moves as leaves room to grow."""
        order = self._moving_order()
        needed = bisect(range(len(order)), False, key=lambda size: fits(self._moving(order[:size])[2]))
        moving = order[:needed]
        # The rest of a section goes along, unless it is most of the index.
        above = self._blocks[moving[-1]].above if moving else ()
        rest = [at for at in order[needed:] if self._blocks[at].above == above and at in self._entries]
        if set(above) - self._title and len(rest) * 4 < len(order) - needed:
            moving += rest
        return self._moving(moving)

    def _moving_order(self) -> list[int]:
        """Entries from the last to the first. Then other text, and last the links to earlier parts."""
        resolver, index, blocks = Resolver(self._notebook), self._index, self._blocks
        leads_to: dict[int, str] = {}
        for link in self._notebook.links(index):
            if (target := resolver.resolve(index.path, link)).path not in ("", index.path):
                leads_to[block_at(blocks, link.start)] = target.path
        self._private = {at for at, path in leads_to.items() if path in self._notebook.private}
        defined = {blocks[at].defines for at in leads_to}
        part = re.compile(rf"{re.escape(index.path[:-3])}-part-\d+\.md")
        pointers = {at for at, path in leads_to.items() if part.fullmatch(path)}
        self._entries = {
            at
            for at, block in enumerate(blocks)
            if block.kind == "item" and at not in pointers and (at in leads_to or block.labels & defined)
        }
        fixed = self._context | self._title | {at for at, block in enumerate(blocks) if block.kind == "front"}
        movable = set(range(len(blocks))) - fixed
        return sorted(movable, key=lambda at: (at in pointers, at not in self._entries, -at))

    def _moving(self, moving: Collection[int]) -> tuple[set[int], list[_Part], str]:
        staying = set(range(len(self._blocks))) - self._context - set(moving)
        parts = list(self._parts(sorted(moving)))
        kept = with_context(self._blocks, staying | self._title, self._definitions)
        kept |= self._context.difference(*(part.blocks for part in parts))
        root = BOM * self._index.text.startswith(BOM) + joined(self._blocks, kept)
        headings = [
            self._blocks[at].text.strip() for at in sorted(kept) if self._blocks[at].kind == "heading"
        ]
        lead = "" if headings[-1:] == [_MORE] else f"\n{_MORE}\n\n"
        return kept, parts, appended(root, lead + "".join(map(self._pointer, parts)))

    def _parts(self, moving: list[int]) -> Iterator[_Part]:
        """Each is as full as an index may be, and ends with a section where it can."""
        taken = set(map(fold, self._notebook.entries))
        numbers = (number for number in count(1) if fold(part_path(self._index.path, number)) not in taken)
        while moving:
            number = next(numbers)
            sizes = range(1, min(len(moving), ROOMY_LINES) + 1)
            size = max(bisect(sizes, False, key=lambda n: not fits(self._part(number, moving[:n]).text)), 1)
            if size < len(moving):
                above = self._blocks[moving[size]].above
                size = next(
                    (n for n in range(size, 0, -1) if self._blocks[moving[n - 1]].above != above), size
                )
            yield self._part(number, moving[:size])
            moving = moving[size:]

    def _part(self, number: int, chosen: list[int]) -> _Part:
        blocks = with_context(self._blocks, chosen, self._definitions) - self._title
        title = f"# {escaped(self._index_title)}, part {number}{newline_of(self._index.text)}"
        return _Part(part_path(self._index.path, number), blocks, joined(self._blocks, blocks, title))

    @property
    def _index_title(self) -> str:
        return (
            "".join(self._blocks[at].text.strip("# \r\n") for at in self._title)
            or name_of(self._index.path)[:-3]
        )

    def _pointer(self, part: _Part) -> str:
        """A line that tells an agent what the part holds: its headings, or else its entries' labels."""
        blocks = [self._blocks[at] for at in sorted(part.blocks - self._private)]
        named = [each.text.partition("\n")[0] for each in blocks if each.kind in ("heading", "lead")]
        named = named or [found[1] for each in blocks if (found := _LINK_LABEL.search(each.text))]
        plain = (re.sub(r"\]\([^()]*\)|[\[\]*`]|\{#.*\}", "", name).strip("#:： \r") for name in named)
        topics = ", ".join(dict.fromkeys(plain))
        topics = topics if len(topics) <= _MAX_TOPICS else topics[:_MAX_TOPICS].rsplit(", ", 1)[0] + ", …"
        label = "Part " + part.path[:-3].rpartition("-")[2]
        link = f"[{label}]({destination_for(self._index.path, part.path)})"
        return f"- {link}{topics and ': '}{escaped(topics)}\n"

    def anchors(self, kept: set[int], parts: list[_Part], root: str) -> dict[str, tuple[str, str]]:
        """For each anchor of the index, the file that has it now, and its name there."""
        old = self._notebook.source(self._index).document.headings
        homes = [
            (block_at(self._blocks, self._notebook.source(self._index).lines.start(h.line)), h) for h in old
        ]
        places: dict[str, tuple[str, str]] = {}
        for path, blocks, text in (_Part(self._index.path, kept, root), *parts):
            document, is_part = parse(text), path != self._index.path
            had = (heading for at, heading in homes if at in blocks)
            for before, after in zip(had, document.headings[is_part:], strict=False):
                places.setdefault(before.slug, (path, after.slug))
            for anchor in document.anchors:
                places.setdefault(anchor, (path, anchor))
        return places


def _with_moved_anchors(
    notebook: Notebook, index: Note, texts: dict[str, str], places: dict[str, tuple[str, str]]
) -> dict[str, str]:
    """The new text of each note with a link to an anchor that is no longer where the link says."""
    resolver, changed = Resolver(notebook), {}
    others = {
        note.path: note.text
        for note in notebook.notes()
        if "#" in note.text and name_of(index.path)[:-3].lower() in note.text.lower()
    }
    for path, text in (others | texts).items():
        for link in sorted(notebook.links(Note(path, text)), key=lambda link: -link.start):
            target = resolver.resolve(index.path if path in texts else path, link)
            if target[:2] != ("found", index.path) or not target.fragment:
                continue
            anchor = resolver.anchor(index.path, target.fragment, link.kind == "wikilink") or ""
            leads_to = path if link.target.startswith("#") else index.path
            if anchor in places and places[anchor] != (leads_to, anchor):
                file, name = places[anchor]
                where = file[:-3] if link.kind == "wikilink" else destination_for(path, file)
                text = f"{text[: link.start]}{where * (file != path)}#{name}{text[link.end :]}"
                changed[path] = text
    return changed


def _too_long(index: Note) -> SkillmemError:
    return SkillmemError(
        f"{index.path} would still be too long, since its front matter or the links to its parts take too "
        "much room. Nothing was changed.",
        code="bad-index",
    )
