"""`skillmem verify`."""

import click

from skillmem import api
from skillmem.cli.agents import tools_argument
from skillmem.cli.options import dry_run_option, json_option, notebook_arguments, notebook_options, query_text
from skillmem.cli.output import interactive, remark, report, wants_json
from skillmem.config.locate import Location
from skillmem.connect.verify import NOTE
from skillmem.text.shell import join

_ADVICE = {
    "configured": "no current guidance names this notebook; see `skillmem status`",
    "delivered": "no hook left a receipt during the check; `skillmem status` shows hooks and failures",
    "read": "the answer lacks the word, and no receipt says that its note was opened",
}


@click.command("verify")
@tools_argument
@click.option("--answer", metavar="TEXT|-", help="What the agent replied; - reads it from stdin.")
@click.option("--cancel", is_flag=True, help="Remove the check's note without checking.")
@dry_run_option
@json_option
@notebook_options
def command(
    location: Location, tools: tuple[str, ...], answer: str | None, cancel: bool, dry_run: bool
) -> int:
    """Prove that an agent gets the memory.

    Plants a random word in a temporary note and prints a prompt for a fresh conversation. Given the agent's
    answer, it says what is shown and removes the note. Exits 1 if the answer lacks the word.
    """
    step = api.verify(
        location, tools, answer=answer and query_text((answer,)), cancel=cancel, dry_run=dry_run
    )
    if dry_run:
        report(step, "")
    elif cancel:
        report(step, f"Removed {NOTE}." if step.removed else "No check is under way.")
    elif answer is not None:
        return _report_proof(step)
    else:
        remark("Start a fresh conversation with the agent, in this folder, and send it this prompt:\n")
        report(step, step.prompt)
        if interactive() and not wants_json():
            try:
                answer = click.prompt("\nThe agent's answer", err=True)
                return _report_proof(api.verify(location, tools, answer=answer))
            finally:
                api.verify(location, cancel=True)
        again = join(["skillmem", "verify", *tools, *notebook_arguments(location.root)])
        remark(f'\nThen run `{again} --answer "ITS ANSWER"`, or give up with --cancel.')
    return 0


def _report_proof(proof: api.Verification) -> int:
    lines = [
        f"{level:<12}{f'shown      {reason}' if reason else f'not shown  {_ADVICE[level]}'}"
        for level, reason in proof.evidence.items()
    ]
    lines.append(f"The answer is {'right' if proof.answered else 'wrong'}. Removed {NOTE}.")
    report(proof, "\n".join(lines))
    return int(not proof.answered)
