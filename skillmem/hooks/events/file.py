"""When the agent reads or changes a file: the notes and lessons that bear on the task, given this file."""

from skillmem.hooks.call import Call


def handle(call: Call) -> None:
    if not (files := call.payload.tool_call.files) or not (locations := call.notebooks_for("file")):
        return
    from skillmem.hooks.delivery import deliver, recall_for_task
    from skillmem.recall.request import RecallRequest

    found = recall_for_task(call, RecallRequest(locations, files=files, quick=True), call.cap.size)
    deliver(call, found.block, found.passages)
