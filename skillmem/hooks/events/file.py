"""When the agent reads or changes a file: the notes and lessons that are about it."""

from skillmem.hooks.call import Call


def handle(call: Call) -> None:
    if not (files := call.payload.tool_call.files) or not (locations := call.notebooks_for("file")):
        return
    from skillmem.hooks.delivery import deliver, recall_for
    from skillmem.recall.request import RecallRequest

    found = recall_for(call, RecallRequest(locations, files=files, quick=True), call.cap.size)
    deliver(call, found.block, found.passages)
