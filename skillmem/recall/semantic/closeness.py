"""How close a prompt's meaning is to each embedded passage's. Nothing here downloads or writes."""

from collections.abc import Sequence
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from skillmem.recall.passage import without_markup
from skillmem.recall.semantic.encoder import (
    FAILURES,
    Encoder,
    Vector,
    model_folder,
    narrow_tokenizer,
    open_vocabulary,
    read_profile,
)
from skillmem.recall.semantic.vectors import batches, model_of, open_vectors
from skillmem.text.words import is_unspaced

_DEVIATIONS = 3


def closeness(root: Path, texts: Sequence[str]) -> dict[int, float]:
    """To the closest text, by embedding id: 0 for what is unrelated, about 1 for an answer in other words.

    Empty where the model or the vectors are missing or damaged, or the model cannot read the texts.
    """
    found: dict[int, float] = {}
    with suppress(*FAILURES), closing(open_vectors(root)) as database:
        if model := model_of(database):
            encoded = _encoded(model_folder(model.key), tuple(map(without_markup, texts)))
            for unspaced, asked in enumerate(encoded):
                for ids, vectors in batches(database, unspaced) if asked else ():
                    # einsum, because a matrix product would wake a pool of threads.
                    values = [
                        (np.einsum("ij,j->i", vectors, vector) - mean) / (_DEVIATIONS * deviation)
                        for vector, mean, deviation in asked.values()
                    ]
                    found.update(zip(ids, np.max(values, axis=0).tolist(), strict=True))
    return found


@lru_cache(maxsize=1)  # A project's notebook and the global one are asked the same.
def _encoded(folder: Path, texts: tuple[str, ...]) -> list[dict[int, tuple[Vector, float, float]]]:
    """For each script of passages, the texts that can be compared with them: vector, mean and deviation."""
    profile = read_profile(folder)
    chances = {
        at: row for at, text in enumerate(texts) if text and any(row := profile.chance[is_unspaced(text)])
    }
    if not chances:
        return []
    with closing(open_vocabulary(folder)) as vocabulary:
        tokenize = narrow_tokenizer(vocabulary, " ".join((profile.query_prefix, *texts)))
    encoder = Encoder(folder, profile, tokenize, brief=True)
    # Without what all prompts share, a passage that is a little like everything stands out no more.
    usual = np.array(profile.usual, np.float32)
    vectors = {at: encoder.query(texts[at]) - usual[int(is_unspaced(texts[at]))] for at in chances}
    return [
        {at: (vectors[at], *chance) for at, row in chances.items() if (chance := row[unspaced])}
        for unspaced in (False, True)
    ]
