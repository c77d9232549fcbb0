"""The top-level command. It imports a subcommand, `NAME_command` in `commands/`, only when it is needed."""

from importlib import import_module

import click

from skillmem import __version__

TASKS: dict[str, dict[str, str]] = {
    "Check and browse": {
        "init": "skillmem init --project",
        "lint": "skillmem lint --strict",
        "rule": "skillmem rule dead-link",
        "build": "skillmem build --out site",
        "serve": "skillmem serve --open",
    },
    "Find and read": {
        "list": "skillmem list --search pytest",
        "show": "skillmem show INDEX.md",
        "search": 'skillmem search "flaky tests"',
        "recall": 'skillmem recall "why does CI time out?"',
        "embed": "skillmem embed",
    },
    "Change notes": {
        "write": "skillmem write deploy.md --from draft.md",
        "append": 'skillmem append deploy.md --content "Tag after CI passes."',
        "edit": "skillmem edit deploy.md",
        "move": "skillmem move deploy.md ops/deploy.md --version V",
        "delete": "skillmem delete deploy.md --version V",
        "index": "skillmem index add deploy.md",
        "backup": "skillmem backup list deploy.md",
        "undo": "skillmem undo",
        "revert": "skillmem revert COMMIT",
    },
    "Keep lessons": {
        "learn": 'skillmem learn "Title" --context T --conclusion T --evidence T',
        "lesson": "skillmem lesson list",
        "brief": "skillmem brief --budget 2000",
    },
    "Keep memory true": {
        "review": "skillmem review",
        "note": "skillmem note retire deploy.md --by release.md",
    },
    "Work with agents": {
        "connect": "skillmem connect claude codex --hooks",
        "disconnect": "skillmem disconnect codex",
        "status": "skillmem status",
        "verify": "skillmem verify",
        "instructions": "skillmem instructions --update-mode active",
        "hook": "skillmem hook claude prompt",
        "mcp": "skillmem mcp",
    },
    "Share between machines": {
        "sync": "skillmem sync --remote URL",
        "collect": "skillmem collect",
        "merge": "skillmem merge --install",
    },
}

EXAMPLES = {name: example for commands in TASKS.values() for name, example in commands.items()}

_MODULES = {
    "check": "init lint rule build serve",
    "find": "list show search recall embed",
    "notes": "write append edit move delete index",
    "upkeep": "note",
    "history": "backup revert undo",
    "lessons": "learn lesson brief",
    "review": "review",
    "agents": "connect disconnect status verify instructions hook mcp",
    "share": "sync collect merge",
}
_COMMAND_OPTIONS = ("--dir", "-p", "--project", "-g", "--global", "--json")


class Commands(click.Group):
    """A group that answers a wrong guess with the right command."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing:
            from skillmem.cli.guesses import command_advice

            ctx.fail(
                f"No such command {args[0]!r}. {command_advice(self.name, args[0], self.list_commands(ctx))}"
            )
        return super().resolve_command(ctx, args)


class _Commands(Commands):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(EXAMPLES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in EXAMPLES:
            return None
        (name,) = (name for name, commands in _MODULES.items() if cmd_name in commands.split())
        module = import_module(f"skillmem.cli.commands.{name}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        command.epilog = command.epilog or f"\b\nExample:\n  {EXAMPLES[cmd_name]}"
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0].partition("=")[0] in _COMMAND_OPTIONS and not ctx.resilient_parsing:
            ctx.fail(f"Give {args[0].partition('=')[0]} after the command's name.")
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for task, examples in TASKS.items():
            with formatter.section(task):
                for name, example in examples.items():
                    command = self.get_command(ctx, name)
                    summary = command.get_short_help_str(limit=80) if command else ""
                    formatter.write(f"  {name:<14}{summary}\n{'':<18}$ {example}\n")


@click.group("skillmem", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="skillmem %(version)s")
def skillmem() -> None:
    """One Markdown memory for every coding agent."""
