"""Point the links of a source's text at what lies beside its copy: numbered copies, and images.

An image is named after its content, so two of them never want one name.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from urllib.parse import unquote

from skillmem.collect.sources import Source
from skillmem.markdown.model import Link
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import folder_of, is_image, is_markdown

MAX_IMAGE_BYTES = 10 * 1_048_576
_IMAGE = re.compile(rb"\bimage-[0-9a-f]{12}\.[a-z]+")


def _links(text: str) -> Iterator[tuple[Link, str]]:
    """Each link with the file name that it gives, from the end."""
    if re.search(r"\]\(|\]:|\[\[|src=|href=", text):
        from skillmem.markdown.parse import parse

        for link in sorted(parse(text).links, key=lambda link: -link.start):
            yield link, unquote(re.split("[#?]", link.target)[0]).replace("\0", "")


def with_suffixes(source: Source, text: str, suffixes: Mapping[str, str]) -> str:
    """`suffixes` has the `-2` of each source whose copy has one."""
    for link, name in _links(text) if suffixes else ():
        name += ".md" * (link.kind == "wikilink" and not is_markdown(name))
        if not os.path.isabs(name) and (suffix := suffixes.get(os.path.normpath(source.file.parent / name))):
            written = re.split("[#?]", text[link.start : link.end])[0]
            at = link.start + len(written) - 3 * is_markdown(written)
            text = text[:at] + suffix + text[at:]
    return text


def with_images(
    source: Source, text: str, withheld: Callable[[list[Path]], set[Path]], images: dict[str, bytes]
) -> str:
    """The text, with the new names of the images in its own folder or project. Adds those to `images`."""
    for link, name in _links(text):
        file = Path(os.path.realpath(source.file.parent / name))
        is_own = is_image(name) and is_image(file.name) and file.is_relative_to(source.top.resolve())
        is_readable = is_own and os.path.isfile(file) and os.access(file, os.R_OK)
        if is_readable and file.stat().st_size <= MAX_IMAGE_BYTES and not withheld([file]):
            content = file.read_bytes()
            images[name := f"image-{version_of(content)[:12]}{file.suffix.lower()}"] = content
            text = text[: link.start] + name + text[link.end :]
    return text


def images_of(path: str, content: bytes | None) -> set[str]:
    return {f"{folder_of(path)}/{name.decode()}".lstrip("/") for name in _IMAGE.findall(content or b"")}
