"""Remind the agent to record or confirm a lesson, when the conversation has just taught one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from skillmem.hooks.attempts import Attempt, Attempts
from skillmem.hooks.call import Call
from skillmem.hooks.job import Job

if TYPE_CHECKING:
    from skillmem.recall.passage import Passage

LEARN = 'skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..."'
_REPEATED = 2
_COVERED = "covered"


def note_failure(
    call: Call, job: Job, output: str, relevant: "Sequence[Passage]", *, delivered: bool
) -> None:
    if not (job.keys and call.conversation and call.notebooks_for("reminders")):
        return
    from skillmem.agents.recurring import FailureCounts
    from skillmem.hooks.cause import cause_of, is_error_message

    counts, signature = FailureCounts(call.notebooks[0].root), ""
    if (cause := cause_of(output)) and relevant:
        counts.forget(cause)
    elif is_error_message(cause):
        signature = counts.add(cause, call.payload.session)
    elif cause:
        signature = call.conversation.salted(cause)
    lesson = next((passage.lesson for passage in relevant if passage.lesson and delivered), None)
    answer = lesson or (_COVERED if relevant else "")
    Attempts(call.conversation).add_failure(job, Attempt(call.started, answer, signature))


def after_pass(call: Call, job: Job) -> str:
    """The reminder for a command that has passed, or nothing."""
    failures = Attempts(call.conversation).take_failures(job) if job.keys and call.conversation else []
    answers = [failure.answer for failure in failures if failure.answer]
    if lesson := next((answer for answer in reversed(answers) if answer != _COVERED), None):
        if not (_is_wanted(call) and _claim(call, lesson)):
            return ""
        return (
            f"skillmem: this command failed, you were given lesson {lesson}, and it has now passed. If it "
            f'helped, run `skillmem lesson confirm {lesson} --evidence "..."{notebook_option(call)}`.\n'
        )
    unexplained = [failure for failure in failures if failure.signature]
    return _lesson_request(call, unexplained) if unexplained and not answers and _is_wanted(call) else ""


def _lesson_request(call: Call, failures: Sequence[Attempt]) -> str:
    from skillmem.agents.recurring import RECURS, FailureCounts

    counts = FailureCounts(call.notebooks[0].root)
    conversations, signature = max((counts.conversations(one.signature), one.signature) for one in failures)
    signatures = [one.signature for one in failures]
    if conversations < RECURS and max(map(signatures.count, signatures)) < _REPEATED:
        return ""
    from skillmem.lessons.query import recorded_since

    if any(recorded_since(one, failures[0].time) for one in call.notebooks):
        return ""
    if not (counts.may_request(signature) and _claim(call, signature)):
        return ""
    counts.add_request(signature, call.payload.session)
    if conversations < RECURS:
        return (
            f"skillmem: this command failed {len(failures)} times and has now passed, and no lesson covers "
            f"that. If the cause can come back, run `{LEARN}{notebook_option(call)}` and quote the error.\n"
        )
    learn = LEARN.replace('--evidence "..."', f'--evidence "The same error in {conversations} conversations"')
    return (
        f"skillmem: the error that you have just overcome came up in {conversations} conversations, and no "
        f"note covers it. Run `{learn}{notebook_option(call)}`, with the error quoted in the context and "
        "your fix as the conclusion.\n"
    )


def after_prompt(call: Call) -> str:
    """The reminder for a prompt that asks the agent to remember something, or nothing."""
    from skillmem.hooks.remember import request_in
    from skillmem.recall.user_text import user_text

    prompt = user_text(call.payload.prompt) if call.payload.from_user else ""
    if not (kind := request_in(prompt)) or not call.notebooks_for("reminders"):
        return ""
    # Even in passive mode an agent writes when it is asked to, and the user may ask any number of times.
    if kind == "rule" and not _is_wanted(call):
        return ""
    if call.conversation and not call.conversation.claim(f"asked-{call.conversation.salted(prompt)}"):
        return ""
    return (
        "skillmem: the user asks you to remember something, and you will forget it when this conversation "
        "ends. Unless it is only for this task or the memory already says so, record it now: "
        f"`{LEARN}{notebook_option(call)}`, with their words as the evidence.\n"
    )


def notebook_option(call: Call) -> str:
    """What a suggested command needs to reach the notebook that the hook was given."""
    from skillmem.text import shell

    named = call.options.folder or call.options.scope
    return f" --dir {shell.quote(str(call.notebooks[0].root))}" if named else ""


def _is_wanted(call: Call) -> bool:
    return bool(
        not call.payload.subagent
        and call.notebooks_for("reminders")
        and call.update_mode in ("active", "always")
    )


def _claim(call: Call, subject: str) -> bool:
    return bool(call.conversation and call.conversation.claim_reminder(subject))
