"""Before each prompt: the passages that bear on it, unless the agent already has them."""

from skillmem.hooks.background import launch
from skillmem.hooks.call import Call
from skillmem.hooks.delivery import deliver
from skillmem.hooks.reminders import after_prompt
from skillmem.recall.find import Found, recall
from skillmem.recall.index import claim_embedding


def handle(call: Call) -> None:
    conversation, prompt = call.conversation, call.payload.prompt
    owed = bool(conversation and conversation.take_owed_start())
    if not (prompt or owed):
        return
    found, room = Found([], []), call.cap.size
    if prompt and (locations := call.speaking("prompt")):
        budget = min(locations[0].settings.recall.budget, room // 2 if owed else room - 1000)
        with call.indexing():
            found = recall(locations, prompt, budget=budget, skip=conversation or (), cwd=call.payload.cwd)
    for line in found.log:
        call.report(line)
    reminder = after_prompt(call)
    if owed:
        from skillmem.hooks.events import start

        context = start.context_for(call, taken=found.block + reminder)
        deliver(call, found.block, found.passages, before=context.text, after=reminder)
        start.record_receipts(call, "start", context)
    else:
        deliver(call, found.block, found.passages, after=reminder)
    for location in call.notebooks:
        if claim_embedding(location.root):
            launch(call.tool.name, ["embed", "--dir", str(location.root)])
