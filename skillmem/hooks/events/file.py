"""When the agent reads or changes a file: the notes and lessons that are about it."""

from skillmem.hooks.call import Call
from skillmem.hooks.delivery import deliver


def handle(call: Call) -> None:
    if not (files := call.payload.tool_call.files) or not (locations := call.speaking("file")):
        return
    from skillmem.recall.files import recall_files

    with call.indexing():
        found = recall_files(files, call.request(locations))
    deliver(call, found.block, found.passages)
