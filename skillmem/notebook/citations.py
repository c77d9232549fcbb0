"""What a text cites of its project: paths, names in the code, commands, and the globs in its `paths`."""

import re
from collections.abc import Iterator

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields

_MAX_PATH = 300
# Searching for a separator and then looking back is several times faster than trying every word.
# Chinese has no spaces, so outside code it counts as part of a path only between a `/` and an extension.
_FROM_SEPARATOR = re.compile(
    r"[./\\](?:\.*+[\w/\\@+-][\w./\\@+-]*+|(?<=/))(?:(?<=/)(?u:[\w/-]{1,100}+)\.[a-z]\w*+)?", re.ASCII
)
_BACKWARDS = re.compile(r"[\w+-]*+", re.ASCII)
_CODE_SPAN = re.compile(r"`([^`\n:#]*+)[^`\n]*+`")
_UNUSUAL_FILE = re.compile(r"(?=.*[^\w./\\@+-])[^\s/~$].*\.[a-z]\w*|[A-Z]\w*file", re.ASCII)
_LABEL_END = re.compile(r"(?::[\d-]+)?`?\]\(")
_COMMA = re.compile(r",(?![^{}]*\})")
_INLINE_CODE = re.compile(r"`([^`\n]{4,200}+)`|`[^`\n]*+`")
# Not a part of a path, an option, a string or a name with dashes, PowerShell's aside.
_SYMBOL = re.compile(
    r"""(?<![\w/\\@#"'-])(?:[A-Z][a-z]++-(?=[A-Z]))?[A-Za-z_]\w{3,}+(?![/\\*"'-])"""
    r"(?!\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|[ch]|[ch]pp|sh|ps[dm]?1|md|json|ya?ml|sql|php|vue|[Tt]ests?)\b)",
    re.ASCII,
)
_COMPOUND = re.compile(r"[^_]_[^_]|[a-z\d]-?[A-Z]|[A-Z]{2}[a-z]")
# Options may name another package or folder. The command counts as long as any of them has it.
_OPTIONS = r"(?: (?:(?:--filter|-F|-C|--prefix|--dir|--cwd|--workspace|-w|-f|workspace) [^\s`]++|-[^\s`]++))*"
_COMMAND = re.compile(
    rf"(npm|pnpm|yarn|bun|make|just|task|composer|deno task|poe|pdm){_OPTIONS}( run(?:-script)?{_OPTIONS})?"
    r" (\w(?:[\w:./-]*\w)?+)(?![\w=*<{]|[:./-][*<{$])",
    re.ASCII,
)
_PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun")
_BUILT_IN = re.compile(
    r"add|audit|ci|clean|create|dedupe|deploy|dlx|doctor|exec|info|init|install|link|list|outdated|pack|patch"
    r"|prune|publish|rebuild|remove|setup|update|upgrade|version|why"
)
_STARTS_COMMAND = re.compile(r"(?:`|^[ \t>]*+(?:\$ )?|(?:&&|[;|]) )(?:\w+=\S* |sudo |time )*\Z")


def citations(text: str) -> Iterator[tuple[str, int]]:
    """Each word that may be a relative path, as written, with its offset. Most are not: look them up."""
    backwards, size = text[::-1], len(text)
    for found in _FROM_SEPARATOR.finditer(text):
        start = size - _BACKWARDS.match(backwards, size - found.start()).end()  # type: ignore[union-attr]
        path = text[start : found.end()].rstrip(".\\")
        if 2 < len(path) < _MAX_PATH and path[0] not in "/\\" and text[start - 1 : start] != "$":
            yield path, start
    for span in _CODE_SPAN.finditer(text):
        if len(span[1]) < _MAX_PATH and _UNUSUAL_FILE.fullmatch(span[1]):
            yield span[1], span.start(1)


def cited_paths(text: str) -> list[str]:
    """The distinct `citations`, with `/` and without `./`."""
    return list(dict.fromkeys(normal_path(path) for path, _ in citations(text)))


def cited_symbols(text: str) -> Iterator[tuple[str, int]]:
    """Each name in a code span that cannot be a plain word, with its offset."""
    for span in _INLINE_CODE.finditer(text):
        for found in _SYMBOL.finditer(text, *span.span(1)) if span[1] else ():
            name = found[0]
            if _COMPOUND.search(name) or text[found.end()] == "(" or (name == span[1] and not name.islower()):
                yield name, found.start()


def cited_commands(text: str) -> Iterator[tuple[str, int]]:
    """Each call of a script or target, as written, with its offset. See `command_name`."""
    for found in _COMMAND.finditer(text):
        start = found.start()
        before = text[max(text.rfind("\n", 0, start) + 1, start - 200) : start]
        # "make sure" and "just run" are English, unless they stand where a command does.
        is_plain = found[1] in _PACKAGE_MANAGERS and not before[-1:].encode().isalnum()
        if (is_plain or _STARTS_COMMAND.search(before)) and command_name(found[0]):
            yield found[0], start


def command_name(written: str) -> str | None:
    """The runner and the script, as `git.code_names` has them. None for the runner's own commands."""
    if not (found := _COMMAND.fullmatch(written)):
        return None
    runner, has_run, script = found[1].split()[0], found[2], found[3]
    if runner not in _PACKAGE_MANAGERS:
        return (
            None
            if runner in ("composer", "pdm") and not has_run and _BUILT_IN.fullmatch(script)
            else f"{runner} {script}"
        )
    if runner == "npm":
        return f"npm {script}" if has_run or script == "test" else None
    is_own = _BUILT_IN.fullmatch(script) or (runner == "bun" and script in ("test", "build"))
    return None if is_own and not has_run else f"pnpm {script}"


def is_link(text: str, start: int, cited: str) -> bool:
    """Whether a citation is a link's destination or the whole of its label."""
    end = start + len(cited)
    return text.endswith(("](", "](<", "]: ", "[["), 0, start) or bool(_LABEL_END.match(text, end))


def normal_path(written: str) -> str:
    return written.replace("\\", "/").removeprefix("./")


def declared_globs(text: str) -> list[str]:
    """The globs under `paths` in a note's front matter: a list, or one text with commas."""
    front = find_front_matter(text)
    value = front_matter_fields(text).get("paths") if front and "paths" in front.source else None
    written = _COMMA.split(value) if isinstance(value, str) else value if isinstance(value, list) else ()
    return [glob.strip() for glob in written if isinstance(glob, str) and glob.strip()]
