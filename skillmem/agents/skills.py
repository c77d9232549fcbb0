"""Which tools skip a skill, or lose its description."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from skillmem.agents.faults import Fault
from skillmem.agents.tools import TOOLS, Tool
from skillmem.markdown.frontmatter import FrontMatter, find_front_matter
from skillmem.text.lines import BOM

_READERS = {
    ".agents/skills": "codex gemini copilot opencode",
    ".github/skills": "copilot",
}
_GUESTS = {".claude/skills": "copilot opencode"}
"""Tools that also read another's folder. They count in a project that shows signs of them."""
_DESCRIPTION_LIMIT, _CLAUDE_DESCRIPTION_LIMIT, _NAME_LIMIT = 1024, 1536, 64


class _Cause(NamedTuple):
    what: str
    help: str
    skips: str
    """The tools that leave the skill out, as seen by running them."""
    degrades: str = ""
    """The tools that list it, but without its description or a part of it."""


_ALL = "claude codex gemini copilot opencode codebuddy"
_STRICT = "codex gemini copilot opencode"
_QUOTE = "Put the value in quotes, or after `>-` on lines of its own."
_DESCRIBE = "Start the file with front matter that has `name` and `description`."
_CAUSES = {
    "skill-file-name": _Cause("its file is not named `SKILL.md`", "Rename it, in that letter case.", _ALL),
    "skill-no-folder": _Cause("it is not in a folder of its own", "Move it to `NAME/SKILL.md`.", _ALL),
    "skill-too-deep": _Cause(
        "its folder is not directly in the skills folder", "Move its folder up.", "claude gemini"
    ),
    "skill-bom": _Cause("it starts with a byte order mark", "Save it without a BOM.", "codex", "codebuddy"),
    "skill-no-front-matter": _Cause(
        "it does not start with front matter", _DESCRIBE, _STRICT, "claude codebuddy"
    ),
    "skill-bad-yaml": _Cause("its front matter is not YAML", _QUOTE, "codex copilot", "claude"),
    "skill-unquoted-colon": _Cause("a value has `: ` and no quotes", _QUOTE, "copilot"),
    "skill-unquoted-value": _Cause(
        "a value starts with punctuation and has no quotes", _QUOTE, "copilot opencode"
    ),
    "skill-no-name": _Cause("it has no `name`", "Add the folder's name as `name`.", "gemini opencode"),
    "skill-long-name": _Cause(f"its name is over {_NAME_LIMIT} characters", "Shorten it.", "codex copilot"),
    "skill-no-description": _Cause(
        "it has no `description`",
        "Say when the skill is to be used.",
        "codex gemini opencode",
        "claude copilot codebuddy",
    ),
    "skill-long-description": _Cause(
        f"its description is over {_DESCRIPTION_LIMIT:,} characters", "Shorten it.", "copilot"
    ),
    "skill-cut-description": _Cause(
        f"its description is over {_CLAUDE_DESCRIPTION_LIMIT:,} characters", "Shorten it.", "", "claude"
    ),
}
_PLAIN_VALUE = re.compile(r"(?m)^([\w-]+:[ \t]+)([^\s\"'|>][^\r\n]*)")


def skill_readers(home: str, is_used: Callable[[Tool], bool]) -> list[Tool]:
    """The tools that read a skills folder."""
    owners = _READERS.get(home, home[1:].partition("/")[0]).split()
    guests = filter(is_used, (TOOLS[name] for name in _GUESTS.get(home, "").split()))
    return [*(TOOLS[name] for name in owners if name in TOOLS), *guests]


def skill_fault(inside: str, text: str, readers: list[Tool]) -> Fault | None:
    """The first cause that costs a reader anything. `inside` is the path below the skills folder."""
    for kind, start in _causes(inside, text):
        cause = _CAUSES[kind]
        lose = (
            "lose{} the end of this skill's description"
            if "cut" in kind
            else "get{} no description of this skill"
        )
        for names, effect in ((cause.skips, "skip{} this skill"), (cause.degrades, lose)):
            if titles := [tool.title for tool in readers if tool.name in names.split()]:
                who = " and ".join(filter(None, (", ".join(titles[:-1]), titles[-1])))
                return Fault(
                    kind, f"{who} {effect.format('s' * (len(titles) == 1))}: {cause.what}", cause.help, start
                )
    return None


def _causes(inside: str, text: str) -> Iterator[tuple[str, int]]:
    *folders, name = inside.split("/")
    if not folders or name != "SKILL.md":
        yield "skill-file-name" if folders else "skill-no-folder", 0
    if len(folders) > 1:
        yield "skill-too-deep", 0
    if text.startswith(BOM):
        yield "skill-bom", 0
    if (front := find_front_matter(text)) is None:
        yield "skill-no-front-matter", 0
        return
    fields, flaw = read_leniently(front)
    if flaw:
        yield flaw
    if fields is None:
        return
    name_value, description = fields.get("name"), fields.get("description")
    if not name_value:
        yield "skill-no-name", 0
    elif len(str(name_value)) > _NAME_LIMIT:
        yield "skill-long-name", key_offset(text, "name")
    if not (isinstance(description, str) and description.strip()):
        if fields.get("disable-model-invocation") != "true":  # Then only a person starts it, by its name.
            yield "skill-no-description", 0
        return
    for kind, limit in (("long", _DESCRIPTION_LIMIT), ("cut", _CLAUDE_DESCRIPTION_LIMIT)):
        if len(description.strip()) > limit:
            yield f"skill-{kind}-description", key_offset(text, "description")


def read_leniently(front: FrontMatter) -> tuple[dict[str, object] | None, tuple[str, int] | None]:
    """The fields, and the flaw with its offset. Most tools quote the values of bad YAML and try again."""
    from skillmem.markdown.yamltext import YamlError
    from skillmem.text.lines import Lines

    try:
        return front.load(), None
    except YamlError as error:
        if "twice" in str(error):  # Tools differ on which keys may repeat.
            return None, None
        lines = Lines(front.source)
        opening = front.end - len(front.source) - len("---\n") - ("\r\n" in front.source)
        start = opening + lines.start(min(error.line, len(lines)))
    for kind, needs_quotes in (("colon", r"^[^\[{@`*&!%].*:(?:\s|$)"), ("value", r"^[\[{@`*&!%]|:(?:\s|$)")):

        def quoted(match: re.Match[str], pattern: str = needs_quotes) -> str:
            value = match[2].replace("'", "''")
            return f"{match[1]}'{value}'" if re.search(pattern, value) else match[0]

        try:
            fields = front._replace(source=_PLAIN_VALUE.sub(quoted, front.source)).load()
        except YamlError:
            continue
        return fields, (f"skill-unquoted-{kind}", start)
    return None, ("skill-bad-yaml", start)


def key_offset(text: str, key: str) -> int:
    found = re.search(rf"(?m)^{key}:", text)
    return found.start() if found else 0
