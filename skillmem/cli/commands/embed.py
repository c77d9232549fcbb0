"""`skillmem embed`."""

import click

from skillmem.cli.options import json_option, notebook_options
from skillmem.cli.output import print_json, progress, say
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError

_PACKAGES = (
    "'huggingface-hub>=1' 'numpy>=1.26' 'onnx>=1.19' 'onnxruntime>=1.20' 'safetensors>=0.6' 'tokenizers>=1'"
)


@click.command("embed")
@click.option("--model", metavar="NAME|DIR", help="A Hugging Face name or a folder; else the one used last.")
@click.option("--remove", is_flag=True, help="Delete this notebook's vectors, and go back to keywords.")
@json_option
@notebook_options
def command(location: Location, model: str | None, remove: bool, as_json: bool) -> None:
    """Index the notes by meaning too. The prompt hook then keeps that up to date."""
    from skillmem.recall.index import vectors_file

    if remove:
        if model:
            raise click.UsageError("Give --model or --remove, not both.")
        vectors_file(location.root).unlink(missing_ok=True)
        result, summary = {"model": None, "passages": 0, "embedded": 0}, "Keywords alone now answer."
    else:
        try:
            from skillmem.recall.semantic.embed import embed
        except ImportError as error:
            raise SkillmemError(
                f"This needs the packages of the extra `semantic` ({error}). "
                f"Install them beside skillmem: pip install {_PACKAGES}",
                code="missing-extra",
            ) from error
        with progress("Embedding") as report:
            done = embed(location, model, report)
        result = done._asdict()
        summary = f"Embedded {done.embedded:,} new of {done.passages:,} passages with {done.model}."
    if as_json:
        print_json(result)
    else:
        say(summary)
