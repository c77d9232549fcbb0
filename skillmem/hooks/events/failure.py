"""After a command: if it failed, the lessons about that failure; if it passed at last, a reminder."""

from skillmem.hooks.attempts import Attempts
from skillmem.hooks.call import Call
from skillmem.hooks.job import Job, job_of
from skillmem.hooks.protocol import injection
from skillmem.hooks.reminders import after_pass, note_failure


def handle(call: Call) -> None:
    tool_call = call.payload.tool_call
    if not (result := tool_call.result) or not (job := _job(call, result.task)):
        return
    if result.status == "running":
        if call.conversation and tool_call.command:
            Attempts(call.conversation).keep_running(result.task, job)
    elif result.status == "failed":
        _recall(call, job, result.output)
    elif (result.status == "unknown" or job.hides_status) and _states_error(tool_call.command, result.output):
        # With another's text in the output, there is no telling whether the job failed or passed.
        if job.keys and not job.shows_text:
            _recall(call, job, result.output)
    elif reminder := after_pass(call, job):
        call.answer(injection(call.payload, call.options.event, reminder))


def _job(call: Call, task: str) -> Job | None:
    """The end of a command in the background names only its task."""
    tool_call = call.payload.tool_call
    attempts = Attempts(call.conversation) if call.conversation else None
    if not tool_call.command:
        return attempts.running(task) if attempts else None
    job = job_of(tool_call.command, tool_call.cwd)
    return attempts.hashed(job) if attempts else job


def _states_error(command: str, output: str) -> bool:
    """A line that the command spells out is one that it echoes."""
    from skillmem.recall.error_text import looks_failed

    return looks_failed(output) and looks_failed(
        "\n".join(line for line in output.splitlines() if line.strip() not in command)
    )


def _recall(call: Call, job: Job, output: str) -> None:
    from skillmem.hooks.delivery import deliver, recall_for
    from skillmem.recall.request import Failure, RecallRequest

    # With this hook turned off, a reminder still needs to know whether a lesson covers the failure.
    locations = call.notebooks_for("failure")
    failure = Failure(call.payload.tool_call.command, output)
    request = RecallRequest(locations or call.notebooks, failure=failure, quick=True)
    found = recall_for(call, request, call.cap.size)
    if locations:
        deliver(call, found.block, found.passages)
    note_failure(call, job, output, found.relevant, delivered=bool(locations))
