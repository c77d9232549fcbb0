"""Settings files as parsed, kept in the cache: importing PyYAML is a quarter of a hook's time."""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from skillmem import __version__
from skillmem.config.folders import cache_folder
from skillmem.errors import SettingsError

enabled = False
"""Hooks and lint set it. Other commands can afford the import, and a dry run should write nothing at all."""


def parse_settings(file: Path, text: str) -> object:
    if not enabled:
        return _parse(file, text)
    import json

    kept = cache_folder() / "settings" / f"{crc32(os.fsencode(file)):08x}.json"
    with suppress(OSError, ValueError, TypeError):
        *source, values = json.loads(kept.read_bytes())
        if source == [__version__, text]:
            return values
    values = _parse(file, text)
    with suppress(OSError):  # A reader of half the file only parses the text again.
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept.write_text(json.dumps([__version__, text, values]), "ascii")
    return values


def _parse(file: Path, text: str) -> object:
    from skillmem.markdown.yamltext import YamlError, load_yaml

    try:
        return load_yaml(text)
    except YamlError as error:
        raise SettingsError(f"{file}:{error.line}: cannot read this YAML: {error}.") from error
