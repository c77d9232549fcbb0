"""Repeats and conflicts."""

import json
from pathlib import Path

import pytest

from skillmem.lessons.claims import Claim
from skillmem.lessons.compare import find_matches, matches_of, relate
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note

LABELLED = Path(__file__).parents[2] / "benchmarks/data/repeats.jsonl"
PAIRS = [json.loads(line) for line in LABELLED.read_text(encoding="utf-8").splitlines()]
NAMES = {None: "distinct", "repeat": "repeat", "number": "conflict", "negation": "conflict"}


def lessons(*conclusions):
    return read_lessons(Note("lessons.md", "".join(f"- {conclusion}\n" for conclusion in conclusions)))


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ("Normalise names before comparing.", "Before comparing, normalize the names!", "repeat"),
        ("改完配置要重启网关。", "修改配置后需要重啟網關", "repeat"),
        ("Retry uploads three times.", "Retry uploads 3 times.", "repeat"),
        ("Retry uploads three times.", "Retry uploads 5 times.", "number"),
        ("Limit bodies to 20 MB.", "Limit bodies to 20 KB.", "number"),
        ("Use 2 workers and 8 threads.", "Use 8 workers and 2 threads.", "number"),
        ("Commit the lockfile.", "Don’t commit the lockfile.", "negation"),
        ("Indent with spaces, not tabs.", "Indent with tabs, not spaces.", "negation"),
        ("Install the hook package.", "Uninstall the hook package.", None),
        ("Find files with fd.", "Find all files matching a name with fd.", None),
    ],
)
def test_relations_hold_both_ways(first, second, relation):
    assert relate(Claim(first), Claim(second)) == relate(Claim(second), Claim(first)) == relation


def test_no_false_alarm_and_few_misses_on_the_tuning_set():
    tuning = [pair for pair in PAIRS if pair["part"] == "tuning"]
    found = [(pair, NAMES[relate(Claim(pair["first"]), Claim(pair["second"]))]) for pair in tuning]
    assert [pair for pair, name in found if name not in ("distinct", pair["relation"])] == []
    assert sum(name != pair["relation"] for pair, name in found) <= len(tuning) * 0.05


def test_the_short_cuts_find_what_a_direct_comparison_finds():
    for pair in PAIRS:
        first, second = lessons(pair["first"], pair["second"])
        relation = relate(Claim(pair["second"]), Claim(pair["first"]))
        expected = [(second, first, relation)] if relation else []
        assert find_matches([first, second]) == list(matches_of(second, [first])) == expected, pair


def test_a_repeat_is_found_among_many_that_differ_in_a_number():
    many = lessons(*(f"Give worker {number} its own port." for number in (*range(200), 150)))
    repeats = [(match.lesson, match.earlier) for match in find_matches(many) if match.relation == "repeat"]
    assert repeats == [(many[200], many[150])]
