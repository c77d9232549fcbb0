"""Find the links that a move or delete breaks, and rewrite links.

A rewrite keeps the author's spelling and changes no other byte.
"""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from skillmem.config.locate import locate
from skillmem.errors import SkillmemError
from skillmem.markdown.frontmatter import find_front_matter, valid_fields
from skillmem.markdown.model import Link
from skillmem.markdown.source import Source
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import encode_path, fold, folder_of, is_markdown, name_of
from skillmem.notebook.resolve import Resolver, Target
from skillmem.notebook.scan import Kind
from skillmem.store.plan import Plan
from skillmem.text.lines import Lines


class NotebookAfterMove(Notebook):
    def __init__(self, notebook: Notebook, follow: Callable[[str], str | None]) -> None:
        """`follow` gives each path's new path, or None for one that is deleted."""
        self._notebook = notebook
        self._origins = {new: old for old in notebook.entries if (new := follow(old))}
        entries: dict[str, Kind] = {new: notebook.entries[old] for new, old in self._origins.items()}
        for path in entries.keys() - notebook.entries.keys():
            while path := folder_of(path):
                entries.setdefault(path, "folder")
        super().__init__(notebook.root, dict(sorted(entries.items())), outside=notebook.outside)

    def read(self, path: str) -> Note | Unsupported:
        return self._notebook.read(self._origins.get(path, path))._replace(path=path)

    def source(self, note: Note) -> Source:
        return self._notebook.source(note)


def broken_links(root: Path, plan: Plan) -> Iterator[tuple[str, int, int]]:
    """The path, line and column after the plan of each link that it breaks in a note it does not rewrite."""
    places: dict[str, str | None] = {each.path: None for each in plan.changes if each.after is None}
    places |= {each.moved_from: each.path for each in plan.changes if each.moved_from}
    if not (places or plan.rename):
        return

    def follow(path: str) -> str | None:
        return plan.rename.follow(path) if plan.rename else places.get(path, path)

    notebook, planned = locate(root).scan(), {each.path for each in plan.changes}
    before, after = Resolver(notebook), Resolver(NotebookAfterMove(notebook, follow))
    for note in notebook.notes(outside=True):
        if note.path in planned or not (path := follow(note.path)):
            continue
        dead = [
            link
            for link in notebook.links(note)
            if after.resolve(path, link).status == "dead"
            and before.resolve(note.path, link).status == "found"
        ]
        if dead:
            lines = Lines(note.text)
            yield from ((path, *lines.position(link.start)) for link in dead)


_SUFFIX = re.compile(r"\\?(?:(?<!&)#|\?)|&(?:#0*(?:35|63)|#[xX]0*(?:23|3[fF])|num|quest);")
# Quotes protect a space, except in `srcset`, where it ends the address.
_OPENING_QUOTE = re.compile(r"""(?<!srcset)=\s*["']\Z""", re.IGNORECASE)


def _new_destination(
    notebook: Notebook, resolver: Resolver, source: str, text: str, link: Link, to: Target
) -> str:
    """What to put at `text[link.start : link.end]` so that the link leads to `to.path`.

    `source` is the note's path, and `resolver` knows the notebook, as they will be. `to.base` says what the
    destination is relative to. Its fragment, query, `./`, closing `/` and manner of encoding are kept.
    """
    written = text[link.start : link.end]
    if link.kind == "wikilink":
        return _wikilink(notebook, resolver, source, written, to)
    cut = match.start() if (match := _SUFFIX.search(written)) else len(written)
    old, suffix = written[:cut], written[cut:]
    if to.base == "note":
        path = _relative(notebook, to.path, folder_of(source))
        if old.startswith("./") and path.partition("/")[0] not in (".", ".."):
            path = "./" + path
    else:
        top = notebook.repository if to.base == "repository" and notebook.repository else notebook.root
        path = posixpath.normpath("/" + _relative(notebook, to.path, top.as_posix()))
    if old.endswith("/") and not path.endswith("/"):
        path += "/"
    lead = text[max(link.start - 20, 0) : link.start]
    enclosed = bool(_OPENING_QUOTE.search(lead)) if link.kind == "html" else lead.endswith("<")
    return _encoded_like(old, path, enclosed) + suffix


