from datetime import date

import pytest

from skillmem.site.pages.lessons import timeline


@pytest.mark.parametrize(
    ("last", "unit", "count", "names"),
    [
        ("2026-01-01", "day", 1, ("2026-01-01", "2026-01-01")),
        ("2026-01-03", "day", 3, ("2026-01-01", "2026-01-03")),
        ("2026-03-01", "week", 9, ("2025-12-29", "2026-02-23")),
        ("2027-02-01", "month", 14, ("2026-01", "2027-02")),
        ("2031-01-01", "year", 6, ("2026", "2031")),
        ("9999-12-31", "year", 2, ("2026", "9999")),
    ],
)
def test_events_are_counted_in_the_finest_unit_that_fits(last, unit, count, names):
    found = timeline([(date(2026, 1, 1), "low"), (date.fromisoformat(last), "runs")], ("high", "low", "runs"))
    assert (found.unit, len(found.bars), (found.bars[0][0], found.bars[-1][0])) == (unit, count, names)
    assert (found.bars[0][1]["low"], found.bars[-1][1]["runs"], found.kinds) == (1, 1, ["low", "runs"])
