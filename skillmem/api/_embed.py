"""Indexing notes by meaning."""

import sys
from dataclasses import dataclass

from skillmem.api._notebooks import Notebooks, location_of
from skillmem.api._results import Progress, copy_as
from skillmem.errors import SkillmemError, UsageError

_PACKAGES = (
    "'huggingface-hub>=1' 'numpy>=1.26' 'onnx>=1.19' 'onnxruntime>=1.20' 'safetensors>=0.6' 'tokenizers>=1'"
)


@dataclass(frozen=True, kw_only=True)
class EmbedResult:
    model: str | None = None
    passages: int = 0
    embedded: int = 0
    """How many of them were embedded just now."""


def embed(
    notebook: Notebooks, *, model: str | None = None, remove: bool = False, progress: Progress | None = None
) -> EmbedResult:
    """Embed the passages that have no vector yet. `remove` deletes the notebook's vectors instead."""
    from skillmem.recall.index import vectors_file

    location = location_of(notebook)
    if remove:
        if model:
            raise UsageError("Give --model or --remove, not both.")
        vectors_file(location.root).unlink(missing_ok=True)
        return EmbedResult()
    try:
        from skillmem.recall.semantic.embed import embed
    except ImportError as error:
        message = (
            f"This needs the packages of the extra `semantic` ({error}). "
            f"Install them beside skillmem: pip install {_PACKAGES}"
        )
        if sys.version_info >= (3, 15):
            message += (
                "\nonnxruntime may have no release for this Python yet. If so, install skillmem on 3.14, "
                "as with `uv tool install --python 3.14`. Search by keywords works as it is."
            )
        raise SkillmemError(message, code="missing-extra") from error
    return copy_as(EmbedResult, embed(location, model, progress or (lambda done, total: None)))
