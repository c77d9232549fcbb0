"""Template filters and context. Every text that a template prints is masked and escaped."""

import re

from jinja2 import BytecodeCache, Environment, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from skillmem.cache import CacheFile, cache_folder
from skillmem.detect.secrets import mask_secrets
from skillmem.markdown.html import render
from skillmem.markdown.html_text import language_of
from skillmem.notebook.paths import as_argument
from skillmem.site.bodies import Body, PageSource, body_of
from skillmem.site.links import Addresses, addresser
from skillmem.site.masking import masked
from skillmem.site.outputs import Page
from skillmem.site.routes import root_of
from skillmem.site.site_data import COMMAND_WORDS
from skillmem.site.stale_marks import Mark
from skillmem.site.theme import Frame, renderer_version
from skillmem.text.plural import counted


class _CompiledTemplates(BytecodeCache):
    """Compiling takes a tenth of a build after one edit."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._file(bucket).load() or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._file(bucket).save(bucket.bytecode_to_string())

    def _file(self, bucket: Bucket) -> CacheFile:
        return CacheFile(cache_folder() / "templates" / bucket.key, renderer_version())


def prepare_environment(environment: Environment, frame: Frame) -> Environment:
    def body(source: PageSource, addresses: Addresses, root: str, marks: list[Mark]) -> Body:
        return body_of(source, addresser(addresses, root, frame.options.remote_images), marks)

    def fragment(text: str, addresses: Addresses, root: str) -> Markup:
        address = addresser(addresses, root, frame.options.remote_images)
        return Markup(render(mask_secrets(text), address, anchors=False).html)

    environment.autoescape, environment.undefined = True, StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.bytecode_cache = _CompiledTemplates()
    environment.finalize = _masked_output
    environment.globals |= {"frame": frame, "body": body, "fragment": fragment}
    environment.filters |= {
        "argument": as_argument,
        "counted": counted,
        "language": language_of,
        "spans": _code_spans,
        "moment": lambda time: f"{time.astimezone():%Y-%m-%d %H:%M:%S}",
    }
    return environment


def page_context(page: Page) -> dict[str, object]:
    return {"route": page.route, "root": Markup(root_of(page.route)), "title": page.title, **page.inputs}


def _masked_output(value: object) -> object:
    return masked(value) if type(value) is str else value


def _code_spans(message: str) -> Markup:
    """One of skillmem's messages, with what it quotes in backticks as code."""
    parts = re.split(f"`(skillmem {COMMAND_WORDS}|[^`]*)`", masked(message))
    if any("`" in part for part in parts[::2]):
        return Markup.escape(masked(message))
    code = Markup("<code>{}</code>")
    return Markup("").join(code.format(part) if at % 2 else part for at, part in enumerate(parts))
