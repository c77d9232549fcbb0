"""`skillmem rule`."""

import click

from skillmem.cli.options import json_option
from skillmem.cli.output import print_json, say
from skillmem.errors import UsageError
from skillmem.lint.rule import Rule, all_rules, explain
from skillmem.notebook.suggest import did_you_mean


def _complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [name for name in all_rules() if name.startswith(typed)]


@click.command("rule")
@click.argument("name", required=False, shell_complete=_complete)
@json_option
def command(name: str | None, as_json: bool) -> None:
    """List the lint rules, or explain one."""
    rules = all_rules()
    if name is None and as_json:
        print_json({"rules": [_as_json(rule) for rule in rules.values()]})
    elif name is None:
        say("\n".join(f"{rule.name:<27}{rule.severity:<9}{rule.summary}" for rule in rules.values()))
    elif name not in rules:
        raise UsageError(
            f"There is no rule {name!r}.{did_you_mean(name, rules) or ' `skillmem rule` lists them.'}"
        )
    elif as_json:
        print_json(_as_json(rules[name]) | {"explanation": explain(rules[name])})
    else:
        say(explain(rules[name]).rstrip())


def _as_json(rule: Rule) -> dict[str, str]:
    return {"name": rule.name, "severity": rule.severity, "summary": rule.summary}
