"""Lint's rules."""

from skillmem.api._results import Listing, Record
from skillmem.errors import UsageError
from skillmem.lint.rule import all_rules, explain
from skillmem.notebook.suggest import did_you_mean


class Rule(Record):
    name: str
    severity: str
    summary: str
    explanation: str = ""


class Rules(Listing[Rule]):
    _items_name = "rules"


def list_rules() -> Rules:
    """Every rule with its default severity."""
    return Rules(
        Rule(name=one.name, severity=one.severity, summary=one.summary) for one in all_rules().values()
    )


def explain_rule(name: str) -> Rule:
    """One rule, with its page as `explanation`."""
    rules = all_rules()
    if not (rule := rules.get(name)):
        advice = did_you_mean(name, rules) or " `skillmem rule` lists them."
        raise UsageError(f"There is no rule {name!r}.{advice}")
    return Rule(name=name, severity=rule.severity, summary=rule.summary, explanation=explain(rule))
