"""Say what to retire, confirm, merge, link or rewrite, for the command and for the site."""

from collections.abc import Sequence
from typing import get_args

from skillmem.agents.receipts import read_receipts
from skillmem.config.locate import Location
from skillmem.curate.advice import Advice, Delivery, Kind
from skillmem.curate.note_review import review_notes
from skillmem.curate.recurring import review_recurring
from skillmem.detect.sanitize import sanitize
from skillmem.lessons.files import role_of
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic


def review(
    location: Location, context: Context, linted: Sequence[Diagnostic], *, local: bool
) -> tuple[list[Advice], list[str]]:
    """Advice, the most pressing first, and warnings. `linted` is what lint found with this context.

    `local` adds what only this machine knows: its receipts, and the failures that keep coming back.
    """
    receipts = read_receipts(notebook=location.root) if local else []
    deliveries = [Delivery(each.time.astimezone(), each.lessons, each.event, each.notes) for each in receipts]
    notebook, found, warnings = context.notebook, review_notes(context, linted, deliveries), list[str]()
    # The code for lessons takes a tenth of a second to load.
    if any(role_of(path, location.settings.lessons.files) for path in notebook.all_paths):
        from skillmem.curate.cited import gone_from_lessons
        from skillmem.curate.lesson_review import review_lessons

        gone, warnings = gone_from_lessons(notebook, location)
        found = review_lessons(notebook, location.settings, gone, deliveries) + found
    found += review_recurring(location) if local else ()
    found.sort(key=lambda advice: get_args(Kind).index(advice.kind))
    return [advice._replace(message=sanitize(advice.message)) for advice in found], warnings
