"""Give each part of a lesson that has no known label to the context or the conclusion, by its place."""

import re

from skillmem.lessons.fields import field_hinted
from skillmem.lessons.model import TEXT_FIELDS, Field
from skillmem.lessons.titles import is_aside, is_order, is_sentence
from skillmem.lessons.values import DATE, date_or_none
from skillmem.text.lines import NEWLINE

_UNPLACED = ("body", "unknown", "lead")
_LONG_STORY = 250
"""Characters. Advice that comes after more than this would be cut from a brief."""
_SHORT_REMARK = 120
"""Bytes, in which a line of Chinese counts about as much as its translation."""
# Of the labels for a conclusion, these name what to do next time, and the others what was done.
_RULE = re.compile(
    r"takeaway|lesson|learn|rule|conclusion|insight|prevent|next|[结結][论論]|教[训訓]|[规規][则則]", re.I
)
_NEGATIVE = re.compile(r"\b(?:never|not?|avoid|stop|wrong|bad|anti)\b|n['’]t|[不禁勿别別错錯❌]|避免", re.I)
_WORD = re.compile(r"[^\s\u3040-\u9fff]+|[\u3040-\u9fff]{1,2}")
_LAST_RESORT = re.compile(r"resolution|after|notes|[备備][注註]", re.I)
_DETAIL = re.compile(rf"{_LAST_RESORT.pattern}|before|impact|scope|example|示例|影[响響]", re.I)


def infer_fields(fields: list[Field], title: str, text: str) -> list[Field]:
    """The fields, with all prose named as context, conclusion or evidence. Metadata keeps its name."""
    if all(field.name in ("date", "confidence", *TEXT_FIELDS) for field in fields):
        return fields
    if _is_date(fields[0]) and all(field.name != "date" for field in fields):
        fields = [fields[0]._replace(name="date", inferred=True), *fields[1:]]
    starts = _parts(fields, title, text)
    names = {at: fields[at].name for at in starts}
    stated = [at for at in starts if names[at] == "conclusion"]
    unplaced = [at for at in starts if names[at] in _UNPLACED]
    if not stated and not unplaced:
        unplaced = [
            at
            for at, field in enumerate(fields)
            if field.name == "aside" and _LAST_RESORT.search(field.label)
        ]
    if not unplaced:
        return _with_details(fields)
    turn = stated[0] if stated else _first_advice(fields, unplaced, "context" in names.values())
    if stated and turn and _runs_into(fields[turn - 1], fields[turn], text):
        turn -= title not in fields[turn - 1].value
    result = list(fields)
    for at in unplaced:
        hint = field_hinted(fields[at].label) if at != turn else None
        name = "conclusion" if at >= turn else "context"
        name = hint if hint and (stated or hint != "evidence") and fields[at].name != "lead" else name
        for part in (at, *starts.get(at, ())):
            result[part] = fields[part]._replace(name=name, inferred=True)
    return _with_details(result)


def _with_details(fields: list[Field]) -> list[Field]:
    """Prose under `Notes`, `Impact` or `Example` continues the field above it."""
    result: list[Field] = []
    for field in fields:
        above = result[-1].name if result else ""
        if field.name == "aside" and above in TEXT_FIELDS and _DETAIL.search(field.label) and field.value:
            name = "conclusion" if "resolution" in field.label.lower() else above
            field = field if _is_short(field) else field._replace(name=name, inferred=True)
        result.append(field)
    return result


def _is_date(field: Field) -> bool:
    """Whether an unknown label, such as `Datum:`, has a date and no more."""
    return field.name == "unknown" and bool(DATE.fullmatch(field.value) and date_or_none(field.value))


