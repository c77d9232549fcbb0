"""What results are made of, and the one way that they become JSON.

No result is a tuple, so that a later release can add fields. A result's JSON is its attributes, less those
that start with `_` or are named in its `_not_in_json`.
"""

import datetime
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Item = TypeVar("Item")
Public = TypeVar("Public", bound="DataclassInstance")
Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""
_JSON_TYPES = (str, int, float, bool, type(None))


class Record:
    """A result with fields that only some options give. One that is None keeps its class's default."""

    warnings: tuple[str, ...] = ()

    def __init__(self, **fields: object) -> None:
        vars(self).update({name: value for name, value in fields.items() if value is not None})

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({to_json(self)})"


class Listing(list[Item], Record):
    """A list that has the other fields of its command's JSON as attributes."""

    _items_name: str
    """The field of the JSON that holds the list."""

    def __init__(self, items: Iterable[Item], **fields: object) -> None:
        super().__init__(items)
        Record.__init__(self, **fields)


def copy_as(kind: type[Public], source: object, **values: Any) -> Public:
    """A public result. The fields that are not given come from the attributes of `source`."""
    names = (name for name in kind.__dataclass_fields__ if name not in values)
    return kind(**{name: getattr(source, name) for name in names if hasattr(source, name)}, **values)


def to_json(result: object) -> dict[str, Any]:
    """The object that the result's command prints with `--json`, ready for `json.dumps`."""
    hidden = getattr(result, "_not_in_json", ())
    fields = {
        name: value if type(value) in _JSON_TYPES else _json_value(value)
        for name, value in vars(result).items()
        if name[0] != "_" and name not in hidden
    }
    if isinstance(result, Listing):
        fields[result._items_name] = _json_value(result)
    return fields


def _json_value(value: object) -> object:
    if isinstance(value, (*_JSON_TYPES, dict)):
        return value
    if isinstance(value, list | tuple):
        return list(map(_json_value, value))
    if isinstance(value, datetime.date):
        return value.isoformat()
    return str(value) if hasattr(value, "__fspath__") else to_json(value)
