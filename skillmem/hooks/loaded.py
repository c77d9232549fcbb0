"""The texts that an agent has without recall: its instruction files, and what the start hook gave it."""

from contextlib import suppress

from skillmem.agents.files import AgentFiles, SkippedError
from skillmem.agents.loading import Loading
from skillmem.git.folders import repository_root
from skillmem.hooks.call import Call
from skillmem.hooks.conversation import Conversation
from skillmem.recall.choose import AT_START, phrases

_MOST_CHARACTERS = 100_000


def loaded_texts(call: Call, conversation: Conversation) -> dict[str, set[int]]:
    """Their phrases, with those of the passages that were recalled. The first call works them out."""
    texts = conversation.loaded_texts()
    start = conversation.take_start_text()
    if AT_START not in texts or start:
        known = texts[AT_START] if AT_START in texts else phrases(_instructions(call))
        texts[AT_START] = known | phrases(start)
        conversation.add_loaded_text(AT_START, texts[AT_START])
    return texts


def _instructions(call: Call) -> str:
    project = call.notebooks[0].host or repository_root(call.payload.cwd) or call.payload.cwd
    texts: list[str] = []
    for files in (AgentFiles(project), AgentFiles(None)):
        with suppress(SkippedError, OSError):
            loading = Loading(files, call.tool)
            texts += (files.text(file) for file in loading.files if not loading.is_over(file))
    return "\n".join(texts)[:_MOST_CHARACTERS]
