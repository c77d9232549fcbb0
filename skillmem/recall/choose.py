"""Choose the passages for a block: none that the agent has, and one of near copies."""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from skillmem.recall.passage import Passage
from skillmem.recall.request import RecallRequest
from skillmem.text.words import tokens

_NEAR_COPY = 0.8
"""The share of a passage's phrases that another text has too."""
_LEAST_PHRASES = 4
AT_START = "start"
"""The source of the text that an agent has before its first prompt."""
LOADED = "the agent has loaded its text"


def choose(
    relevant: Sequence[Passage], top: int, request: RecallRequest
) -> tuple[list[Passage], dict[Passage, str]]:
    """Those that get one of the `top` places, and why each of the others does not."""
    chosen, held, seen = list[Passage](), {}, set()
    places, loaded = top, None
    for passage in relevant:
        if passage.key in seen:
            held[passage] = "the same passage comes from elsewhere"
        elif not places:
            held[passage] = f"not among the best {top}"
        elif _is_given(passage, request):
            held[passage] = "the agent already has it"
            # A prompt that is asked again should not bring ever weaker notes.
            places -= not request.files
        else:
            # What a failure needs is worth repeating, however long ago the agent read it.
            loaded = ({} if request.failure else request.loaded()) if loaded is None else loaded
            own, name = phrases_of(passage), source_of(passage)
            if copies := [
                source for source, text in loaded.items() if source != name and _is_within(own, text)
            ]:
                held[passage] = LOADED if AT_START in copies else "a near copy has its place"
            else:
                chosen.append(passage)
                loaded[name] = own
                places -= 1
        seen.add(passage.key)
    return chosen, held


def _is_given(passage: Passage, request: RecallRequest) -> bool:
    """A note is pointed to once, and files bring one passage of it. A new prompt may ask for another."""
    keys = [passage.key]
    if passage.root and not request.failure:
        keys.append(read_key(passage.root / passage.path))
    if passage.pointer:
        keys.append(named_key(passage))
    if request.files:
        keys.append(f"text-{named_key(passage)}")
    return any(key in request.skip for key in keys)


def keys_of(passage: Passage) -> list[str]:
    """What to skip once the agent has been given this."""
    named = named_key(passage)
    return [named] if passage.pointer else [passage.key, named, f"text-{named}"]


def named_key(passage: Passage) -> str:
    """Stands for a note or lesson until it is edited."""
    is_note = passage.root and not passage.lesson
    return f"named-{read_key(passage.root / passage.path) if passage.root and is_note else passage.key}"


def read_key(file: Path) -> str:
    """Stands for a whole file until it is edited."""
    try:
        found = file.stat()
    except OSError:
        return ""
    return sha256(os.fsencode(f"{os.path.normpath(file)} {found.st_size} {found.st_mtime_ns}")).hexdigest()[
        :16
    ]


def source_of(passage: Passage) -> str:
    """A passage is no near copy of its own earlier text."""
    return f"{passage.root}/{passage.path} {passage.lesson or ''}"


def phrases_of(passage: Passage) -> set[int]:
    """Of a lesson only the conclusion counts, which comes first."""
    is_labelled = passage.lesson and passage.text.lstrip("-* ").lower().startswith(("conclusion", "结论"))
    return phrases(passage.text.partition("\n")[0].split(":", 1)[-1] if is_labelled else passage.text)


def phrases(text: str) -> set[int]:
    """A checksum of each three words in a row. In Chinese, a character is a word."""
    found = (token.casefold() for token in tokens(text) if token[-1].isalnum())
    words = [word for token in found for word in ([token] if token[0] < "\u3040" else token)]
    triples = zip(words, words[1:], words[2:], strict=False)
    return {crc32(" ".join(three).encode(errors="replace")) for three in triples}


def _is_within(own: set[int], text: set[int]) -> bool:
    return len(own) >= _LEAST_PHRASES and len(own & text) >= _NEAR_COPY * len(own)