def _parts(fields: list[Field], title: str, text: str) -> dict[int, list[int]]:
    """The position of each field that holds prose, and those of the unlabelled text and items under it."""
    parts: dict[int, list[int]] = {}
    has_conclusion = any(field.name == "conclusion" and field.value for field in fields)
    under: list[int] | None = None
    for at, field in enumerate(fields):
        is_label = field.name in ("unknown", "lead") and _is_prominent(field)
        is_below_rule = bool(parts) and "---" in text[fields[at - 1].end : field.start]
        if is_below_rule and field.name == "body" and is_aside(field.value):  # The file's footer.
            under = None
        elif under is not None and field.name in _UNPLACED and not is_label:
            under.append(at)
        elif field.name in TEXT_FIELDS:
            under = None
            if field.value:
                parts[at] = []
        elif field.name not in _UNPLACED or _is_metadata(fields, at, has_conclusion):
            under = None
        elif not (has_conclusion and field.value.strip("*_:： ") == title):
            under = parts[at] = []
    return parts


def _runs_into(body: Field, conclusion: Field, text: str) -> bool:
    """Whether a short unlabelled remark only leads up to a plain `Fix:` in its own paragraph or list."""
    is_adjacent = len(NEWLINE.findall(text, body.end, conclusion.label_start or 0)) == 1
    is_remark = body.name == "body" and len(body.value.encode()) <= _SHORT_REMARK
    return is_remark and is_adjacent and not _is_prominent(conclusion)


def _is_prominent(field: Field) -> bool:
    """Whether a label is bold or a heading, which `Note: ...` in a list is not."""
    return "**" in field.label or "__" in field.label or not field.label.rstrip().endswith((":", "："))


def _is_metadata(fields: list[Field], at: int, has_conclusion: bool) -> bool:
    """Whether this is a name or a number (`Reviewer: Ann Lee`), or a remark below the last field."""
    field = fields[at]
    if field.name == "body":
        earlier = [other.name for other in fields[:at]]
        return has_conclusion and "conclusion" in earlier and earlier[-1] not in TEXT_FIELDS
    neighbours = [other.name for other in fields[at - 1 : at + 2 : 2]] if at else []
    if len(neighbours) == 2 and set(neighbours) <= {"body", "context", "conclusion"}:
        return False  # In the middle of the prose it is a part of it.
    words = _WORD.findall(field.value)
    is_name = not any(word[0].isalpha() and not word[0].isupper() for word in words[1:])
    if not _is_short(field) or not is_name or _NEGATIVE.search(field.label):
        return False
    return has_conclusion or any(other.name == "body" for other in fields) or not _is_prominent(field)


def _is_short(field: Field) -> bool:
    """Whether a value is a few words that make no sentence."""
    is_ended = field.value.endswith((".", "。", "!", "！")) or is_sentence(re.sub("[.`]", "", field.value))
    return 0 < len(_WORD.findall(field.value)) <= 3 and not is_ended


def _first_advice(fields: list[Field], unplaced: list[int], has_context: bool) -> int:
    """Where the story ends and the advice begins, in a lesson that labels no conclusion."""
    first, *later = unplaced
    later = [at for at in later if fields[at].label and not fields[at].value.startswith(("```", "~~~"))]
    if not later:
        return first
    if hinted := [at for at in later if field_hinted(fields[at].label) == "conclusion"]:
        return hinted[0]
    opening = fields[first]
    is_story = opening.name == "unknown" and _is_prominent(opening) and not is_order(opening.label)
    if has_context:
        is_story = is_story and all(field.name != "context" for field in fields[:first])
    return later[0] if is_story and field_hinted(fields[first].label) != "conclusion" else first


def field_value(fields: list[Field], name: str) -> str | None:
    """The parts of a text field as one text. An unknown label stays where it may carry meaning."""
    parts = [field for field in fields if field.name == name and (field.value or field.inferred)]
    if name == "conclusion" and len(parts) > 1:
        at = next((at for at, part in enumerate(parts) if _RULE.search(part.label)), 0)
        if sum(len(part.value) for part in parts[:at]) > _LONG_STORY:
            parts = parts[at:] + parts[:at]
    texts = (
        f"{part.label}{'' if part.label.endswith((' ', '：')) else ' '}{part.value}".strip()
        if part.inferred and (len(parts) > 1 or _NEGATIVE.search(part.label) or not part.value)
        else part.value
        for part in parts
    )
    return "\n".join(texts) or None
