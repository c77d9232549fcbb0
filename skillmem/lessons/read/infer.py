"""Give each part of a lesson that has no known label to the context or the conclusion, by its place."""

import re

from skillmem.lessons.model import TEXT_FIELDS, Field
from skillmem.lessons.read.fields import field_hinted
from skillmem.lessons.read.titles import SHORT_LINE, is_aside, is_negative, is_order
from skillmem.lessons.values import DATE, date_or_none
from skillmem.text.lines import NEWLINE

_WORD = re.compile(r"[^\s\u3040-\u9fff]+|[\u3040-\u9fff]{1,2}")
_DETAIL = re.compile(r"resolution|before|after|notes|impact|scope|example|示例|影[响響]|[备備][注註]", re.I)


def infer_fields(fields: list[Field], title: str, text: str) -> list[Field]:
    """The fields, with all prose named as context, conclusion or evidence. Metadata keeps its name."""
    if all(field.name in ("date", "confidence", *TEXT_FIELDS) for field in fields):
        return fields
    result, first = list(fields), fields[0]
    is_date = first.name == "unknown" and DATE.fullmatch(first.value) and date_or_none(first.value)
    if is_date and all(field.name != "date" for field in fields):
        result[0] = first._replace(name="date", inferred=True)
    prose = [at for at in range(len(result)) if _is_prose(result, at, title, text)]
    turn = _start_of_advice(result, prose, title, text)
    for at in prose:
        name = "conclusion" if at >= turn or "resolution" in fields[at].label.lower() else "context"
        if fields[at].name == "aside" and at > turn and result[at - 1].name == "evidence":
            name = "evidence"
        result[at] = fields[at]._replace(name=name, inferred=True)
    return result


def _is_prose(fields: list[Field], at: int, title: str, text: str) -> bool:
    """Whether this is text that no label places. A name or a number (`Ticket: 4121`) is not, nor a footer."""
    field = fields[at]
    has_conclusion = any(other.name == "conclusion" and other.value for other in fields)
    if field.name == "body":
        is_footer = at and is_aside(field.value) and "---" in text[fields[at - 1].end : field.start]
        return not is_footer and not (has_conclusion and field.value.strip("*_:： ") == title)
    words = _WORD.findall(field.value)
    is_name = 0 < len(words) <= 3 and not field.value.endswith((".", "。", "!", "！"))
    is_name = is_name and not any(word[0].isalpha() and not word[0].isupper() for word in words[1:])
    if field.name == "aside":
        is_attached = at > 0 and (fields[at - 1].name in (*TEXT_FIELDS, "body") or not has_conclusion)
        return is_attached and bool(words and _DETAIL.search(field.label)) and not is_name
    is_inside = 0 < at < len(fields) - 1 and {fields[at - 1].name, fields[at + 1].name} <= {*TEXT_FIELDS[:2]}
    is_metadata = is_name and has_conclusion and not is_inside and not is_negative(field.label)
    return field.name == "unknown" and not is_metadata


def _start_of_advice(fields: list[Field], prose: list[int], title: str, text: str) -> int:
    """Where the story ends: at a label for the conclusion. With none, it is all advice."""
    for at, field in enumerate(fields):
        if field.name == "conclusion" and field.value:
            return at - 1 if at and _runs_into(fields[at - 1], field, title, text) else at
    labelled = [at for at in prose if fields[at].name == "unknown"]
    if hinted := [at for at in labelled if field_hinted(fields[at].label) == "conclusion"]:
        return hinted[0]
    # Of two labels in another language, the first tells the story.
    is_pair = len(labelled) == len(prose) == 2 and all(field.name != "context" for field in fields)
    opening = fields[labelled[0]].label if is_pair else ""
    return labelled[1] if is_pair and not (is_order(opening) or is_negative(opening)) else 0


def _runs_into(body: Field, conclusion: Field, title: str, text: str) -> bool:
    """Whether a short unlabelled remark only leads up to a plain `Fix:` in its own paragraph or list."""
    is_adjacent = len(NEWLINE.findall(text, body.end, conclusion.label_start or 0)) == 1
    is_remark = body.name == "body" and len(body.value.encode()) <= SHORT_LINE and title not in body.value
    return is_remark and is_adjacent and bool(re.fullmatch(r"[^*_]+[:：]\s*", conclusion.label))


def field_value(fields: list[Field], name: str) -> str | None:
    """The parts of a text field as one text. An unknown label stays where it may carry meaning."""
    parts = [field for field in fields if field.name == name and (field.value or field.inferred)]
    texts = (
        part.with_label
        if part.inferred and (len(parts) > 1 or is_negative(part.label) or not part.value)
        else part.value
        for part in parts
    )
    return "\n".join(texts) or None
