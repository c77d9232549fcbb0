"""`skillmem rule`."""

import click

from skillmem import api
from skillmem.cli.options import json_option
from skillmem.cli.output import report


def _complete(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [rule.name for rule in api.list_rules() if rule.name.startswith(typed)]


@click.command("rule")
@click.argument("name", required=False, shell_complete=_complete)
@json_option
def command(name: str | None) -> None:
    """List the lint rules, or explain one."""
    if name is None:
        rules = api.list_rules()
        report(rules, "\n".join(f"{rule.name:<27}{rule.severity:<9}{rule.summary}" for rule in rules))
    else:
        rule = api.explain_rule(name)
        report(rule, rule.explanation.rstrip())
