"""Parse a settings file, or take it from the cache: importing PyYAML is a quarter of a hook's time."""

import os
from pathlib import Path
from zlib import crc32

from skillmem.cache import CacheFile, cache_folder
from skillmem.errors import SettingsError


def parse_settings(file: Path, text: str, *, save: bool = False) -> object:
    cached = CacheFile(cache_folder() / "settings" / f"{crc32(os.fsencode(file)):08x}", text)
    if (values := cached.load()) is not None:
        return values
    from skillmem.markdown.yamltext import YamlError, load_yaml

    try:
        values = load_yaml(text) or {}
    except YamlError as error:
        raise SettingsError(f"{file}:{error.line}: cannot read this YAML: {error}.") from error
    if save:
        cached.save(values)
    return values
