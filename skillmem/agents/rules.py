"""Which files in a tool's rules folder it skips or cuts."""

import posixpath

from skillmem.agents.faults import Fault
from skillmem.agents.skills import key_offset, read_leniently
from skillmem.agents.tools import TOOLS
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.text.lines import BOM

_ENDINGS = {
    ".claude/rules": ("claude", ".md"),
    ".cursor/rules": ("cursor", ".mdc"),
    ".github/instructions": ("copilot", ".instructions.md"),
}
_CAPPED = {".windsurf/rules": "windsurf", ".devin/rules": "windsurf", ".codebuddy/rules": "codebuddy"}


def loadable_name(home: str, path: str) -> str:
    """The path with the ending that the tool of this rules folder asks for."""
    ending = _ENDINGS.get(home, ("", ""))[1]
    # Some versions of Cursor read a rule from a folder of its own.
    if path.endswith(ending) or (home == ".cursor/rules" and path.endswith("/RULE.md")):
        return path
    return posixpath.splitext(path)[0] + ending


def rule_fault(home: str, path: str, text: str) -> Fault | None:
    if (wanted := loadable_name(home, path)) != path:
        name, ending = _ENDINGS[home]
        message = f"{TOOLS[name].title} skips this rule: its name does not end in `{ending}`"
        front = " and give it front matter" * (name == "cursor" and not _has_front_matter(text))
        return Fault("rule-file-name", message, f"Rename it to `{posixpath.basename(wanted)}`{front}.")
    if home == ".cursor/rules" and path.endswith(".mdc") and not _has_front_matter(text):
        help = "Start it with front matter that has `alwaysApply: true`, `globs` or `description`."
        return Fault("rule-no-front-matter", "Cursor skips this rule: it has no front matter", help)
    if home == ".claude/rules":
        return _claude_scope_fault(text)
    return None


def capped_by(home: str) -> str | None:
    """The tool whose size limit holds for each rule in a folder."""
    return _CAPPED.get(home)


def _has_front_matter(text: str) -> bool:
    """Cursor's is not YAML, so any block counts."""
    return text.removeprefix(BOM).lstrip().startswith("---")


def _claude_scope_fault(text: str) -> Fault | None:
    front = find_front_matter(text)
    fields = (front and read_leniently(front)[0]) or {}
    globs = _globs(fields.get("paths"))
    if dotted := next((glob for glob in globs if glob.startswith("./")), None):
        message = (
            f"Claude Code never loads this rule for `{dotted}`: a glob that starts with `./` matches nothing"
        )
        return Fault("rule-glob", message, f"Write `{dotted[2:]}`.", max(text.find(dotted), 0), len(dotted))
    narrowed = set(_globs(fields.get("globs"))) - {"*", "**", "**/*"}
    if narrowed and not globs and fields.get("alwaysApply") != "true":
        message = "Claude Code skips the key `globs`, so it loads this rule for every file"
        return Fault(
            "rule-globs-key", message, "Name the key `paths`.", key_offset(text, "globs"), len("globs")
        )
    return None


def _globs(value: object) -> list[str]:
    values = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else []
    return [each.strip() for each in values if isinstance(each, str) and each.strip()]
