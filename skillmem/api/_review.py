"""Reviewing notes and lessons."""

from dataclasses import dataclass

from skillmem.api._lessons import Lesson
from skillmem.api._notebooks import Notebooks, location_of
from skillmem.api._results import Listing, copy_as
from skillmem.curate import review as reviewing
from skillmem.curate.advice import Steps, command_line
from skillmem.lint.context import Context
from skillmem.lint.run import run_rules


@dataclass(frozen=True, kw_only=True)
class Finding:
    """Advice from `review`, with the shell command that carries it out."""

    kind: str
    message: str
    ids: tuple[str, ...]
    command: str
    paths: tuple[str, ...] = ()
    """The notes that it is about, or the files of its lessons."""
    alternative: str | None = None
    """The command to run instead, for a reader who judges otherwise."""


class Findings(Listing[Finding]):
    _items_name = "findings"
    _not_in_json = ("lessons", "steps", "alternative_steps")
    lessons: dict[Finding, list[Lesson]]
    steps: dict[Finding, Steps]
    """The arguments of each skillmem command in `command`, without those that name the notebook."""
    alternative_steps: dict[Finding, Steps]


def review(notebook: Notebooks) -> Findings:
    """Which notes and lessons to retire, confirm, merge, link or rewrite, the most pressing first."""
    location = location_of(notebook)
    context, options = Context(location.scan(), location.settings), location.options
    found, warnings = reviewing.review(location, context, run_rules(context, cached=True), local=True)
    findings = Findings((), lessons={}, steps={}, alternative_steps={}, warnings=tuple(warnings) or None)
    for advice in found:
        finding = copy_as(
            Finding,
            advice,
            ids=tuple(lesson.id for lesson in advice.lessons),
            command=command_line(advice.steps, options),
            alternative=command_line(advice.alternative, options) or None,
        )
        findings.append(finding)
        findings.lessons[finding] = [copy_as(Lesson, lesson) for lesson in advice.lessons]
        findings.steps[finding], findings.alternative_steps[finding] = advice.steps, advice.alternative
    return findings
