"""Front matter that is not YAML.

skillmem then reads it key by key, but a strict reader, such as GitHub or Obsidian, shows none of it. The
usual cause is a colon in a value without quotes. A template's `{{placeholder}}` is not reported.
"""

import re
from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.markdown.source import Source

SEVERITY = "hint"
BAD = {"cache.md": "---\ndescription: Redis: what we cache\n---\n"}
GOOD = {"cache.md": '---\ndescription: "Redis: what we cache"\n---\n'}


def extract(source: Source) -> tuple[int, str] | None:
    if front := find_front_matter(source.text):
        from skillmem.markdown.yamltext import YamlError

        try:
            front._replace(source=re.sub(r"\{\{[^{}\r\n]*\}\}", "x", front.source)).load()
        except YamlError as error:
            return min(error.line + 1, source.lines.position(front.end - 1)[0] - 1), str(error)
    return None


def check(context: Context) -> Iterator[Finding]:
    for path, (line, error) in context.extracted(extract).items():
        help = "Put quotes around a value that holds `: ` or starts with punctuation."
        yield Finding(path, line, 1, f"The front matter is not YAML: {error}", help)
