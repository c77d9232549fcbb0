"""Apply the change files of release 0.2, which shared out a lesson's unlabelled parts in other ways.

A change file has only a hash of the values that it replaces. If some arrangement of today's parts gives that
hash, the text is unchanged, and it is known which parts the change was meant to replace.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import accumulate, chain, islice, product
from typing import Any

from skillmem.lessons.model import Field, Lesson

_NAMES = ("context", "conclusion")
_MOST_TRIED = 5000
_LATEST_TURN = 50


def rearranged_values(
    lesson: Lesson, values: Mapping[str, Any], settled: Collection[str], was: Callable[[Lesson], bool]
) -> dict[str, Any] | None:
    """The values to set so that only the replaced parts go. Earlier changes have set the `settled` fields."""
    names = [name for name in _NAMES if name not in settled]
    parts = [field for field in lesson.fields if field.name in (*_NAMES, "aside", "unknown", "body")]
    if len(parts) == 1 and "\n\n" in parts[0].value:  # An item now takes in the paragraphs below it.
        item, _, below = parts[0].value.partition("\n\n")
        parts = [parts[0]._replace(value=item), parts[0]._replace(value=below, label="", start=parts[0].end)]
    if not (values.keys() & names and _has_parts(lesson)):
        return None
    readings = (
        (arranged, texts)
        for arranged in islice(_arrangements(parts), _MOST_TRIED)
        for texts in product(*(_texts(arranged, name) for name in names))
    )
    for arranged, texts in readings:
        old: dict[str, Any] = dict(zip(names, texts, strict=True))
        if was(lesson._replace(**old)):
            used, new = {part.start for part in arranged if part.name in _NAMES}, old | dict(values)
            for name in names:
                rest = (part.with_label for part in parts if part.name == name and part.start not in used)
                new[name] = "\n".join(filter(None, (new[name], *rest))) or None
            return {
                name: value
                for name, value in new.items()
                if name in values or (value and value != getattr(lesson, name))
            }
    return None


def is_made_of_parts(conclusion: str, lesson: Lesson, is_same_id: bool) -> bool:
    """Whether a confirmed conclusion was put together from the lesson's text as it still is."""
    if not _has_parts(lesson):
        return False
    text = " ".join(field.with_label for field in lesson.fields)
    if is_same_id:
        return set(re.findall(r"\w+", text)).issuperset(re.findall(r"\w+", conclusion))
    return any(f"{field.with_label}\n".startswith(f"{conclusion}\n") for field in lesson.fields)


def _texts(arranged: list[Field], name: str) -> list[str | None]:
    """What a field may have said. Several parts kept their unknown labels, and a single one sometimes."""
    parts = [part for part in arranged if part.name == name and (part.value or part.inferred)]
    text = "\n".join(part.with_label if part.inferred else part.value for part in parts) or None
    return [text, parts[0].value] if len(parts) == 1 and parts[0].value not in ("", text) else [text]


def _has_parts(lesson: Lesson) -> bool:
    return len(lesson.written("conclusion")) > 1 or any(
        field.inferred or field.name in ("aside", "unknown") for field in lesson.fields
    )


def _arrangements(parts: list[Field]) -> Iterator[list[Field]]:
    """The story up to some part and the advice from there; then less likely arrangements."""
    splits = [
        [_placed(part, _NAMES[at >= turn], with_asides) for at, part in enumerate(parts)]
        for with_asides in ((False, True) if any(part.name not in _NAMES for part in parts) else (False,))
        for turn in range(min(len(parts), _LATEST_TURN) + 1)
    ]
    shortened = (split[:end] for split in splits for end in range(1, len(parts)))
    rotated = (split[at:] + split[:at] for split in splits for at in range(1, len(parts)))
    excepted = (
        [*split[:at], part._replace(name=name, inferred=True), *split[at + 1 :]]
        for split in splits
        for at, part in enumerate(split)
        for name in (*_NAMES, "aside")
        if name != part.name and (part.inferred or part.name not in _NAMES)
    )
    return chain(splits, rotated, shortened, excepted, _by_label(parts))


def _by_label(parts: list[Field]) -> Iterator[list[Field]]:
    """Every way to place each label with the unlabelled text below it."""
    groups = list(accumulate(bool(part.label) for part in parts))
    free = {
        group for group, part in zip(groups, parts, strict=True) if part.inferred or part.name not in _NAMES
    }
    for names in product((*_NAMES[::-1], "aside"), repeat=len(free)):
        placed = dict(zip(sorted(free), names, strict=True))
        arranged = [
            _placed(part, placed.get(group, part.name), True)
            for group, part in zip(groups, parts, strict=True)
        ]
        turns = (
            at for at, part in enumerate(arranged) if at == 0 or (part.label and part.name == "conclusion")
        )
        yield from (arranged[at:] + arranged[:at] for at in turns)


def _placed(part: Field, name: str, with_asides: bool) -> Field:
    is_free = part.inferred if part.name in _NAMES else with_asides
    return part._replace(name=name, inferred=True) if is_free else part
