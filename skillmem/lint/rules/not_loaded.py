"""An instruction file, rule or skill that its tool will skip or cut.

It runs with [`--agent-files`](lint.md#agents-own-files). The tools say little or nothing when this happens,
so the agent works without the text.

| File | Reported |
| --- | --- |
| Instructions | Past Codex's 32,768 bytes, which a folder's `AGENTS.md` shares with those above it; over CodeBuddy's 40,000 characters; hidden by another file from the only tool that reads it, by `CLAUDE.local.md` alone, or by a file with only skillmem's block |
| An `@import` | Past the tool's last hop; with a first character or punctuation after it that the tool does not take |
| A rule | With an ending that the tool skips; without front matter, for Cursor; over Windsurf's 12,000 characters; with `globs` in place of `paths`, or a glob that starts with `./`, for Claude Code |
| A skill | Not at `NAME/SKILL.md`; with front matter, a name or a description that is missing, too long, or unreadable for a tool that reads its folder |

These are not reported: a project that has only `AGENTS.md`, or one file for each tool; an `@name` that is no
file; a document such as `README.md` or `GLOSSARY.md` among rules; a misplaced file that is archived, or that another instruction file points to; what only troubles a
tool of which the project shows no sign.
"""  # noqa: E501

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding

SEVERITY = "warning"
_SETTINGS = {".skillmem.yml": "agent_files: true\n"}
BAD = {"GEMINI.md": "Follow @AGENTS.md.\n", "AGENTS.md": "Run the tests.\n", **_SETTINGS}
GOOD = {"GEMINI.md": "Follow @AGENTS.md\n", "AGENTS.md": "Run the tests.\n", **_SETTINGS}


def applies(context: Context) -> bool:
    return context.settings.agent_files


def check(context: Context) -> Iterator[Finding]:
    from skillmem.lint.agent_files import AgentContext

    if isinstance(context, AgentContext):
        for path, (kind, message, help, start, width) in context.not_loaded():
            subject = message if kind == "import" else kind
            yield context.finding(path, start, width, message, help, subject)
