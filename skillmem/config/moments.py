"""Which notebooks speak at a hook's moment."""

from collections.abc import Sequence

from skillmem.config.locate import Location


def speaking(locations: Sequence[Location], moment: str) -> list[Location]:
    """Those whose setting `hooks.<moment>` is on. A project's setting holds for both."""
    on = [location for location in locations if getattr(location.settings.hooks, moment)]
    return on if on and on[0] is locations[0] else []
