"""What a program can rely on in `skillmem.api`, one fact a line. Run as a script, it prints them as JSON."""

import inspect
import json
from dataclasses import fields, is_dataclass

from skillmem import api


def function_facts(name, function):
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name} takes {each.kind.description} arguments"
            continue
        if each.kind != each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} at position {position}"
        if each.kind != each.POSITIONAL_ONLY:
            yield f"{name} takes {each.name} by name"
        yield (
            f"{name} requires {each.name}"
            if each.default is each.empty
            else f"{name} defaults to {each.name}={each.default!r}"
        )


def class_facts(name, cls):
    for base in cls.__mro__[1:-1]:
        if base is Exception or base.__name__ in api.__all__:
            yield f"{name} is a {base.__name__}"
    if is_dataclass(cls):
        yield from (f"{name} has {field.name}" for field in fields(cls))
    if issubclass(cls, Exception):
        error = cls("message", path="a.md")
        yield from (f"{name} has {key}={getattr(error, key)!r}" for key in ("code", "exit_code", "details"))


def api_facts():
    facts = []
    for name in api.__all__:
        value = getattr(api, name)
        facts += (
            [f"{name} exists", *(class_facts if inspect.isclass(value) else function_facts)(name, value)]
            if callable(value)
            else []
        )
    return facts


if __name__ == "__main__":
    print(json.dumps(api_facts()))
