"""Bring a source's images along. Each is named after its content, so two of them never want one name."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import unquote

from skillmem.collect.sources import Source
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import folder_of, is_image, name_of
from skillmem.store.atomic import read_regular
from skillmem.store.plan import Change

_NAME = re.compile(rb"\bimage-[0-9a-f]{12}\.[a-z]+")
MAX_BYTES = 10 * 1_048_576
Withheld = Callable[[list[Path]], set[Path]]


def _linked_images(source: Source, text: str) -> Iterator[tuple[int, int, Path]]:
    """Where the text links to an image in its source's own folder or project, from the end."""
    if not re.search(r"\]\(|\]:|\[\[|src=", text):
        return
    from skillmem.markdown.parse import parse

    for link in sorted(parse(text).links, key=lambda link: -link.start):
        if is_image(name := unquote(re.split("[#?]", link.target)[0])) and "\0" not in name:
            file = Path(os.path.realpath(source.file.parent / name))
            is_own = file.is_relative_to(source.top.resolve()) and is_image(file.name)
            if (
                is_own
                and os.path.isfile(file)
                and os.access(file, os.R_OK)
                and file.stat().st_size <= MAX_BYTES
            ):
                yield link.start, link.end, file


def with_image_names(source: Source, text: str, withheld: Withheld, images: dict[str, bytes]) -> str:
    """The text, linking to each image as it will lie beside the copy. Adds those to `images`."""
    links = list(_linked_images(source, text))
    left = withheld([file for *_, file in links]) if links else set()
    for start, end, file in (link for link in links if link[2] not in left):
        content = file.read_bytes()
        images[name := f"image-{version_of(content)[:12]}{file.suffix.lower()}"] = content
        text = text[:start] + name + text[end:]
    return text


def image_changes(root: Path, copies: Sequence[Change], images: Mapping[str, bytes]) -> list[Change]:
    """Write the images that these copies gain, and delete those that no note beside them shows any more."""
    before = {path for one in copies for path in images_of(one.path, one.before)}
    after = {path for one in copies for path in images_of(one.path, one.after)}
    changed = {root / one.path for one in copies}
    for folder in {folder_of(path) for path in before - after}:
        for file in set((root / folder).glob("*.md")) - changed:
            after |= images_of(f"{folder}/", read_regular(file))
    new = (path for path in sorted(after) if name_of(path) in images and not os.path.lexists(root / path))
    old = ((path, read_regular(root / path)) for path in sorted(before - after))
    return [
        *(Change(path, None, images[name_of(path)]) for path in new),
        *(Change(path, content, None) for path, content in old if content is not None),
    ]


def images_of(path: str, content: bytes | None) -> set[str]:
    return {f"{folder_of(path)}/{name.decode()}".lstrip("/") for name in _NAME.findall(content or b"")}
