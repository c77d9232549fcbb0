"""`skillmem verify`."""

import click

from skillmem.agents.receipts import Receipt
from skillmem.agents.tools import Tool
from skillmem.cli.agents import tools_argument
from skillmem.cli.options import dry_run_option, json_option, notebook_arguments, notebook_options, query_text
from skillmem.cli.output import interactive, print_exact, print_json, remark, say
from skillmem.config.locate import Location
from skillmem.connect import verify
from skillmem.text import shell


@click.command("verify")
@tools_argument
@click.option("--answer", metavar="TEXT|-", help="What the agent replied; - reads it from stdin.")
@click.option("--cancel", is_flag=True, help="Remove the check's note without checking.")
@dry_run_option
@json_option
@notebook_options
def command(
    location: Location,
    tools: tuple[Tool, ...],
    answer: str | None,
    cancel: bool,
    dry_run: bool,
    as_json: bool,
) -> int:
    """Prove that an agent gets the memory.

    Plants a random word in a temporary note and prints a prompt for a fresh conversation. Given the agent's
    answer, it says what is shown and removes the note. Exits 1 if the answer lacks the word.
    """
    if cancel and answer is not None:
        raise click.UsageError("Give either --answer or --cancel.")
    check, ending = verify.pending(location.root), cancel or answer is not None
    if dry_run:
        _preview(check, ending, as_json)
    elif cancel:
        verify.remove(location.root)
        _print(as_json, f"Removed {verify.NOTE}." if check else "No check is under way.", removed=bool(check))
    elif answer is not None:
        return _finish(location, tools, query_text((answer,)), as_json)
    else:
        if check is None:
            verify.plant(location.root, verify.new_check())
        remark("Start a fresh conversation with the agent, in this folder, and send it this prompt:\n")
        _print(as_json, verify.PROMPT, root=location.root, note=verify.NOTE, prompt=verify.PROMPT)
        if interactive() and not as_json:
            try:
                return _finish(location, tools, click.prompt("\nThe agent's answer", err=True), as_json)
            finally:
                verify.remove(location.root)
        again = shell.join(
            ["skillmem", "verify", *(tool.name for tool in tools), *notebook_arguments(location.root)]
        )
        remark(f'\nThen run `{again} --answer "ITS ANSWER"`, or give up with --cancel.')
    return 0


def _finish(location: Location, tools: tuple[Tool, ...], answer: str, as_json: bool) -> int:
    proof = verify.judge(location, tools, answer)
    verify.remove(location.root)
    read = ["the answer holds the word"] if proof.answered else []
    read += [f"{_tools(proof.reads)} opened {verify.NOTE}"] if proof.reads else []
    reasons = {
        "configured": proof.configured and f"the guidance is current for {', '.join(proof.configured)}",
        "delivered": proof.deliveries and f"a hook gave this notebook's notes to {_tools(proof.deliveries)}",
        "read": "; ".join(read),
    }
    lines = [
        f"{level:<12}{f'shown      {reason}' if reason else f'not shown  {_ADVICE[level]}'}"
        for level, reason in reasons.items()
    ]
    lines.append(f"The answer is {'right' if proof.answered else 'wrong'}. Removed {verify.NOTE}.")
    shown = {level: bool(reason) for level, reason in reasons.items()}
    _print(as_json, "\n".join(lines), **shown, answered=proof.answered)
    return int(not proof.answered)


_ADVICE = {
    "configured": "no current guidance names this notebook; see `skillmem status`",
    "delivered": "no hook left a receipt during the check; `skillmem status` shows hooks and failures",
    "read": "the answer lacks the word, and no receipt says that its note was opened",
}


def _tools(receipts: list[Receipt]) -> str:
    return ", ".join(dict.fromkeys(receipt.tool for receipt in receipts))


def _preview(check: verify.Check | None, ending: bool, as_json: bool) -> None:
    from skillmem.store.plan import file_diff

    text = (check or verify.new_check())._replace(word="(a random word)").text.encode()
    diff = file_diff(
        text if check else None, None if ending else text, f"a/{verify.NOTE}", f"b/{verify.NOTE}"
    )
    if as_json:
        print_json({"dry_run": True, "diff": diff})
    else:
        print_exact(diff)
        remark("Dry run: nothing was changed.")


def _print(as_json: bool, text: str, /, **fields: object) -> None:
    if as_json:
        print_json(fields)
    else:
        say(text)