def _relative(notebook: Notebook, path: str, folder: str) -> str:
    root = notebook.root.as_posix()
    return posixpath.relpath(posixpath.join("/", root, path), posixpath.join("/", root, folder))


def _encoded_like(old: str, path: str, enclosed: bool) -> str:
    """Each name that stays keeps its spelling; a new one is encoded like the old destination."""
    spellings = {unquote(re.sub(r"\\(?=\W|_)", "", name)): name for name in old.split("/")}
    keep = " ()" if enclosed and "%20" not in old else ""
    escapes_letters = old.isascii() and not unquote(old).isascii()
    names: list[str] = []
    for name in path.split("/"):
        fresh = quote(name, safe="") if escapes_letters else encode_path(name, keep)
        fresh = re.sub(r"^ | $", "%20", fresh)
        names.append(spellings.get(name, fresh) if names or ":" not in name else fresh)
    spelled = "/".join(names)
    return (
        spelled if spelled.count("(") == spelled.count(")") else "/".join(map(encode_path, path.split("/")))
    )


def _wikilink(notebook: Notebook, resolver: Resolver, source: str, written: str, to: Target) -> str:
    """The shortest name that leads to the file, in the form that the author used."""
    old = written.partition("#")[0].rstrip() if to.fragment else written
    suffix = written[len(old) :]
    full = to.path[:-3] if is_markdown(to.path) and not is_markdown(old) else to.path
    relative = posixpath.relpath("/" + full, "/" + folder_of(source))
    relative = relative if relative.startswith("../") else "./" + relative
    if old.startswith("."):
        names = [relative]
    elif old.startswith("/"):
        names = ["/" + full]
    elif "/" in old or [fold(name_of(path)) for path in notebook.entries].count(fold(name_of(to.path))) > 1:
        names = [full]
    else:
        names = [name_of(full), full]
    for name in (*names, "/" + full, "/" + to.path):
        if resolver.resolve(source, Link("wikilink", name + suffix, 0, 0))[:2] == ("found", to.path):
            return name + suffix
    return "/" + to.path + suffix


def local_links(notebook: Notebook, resolver: Resolver, note: Note) -> list[Link]:
    return [link for link in notebook.links(note) if resolver.resolve(note.path, link).status != "external"]


def relink(notebook: Notebook, resolver: Resolver, note: Note, targets: Mapping[Link, Target]) -> str:
    """The note's text with each given link respelled to lead to its target.

    `note.path` and `resolver` are as they will be afterwards. The result is parsed again, and refused
    (`unlinkable`) unless it has the same links as before and each given one leads where it should.
    """
    front, pieces, end = find_front_matter(note.text), [], 0
    for link in sorted(targets, key=lambda link: link.start):
        written = _new_destination(notebook, resolver, note.path, note.text, link, targets[link])
        in_front = front and link.start < front.end
        if in_front and _IN_SINGLE_QUOTES.search(note.text, link.start - 500, link.start):
            written = written.replace("''", "'").replace("'", "''")
        pieces += [note.text[end : link.start], written]
        end = link.end
    text = "".join(pieces) + note.text[end:]
    if front and not text.startswith(note.text[: front.end]) and _keys(text) < _keys(note.text):
        raise SkillmemError(
            f"The new name would break the YAML in the front matter of {note.path}. "
            "Choose a name without quotes, colons or commas.",
            code="unlinkable",
        )
    before, after = (local_links(notebook, resolver, each) for each in (note, note._replace(text=text)))
    intact = len(before) == len(after) and all(
        _place(resolver.resolve(note.path, new)) == _place(targets[old]) and new.kind == old.kind
        if old in targets
        else new[:2] == old[:2]
        for old, new in zip(before, after, strict=True)
    )
    if not intact:
        paths = ", ".join(sorted({target.path for target in targets.values()})[:3])
        raise SkillmemError(
            f"The links in {note.path} cannot be made to name {paths}: a wikilink has no way to escape "
            "characters such as # | [ ]. Choose another name, or write those links as [text](path).",
            code="unlinkable",
        )
    return text


_IN_SINGLE_QUOTES = re.compile(r"[:,\[-][ \t]*'(?:[^'\r\n]|'')*+\Z")


def _keys(text: str) -> set[str]:
    return set(valid_fields(text))


def _place(target: Target) -> tuple[str, str]:
    return target.path, target.fragment
