"""How much of an index agents load."""

from skillmem.text.lines import BOM, NEWLINE, Lines

MAX_LINES = 200
MAX_CHARACTERS = 25_000
ROOMY_LINES = 180
_ROOMY_CHARACTERS = 22_500


def is_cut(text: str) -> bool:
    return len(Lines(text)) > MAX_LINES or len(NEWLINE.sub("\n", text.removeprefix(BOM))) > MAX_CHARACTERS


def fits(text: str) -> bool:
    """Whether agents load it whole, with room for the notes to come."""
    return len(text) <= _ROOMY_CHARACTERS and len(Lines(text)) <= ROOMY_LINES


def part_path(index: str, number: int) -> str:
    """Where an index that is too long continues."""
    return f"{index[:-3]}-part-{number}.md"
