"""What a person typed: a prompt without the text that the agent's program added to it."""

import re

_TAGS = (
    r"system[-_](?:reminder|notification|message)|(?:task|agent|subagent)[-_]notification|teammate-message"
    r"|ide[-_]\w+|(?:memory|hook|environment|editor|session)_context|environment_details|[\w-]+-hook"
    r"|command-(?:name|message)|local-command-\w+|bash-std(?:out|err)|persisted-output|turn_aborted"
    r"|user_(?:instructions|info)|additional_data|attached_files|open_and_recently_viewed_files"
    r"|current_datetime|reminder|editorContext|reminderInstructions"
)
"""Listed, because people paste markup and use tags of their own. Gemini escapes the brackets."""
_OPENING = rf"(?<!`)(?:<|&lt;)({_TAGS})(?: [^<>\n]{{0,300}}?)?(>|&gt;)"
_EDITOR = "# Context from my IDE setup:", "## My request for Codex:"


def user_text(prompt: str) -> str:
    """A tag that is never closed is a mention and stays, unless it has a line to itself, as when cut off."""
    if prompt.lstrip().startswith(_EDITOR[0]):
        prompt = prompt.split(_EDITOR[1], 1)[-1]
    if "<" not in prompt and "&lt;" not in prompt:
        return prompt.strip()
    kept, at, unclosed = [], 0, set()
    for opening in re.finditer(_OPENING, prompt):
        start, end = opening.span()
        if start < at:
            continue
        closing = f"</{opening[1]}>" if opening[2] == ">" else f"&lt;/{opening[1]}&gt;"
        closed = -1 if closing in unclosed else prompt.find(closing, end)
        if closed < 0:
            unclosed.add(closing)
            if prompt[start - 1 : start] not in ("", "\n") or prompt[end : end + 1] not in ("\r", "\n"):
                continue
        kept.append(prompt[at:start])
        at = len(prompt) if closed < 0 else closed + len(closing)
    # These two hold the person's own words.
    return re.sub("</?(?:command-args|user_query)>", "", "\n".join([*kept, prompt[at:]])).strip()
