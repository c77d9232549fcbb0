"""Remind the agent to record or confirm a lesson, when the conversation has just taught one."""

from collections.abc import Sequence

from skillmem.hooks.call import Call
from skillmem.recall.passage import Passage

LEARN = 'skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..."'
_REPEATED = 2
_COVERED = "covered"


def note_failure(call: Call, command_key: str, relevant: Sequence[Passage], *, delivered: bool) -> None:
    if command_key and call.conversation:
        lesson = next((passage.lesson for passage in relevant if passage.lesson and delivered), None)
        call.conversation.add_failure(command_key, lesson or (_COVERED if relevant else ""), call.started)


def after_pass(call: Call, command_key: str) -> str:
    """The reminder for a command that has passed, or nothing."""
    failures = call.conversation.take_failures(command_key) if command_key and call.conversation else []
    answers = [answer for _, answer in failures if answer]
    if lesson := next((answer for answer in reversed(answers) if answer != _COVERED), None):
        if not _may_remind(call, lesson):
            return ""
        return (
            f"skillmem: this command failed, you were given lesson {lesson}, and it has now passed. If it "
            f'helped, run `skillmem lesson confirm {lesson} --evidence "..."{notebook_option(call)}`.\n'
        )
    if answers or len(failures) < _REPEATED:
        return ""
    from skillmem.lessons.query import recorded_since

    if any(recorded_since(one, failures[0][0]) for one in call.notebooks) or not _may_remind(
        call, command_key
    ):
        return ""
    return (
        f"skillmem: this command failed {len(failures)} times and has now passed, and no lesson covers that. "
        f"If the cause can come back, run `{LEARN}{notebook_option(call)}` and quote the error.\n"
    )


def after_prompt(call: Call) -> str:
    """The reminder for a prompt that corrects the agent, or nothing."""
    from skillmem.curate.corrections import correction_in, is_covered
    from skillmem.recall.user_text import user_text

    correction = call.payload.from_user and correction_in(user_text(call.payload.prompt))
    if not correction or is_covered(correction, call.notebooks, call.payload.cwd):
        return ""
    if not _may_remind(call, "correction"):
        return ""
    return (
        "skillmem: the user seems to have corrected you, and no lesson covers it. If it holds beyond this "
        f"task, do as asked and then run `{LEARN}{notebook_option(call)}`.\n"
    )


def notebook_option(call: Call) -> str:
    """What a suggested command needs to reach the notebook that the hook was given."""
    from skillmem.text import shell

    named = call.options.folder or call.options.scope
    return f" --dir {shell.quote(str(call.notebooks[0].root))}" if named else ""


def _may_remind(call: Call, subject: str) -> bool:
    return bool(
        call.conversation
        and not call.payload.subagent
        and call.notebooks_for("reminders")
        and call.update_mode in ("active", "always")
        and call.conversation.claim_reminder(subject)
    )
