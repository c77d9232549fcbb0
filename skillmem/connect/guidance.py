"""The guidance block that tells an agent about the notebook: render it, and find, add and remove it."""

import re
import shlex
from hashlib import sha256
from itertools import pairwise
from string import Template
from typing import NamedTuple

from skillmem.agents.imports import outside_code
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.lessons.files import lesson_path
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.notebook.paths import INDEX_NAMES
from skillmem.resources import template
from skillmem.text.lines import BOM, NEWLINE, Lines, newline_of

MODES = ("passive", "active", "always")


def render_block(
    location: Location,
    mode: str = "passive",
    *,
    skill: str | None = None,
    placeholder: str | None = None,
    shared: bool = False,
) -> str:
    """The block with its markers, ending in a newline.

    `placeholder` stands in for an absolute path. A `shared` block goes into the files of the location's
    project, so it names no path of this machine.
    """
    root = location.root
    project = location.project if shared else location.host
    scope = "project" if project else "global"
    index = location.settings.index or location.find_index() or INDEX_NAMES[0]
    path = placeholder or root.as_posix()
    if project and root.is_relative_to(project):
        place = f"{_code(root.relative_to(project).as_posix())} (relative to the project root)"
    elif shared:
        place = "a folder outside this repository (`skillmem status --project` names it)"
    else:
        place = _code(path)
    options = f"--{scope}" if project or location.is_global else f"--dir {shlex.quote(path)}"
    values = {
        "title": "Project memory" if project else "Memory",
        "place": place,
        "index": index,
        "lessons": lesson_path(skill),
        "options": f"--skill {shlex.quote(skill)} {options}" if skill else options,
        # With no option, a command writes to the project's notebook, and reads the global one too.
        "writing": "" if project else f" {options}",
        "reach": "" if project or location.is_global else f" {options}",
    }
    in_files = f"\n`LEARNED.md` lacks the newest lessons. Read them with `skillmem brief{values['reach']}`."
    values["team"] = in_files if location.settings.team else ""
    values["mode"] = Template(template(f"guidance/{mode}.md")).substitute(values).strip()
    body = Template(template(f"guidance/{'skill' if skill else 'notebook'}.md")).substitute(values)
    return wrap(body.strip(), "skill" if skill else scope, mode)


def _code(path: str) -> str:
    if re.search(r"[`\x00-\x1f\ud800-\udfff]", path):
        raise SkillmemError(
            f"The notebook's path {path!r} holds a backtick, a control character or a byte that is not "
            "UTF-8, so guidance cannot name it. Rename the folder.",
            code="bad-path",
        )
    return f"`{path}`"


_FORMAT = "1"
_MARKER = re.compile(
    r"(?:\A\ufeff?|(?<=[\r\n]))(?P<line> {0,3}<!--[ \t]*(?P<closes>/?)"
    r"(?P<owner>skillmem|skillshare):memory\b(?P<rest>[^\r\n]*))"
)
_FIELDS = re.compile(r"\s+v=(\d+)\s+scope=(\S+)\s+mode=(passive|active|always)\s+sha256=(\w+)\s*-->\s*")


class MalformedBlockError(SkillmemError):
    """Markers that do not say for certain where a block starts and ends."""

    code = "malformed-block"


class Block(NamedTuple):
    scope: str
    mode: str
    digest: str
    """The hash that the marker states."""
    body: str
    start: int
    end: int
    """The end of the closing marker, before its line ending."""

    @property
    def intact(self) -> bool:
        return self.digest == _digest(self.body)

    def same_guidance(self, rendered: str) -> bool:
        """Whether this is the same guidance as a freshly rendered block."""
        other = find_blocks(rendered)[0]
        return (self.digest, self.mode) == (other.digest, other.mode)


def wrap(body: str, scope: str, mode: str) -> str:
    opening = f"<!-- skillmem:memory v={_FORMAT} scope={scope} mode={mode} sha256={_digest(body)} -->"
    return f"{opening}\n{body}\n<!-- /skillmem:memory -->\n"


def find_blocks(text: str) -> list[Block]:
    """The blocks outside code, in order."""
    blocks: list[Block] = []
    markers = iter(_markers(text, "skillmem"))
    for opening in markers:
        closing, fields = next(markers, None), _FIELDS.fullmatch(opening["rest"])
        if opening["closes"]:
            problem = "closes a block that was never opened"
        elif closing is None or not closing["closes"] or closing["rest"].strip() != "-->":
            problem = "opens a block that is never closed"
        elif fields is None:
            problem = "cannot be read"
        elif fields[1] != _FORMAT:
            problem = "was written by a newer skillmem"
        elif any(block.scope == fields[2] for block in blocks):
            problem = "opens a second block for the same notebook"
        else:
            body = NEWLINE.sub("\n", text[opening.end() : closing.start()]).strip("\n")
            blocks.append(Block(fields[2], fields[3], fields[4], body, opening.start("line"), closing.end()))
            continue
        line = Lines(text).position(opening.end())[0]
        raise MalformedBlockError(f"the skillmem marker on line {line} {problem}")
    return blocks


def find_block(text: str, scope: str) -> Block | None:
    return next((block for block in find_blocks(text) if block.scope == scope), None)


def has_skillshare_block(text: str) -> bool:
    return bool(_markers(text, "skillshare"))


def add_block(text: str, block: str) -> str:
    """Put a block last, or first when the text ends inside a code fence. `remove_block` is the inverse."""
    newline = newline_of(text)
    lines = block.rstrip("\n").replace("\n", newline)
    if not text.removeprefix(BOM):
        return text + lines + newline
    kept = text.removesuffix(newline)
    appended = kept + newline * 2 + lines + text[len(kept) :]
    if len(find_blocks(appended)) > len(find_blocks(text)):
        return appended
    front = find_front_matter(text)
    top = front.end if front else int(text.startswith(BOM))
    return text[:top] + lines + newline * 2 + text[top:]


def replace_block(text: str, old: Block, block: str) -> str:
    newline = newline_of(text[old.start :])
    return text[: old.start] + block.rstrip("\n").replace("\n", newline) + text[old.end :]


def remove_block(text: str, block: Block) -> str:
    """Take out a block's lines and the one blank line that sets it apart."""
    newline = newline_of(text[block.start :])
    before, after = text[: block.start], text[block.end :]
    if before.endswith(newline * 2):
        return before.removesuffix(newline * 2) + after
    return before + after.removeprefix(newline).removeprefix(newline)


def strip_blocks(text: str) -> str:
    """The text without skillmem's guidance. Of malformed blocks, only marker pairs are taken out."""
    markers = _markers(text, "skillmem")
    for opening, closing in reversed(list(pairwise(markers))):
        if closing["closes"] and not opening["closes"]:
            text = remove_block(text, Block("", "", "", "", opening.start("line"), closing.end()))
    return text


def _markers(text: str, owner: str) -> list[re.Match[str]]:
    return outside_code(text, [match for match in _MARKER.finditer(text) if match["owner"] == owner])


def _digest(body: str) -> str:
    # Ignores spacing, so that lines rewrapped by a formatter do not count as an edit by hand.
    return sha256(" ".join(body.split()).encode()).hexdigest()[:16]
