"""The names in the code and the commands that a text cites."""

import re
from collections.abc import Iterator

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
