"""Before each prompt: the passages that bear on it, unless the agent already has them."""

from skillmem.hooks.background import launch
from skillmem.hooks.call import Call
from skillmem.hooks.delivery import deliver, recall_for_task
from skillmem.hooks.reminders import after_prompt
from skillmem.hooks.task_state import TaskState
from skillmem.recall.index import claim_embedding
from skillmem.recall.pipeline import Recalled
from skillmem.recall.request import RecallRequest

_REMINDER_BYTES = 1000


def handle(call: Call) -> None:
    if call.payload.tool_call.result:  # A command in the background has ended.
        from skillmem.hooks.events import failure

        failure.handle(call)
        return
    conversation, prompt = call.conversation, call.payload.prompt
    start_due = bool(conversation and conversation.take_deferred_start())
    if not (prompt or start_due):
        return
    found = Recalled([], "", [], [], [], {}, [])
    if prompt and conversation:
        with call.optional():
            TaskState(conversation).begin(prompt)
    if prompt and (locations := call.notebooks_for("prompt")):
        room = call.cap.size // 2 if start_due else call.cap.size - _REMINDER_BYTES
        found = recall_for_task(call, RecallRequest(locations, prompt), room)
    reminder = after_prompt(call)
    if start_due:
        from skillmem.hooks.events import start

        context = start.context_for(call, taken=found.block + reminder)
        deliver(call, found.block, found.passages, before=context.text, after=reminder)
        start.record_receipts(call, "start", context)
    else:
        deliver(call, found.block, found.passages, after=reminder)
    for location in call.notebooks:
        if claim_embedding(location.root):
            launch(call.tool.name, ["embed", "--dir", str(location.root)])
