"""The failures that keep coming back without a lesson, for `review` and `status`."""

from collections.abc import Sequence

from skillmem.agents.recurring import FailureCounts, Recurring
from skillmem.config.locate import Location
from skillmem.curate.advice import BLANK, Advice
from skillmem.text.plural import counted


def recurring_failures(location: Location) -> list[Recurring]:
    """A lesson that was recorded after an agent was asked for one is taken to be the answer."""
    found = FailureCounts(location.root).recurring()
    if not any(one.asked for one in found):
        return found
    from skillmem.lessons.query import recorded_since

    return [one for one in found if not (one.asked and recorded_since(location, one.asked))]


def recurring_line(conversations: Sequence[int]) -> str:
    """From the number of conversations that each failure came up in."""
    most = f"{'up to ' if len(set(conversations)) > 1 else ''}{max(conversations):,}"
    return f"{counted(len(conversations), 'failure')} that no note covers came up in {most} conversations."


def review_recurring(location: Location) -> list[Advice]:
    if not (found := recurring_failures(location)):
        return []
    last = max(one.last_seen for one in found).astimezone()
    message = (
        f"{recurring_line([one.conversations for one in found])} The last time was {last:%Y-%m-%d %H:%M}. "
        "Errors are not stored, so look at that conversation, and quote the error in a lesson."
    )
    learn = "learn", BLANK, "--context", BLANK, "--conclusion", BLANK, "--evidence", BLANK
    return [Advice("recurring", message, (), (learn,))]
