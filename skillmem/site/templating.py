"""Template filters and context. Every text that a template prints is masked and escaped."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from math import inf
from pickle import UnpicklingError
from typing import NamedTuple

from jinja2 import Environment, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from skillmem.config.folders import cache_folder
from skillmem.detect.secrets import mask_secrets
from skillmem.lint.formats.text import counted
from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.markdown.html import render
from skillmem.markdown.html_text import language_of
from skillmem.markdown.model import Heading
from skillmem.notebook.paths import as_argument
from skillmem.site.links import Addresses, addresser
from skillmem.site.masking import masked
from skillmem.site.outputs import Page
from skillmem.site.routes import root_of
from skillmem.site.theme import Frame, renderer_version
from skillmem.text.lines import BOM, NEWLINE


class Body(NamedTuple):
    """A note's text, ready to print."""

    html: Markup
    headings: list[Heading]
    source: Markup
    front_matter: Mapping[str, str]


class _CompiledTemplates(FileSystemBytecodeCache):
    """Compiling takes a tenth of a build after one edit. The cache may be read-only or damaged."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            os.makedirs(self.directory, exist_ok=True)
            super().dump_bytecode(bucket)


def prepare_environment(environment: Environment, frame: Frame) -> Environment:
    def body(text: str, addresses: Addresses, root: str) -> Body:
        text = NEWLINE.sub("\n", mask_secrets(text).removeprefix(BOM)).replace("\0", "\ufffd")
        html, headings = render(text, addresser(addresses, root, frame.options.remote_images))
        return Body(Markup(html), headings, Markup.escape(text), _front_matter(text))

    def fragment(text: str, addresses: Addresses, root: str) -> Markup:
        address = addresser(addresses, root, frame.options.remote_images)
        return Markup(render(mask_secrets(text), address, anchors=False).html)

    environment.autoescape, environment.undefined = True, StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.bytecode_cache = _CompiledTemplates(str(cache_folder() / "templates" / renderer_version()))
    environment.finalize = _printed
    environment.globals |= {"frame": frame, "body": body, "fragment": fragment}
    environment.filters |= {
        "argument": as_argument,
        "counted": counted,
        "language": language_of,
        "spans": _code_spans,
        "moment": _moment,
    }
    return environment


def page_context(page: Page) -> dict[str, object]:
    return {"route": page.route, "root": Markup(root_of(page.route)), "title": page.title, **page.inputs}


def _printed(value: object) -> object:
    return masked(value) if type(value) is str else value


def _front_matter(text: str) -> dict[str, str]:
    """The fields as a table's rows; anything but plain values and lists of them is shown as written."""
    front = find_front_matter(text)
    if front is None or not front.source.strip():
        return {}
    fields = front_matter_fields(text)
    rows = {key: value if isinstance(value, list) else [value] for key, value in fields.items()}
    # Measured before anything is joined: aliases can make the values far longer than their source.
    size = sum(len(item) if isinstance(item, str) else inf for items in rows.values() for item in items)
    if rows and size <= len(front.source):
        return {key: ", ".join(map(str, items)) for key, items in rows.items()}
    return {"front matter": front.source.rstrip()}


def _moment(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"


def _code_spans(message: str) -> Markup:
    """One of skillmem's messages, with what it quotes in backticks as code."""
    parts = masked(message).split("`")
    if len(parts) % 2 == 0:
        return Markup.escape(masked(message))
    code = Markup("<code>{}</code>")
    return Markup("").join(code.format(part) if at % 2 else part for at, part in enumerate(parts))
